"""How large a spec may be. Each limit is far above real use; docs/commands.md states them."""

BYTES = 2_000_000
VALUES = 200_000  # with each alias written out
CHARACTERS = 10_000_000  # likewise
NESTING = 20
FITS = 1000
PLOTS = 1000
BLOCKS = 5000
LANGUAGES = 20
CHAPTERS = 200
CHAPTER_DEPTH = 3
QUESTIONS = 100
EXAM_ROWS = 60
EXAM_UNITS = 500
EXAM_VALUE = 100_000  # with EXAM_UNITS, it keeps the generator's sums within 64 bits
PROBLEMS = 100  # reading stops here
