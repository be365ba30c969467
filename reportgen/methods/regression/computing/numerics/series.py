"""Residuals in time order. Rows on either side of a gap in their periods are not neighbours."""

import math

import numpy as np
from numpy.typing import NDArray

from reportgen.methods.regression.computing.numerics.residuals import Residuals
from reportgen.stats.exact import Floats
from reportgen.stats.inference import Test, chi2_test


def _pairs(rows: Residuals, lag: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The positions of the rows that lie `lag` periods apart: the earlier, and the later."""
    earlier = np.searchsorted(rows.periods, rows.periods - lag)
    later = np.flatnonzero(rows.periods[earlier] == rows.periods - lag)
    return earlier[later], later


def autocorrelation(rows: Residuals, lag: int) -> float:
    earlier, later = _pairs(rows, lag)
    if not rows.sse or not len(later):
        return math.nan
    return float(rows.weighted[later] @ rows.weighted[earlier] / rows.sse)


def durbin_watson(rows: Residuals) -> Test:
    earlier, later = _pairs(rows, 1)
    changes = rows.weighted[later] - rows.weighted[earlier]
    return Test(float(changes @ changes / rows.sse)) if rows.sse else Test()


def breusch_godfrey(rows: Residuals) -> Test:
    """n R² of the residuals on the design and their own lag, which is 0 where there is none."""
    e = rows.weighted
    earlier, later = _pairs(rows, 1)
    lagged = np.zeros_like(e)
    lagged[later] = e[earlier]
    in_design = rows.coordinates @ (lagged * np.sqrt(rows.weights))
    new = lagged @ lagged - in_design @ in_design
    if rows.df < 2 or not rows.sse or new <= 1e-11 * rows.sse:
        return Test()
    return chi2_test(float(len(e) * (lagged @ e) ** 2 / new / rows.sse), 1)


def newey_west(scores: Floats, periods: NDArray[np.int64], lags: int) -> Floats:
    """Bartlett's weights, by moving sums: the cost does not grow with the lags."""
    width = lags + 1
    running = np.cumsum(np.pad(scores, ((0, 0), (1, 0))), axis=1)
    # A window's sum changes only where a row enters it or leaves it.
    ends = np.union1d(periods, periods + width)
    entered = np.searchsorted(periods, ends[:-1], side="right")
    left = np.searchsorted(periods, ends[:-1] - width, side="right")
    windows = running[:, entered] - running[:, left]
    return np.asarray((windows * np.diff(ends)) @ windows.T / width)
