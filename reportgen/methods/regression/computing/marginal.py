"""Average marginal effects: one number for each column, through all the terms that it enters."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import mul
from typing import TYPE_CHECKING, Protocol

import numpy as np

from reportgen.data.table import Request
from reportgen.formula.expressions import UNIT, Expression, Linear, Quantity, Stack, ValueOf
from reportgen.methods.regression.computing.effects import combination
from reportgen.methods.regression.computing.model.derivative import held_at, product_derivative
from reportgen.methods.regression.computing.model.design import Indicator, Regressor
from reportgen.sample.questions import Range, Totals
from reportgen.stats.exact import Floats, defined
from reportgen.stats.intervals import Interval

if TYPE_CHECKING:
    from reportgen.methods.regression.computing.fit import Fit

Columns = Mapping[int, Expression]
"""Some columns of the design, by their index."""


class LinkFunction(Protocol):
    """How a row's linear score gives its mean, and the first two derivatives of that."""

    def mean(self, score: Expression) -> Expression: ...

    def slope(self, score: Expression) -> Expression: ...

    def bend(self, score: Expression) -> Expression: ...


@dataclass(frozen=True)
class RegressorChange:
    """A small step in a numeric column, or a move from one of its two `values` to the other."""

    piece: Quantity | Indicator
    terms: Mapping[int, Regressor]
    """Those that the column enters."""
    values: tuple[int, int] | None = None
    """0 and 1, or the codes of two levels."""

    @property
    def request(self) -> Request:
        return self.piece.requests[0]

    @property
    def only_term(self) -> int | None:
        """Where the column enters as itself and no other way: that coefficient says it all."""
        own = [at for at, term in self.terms.items() if term.pieces == (self.piece,)]
        return own[0] if own and not self.varies else None

    @cached_property
    def varies(self) -> bool:
        """Whether the column is crossed with another, or enters in several forms."""
        if isinstance(self.piece, Quantity) and len(self.terms) > 1:
            return True
        return any(len(term.requests) > 1 for term in self.terms.values())


@dataclass(frozen=True)
class Effect:
    change: RegressorChange
    found: Interval | None
    """None where some row has no derivative, as √x has none at 0."""
    p: float | None = None


def marginal_effects(
    fit: Fit, link: tuple[LinkFunction, Expression] | None = None
) -> dict[str, Effect]:
    """`link` comes with each row's score. Without one, the mean is the score."""
    if not fit.solved:
        return {}
    changes = list(_changes(fit))
    direct = {} if link else {one.piece: one.only_term for one in changes}
    rest = [change for change in changes if direct.get(change.piece) is None]
    averaged = {}
    if rest:
        averaged = _averages(fit, rest, _Curved(fit, *link) if link else _Linear(fit))
    effects = {}
    for change in changes:
        found: Interval | None
        if (index := direct.get(change.piece)) is not None:
            found = combination(fit, {index: 1})
        else:
            found = _interval(fit, *averaged[change.piece], is_linear=link is None)
        p = None
        if found and found.se and fit.uncertainty:
            p = defined(fit.uncertainty.p(found.estimate / found.se))
        effects[change.piece.name] = Effect(change, found, p)
    return effects


def _interval(fit: Fit, value: float, gradient: Floats, is_linear: bool) -> Interval | None:
    """By the delta method."""
    if not (math.isfinite(value) and np.isfinite(gradient).all()):
        return None
    weights = {at: weight for at, weight in enumerate(gradient.tolist()) if weight}
    if not weights:
        return Interval(0.0)
    linear = combination(fit, weights)
    if is_linear:
        return linear
    if linear.se is None or fit.uncertainty is None:
        return Interval(value)
    reach = linear.se * fit.uncertainty.critical
    return Interval(value, linear.se, value - reach, value + reach)


def _changes(fit: Fit) -> Iterator[RegressorChange]:
    terms: dict[tuple[str, bool], dict[int, Regressor]] = defaultdict(dict)
    levels, two_valued = fit.design.levels, _zero_one_columns(fit)
    for at, regressor in enumerate(fit.design.regressors, 1):
        for request in regressor.requests:
            terms[request.name, request in levels][at] = regressor
    # x and log(x) ask for one column in two roles. The first request stands for both.
    requests: dict[tuple[str, bool], Request] = {}
    for request in fit.plan.formula.regressors:
        requests.setdefault((request.name, request in levels), request)
    for key, request in requests.items():
        if request in levels:
            (first, reference), *others = levels[request].items()
            for code, level in others:
                yield RegressorChange(
                    Indicator(request, code, level, reference), terms[key], (first, code)
                )
        else:
            values = (0, 1) if request in two_valued else None
            yield RegressorChange(Quantity.of_column(request), terms[key], values)


def _zero_one_columns(fit: Fit) -> set[Request]:
    """The numeric regressors that are 0 in some rows and 1 in all the others."""
    spans, regressors = fit.of_rows.ranges, fit.plan.formula.regressors
    columns = {request: ValueOf(request) for request in regressors if spans.get(request) == (0, 1)}
    if not (columns and fit.sample):
        return set()
    asked = {request: Range(x * (UNIT - x)) for request, x in columns.items()}
    answers = fit.sample.ask(*asked.values(), width=len(asked))
    return {request for request, question in asked.items() if answers[question][1] == 0}


@dataclass(frozen=True)
class _Average:
    """The questions behind the mean of some value of each row, and its gradient."""

    indices: list[int]
    of_own: Totals
    """The gradient's part from the changed columns, whose `indices` these are."""
    value: Totals | None = None
    of_design: Totals | None = None
    """Its part from the design's columns as they are, but for those in `replaced`."""
    replaced: Sequence[int] = ()


class _Linear:
    """An effect is a weighted sum of the coefficients, so its gradient says it all."""

    def __init__(self, fit: Fit) -> None:
        assert fit.sample is not None
        self.amounts = fit.sample.counts * fit.sample.weights

    def of_slope(self, slopes: Columns) -> _Average:
        return _Average(list(slopes), Totals(Stack(list(slopes.values())), self.amounts))

    def of_mean(self, held: Columns, terms: Columns) -> _Average:
        return self.of_slope(held)


class _Curved(_Linear):
    def __init__(self, fit: Fit, link: LinkFunction, score: Expression) -> None:
        super().__init__(fit)
        self.link, self.score, self.design = link, score, Stack(fit.design.columns)
        self.coefficients = fit.estimate.solution.coefficients.astype(float)
        self.slope, self.bend = link.slope(score) * self.amounts, link.bend(score) * self.amounts
        self._without: dict[tuple[int, ...], Expression] = {}

    def of_slope(self, slopes: Columns) -> _Average:
        own, rate = Totals(Stack(list(slopes.values())), self.slope), self._sum(slopes)
        rest = Totals(self.design, self.bend * rate)
        return _Average(list(slopes), own, Totals(rate, self.slope), rest)

    def of_mean(self, held: Columns, terms: Columns) -> _Average:
        without = self._without.setdefault(tuple(terms), self.score - self._sum(terms))
        score = without + self._sum(held)
        slope = self.link.slope(score) * self.amounts
        own, rest = Totals(Stack(list(held.values())), slope), Totals(self.design, slope)
        value = Totals(self.link.mean(score), self.amounts)
        return _Average(list(held), own, value, rest, list(terms))

    def _sum(self, columns: Columns) -> Expression:
        return Linear(self.coefficients[list(columns)], Stack(list(columns.values())))


def _averages(
    fit: Fit, changes: list[RegressorChange], model: _Linear
) -> dict[Quantity | Indicator, tuple[float, Floats]]:
    """Each change's mean effect and its gradient in the coefficients, from one pass."""
    assert fit.sample is not None
    parts: dict[tuple[Request, int | None], _Average] = {}
    for change in changes:
        request, terms = change.request, change.terms
        if change.values is None:
            slopes = {at: product_derivative(one.pieces, request.name) for at, one in terms.items()}
            parts[request, None] = model.of_slope(slopes)
        for value in change.values or ():
            if (request, value) not in parts:
                parts[request, value] = model.of_mean(_held(change, value), terms)
    asked = [q for part in parts.values() for q in (part.value, part.of_design, part.of_own) if q]
    size = len(fit.design.names)
    answers = fit.sample.ask(*asked, width=size + 4 * len(parts))

    def mean_of(part: _Average) -> Floats:
        """The gradient, and last the value."""
        found = np.zeros(size + 1)
        if part.value and part.of_design:
            found[:-1], found[-1] = answers[part.of_design], answers[part.value]
        found[list(part.replaced)] = 0
        found[part.indices] += answers[part.of_own]
        return found / float(fit.of_rows.summary.weight)

    means = {}
    for change in changes:
        if change.values:
            start, end = (mean_of(parts[change.request, value]) for value in change.values)
            found = end - start
        else:
            found = mean_of(parts[change.request, None])
        means[change.piece] = float(found[-1]), found[:-1]
    return means


def _held(change: RegressorChange, value: int) -> Columns:
    """The column's terms, were it at this value in every row. Those that vanish are left out."""
    found, request = {}, change.request
    for at, term in change.terms.items():
        if isinstance(change.piece, Quantity):
            pieces: list[Expression] = [
                held_at(piece, request.name, value) if isinstance(piece, Quantity) else piece
                for piece in term.pieces
            ]
        else:
            own = [p for p in term.pieces if isinstance(p, Indicator) and p.request == request]
            if any(piece.code != value for piece in own):
                continue
            pieces = [piece for piece in term.pieces if piece not in own]
        found[at] = reduce(mul, pieces, UNIT)
    return found
