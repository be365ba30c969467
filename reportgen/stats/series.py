"""Residuals in time order. Neighbouring rows count as one step apart."""

import math

import numpy as np

from reportgen.stats.exact import Floats
from reportgen.stats.inference import Test, chi2_test
from reportgen.stats.residuals import Residuals


def autocorrelation(rows: Residuals, lag: int) -> float:
    e = rows.weighted
    return float(e[lag:] @ e[:-lag] / rows.sse) if rows.sse else math.nan


def durbin_watson(rows: Residuals) -> Test:
    return Test(float((np.diff(rows.weighted) ** 2).sum() / rows.sse)) if rows.sse else Test()


def breusch_godfrey(rows: Residuals) -> Test:
    """n R² of the residuals on the design and their own lag, which starts at 0."""
    e = rows.weighted
    lagged = np.concatenate([[0], e[:-1]])
    in_design = rows.coordinates @ (lagged * np.sqrt(rows.weights))
    new = lagged @ lagged - in_design @ in_design
    if rows.df < 2 or not rows.sse or new <= 1e-11 * rows.sse:
        return Test()
    return chi2_test(float(len(e) * (lagged @ e) ** 2 / new / rows.sse), 1)


def newey_west(rows: Residuals, lags: int) -> Floats:
    """Bartlett's weights, by moving sums: the cost does not grow with the lags."""
    scores = rows.scores
    width = lags + 1
    running = np.cumsum(np.pad(scores, ((0, 0), (width, lags))), axis=1)
    windows = running[:, width:] - running[:, :-width]
    return np.asarray(windows @ windows.T / width)
