"""A table as HTML: digits aligned on the decimal mark and, on paper, every column on the page.

WeasyPrint cuts a wide table off in silence, so widths are worked out here, from the fonts.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise

from reportgen.document.nodes import Cell, Row, Table
from reportgen.document.text import Inline, Number, Styled, Text
from reportgen.render.html.text import Setter

SETTINGS = {"loose": (9.5, 2.0), "normal": (9.5, 1.3), "tight": (8.5, 0.7)}
"""The type size in points and the gap between columns in ems, as in the stylesheets."""
WIDEST_LOOSE, SCREEN = 28.0, 45.0
"""In ems: the widest table that is set loose, and a line on a screen."""
SHORT_TEXT, PROSE, LONGEST_WORD, BLANK = 9.0, 11.0, 14.0, 3.5
"""In ems: text that never wraps; the least room for text that does; the longest whole word; and
the room to write a number by hand."""
MOST_ROWS_KEPT_WHOLE, FEWEST_ROWS_APART = 16, 3
_SPACE = 0.25


@dataclass(frozen=True)
class Part:
    html: str
    kind: str


@dataclass(frozen=True)
class _Placed:
    cell: Cell
    start: int
    html: str
    longest: float
    """In ems, like the other widths: of its longest word."""
    width: float
    tail: float | None
    """For a number, the width of what follows its units digit."""


@dataclass(frozen=True)
class _Column:
    numeric: bool
    tail: float
    usual_tail: float
    least: float
    full: float
    """Its width if nothing wraps."""
    empty: bool

    def shift(self, placed: _Placed) -> float:
        """How far from the right edge a cell ends. Words end where most of the numbers do."""
        if placed.tail is not None:
            return self.tail - placed.tail
        return min(self.tail - self.usual_tail, self.least - placed.width)


class TableSetter:
    def __init__(self, table: Table, setter: Setter) -> None:
        self._table, self._setter = table, setter
        self._head = [list(self._place(row, head=True)) for row in table.head]
        self._body = [list(self._place(row, head=False)) for row in table.rows]
        rows = [*self._head, *self._body]
        count = max((row[-1].start + row[-1].cell.span for row in rows if row), default=0)
        self._stub = min(table.stub, count)
        plain = zip(self._body, table.rows, strict=True)
        body = _by_column([cells for cells, row in plain if not _across(row)], count)
        pairs = enumerate(zip(_by_column(self._head, count), body, strict=True))
        self._columns = [self._column(index, *cells) for index, cells in pairs]
        self._counts = self._count_widths()

    def parts(self, measure: float | None) -> list[Part]:
        """The table whole, tighter if need be, or else in runs of columns that repeat the stub."""
        everything = list(range(len(self._columns)))
        narrow = sum(column.full + SETTINGS["loose"][1] for column in self._columns) <= WIDEST_LOOSE
        for setting in ["loose"] * (narrow and not self._table.blank) + ["normal", "tight"]:
            size, gap = SETTINGS[setting]
            room = measure / size if measure else SCREEN
            if measure is None or sum(self._widths(gap)) <= room:
                return [self._part(everything, setting, room)]
        runs = _split(self._widths(gap), self._stub, room)
        return [self._part(run, setting, room) for run in runs]

    def _widths(self, gap: float) -> list[float]:
        widths = [self._counts.get(i, column.least) + gap for i, column in enumerate(self._columns)]
        for placed in (p for row in (*self._head, *self._body) for p in row if p.cell.span > 1):
            under = slice(placed.start, placed.start + placed.cell.span)
            lack = max(0, min(placed.longest, LONGEST_WORD) + gap - sum(widths[under]))
            widths[under] = [each + lack / placed.cell.span for each in widths[under]]
        return widths

    def _count_widths(self) -> dict[int, float]:
        """One width for the columns under one head that hold counts, as in a two-way table."""
        widths: dict[int, float] = {}
        for placed in (p for row in self._head for p in row if p.cell.span > 1 and p.cell.text):
            under = range(placed.start, placed.start + placed.cell.span)
            columns = [self._columns[index] for index in under]
            if all(c.numeric and not c.usual_tail and c.full <= SHORT_TEXT for c in columns):
                widths |= dict.fromkeys(under, max(column.full for column in columns))
        return widths

    def _place(self, row: Row, head: bool) -> Iterator[_Placed]:
        face = "sans-bold" if head or row.kind == "total" else "sans"
        starts = accumulate((cell.span for cell in row.cells), initial=0)
        for cell, start in zip(row.cells, starts, strict=False):
            words = self._setter.word_widths(cell.text, face)
            whole = sum(words) + _SPACE * (len(words) - 1)
            tail = None if head or whole > LONGEST_WORD else self._tail(cell.text, face)
            yield _Placed(cell, start, self._setter.text(cell.text), max(words), whole, tail)

    def _tail(self, text: Text, face: str) -> float | None:
        pieces = list(_unstyled(text))
        for index, piece in enumerate(pieces):
            if isinstance(piece, Number):
                if sum(self._setter.word_widths(tuple(pieces[:index]))) > 2:
                    return None  # words that quote a number
                mark = re.escape(self._setter.decimal)
                fraction = re.findall(f"(?:{mark}|.×).*", self._setter.language.number(piece))
                words = self._setter.word_widths((*fraction, *pieces[index + 1 :]), face)
                return sum(words) + _SPACE * (len(words) - 1)
        return None

    def _column(self, index: int, head: list[_Placed], body: list[_Placed]) -> _Column:
        tails = [placed.tail for placed in body if placed.tail is not None]
        texts = [placed for placed in body if placed.tail is None and placed.cell.text]
        brief = index >= self._stub and all(placed.width <= SHORT_TEXT for placed in texts)
        numeric = bool(tails) and (brief or len(tails) >= len(texts))
        tail = max(tails) if numeric else 0
        needs = [
            *(
                placed.width + max(0, tail - placed.tail)
                for placed in body
                if placed.tail is not None
            ),
            *(max(min(placed.longest, LONGEST_WORD), min(placed.width, PROSE)) for placed in texts),
            *(min(placed.longest, LONGEST_WORD) for placed in head),
            BLANK * (self._table.blank and index >= self._stub),
        ]
        least, usual_tail = max(needs) * 1.02, sorted(tails or [0])[len(tails) // 2]
        full = max([least, *(placed.width * 1.02 for placed in (*head, *body))])
        return _Column(numeric, tail, usual_tail, least, full, empty=not (tails or texts))

    def _sizes(self, columns: list[int], gap: float, room: float) -> list[str]:
        """The CSS width of each column; none where its text decides."""
        if not self._table.blank:
            return [f"{self._counts[i] + gap:.2f}em" if i in self._counts else "" for i in columns]
        # What is given takes the room that it needs, and the blanks share the rest.
        shown = [self._columns[index] for index in columns]
        given = sum(min(column.full, PROSE) + gap for column in shown if not column.empty)
        share = (1 - given / room) / max(sum(column.empty for column in shown), 1)
        blank = f"{min(max(share, 0), 0.22):.1%}"
        return [
            blank if column.empty else f"{column.full + gap:.2f}em" * (column.full <= SHORT_TEXT)
            for column in shown
        ]

    def _part(self, columns: list[int], setting: str, room: float) -> Part:
        head = "".join(f"<tr>{self._cells(cells, columns, None)}</tr>\n" for cells in self._head)
        short = len(self._body) <= MOST_ROWS_KEPT_WHOLE
        breaks, body = set(_page_breaks(self._table.rows)), ""
        for index, (row, cells) in enumerate(zip(self._table.rows, self._body, strict=True)):
            tied = index > 0 and index not in breaks
            kinds = [row.kind] * (row.kind != "body") + ["tied"] * tied
            body += f"<tr{_classes(kinds)}>{self._cells(cells, columns, row)}</tr>\n"
        sizes = self._sizes(columns, SETTINGS[setting][1], room)
        html = "".join(f'<col style="width:{size}">' if size else "<col>" for size in sizes)
        html = f"<colgroup>{html}</colgroup>" * any(sizes)
        html += f"<thead>{head}</thead>" * bool(head) + f"<tbody>{body}</tbody>"
        kind = setting + " whole" * short + " blank" * self._table.blank
        return Part(f"<table>{html}</table>", kind)

    def _cells(self, cells: list[_Placed], columns: list[int], row: Row | None) -> str:
        """The cells of a row, or of the head if there is no `row`, that lie in these columns."""
        if row and _across(row):
            html = " ".join(placed.html for placed in cells)
            return f'<td colspan="{len(columns)}">{html}</td>'
        shown = set(columns)
        spans = (sum(p.start + i in shown for i in range(p.cell.span)) for p in cells)
        pairs = zip(cells, spans, strict=True)
        return "".join(self._cell(placed, span, row is None) for placed, span in pairs if span)

    def _cell(self, placed: _Placed, span: int, head: bool) -> str:
        column, html = self._columns[placed.start], placed.html
        scope = "col" if head else "row" if placed.start < self._stub else ""
        spanning = placed.cell.span > 1
        kinds = ["span"] * (spanning and bool(html)) + ["num"] * (column.numeric and not spanning)
        kinds += ["empty"] * (head and column.empty)
        if placed.longest > LONGEST_WORD:
            html = f'<div class="long" style="width:{LONGEST_WORD:g}em">{html}</div>'
        elif not head and placed.tail is None and placed.width > PROSE:
            html = f'<div class="prose">{html}</div>'
        elif "num" in kinds and html and (shift := column.shift(placed)) > 0.1:
            html = f'<span style="margin-right:{shift:.2f}em">{html}</span>'
        elif head and "span" in kinds:
            html = f'<div class="spanner">{html}</div>'
        tag = "th" if scope and html else "td"
        attributes = f' scope="{scope}"' * (tag == "th") + f' colspan="{span}"' * (span > 1)
        return f"<{tag}{attributes}{_classes(kinds)}>{html}</{tag}>"


def _classes(kinds: list[str]) -> str:
    return f' class="{" ".join(kinds)}"' * bool(kinds)


def _page_breaks(rows: tuple[Row, ...]) -> Iterator[int]:
    """The rows that may start a page: a group's first, or one that leaves a few on either side."""
    starts = [index for index, row in enumerate(rows) if row.kind == "subhead"]
    yield from starts
    for start, end in pairwise([0, *starts, len(rows)]):
        plain = [index for index in range(start, end) if rows[index].kind == "body"]
        yield from plain[FEWEST_ROWS_APART : 1 - FEWEST_ROWS_APART]


def _split(widths: list[float], stub: int, room: float) -> list[list[int]]:
    """The fewest runs of columns that fit, about equally wide."""
    while stub and sum(widths[:stub]) + max(widths[stub:], default=room) > room:
        stub -= 1

    def runs(limit: float) -> list[list[int]]:
        found: list[list[int]] = []
        for index in range(stub, len(widths)):
            if not found or sum(widths[i] for i in found[-1]) + widths[index] > limit:
                found.append(list(range(stub)))
            found[-1].append(index)
        return found

    fewest = len(runs(room))
    evener = (runs(room * share / 20) for share in range(10, 21))
    return next(found for found in evener if len(found) <= fewest)


def _across(row: Row) -> bool:
    return row.kind in ("subhead", "gap")


def _by_column(rows: list[list[_Placed]], count: int) -> list[list[_Placed]]:
    columns: list[list[_Placed]] = [[] for _ in range(count)]
    for placed in (placed for row in rows for placed in row if placed.cell.span == 1):
        columns[placed.start].append(placed)
    return columns


def _unstyled(text: Text) -> Iterator[Inline]:
    for piece in text:
        yield from _unstyled(piece.text) if isinstance(piece, Styled) else (piece,)
