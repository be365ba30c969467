"""Fisher scoring: least squares, reweighted until the coefficients stand still.

It works in doubles, on an orthonormal basis of the design that the exact first pass gives. Each
step is one pass over the rows.
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.formula.expressions import Expression, Linear, Stack, apply
from reportgen.methods.regression.computing.estimate import Estimate
from reportgen.methods.regression.computing.numerics.solver import least_squares
from reportgen.methods.regression.families.computing.family import Misfit
from reportgen.methods.regression.families.computing.outcome import Outcome
from reportgen.sample.questions import Products, Range, Totals
from reportgen.sample.sample import Sample
from reportgen.stats.exact import NAN, Decimals, Floats, as_decimals, precisely
from reportgen.stats.summary import Summary

MOST_PASSES = 100
_ROUNDING = 1e-10


class NoMaximumError(Exception):
    """`direction` is where the coefficients were heading."""

    def __init__(self, direction: Floats, is_separation: bool) -> None:
        self.direction, self.is_separation = direction, is_separation


@dataclass(frozen=True, eq=False)
class Model:
    """A position is the coefficients of the axes of `plain`, the least-squares estimate."""

    plain: Estimate
    outcome: Outcome

    @cached_property
    def scale(self) -> float:
        """A move this long changes the rows' scores by 1, as a root mean square."""
        return math.sqrt(self.plain.summary.weight)

    def score(self, position: Floats) -> Expression:
        return Linear(position, self.plain.axes)

    def misfit(self, position: Floats) -> Misfit:
        outcome = self.outcome
        return outcome.family.misfit(outcome.y, outcome.with_exposure(self.score(position)))

    @precisely
    def flat(self, score: float) -> Floats:
        """The position that comes nearest to giving every row this score."""
        constant = self.plain.summary.products[0, :-1] @ self.plain.solution.root
        return np.asarray(constant, np.float64) * score

    @precisely
    def coefficients(self, position: Floats) -> Decimals:
        return np.asarray(self.plain.solution.root @ as_decimals(position))


@dataclass(frozen=True)
class Peak:
    position: Floats
    root: Floats
    """Its columns combine the axes into ones that are orthonormal under the final weights."""
    deviance: float


def climb(model: Model, sample: Sample, start: Floats, tolerance: float) -> Peak:
    """Until a step moves the scores, with and without their weights, by less than `tolerance`."""
    position, step, best = start, np.zeros_like(start), math.inf
    root = np.eye(len(start))  # carried along, so that every step's sums are well scaled
    amounts, summary = sample.counts * sample.weights, model.plain.summary
    size = float(summary.weight + abs(summary.sum(-1)))
    for _ in range(MOST_PASSES):
        misfit = model.misfit(position + step)
        axes = Linear(root.T, model.plain.axes) * misfit.root_weight
        products = Products(Stack([axes, misfit.pearson]), amounts)
        deviance, gains = Totals(misfit.deviance, amounts), _gains(model, step)
        answers = sample.ask(products, deviance, gains, width=len(start))
        least, most = answers[gains]
        if most > 0 and least >= -_ROUNDING * most:
            raise NoMaximumError(step, is_separation=True)
        is_finite = np.isfinite(answers[products]).all()
        if not (answers[deviance] <= best + _ROUNDING * size and is_finite):
            step = step / 2
            continue
        position, best = position + step, float(answers[deviance])
        solution = least_squares(Summary(as_decimals(answers[products]), NAN))
        if solution.dependent:  # some rows' weights have vanished
            break
        step, root = root @ solution.coefficients.astype(float), root @ solution.root.astype(float)
        gain = math.sqrt(sum(solution.gains.values()))
        is_short = np.linalg.norm(step) <= tolerance * (model.scale + np.linalg.norm(position))
        if is_short and gain <= tolerance * math.sqrt(size):
            return Peak(position + step, root, best)
    raise NoMaximumError(step, is_separation=False)


def _gains(model: Model, step: Floats) -> Range:
    """How far a step moves each row's score its way.

    If it helps some rows and harms none, it could be repeated for ever: that is separation.
    """
    y, change = model.outcome.y, model.score(step)
    if model.outcome.family.is_binary:
        return Range(change * (y * 2 - 1))
    return Range(apply("if", y, apply("abs", change), change) * -1)
