"""The rows of several sources, one under another, kept in a store until they are read as one."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
import polars as pl
from numpy.typing import NDArray

from reportgen.data.assembly.lookups import Joiner
from reportgen.data.assembly.restating import line_in, number_in, text_in
from reportgen.data.origin import DataFile, Origin
from reportgen.data.source import LINE, Codebook, Dialects, RawTable, number_of, text_of
from reportgen.data.store import Store, Stored
from reportgen.problems import Place


@dataclass(frozen=True)
class StackedSource:
    """What is remembered of a source once it is read."""

    name: str
    file: DataFile | None
    reopen: Callable[[], RawTable]
    """For the text of a line that a message quotes."""
    columns: dict[str, int]
    first_row: int


class StackedFiles:
    """Its rows are numbered from 1, through all the parts."""

    def __init__(self, joiners: Sequence[Joiner], is_set: bool) -> None:
        self.joiners, self.is_set = joiners, is_set
        self.headers: list[str] = []
        """Each as the first part that has it spells it, and none of the lookups'."""
        self.parts: list[StackedSource] = []
        self.titles: dict[str, str] = {}
        self.codebooks: dict[str, Codebook] = {}
        self.dialects: dict[str, Dialects] = {}
        self.is_unordered = False
        self._store, self._blocks, self._starts = Store(), list[Stored](), [1]
        self._opened = lru_cache(1)(lambda part: self.parts[part].reopen())

    @property
    def rows(self) -> int:
        return self._starts[-1] - 1

    def add(self, block: pl.DataFrame) -> None:
        self._blocks.append(self._store.put_frame(block))
        self._starts.append(self._starts[-1] + block.height)

    def blocks(self) -> Iterator[pl.DataFrame]:
        for start, stored in zip(self._starts, self._blocks, strict=False):
            yield stored.frame().with_row_index(LINE).with_columns(pl.col(LINE).cast(int) + start)

    def part_of(self, row: int) -> int:
        return bisect_right(self.parts, row, key=lambda part: part.first_row) - 1

    def place(self, row: int, header: str | None) -> Place | None:
        block = bisect_right(self._starts, row) - 1
        cells = self._blocks[block].frame().row(row - self._starts[block], named=True)
        for joiner in self.joiners:
            if header in joiner.used and (line := cells[line_in(joiner.number)]) is not None:
                return joiner.source.place(line, joiner.source.headers.index(header))
        part = self.part_of(row)
        column = self.parts[part].columns.get(header or "")
        return self._opened(part).place(cells[line_in(0)], column)

    def origin(self, rows: NDArray[np.int64] | None = None) -> Origin:
        """Of the whole table, or of these rows, with nothing that tells of the others."""
        files = [part.file for part in self.parts]
        if rows is not None:
            firsts = [part.first_row for part in self.parts]
            files = [files[part - 1] for part in np.unique(np.searchsorted(firsts, rows, "right"))]
            files = [file and file.without_counts() for file in files]
        lookups = tuple(joiner.outcome(rows) for joiner in self.joiners)
        return Origin(tuple(filter(None, files)), self.is_set, lookups)

    def as_source(self, name: str) -> RawTable:
        headers = list(self.headers)
        titles, codebooks = dict(self.titles), dict(self.codebooks)
        firsts = [part.first_row for part in self.parts]
        dialects = {h: replace(one, first_lines=firsts) for h, one in self.dialects.items()}
        for joiner in self.joiners:
            headers += [header for header in joiner.headers if header not in headers]
            dialects |= joiner.dialects
            for header in joiner.used:
                column = joiner.source.headers.index(header)
                codebooks[header] = joiner.source.codebook(column)
                titles[header] = joiner.source.titles[column] if joiner.source.titles else ""

        def blocks(wanted: Sequence[int]) -> Iterator[pl.DataFrame]:
            names = {text_in(headers[i]): text_of(i) for i in wanted}
            names |= {number_in(headers[i]): number_of(i) for i in wanted}
            for block in self.blocks():
                yield block.select(
                    LINE, **{new: block[n] for n, new in names.items() if n in block}
                )

        file = None if self.is_set else self.parts[0].file
        return RawTable(
            name=name,
            path=file.path if file else None,
            headers=tuple(headers),
            blocks=blocks,
            place=lambda row, column: self.place(row, None if column is None else headers[column]),
            decimal=lambda seen: ".",  # of the names of files and folders
            titles=[titles.get(header, "") for header in headers],
            codebook=lambda column: codebooks.get(headers[column], Codebook()),
            dialects={
                i: dialects[header] for i, header in enumerate(headers) if header in dialects
            },
            is_unordered=self.is_unordered,
        )
