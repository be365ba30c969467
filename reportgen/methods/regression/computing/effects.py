"""The coefficients as a reader takes them: the difference in y that goes with a step in x."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import TYPE_CHECKING, Literal

import numpy as np

from reportgen.formula.expressions import Quantity
from reportgen.formula.tree import Call, Name
from reportgen.methods.regression.computing.model.design import Indicator, Regressor
from reportgen.methods.regression.computing.model.formula import LOG_BASES
from reportgen.stats.exact import Floats, precisely
from reportgen.stats.intervals import Interval, fieller

if TYPE_CHECKING:
    from reportgen.methods.regression.computing.fit import Fit

_MOST_OF_A_PROBABILITY, _MOST_OF_A_MEAN = 0.3, 0.5
Piece = Quantity | Indicator
Weights = Mapping[int, float]
"""A sum of multiples of the coefficients, by their columns in the design."""


@dataclass(frozen=True)
class Contrast:
    """Which units a sentence compares, and by how much the regressor differs between them."""

    kind: Literal["amount", "percent", "range", "groups"]
    size: float = 1
    ends: tuple[float, float] = (0, 1)
    """The column's two values, for a range or for groups."""


def step_of(fit: Fit, piece: Piece) -> Contrast:
    if isinstance(piece, Indicator):
        return Contrast("groups")
    match piece.tree:
        case Call(Name(function), (Name(),)) if function in LOG_BASES:
            return Contrast("percent", math.log(1.01, LOG_BASES[function]))
    request, *others = dict.fromkeys(piece.requests)
    if others or request not in fit.estimate.ranges:
        return Contrast("amount")
    low, high = ends = fit.estimate.ranges[request]
    if not isinstance(piece.tree, Name):  # one more of 1/x or of √x means nothing to a reader
        first, last = piece.floats({request: np.array(ends)})
        return Contrast("amount") if first == last else Contrast("range", float(last - first), ends)
    if high - low == 1 and _has_two_values(fit, piece, low):
        return Contrast("groups", 1, ends)
    longest = _straight_for(fit, piece)
    if 0 < high - low < 1:  # a step of 1 would be a wild extrapolation
        longest = min(longest, (high - low) / 2)
    return Contrast("amount", 10.0 ** math.floor(math.log10(min(longest, 1))))


def _straight_for(fit: Fit, piece: Quantity) -> float:
    """How far a family's mean slope can be followed: never to "130 percentage points higher"."""
    effect = fit.effects.get(piece.name) if fit.plan.spec.family else None
    if not (effect and effect.found and effect.found.estimate):
        return math.inf
    reach = _MOST_OF_A_PROBABILITY if fit.event else _MOST_OF_A_MEAN * (fit.mean_y or 1)
    return reach / abs(effect.found.estimate)


def contrasts(regressor: Regressor) -> list[Piece]:
    """Its pieces that compare. A level without a reference only says where that is done."""
    return [p for p in regressor.pieces if isinstance(p, Quantity) or p.reference is not None]


def active(fit: Fit) -> dict[int, Regressor]:
    """The regressors by column, without those that a constraint removes."""
    return {
        index: regressor
        for index, regressor in enumerate(fit.design.regressors, 1)
        if fit.estimate.solution.coefficients[index] or not is_fixed(fit, index)
    }


def is_fixed(fit: Fit, index: int) -> bool:
    return not any(fit.estimate.solution.root[index])


def effects(fit: Fit) -> dict[str, Interval]:
    """For each term that can be read alone. One that compares nothing gives a level of y."""
    regressors, found = active(fit), {}
    forms = _forms(fit)
    for index, regressor in regressors.items():
        pieces = contrasts(regressor)
        if any(forms[request.name] > 1 for request in regressor.requests):
            continue
        if pieces:
            size = math.prod(step_of(fit, piece).size for piece in pieces)
            found[regressor.name] = _as_difference(fit, coefficient(fit, index).times(size))
        else:
            found[regressor.name] = as_level(fit, coefficient(fit, index))
    return found


def slope_and_group(fit: Fit, regressor: Regressor) -> tuple[Piece, Piece] | None:
    """The two pieces of an interaction between a quantity and a group, in that order."""
    if len(regressor.pieces) != 2 or len(contrasts(regressor)) != 2:
        return None
    groups = [piece for piece in regressor.pieces if step_of(fit, piece).kind == "groups"]
    others = [piece for piece in regressor.pieces if step_of(fit, piece).kind != "groups"]
    return (others[0], groups[0]) if len(groups) == 1 else None


def level_effects(fit: Fit) -> dict[str, Interval]:
    """For each such interaction, the quantity's effect within that group."""
    readable, found = effects(fit), {}
    for index, regressor in active(fit).items():
        pair = slope_and_group(fit, regressor)
        if pair and regressor.name in readable and pair[0].name in fit.design.names[1:]:
            x, group = pair
            weights = {fit.design.names.index(x.name, 1): 1, index: step_of(fit, group).ends[1]}
            slope = combination(fit, weights)
            found[regressor.name] = _as_difference(fit, slope.times(step_of(fit, x).size))
    return found


def group_effects(fit: Fit) -> dict[str, Interval]:
    """The effect of a line's one regressor in each group of `by`, for the pooled fit's step."""
    if not fit.is_line or not (pieces := contrasts(fit.design.regressors[0])):
        return {}
    size = math.prod(step_of(fit, piece).size for piece in pieces)
    return {
        level: _as_difference(fit, coefficient(group, 1).times(size))
        for level, group in fit.groups.items()
        if group.solved and group.design.names == fit.design.names
    }


def turning_points(fit: Fit) -> dict[str, Interval]:
    """Of each column that enters as a parabola, where any terms that cross it are zero."""
    columns = {regressor.name: index for index, regressor in active(fit).items()}
    found = {}
    for name, count in _forms(fit).items():
        linear, square = columns.get(name), columns.get(f"{name}^2")
        if count == 2 and linear and square and fit.estimate.solution.coefficients[square]:
            found[name] = _vertex(fit, linear, square)
    return found


def coefficient(fit: Fit, index: int) -> Interval:
    entry = fit.coefficients.get(fit.design.names[index])
    if entry is None or entry.estimate is None or not (entry.se and fit.plan.settings.inference):
        return Interval(float(fit.estimate.solution.coefficients[index]))
    return Interval(entry.estimate, entry.se, entry.low, entry.high)


@precisely
def combination(fit: Fit, weights: Weights) -> Interval:
    if list(weights.values()) == [1] and (alone := coefficient(fit, *weights)).se:
        return alone
    coefficients = fit.estimate.solution.coefficients
    value = float(sum(Decimal(weight) * coefficients[at] for at, weight in weights.items()))
    if fit.uncertainty is None or not _has_errors(fit, weights):
        return Interval(value)
    se = math.sqrt(fit.uncertainty.variances(_directions(fit, weights))[0])
    reach = fit.uncertainty.critical * se
    return Interval(value, se, value - reach, value + reach) if reach > 0 else Interval(value)


def log_base(fit: Fit) -> float | None:
    """If the response is the logarithm of a plain column, whose differences are then in percent."""
    formula = fit.plan.formula
    return formula.log_base if formula.logs_a_column and not fit.plan.spec.family else None


def as_level(fit: Fit, value: Interval) -> Interval:
    base = log_base(fit)
    return value.times(math.log(base)).exp() if base else value


def elasticity(fit: Fit, index: int) -> Interval | None:
    match fit.design.regressors[index - 1].pieces, log_base(fit):
        case [Quantity(tree=Call(Name(function), (Name(),)))], base if base:
            if function in LOG_BASES:
                return coefficient(fit, index).times(math.log(base, LOG_BASES[function]))
    return None


def _as_difference(fit: Fit, change: Interval) -> Interval:
    base = log_base(fit)
    return change.times(math.log(base)).expm1().times(100) if base else change


def _forms(fit: Fit) -> Counter[str]:
    """In how many forms each column enters. With x and x², neither is a slope by itself."""
    pieces = (piece for regressor in active(fit).values() for piece in regressor.pieces)
    forms = {(p.name, r.name) for p in pieces if isinstance(p, Quantity) for r in p.requests}
    return Counter(str(column) for _, column in sorted(forms))


@precisely
def _has_two_values(fit: Fit, piece: Quantity, low: float) -> bool:
    """Between `low` and `low` + 1, only values at the two ends have a variance of p(1 − p)."""
    if piece.name not in fit.design.names[1:]:
        return False
    index, summary = fit.design.names.index(piece.name, 1), fit.of_rows.summary
    share = summary.mean(index) - Decimal(low)
    return abs(summary.covariance(index, index) / (share * (1 - share)) - 1) < Decimal("1e-12")


def _vertex(fit: Fit, linear: int, square: int) -> Interval:
    """Where the parabola's own slope, b₁ + 2b₂x, is zero."""
    b1, b2 = (coefficient(fit, index).estimate for index in (linear, square))
    turn = -b1 / (2 * b2)
    slope = {linear: 1, square: 2 * turn}
    if fit.uncertainty is None or combination(fit, slope).se is None:
        return Interval(turn)
    both = _directions(fit, slope, {square: 2})
    (of_slope, together), (_, of_bend) = (both.T @ fit.uncertainty.covariance @ both).tolist()
    return fieller(turn, 2 * b2, (of_slope, of_bend), together, fit.uncertainty.critical)


def _has_errors(fit: Fit, weights: Weights) -> bool:
    if not fit.plan.settings.inference:
        return False
    return all(coefficient(fit, index).se or is_fixed(fit, index) for index in weights)


@precisely
def _directions(fit: Fit, *sums: Weights) -> Floats:
    """One in each column. They are added in full precision, since their parts may nearly cancel."""
    root = fit.estimate.solution.root
    rows = [sum(Decimal(weight) * root[at] for at, weight in one.items()) for one in sums]
    return np.array(rows, float).T
