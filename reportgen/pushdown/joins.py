"""`join` inside the query. A lookup's columns depend on the key alone, so they are read once for
each different key, under the rules of files, and go back to the engine as a list."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from reportgen.data.loaded import LoadedTable
from reportgen.data.origin import Lookup, Origin
from reportgen.data.source import RawTable
from reportgen.data.table import Request, Table
from reportgen.pushdown import scan as limits
from reportgen.pushdown.columns import EngineColumn, Reader, all_values, digest, in_engine
from reportgen.pushdown.scan import Scan
from reportgen.pushdown.terms import COUNT, ZERO, Term, either, lacking, looked_up
from reportgen.sample.dataset import NeedsRowsError


class Joins:
    def __init__(
        self,
        scan: Scan,
        reader: Reader,
        keys: Sequence[int],
        used: Collection[int],
        read: Callable[[RawTable], Table],
    ) -> None:
        self._scan, terms = scan, [reader.key(at) for at in keys]
        rows = scan.grouped(terms, [COUNT], reader.units, limits.MOST_ROWS)
        if rows is None:
            raise NeedsRowsError(f"`join` has more than {limits.MOST_ROWS:,} different keys")
        *values, counts = zip(*sorted(rows, key=lambda row: (-row[-1], str(row))), strict=True)
        self._terms, self._keys = terms, list(zip(*values, strict=True))
        self._counts = np.array(counts, np.int64)
        blank = dict.fromkeys(used, (None,) * len(rows))
        table = read(digest(scan, blank | dict(zip(keys, values, strict=True))))
        assert isinstance(table, LoadedTable)
        self.table = table
        self._key, self._codes = self._combined(terms, values)

    def column(self, request: Request) -> EngineColumn:
        column = self.table.column(request)
        found = dict(zip(self._codes, all_values(column, self.table).tolist(), strict=True))
        found.pop(None, None)
        return in_engine(column, looked_up(self._key, found, self._scan.engine), self._scan)

    @property
    def origin(self) -> Origin:
        return replace(self.table.origin, lookups=self._lookups(self._counts))

    def lookups_where(self, where: Term) -> tuple[Lookup, ...]:
        rows = self._scan.grouped(self._terms, [COUNT], where, None) or ()
        found = {tuple(key): count for *key, count in rows}
        return self._lookups(np.array([found.get(key, 0) for key in self._keys], np.int64))

    def _lookups(self, counts: NDArray[np.int64]) -> tuple[Lookup, ...]:
        """With rows counted in place of keys, one binary digit of their counts at a time."""
        of_rows = self.table.origin_of
        assert of_rows is not None
        whole = self.table.origin.lookups
        unmatched = np.zeros(len(whole), np.int64)
        for digit in range(int(counts.max()).bit_length()):
            lookups = of_rows(np.flatnonzero(counts >> digit & 1) + 1).lookups
            unmatched += np.array([lookup.unmatched for lookup in lookups]) << digit
        present = of_rows(np.flatnonzero(counts) + 1).lookups
        counted = zip(whole, unmatched.tolist(), present, strict=True)
        return tuple(replace(one, unmatched=n, strays=own.strays) for one, n, own in counted)

    def _combined(
        self, terms: Sequence[Term], values: Sequence[Sequence[object]]
    ) -> tuple[Term, Sequence[object]]:
        """One term that tells the keys apart, and its value for each."""
        if len(terms) == 1:
            return terms[0], values[0]
        key, codes, size = ZERO, np.zeros(len(self._counts)), 1
        for term, own in zip(terms, values, strict=True):
            known = dict.fromkeys(value for value in own if value is not None)
            numbers = {value: float(at) for at, value in enumerate(known, 1)}
            found = looked_up(term, numbers, self._scan.engine)
            key += either(lacking(found), 0, found) * size
            codes += np.array([numbers.get(value, 0) for value in own]) * size
            size *= len(numbers) + 1
        if size > 2**53:
            raise NeedsRowsError("`join` has too many keys")
        return key, codes.tolist()
