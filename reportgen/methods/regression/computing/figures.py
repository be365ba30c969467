"""A fit as plain maps and lists."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from reportgen.methods.regression.computing import effects
from reportgen.methods.regression.computing.entries import FROM_SUMS, STATISTICS, Prediction
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.predictions import last_residual
from reportgen.methods.regression.computing.sums import sum_figures, two_way_margins
from reportgen.methods.regression.computing.variance import (
    Anova,
    sequential_anova,
    splits,
    squares_of_means,
    variance_figures,
)
from reportgen.methods.regression.computing.verdicts import can_be_checked, influence, verdicts
from reportgen.sample.rows import LISTED, MEAN
from reportgen.stats.exact import Floats, defined
from reportgen.stats.inference import Test
from reportgen.stats.intervals import Interval


def fit_figures(fit: Fit) -> dict[str, Any]:
    found: dict[str, Any] = {name: fit.figure(name) for name in STATISTICS}
    found |= sum_figures(fit) | variance_figures(fit)
    found |= {
        "anova": _anova(sequential_anova(fit)),
        "decomposition": {name: vars(split) for name, split in splits(fit).items()},
        **_estimates(fit),
        "tests": test_figures(fit.tests),
    }
    if fit.plan.order:
        found["last_residual"] = last_residual(fit)
    if margins := two_way_margins(fit):
        found["two_way"] = vars(margins)
    if fit.between:
        found["between"] = {column: dict(vars(entry)) for column, entry in fit.between.items()}
    found |= cluster_figures(fit) | effect_figures(fit) | reading_figures(fit)
    return found | _checks(fit) | _means(fit) | _row_lists(fit)


def brief_figures(fit: Fit) -> dict[str, Any]:
    """Those that need no diagnosis, and do not restate the others."""
    found = {name: fit.figure(name) for name in FROM_SUMS}
    return found | _estimates(fit) | {"tests": test_figures(fit.other_tests)} | cluster_figures(fit)


def _estimates(fit: Fit) -> dict[str, Any]:
    return {
        "f_df": list(fit.f_df),
        "coefficients": {term: dict(vars(entry)) for term, entry in fit.coefficients.items()},
        "predictions": [prediction_figures(fit, entry) for entry in fit.predictions],
        "forecasts": [prediction_figures(fit, entry) for entry in fit.forecasts],
    }


def test_figures(tests: Mapping[str, Test]) -> dict[str, Any]:
    return {name: vars(test) | {"df": list(test.df)} for name, test in tests.items()}


def cluster_figures(fit: Fit) -> dict[str, Any]:
    return {"clusters": dict(fit.clusters)} if fit.clusters else {}


def prediction_figures(fit: Fit, prediction: Prediction) -> dict[str, Any]:
    at = dict(prediction.at)
    entry = vars(prediction) | {"at": next(iter(at.values())) if len(at) == 1 else at}
    if not fit.plan.formula.log_base:
        del entry["median"]
    return entry


def effect_figures(fit: Fit) -> dict[str, Any]:
    entries = {}
    for name, effect in fit.effects.items():
        entries[name] = _interval(effect.found or Interval(math.nan)) | {"p": effect.p}
    if (table := fit.two_by_two) is None:
        return {"effects": entries}
    keys = ("term", "means", "counts", "differences", "difference")
    return {"effects": entries, "two_by_two": {key: getattr(table, key) for key in keys}}


def _anova(table: Anova | None) -> dict[str, Any] | None:
    if table is None:
        return None
    terms = {term: vars(line) for term, line in table.terms.items()}
    return {"terms": terms, "residual": vars(table.residual), "total": vars(table.total)}


def reading_figures(fit: Fit) -> dict[str, Any]:
    """What the sentences state, where there is any."""
    if not fit.solved:
        return {}
    kinds = {
        "differences": effects.effects(fit),
        "level_differences": effects.level_effects(fit),
        "group_differences": effects.group_effects(fit),
        "turning_points": effects.turning_points(fit),
    }
    return interval_figures(kinds)


def interval_figures(kinds: Mapping[str, Mapping[str, Interval]]) -> dict[str, Any]:
    """Without the kinds that are empty."""
    return {
        kind: {name: _interval(one) for name, one in found.items()}
        for kind, found in kinds.items()
        if found
    }


def _interval(found: Interval) -> dict[str, float | None]:
    return {key: None if value is None else defined(value) for key, value in vars(found).items()}


def _checks(fit: Fit) -> dict[str, Any]:
    if not can_be_checked(fit):
        return {}
    rows = influence(fit)
    return {
        "verdicts": verdicts(fit) | {"influence": rows.verdict},
        "outlier_bound": defined(rows.bound),
    }


def _means(fit: Fit) -> dict[str, Any]:
    if fit.broken_line is None or not fit.has_one_x:
        return {} if fit.points and fit.is_line and fit.solved else {"means": None}
    cells, variable = fit.broken_line.cells, fit.plan.formula.regressors[0]
    if len(cells) > LISTED:
        return {}
    x = fit.design.matrix(cells.values, len(cells))[0] if fit.is_line else cells.values[variable]
    levels = None if fit.is_line else fit.design.levels.get(variable)
    columns = (x, cells.counts, cells.values[MEAN], *squares_of_means(fit))
    entries = [
        {"x": levels[int(at)] if levels else at, "n": int(n), "mean": mean, "weight": w, "ss": ss}
        for at, n, mean, w, ss in zip(*(column.tolist() for column in columns), strict=True)
    ]
    return {"means": entries}


def _row_lists(fit: Fit) -> dict[str, Any]:
    points = fit.points
    if points is None or not fit.solved:
        return dict.fromkeys(("fitted", "residuals", "leverage", "studentized", "cook"))
    if not points.complete or points.total > LISTED:
        return {}
    rows = points.residuals
    studentized, cook = rows.studentized, rows.cook
    if fit.plan.spec.on_means:  # means hide the spread that these are measured by
        studentized = cook = np.full(len(points.rows), np.nan)
    return {
        "fitted": _listed(points.fitted),
        "residuals": _listed(rows.values),
        "leverage": _listed(rows.leverage),
        "studentized": _listed(studentized),
        "cook": _listed(cook),
    }


def _listed(values: Floats) -> list[float | None]:
    return [value + 0.0 if math.isfinite(value) else None for value in values.tolist()]
