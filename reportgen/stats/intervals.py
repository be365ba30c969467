"""An estimate with its confidence interval, and what follows for functions of it."""

import math
from collections.abc import Callable
from dataclasses import dataclass

_LARGEST_EXPONENT = 700


@dataclass(frozen=True)
class Interval:
    """The error and the ends are None where they cannot be estimated, or are unbounded."""

    estimate: float
    se: float | None = None
    low: float | None = None
    high: float | None = None

    @property
    def includes_zero(self) -> bool:
        return self.low is not None and self.high is not None and self.low < 0 < self.high

    def times(self, factor: float) -> "Interval":
        estimate = self.estimate * factor
        if self.se is None or self.low is None or self.high is None:
            return Interval(estimate)
        low, high = sorted([self.low * factor, self.high * factor])
        return Interval(estimate, self.se * abs(factor), low, high)

    def expm1(self) -> "Interval":
        """eˣ − 1. The ends are exact; the error is the delta method's."""
        return self._through(math.expm1)

    def exp(self) -> "Interval":
        return self._through(math.exp)

    def _through(self, function: Callable[[float], float]) -> "Interval":
        estimate = min(self.estimate, _LARGEST_EXPONENT)
        if self.se is None or self.low is None or self.high is None:
            return Interval(function(estimate))
        low, high = (function(min(end, _LARGEST_EXPONENT)) for end in (self.low, self.high))
        return Interval(function(estimate), self.se * math.exp(estimate), low, high)


def fieller(
    root: float, slope: float, variances: tuple[float, float], covariance: float, critical: float
) -> Interval:
    """Where an estimated line crosses zero: all the points at which it could be zero.

    `variances` are those of its height at `root` and of its slope. The set is unbounded unless
    the slope differs from zero beyond chance.
    """
    of_height, of_slope = variances
    se = math.sqrt(of_height) / abs(slope)
    margin = slope**2 - critical**2 * of_slope
    if margin <= 0:
        return Interval(root, se)
    shift = critical**2 * covariance / margin
    reach = math.sqrt(shift**2 + critical**2 * of_height / margin)
    return Interval(root, se, root + shift - reach, root + shift + reach)
