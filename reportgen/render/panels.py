"""Table layout for the formats whose readers will not fit a table to the page by themselves.

Widths are estimates, in digits. A table that is too wide wraps its words, then takes smaller type,
and at last is split into panels that each repeat the stub.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import mode

from reportgen.document.nodes import Cell, Row, Table
from reportgen.document.text import Number, Styled, Text
from reportgen.language import Language

PAPERS = {"a4": (595, 842), "a5": (420, 595), "letter": (612, 792), "legal": (612, 1008)}
MARGINS = {"a4": 64, "a5": 42, "letter": 72, "legal": 72}
"""In points, like the papers."""
GUTTER = 2.0
LONGEST_WORD = 20
"""A longer word may be broken."""

_SLACK = 1.1  # for bold type, whose letters gain twice as much as its digits
_NARROW = " .,:;'’()[]!|ijlI\u202f\u2009\u00a0"
_WIDTHS = dict.fromkeys(_NARROW, 0.6) | dict.fromkeys("mw−×%=<>+", 1.6) | dict.fromkeys("MW—", 2.0)
_BLANKS = str.maketrans("0.", "\u2007\u2008")


@dataclass(frozen=True)
class Column:
    numeric: bool
    tail: tuple[int, int]
    """The most narrow marks and the most digits that follow the units of its numbers."""
    least: float
    width: float
    usual: str = ""
    """The padding that most of its cells have."""

    def head_padding(self, text: Text, language: Language) -> str:
        """What keeps a short head over the digits, where only a mean or two has decimals."""
        fits = _least(re.sub("[ _]", "", language.plain(text))) + breadth(self.usual) <= self.least
        return self.usual * (fits and bool(text))

    def padding(self, text: Text, language: Language) -> str:
        """What, left blank after a cell that is set flush right, lines up the decimal marks."""
        tail = _tail(text, language)
        if tail is None or not self.numeric:
            return ""
        return "." * (self.tail[0] - tail[0]) + "0" * (self.tail[1] - tail[1])


@dataclass(frozen=True)
class Panel:
    table: Table
    columns: tuple[Column, ...]
    size: int
    """Of the type, in points."""
    widths: tuple[float, ...]
    """In points, gutters included."""


def blanks(padding: str) -> str:
    """Spaces of just that width."""
    return padding.translate(_BLANKS)


def placed(row: Row, count: int) -> Iterator[tuple[int, Cell]]:
    """The row's cells with the columns where they start, filled out to `count` columns."""
    cells = [replace(row.cells[0], span=count)] if row.kind in ("subhead", "gap") else row.cells
    start = 0
    for cell in cells:
        yield start, cell
        start += cell.span
    yield from ((index, Cell()) for index in range(start, count))


def column_count(table: Table) -> int:
    rows = [row for row in table.head + table.rows if row.kind not in ("subhead", "gap")]
    return max((sum(cell.span for cell in row.cells) for row in rows), default=1)


def measure(table: Table, language: Language) -> list[Column]:
    count = column_count(table)
    heads, bodies = _by_column(table.head, count), _by_column(table.rows, count)
    room = 9.0 * table.blank
    columns = [_column(*texts, room, language) for texts in zip(heads, bodies, strict=True)]
    for row in table.head:
        for start, cell in placed(row, count):
            under = columns[start : start + cell.span]
            needed = _least(language.plain(cell.text)) - GUTTER * (cell.span - 1)
            more = max(0, needed - sum(column.least for column in under)) / cell.span
            columns[start : start + cell.span] = [
                replace(c, least=c.least + more, width=max(c.width, c.least + more)) for c in under
            ]
    return columns


def panels(table: Table, language: Language, room: float, digit: float) -> list[Panel]:
    """The table fitted to `room` points, in a font whose digits are `digit` ems wide."""
    columns = measure(table, language)
    needed = sum(column.least + GUTTER for column in columns)
    size = next((size for size in (10, 9, 8) if needed * digit * size <= room), None)
    unit = digit * (size or 9)
    groups = [[*range(len(columns))]] if size else _groups(columns, table.stub, room / unit)
    found = []
    for index, group in enumerate(groups):
        kept = tuple(columns[at] for at in group)
        part = replace(
            table,
            head=tuple(_cut(row, group, len(columns)) for row in table.head),
            rows=tuple(_cut(row, group, len(columns)) for row in table.rows),
            note=table.note if index == len(groups) - 1 else (),
        )
        if index:
            part = replace(part, id="", caption=continued(table, language), label="")
        widths = tuple(width * unit for width in _share(kept, room / unit))
        found.append(Panel(part, kept, size or 9, widths))
    return found


def continued(table: Table, language: Language) -> Text:
    name = (Styled("strong", (table.label,)), " ") if table.label else ()
    return (*name, "(", *language.say("page.continued"), ")")


def breadth(text: str) -> float:
    return sum(_WIDTHS.get(char) or _breadth(char) for char in text)


def _breadth(char: str) -> float:
    if char >= "\u2e80":
        return 2.0
    return 1.5 if char.isupper() else 1.05 if char.isascii() else 1.25


def _by_column(rows: Sequence[Row], count: int) -> list[list[Text]]:
    texts: list[list[Text]] = [[] for _ in range(count)]
    for row in rows:
        for start, cell in placed(row, count):
            if cell.span == 1 and cell.text:
                texts[start].append(cell.text)
    return texts


def _column(head: list[Text], body: list[Text], room: float, language: Language) -> Column:
    tails = [tail for text in body if (tail := _tail(text, language)) is not None]
    most = (max((t[0] for t in tails), default=0), max((t[1] for t in tails), default=0))
    column = Column(2 * len(tails) >= len(body), most, 0, 0)
    paddings = [column.padding(text, language) for text in body]
    cells = [language.plain(text) + padding for text, padding in zip(body, paddings, strict=True)]
    heads = [language.plain(text) for text in head]
    widest = max([room, 1.0, *map(breadth, cells)]) * (_SLACK if column.numeric else _SLACK**2)
    least = widest if column.numeric else min(widest, max([14.0, *map(_least, cells)]))
    least = max([least, *map(_least, heads)])
    width = max([least, widest, *(min(breadth(text), 18) for text in heads)])
    return replace(column, least=least, width=width, usual=mode(paddings or [""]))


def _least(text: str) -> float:
    """The longest word, and a little for the spaces of mathematics."""
    return max(breadth(word[:LONGEST_WORD]) for word in text.split(" ")) * _SLACK + 0.6


def _tail(text: Text, language: Language) -> tuple[int, int] | None:
    """None for words, and for a sentence that merely quotes a number."""
    pieces = [part for p in text for part in (p.text if isinstance(p, Styled) else (p,))]
    numbers = [index for index, piece in enumerate(pieces) if isinstance(piece, Number)]
    if not numbers or sum(len(piece) for piece in pieces if isinstance(piece, str)) > 8:
        return None
    number = pieces[numbers[0]]
    assert isinstance(number, Number)
    mark = re.escape(language.phrases["number.decimal"])
    digits = "".join(re.findall(f"(?:{mark}|.×).*", language.number(number)))
    tail = digits + language.plain(tuple(pieces[numbers[0] + 1 :]))
    narrow = sum(char in _NARROW for char in tail)
    return narrow, len(tail) - narrow


def _groups(columns: Sequence[Column], stub: int, room: float) -> list[list[int]]:
    """The fewest panels, as even as they can be."""
    needs = [column.least + GUTTER for column in columns]
    while stub and (stub >= len(needs) or sum(needs[:stub]) + max(needs[stub:]) > room):
        stub -= 1

    def fill(limit: float) -> list[list[int]]:
        groups = [[*range(stub + 1)]]
        for index in range(stub + 1, len(needs)):
            if sum(needs[at] for at in groups[-1]) + needs[index] > limit:
                groups.append([*range(stub)])
            groups[-1].append(index)
        return groups

    fewest = len(fill(room))
    tighter = (fill(room * share / 20) for share in range(10, 21))
    return next((groups for groups in tighter if len(groups) <= fewest), fill(room))


def _cut(row: Row, kept: Sequence[int], count: int) -> Row:
    owner = {
        start + k: (start, cell) for start, cell in placed(row, count) for k in range(cell.span)
    }
    cells: dict[int, Cell] = {}
    for start, cell in (owner[index] for index in kept):
        cells[start] = Cell(cell.text, cells[start].span + 1 if start in cells else 1)
    return replace(row, cells=tuple(cells.values()))


def _share(columns: Sequence[Column], room: float) -> list[float]:
    """Each column gets its least, and the rest of the room goes to those that would wrap."""
    needed = sum(column.least + GUTTER for column in columns)
    wished = sum(column.width - column.least for column in columns)
    granted = max(0.0, min(1.0, (room - needed) / wished)) if wished else 0.0
    squeeze = min(1.0, room / needed)
    return [(c.least + granted * (c.width - c.least) + GUTTER) * squeeze for c in columns]
