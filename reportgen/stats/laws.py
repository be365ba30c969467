"""The continuous distributions of a book's tables. Each tail keeps its own digits."""

import math
from dataclasses import dataclass

import numpy as np

from reportgen.stats.distributions import special
from reportgen.stats.exact import Floats


@dataclass(frozen=True)
class StandardNormal:
    def below(self, x: float) -> float:
        return float(special().ndtr(x))

    def above(self, x: float) -> float:
        return self.below(-x)

    def quantile(self, share: float) -> float:
        return float(special().ndtri(share))

    def density(self, x: Floats) -> Floats:
        return np.asarray(np.exp(-(x**2) / 2) / math.sqrt(2 * math.pi))


@dataclass(frozen=True)
class StudentLaw:
    df: float

    def below(self, x: float) -> float:
        return float(special().stdtr(self.df, x))

    def above(self, x: float) -> float:
        return self.below(-x)

    def quantile(self, share: float) -> float:
        return 0.0 if share == 0.5 else float(special().stdtrit(self.df, share))

    def density(self, x: Floats) -> Floats:
        kernel = np.exp(-(self.df + 1) / 2 * np.log1p(x**2 / self.df))
        return np.asarray(kernel / math.sqrt(self.df) / special().beta(0.5, self.df / 2))


@dataclass(frozen=True)
class ChiSquaredLaw:
    df: float

    def below(self, x: float) -> float:
        return float(special().chdtr(self.df, max(x, 0)))

    def above(self, x: float) -> float:
        return float(special().chdtrc(self.df, max(x, 0)))

    def quantile(self, share: float) -> float:
        return 2 * float(special().gammaincinv(self.df / 2, share))

    def density(self, x: Floats) -> Floats:
        half = self.df / 2
        return np.asarray(np.exp(special().xlogy(half - 1, x / 2) - x / 2 - math.lgamma(half)) / 2)


@dataclass(frozen=True)
class FisherLaw:
    df1: float
    df2: float

    def below(self, x: float) -> float:
        return float(special().fdtr(self.df1, self.df2, max(x, 0)))

    def above(self, x: float) -> float:
        return float(special().fdtrc(self.df1, self.df2, max(x, 0)))

    def quantile(self, share: float) -> float:
        return float(special().fdtri(self.df1, self.df2, share))

    def density(self, x: Floats) -> Floats:
        a, b, ratio = self.df1 / 2, self.df2 / 2, self.df1 / self.df2
        kernel = special().xlogy(a - 1, ratio * x) - (a + b) * np.log1p(ratio * x)
        return np.asarray(ratio * np.exp(kernel - special().betaln(a, b)))


Law = StandardNormal | StudentLaw | ChiSquaredLaw | FisherLaw
