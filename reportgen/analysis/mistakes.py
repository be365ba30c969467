"""What the usual slips make of a figure. `expect` blames them, and an exam's key lists them."""

from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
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
_MIRROR = {"x": "y", "y": "x", "xx": "yy", "yy": "xx"}


@dataclass(frozen=True)
class Mistake:
    cause: str
    """The phrase `mistake.CAUSE` says it in words."""
    value: float


def usual_mistakes(expression: Tree, scope: Mapping[str, Any]) -> list[Mistake]:
    """The different wrong values that the slips give, the likeliest cause first."""
    exact = evaluate_number(expression, scope)
    found: list[Mistake] = []
    for cause, slip in _SLIPS:
        value = evaluate_number(expression, _slipped(scope, slip))
        others = [exact or 0, *(Decimal(mistake.value) for mistake in found)]
        if value is not None and all(abs(value - x) > abs(value) * Decimal("1e-9") for x in others):
            found.append(Mistake(cause, float(value)))
    return found


def carried_values(
    expression: Tree, scope: Mapping[str, Any], decimals: int, digits: int = 1
) -> list[float]:
    """What the figure comes to when steps are rounded, to no fewer than `digits`, and used again.

    People round everything, or only the means, or only the coefficients, or those last of all.
    """

    def rounded(value: float) -> float:
        number = as_decimal(value)
        return float(round_half_away(number, max(decimals, digits - 1 - number.adjusted())))

    late = ("slope", "intercept", "r", "r2")
    habits: list[Slip] = [
        partial(_carried, after=rounded),
        partial(
            _carried, after=rounded, only=("mean_x", "mean_y", "mean_xx", "mean_yy", "mean_xy")
        ),
        partial(_carried, after=rounded, only=late),
        lambda fit: {name: v and rounded(v) for name, v in quantities(fit).items() if name in late},
    ]
    values = (evaluate_number(expression, _slipped(scope, habit)) for habit in habits)
    return [float(value) for value in values if value is not None]


def _carried(
    fit: Fit,
    start: Known | None = None,
    after: Callable[[float], float] = float,
    only: tuple[str, ...] | None = None,
) -> Known:
    """Redoes the working from some wrong figures, passing each result through `after`."""
    known, start = quantities(fit), start or {}

    def kept(name: str, value: Any) -> float | None:
        return value and (after(float(value)) if only is None or name in only else float(value))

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


def _with_n_minus_1(fit: Fit, scaled: tuple[str, ...]) -> Known:
    factor = fit.n / (fit.n - 1) if fit.n and fit.n > 1 else 1
    return _carried(fit, {name: v * factor for name in scaled if (v := fit.figure(name))})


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


_SLIPS: list[tuple[str, Slip]] = [
    ("n_minus_1", partial(_with_n_minus_1, scaled=_VARIANCES)),
    ("r_for_r2", lambda fit: {"r2": fit.r}),
    ("r2_for_r", lambda fit: {"r": fit.r2}),
    (
        "a_b_swapped",
        lambda fit: {"slope": fit.intercept, "intercept": fit.slope} if fit.is_line else {},
    ),
    ("x_y_swapped", _swapped),
    ("mean_square", partial(_uncentred, replaced={"var_x": "mean_xx"})),
    ("mean_square", partial(_uncentred, replaced={"var_y": "mean_yy"})),
    ("mean_square", partial(_uncentred, replaced={"var_x": "mean_xx", "var_y": "mean_yy"})),
    ("mean_product", partial(_uncentred, replaced={"cov": "mean_xy"})),
    ("n_minus_1_variances", partial(_with_n_minus_1, scaled=("var_x", "var_y"))),
    ("n_minus_1_covariance", partial(_with_n_minus_1, scaled=("cov",))),
    ("eta_for_eta2", lambda fit: {"eta2": fit.eta2 and fit.eta2**0.5}),
]


def _slipped(scope: Mapping[str, Any], slip: Slip) -> Mapping[str, Any]:
    """The scope as someone who makes this slip sees it."""
    if not isinstance(scope, FitScope):
        return _Slipped(scope, slip)
    fit = scope.fit
    changed = (
        {name: value for name, value in slip(fit).items() if name in scope} if fit.solved else {}
    )
    view: ChainMap[str, Any] = ChainMap(changed, _Slipped(scope, slip))  # type: ignore[arg-type]
    if fit.is_line and fit.solved and None not in (view["intercept"], view["slope"]):
        changed["predict"] = partial(_along_line, scope, view)
    return view


def _along_line(
    right: FitScope, wrong: Mapping[str, Any], point: Mapping[str | None, str], place: Place | None
) -> float | None:
    x = regressor_at(right.fit, point, place)
    return None if x is None else float(wrong["intercept"] + wrong["slope"] * x)


@dataclass(frozen=True, eq=False)
class _Slipped(Mapping[str, Any]):
    inner: Mapping[str, Any]
    slip: Slip

    def __getitem__(self, key: str) -> Any:
        value = self.inner[key]
        return _slipped(value, self.slip) if isinstance(value, Mapping) else value

    def __contains__(self, key: object) -> bool:
        return key in self.inner

    def __iter__(self) -> Iterator[str]:
        return iter(self.inner)

    def __len__(self) -> int:
        return len(self.inner)
