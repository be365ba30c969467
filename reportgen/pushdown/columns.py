"""A table's columns in their roles, without their rows.

The rules are those of files, and so is the code: it reads a digest of each column. That of a
category is its different values, and that of numbers is some rows and the extremes.
"""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import partial
from typing import Any

import numpy as np

from reportgen.data.columns import load
from reportgen.data.engines.fetching import block_of, cells_of, fetched
from reportgen.data.loaded import LoadedTable
from reportgen.data.names import matches
from reportgen.data.no_answer import USUAL_CODES
from reportgen.data.notation import is_number
from reportgen.data.numbers import values_of
from reportgen.data.source import RawTable
from reportgen.data.table import Column, Remark, Request
from reportgen.problems import ReportError
from reportgen.pushdown import scan as limits
from reportgen.pushdown.operations import floor
from reportgen.pushdown.scan import Scan
from reportgen.pushdown.terms import (
    COUNT,
    NULL,
    ONE,
    Term,
    aggregate,
    among,
    any_of,
    comparison,
    either,
    looked_up,
    number,
)
from reportgen.sample.dataset import NeedsRowsError
from reportgen.sample.derivation import described
from reportgen.spec.sources import DataSpec
from reportgen.stats.exact import Floats

_RECURRING = 3
"""So many rows with one value are as good as more, to the rule on codes for no answer."""


@dataclass(frozen=True, kw_only=True)
class EngineColumn(Column):
    """Its one chunk is some of the rows."""

    term: Term


def in_engine(column: Column, term: Term, scan: Scan) -> EngineColumn:
    def some_rows(index: int) -> Floats:
        return np.array(scan.rows([number(term)], ending=f"LIMIT {limits.PILOT}"), float).ravel()

    described = {field.name: getattr(column, field.name) for field in fields(Column)}
    return replace(EngineColumn(**described, term=term), chunk=some_rows)


def term_of(column: Column) -> Term:
    assert isinstance(column, EngineColumn)
    return column.term


def all_values(column: Column, table: LoadedTable) -> Floats:
    return np.concatenate([column.chunk(index) for index in range(len(table.chunk_sizes))])


def digest(scan: Scan, columns: Mapping[int, Sequence[Any]]) -> RawTable:
    """A table with the same headers, and these values alone."""
    kinds = [field.kind for field in scan.relation.fields]
    block = block_of([s for at, found in columns.items() for s in cells_of(at, kinds[at], found)])
    return replace(fetched(scan.relation), blocks=lambda wanted: iter([block]), wordy=())


def not_a_count(term: Term) -> Term:
    """The least value that is none, if there is one."""
    faults = [
        comparison("<", term, 0),
        comparison(">", term, 2**53),
        comparison(">", term, floor(term)),
    ]
    return aggregate("MIN", either(any_of(faults), term, NULL))


@dataclass(frozen=True)
class Profile:
    term: Term
    """With NULL for NaN and for the spec's codes."""
    low: float
    high: float
    sum: float

    @property
    def has_a_total(self) -> bool:
        """Whether one value is the sum of all the others."""
        ends = (end for end in (self.low, self.high) if end and math.isfinite(end))
        return any(abs(self.sum - 2 * end) <= 1e-6 * abs(end) for end in ends)


class Reader:
    def __init__(self, scan: Scan, spec: DataSpec, units: Term, tallies: Mapping[int, Any]) -> None:
        """`tallies` are those of the text columns that are counted already, over `units`."""
        self._scan, self.units, self._tallies = scan, units, dict(tallies)
        self._spec = spec.model_copy(update={"totals": False, "label": None, "frequency": None})
        self._kinds = [field.kind for field in scan.relation.fields]
        self.profiles: dict[int, Profile] = {}
        self.remarks: list[Remark] = []

    def profile(self, columns: Collection[int]) -> int:
        """One pass for all the columns of numbers. Gives the number of units."""
        terms = {at: self._cleaned(at) for at in columns if self._kinds[at] in ("whole", "real")}
        size = self._measure(terms)
        # MAX may not see a NaN, if it goes by a file's statistics.
        with_nan = {at: terms[at] for at in terms if math.isnan(self.profiles[at].sum)}
        if with_nan:
            form = self._scan.engine.without_nan
            self._measure({at: Term(form, (t,), may_lack=True) for at, t in with_nan.items()})
        return size

    def column(self, at: int, request: Request) -> EngineColumn:
        kind, role = self._kinds[at], request.role
        if role == "either" and described(self._spec, request.name).levels:
            role = "category"
        if at in self.profiles and role in ("number", "either"):
            return self._numbers(at, lambda raw: self._read(raw, request)[0])
        if kind == "time" and role == "time" and not self._codes(at):
            seconds = Term("CAST(a AS DOUBLE)", (self._scan.fields[at],), may_lack=True) / 1e6
            times = Column(self._scan.headers[at], np.empty, holds_dates=True)
            return in_engine(times, seconds, self._scan)
        return self._by_value(at, request, may_be_numbers=role in ("number", "either"))

    def counts(self, at: int, request: Request) -> EngineColumn:
        if at not in self.profiles:
            raise NeedsRowsError(f'"{request.name}" holds numbers as text')
        term = self.profiles[at].term
        [[wrong]] = self._scan.rows([not_a_count(term)], self.units)
        raw = digest(self._scan, {at: self._typed(at, [0 if wrong is None else wrong])})
        counts = load(raw, self._spec, (), request.name).frequency
        assert counts is not None
        return in_engine(counts, term, self._scan)

    def key(self, at: int) -> Term:
        """What tells the column's values apart. Whole numbers keep all their digits."""
        if self._kinds[at] == "real":
            return self.profiles[at].term
        is_complete = at in self._tallies and None not in self._tallies[at]
        return replace(self._scan.fields[at], may_lack=not is_complete)

    def _by_value(self, at: int, request: Request, may_be_numbers: bool) -> EngineColumn:
        header = self._scan.headers[at]
        if at not in self._tallies:
            tally = self._scan.tally(self.key(at), self.units, limits.MOST_ROWS)
            if tally is None:
                raise NeedsRowsError(f'"{header}" has more than {limits.MOST_ROWS:,} values')
            self._tallies[at] = tally
        tally = self._tallies[at]
        values = sorted(value for value in tally if value is not None)
        if request.role != "time":  # the commonest spelling names a level
            values.sort(key=tally.__getitem__, reverse=True)
        if may_be_numbers and any(is_number(t or "") for t in self._scan.texts(at, values)):
            raise NeedsRowsError(f'"{header}" holds numbers as text')
        column, table = self._read(digest(self._scan, {at: values or [None]}), request)
        codes = dict(zip(values, all_values(column, table).tolist(), strict=False))
        return in_engine(column, looked_up(self.key(at), codes, self._scan.engine), self._scan)

    def _numbers(self, at: int, read: Callable[[RawTable], Column]) -> EngineColumn:
        profile, scan = self.profiles[at], self._scan
        pilot = scan.rows([profile.term], self.units, f"LIMIT {limits.PILOT}")
        values = [value for [value] in pilot if value is not None]
        ends = [profile.low, profile.high] if profile.low <= profile.high else []
        make = partial(self._digest_of_numbers, at)
        try:
            if len(values) >= limits.PILOT // 100:
                return in_engine(read(make([*values, *ends * _RECURRING])), profile.term, scan)
        except ReportError:
            pass  # the ends may stand out only because so few rows were seen
        codes = {*USUAL_CODES.tolist(), *ends[:1]}
        code = either(among(profile.term, sorted(codes), scan.engine), profile.term, NULL)
        ranges = [aggregate(name, profile.term) for name in ("MIN", "MAX", "COUNT")]
        values = [value for value in values if value not in codes]
        for _, low, high, count in scan.rows([code, *ranges], self.units, "GROUP BY 1"):
            values += [low, *[high] * _RECURRING][:count]
        return in_engine(read(make(values)), profile.term, scan)

    def _digest_of_numbers(self, at: int, values: Sequence[float]) -> RawTable:
        return digest(self._scan, {at: self._typed(at, values) if values else [None]})

    def _typed(self, at: int, values: Sequence[float]) -> list[float]:
        if self._kinds[at] == "whole":
            return [min(int(value), 2**63 - 1) for value in values]
        return [float(value) for value in values]

    def _read(self, raw: RawTable, request: Request) -> tuple[Column, LoadedTable]:
        table = load(raw, self._spec, [request], None)
        column = table.column(request)
        self.remarks += [remark for remark in table.remarks if remark not in self.remarks]
        return column, table

    def _codes(self, at: int) -> list[str]:
        own = (
            c for name, c in self._spec.columns.items() if matches(name, [self._scan.headers[at]])
        )
        return [*map(str, self._spec.missing), *(str(code) for c in own for code in c.missing)]

    def _cleaned(self, at: int) -> Term:
        term = self._scan.fields[at]
        if self._kinds[at] == "whole":
            term = Term("CAST(a AS DOUBLE)", (term,), may_lack=True)
        codes = values_of(self._codes(at), self._spec.decimal or ".")
        return either(among(term, codes, self._scan.engine), NULL, term)

    def _measure(self, terms: Mapping[int, Term]) -> int:
        names = ("COUNT", "MIN", "MAX", "SUM")
        asked = [aggregate(name, term) for term in terms.values() for name in names]
        size, *found = self._scan.rows([COUNT, *asked], self.units)[0]
        for number_, (at, term) in enumerate(terms.items()):
            count, *figures = found[len(names) * number_ :][: len(names)]
            term = replace(term, may_lack=count < size or self.units is not ONE)
            self.profiles[at] = Profile(term, *(figures if count else (math.inf, -math.inf, 0)))
        return int(size)
