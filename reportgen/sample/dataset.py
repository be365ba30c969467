"""A data dataset as the methods see it: a table, or no rows at all."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate

import numpy as np

from reportgen.data.names import matches
from reportgen.data.table import Column, Request, Table
from reportgen.problems import Place, Problems
from reportgen.sample.rows import COUNTS, Chunk, Rows, concatenate
from reportgen.spec.sources import ColumnSpec, DataSpec


@dataclass(frozen=True, eq=False)
class Dataset:
    spec: DataSpec
    table: Table | None = None
    """None where figures are given in place of rows."""
    each: str | None = None
    """The column of `each`, if the table holds the rows of one of its values."""
    requests: tuple[Request, ...] = ()
    """The columns that were read."""

    @property
    def size(self) -> int:
        return sum(self.table.chunk_sizes) if self.table else 0

    def column(self, request: Request) -> Column:
        assert self.table is not None
        if request == COUNTS and self.table.frequency:
            return self.table.frequency
        return self.table.column(request)

    def rows(self, requests: Sequence[Request]) -> Rows:
        """Raises the problems of all these columns at once."""
        assert self.table is not None
        if self.table.frequency:
            requests = [*requests, COUNTS]
        keys = tuple(dict.fromkeys(requests))
        problems, columns = Problems(), {}
        for key in keys:
            with problems.gathered():
                columns[key] = self.column(key)
        problems.stop_if_any()

        def load(index: int, start: int, end: int, wanted: Sequence[Request]) -> Chunk:
            values = {key: columns[key].chunk(index) for key in wanted}
            return Chunk(np.arange(start + 1, end + 1), values)

        sizes = self.table.chunk_sizes
        spans = enumerate(zip(sizes, accumulate(sizes), strict=True))
        return Rows(tuple(partial(load, i, end - n, end) for i, (n, end) in spans), keys, self.size)

    def cells(self, requests: Sequence[Request], numbers: Sequence[int]) -> Chunk:
        """These columns of a few rows, in file order."""
        whole = self.rows(requests)
        return concatenate(list(whole.map(lambda chunk: chunk[np.isin(chunk.numbers, numbers)])))

    def labels(self, numbers: Sequence[int]) -> list[str | int]:
        return self.table.labels(numbers) if self.table and len(numbers) else []

    def place(self, row: int) -> Place | None:
        return self.table.place(row) if self.table else None

    def described(self, name: str) -> ColumnSpec:
        """What the spec's `columns` says of this one."""
        found = matches(name, self.spec.columns)
        return next((v for k, v in self.spec.columns.items() if k in found), ColumnSpec())

    def title(self, name: str) -> str:
        """What the file itself calls a column."""
        for request in self.requests:
            if self.table and request.name == name:
                column = self.table.column(request)
                return column.title or column.header
        return str(name)
