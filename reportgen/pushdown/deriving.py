"""Derived columns as terms of the query."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from reportgen.data.table import Column, Request, Table
from reportgen.formula.binding import Bound
from reportgen.formula.computed import Shift
from reportgen.problems import refusal
from reportgen.pushdown import scan as limits
from reportgen.pushdown.columns import in_engine, not_a_count, term_of
from reportgen.pushdown.compiling import Compiler
from reportgen.pushdown.table import EngineTable
from reportgen.pushdown.terms import (
    NULL,
    ONE,
    aggregate,
    all_of,
    careful_sum,
    either,
    holds,
    lacking,
    looked_up,
    negated,
    number,
)
from reportgen.sample.dataset import NeedsRowsError
from reportgen.sample.derivation import Derivation
from reportgen.sample.derived import DerivedTable
from reportgen.sample.deriving import Deriver
from reportgen.sample.drawn import DrawnTable
from reportgen.sample.roles import in_role, with_levels
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec


class EngineDeriver(Deriver):
    def __init__(self, table: EngineTable, spec: DataSpec, derivation: Derivation) -> None:
        self._scan, self._units = table.scan, table.units.kept
        super().__init__(table, spec, derivation)

    def _column_of(self, name: str, bound: Bound, requests: Sequence[Request]) -> Column:
        scan = self._scan
        sql = Compiler(lambda request: term_of(self.column(request)), scan.identity, scan.engine)
        why, faults = NULL, None
        for code, fault in enumerate(bound.faults.values()):
            why = either(holds(sql.one(fault)), code, why)
        if why.constant is None or not why.may_lack:
            why = either(self._units, why, NULL)
            if scan.rows([aggregate("COUNT", why)])[0][0]:
                causes = Column(str(name), np.empty, tuple(bound.faults))
                faults = self._filed(in_engine(causes, why, scan))
        column = Column(str(name), np.empty, bound.levels, faults=faults)
        return in_engine(column, sql.one(bound.value), scan)

    def _lagged(self, name: str, now: Column, shift: Shift) -> Column:
        raise NeedsRowsError("lag() and diff() look at other rows")

    def _in_role(self, column: Column, request: Request) -> Column:
        if column.levels is not None or request.role in ("number", "either"):
            return in_role(column, request, self._table)
        return self._by_value(column, lambda values, table: in_role(values, request, table))

    def _with_levels(self, column: Column, declared: Sequence[Scalar]) -> Column:
        if not declared:
            return column
        return self._by_value(column, lambda values, table: with_levels(values, declared, table))

    def _as_counts(self, column: Column, name: Scalar) -> Column:
        [[wrong]] = self._scan.rows([not_a_count(term_of(column))], self._units)
        if wrong is not None:
            hint = "counts are whole and not negative; other weights go in a fit's `weights`"
            message = f'"{name}" is {wrong:.15g} in some row, which is not a count'
            raise refusal(message, name.place, hint)
        return column

    def _spread(self, column: Column) -> tuple[float, float, float]:
        x, summing = number(term_of(column)), partial(careful_sum, engine=self._scan.engine)
        counts = number(term_of(self.frequency)) if self.frequency else ONE
        used = all_of([self._units, negated(lacking(x)), counts])
        asked = [aggregate("SUM", counts), summing(x * counts)]
        n, total, least, most = self._scan.rows(
            [*asked, aggregate("MIN", x), aggregate("MAX", x)], used
        )[0]
        if least == most:
            return 0, 0, 0
        about = x - total / n
        asked = [summing(about * counts), summing(about * about * counts)]
        left, squares = self._scan.rows(asked, used)[0]
        return n, total / n + left / n, squares - left * left / n

    def _by_value(self, column: Column, change: Callable[[Column, Table], Column]) -> Column:
        """What `change` makes of a column that has each of the values once."""
        term = number(term_of(column))
        if (tally := self._scan.tally(term, self._units, limits.MOST_ROWS)) is None:
            raise NeedsRowsError(f'"{column.header}" has more than {limits.MOST_ROWS:,} values')
        values = sorted(value + 0.0 for value in tally if value is not None)
        once = Column(
            column.header, lambda _: np.array(values), column.levels, faults=column.faults
        )
        changed = change(once, DrawnTable({column.header: values}))
        codes = dict(zip(values, changed.chunk(0).tolist(), strict=True))
        return in_engine(changed, looked_up(term, codes, self._scan.engine), self._scan)


@dataclass(frozen=True, eq=False)
class DerivedInEngine(DerivedTable):
    read: EngineTable

    @cached_property
    def deriver(self) -> Deriver:
        return EngineDeriver(self.read, self.spec, self.derivation)
