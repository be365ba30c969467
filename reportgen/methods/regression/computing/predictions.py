"""The fit's value at new points."""

import math
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np

from reportgen.data.categories import level_key
from reportgen.data.names import matches
from reportgen.data.table import Request
from reportgen.formula.arithmetic import Values
from reportgen.formula.expressions import evaluation_of
from reportgen.methods.regression.computing.entries import Forecast, Prediction
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.spec import Point
from reportgen.problems import Place, did_you_mean, refusal
from reportgen.stats.exact import Floats, defined

FitT = TypeVar("FitT", bound=Fit)


def fitted_at(fit: Fit, values: Values, size: int) -> Floats:
    return evaluation_of(values, size)[fit.estimate.fitted()]


def variances_at(fit: Fit, values: Values, size: int) -> Floats:
    """Of the fitted values. NaN if nothing says how large the errors are."""
    if fit.uncertainty is None or fit.sigma2 is None:
        return np.full(size, math.nan)
    return fit.uncertainty.variances(evaluation_of(values, size)[fit.estimate.axes])


def predict(fit: Fit, point: Mapping[str | None, str], place: Place | None) -> Prediction:
    at, values = locate(fit, point, place)
    if values is None or not fit.solved:
        return Prediction(at)
    require_values(fit, values, place)
    value, variance = fitted_at(fit, values, 1)[0], variances_at(fit, values, 1)[0]
    return prediction(fit, at, value, variance, is_outside(fit, values))


def prediction(
    fit: Fit,
    at: Mapping[str, float | str],
    value: float,
    variance: float,
    extrapolated: bool | None,
) -> Prediction:
    """With intervals for the mean, whose `variance` this is, and for a new unit of weight 1."""
    assert fit.uncertainty is not None
    se, new_se = np.sqrt([variance, variance + (fit.sigma2 or 0)])
    reach, new_reach = se * fit.uncertainty.critical, new_se * fit.uncertainty.critical
    return Prediction(
        at,
        value=defined(value),
        se=defined(se),
        low=defined(value - reach),
        high=defined(value + reach),
        new_low=defined(value - new_reach),
        new_high=defined(value + new_reach),
        extrapolated=extrapolated,
        median=median(fit, value),
    )


def require_values(fit: Fit, point: Values, place: Place | None) -> None:
    for regressor in fit.design.regressors:
        if not abs(regressor.floats(point)[0]) < 1e100:
            raise refusal(f"{regressor.name} has no value at this point", place)


def is_outside(fit: Fit, point: Values) -> bool | None:
    ranges = [(point[key][0], span) for key, span in fit.estimate.ranges.items() if key in point]
    return any(not low <= x <= high for x, (low, high) in ranges) if fit.points else None


def regressor_at(fit: Fit, point: Mapping[str | None, str], place: Place | None) -> float | None:
    """A line's x at this point, which is log(x) for y ~ log(x)."""
    values = locate(fit, point, place)[1]
    return None if values is None else defined(fit.design.regressors[0].floats(values)[0])


def with_predictions(fit: FitT) -> FitT:
    """With those that `predict` and `forecast` ask for."""
    spec = fit.plan.spec
    if not (spec.predict or spec.forecast):
        return fit
    predictions = tuple(_predict_at(fit, point) for point in spec.predict)
    return replace(fit, predictions=predictions, forecasts=_forecasts(fit))


def _predict_at(fit: Fit, point: Point) -> Prediction:
    if isinstance(point, str):
        return fit.prediction_at({None: point}, point.place)
    place = next((key.place for key in point), fit.plan.place)
    return fit.prediction_at({str(key): text for key, text in point.items()}, place)


def last_residual(fit: Fit) -> float | None:
    return float(fit.in_time.values[-1]) if fit.in_time else None


def _forecasts(fit: Fit) -> tuple[Forecast, ...]:
    """Step h adds ρʰ times the last residual."""
    found, last = [], last_residual(fit)
    for step, point in enumerate(fit.plan.spec.forecast, 1):
        plain = _predict_at(fit, point)
        parts: dict[str, Any] = {}
        if last is not None and plain.value is not None:
            carried = (fit.rho or 0) ** step * last
            value = plain.value + carried
            parts = {"from_fit": plain.value, "carried": carried}
            parts |= {"value": value, "median": median(fit, value)}
        found.append(Forecast(plain.at, extrapolated=plain.extrapolated, **parts))
    return tuple(found)


def median(fit: Fit, value: float) -> float | None:
    base = fit.plan.formula.log_base
    return float(base**value) if base and value * math.log(base) < 700 else None


def median_se(fit: Fit, prediction: Prediction) -> float | None:
    """By the delta method: good enough to say how many digits of a median are worth printing."""
    base = fit.plan.formula.log_base
    if base and prediction.median and prediction.se:
        return prediction.median * prediction.se * math.log(base)
    return None


def locate(
    fit: Fit, point: Mapping[str | None, str], place: Place | None
) -> tuple[dict[str, float | str], dict[Request, Floats] | None]:
    """The point by name, and as columns: None if a group lacks one of its levels."""
    requests = fit.plan.formula.regressors
    columns = list(dict.fromkeys(str(request.name) for request in requests))
    example = "{" + ", ".join(f"{name}: …" for name in columns[:6]) + "}"
    given = {}
    for key, text in point.items():
        found = columns if key is None else matches(key, columns)
        if len(found) != 1:
            fault = "one number is not enough" if key is None else f'the formula has no "{key}"'
            raise refusal(f"cannot predict: {fault}", place, f"give a point as {example}")
        given[found[0]] = text
    if lacking := [name for name in columns if name not in given]:
        raise refusal(f'cannot predict without "{lacking[0]}"', place, f"give a point as {example}")
    at: dict[str, float | str] = {}
    values = {}
    for request in requests:
        name, text = str(request.name), given[request.name]
        if levels := fit.design.levels.get(request):
            at[name], code = _level(text, levels)
            if math.isnan(code) and fit.group is None:
                message = f'cannot predict: no row of this fit has "{text}" in "{name}"'
                raise refusal(message, place, did_you_mean(text, levels.values()))
        else:
            at[name] = code = number_at(text, place)
        values[request] = np.array([code])
    return at, None if np.isnan(list(values.values())).any() else values


def levels_meant(text: str, levels: Collection[str]) -> list[str]:
    """As the data's own cells are read, so that 1950 finds a year saved as 1950.0."""
    key = level_key(text)
    return matches(text, levels) or [level for level in levels if level_key(level) == key]


def _level(text: str, levels: Mapping[int, str]) -> tuple[str, float]:
    found = levels_meant(text, levels.values())
    for code, level in levels.items():
        if found == [level]:
            return level, float(code)
    return text, math.nan


def number_at(text: str, place: Place | None) -> float:
    try:
        if math.isfinite(number := float(text.replace("−", "-"))):
            return number
    except ValueError:
        pass
    raise refusal(f'cannot predict at "{text}", which is no number', place, "write it as in 2.5")
