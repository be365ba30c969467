"""A table as Typst, fitted by the widths of our fonts: Typst would let wide columns overlap.

Widths are in ems. One that is too wide wraps its words, then is set tighter, and at last is split
into runs of columns.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import ceil

from reportgen.document.nodes import TableNode
from reportgen.document.text import LineBreak, Math
from reportgen.render.tables.breaks import (
    column_runs,
    is_kept_whole,
    page_starts,
    span_within,
)
from reportgen.render.tables.cells import is_across
from reportgen.render.tables.layout import (
    PROSE,
    SHORT_TEXT,
    SLACK,
    ColumnLayout,
    Sized,
    TableLayout,
)
from reportgen.render.typst.syntax import array, call, string
from reportgen.render.typst.text import InlineTypst

_TIGHT_GAP, _SNUG_GAP, _GAP, _LOOSE_GAP = 0.7, 1.0, 1.3, 2.6
_SMALLEST = 0.87
"""How far the template may have to shrink the type of a tight table."""
_WIDEST_BLANK = 0.22  # of the line
_MOST_LINES_TIED = 20


class TableWriter:
    def __init__(self, table: TableNode, inline: InlineTypst, room: float) -> None:
        self._table, self._inline, self._room = table, inline, room
        self.layout = TableLayout(table, inline.language, inline.word_widths, PROSE)
        self._columns = self.layout.columns
        counts = self.layout.count_widths()
        self._least = [counts.get(at, column.least) for at, column in enumerate(self._columns)]

    def calls(self, floats: bool = False) -> Iterator[str]:
        """One for each run of columns."""
        every = list(range(len(self._columns)))
        gap, runs = self._gap(), [every]
        least = self.layout.spanned(self._least, gap)
        if sum(least) > self._room / _SMALLEST:
            runs = column_runs(least, self.layout.stub, self._room / _SMALLEST)
        table, optional = self._table, self._inline.optional
        for run in runs:
            first, last = run is runs[0], run is runs[-1]
            widths = self._widths(run, least, gap)
            rooms = {at: width - gap for at, width in zip(run, widths, strict=True)}
            head_lines = [_lines(cells, rooms) for cells in self.layout.head]
            body_lines = [_lines(cells, rooms) for cells in self.layout.body]
            yield call(
                "report-table",
                id=self._inline.label(table.id) if first and table.id else None,
                name=optional(table.label),
                caption=optional(table.caption) if first else None,
                continued=None if first else True,
                note=optional(table.note) if last else None,
                blank=table.blank or None,
                whole=is_kept_whole(table),
                floats=(floats and len(runs) == 1) or None,
                lines=sum(head_lines) + sum(body_lines),
                gap=gap,
                widths=array(f"{width:.2f}" for width in widths),
                aligns=array(self._align(self._columns[at]) for at in run),
                head=array(self._head(run)),
                rows=array(self._rows(run, body_lines)),
            )

    def sizes(self) -> tuple[float, list[float]]:
        """The gap and, with it, each column's width, were the table set in one run."""
        gap = self._gap()
        least = self.layout.spanned(self._least, gap)
        return gap, self._widths(list(range(len(least))), least, gap)

    def _gap(self) -> float:
        if sum(self.layout.spanned(self._least, _GAP)) > self._room:
            return _TIGHT_GAP
        if self._table.blank:
            return _GAP
        if sum(column.body + _GAP for column in self._columns) > self._room:
            return _SNUG_GAP
        spare = 0.8 * self._room - sum(column.full for column in self._columns)
        return min(max(spare / len(self._columns), _GAP), _LOOSE_GAP)

    def _widths(self, run: list[int], least: Sequence[float], gap: float) -> list[float]:
        """Spare room goes first to text that would wrap, then to heads that would."""
        columns = [self._columns[at] for at in run]
        widths = [least[at] for at in run]
        if self._table.blank and any(column.empty for column in columns):
            return self._widths_to_fill_in(columns, widths, gap)
        widths = self._grown(widths, [column.body + gap for column in columns])
        widths = self._grown(widths, [column.full + gap for column in columns])
        for sized in self.layout.spanning_heads():
            under = [place for place, at in enumerate(run) if at in sized.columns]
            lack = sized.width * SLACK + gap - sum(widths[place] for place in under)
            wishes = widths.copy()
            for place in under:
                wishes[place] += lack / len(under)
            widths = self._grown(widths, wishes)
        return widths

    def _widths_to_fill_in(
        self, columns: list[ColumnLayout], widths: list[float], gap: float
    ) -> list[float]:
        """The blanks share equally what is left, up to a limit, and text takes the rest."""
        pairs = list(zip(columns, widths, strict=True))
        given = sum(width for column, width in pairs if not column.empty)
        share = (self._room - given) / sum(column.empty for column in columns)
        blank = min(share, _WIDEST_BLANK * self._room)
        widths = self._grown(widths, [blank if column.empty else 0 for column in columns])
        widths = self._grown(widths, [column.full + gap for column in columns])
        return self._grown(widths, [self._room if c.full > SHORT_TEXT else 0 for c in columns])

    def _grown(self, widths: list[float], wishes: list[float]) -> list[float]:
        """Each wish for more room is granted in the same proportion."""
        lacks = [max(wish - width, 0) for width, wish in zip(widths, wishes, strict=True)]
        spare = max(self._room - sum(widths), 0)
        granted = min(spare / sum(lacks), 1) if any(lacks) else 0
        return [width + granted * lack for width, lack in zip(widths, lacks, strict=True)]

    def _align(self, column: ColumnLayout) -> str:
        if column.empty or column.centred:
            return "center"
        return "right" if column.numeric else "left"

    def _head(self, run: list[int]) -> Iterator[str]:
        for cells in self.layout.head:
            yield "\n  " + call("row", '"head"', *self._cells(cells, run))

    def _rows(self, run: list[int], lines: list[int]) -> Iterator[str]:
        rows = self._table.rows
        starts = sorted({0, *page_starts(rows), len(rows)})
        ends = dict(pairwise(starts))
        for at, (row, cells) in enumerate(zip(rows, self.layout.body, strict=True)):
            if is_across(row):
                shown = [array([self._inline.content(cells[0].cell.text), str(len(run))])]
            else:
                shown = list(self._cells(cells, run))
            tied = lines[at : ends.get(at, at)]
            together = len(tied) if len(tied) > 1 else None
            tall = sum(tied) > _MOST_LINES_TIED or None
            yield "\n  " + call("row", string(row.kind), *shown, together=together, tall=tall)

    def _cells(self, cells: list[Sized], run: list[int]) -> Iterator[str]:
        for sized in cells:
            span = span_within(run, sized.start, sized.cell.span)
            if not span:
                continue
            content, column = self._inline.content(sized.cell.text), self._columns[sized.start]
            if sized.cell.span > 1:
                yield array([content, str(span)])
            elif column.numeric and sized.cell.text and abs(shift := column.shift(sized)) > 0.01:
                space = f"#h({abs(shift):.3f}em)"
                yield f"[#{content}{space}]" if shift > 0 else f"[{space}#{content}]"
            else:
                yield content


def _lines(cells: list[Sized], rooms: Mapping[int, float]) -> int:
    """A generous count of the lines that a row takes, given the room in each column."""
    counts = [1]
    for sized in cells:
        if room := sum(rooms.get(at, 0) for at in sized.columns):
            text = sized.cell.text
            wrapped = ceil(1.5 * sized.width / room) if sized.width > room else 1
            matrix_rows = sum(piece.tex.count("\\\\") for piece in text if isinstance(piece, Math))
            counts.append(wrapped + matrix_rows + text.count(LineBreak()))
    return max(counts)
