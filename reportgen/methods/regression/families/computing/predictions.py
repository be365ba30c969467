"""Probabilities and counts at new points. Their intervals are carried from the linear scale."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np

from reportgen.data.names import matches
from reportgen.formula.arithmetic import Values
from reportgen.formula.expressions import Fixed, evaluation_of
from reportgen.methods.regression.computing.entries import Prediction
from reportgen.methods.regression.computing.predictions import (
    is_outside,
    locate,
    number_at,
    require_values,
)
from reportgen.problems import Place, refusal
from reportgen.stats.exact import Floats, defined

if TYPE_CHECKING:
    from reportgen.methods.regression.families.computing.fit import FamilyFit


def means_with_intervals(fit: FamilyFit, values: Values, size: int) -> Floats:
    """For one unit of exposure: the mean, its standard error and its interval, one in each row."""
    assert fit.score is not None and fit.uncertainty is not None
    rows, family = evaluation_of(values, size), fit.family
    se = np.sqrt(fit.uncertainty.variances(rows[fit.estimate.axes]))
    score, reach = rows[fit.score], se * fit.uncertainty.critical
    mean, low, high = (mean_at(fit, one) for one in (score, score - reach, score + reach))
    return np.array([mean, rows[family.slope(fit.score)] * se, low, high])


def mean_at(fit: FamilyFit, scores: Floats) -> Floats:
    return evaluation_of({}, 1)[fit.family.mean(Fixed(scores))][:, 0]


def predict(fit: FamilyFit, point: Mapping[str | None, str], place: Place | None) -> Prediction:
    """A point may give its exposure, which is otherwise 1."""
    name, exposure = fit.plan.spec.exposure, 1.0
    given = matches(name, [key for key in point if key]) if name else []
    if given:
        exposure = number_at(point[given[0]], place)
        if exposure <= 0:
            raise refusal(f'cannot predict: the exposure "{name}" must be above 0', place)
        if not any(request.name == name for request in fit.plan.formula.regressors):
            point = {key: text for key, text in point.items() if key != given[0]}
    at, values = locate(fit, point, place)
    if name:
        at[str(name)] = exposure
    if values is None or not fit.solved:
        return Prediction(at)
    require_values(fit, values, place)
    value, se, low, high = map(defined, means_with_intervals(fit, values, 1)[:, 0] * exposure)
    return Prediction(at, value, se, low, high, extrapolated=is_outside(fit, values))
