"""The widths that a table's cells and columns need, in ems."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from reportgen.document.nodes import Cell, Row, TableNode
from reportgen.document.text import Text
from reportgen.language import Language
from reportgen.render.tables.cells import column_count, is_across, placed, tail_of

WordWidths = Callable[[Text, bool], list[float]]
"""Of the stretches of a text, bold or not, that no line break can part."""

LONGEST_WORD, BLANK = 14.0, 3.5
"""The longest word that is kept whole, and the room to write a number by hand."""
SHORT_TEXT, PROSE = 9.0, 11.0
"""In our fonts: the widest text that never wraps, and the least room for text that does."""
_SPACE, SLACK = 0.25, 1.02
_BRIEF = 20  # characters, of words that may stand among numbers


@dataclass(frozen=True)
class Sized:
    cell: Cell
    start: int
    longest: float
    """Of its words."""
    width: float
    tail: float | None
    """For a number, of what follows its units digit."""
    centred: bool

    @property
    def columns(self) -> range:
        return range(self.start, self.start + self.cell.span)


@dataclass(frozen=True)
class ColumnLayout:
    cells: Sequence[Sized]
    """Those of the body that hold something."""
    numeric: bool
    tail: float
    usual_tail: float
    least: float
    body: float
    """Its width if nothing in its body wraps."""
    full: float
    """Its width if its head does not wrap either."""
    centred: bool

    @property
    def empty(self) -> bool:
        return not self.cells

    @cached_property
    def _block(self) -> tuple[float, float]:
        """The room that its aligned numbers take, up to their units digit and after it."""
        aligned = [(s.width, s.tail) for s in self.cells if s.tail is not None and not s.centred]
        return max(width - tail for width, tail in aligned), max(tail for _, tail in aligned)

    def shift(self, sized: Sized) -> float:
        """The space after a cell or, if negative, before it.

        Flush right, words end where most of the numbers do.
        """
        if self.centred:
            if sized.centred or sized.tail is None:
                return 0
            lead, tail = self._block
            return (tail - sized.tail) - (lead - (sized.width - sized.tail))
        if sized.tail is not None:
            return self.tail - sized.tail
        return max(0, min(self.tail - self.usual_tail, self.least - sized.width))


class TableLayout:
    def __init__(
        self, table: TableNode, language: Language, words: WordWidths, prose: float
    ) -> None:
        """`prose` is the least room for text that wraps."""
        self._table, self._language, self._words, self._prose = table, language, words, prose
        self._count = column_count(table)
        self.stub = min(table.stub, self._count)
        self.head = [list(self._sized(row, head=True)) for row in table.head]
        self.body = [list(self._sized(row, head=False)) for row in table.rows]
        body = (
            cells for cells, row in zip(self.body, table.rows, strict=True) if not is_across(row)
        )
        pairs = zip(self._by_column(self.head), self._by_column(body), strict=True)
        self.columns = [self._column(index, *cells) for index, cells in enumerate(pairs)]

    def spanned(self, widths: Iterable[float], gap: float) -> list[float]:
        """These widths of the columns, each with a gap, and with room for the cells that span."""
        wide = [width + gap for width in widths]
        for sized in (s for row in (*self.head, *self.body) for s in row if s.cell.span > 1):
            under = slice(sized.start, sized.start + sized.cell.span)
            lack = max(0, min(sized.longest, LONGEST_WORD) + gap - sum(wide[under]))
            wide[under] = [each + lack / sized.cell.span for each in wide[under]]
        return wide

    def spanning_heads(self) -> list[Sized]:
        cells = (sized for row in self.head for sized in row)
        return [sized for sized in cells if sized.cell.span > 1 and sized.cell.text]

    def count_widths(self) -> dict[int, float]:
        """One width for the columns under one head that hold counts, as in a two-way table."""
        widths: dict[int, float] = {}
        for sized in self.spanning_heads():
            columns = [self.columns[at] for at in sized.columns]
            if all(c.numeric and not c.usual_tail and c.full <= SHORT_TEXT for c in columns):
                widths |= dict.fromkeys(sized.columns, max(column.full for column in columns))
        return widths

    def _sized(self, row: Row, head: bool) -> Iterator[Sized]:
        bold = head or row.kind == "total"
        for start, cell in placed(row, self._count):
            words = self._words(cell.text, bold)
            tail = None if head else tail_of(cell.text, self._language)
            after = None if tail is None else _in_a_line(self._words(tail, bold))
            yield Sized(cell, start, max(words), _in_a_line(words), after, row.centred)

    def _by_column(self, rows: Iterable[list[Sized]]) -> list[list[Sized]]:
        columns: list[list[Sized]] = [[] for _ in range(self._count)]
        for sized in (s for row in rows for s in row if s.cell.span == 1 and s.cell.text):
            columns[sized.start].append(sized)
        return columns

    def _column(self, index: int, head: list[Sized], body: list[Sized]) -> ColumnLayout:
        tails = sorted(sized.tail for sized in body if sized.tail is not None)
        texts = [sized for sized in body if sized.tail is None]
        brief = all(len(self._language.plain(sized.cell.text)) <= _BRIEF for sized in texts)
        numeric = bool(tails) and (len(tails) >= len(texts) or (brief and index >= self.stub))
        tail = tails[-1] if numeric else 0
        needs = [
            *(s.width + max(0, tail - s.tail) for s in body if s.tail is not None),
            *(max(min(s.longest, LONGEST_WORD), min(s.width, self._prose)) for s in texts),
            *(min(s.longest, LONGEST_WORD) for s in head),
            BLANK if self._table.blank and index >= self.stub else 0,
        ]
        least = max(needs) * SLACK
        unwrapped = max([least, *(sized.width * SLACK for sized in body)])
        full = max([unwrapped, *(sized.width * SLACK for sized in head)])
        usual_tail = tails[len(tails) // 2] if tails else 0
        centred = index >= self.stub and any(sized.centred for sized in (*head, *body))
        return ColumnLayout(body, numeric, tail, usual_tail, least, unwrapped, full, centred)


def _in_a_line(words: Sequence[float]) -> float:
    return sum(words) + _SPACE * (len(words) - 1)
