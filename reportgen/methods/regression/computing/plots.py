"""The statistics that only a chart shows."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.inspection import ShownRows
from reportgen.methods.regression.computing.residuals import Residuals
from reportgen.methods.regression.computing.time_order import Series
from reportgen.stats.distributions import chi2_quantile, normal_quantiles
from reportgen.stats.exact import Floats

MOST_QUANTILES, MOST_LAGS = 1000, 24


@dataclass(frozen=True)
class NormalScores:
    quantiles: Floats
    positions: NDArray[np.intp]
    """For each quantile, the row whose studentized residual has that rank."""
    thinned: bool
    """Whether there are more units than quantiles."""


def normal_scores(points: ShownRows) -> NormalScores:
    """Of the units, so a row of several counts fills that many places in the order."""
    t = points.residuals.studentized
    usable = np.flatnonzero(np.isfinite(t) & points.in_sample)
    order = usable[np.argsort(t[usable], kind="stable")]
    ends = np.cumsum(points.rows.counts[order])
    total = float(ends[-1])
    thinned = total > MOST_QUANTILES
    ranks = _spread_ranks(total) if thinned else np.arange(1, total + 1)
    offset = 3 / 8 if total <= 10 else 1 / 2  # as R's ppoints
    quantiles = normal_quantiles((ranks - offset) / (total + 1 - 2 * offset))
    return NormalScores(quantiles, order[np.searchsorted(ends, ranks)], thinned)


def _spread_ranks(total: float) -> Floats:
    """Evenly spaced on the normal scale, so that the tails keep their detail."""
    z = np.linspace(-1, 1, MOST_QUANTILES // 3) * normal_quantiles(np.array(1 - 0.5 / total))
    shares = np.array([math.erfc(-one / math.sqrt(2)) / 2 for one in z])
    return np.unique(np.clip(np.ceil(shares * total), 1, total))


def cook_contour(rows: Residuals) -> tuple[Floats, Floats]:
    """Leverages, and the studentized residuals at which Cook's distance is 1, near the rows'."""
    h = np.linspace(0, min(0.99, rows.leverage.max() * 1.05), 200)[1:]
    with np.errstate(all="ignore"):
        standardized_squared = len(rows.coordinates) * (1 - h) / h
        t = np.sqrt(standardized_squared * (rows.df - 1) / (rows.df - standardized_squared))
    farthest = np.abs(rows.studentized[np.isfinite(rows.studentized)]).max()
    near = t <= max(3, farthest * 1.1)
    return h[near], t[near]


def correlogram(series: Series) -> tuple[Floats, Floats, float]:
    """The lags that have a correlation, those correlations, and the 95% limit for pure noise."""
    n = len(series.values)
    lags = np.arange(1, max(1, min(MOST_LAGS, n // 3)) + 1)
    found = np.array([series.autocorrelation(lag) for lag in lags.tolist()])
    has_pairs = ~np.isnan(found)
    return lags[has_pairs].astype(float), found[has_pairs], 1.96 / math.sqrt(n)


def added_variable(points: ShownRows, index: int) -> tuple[Floats, Floats]:
    """One column of the design and the response, each less its fit on the other columns."""
    solution, rows = points.estimate.solution, points.residuals
    direction = solution.root[index].astype(float)
    x = direction @ rows.coordinates / (direction @ direction)
    return x, rows.values + float(solution.coefficients[index]) * x


def added_line(fit: Fit, index: int, x: Floats) -> tuple[Floats, Floats]:
    """The two ends of the line through an added-variable plot: its slope is the coefficient."""
    ends = np.array([x.min(), x.max()])
    return ends, float(fit.estimate.solution.coefficients[index]) * ends


def ellipse(fit: Fit, level: float) -> tuple[Floats, Floats] | None:
    """The outline that holds this share of a normal population with the line's moments."""
    if not (fit.var_x and fit.var_y) or fit.r is None:
        return None
    angles, radius = np.linspace(0, 2 * math.pi, 181), math.sqrt(chi2_quantile(level, 2))
    x = radius * math.sqrt(fit.var_x) * np.cos(angles)
    y = radius * math.sqrt(fit.var_y) * np.cos(angles - math.acos(fit.r))
    return x + (fit.mean_x or 0), y + (fit.mean_y or 0)
