"""The first pass: from rows to a design, its summary and its solution."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from reportgen.data.table import Request
from reportgen.formula.expressions import (
    UNIT,
    ExactSum,
    Expression,
    Fixed,
    Linear,
    Quantity,
    Stack,
    ValueOf,
    apply,
)
from reportgen.formula.tree import Name
from reportgen.methods.regression.computing.model.design import Design, Regressor, build_design
from reportgen.methods.regression.computing.model.restrictions import parse_equation
from reportgen.methods.regression.computing.numerics.constraints import (
    Constraint,
    ContradictionError,
    eliminate,
)
from reportgen.methods.regression.computing.numerics.geometry import Geometry, geometry
from reportgen.methods.regression.computing.numerics.solver import Solution, least_squares
from reportgen.methods.regression.computing.numerics.uncertainty import spans_constant
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.problems import Problems, ReportError, refusal
from reportgen.sample.dataset import Dataset
from reportgen.sample.questions import ExactProducts, First, Range, SumsByLevel
from reportgen.sample.rows import COUNTS, WEIGHTS, Chunk
from reportgen.sample.sample import Sample
from reportgen.spec.located import Scalar
from reportgen.stats.exact import LARGEST, ONE, ZERO, precisely
from reportgen.stats.summary import Summary, from_moments, summarise

Ranges = Mapping[Request, tuple[float, float]]


@dataclass(frozen=True, eq=False)
class Estimate:
    design: Design
    summary: Summary
    constraints: tuple[Constraint, ...]
    """The spec's own; `implied` holds the formula's."""
    ranges: Ranges

    @property
    def implied(self) -> tuple[Constraint, ...]:
        if self.design.formula.has_intercept:
            return ()
        return (Constraint.zero(0, len(self.design.names)),)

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
        if self.constraints:
            return False
        return self.design.formula.has_intercept or spans_constant(self.summary, self.solution)

    @property
    def df(self) -> float:
        return float(self.summary.n) - self.solution.rank

    @property
    def parameters(self) -> int:
        """How many the small-sample correction of clustered errors starts from."""
        return self.solution.rank

    @property
    def effects(self) -> Mapping[Request, int]:
        """The categories that are terms by themselves, and how many levels each has."""
        levels = self.design.levels
        alone = (r.term[0].requests[0] for r in self.design.regressors if len(r.term) == 1)
        return {request: len(levels[request]) for request in alone if request in levels}

    @cached_property
    def centred(self) -> Expression:
        return Stack(self.design.columns) - Fixed(self.geometry.centre)

    @cached_property
    def axes(self) -> Expression:
        """A row in an orthonormal basis of the design."""
        space, centred = self.geometry, self.centred
        if not space.delicate_axes:
            return Linear(space.axes, centred)
        columns = self.design.columns
        exact = {at: ExactSum(weights, columns) for at, weights in space.delicate_axes.items()}
        return Stack([exact.get(at) or Linear(axis, centred) for at, axis in enumerate(space.axes)])

    @precisely
    def fitted(self, less: float = 0) -> Expression:
        intercept, *slopes = self.solution.coefficients
        return ExactSum([intercept - Decimal(less), *slopes], self.design.columns)

    @precisely
    def misfit(self, solution: Solution) -> Expression:
        """The residual, right to the last digit."""
        if not solution.sse:
            return ExactSum([ZERO], [UNIT])
        return ExactSum(
            [*-solution.coefficients, ONE], [*self.design.columns, self.design.response]
        )


def design_for(sample: Sample, dataset: Dataset, plan: FitPlan) -> Design:
    """With the levels that these rows have. Only categories cost a pass."""
    for request in plan.formula.regressors:
        if doubt := dataset.column(request).doubt:
            raise refusal(doubt.message, request.name.place, doubt.hint)
    known = {request: dataset.column(request).levels for request in plan.formula.requests}
    asked = {request: SumsByLevel(request) for request in known if known[request] is not None}
    levels = {}
    if asked:
        answers = sample.ask(*asked.values())
        for request, question in asked.items():
            names = known[request] or ()
            levels[request] = {code: names[code] for code in answers[question].codes.tolist()}
    return build_design(plan.formula, levels)


def estimate_rows(sample: Sample, dataset: Dataset, design: Design) -> Estimate:
    numeric = [request for request in design.formula.requests if request not in design.levels]
    ranges = {request: Range(ValueOf(request)) for request in numeric}
    products = ExactProducts([*design.columns, design.response], sample.counts, sample.weights)
    answers = sample.ask(products, *ranges.values(), width=len(design.names))
    if (summary := answers[products]) is None:
        raise _domain_problem(sample, design, dataset)
    for index, name in enumerate([*design.names, design.response.name]):
        if 0 < summary.sum(index, index) < LARGEST**-2:
            message = f'"{name}" is smaller than the limit of 1e-100 throughout'
            raise refusal(message, design.formula.source.place, "measure it in a smaller unit")
    return Estimate(design, summary, (), {key: answers[asked] for key, asked in ranges.items()})


def estimate_moments(plan: FitPlan) -> Estimate:
    given, design = plan.data.moments, build_design(plan.formula, {})
    assert given is not None
    factors = [plan.formula.response, *(factor for term in plan.formula.terms for factor in term)]
    are_two_columns = len(factors) == 2 and all(isinstance(f.tree, Name) for f in factors)
    if len(design.regressors) != 1 or not are_two_columns:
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
    """Of a few rows that are at hand."""
    rows = chunk.evaluation()
    columns = [rows.exactly(column) for column in (*design.columns, design.response)]
    return summarise(columns, chunk.values.get(COUNTS), chunk.values.get(WEIGHTS))


def constrained(estimate: Estimate, plan: FitPlan) -> Estimate:
    if not plan.spec.constrain:
        return estimate
    return replace(estimate, constraints=equations(plan.spec.constrain, estimate))


def equations(sources: Sequence[Scalar], estimate: Estimate) -> tuple[Constraint, ...]:
    """Independent equations that say what these do."""
    problems, parsed = Problems(), []
    for source in sources:
        with problems.gathered():
            parsed.append(parse_equation(source, estimate.design.names))
    problems.stop_if_any()
    try:
        eliminate([*estimate.implied, *parsed])
    except ContradictionError:
        hint = "the formula itself holds the intercept at 0" if estimate.implied else ""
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
            listed = ", ".join([*tied, "the intercept"] if 0 in tie else tied)
            hint = "one follows from the others: remove it, or centre x before taking its powers"
            message = f'in the fit "{plan.name}" these columns depend on each other: {listed}'
            problems.add(message, place, hint)
    return ReportError(*problems.found)


def _domain_problem(sample: Sample, design: Design, dataset: Dataset) -> ReportError:
    """The first rows in which a term has no value, such as log(0)."""
    pieces = [piece for regressor in design.regressors for piece in regressor.pieces]
    numeric = [piece for piece in (design.response, *pieces) if isinstance(piece, Quantity)]
    crossed = [regressor for regressor in design.regressors if len(regressor.pieces) > 1]
    terms: list[Quantity | Regressor] = [*numeric, *crossed]
    asked = {}
    for term in terms:
        is_too_large = apply(">=", apply("abs", term), LARGEST)
        asked[term] = First(3, apply("or", apply("missing", term), is_too_large))
    answers, problems = sample.ask(*asked.values(), width=len(asked)), Problems()
    for term, question in asked.items():
        rows = answers[question]
        for at, value in enumerate(rows.evaluation()[term].tolist()):
            row = int(rows.numbers[at])
            given = ", ".join(f"{r.name} is {rows.values[r][at]:g}" for r in term.requests)
            fault = "is past the limit of 1e100" if math.isfinite(value) else "has no value"
            place = dataset.place(row) or design.formula.source.place
            hint = "leave the row out with `where` or `exclude`, or change the formula"
            message = f"{term.name} {fault} in row {dataset.position(row)}, where {given}"
            problems.add(message, place, hint)
    return ReportError(*problems.found)
