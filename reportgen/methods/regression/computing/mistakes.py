"""The usual slips in working out a line by hand, and the ways in which people round it."""

import math
from collections.abc import Callable, Iterable, Mapping

from reportgen.methods.regression.computing.entries import SECOND_MOMENTS
from reportgen.methods.regression.computing.figures import prediction_figures
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.predictions import regressor_at
from reportgen.problems import Place
from reportgen.result import Figures, Rounding, Slip
from reportgen.working.mistakes import follow

_VARIANCES = ("var_x", "var_y", "cov", "var_residual", "var_explained", "var_means")
_MEANS_OF_PRODUCTS = ("mean_xx", "mean_yy", "mean_xy")
_LAST = ("slope", "intercept", "r", "r2")
_MIRROR = {"x": "y", "y": "x", "xx": "yy", "yy": "xx"}


def usual_slips(fit: Fit) -> dict[str, Slip]:
    if not fit.solved:
        return {}
    slips = {
        "n_minus_1": _with_n_minus_1(fit, _VARIANCES),
        "n_for_n_minus_1": _with_n(fit, SECOND_MOMENTS),
        "r_for_r2": Slip({"r2": fit.r}, carried=False),
        "r2_for_r": Slip({"r": fit.r2}, carried=False),
    }
    if fit.is_line and not fit.is_constrained:
        slips["a_b_swapped"] = Slip({"slope": fit.intercept, "intercept": fit.slope}, carried=False)
    if fit.is_line:
        slips["x_y_swapped"] = _swapped(fit)
    slips |= {
        "mean_square_x": _mistaken(fit, var_x=fit.mean_xx),
        "mean_square_y": _mistaken(fit, var_y=fit.mean_yy),
        "mean_square": _mistaken(fit, var_x=fit.mean_xx, var_y=fit.mean_yy),
        "mean_product": _mistaken(fit, cov=fit.mean_xy),
    }
    if fit.is_line and fit.shows_sample_variances:
        slips["n_minus_1_variances"] = _with_n(fit, ("cov",))
        slips["n_minus_1_covariance"] = _with_n(fit, ("var_x", "var_y"))
    elif fit.is_line:
        slips["n_minus_1_variances"] = _with_n_minus_1(fit, ("var_x", "var_y"))
        slips["n_minus_1_covariance"] = _with_n_minus_1(fit, ("cov",))
    if fit.eta2 is not None:
        slips["eta_for_eta2"] = Slip({"eta2": math.sqrt(fit.eta2)}, carried=False)
    return slips


def usual_roundings(fit: Fit, rounding: Rounding) -> list[Slip]:
    """People round everything, or only from some step on, or the coefficients last of all."""
    if not fit.solved:
        return []
    means = _rounded(fit, _MEANS_OF_PRODUCTS, rounding)
    early = [Slip(means, rounding), Slip(means, rounding, ("mean_x", "mean_y"))]
    if rounding.sensible and not fit.plan.data.moments:
        early = [Slip() if _spoils_the_moments(fit, slip) else slip for slip in early]
    unrounded = _rounded(fit, _MEANS_OF_PRODUCTS, float)
    last = _rounded(fit, _LAST, rounding)
    if "r2" in last and fit.var_y is not None and fit.var_explained is not None:
        last["var_explained"] = last["r2"] * fit.var_y
        last["var_residual"] = (1 - last["r2"]) * fit.var_y
    return [
        *early,
        Slip(unrounded, rounding, (*map(fit.in_convention, SECOND_MOMENTS), *_LAST)),
        Slip(unrounded, rounding, _LAST),
        Slip(last, carried=False),
    ]


def along_line(fit: Fit, changed: Figures) -> Figures:
    """Whatever is read off the line, once its intercept or its slope is wrong."""
    a, b = changed.get("intercept", fit.intercept), changed.get("slope", fit.slope)
    if a is None or b is None or not changed.keys() & {"intercept", "slope"}:
        return {}

    def predict(point: Mapping[str | None, str], place: Place | None = None) -> float | None:
        x = regressor_at(fit, point, place)
        return None if x is None else a + b * x

    estimates = dict(zip(fit.design.names, (a, b), strict=True))
    found: Figures = {
        "predict": predict,
        "coefficients": {
            term: vars(entry) | {"estimate": estimates[term]}
            for term, entry in fit.coefficients.items()
        },
        "predictions": [
            prediction_figures(fit, one)
            | {"value": predict({k: str(v) for k, v in one.at.items()})}
            for one in fit.predictions
        ],
    }
    if fit.points:
        fitted = a + b * fit.points.x[0]
        found |= {"fitted": fitted.tolist(), "residuals": (fit.points.y - fitted).tolist()}
    return found


def _rounded(fit: Fit, names: Iterable[str], shorten: Callable[[float], float]) -> Figures:
    return {name: shorten(value) for name in names if (value := fit.figure(name)) is not None}


def _spoils_the_moments(fit: Fit, slip: Slip) -> bool:
    """As rounded means do where x is far from 0."""
    changed = follow(fit, slip)
    pairs = (
        (changed.get(name), fit.figure(name)) for name in map(fit.in_convention, SECOND_MOMENTS)
    )
    return any(not math.isclose(wrong or 0, right, rel_tol=0.01) for wrong, right in pairs if right)


def _with_n_minus_1(fit: Fit, scaled: tuple[str, ...]) -> Slip:
    factor = fit.n / (fit.n - 1) if fit.n and fit.n > 1 else 1
    known = fit.quantities()
    return Slip({name: value * factor for name in scaled if (value := known.get(name))})


def _with_n(fit: Fit, moments: tuple[str, ...]) -> Slip:
    return Slip({f"sample_{name}": fit.figure(name) for name in moments})


def _mistaken(fit: Fit, **moments: float | None) -> Slip:
    """Wrong moments, whichever way they are then divided."""
    factor = fit.n / (fit.n - 1) if fit.n and fit.n > 1 else 1
    twins = {f"sample_{name}": value * factor for name, value in moments.items() if value}
    return Slip(moments | twins)


def _swapped(fit: Fit) -> Slip:
    known = fit.quantities()
    mirrored = {
        f"{kind}_{one}": known.get(f"{kind}_{other}")
        for kind in ("sum", "mean", "var", "sample_var")
        for one, other in _MIRROR.items()
        if f"{kind}_{one}" in known
    }
    return Slip(mirrored | {"eta2": fit.eta2})  # the means of x at each y are not worked out
