"""Predictions beside absorbed effects: those of the same fit with the dummies written out."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np

from reportgen.data.names import matches
from reportgen.methods.regression.computing import predictions as plain
from reportgen.methods.regression.computing.entries import Prediction
from reportgen.methods.regression.projected.computing.absorption import Absorption
from reportgen.problems import Place, refusal

if TYPE_CHECKING:
    from reportgen.methods.regression.projected.computing.fit import ProjectedFit

Point = Mapping[str | None, str]


def predict(fit: ProjectedFit, point: Point, place: Place | None) -> Prediction:
    if not fit.plan.absorbed:
        return plain.predict(fit, point, place)
    levels, of_terms = _parted(fit, point, place)
    slopes_alone = plain.predict(fit, of_terms, place)
    at = {**slopes_alone.at, **levels}
    if fit.absorption is None or slopes_alone.value is None:
        return Prediction(at)
    positions = _positions(fit, fit.absorption, levels, place)
    values = plain.locate(fit, of_terms, place)[1]
    if positions is None or values is None:
        return Prediction(at)

    usual, count = fit.absorption.fitted(positions), len(fit.design.regressors)
    x = fit.design.matrix(values, 1)[:, 0] - usual[:count]
    value = float(usual[-1] + fit.estimate.solution.coefficients[1:].astype(float) @ x)
    variance = math.nan  # only classical errors give that of one level's effect
    if fit.plan.spec.se.kind == "classical" and fit.sigma2 is not None:
        along = x @ fit.estimate.solution.root[1:].astype(float)
        variance = fit.sigma2 * (fit.absorption.dummies.variance(positions) + float(along @ along))
    return plain.prediction(fit, at, value, variance, slopes_alone.extrapolated)


def _parted(fit: ProjectedFit, point: Point, place: Place | None) -> tuple[dict[str, str], Point]:
    """The level of each absorbed column, and the values of the formula's."""
    columns = [str(request.name) for request in fit.plan.formula.regressors]
    absorbed = [str(request.name) for request in fit.plan.absorbed]
    levels, of_terms = {}, dict(point)
    for name in absorbed:
        keys = [key for key in point if key and matches(key, [name])]
        if not keys:
            example = ", ".join(f"{one}: …" for one in dict.fromkeys([*columns[:6], *absorbed]))
            message = f'cannot predict without "{name}", whose effect is part of the prediction'
            raise refusal(message, place, f"give a point as {{{example}}}")
        levels[name] = point[keys[0]]
        if name not in columns:
            del of_terms[keys[0]]
    return levels, of_terms


def _positions(
    fit: ProjectedFit, absorption: Absorption, levels: Mapping[str, str], place: Place | None
) -> list[int] | None:
    """Of these levels among the effects. None for a group that cannot predict there."""
    positions, fault = [], ""
    for category, effect in absorption.effects.items():
        known, text = fit.dataset.column(category).levels or (), levels[category.name]
        codes = [known.index(level) for level in plain.levels_meant(text, known)]
        if len(found := np.flatnonzero(np.isin(effect.codes, codes))) == 1:
            positions.append(int(found[0]))
        else:
            fault = f'no row of this fit has "{text}" in "{category.name}"'
    if not fault and not absorption.dummies.determines(positions):
        fault = "no chain of rows links these levels, so their effects cannot be added up"
    if fault and fit.group is None:
        raise refusal(f"cannot predict: {fault}", place)
    return None if fault else positions
