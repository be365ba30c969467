"""The columns and totals of the worked table, and the margins of a two-way table."""

from dataclasses import dataclass, replace

import numpy as np

from reportgen.data.names import fold
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.inspection import ShownRows
from reportgen.sample.rows import COUNTS, WEIGHTS
from reportgen.stats.exact import ONE, Decimals, Floats, chop, defined, precisely

PRODUCTS = {"n": (0, 0), "x": (1, 0), "y": (-1, 0), "xx": (1, 1), "yy": (-1, -1), "xy": (1, -1)}
"""The two columns that each multiplies, among 1, x₁ … xₚ, y."""
OF_THE_FIT = ("fitted", "residual", "residual_sq")


def is_weighted(fit: Fit) -> bool:
    return fit.points is not None and bool({COUNTS, WEIGHTS} & fit.points.rows.values.keys())


def terms(fit: Fit, points: ShownRows, key: str, weighted: bool = True) -> Floats:
    """One column of the worked table, for the rows of the fit or of one of its groups."""
    if key in PRODUCTS:
        columns, (i, j) = [np.ones(len(points.rows)), *points.x, points.y], PRODUCTS[key]
        found = columns[i] * columns[j]
    else:
        own = replace(points, estimate=fit.estimate)
        e = own.residuals.values
        found = {"fitted": own.fitted, "residual": e, "residual_sq": e**2}[key]
    return found * points.rows.counts * points.rows.weights if weighted else found


@precisely
def total(fit: Fit, owner: Fit, key: str) -> float:
    """That column's exact weighted sum over all the rows of `owner`: the fit, or a group."""
    products = owner.estimate.summary.products
    if key in PRODUCTS:
        return float(products[PRODUCTS[key]])
    b, size = fit.estimate.solution.coefficients, products[-1, -1]
    if key == "fitted":
        return float(chop((products[0, :-1] * b).sum(), size.sqrt()))
    if not fit.estimate.solution.sse:
        return 0.0
    residual: Decimals = np.array([*-b, ONE])
    if key == "residual":
        return float(chop(products[0] @ residual, size.sqrt()))
    return float(chop(residual @ products @ residual, size))


def regressor_total(owner: Fit, index: int) -> float:
    return float(owner.estimate.summary.sum(index))


def mean_of(fit: Fit, column_total: float) -> float:
    return column_total / float(fit.estimate.summary.weight)


def sum_figures(fit: Fit) -> dict[str, float | None]:
    """The totals beside `sum_x` and `sum_y`."""
    found: dict[str, float | None] = dict.fromkeys(["n", "xx", "yy", "xy", *OF_THE_FIT])
    for key in found:
        lacks_x = key in ("xx", "xy") and not fit.is_line
        lacks_fit = key in OF_THE_FIT and not fit.solved
        if fit.n and not (lacks_x or lacks_fit):
            found[key] = defined(total(fit, fit, key))
    return {"weight": found.pop("n")} | {f"sum_{key}": value for key, value in found.items()}


@dataclass(frozen=True)
class TwoWayMargins:
    counts: list[list[float]]
    row_totals: list[float]
    column_totals: list[float]
    means: list[float | None]
    """Of y, at each value of the other variable."""
    means_by_row: bool


def two_way_margins(fit: Fit) -> TwoWayMargins | None:
    """Of the cells that the fit uses, if its data are a two-way table."""
    layout = fit.dataset.table.two_way if fit.dataset.table else None
    if layout is None or fit.points is None or fit.plan.spec.on_means:
        return None
    shape, cells = (len(layout.row_heads), len(layout.column_heads)), fit.points.rows
    counts, sums = np.zeros(shape), np.zeros(shape)
    at = np.divmod(cells.numbers - 1, shape[1])
    counts[at], sums[at] = cells.counts, cells.counts * fit.points.y
    by_row = fold(fit.plan.formula.response.requests[0].name) == fold(layout.column_variable)
    axis = 1 if by_row else 0
    with np.errstate(all="ignore"):
        means = [defined(mean) for mean in sums.sum(axis) / counts.sum(axis)]
    return TwoWayMargins(
        counts.tolist(), counts.sum(1).tolist(), counts.sum(0).tolist(), means, by_row
    )
