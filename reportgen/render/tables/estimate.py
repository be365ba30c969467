"""A table's columns in a font that we do not know. Widths are estimates, in digits."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from statistics import mode

from reportgen.document.nodes import TableNode
from reportgen.document.text import Math, Styled, Text
from reportgen.language import Language
from reportgen.render.tables.breaks import column_runs, with_columns
from reportgen.render.tables.cells import tail_of
from reportgen.render.tables.layout import TableLayout

GUTTER = 2.0
LONGEST_WORD = 20
"""A longer word may be broken."""

_WORD = re.compile(f"[^ ]{{1,{LONGEST_WORD}}}")
_SLACK, _LETTER_SLACK = 1.1, 0.6  # bold type is wider, and its letters more so than its digits
_NARROW = " .,:;'’()[]!|ijlI\u202f\u2009\u00a0"
_WIDTHS = dict.fromkeys(_NARROW, 0.6) | dict.fromkeys("mw−×%=<>+", 1.6) | dict.fromkeys("MW—", 2.0)
_BLANKS = str.maketrans("0.", "\u2007\u2008")
_EM = 2  # digits
_PROSE, _BY_HAND, _LONGEST_HEAD = 14, 10, 18
"""The least room for text that wraps, and in a table to fill in; the widest head on one line."""


@dataclass(frozen=True)
class ColumnWidths:
    numeric: bool
    tail: tuple[int, int]
    """The most narrow marks and the most digits that follow the units of its numbers."""
    least: float
    width: float
    usual: str
    """The padding that most of its cells have."""

    def head_padding(self, text: Text, language: Language) -> str:
        """A head that has room is padded as most cells are, so that it ends where they do."""
        letters = language.plain(text).replace(" ", "").replace("_", "")
        needs = breadth(letters) * _SLACK + _LETTER_SLACK
        return self.usual if text and needs + breadth(self.usual) <= self.least else ""

    def padding(self, text: Text, language: Language) -> str:
        """The marks and digits to leave blank after a number, so that decimal marks line up."""
        tail = _tail(text, language) if self.numeric else None
        return _padding(tail, self.tail) if tail else ""


@dataclass(frozen=True)
class Panel:
    """A table, or some of its columns, for a format whose reader will not fit it to the page."""

    table: TableNode
    columns: tuple[ColumnWidths, ...]
    size: int
    """Of the type, in points."""
    widths: tuple[float, ...]
    """In points, gutters included."""


def measure(table: TableNode, language: Language) -> list[ColumnWidths]:
    layout = TableLayout(table, language, partial(_word_widths, language), _PROSE / _EM)
    rooms = layout.spanned((max(column.least, 1 / _EM) for column in layout.columns), GUTTER / _EM)
    columns = []
    for column, room in zip(layout.columns, rooms, strict=True):
        tails = [tail for sized in column.cells if (tail := _tail(sized.cell.text, language))]
        most_marks = max((marks for marks, _ in tails), default=0)
        most = most_marks, max((digits for _, digits in tails), default=0)
        usual = _padding(mode(tails), most) if column.numeric else ""
        least = max(room * _EM - GUTTER, _BY_HAND if table.blank else 0)
        width = max(least, column.body * _EM, min(column.full * _EM, _LONGEST_HEAD))
        columns.append(ColumnWidths(column.numeric or column.empty, most, least, width, usual))
    return columns


def panels(table: TableNode, language: Language, room: float, digit: float) -> list[Panel]:
    """The table fitted to `room` points, in a font whose digits are `digit` ems wide.

    One that is too wide wraps its words, then takes smaller type, and at last is split.
    """
    columns = measure(table, language)
    needs = [column.least + GUTTER for column in columns]
    fitting = [size for size in (10, 9, 8) if sum(needs) * digit * size <= room]
    size = max(fitting, default=9)
    unit = digit * size
    runs = [[*range(len(columns))]] if fitting else column_runs(needs, table.stub, room / unit)
    found = []
    for index, run in enumerate(runs):
        kept = tuple(columns[at] for at in run)
        part = replace(with_columns(table, run), note=table.note if index == len(runs) - 1 else ())
        if index:
            part = replace(part, id="", caption=continued(table, language), label="")
        widths = tuple(width * unit for width in _share(kept, room / unit))
        found.append(Panel(part, kept, size, widths))
    return found


def continued(table: TableNode, language: Language) -> Text:
    name = (Styled("strong", (table.label,)), " ") if table.label else ()
    return (*name, "(", *language.say("page.continued"), ")")


def _share(columns: Sequence[ColumnWidths], room: float) -> list[float]:
    """Each column gets its least, and the rest of the room goes to those that would wrap."""
    needed = sum(column.least + GUTTER for column in columns)
    wished = sum(column.width - column.least for column in columns)
    granted = max(0.0, min(1.0, (room - needed) / wished)) if wished else 0.0
    squeeze = min(1.0, room / needed)
    return [(c.least + granted * (c.width - c.least) + GUTTER) * squeeze for c in columns]


def blanks(padding: str) -> str:
    """Spaces of just that width."""
    return padding.translate(_BLANKS)


def breadth(text: str) -> float:
    return sum(map(_breadth, text))


def _breadth(char: str) -> float:
    if char in _WIDTHS:
        return _WIDTHS[char]
    if char >= "\u2e80":  # Chinese, Japanese and Korean
        return 2.0
    if char.isupper():
        return 1.5
    return 1.05 if char.isascii() else 1.25


def _word_widths(language: Language, text: Text, bold: bool) -> list[float]:
    """In ems, with room for bold type throughout. No line breaks inside mathematics."""
    line = "".join(
        language.plain((piece,)).replace(" ", "\xa0" if isinstance(piece, Math) else " ")
        for piece in text
    )
    return [_word_breadth(word) / _EM for word in _WORD.findall(line) or [""]]


@lru_cache(4096)
def _word_breadth(word: str) -> float:
    has_letters = any(map(str.isalpha, word))
    return breadth(word) * _SLACK + (_LETTER_SLACK if has_letters else 0)


def _tail(text: Text, language: Language) -> tuple[int, int] | None:
    """How many narrow marks and how many digits follow a number's units."""
    if (tail := tail_of(text, language)) is None:
        return None
    plain = language.plain(tail)
    narrow = sum(char in _NARROW for char in plain)
    return narrow, len(plain) - narrow


def _padding(tail: Sequence[int], most: Sequence[int]) -> str:
    return "." * (most[0] - tail[0]) + "0" * (most[1] - tail[1])
