"""The columns that a worksheet can have: each one's head, its values and its exact total."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from reportgen.blocks.names import Names
from reportgen.document.text import Math, Text
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.inspection import ShownRows
from reportgen.methods.regression.computing.sums import (
    OF_THE_FIT,
    is_weighted,
    regressor_total,
    terms,
    total,
)
from reportgen.methods.regression.names import term_name
from reportgen.spec.messages import require_known
from reportgen.stats.exact import Floats

MOST_REGRESSORS = 8
_HEADS = {
    "n": "",
    "x": "x_i",
    "y": "y_i",
    "yy": "y_i^2",
    "xx": "x_i^2",
    "xy": "x_i y_i",
    "fitted": r"\hat y_i",
    "residual": r"y_i - \hat y_i",
    "residual_sq": r"(y_i - \hat y_i)^2",
}


@dataclass(frozen=True)
class SumColumn:
    fit: Fit
    key: str
    head: Text
    values: Callable[[ShownRows], Floats]
    total: Callable[[Fit], float] | None
    """Over all the rows of a fit or of one of its groups, printed or not."""
    exact_digits: int


def weight_symbol(fit: Fit) -> str:
    """Empty where every row counts once."""
    if fit.plan.weights:
        return "w_i"
    return "n_i" if is_weighted(fit) else ""


def default_keys(fits: Sequence[Fit]) -> list[str]:
    fit, alone, keys = fits[0], len(fits) == 1, ["x", "y"]
    if is_weighted(fit):
        keys.append("n")
    if alone and fit.is_line:
        keys += ["xn", "yn", "yy", "xx", "xy"] if is_weighted(fit) else ["yy", "xx", "xy"]
    if all(one.solved for one in fits):
        keys += OF_THE_FIT if alone and not fit.is_line else ["fitted", "residual_sq"]
    return keys


def columns_for(fit: Fit, keys: Sequence[str], names: Names) -> list[SumColumn]:
    possible = ["x", "y", "n", "xn", "yn", "yy"]
    if fit.is_line:
        possible += ["xx", "xy"]
    if fit.solved:
        possible += OF_THE_FIT
    require_known(keys, possible, "this worksheet has no column")
    columns = []
    for key in keys:
        if key in ("x", "xn") and not fit.is_line:
            columns += _regressors(fit, names)
        else:
            columns.append(_column(fit, key))
    return columns


def _column(fit: Fit, key: str) -> SumColumn:
    term, weight = {"xn": "x", "yn": "y"}.get(key, key), weight_symbol(fit)
    digits = 10 if key in ("xx", "yy", "xy") else 12
    if key in OF_THE_FIT:
        digits = 6
    if weight and key in ("x", "y", "fitted", "residual"):  # unweighted, so with no useful sum
        values = partial(terms, fit, key=term, weighted=False)
        return SumColumn(fit, key, (Math(_HEADS[term]),), values, None, digits)
    head = Math(f"{_HEADS[term]} {weight}".strip() or "n_i")
    values = partial(terms, fit, key=term)
    return SumColumn(fit, key, (head,), values, partial(total, fit, key=term), digits)


def _regressors(fit: Fit, names: Names) -> list[SumColumn]:
    def one(index: int) -> SumColumn:
        head = (term_name(names, fit, fit.design.names[index]),)
        summed = None if is_weighted(fit) else partial(regressor_total, index=index)
        return SumColumn(fit, "x", head, lambda points: points.x[index - 1], summed, 9)

    return [one(index) for index in range(1, min(len(fit.design.names), MOST_REGRESSORS + 1))]
