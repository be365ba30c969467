"""Tail areas and quantiles. NaN in, NaN out."""

from functools import cache
from typing import Any

import numpy as np

from reportgen.stats.exact import Floats


@cache
def _special() -> Any:
    from scipy import special

    return special


def f_tail(statistic: float, df1: float, df2: float) -> float:
    return float(_special().fdtrc(df1, df2, statistic))


def chi2_tail(statistic: float, df: float) -> float:
    return float(_special().chdtrc(df, statistic))


def chi2_quantile(share: float, df: float) -> float:
    return float(_special().chdtri(df, 1 - share))


def t_critical(level: float, df: float) -> float:
    """The t that leaves `level` between -t and t."""
    return -float(_special().stdtrit(df, (1 - level) / 2))


def normal_quantiles(shares: Floats) -> Floats:
    return np.asarray(_special().ndtri(shares))


def normal_shares(scores: Floats) -> Floats:
    """The area to the left of each."""
    return np.asarray(_special().ndtr(scores))


def log_gamma(values: Floats) -> Floats:
    return np.asarray(_special().gammaln(values))
