"""The first pass: from rows to a design, its summary and its solution."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, partial, reduce
from operator import add

import numpy as np
from numpy.typing import NDArray

from reportgen.data.table import Request
from reportgen.formula.arithmetic import Values
from reportgen.formula.design import Design, Regressor, build_design
from reportgen.formula.restrictions import parse_equation
from reportgen.formula.tree import Name
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.problems import Problems, ReportError, refusal
from reportgen.sample.dataset import Dataset
from reportgen.sample.rows import COUNTS, WEIGHTS, Chunk, Rows
from reportgen.spec.located import Scalar
from reportgen.stats.constraints import ContradictionError, Equation, eliminate
from reportgen.stats.exact import LARGEST, ONE, Exact, Floats, combine, precisely
from reportgen.stats.geometry import Geometry, geometry
from reportgen.stats.inference import spans_constant
from reportgen.stats.residuals import Residuals
from reportgen.stats.solver import Solution, least_squares
from reportgen.stats.summary import Summary, from_moments, summarise

Ranges = Mapping[Request, tuple[float, float]]


@dataclass(frozen=True, eq=False)
class Estimate:
    design: Design
    summary: Summary
    constraints: tuple[Equation, ...]
    """The spec's own; `implied` holds the formula's."""
    ranges: Ranges

    @property
    def implied(self) -> tuple[Equation, ...]:
        held = not self.design.formula.has_intercept
        return (Equation.zero(0, len(self.design.names)),) * held

    @cached_property
    def solution(self) -> Solution:
        return least_squares(self.summary, self.implied + self.constraints)

    @cached_property
    def unconstrained(self) -> Solution:
        """With an intercept and nothing held."""
        return least_squares(self.summary) if self.implied + self.constraints else self.solution

    @cached_property
    def geometry(self) -> Geometry:
        return geometry(self.summary, self.solution)

    @cached_property
    def splits(self) -> bool:
        """Whether total variance is explained plus residual."""
        return not self.constraints and spans_constant(self.summary, self.solution)

    @property
    def df(self) -> float:
        return float(self.summary.n) - self.solution.rank

    def coordinates(self, values: Values, size: int) -> Floats:
        exactly = partial(self.design.exact_columns, values, size)
        return self.geometry.coordinates(self.design.matrix(values, size), exactly)

    def residuals(self, chunk: Chunk) -> tuple[Floats, Residuals]:
        """The fitted values about the mean of y, and the residuals: in doubles, if they will do."""
        centre = self.geometry.centre_y
        if self.geometry.has_delicate_residuals:
            return self.exact_residuals(chunk, about=centre)
        fitted = self.geometry.fitted_about_mean(self.design.matrix(chunk.values, len(chunk)))
        values = self.design.response.floats(chunk.values) - centre - fitted
        return fitted, self._residuals(chunk, values)

    @precisely
    def exact_residuals(self, chunk: Chunk, about: float = 0) -> tuple[Floats, Residuals]:
        """The fitted values and the residuals, right to the last digit: for rows that are shown."""
        columns = self.design.exact_columns(chunk.values, len(chunk))
        intercept, *slopes = self.solution.coefficients
        fitted = combine(columns, [intercept - Decimal(about), *slopes])
        return fitted, self._residuals(chunk, misfit(chunk, self.design, self.solution))

    def _residuals(self, chunk: Chunk, values: Floats) -> Residuals:
        coordinates, sse = self.coordinates(chunk.values, len(chunk)), float(self.solution.sse)
        freedom = partial(self._exact_freedom, chunk)
        return Residuals(coordinates, values, chunk.counts, chunk.weights, sse, self.df, freedom)

    @precisely
    def _exact_freedom(self, chunk: Chunk, positions: NDArray[np.intp]) -> Floats:
        """Doubles cannot tell the leverage of a stray 999999 from 1."""
        columns = [*self.design.exact_columns(chunk.values, len(chunk)), Exact.of(chunk.weights)]
        *x, weights = (column[positions].decimals() for column in columns)
        leverage = ((np.array(x).T @ self.solution.root) ** 2).sum(axis=1) * weights
        return np.array(1 - leverage, float)


@precisely
def misfit(chunk: Chunk, design: Design, solution: Solution) -> Floats:
    """The residuals, right to the last digit."""
    return combine(all_columns(chunk, design), [*-solution.coefficients, ONE]) * bool(solution.sse)


def all_columns(chunk: Chunk, design: Design) -> list[Exact]:
    """The constant, the regressors and the response."""
    return [*design.exact_columns(chunk.values, len(chunk)), design.response.exact(chunk.values)]


def estimate_rows(rows: Rows, dataset: Dataset, plan: FitPlan) -> Estimate:
    levels, ranges = _survey(rows, dataset, plan)
    design = build_design(plan.formula, levels)

    def reduce_chunk(chunk: Chunk) -> Summary:
        _check_domain(chunk, design, dataset)
        return summary_of(chunk, design)

    summary = reduce(add, rows.map(reduce_chunk, len(design.names)))
    for index, name in enumerate([*design.names, design.response.name]):
        if 0 < summary.sum(index, index) < LARGEST**-2:
            message = f'"{name}" is smaller than the limit of 1e-100 throughout'
            raise refusal(message, plan.formula.source.place, "measure it in a smaller unit")
    return Estimate(design, summary, (), ranges)


def estimate_moments(plan: FitPlan) -> Estimate:
    given, design = plan.data.moments, build_design(plan.formula, {})
    assert given is not None
    factors = [plan.formula.response, *(factor for term in plan.formula.terms for factor in term)]
    if (
        len(design.regressors) != 1
        or len(factors) != 2
        or not all(isinstance(f.tree, Name) for f in factors)
    ):
        message = "`moments` describe one x and one y as they are, so the formula has one regressor"
        hint = "write it as y ~ x; if the moments are those of logarithms, say so in the names"
        raise refusal(message, plan.formula.source.place, hint)
    summary = from_moments(
        given.n, (given.mean_x, given.mean_y), given.var_x, given.cov, given.var_y
    )
    if given.var_y is not None and given.cov**2 > given.var_x * given.var_y * (1 + 1e-14):
        hint = "cov² cannot exceed var_x × var_y; was one of them rounded or mistyped?"
        raise refusal("no data can have these moments", given.place, hint)
    return Estimate(design, summary, (), {})


def summary_of(chunk: Chunk, design: Design) -> Summary:
    return summarise(
        all_columns(chunk, design), chunk.values.get(COUNTS), chunk.values.get(WEIGHTS)
    )


def constrained(estimate: Estimate, plan: FitPlan) -> Estimate:
    if not plan.spec.constrain:
        return estimate
    constraints = equations(plan.spec.constrain, estimate)
    return Estimate(estimate.design, estimate.summary, constraints, estimate.ranges)


def equations(sources: Sequence[Scalar], estimate: Estimate) -> tuple[Equation, ...]:
    """Independent equations that say what these do."""
    problems, parsed = Problems(), []
    for source in sources:
        with problems.gathered():
            parsed.append(parse_equation(source, estimate.design.names))
    problems.stop_if_any()
    try:
        eliminate([*estimate.implied, *parsed])
    except ContradictionError:
        hint = "the formula itself holds the intercept at 0" * bool(estimate.implied)
        raise refusal("these equations contradict each other", sources[-1].place, hint) from None
    return tuple(eliminate(parsed).values())


def rank_problem(estimate: Estimate, plan: FitPlan) -> ReportError:
    """Why the coefficients cannot be told apart."""
    names, place = estimate.design.names, plan.formula.source.place
    needed = estimate.solution.rank + len(estimate.solution.dependent)
    if estimate.summary.n.is_finite() and estimate.summary.n < needed:
        message = f'the fit "{plan.name}" has {needed} coefficients to find'
        return refusal(f"{message} from {estimate.summary.n} row(s)", place, "it needs more rows")
    problems = Problems()
    for tie in estimate.solution.dependent[:5]:
        tied = [f'"{names[index]}"' for index in tie if index]
        if len(tied) == 1:
            message = f'{tied[0]} is constant in the fit "{plan.name}"'
            problems.add(message, place, "it is the same in every row used, so it has no slope")
        else:
            listed = ", ".join(tied + ["the intercept"] * (0 in tie))
            hint = "one follows from the others: remove it, or centre x before taking its powers"
            problems.add(
                f'in the fit "{plan.name}" these columns depend on each other: {listed}',
                place,
                hint,
            )
    return ReportError(*problems.found)


def _survey(
    rows: Rows, dataset: Dataset, plan: FitPlan
) -> tuple[dict[Request, dict[int, str]], Ranges]:
    """The levels that the rows have, and the range of each numeric column."""
    for request in plan.formula.regressors:
        if doubt := dataset.column(request).doubt:
            raise refusal(doubt.message, request.name.place, doubt.hint)
    known = {request: dataset.column(request).levels for request in plan.formula.requests}

    def extent(chunk: Chunk) -> dict[Request, Floats]:
        return {
            key: _extent(chunk.values[key], levels is not None) for key, levels in known.items()
        }

    def merged(a: dict[Request, Floats], b: dict[Request, Floats]) -> dict[Request, Floats]:
        return {key: _extent(np.append(a[key], b[key]), known[key] is not None) for key in known}

    seen = reduce(merged, rows.only(known).map(extent))
    levels = {
        key: {int(code): names[int(code)] for code in seen[key]}
        for key, names in known.items()
        if names is not None
    }
    ranges = {key: (float(seen[key][0]), float(seen[key][1])) for key in known if key not in levels}
    return levels, ranges


def _extent(values: Floats, is_category: bool) -> Floats:
    return np.unique(values) if is_category else np.array([values.min(), values.max()])


def _check_domain(chunk: Chunk, design: Design, dataset: Dataset) -> None:
    pieces = [piece for regressor in design.regressors for piece in regressor.pieces]
    problems = Problems()
    for piece in dict.fromkeys([design.response, *pieces, *_crossed(design)]):
        values = piece.floats(chunk.values)
        if not -LARGEST < values.min() <= values.max() < LARGEST:
            for at in np.flatnonzero(~(np.abs(values) < LARGEST))[:3]:
                row = int(chunk.numbers[at])
                given = ", ".join(f"{r.name} is {chunk.values[r][at]:g}" for r in piece.requests)
                fault = "is past the limit of 1e100" if np.isfinite(values[at]) else "has no value"
                place = dataset.place(row) or design.formula.source.place
                hint = "leave the row out with `where` or `exclude`, or change the formula"
                problems.add(f"{piece.name} {fault} in row {row}, where {given}", place, hint)
    problems.stop_if_any()


def _crossed(design: Design) -> list[Regressor]:
    return [regressor for regressor in design.regressors if len(regressor.pieces) > 1]
