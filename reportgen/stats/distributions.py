"""Tail areas and quantiles. NaN in, NaN out."""

from functools import cache
from typing import Any

import numpy as np

from reportgen.stats.exact import Floats


@cache
def special() -> Any:
    """SciPy's special functions, which are slow to import."""
    import scipy.special

    return scipy.special


def f_tail(statistic: float, df1: float, df2: float) -> float:
    return float(special().fdtrc(df1, df2, statistic))


def chi2_tail(statistic: float, df: float) -> float:
    return float(special().chdtrc(df, statistic))


def chi2_quantile(share: float, df: float) -> float:
    return float(special().chdtri(df, 1 - share))


def t_critical(level: float, df: float) -> float:
    """The t that leaves `level` between -t and t."""
    return -float(special().stdtrit(df, (1 - level) / 2))


def normal_quantiles(shares: Floats) -> Floats:
    return np.asarray(special().ndtri(shares))


def normal_shares(scores: Floats) -> Floats:
    """The area to the left of each."""
    return np.asarray(special().ndtr(scores))


def log_gamma(values: Floats) -> Floats:
    return np.asarray(special().gammaln(values))
