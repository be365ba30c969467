"""A data source once it is read: typed columns, in chunks, and names for the rows.

Rows are numbered from 1 in file order. Empty lines are not rows; a row that is no unit is one,
and is listed in `left_out`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Protocol

import numpy as np
from numpy.typing import NDArray

from reportgen.data.origin import Origin
from reportgen.data.origin import Remark as Remark
from reportgen.problems import Place, Problem
from reportgen.spec.located import Scalar

Role = Literal["number", "category", "either", "time"]
"""How a column is wanted. `either` is numbers if most cells are numbers, else a category;
`time` is numbers or dates, as numbers that sort."""


@dataclass(frozen=True)
class Request:
    name: Scalar
    role: Role


@dataclass(frozen=True)
class Column:
    header: str
    chunk: Callable[[int], NDArray[np.float64]]
    """The values of one chunk, by its index: numbers, or indices into `levels`. NaN is missing."""
    levels: tuple[str, ...] | None = None
    """For a category: the spec's `levels`, else the file's, else ascending or as they appear."""
    title: str = ""
    """The file's own description of the column, as SPSS and Stata keep one."""
    aliases: Mapping[str, int] = field(default_factory=dict)
    """Other texts that a condition may name: their level's index, or -1 if no unit has them."""
    doubt: Problem | None = None
    """Why a column that was asked for as `either` is no regressor as it stands: dates, codes."""
    holds_dates: bool = False
    """Whether its times are dates with their year, as seconds since 1970."""
    faults: Request | None = None
    """If it is derived and cannot be worked out in some rows: a category that says why."""


@dataclass(frozen=True)
class LeftOut:
    """A row that is no unit."""

    row: int
    """Its number in the file."""
    label: str
    reason: Literal["total", "place", "excluded"]


@dataclass(frozen=True)
class TwoWay:
    """The layout of a table of counts. Its cells are the table's rows, read row by row."""

    row_variable: str
    column_variable: str
    row_heads: tuple[str, ...]
    column_heads: tuple[str, ...]


class Table(Protocol):
    @property
    def name(self) -> str:
        """The file as the spec names it; empty for typed values and data frames."""

    @property
    def path(self) -> Path | None:
        """None too where the spec gives a list, a pattern or a folder."""

    @property
    def origin(self) -> Origin: ...

    @property
    def headers(self) -> tuple[str, ...]: ...

    @property
    def chunk_sizes(self) -> tuple[int, ...]:
        """How many rows each chunk has. A small table is one chunk."""

    @property
    def frequency(self) -> Column | None:
        """The counts, whole and not negative, from `frequency` or a two-way table."""

    @property
    def label_header(self) -> str | None:
        """The column that names the rows, if the spec gives one."""

    @property
    def left_out(self) -> Mapping[int, LeftOut]:
        """The rows that are no units, by number. They are never fitted."""

    @property
    def remarks(self) -> tuple[Remark, ...]: ...

    @property
    def two_way(self) -> TwoWay | None: ...

    def column(self, request: Request) -> Column:
        """A column that was requested. Raises its problems: no such name, or bad cells."""

    def labels(self, rows: Sequence[int]) -> list[str | int]:
        """What to call these rows: their labels, or their numbers where there is none."""

    def rows_named(self, label: Scalar) -> list[int]:
        """The rows with this label (a row number, without `label`). Raises if there is none."""

    def place(self, row: int) -> Place | None:
        """Where a row stands in the file, with its text."""
