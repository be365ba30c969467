"""The sums of many candidate clouds at once, and which of them suit hand calculation."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from reportgen.stats.seeded_random import Shares, Wholes

Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class CandidateSums:
    """Of 1, x, x², y and xy, with one entry for each candidate."""

    n: Wholes
    x: Wholes
    xx: Wholes
    y: Wholes
    xy: Wholes

    @staticmethod
    def of_x(x: Wholes, counts: Wholes) -> "CandidateSums":
        """The last axis runs over the rows. y is 0 for now."""
        n = counts.sum(-1)
        return CandidateSums(n, (counts * x).sum(-1), (counts * x * x).sum(-1), 0 * n, 0 * n)

    def __add__(self, other: "CandidateSums") -> "CandidateSums":
        return CandidateSums(*(a + b for a, b in zip(self._all, other._all, strict=True)))

    def __getitem__(self, which: Mask | Wholes | int) -> "CandidateSums":
        """What all candidates share stays one number, which is much quicker to divide by."""
        return CandidateSums(*(values[which] if values.ndim else values for values in self._all))

    @property
    def _all(self) -> tuple[Wholes, ...]:
        return self.n, self.x, self.xx, self.y, self.xy

    @property
    def spread(self) -> Wholes:
        """n² times the variance of x."""
        return self.n * self.xx - self.x * self.x

    @property
    def cospread(self) -> Wholes:
        """n² times the covariance."""
        return self.n * self.xy - self.x * self.y

    @property
    def slope(self) -> Shares:
        return self.cospread / self.spread

    def slope_unit(self, step: int) -> Wholes:
        """Where xy goes up by `step`, a tidy slope is a multiple of this many hundredths."""
        needs = (np.array(100 * step), self.n**2)
        return np.asarray(np.lcm(*(need // np.gcd(need, self.spread) for need in needs)))

    def x_is_tidy(self) -> Mask:
        """Whether the mean and the variance of x end within two decimals."""
        return (self.spread > 0) & _ends(self.x, self.n) & _ends(self.spread, self.n**2)

    def line_is_tidy(self) -> Mask:
        """Whether the mean of y, the covariance, the slope and the intercept do."""
        hundredths = 100 * self.cospread // self.spread
        intercept = (100 * self.y - hundredths * self.x) % self.n == 0
        moments = _ends(self.y, self.n) & _ends(self.cospread, self.n**2)
        return np.asarray(moments & _ends(self.cospread, self.spread) & intercept)


def _ends(top: Wholes, bottom: Wholes) -> Mask:
    hundreds = 100 * top
    return np.asarray(hundreds // bottom * bottom == hundreds)  # NumPy's % is far slower
