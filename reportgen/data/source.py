"""What every format is brought to: headers, and blocks of cells.

A block is a frame with a `LINE` column and, for column i of the source, `text_of(i)` (trimmed, null
where empty), `number_of(i)` (the numbers that the format itself stores as such), or both.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

import polars as pl

from reportgen.data.names import matches
from reportgen.data.table import Remark
from reportgen.problems import Place, Problem, ReportError, did_you_mean, refusal
from reportgen.spec.located import Scalar

LINE = "line"
EXTRA = "extra"
"""The text of a row's cells past the last header."""
CELLS = "cells"
"""In a text file, how many cells a row was written with."""
UNREAD = "unread"
"""Where only some columns of a text file are read: whether the row has anything in it."""
UNCALCULATED = "=…"
"""The text of a formula that has no result."""

WIDE = 100
"""Of a table with more columns, only so many, and those that the spec names, are looked at."""
HEAD_ROWS = 300
"""How far down the header is looked for."""
MAX_COLUMNS = 20_000

Mark = Literal[".", ","]
BareColumns = Mapping[int, type[pl.DataType]]
"""Those of a text file to be parsed as numbers, and their types."""


def text_of(column: int) -> str:
    return f"t{column}"


def number_of(column: int) -> str:
    return f"n{column}"


class Record(NamedTuple):
    line: int
    cells: Sequence[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def span(self) -> int:
        """The number of cells up to the last filled one."""
        return next((i for i in range(len(self.cells), 0, -1) if self.cells[i - 1]), 0)

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Grid(Protocol):
    """A text file or a sheet: rows of cells, with a table somewhere among them."""

    name: str
    path: Path
    separator: str | None
    """None for a sheet."""
    head: list[Record]
    """The first rows that are not empty."""
    is_long: bool
    """Whether it is text enough to gain from `bare` columns."""

    def blocks(
        self, first_line: int, width: int, columns: Sequence[int], bare: BareColumns
    ) -> Iterator[pl.DataFrame]:
        """The rows from this line on, with at least these of the `width` columns.

        The `bare` ones hold numbers, though under the name of their text.
        """

    def place(self, line: int, column: int | None = None) -> Place: ...


@dataclass(frozen=True)
class Codebook:
    """What a format declares about a column's values."""

    levels: Sequence[str] = ()
    """In their order."""
    codes: Mapping[str, float] = field(default_factory=dict)
    """The stored number of each level that has one."""
    measure: Literal["quantity", "category", "doubtful"] = "quantity"
    """What the stored numbers are."""
    order_is_lost: bool = False
    """Whether the levels have an order that cannot be read."""


@dataclass
class Dialects:
    """Of a column that comes from other sources, each with its own way to write it."""

    problems: list[Problem] = field(default_factory=list)
    """Why some source's cells cannot be taken for numbers."""
    is_irregular: bool = False
    """Whether some cell is more than a bare number, as 12% and 007 are."""
    first_lines: Sequence[int] = (0,)
    """Where each source starts."""
    dates: str | None = None
    """Their order, if it is not the spec's."""


class NoRowsError(ReportError):
    """A source that is sound, but empty."""


@dataclass(frozen=True, kw_only=True)
class RawTable:
    name: str = ""
    path: Path | None = None
    headers: tuple[str, ...]
    """Empty where a column has no name."""
    blocks: Callable[[Sequence[int]], Iterator[pl.DataFrame]]
    """The data rows, with at least these columns."""
    quick_blocks: Callable[[Sequence[int], Collection[int]], Iterator[pl.DataFrame]] | None = None
    """The same, given those whose text is not wanted. It may raise `NotBareError`."""
    place: Callable[[int, int | None], Place | None]
    """From a line and the index of a column."""
    header_line: int | None = None
    wordy: tuple[int, ...] = ()
    """The columns that hold text, where a row of totals would say so."""
    decimal: Callable[[Mark], Mark | None] = lambda seen: None
    """The decimal mark that the whole source suggests, given the mark in a cell like 1.200."""
    titles: Sequence[str] = ()
    codebook: Callable[[int], Codebook] = lambda column: Codebook()
    dialects: Mapping[int, Dialects] = field(default_factory=dict)
    is_unordered: bool = False
    """Whether the order of its rows is chance, as in a database. Levels are then sorted."""
    remarks: dict[str, Remark] = field(default_factory=dict)
    """By code. Complete once the blocks have been read."""

    def remark(self, code: str, **values: object) -> None:
        self.remarks[code] = Remark(code, {key: str(value) for key, value in values.items()})

    def index_of(self, name: Scalar) -> int:
        """The column that a name in the spec means."""
        found = matches(name, filter(None, self.headers))
        if len(found) == 1:
            return self.headers.index(found[0])
        where = self.name or "the data"
        if not found:
            hint = did_you_mean(name, filter(None, self.headers))
            raise refusal(f'no column "{name}" in {where}', name.place, hint)
        twins = [i for i, header in enumerate(self.headers) if header in found]
        place = self.place(self.header_line, twins[1]) if self.header_line else name.place
        numbers = " and ".join(str(i + 1) for i in twins[:2])
        message = f'more than one column of {where} is named "{name}": columns {numbers}'
        raise refusal(message, place, "give each column a name of its own")
