"""What the usual slips make of a figure. `expect` blames them, and an exam's key lists them."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache, partial
from typing import Any

from reportgen.analysis.figures import FitScope
from reportgen.analysis.fit import Fit
from reportgen.analysis.predictions import regressor_at
from reportgen.analysis.steps import formula, quantities, rules
from reportgen.formula.tree import Tree, names
from reportgen.formula.values import evaluate_number
from reportgen.language.digits import as_decimal, round_half_away
from reportgen.problems import Place

Known = dict[str, Any]
Slip = Callable[[Fit], Known]
"""The figures of a fit that come out differently."""
_VARIANCES = ("var_x", "var_y", "cov", "var_residual", "var_explained")
_MEANS = ("mean_x", "mean_y", "mean_xx", "mean_yy", "mean_xy")
_LATE = ("slope", "intercept", "r", "r2")
_ROUNDED = {
    "all": None,
    "means": _MEANS,
    "moments": ("var_x", "var_y", "cov", *_LATE),
    "coefficients": _LATE,
}
_MIRROR = {"x": "y", "y": "x", "xx": "yy", "yy": "xx"}


@dataclass(frozen=True)
class Mistake:
    cause: str
    """The phrase `mistake.CAUSE` says it in words."""
    value: float


def usual_mistakes(
    expression: Tree, scope: Mapping[str, Any], causes: Iterable[str] = ()
) -> list[Mistake]:
    """The different wrong values that the slips give, the likeliest cause first."""
    exact = evaluate_number(expression, scope)
    found: list[Mistake] = []
    for cause in causes or _SLIPS:
        value = evaluate_number(expression, _slipped(scope, _SLIPS[cause]))
        others = [exact or 0, *(Decimal(mistake.value) for mistake in found)]
        if value is not None and all(abs(value - x) > abs(value) * Decimal("1e-9") for x in others):
            found.append(Mistake(cause, float(value)))
    return found


def carried_values(
    expression: Tree, scope: Mapping[str, Any], habits: Iterable["Rounding"]
) -> list[float]:
    """What the figure comes to when steps are rounded, and used again."""
    values = (evaluate_number(expression, _slipped(scope, habit)) for habit in habits)
    return [float(value) for value in values if value is not None]


@dataclass(frozen=True)
class Rounding:
    """People round everything, or only some steps, or the coefficients last of all."""

    what: str
    decimals: int
    digits: int = 1
    """The fewest significant digits that it leaves."""
    sensible: bool = False
    """Whether it is given up where it spoils the moments, as it does with x far from 0."""

    @staticmethod
    def habits(decimals: int, digits: int = 1, sensible: bool = False) -> list["Rounding"]:
        kinds = (*_ROUNDED, "last")
        return [Rounding(what, decimals, digits, sensible) for what in kinds]

    def __call__(self, fit: Fit) -> Known:
        if self.what == "last":
            last = {name: (v := fit.figure(name)) and self.rounded(v) for name in _LATE}
            return last | _shares_of_variance(fit, last["r2"])
        changed = _carried(fit, after=self.rounded, only=_ROUNDED[self.what])
        pairs = ((changed.get(name), fit.figure(name)) for name in ("var_x", "var_y", "cov"))
        spoilt = any(not math.isclose(a or 0, b, rel_tol=0.01) for a, b in pairs if b)
        rounds_means = self.what in ("all", "means") and not fit.plan.data.moments
        return {} if self.sensible and rounds_means and spoilt else changed

    def rounded(self, value: float) -> float:
        number = as_decimal(value)
        places = max(self.decimals, self.digits - 1 - number.adjusted())
        return float(round_half_away(number, places))


def _carried(
    fit: Fit,
    start: Known | None = None,
    after: Callable[[float], float] = float,
    only: tuple[str, ...] | None = None,
) -> Known:
    """Redoes the working from some wrong figures, passing each result through `after`."""
    known, start = quantities(fit), start or {}

    def kept(name: str, value: Any) -> float | None:
        if value is None:
            return None
        return after(float(value)) if only is None or name in only else float(value)

    changed = {
        name: kept(name, known.get(name)) for name in ("mean_xx", "mean_yy", "mean_xy")
    } | start
    for rule in rules(fit):
        # The first form that a wrong figure can reach.
        trees, values = list(map(formula, rule.forms)), known | dict(rule.given) | changed
        tree = next((t for t in trees if changed.keys() & names(t)), trees[0])
        if rule.name not in start and all(name in values for name in names(tree)):
            changed[rule.name] = kept(rule.name, evaluate_number(tree, values))
    return changed


def _shares_of_variance(fit: Fit, r2: float | None) -> Known:
    if r2 is None or fit.var_y is None or fit.var_explained is None:
        return {}
    return {"var_explained": r2 * fit.var_y, "var_residual": (1 - r2) * fit.var_y}


def _with_n_minus_1(fit: Fit, scaled: tuple[str, ...]) -> Known:
    if not (fit.is_line or scaled is _VARIANCES):  # only a line has a covariance to treat apart
        return {}
    factor = fit.n / (fit.n - 1) if fit.n and fit.n > 1 else 1
    return _carried(fit, {name: v * factor for name in scaled if (v := fit.figure(name))})


def _exchanged(fit: Fit) -> Known:
    both_estimated = fit.is_line and not fit.is_constrained
    return {"slope": fit.intercept, "intercept": fit.slope} if both_estimated else {}


def _swapped(fit: Fit) -> Known:
    if not fit.is_line:
        return {}
    known = quantities(fit)
    mirrored = {
        f"{kind}_{a}": known.get(f"{kind}_{b}")
        for kind in ("sum", "mean", "var")
        for a, b in _MIRROR.items()
        if f"{kind}_{a}" in known
    }
    return _carried(fit, mirrored)


def _uncentred(fit: Fit, replaced: dict[str, str]) -> Known:
    return _carried(fit, {name: fit.figure(raw) for name, raw in replaced.items()})


_SLIPS: dict[str, Slip] = {
    "n_minus_1": partial(_with_n_minus_1, scaled=_VARIANCES),
    "r_for_r2": lambda fit: {"r2": fit.r},
    "r2_for_r": lambda fit: {"r": fit.r2},
    "a_b_swapped": _exchanged,
    "x_y_swapped": _swapped,
    "mean_square_x": partial(_uncentred, replaced={"var_x": "mean_xx"}),
    "mean_square_y": partial(_uncentred, replaced={"var_y": "mean_yy"}),
    "mean_square": partial(_uncentred, replaced={"var_x": "mean_xx", "var_y": "mean_yy"}),
    "mean_product": partial(_uncentred, replaced={"cov": "mean_xy"}),
    "n_minus_1_variances": partial(_with_n_minus_1, scaled=("var_x", "var_y")),
    "n_minus_1_covariance": partial(_with_n_minus_1, scaled=("cov",)),
    "eta_for_eta2": lambda fit: {"eta2": fit.eta2 and fit.eta2**0.5},
}


def _slipped(scope: Mapping[str, Any], slip: Slip) -> Mapping[str, Any]:
    """The scope as someone who makes this slip sees it."""
    if not (isinstance(scope, FitScope) and scope.fit.solved):
        return _Slipped(scope, slip)
    changed = {name: value for name, value in _redone(scope.fit, slip).items() if name in scope}
    a, b = (changed.get(name, scope[name]) for name in ("intercept", "slope"))
    if scope.fit.is_line and None not in (a, b):
        changed |= _along_line(scope, a, b)
    return _Slipped(scope, slip, changed)


@lru_cache(512)
def _redone(fit: Fit, slip: Slip) -> Known:
    """Each question of an exam meets the same slips."""
    return slip(fit)


def _along_line(right: FitScope, a: float, b: float) -> Known:
    """Whatever is read off the line a + bx."""
    fit = right.fit

    def predict(point: Mapping[str | None, str], place: Place | None = None) -> float | None:
        x = regressor_at(fit, point, place)
        return None if x is None else a + b * x

    estimates = dict(zip(fit.design.names, (a, b), strict=True))
    found: Known = {
        "predict": predict,
        "coefficients": {
            term: entry | {"estimate": estimates[term]}
            for term, entry in right["coefficients"].items()
        },
        "predictions": [
            entry | {"value": predict({name: str(v) for name, v in known.at.items()})}
            for entry, known in zip(right["predictions"], fit.predictions, strict=True)
        ],
    }
    if fit.points and "fitted" in right:
        fitted = a + b * fit.points.x[0]
        found |= {"fitted": fitted.tolist(), "residuals": (fit.points.y - fitted).tolist()}
    return found


@dataclass(frozen=True, eq=False)
class _Slipped(Mapping[str, Any]):
    inner: Mapping[str, Any]
    slip: Slip
    changed: Known = field(default_factory=dict)

    def __getitem__(self, key: str) -> Any:
        if key in self.changed:
            return self.changed[key]
        value = self.inner[key]
        return _slipped(value, self.slip) if isinstance(value, Mapping) else value

    def __contains__(self, key: object) -> bool:
        return key in self.inner

    def __iter__(self) -> Iterator[str]:
        return iter(self.inner)

    def __len__(self) -> int:
        return len(self.inner)
