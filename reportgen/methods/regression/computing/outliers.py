"""The rules of `exclude`, applied once, within each group."""

import numpy as np

from reportgen.formula.expressions import ByLevel, Expression, Fixed, Linear, Stack, apply
from reportgen.methods.regression.computing.estimate import (
    Estimate,
    constrained,
    coordinates_in,
    design_for,
    estimate_rows,
)
from reportgen.methods.regression.computing.numerics.geometry import geometry
from reportgen.methods.regression.computing.numerics.solver import least_squares
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.methods.regression.computing.residuals import RowTerms
from reportgen.problems import ReportError
from reportgen.sample.dataset import Dataset
from reportgen.sample.sample import Sample
from reportgen.stats.distributions import chi2_quantile


def exclude_by_rule(sample: Sample, dataset: Dataset, plan: FitPlan) -> Sample:
    if plan.spec.exclude is None or plan.spec.exclude.labels:
        return sample
    if plan.by is None:
        return sample.excluding(_is_outlier(sample, dataset, plan))
    cases = {code: _is_outlier(group, dataset, plan) for code, group in sample.groups().items()}
    return sample.excluding(ByLevel(plan.by, cases))


def _is_outlier(sample: Sample, dataset: Dataset, plan: FitPlan) -> Expression:
    rule = plan.spec.exclude
    assert rule is not None
    estimate = estimate_rows(sample, dataset, design_for(sample, dataset, plan))
    if rule.ellipse is not None:
        return _outside_ellipse(estimate, rule.ellipse)
    try:
        terms = RowTerms(constrained(estimate, plan), sample.counts, sample.weights)
    except ReportError:  # the fit itself reports it
        return Fixed(0)
    if rule.cook is not None:
        return apply(">", terms.cook, rule.cook)
    return apply(">", apply("abs", terms.studentized), rule.studentized or 0)


def _outside_ellipse(estimate: Estimate, level: float) -> Expression:
    """Mahalanobis distance is leverage in a design that holds the response too."""
    summary, design = estimate.summary, estimate.design
    joint = summary.of_columns([*range(len(summary.products)), -1])
    solution = least_squares(joint)
    space, columns = geometry(joint, solution), [*design.columns, design.response]
    point = coordinates_in(space, Stack(columns) - Fixed(space.centre), columns)
    about_centre = Linear(np.eye(solution.rank)[1:], point)
    distance = apply("sum of squares", about_centre) * float(summary.weight)
    return apply(">", distance, chi2_quantile(level, solution.rank - 1))
