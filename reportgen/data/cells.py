"""A spooled column, and the wording of what is wrong with its cells."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from reportgen.data.spool import Floats, Piece, Spool
from reportgen.data.table import Remark
from reportgen.problems import Problem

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


@dataclass(frozen=True)
class Cells:
    spool: Spool
    index: int

    @property
    def header(self) -> str:
        return self.spool.source.headers[self.index]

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
