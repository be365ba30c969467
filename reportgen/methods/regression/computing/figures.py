"""A fit as plain maps and lists."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from reportgen.methods.regression.computing.entries import STATISTICS, Prediction
from reportgen.sample.rows import LISTED, MEAN
from reportgen.stats.exact import Floats

if TYPE_CHECKING:
    from reportgen.methods.regression.computing.fit import Fit


def fit_figures(fit: Fit) -> dict[str, Any]:
    found: dict[str, Any] = {name: fit.figure(name) for name in STATISTICS}
    found |= {
        "coefficients": {term: dict(vars(entry)) for term, entry in fit.coefficients.items()},
        "predictions": [prediction_figures(fit, entry) for entry in fit.predictions],
        "forecasts": [prediction_figures(fit, entry) for entry in fit.forecasts],
        "tests": {name: vars(test) | {"df": list(test.df)} for name, test in fit.tests.items()},
    }
    if fit.between:
        found["between"] = {column: dict(vars(entry)) for column, entry in fit.between.items()}
    return found | _means(fit) | _row_lists(fit)


def prediction_figures(fit: Fit, prediction: Prediction) -> dict[str, Any]:
    at = dict(prediction.at)
    entry = vars(prediction) | {"at": next(iter(at.values())) if len(at) == 1 else at}
    if not fit.plan.formula.log_base:
        del entry["median"]
    return entry


def _means(fit: Fit) -> dict[str, Any]:
    if fit.broken_line is None or not fit.has_one_x:
        return {} if fit.points and fit.is_line and fit.solved else {"means": None}
    cells, variable = fit.broken_line.cells, fit.plan.formula.regressors[0]
    if len(cells) > LISTED:
        return {}
    x = fit.design.matrix(cells.values, len(cells))[0] if fit.is_line else cells.values[variable]
    levels = None if fit.is_line else fit.design.levels.get(variable)
    columns = zip(x.tolist(), cells.counts.tolist(), cells.values[MEAN].tolist(), strict=True)
    return {
        "means": [
            {"x": levels[int(at)] if levels else at, "n": int(n), "mean": mean}
            for at, n, mean in columns
        ]
    }


def _row_lists(fit: Fit) -> dict[str, Any]:
    points = fit.points
    if points is None or not fit.solved:
        return dict.fromkeys(("fitted", "residuals", "leverage", "studentized", "cook"))
    if not points.complete or points.total > LISTED:
        return {}
    rows = points.residuals
    inferred = np.nan if fit.plan.spec.on_means else 1
    return {
        "fitted": _listed(points.fitted),
        "residuals": _listed(rows.values),
        "leverage": _listed(rows.leverage),
        "studentized": _listed(rows.studentized * inferred),
        "cook": _listed(rows.cook * inferred),
    }


def _listed(values: Floats) -> list[float | None]:
    return list(np.where(np.isfinite(values), values + 0.0, np.array(None)))
