"""A spooled column, and the wording of what is wrong with its cells."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from reportgen.data import hints
from reportgen.data.names import matches
from reportgen.data.source import Codebook, Dialects
from reportgen.data.spool import Floats, Piece, Spool
from reportgen.data.table import Remark
from reportgen.problems import Problem
from reportgen.spec.sources import ColumnSpec

SHOWN = 5
"""How many bad cells of a column are shown one by one."""

BAD = np.inf
"""Stands for a cell that could not be read, until it is reported."""


@dataclass(frozen=True)
class Reading:
    """A column in one role."""

    chunk: Callable[[int], Floats]
    levels: tuple[str, ...] | None = None
    problems: list[Problem] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    totals: tuple[str, ...] = ()
    doubt: Problem | None = None
    holds_dates: bool = False


@dataclass(frozen=True)
class Cells:
    spool: Spool
    index: int

    @property
    def header(self) -> str:
        return self.spool.source.headers[self.index]

    @property
    def term(self) -> str:
        return hints.term(self.header)

    @property
    def codebook(self) -> Codebook:
        return self.spool.source.codebook(self.index)

    @property
    def dialects(self) -> Dialects:
        return self.spool.source.dialects.get(self.index) or Dialects()

    @property
    def described(self) -> ColumnSpec:
        """What the spec says of this column."""
        for name, column in self.spool.spec.columns.items():
            if self.header in matches(name, self.spool.source.headers):
                return column
        return ColumnSpec.model_construct()

    @property
    def missing(self) -> list[str]:
        """The spec's codes for a missing value. A code and its label go together."""
        codes = [str(code) for code in (*self.spool.spec.missing, *self.described.missing)]
        for label, number in self.codebook.codes.items():
            if label in codes or f"{number:.15g}" in codes:
                codes += [label, f"{number:.15g}"]
        return codes

    def line_for(self, key: str, values: Iterable[str]) -> str:
        """The line that adds these values to one of the column's lists in the spec."""
        value = hints.listed([*getattr(self.described, key), *values])
        return hints.column_line(self.spool.spec, self.header, key, value)

    @property
    def pieces(self) -> list[Piece]:
        return self.spool.pieces[self.index]

    def text(self, row: int) -> str:
        chunk, at = self.spool.locate(row)
        return self.pieces[chunk].text()[at] or ""

    def problem(self, row: int, text: str, fault: str, hint: str = "") -> Problem:
        shown = text if len(text) <= 60 else text[:60] + "…"
        message = f'"{shown}" in column "{self.header}" {fault}'
        return Problem(message, self.spool.place(row, self.index), hint)

    def remark(self, code: str, **values: str) -> Remark:
        return Remark(code, {"column": self.header, **values})

    def blanked(
        self, chunk: Callable[[int], Floats], rows: Collection[int]
    ) -> Callable[[int], Floats]:
        """The same chunks, with these rows missing."""
        by_chunk: dict[int, list[int]] = {}
        for index, at in map(self.spool.locate, rows):
            by_chunk.setdefault(index, []).append(at)

        def read(index: int) -> Floats:
            values = chunk(index)
            values[by_chunk.get(index, [])] = np.nan
            return values

        return read if rows else chunk

    def faults(
        self, wrong: Iterator[tuple[int, NDArray[np.bool_]]], describe: Callable[[int], Problem]
    ) -> list[Problem]:
        """The first few rows that are `wrong` (a mask for each chunk), and a count of the rest."""
        rows: list[int] = []
        count = 0
        for index, mask in wrong:
            found = np.flatnonzero(mask)
            count += len(found)
            rows += (found[: SHOWN + 1 - len(rows)] + self.spool.starts[index]).tolist()
        problems = [describe(row) for row in rows[:SHOWN]]
        if count > SHOWN:
            message = f'column "{self.header}" has {count - SHOWN:,} more like these, from here on'
            problems.append(Problem(message, self.spool.place(rows[SHOWN], self.index)))
        return problems
