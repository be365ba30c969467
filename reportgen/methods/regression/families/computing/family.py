"""What tells the families apart: how a row's linear score gives its mean, and its likelihood."""

import math
from dataclasses import dataclass

import numpy as np

from reportgen.formula.expressions import Expression, Fixed, apply
from reportgen.methods.regression.computing.marginal import LinkFunction
from reportgen.stats.distributions import normal_quantiles


@dataclass(frozen=True, eq=False)
class Misfit:
    """How one unit of a row stands to the fit."""

    root_weight: Expression
    """The square root of its weight in the next least-squares step."""
    pearson: Expression
    """Its residual over the standard deviation that the family gives it."""
    deviance: Expression


class Family(LinkFunction):
    is_binary = True
    ratio: str | None = None
    """What the exponential of a coefficient is a ratio of."""
    limit = 300.0
    """Past this score, doubles would overflow."""

    def score_of(self, mean: float) -> float:
        raise NotImplementedError

    def misfit(self, y: Expression, score: Expression) -> Misfit:
        raise NotImplementedError

    def held(self, score: Expression) -> Expression:
        return apply("clip", score, -self.limit, self.limit)


class Logit(Family):
    ratio = "odds"

    def score_of(self, mean: float) -> float:
        return math.log(mean / (1 - mean))

    def mean(self, score: Expression) -> Expression:
        return apply("logistic", score)

    def slope(self, score: Expression) -> Expression:
        return self.mean(score) * self.mean(score * -1)

    def bend(self, score: Expression) -> Expression:
        yes, no = self.mean(score), self.mean(score * -1)
        return yes * no * (no - yes)

    def misfit(self, y: Expression, score: Expression) -> Misfit:
        sign = y * 2 - 1
        odds_against = apply("exp", self.held(score) * sign * -1)
        root, whole = apply("sqrt", odds_against), odds_against + 1
        return Misfit(root / whole, sign * root, apply("log", whole) * 2)


class Probit(Family):
    limit = 30.0

    def score_of(self, mean: float) -> float:
        return float(normal_quantiles(np.array(mean)))

    def mean(self, score: Expression) -> Expression:
        return apply("normal share", score)

    def slope(self, score: Expression) -> Expression:
        return apply("exp", score * score * -0.5) / math.sqrt(2 * math.pi)

    def bend(self, score: Expression) -> Expression:
        return self.slope(score) * score * -1

    def misfit(self, y: Expression, score: Expression) -> Misfit:
        sign = y * 2 - 1
        toward = self.held(score) * sign
        # Each is found by itself, since one less the other would lose a small one.
        hit, miss = self.mean(toward), self.mean(toward * -1)
        spread = apply("sqrt", hit * miss)
        return Misfit(self.slope(toward) / spread, sign * miss / spread, apply("log", hit) * -2)


class Poisson(Family):
    is_binary = False
    ratio = "rate"

    def score_of(self, mean: float) -> float:
        return math.log(mean)

    def mean(self, score: Expression) -> Expression:
        return apply("exp", score)

    def slope(self, score: Expression) -> Expression:
        return self.mean(score)

    def bend(self, score: Expression) -> Expression:
        return self.mean(score)

    def misfit(self, y: Expression, score: Expression) -> Misfit:
        mean = self.mean(self.held(score))
        root = apply("sqrt", mean)
        return Misfit(root, (y - mean) / root, (apply("x log y", y, y / mean) - y + mean) * 2)


def saturated_likelihood(family: Family, y: Expression) -> Expression:
    """A unit's log-likelihood where its mean is its own value."""
    if family.is_binary:
        return Fixed(0.0)
    return apply("x log y", y, y) - y - apply("log gamma", y + 1)


FAMILIES = {"logit": Logit(), "probit": Probit(), "poisson": Poisson()}
