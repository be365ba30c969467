"""Single outcomes show little, so pictures pool the rows that lie near each other."""

import math
from dataclasses import dataclass

import numpy as np

from reportgen.methods.regression.families.computing.fit import FamilyFit
from reportgen.sample.rows import Chunk
from reportgen.stats.exact import Floats

FEWEST, MOST = 4, 25


@dataclass(frozen=True)
class Bins:
    """Observed and expected means are per unit of exposure."""

    x: Floats
    units: Floats
    observed: Floats
    expected: Floats
    se: Floats
    """Of the observed mean, if the fit is right."""

    @property
    def gaps(self) -> Floats:
        return self.observed - self.expected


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
        units=np.asarray(np.bincount(which, rows.counts), float),
        observed=total(found[fit.outcome.y]) / size,
        expected=total(mean) / size,
        se=np.sqrt(total(variance * rows.weights)) / size,
    )
