"""The fit's value at new points."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from reportgen.data.names import matches
from reportgen.data.table import Request
from reportgen.formula.arithmetic import Values
from reportgen.methods.regression.computing.entries import Prediction
from reportgen.methods.regression.spec import Point
from reportgen.problems import Place, did_you_mean, refusal
from reportgen.stats.exact import Floats, combine, defined

if TYPE_CHECKING:
    from reportgen.methods.regression.computing.fit import Fit


@dataclass(frozen=True)
class Curve:
    values: Floats
    reach: Floats
    """Half the interval for the mean."""
    new_reach: Floats
    """Half the interval for a new unit, of weight 1."""


def curve(fit: Fit, values: Values, size: int) -> Curve:
    design, estimate, uncertainty = fit.design, fit.estimate, fit.uncertainty
    assert uncertainty is not None
    fitted = combine(design.exact_columns(values, size), list(estimate.solution.coefficients))
    variances = uncertainty.variances(estimate.coordinates(values, size))
    noise = math.nan if fit.sigma2 is None else fit.sigma2
    spreads = np.sqrt([variances + 0 * noise, variances + noise]) * uncertainty.critical
    return Curve(fitted, spreads[0], spreads[1])


def predict(fit: Fit, point: Mapping[str | None, str], place: Place | None) -> Prediction:
    """`point` gives each variable's value as typed; the key None stands for the only one."""
    at, values = _locate(fit, point, place)
    if values is None or not fit.solved:
        return Prediction(at)
    for regressor in fit.design.regressors:
        if not abs(regressor.floats(values)[0]) < 1e100:
            raise refusal(f"{regressor.name} has no value at this point", place)
    found = curve(fit, values, 1)
    value, reach, new_reach = found.values[0], found.reach[0], found.new_reach[0]
    ranges = [(values[key][0], span) for key, span in fit.estimate.ranges.items() if key in values]
    outside = any(not low <= x <= high for x, (low, high) in ranges) if fit.points else None
    return Prediction(
        at,
        value=defined(value),
        low=defined(value - reach),
        high=defined(value + reach),
        new_low=defined(value - new_reach),
        new_high=defined(value + new_reach),
        extrapolated=outside,
        median=median(fit, value),
    )


def regressor_at(fit: Fit, point: Mapping[str | None, str], place: Place | None) -> float | None:
    """A line's x at this point, which is log(x) for y ~ log(x)."""
    values = _locate(fit, point, place)[1]
    return None if values is None else defined(fit.design.regressors[0].floats(values)[0])


def predict_all(fit: Fit, points: tuple[Point, ...]) -> tuple[Prediction, ...]:
    found = []
    for point in points:
        given: dict[str | None, str] = {}
        given.update([(None, point)] if isinstance(point, str) else list(point.items()))
        first = point if isinstance(point, str) else next(iter(point), None)
        found.append(predict(fit, given, fit.plan.place if first is None else first.place))
    return tuple(found)


def forecast(fit: Fit) -> tuple[Prediction, ...]:
    """Step h adds ρʰ times the last residual."""
    found = []
    for step, plain in enumerate(predict_all(fit, fit.plan.spec.forecast), 1):
        ahead = Prediction(plain.at, extrapolated=plain.extrapolated)
        if fit.in_time and plain.value is not None:
            value = plain.value + (fit.rho or 0) ** step * float(fit.in_time.values[-1])
            ahead = replace(ahead, value=value, median=median(fit, value))
        found.append(ahead)
    return tuple(found)


def median(fit: Fit, value: float) -> float | None:
    base = fit.plan.formula.log_base
    return float(base**value) if base and value * math.log(base) < 700 else None


def _locate(
    fit: Fit, point: Mapping[str | None, str], place: Place | None
) -> tuple[dict[str, float | str], dict[Request, Floats] | None]:
    """The point by name, and as columns: None if a group lacks one of its levels."""
    requests = fit.plan.formula.regressors
    names = list(dict.fromkeys(str(request.name) for request in requests))
    example = "{" + ", ".join(f"{name}: …" for name in names[:6]) + "}"
    given = {}
    for key, text in point.items():
        found = names if key is None else matches(key, names)
        if len(found) != 1:
            fault = "one number is not enough" if key is None else f'the formula has no "{key}"'
            raise refusal(f"cannot predict: {fault}", place, f"give a point as {example}")
        given[found[0]] = text
    if lacking := [name for name in names if name not in given]:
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
            at[name] = code = _number(text, place)
        values[request] = np.array([code])
    return at, None if np.isnan(list(values.values())).any() else values


def _level(text: str, levels: Mapping[int, str]) -> tuple[str, float]:
    found = matches(text, levels.values())
    return next(((v, float(code)) for code, v in levels.items() if [v] == found), (text, math.nan))


def _number(text: str, place: Place | None) -> float:
    try:
        if math.isfinite(number := float(text.replace("−", "-"))):
            return number
    except ValueError:
        pass
    raise refusal(f'cannot predict at "{text}", which is no number', place, "write it as in 2.5")
