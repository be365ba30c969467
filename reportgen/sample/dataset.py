"""A source of data as the methods see it: a table, or no rows at all."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate

import numpy as np

from reportgen.data.loaded import LoadedTable
from reportgen.data.origin import Lookup
from reportgen.data.shares import Share
from reportgen.data.table import Column, Request, Table
from reportgen.formula.computed import Computed
from reportgen.problems import Place, Problems
from reportgen.sample.derivation import described
from reportgen.sample.derived import DerivedTable
from reportgen.sample.rows import COUNTS, Chunk, Rows, concatenate
from reportgen.spec.sources import ColumnSpec, DataSpec


class NeedsRowsError(Exception):
    """A database cannot do this in our place. Its text says why."""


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

    @property
    def derived(self) -> DerivedTable | None:
        return self.table if isinstance(self.table, DerivedTable) else None

    @property
    def selection(self) -> Request | None:
        """The column that is 1 in the rows that `data.where` keeps."""
        return self.derived.derivation.selection if self.derived else None

    def computed(self, name: str) -> Computed | None:
        """The column of this name that a formula makes, if there is one."""
        known = (name, *(request.name for request in self.requests))
        return next((one for one in known if isinstance(one, Computed) and one == name), None)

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
        columns = self._columns(requests)
        keys = tuple(columns)

        def load(index: int, start: int, end: int, wanted: Sequence[Request]) -> Chunk:
            values = {key: columns[key].chunk(index) for key in wanted}
            return Chunk(np.arange(start + 1, end + 1), values)

        sizes = self.table.chunk_sizes
        spans = enumerate(zip(sizes, accumulate(sizes), strict=True))
        return Rows(tuple(partial(load, i, end - n, end) for i, (n, end) in spans), keys, self.size)

    def at_hand(self, reason: str) -> "Dataset":
        """The same data with all its rows on this machine, after a `NeedsRowsError`."""
        return self

    def guarded(self, requests: Sequence[Request]) -> list[Request]:
        """These columns, and those that say which rows `data.where` keeps and which have faults."""
        assert self.table is not None
        wanted = [*requests, self.selection] if self.selection else list(requests)
        columns = [*self._columns(wanted).values(), self.table.frequency]
        return [*wanted, *(column.faults for column in columns if column and column.faults)]

    def _columns(self, requests: Sequence[Request]) -> dict[Request, Column]:
        problems, columns = Problems(), {}
        for request in dict.fromkeys(requests):
            with problems.gathered():
                columns[request] = self.column(request)
        problems.stop_if_any()
        return columns

    def partial_lookups(self) -> list[Lookup]:
        """Those that lack some rows, apart from the rows that fail `data.where`.

        A row whose condition is left open counts: the lookup may be what it lacks.
        """
        lookups = self.table.origin.lookups if self.table else ()
        if self.selection and any(lookup.unmatched for lookup in lookups):
            lookups = self._lookups_inside(self.selection)
        return [lookup for lookup in lookups if lookup.unmatched]

    def _lookups_inside(self, selection: Request) -> tuple[Lookup, ...]:
        read = self.derived.read if self.derived else None
        assert isinstance(read, LoadedTable | Share) and read.origin_of
        inside = self.rows([selection]).map(lambda rows: rows.numbers[rows.values[selection] != 0])
        return read.origin_of(np.concatenate(list(inside))).lookups

    def cells(self, requests: Sequence[Request], numbers: Sequence[int]) -> Chunk:
        """These columns of a few rows, in file order."""
        whole = self.rows(requests)
        return concatenate(list(whole.map(lambda chunk: chunk[np.isin(chunk.numbers, numbers)])))

    def labels(self, numbers: Sequence[int]) -> list[str | int]:
        return self.table.labels(numbers) if self.table and len(numbers) else []

    def position(self, row: int) -> int:
        """The number by which a message calls a row."""
        return row

    def place(self, row: int) -> Place | None:
        return self.table.place(row) if self.table else None

    def described(self, name: str) -> ColumnSpec:
        """What the spec's `columns` says of this one."""
        return described(self.spec, name)

    def title(self, name: str) -> str:
        """What the file itself calls a column."""
        for request in self.requests:
            if self.table and request.name == name:
                column = self.table.column(request)
                return column.title or column.header
        return str(name)
