"""The outcome of a test, and the F and χ² tests that several methods share."""

import math
from dataclasses import dataclass
from decimal import Decimal

from reportgen.stats import distributions
from reportgen.stats.exact import defined, precisely


@dataclass(frozen=True)
class Test:
    statistic: float | None = None
    p: float | None = None
    df: tuple[int, ...] = ()


@precisely
def f_test(gain: Decimal | float, df1: float, error: Decimal | float, df2: float) -> Test:
    """Whether a fall in the sum of squares is large against what is left."""
    if not (df1 > 0 and df2 > 0 and error > 0):
        return Test()
    statistic = _without_noise(float(Decimal(gain) / Decimal(error)) * df2 / df1)
    p = distributions.f_tail(statistic, df1, df2)
    return Test(defined(statistic), defined(p), (int(df1), int(df2)))


def chi2_test(statistic: float, df: int) -> Test:
    if df < 1 or not math.isfinite(statistic):
        return Test()
    return Test(_without_noise(statistic), distributions.chi2_tail(max(statistic, 0), df), (df,))


def _without_noise(statistic: float) -> float:
    """A statistic is a square, so one this small is the rounding of an exact 0."""
    return 0.0 if statistic < 1e-24 else statistic
