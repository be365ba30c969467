"""The columns that a worksheet can have: each one's head, its values and its exact total."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from reportgen.blocks.names import Names
from reportgen.document.text import Math, Text
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.inspection import Points
from reportgen.methods.regression.names import term_name
from reportgen.sample.rows import COUNTS, WEIGHTS
from reportgen.spec.messages import require_known
from reportgen.stats.exact import ONE, Decimals, Floats, chop, precisely

MOST_REGRESSORS = 8
_HEADS = {
    "x": "x_i",
    "y": "y_i",
    "yy": "y_i^2",
    "xx": "x_i^2",
    "xy": "x_i y_i",
    "fitted": r"\hat y_i",
    "residual": r"y_i - \hat y_i",
    "residual_sq": r"(y_i - \hat y_i)^2",
}
_PRODUCTS = {"x": (1, 0), "y": (-1, 0), "yy": (-1, -1), "xx": (1, 1), "xy": (1, -1), "n": (0, 0)}


@dataclass(frozen=True)
class SumColumn:
    fit: Fit
    key: str
    head: Text
    values: Callable[[Points], Floats]
    total: Callable[[Fit], float] | None
    """Over all the rows of a fit or of one of its groups, printed or not."""
    exact_digits: int


def is_weighted(fit: Fit) -> bool:
    return fit.points is not None and bool({COUNTS, WEIGHTS} & fit.points.rows.values.keys())


def weight_symbol(fit: Fit) -> str:
    """Empty where every row counts once."""
    return "w_i" if fit.plan.weights else "n_i" if is_weighted(fit) else ""


def default_keys(fits: Sequence[Fit]) -> list[str]:
    fit = fits[0]
    keys = ["x", "y", *["n"] * is_weighted(fit)]
    if len(fits) == 1 and fit.is_line:
        keys += ["xn", "yn"] * is_weighted(fit) + ["yy", "xx", "xy"]
    if all(fit.solved for fit in fits):
        keys += ["fitted", *["residual"] * (len(fits) == 1 and not fit.is_line), "residual_sq"]
    return keys


def columns_for(fit: Fit, keys: Sequence[str], names: Names) -> list[SumColumn]:
    known = ["x", "y", "n", "xn", "yn", "yy", *["xx", "xy"] * fit.is_line]
    known += ["fitted", "residual", "residual_sq"] * fit.solved
    require_known(keys, known, "this worksheet has no column")
    columns = []
    for key in keys:
        if key in ("x", "xn") and not fit.is_line:
            columns += _regressors(fit, names)
        else:
            columns.append(_column(fit, key))
    return columns


def _column(fit: Fit, key: str) -> SumColumn:
    plain = {"xn": "x", "yn": "y"}.get(key, key)
    if plain in _PRODUCTS:
        i, j = _PRODUCTS[plain]
        found = SumColumn(
            fit,
            key,
            (),
            lambda points: _design(points)[i] * _design(points)[j],
            lambda owner: float(owner.estimate.summary.sum(i, j)),
            10 if i and j else 12,
        )
    else:
        found = SumColumn(
            fit, key, (), lambda p: _of_fit(fit, p, key), lambda o: _total(fit, o, key), 6
        )
    weight = weight_symbol(fit)
    if weight and key in ("x", "y", "fitted", "residual"):
        return replace(found, head=(Math(_HEADS[key]),), total=None)
    head = f"{_HEADS.get(plain, '')} {weight}".strip() or "n_i"
    return replace(
        found, head=(Math(head),), values=lambda p: found.values(p) * p.rows.counts * p.rows.weights
    )


def _regressors(fit: Fit, names: Names) -> list[SumColumn]:
    def one(index: int) -> SumColumn:
        head = (term_name(names, fit, fit.design.names[index]),)
        total = None if is_weighted(fit) else lambda owner: float(owner.estimate.summary.sum(index))
        return SumColumn(fit, "x", head, lambda points: points.x[index - 1], total, 9)

    return [one(index) for index in range(1, min(len(fit.design.names), MOST_REGRESSORS + 1))]


def _design(points: Points) -> list[Floats]:
    return [np.ones(len(points.rows)), *points.x, points.y]


def _of_fit(fit: Fit, points: Points, key: str) -> Floats:
    own = replace(points, estimate=fit.estimate)
    return own.fitted if key == "fitted" else own.residuals.values ** (1 + (key == "residual_sq"))


@precisely
def _total(fit: Fit, owner: Fit, key: str) -> float:
    products, b = owner.estimate.summary.products, fit.estimate.solution.coefficients
    residual: Decimals = np.array([*-b, ONE])
    if key == "fitted":
        return float(chop((products[0, :-1] * b).sum(), products[-1, -1].sqrt()))
    if not fit.estimate.solution.sse:
        return 0.0
    total = products[0] @ residual if key == "residual" else residual @ products @ residual
    return float(chop(total, products[-1, -1].sqrt() if key == "residual" else products[-1, -1]))
