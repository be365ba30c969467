"""Least squares in matrix form, with every claim about the hat matrix computed."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.sums import is_weighted
from reportgen.problems import Place, refusal
from reportgen.result import Figures
from reportgen.stats.exact import ONE, Decimals, Exact, chop, precisely

MOST_ROWS, MOST_COLUMNS = 20, 6
Matrix = list[list[float]]


@dataclass(frozen=True)
class Matrices:
    """Each row of `x` and `y` is multiplied by the square root of its weight."""

    x: Matrix
    y: list[float]
    xtx: Matrix
    xty: list[float]
    inverse: Matrix
    hat: Matrix
    checks: dict[str, float]


def matrix_figures(fits: Sequence[Fit]) -> Figures:
    return {"matrices": vars(matrix_form(fits[0], None))}


@precisely
def matrix_form(fit: Fit, place: Place | None) -> Matrices:
    if fit.points is None:
        hint = "`steps` shows the working from moments"
        raise refusal("`matrices` needs rows, and `moments` has none", place, hint)
    if fit.estimate.constraints or not fit.solved:
        raise refusal("`matrices` shows unconstrained least squares only", place)
    if fit.points.total > MOST_ROWS or len(fit.coefficients) > MOST_COLUMNS:
        message = f"`matrices` has a limit of {MOST_ROWS} rows and {MOST_COLUMNS} coefficients"
        raise refusal(message, place, "use it on a few rows, chosen with `where`")
    rows, first = fit.points.rows, 0 if fit.plan.formula.has_intercept else 1
    weights = (Exact.of(rows.counts) * Exact.of(rows.weights)).decimals()
    scale = np.array([weight.sqrt() for weight in weights])
    exactly = rows.evaluation().exactly
    x = np.array([exactly(column).decimals() * scale for column in fit.design.columns[first:]]).T
    y = exactly(fit.design.response).decimals() * scale
    root = fit.estimate.solution.root[first:]
    inverse = root @ root.T
    hat = x @ inverse @ x.T
    return Matrices(
        x=x.astype(float).tolist(),
        y=y.astype(float).tolist(),
        xtx=_without_noise(x.T @ x),
        xty=(x.T @ y).astype(float).tolist(),
        inverse=_without_noise(inverse),
        hat=_without_noise(hat),
        checks=_checks(fit, x, y, hat),
    )


def _without_noise(matrix: Decimals) -> Matrix:
    scale = np.abs(matrix).max()
    return [[float(chop(value, scale)) for value in line] for line in matrix]


def _checks(fit: Fit, x: Decimals, y: Decimals, hat: Decimals) -> dict[str, float]:
    e, size = y - hat @ y, (y * y).sum().sqrt()
    found = {
        "symmetric": chop(np.abs(hat - hat.T).max(), ONE),
        "idempotent": chop(np.abs(hat @ hat - hat).max(), ONE),
        "trace": hat.trace(),
        "trace_residual": chop(len(hat) - hat.trace(), ONE),
        "orthogonal_x": chop(np.abs(x.T @ e).max(), size * np.abs(x).max()),
        "orthogonal_fit": chop((hat @ y) @ e, size**2),
    }
    if fit.plan.formula.has_intercept and not is_weighted(fit):
        found["zero_sum"] = chop(e.sum(), size)
    return {name: float(value) for name, value in found.items()}
