"""The figures that follow from a summary and its solution alone."""

import math
from decimal import Decimal

import numpy as np

from reportgen.methods.regression.computing.entries import SECOND_MOMENTS, Coefficient
from reportgen.methods.regression.computing.estimate import Estimate
from reportgen.methods.regression.computing.numerics.uncertainty import Uncertainty
from reportgen.result import Figures
from reportgen.stats.exact import NAN, ONE, ZERO, chop, defined, precisely
from reportgen.stats.summary import Summary


@precisely
def moments(estimate: Estimate) -> Figures:
    """What the rows say whether or not a line can be fitted to them."""
    summary = estimate.summary
    total = ONE if summary.n.is_finite() else NAN
    found = {
        "sum_y": summary.sum(-1) * total,
        "mean_y": summary.mean(-1),
        "mean_yy": summary.mean(-1, -1),
        "var_y": summary.covariance(-1, -1),
    }
    if len(estimate.design.regressors) == 1:
        found |= {
            "sum_x": summary.sum(1) * total,
            "mean_x": summary.mean(1),
            "mean_xx": summary.mean(1, 1),
            "mean_xy": summary.mean(1, -1),
            "var_x": summary.covariance(1, 1),
            "cov": summary.covariance(1, -1),
        }
        found["r"] = found["cov"] / (found["var_x"] * found["var_y"]).sqrt()
    for name in found.keys() & SECOND_MOMENTS:
        found[f"sample_{name}"] = found[name] * summary.n / (summary.n - 1)
    return _floats(found) | {"n": _whole(summary.n)}


@precisely
def goodness(estimate: Estimate) -> Figures:
    summary, solution = estimate.summary, estimate.solution
    total = summary.scatter(-1, -1)
    explained = chop(total - solution.sse, total)
    found = {
        "var_residual": solution.sse / summary.weight,
        "var_explained": explained / summary.weight if estimate.splits else NAN,
        "r2": explained / total,
        "r2_uncentred": 1 - solution.sse / summary.sum(-1, -1),
        "intercept": solution.coefficients[0],
    }
    if len(estimate.design.regressors) == 1:
        found["slope"] = solution.coefficients[1]
    else:
        found["r"] = found["r2"].sqrt() if estimate.splits else _correlation_with_fit(estimate)
    return _floats(found) | {"df_residual": _whole(summary.n - solution.rank)}


@precisely
def likelihood(estimate: Estimate) -> Figures:
    """As R's `lm` has them. Those that count σ² as a parameter need an imperfect fit."""
    summary, solution = estimate.summary, estimate.solution
    n, df = summary.n, summary.n - solution.rank
    sigma2 = solution.sse / df if df > 0 else NAN
    found = {
        "sigma2": sigma2,
        "sigma": sigma2.sqrt(),
        "r2_adjusted": chop(1 - sigma2 * (n - 1) / summary.scatter(-1, -1), ONE),
    }
    return _floats(found | criteria(summary, solution.sse, solution.rank))


def criteria(summary: Summary, sse: Decimal, rank: int) -> dict[str, Decimal]:
    """The log-likelihood, AIC and BIC."""
    n = float(summary.n)
    if not (variance := float(sse / summary.n)) > 0:
        return {}
    log_l = (summary.log_weights - n * (math.log(2 * math.pi * variance) + 1)) / 2
    penalties = {"aic": 2 * (rank + 1), "bic": math.log(n) * (rank + 1)}
    found = {name: Decimal(penalty - 2 * log_l) for name, penalty in penalties.items()}
    return found | {"log_likelihood": Decimal(log_l)}


@precisely
def coefficients(estimate: Estimate, uncertainty: Uncertainty) -> dict[str, Coefficient]:
    solution = estimate.solution
    directions = solution.rounded_root.T
    errors = np.sqrt(uncertainty.variances(directions))
    errors[~directions.any(axis=0)] = np.nan
    found = {}
    for index in _term_indices(estimate):
        value, se = float(solution.coefficients[index]), float(errors[index])
        t, reach = value / se if se else math.nan, uncertainty.critical * se
        vif = _vif(estimate, index) if index and directions[:, index].any() else NAN
        figures = (value, se, t, uncertainty.p(t), value - reach, value + reach, float(vif))
        found[estimate.design.names[index]] = Coefficient(*map(defined, figures))
    return found


def unknown_coefficients(estimate: Estimate) -> dict[str, Coefficient]:
    """For a group that has no solution."""
    return {estimate.design.names[index]: Coefficient() for index in _term_indices(estimate)}


def _term_indices(estimate: Estimate) -> range:
    """The columns whose coefficients the formula has."""
    return range(0 if estimate.design.formula.has_intercept else 1, len(estimate.design.names))


def _vif(estimate: Estimate, index: int) -> Decimal:
    """A property of the regressors, so it ignores constraints."""
    if estimate.unconstrained.dependent:
        return NAN
    row = estimate.unconstrained.root[index]
    return Decimal(row @ row) * estimate.summary.scatter(index, index)


def _correlation_with_fit(estimate: Estimate) -> Decimal:
    products, slopes = estimate.summary.products, estimate.solution.coefficients[1:]
    centred = (products - np.outer(products[0], products[0]) / products[0, 0])[1:, 1:]
    together = sum(slopes * centred[-1, :-1], ZERO)
    spread = sum((np.outer(slopes, slopes) * centred[:-1, :-1]).flat, ZERO)
    return together / (chop(spread, products[-1, -1]) * estimate.summary.scatter(-1, -1)).sqrt()


def _floats(found: dict[str, Decimal]) -> Figures:
    return {name: defined(value) for name, value in found.items()}


def _whole(value: Decimal) -> int | None:
    return int(value) if value.is_finite() else None
