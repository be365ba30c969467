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
PROBLEMS = 100  # reading stops here
