"""An estimate with its confidence interval, and what follows for functions of it."""

import math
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

    def times(self, factor: float, plus: float = 0) -> "Interval":
        estimate = self.estimate * factor + plus
        if self.se is None or self.low is None or self.high is None:
            return Interval(estimate)
        low, high = sorted([self.low * factor + plus, self.high * factor + plus])
        return Interval(estimate, self.se * abs(factor), low, high)

    def exp(self) -> "Interval":
        """The ends are exact; the error is the delta method's."""
        estimate = _exp(self.estimate)
        if self.se is None or self.low is None or self.high is None:
            return Interval(estimate)
        return Interval(estimate, self.se * estimate, _exp(self.low), _exp(self.high))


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


def _exp(value: float) -> float:
    return math.exp(min(value, _LARGEST_EXPONENT))
