"""What a family's charts show. Single outcomes show little, so nearby rows are pooled."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.data.table import Request
from reportgen.methods.regression.computing.curves import STEPS, Curve
from reportgen.methods.regression.families.computing.fit import FamilyFit
from reportgen.methods.regression.families.computing.predictions import (
    mean_at,
    means_with_intervals,
)
from reportgen.sample.rows import Chunk
from reportgen.stats.exact import Floats

FEWEST, MOST = 4, 25


@dataclass(frozen=True)
class Bins:
    """Observed and expected means are per unit of exposure."""

    x: Floats
    observed: Floats
    expected: Floats
    se: Floats
    """Of the observed mean, if the fit is right."""

    @property
    def gaps(self) -> Floats:
        return self.observed - self.expected

    @property
    def bars(self) -> tuple[Floats, Floats]:
        """Two standard errors below each gap, and two above."""
        return self.gaps - 2 * self.se, self.gaps + 2 * self.se


def binned(fit: FamilyFit, rows: Chunk, x: Floats) -> Bins:
    """Each value of x by itself if there are few, and otherwise bins of about equal weight."""
    assert fit.score is not None
    found, amounts = rows.evaluation(), rows.counts * rows.weights
    count = min(max(round(math.sqrt(rows.counts.sum()) / 1.5), FEWEST), MOST)
    distinct, which = np.unique(x, return_inverse=True)
    if len(distinct) > count:
        weights = np.bincount(which, amounts)
        middles = (np.cumsum(weights) - weights / 2) / weights.sum()
        which = np.unique((middles * count).astype(int), return_inverse=True)[1][which]

    def total(values: Floats) -> Floats:
        return np.asarray(np.bincount(which, amounts * values), float)

    mean = found[fit.family.mean(fit.outcome.with_exposure(fit.score))]
    exposures = found.in_full(fit.outcome.exposure)
    size = total(exposures)
    variance = mean * (1 - mean) if fit.family.is_binary else mean * max(fit.dispersion or 1, 1)
    return Bins(
        x=total(x * exposures) / size,
        observed=total(found[fit.outcome.y]) / size,
        expected=total(mean) / size,
        se=np.sqrt(total(variance * rows.weights)) / size,
    )


def scores_of(fit: FamilyFit, rows: Chunk) -> Floats:
    assert fit.score is not None
    return rows.evaluation()[fit.score]


def column_curve(fit: FamilyFit, x: Floats, held: Mapping[Request, float]) -> Curve:
    """Over the span of the one numeric column, with any category held at a level."""
    grid = np.linspace(x.min(), x.max(), STEPS)
    at = dict.fromkeys(fit.plan.formula.regressors, grid)
    at |= {request: np.full(STEPS, code) for request, code in held.items()}
    mean, _, low, high = means_with_intervals(fit, at, STEPS)
    has_band = fit.plan.settings.inference and np.isfinite([low, high]).all()
    return Curve(grid, mean, (low, high) if has_band else None)


def score_curve(fit: FamilyFit, scores: Floats, bins: Sequence[float]) -> Curve:
    """Over the rows' linear scores, and at least as far as the bins."""
    top = scores.max()
    if not fit.event:  # an exponential drawn up to a few extreme rows flattens the rest
        top = max(np.quantile(scores, 0.99), *bins)
    grid = np.linspace(scores.min(), top, STEPS)
    return Curve(grid, mean_at(fit, grid))


def predicted_points(fit: FamilyFit, x: Request) -> tuple[list[float], list[float]]:
    """The x of each prediction, and its value for one unit of exposure."""
    found = [p for p in fit.predictions if p.value is not None]
    exposure = fit.plan.spec.exposure or ""
    rates = [(p.value or 0) / float(p.at.get(exposure, 1)) for p in found]
    return [float(p.at[x.name]) for p in found], rates
