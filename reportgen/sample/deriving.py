"""Works out derived columns a chunk at a time, and keeps them in scratch space."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, count

import numpy as np

from reportgen.data.store import Store
from reportgen.data.table import Column, Request, Table
from reportgen.formula.binding import Binder, Bound
from reportgen.formula.computed import Computed, Shift, Timeline, computed, timelines_in
from reportgen.formula.expressions import Evaluation
from reportgen.formula.recipes import Recipe, recipe_of
from reportgen.formula.tree import Apply, Name, Tree, write
from reportgen.problems import refusal
from reportgen.sample.derivation import Derivation, described
from reportgen.sample.lags import History, history, whole
from reportgen.sample.roles import as_counts, in_role, with_levels
from reportgen.sample.rows import PIECE
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec
from reportgen.stats.exact import Floats


class Deriver:
    def __init__(self, table: Table, spec: DataSpec, derivation: Derivation) -> None:
        self._table, self._spec, self._derivation = table, spec, derivation
        self._store, self._serial = Store(), count()
        self._made: dict[object, Column] = {}
        self._histories: dict[Timeline, History] = {}
        self.moments: dict[Tree, tuple[float, float]] = {}
        """The mean and the standard deviation of each value that was scaled."""
        self.frequency = table.frequency
        self._awaited_counts = derivation.find(spec.frequency or "")
        for name, recipe in derivation.recipes.items():
            column = self._worked_out(name, recipe)
            self._made[name] = self._with_levels(column, described(spec, name).levels)
            if name == self._awaited_counts:
                self.frequency = self._as_counts(self.column(Request(name, "number")), name)
                self._awaited_counts = None

    def column(self, request: Request) -> Column:
        name = request.name
        key: object
        if isinstance(name, Computed):
            # Two fits may give one name to lags in different orders.
            key = (name, name.recipe.role, *timelines_in([request]))
            if key not in self._made:
                self._made[key] = self._computed(name)
        else:
            key = self._derivation.find(name) or name
            if key not in self._made:
                return self._table.column(request)
        if (key, request.role) not in self._made:
            self._made[key, request.role] = self._in_role(self._made[key], request)
        return self._made[key, request.role]

    def _in_role(self, column: Column, request: Request) -> Column:
        return in_role(column, request, self._table)

    def _with_levels(self, column: Column, declared: Sequence[Scalar]) -> Column:
        return with_levels(column, declared, self._table)

    def _as_counts(self, column: Column, name: Scalar) -> Column:
        return as_counts(column, self._table, name)

    def _computed(self, name: Computed) -> Column:
        if name.shift is None:
            return self._worked_out(name, name.recipe)
        if not name.shift.is_difference:
            return self._lagged(name, self._worked_out(name, name.recipe), name.shift)
        before = computed(
            f"lag({write(name.recipe.tree)})", name.recipe, Shift(name.shift.timeline)
        )
        change = Apply("-", (name.recipe.tree, Name(before)))
        return self._worked_out(name, recipe_of(change, name.recipe.source))

    def _lagged(self, name: str, now: Column, shift: Shift) -> Column:
        if shift.timeline not in self._histories:
            self._histories[shift.timeline] = history(self._table, self.column, shift.timeline)

        def moved(column: Column) -> Column:
            values = self._histories[shift.timeline].earlier(
                whole(column, self._table), shift.periods
            )
            ends = list(accumulate(self._table.chunk_sizes))
            stored = [self._store.put(part) for part in np.split(values, ends[:-1])]
            return replace(column, chunk=lambda index: stored[index].get())

        if now.faults is None:
            return moved(now)
        why = moved(self.column(now.faults))
        causes = tuple(f"in the period that {name} looks back to, {c}" for c in why.levels or ())
        return replace(moved(now), faults=self._filed(replace(why, levels=causes)))

    def _worked_out(self, name: str, recipe: Recipe) -> Column:
        binder = Binder(self.column, recipe.source.place, self._moments_of)
        bound = binder.number(recipe.tree) if recipe.role == "number" else binder.bind(recipe.tree)
        column = self._column_of(name, bound, recipe.requests)
        if isinstance(recipe.tree, Name):  # a copy
            source = self.column(recipe.requests[0])
            return replace(column, aliases=source.aliases, doubt=source.doubt)
        return column

    def _column_of(self, name: str, bound: Bound, requests: Sequence[Request]) -> Column:
        values, causes = [], {}
        for index, (found, why) in enumerate(self._chunks(bound, requests)):
            values.append(self._store.put(found))
            if not np.isnan(why).all():
                causes[index] = self._store.put(why)

        def why_not(index: int) -> Floats:
            return causes[index].get() if index in causes else np.full(values[index].shape, np.nan)

        faults = self._filed(Column(str(name), why_not, tuple(bound.faults))) if causes else None
        return Column(str(name), lambda index: values[index].get(), bound.levels, faults=faults)

    def _filed(self, faults: Column) -> Request:
        name = Scalar(f"\0faults {next(self._serial)}")
        self._made[name] = faults
        return Request(name, "category")

    def _chunks(self, bound: Bound, requests: Sequence[Request]) -> Iterator[tuple[Floats, Floats]]:
        """Each chunk's values, and the index of each row's fault, if it has one."""
        columns = {request: self.column(request) for request in requests}
        columns |= {c.faults: self.column(c.faults) for c in columns.values() if c.faults}
        start = 1
        for index, size in enumerate(self._table.chunk_sizes):
            numbers = np.arange(start, start + size)
            chunk = Evaluation({key: one.chunk(index) for key, one in columns.items()}, numbers)
            values, why = np.empty(size), np.full(size, np.nan)
            for piece in np.array_split(np.arange(size), size // PIECE + 1):
                rows = chunk.at(piece)
                values[piece] = rows[bound.value]
                if np.isnan(values[piece]).any():
                    for code, fault in enumerate(bound.faults.values()):
                        why[piece[rows.in_full(fault) == 1]] = code
            no_units = np.isin(numbers, list(self._table.left_out))
            values[no_units] = why[no_units] = np.nan
            yield values + 0.0, why  # the sum turns -0 into 0
            start += size

    def _moments_of(self, tree: Tree) -> tuple[float, float]:
        if tree not in self.moments:
            source = Scalar(write(tree), self._spec.place)
            if self._awaited_counts:
                hint = f'move "{self._awaited_counts}" above it'
                raise refusal(f"scale({source}) needs the counts first", source.place, hint)
            column = self._worked_out(source, recipe_of(tree, source, "number"))
            self.moments[tree] = self._mean_and_sd(column, source)
        return self.moments[tree]

    def _mean_and_sd(self, column: Column, name: Scalar) -> tuple[float, float]:
        if column.faults:
            hint = "it needs every row: make the value missing there, as in if(x > 0, log(x), NA)"
            raise refusal(f"scale() finds rows where {name} has no value", name.place, hint)
        n, mean, squares = self._spread(column)
        if not 0 < squares < math.inf:
            raise refusal(f"scale() cannot work on {name}, which does not vary", name.place)
        return mean, math.sqrt(squares / (n - 1))

    def _spread(self, column: Column) -> tuple[float, float, float]:
        """How many units have a value, their mean, and the sum of squares about it."""
        n = mean = squares = 0.0
        origin = None
        for index in range(len(self._table.chunk_sizes)):
            values = column.chunk(index)
            counts = self.frequency.chunk(index) if self.frequency else np.ones(len(values))
            used = ~np.isnan(values) & (counts > 0)
            if used.any():
                origin = float(values[used][0]) if origin is None else origin
                values, counts = values[used] - origin, counts[used]
                size, own = counts.sum(), np.average(values, weights=counts)
                # Chan's update, which loses nothing to a large mean.
                squares += counts @ (values - own) ** 2 + (own - mean) ** 2 * n * size / (n + size)
                n, mean = n + size, mean + (own - mean) * size / (n + size)
        return n, float((origin or 0) + mean), squares
