"""The ways in which the variance of y is taken apart: by term, fit, means and group."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from reportgen.formula.expressions import Quantity
from reportgen.methods.regression.computing.estimate import Estimate
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.model.design import Regressor
from reportgen.sample.rows import MEAN
from reportgen.stats.between import Between, split_variance
from reportgen.stats.exact import ZERO, Floats, precisely


@dataclass(frozen=True)
class AnovaRow:
    df: int
    ss: float
    ms: float | None = None
    f: float | None = None
    p: float | None = None


@dataclass(frozen=True)
class Anova:
    terms: dict[str, AnovaRow]
    residual: AnovaRow
    total: AnovaRow


def regressors_by_term(fit: Fit) -> dict[str, list[Regressor]]:
    """By the term as the formula writes it: a category or a `poly` is one."""
    terms = groupby(fit.design.regressors, lambda regressor: regressor.term)
    return {":".join(factor.name for factor in term): list(members) for term, members in terms}


@precisely
def sequential_anova(fit: Fit) -> Anova | None:
    """Each term is credited with what it adds to those before it. Its test follows the errors."""
    if fit.estimate.constraints or fit.sigma2 is None or not fit.df_residual:
        return None
    solution, df = fit.estimate.solution, fit.df_residual
    assert fit.uncertainty is not None
    # The solution's basis takes the terms in order, so each adds some axes of its own.
    along = (fit.estimate.summary.products[-1, :-1] @ solution.root).astype(float)
    axes, held = np.eye(solution.rank), len(fit.estimate.implied)
    terms, start, total = {}, 1, solution.sse
    for term, regressors in regressors_by_term(fit).items():
        count = len(regressors)
        gain = sum((solution.gains[index] for index in range(start, start + count)), ZERO)
        own = slice(start - held, start - held + count)
        test = fit.uncertainty.wald(axes[:, own], along[own])
        terms[term] = AnovaRow(count, float(gain), float(gain / count), test.statistic, test.p)
        start, total = start + count, total + gain
    residual = AnovaRow(df, float(solution.sse), fit.sigma2)
    return Anova(terms, residual, AnovaRow(df + len(fit.design.regressors), float(total)))


@dataclass(frozen=True)
class VarianceSplit:
    """The variance of y as explained plus residual, and the share that each is of it."""

    explained: float | None
    residual: float | None
    explained_share: float | None
    residual_share: float | None
    ss_explained: float | None
    ss_residual: float | None


def splits(fit: Fit) -> dict[str, VarianceSplit]:
    """By the `fit`, and by the conditional `means` if there are any."""

    def split(explained: float | None, residual: float | None) -> VarianceSplit:
        parts = (explained, residual)
        shares = [None if part is None or not fit.var_y else part / fit.var_y for part in parts]
        weight = float(fit.estimate.summary.weight)
        sums = [None if part is None or not fit.n else part * weight for part in parts]
        return VarianceSplit(explained, residual, shares[0], shares[1], sums[0], sums[1])

    found = {"fit": split(fit.var_explained, fit.var_residual)}
    if fit.eta2 is not None and fit.var_y:
        found["means"] = split(fit.eta2 * fit.var_y, (1 - fit.eta2) * fit.var_y)
    return found


def variance_figures(fit: Fit) -> dict[str, float | None]:
    found: dict[str, float | None] = dict.fromkeys(("sigma2_ml", "var_means", "ss_means"))
    if fit.sigma2 is not None and fit.n:
        found["sigma2_ml"] = float(fit.estimate.solution.sse / fit.n)
    if fit.eta2 is not None and fit.var_y:
        found["var_means"] = fit.eta2 * fit.var_y
        found["ss_means"] = fit.eta2 * fit.var_y * float(fit.estimate.summary.weight)
    return found


def squares_of_means(fit: Fit) -> tuple[Floats, Floats]:
    """The weight of each x, and that times the squared distance of its mean from the whole's."""
    assert fit.broken_line is not None and fit.mean_y is not None
    cells = fit.broken_line.cells
    weights = cells.counts * cells.weights
    return weights, weights * (cells.values[MEAN] - fit.mean_y) ** 2


@precisely
def moments_of(fit: Fit, column: str) -> dict[str, float]:
    """Of the response or a numeric regressor, over the rows even of a fit to their means."""
    summary, at = fit.of_rows.summary, _column_of(fit.of_rows, column)
    return {
        "weight": float(summary.weight),
        "mean": float(summary.mean(at)),
        "var": float(summary.covariance(at, at)),
        "sample_var": float(summary.covariance(at, at) * summary.n / (summary.n - 1)),
        "ss": float(summary.scatter(at, at)),
    }


def between(pooled: Estimate, groups: Sequence[Estimate]) -> dict[str, Between]:
    """How the groups differ in their means, for the response and each numeric regressor."""
    within = [group.summary.scatter(-1, -1) for group in groups]
    found = {pooled.design.response.name: split_variance(pooled.summary, -1, within)}
    for index, regressor in enumerate(pooled.design.regressors, 1):
        if all(isinstance(piece, Quantity) for piece in regressor.pieces):
            columns = ((group, _column_of(group, regressor.name)) for group in groups)
            within = [group.summary.scatter(at, at) for group, at in columns]
            found[regressor.name] = split_variance(pooled.summary, index, within)
    return found


def _column_of(estimate: Estimate, name: str) -> int:
    """Where a numeric regressor or the response stands in the summary."""
    return estimate.design.names.index(name, 1) if name in estimate.design.names[1:] else -1
