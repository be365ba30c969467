"""A fit as plain maps and lists: the one vocabulary of results, prose, `expect` and Python."""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from functools import cached_property
from typing import Any

import numpy as np

from reportgen.analysis.fit import Fit, Prediction, Statistics
from reportgen.analysis.predictions import predict
from reportgen.analysis.rows import LISTED, MEAN
from reportgen.analysis.steps import steps
from reportgen.language.digits import printed
from reportgen.problems import Place
from reportgen.stats.exact import Floats

STATISTICS = tuple(field.name for field in fields(Statistics))


def figures(fit: Fit) -> dict[str, Any]:
    """A fit's entry in the results file."""
    groups = {level: figures(group) for level, group in fit.groups.items()}
    return _own_figures(fit) | {"steps": _steps(fit)} | ({"groups": groups} if groups else {})


class FitScope(Mapping[str, Any]):
    """The same figures, made when first asked for, and `predict(x)` beside them."""

    def __init__(self, fit: Fit) -> None:
        self.fit = fit

    def __getitem__(self, key: str) -> Any:
        return _steps(self.fit) if key == "steps" else self._entries[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    @cached_property
    def _entries(self) -> dict[str, Any]:
        groups = {level: FitScope(group) for level, group in self.fit.groups.items()}
        return (
            _own_figures(self.fit)
            | {"predict": self._predict, "steps": None}  # they take longer than all the rest
            | ({"groups": groups} if groups else {})
        )

    def _predict(self, point: Mapping[str | None, str], place: Place | None) -> float | None:
        return predict(self.fit, point, place).value


def _own_figures(fit: Fit) -> dict[str, Any]:
    found: dict[str, Any] = {name: fit.figure(name) for name in STATISTICS}
    found |= {
        "dropped": fit.dropped,
        "excluded": fit.excluded,
        "n_dropped": fit.tally("dropped").count,
        "n_excluded": fit.tally("excluded").count,
        "coefficients": {term: dict(vars(entry)) for term, entry in fit.coefficients.items()},
        "predictions": [_prediction(fit, entry) for entry in fit.predictions],
        "forecasts": [_prediction(fit, entry) for entry in fit.forecasts],
        "tests": {name: vars(test) | {"df": list(test.df)} for name, test in fit.tests.items()},
    }
    if fit.between:
        found["between"] = {column: dict(vars(entry)) for column, entry in fit.between.items()}
    return found | _means(fit) | _row_lists(fit)


def _steps(fit: Fit) -> list[dict[str, str]]:
    return [
        {"name": step.name, "expression": step.expression, "result": printed(step.result)}
        for step in steps(fit, None)
    ]


def _prediction(fit: Fit, prediction: Prediction) -> dict[str, Any]:
    at = dict(prediction.at)
    entry = vars(prediction) | {"at": next(iter(at.values())) if len(at) == 1 else at}
    return {
        key: value for key, value in entry.items() if key != "median" or fit.plan.formula.log_base
    }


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
