"""Distributions, and the probability of an event in them."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from typing import Any

from reportgen.language.digits import as_decimal
from reportgen.methods.probability.spec import DistributionSpec
from reportgen.stats.exact import defined
from reportgen.stats.laws import ChiSquaredLaw, Law, StandardNormal, StudentLaw

_ALMOST = 1 - 1e-13
"""A sum of chances that is a share on paper may fall just short of it in binary."""


@dataclass(frozen=True)
class Event:
    low: float = -math.inf
    high: float = math.inf
    has_low: bool = True
    has_high: bool = True


@dataclass(frozen=True)
class Continuous:
    law: Law
    centre: float = 0
    scale: float = 1

    def standardised(self, x: float) -> float:
        if math.isinf(x):
            return x
        return float((as_decimal(x) - as_decimal(self.centre)) / as_decimal(self.scale))

    def probability(self, event: Event) -> float:
        return self.area(self.standardised(event.low), self.standardised(event.high))

    def area(self, low: float, high: float) -> float:
        """Between two standardised values; from the smaller tails, which keep their digits."""
        if self.law.below(low) > 0.5:
            return self.law.above(low) - self.law.above(high)
        return self.law.below(high) - self.law.below(low)

    def quantile(self, share: float) -> float:
        return self.centre + self.scale * self.law.quantile(share)

    def line(self, x: float) -> dict[str, float | None]:
        """Of its table."""
        z = self.standardised(x)
        line = {"x": defined(x)}
        if isinstance(self.law, StandardNormal):
            line["z"] = defined(z)
        return line | {"cumulative": self.law.below(z), "above": self.law.above(z)}


class Discrete:
    """Its values ascend. A position is an index into them."""

    values: Sequence[float]

    def chance(self, position: int) -> float:
        return self.total(range(position, position + 1))

    def total(self, positions: range) -> float:
        raise NotImplementedError

    def position_of(self, share: float) -> int:
        """The first at which the cumulative probability reaches this share."""
        raise NotImplementedError

    def cumulative(self, position: int) -> float:
        return self.total(range(position + 1))

    def positions(self, event: Event) -> range:
        start = (bisect_left if event.has_low else bisect_right)(self.values, event.low)
        stop = (bisect_right if event.has_high else bisect_left)(self.values, event.high)
        return range(start, stop)

    def probability(self, event: Event) -> float:
        return self.total(self.positions(event))

    def quantile(self, share: float) -> float:
        return self.values[self.position_of(share)]

    def line(self, position: int) -> dict[str, float]:
        """Of its table."""
        x = self.values[position]
        return {"x": x, "chance": self.chance(position), "cumulative": self.cumulative(position)}


class Counts(Discrete):
    """The values 0, 1, 2…, with one of SciPy's distributions."""

    def __init__(self, law: Any, count: int) -> None:
        self._law, self.values = law, range(count)

    def total(self, positions: range) -> float:
        law, first, last = self._law, positions.start, positions.stop - 1
        if len(positions) <= 1:
            return float(law.pmf(first)) if positions else 0.0
        if first > law.mean():
            return float(law.sf(first - 1) - law.sf(last))
        return float(law.cdf(last) - law.cdf(first - 1))

    def position_of(self, share: float) -> int:
        return int(self._law.ppf(share * _ALMOST))


class ListedLaw(Discrete):
    def __init__(self, values: Sequence[float], chances: Sequence[float]) -> None:
        pairs = sorted(zip(values, chances, strict=True))
        self.values = [value for value, _ in pairs]
        self._chances = [_fraction(chance) for _, chance in pairs]
        self._before = [Fraction(0), *accumulate(self._chances)]

    def total(self, positions: range) -> float:
        return float(self._before[positions.stop] - self._before[positions.start])

    def position_of(self, share: float) -> int:
        return min(bisect_left(self._before, share * _ALMOST), len(self.values)) - 1

    def line(self, position: int) -> dict[str, float]:
        """With what the value adds to the mean, and to the mean of the squares."""
        x, p = self.values[position], self.chance(position)
        return super().line(position) | {"product": x * p, "square": x * x * p}

    def moments(self) -> dict[str, float]:
        pairs = [(Fraction(repr(x)), p) for x, p in zip(self.values, self._chances, strict=True)]
        mean = sum(x * p for x, p in pairs)
        return {
            "mean": float(mean),
            "mean_square": float(sum(x**2 * p for x, p in pairs)),
            "variance": float(sum((x - mean) ** 2 * p for x, p in pairs)),
        }


def _fraction(chance: float) -> Fraction:
    """As it was typed: 1/3, or 0.1."""
    simple = Fraction(chance).limit_denominator(10**6)
    return simple if float(simple) == chance else Fraction(repr(chance))


def distribution_of(spec: DistributionSpec) -> Continuous | Discrete:
    if spec.normal:
        return Continuous(StandardNormal(), spec.normal.mean, spec.normal.sd)
    if spec.t:
        return Continuous(StudentLaw(spec.t.df))
    if spec.chi2:
        return Continuous(ChiSquaredLaw(spec.chi2.df))
    if spec.values:
        return ListedLaw(spec.values, spec.chances)
    from scipy import stats

    if spec.binomial:
        return Counts(stats.binom(spec.binomial.n, spec.binomial.p), spec.binomial.n + 1)
    assert spec.poisson is not None
    # Beyond this many values, no double can tell a chance from 0.
    return Counts(stats.poisson(spec.poisson.mean), 2**53)
