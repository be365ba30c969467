"""The fit's value at new points."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from reportgen.data.categories import level_key
from reportgen.data.names import matches
from reportgen.data.table import Request
from reportgen.formula.arithmetic import Values
from reportgen.methods.regression.computing.entries import Forecast, Prediction
from reportgen.methods.regression.spec import Point
from reportgen.problems import Place, did_you_mean, refusal
from reportgen.stats.exact import Floats, combine, defined

if TYPE_CHECKING:
    from reportgen.methods.regression.computing.fit import Fit


@dataclass(frozen=True)
class Curve:
    values: Floats
    se: Floats
    reach: Floats
    """Half the interval for the mean."""
    new_reach: Floats
    """Half the interval for a new unit, of weight 1."""


def fitted_at(fit: Fit, values: Values, size: int) -> Floats:
    columns = fit.design.exact_columns(values, size)
    return combine(columns, list(fit.estimate.solution.coefficients))


def curve(fit: Fit, values: Values, size: int) -> Curve:
    estimate, uncertainty = fit.estimate, fit.uncertainty
    assert uncertainty is not None
    fitted = fitted_at(fit, values, size)
    variances = uncertainty.variances(estimate.coordinates(values, size))
    noise = fit.sigma2
    if noise is None:
        variances, noise = np.full(size, math.nan), math.nan
    se, new_se = np.sqrt(variances), np.sqrt(variances + noise)
    return Curve(fitted, se, se * uncertainty.critical, new_se * uncertainty.critical)


def predict(fit: Fit, point: Mapping[str | None, str], place: Place | None) -> Prediction:
    """`point` gives each variable's value as typed; the key None stands for the only one."""
    at, values = locate(fit, point, place)
    if values is None or not fit.solved:
        return Prediction(at)
    require_values(fit, values, place)
    found = curve(fit, values, 1)
    value, reach, new_reach = found.values[0], found.reach[0], found.new_reach[0]
    return Prediction(
        at,
        value=defined(value),
        se=defined(found.se[0]),
        low=defined(value - reach),
        high=defined(value + reach),
        new_low=defined(value - new_reach),
        new_high=defined(value + new_reach),
        extrapolated=is_outside(fit, values),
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


def predict_all(fit: Fit, points: tuple[Point, ...]) -> tuple[Prediction, ...]:
    return tuple(predict(fit, *point) for point in typed_points(fit, points))


def typed_points(
    fit: Fit, points: tuple[Point, ...]
) -> Iterator[tuple[dict[str | None, str], Place | None]]:
    """Each as `predict` takes it, with its place in the spec."""
    for point in points:
        if isinstance(point, str):
            yield {None: point}, point.place
        else:
            place = next((key.place for key in point), fit.plan.place)
            yield {str(key): text for key, text in point.items()}, place


def last_residual(fit: Fit) -> float | None:
    return float(fit.in_time.values[-1]) if fit.in_time else None


def forecast(fit: Fit) -> tuple[Forecast, ...]:
    """Step h adds ρʰ times the last residual."""
    found, last = [], last_residual(fit)
    for step, plain in enumerate(predict_all(fit, fit.plan.spec.forecast), 1):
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
