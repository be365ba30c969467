"""A data source as the fits see it: a table, or bare moments."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate

import numpy as np

from reportgen.analysis.rows import COUNTS, Chunk, Rows, concatenate
from reportgen.data.names import matches
from reportgen.data.table import Column, Request, Table
from reportgen.problems import Place, Problems
from reportgen.spec.models import ColumnSpec, DataSpec


@dataclass(frozen=True, eq=False)
class Source:
    spec: DataSpec
    table: Table | None = None
    """None for moments."""
    share: Rows | None = None
    """Under `each`, the rows of this report."""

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
        keys = tuple(dict.fromkeys([*requests, *[COUNTS] * bool(self.table.frequency)]))
        problems, columns = Problems(), {}
        for key in keys:
            with problems.gathered():
                columns[key] = self.column(key)
        problems.stop_if_any()
        if self.share:
            return self.share.only(keys)

        def load(index: int, start: int, end: int, wanted: Sequence[Request]) -> Chunk:
            values = {key: columns[key].chunk(index) for key in wanted}
            return Chunk(np.arange(start + 1, end + 1), values)

        sizes = self.table.chunk_sizes
        spans = enumerate(zip(sizes, accumulate(sizes), strict=True))
        return Rows(tuple(partial(load, i, end - n, end) for i, (n, end) in spans), keys, self.size)

    def cells(self, requests: Sequence[Request], numbers: Sequence[int]) -> Chunk:
        """These columns of a few rows, in file order."""
        whole = replace(self, share=None).rows(requests)
        return concatenate(list(whole.map(lambda chunk: chunk[np.isin(chunk.numbers, numbers)])))

    def labels(self, numbers: Sequence[int]) -> list[str | int]:
        return self.table.labels(numbers) if self.table and len(numbers) else []

    def place(self, row: int) -> Place | None:
        return self.table.place(row) if self.table else None

    def described(self, name: str) -> ColumnSpec:
        """What the spec's `columns` says of this one."""
        found = matches(name, self.spec.columns)
        return next((v for k, v in self.spec.columns.items() if k in found), ColumnSpec())
