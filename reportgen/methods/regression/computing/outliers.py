"""The rules of `exclude`, applied once, within each group."""

from dataclasses import replace

import numpy as np

from reportgen.formula.expressions import ByLevel, Expression, Fixed, Linear, apply
from reportgen.methods.regression.computing.estimate import (
    Estimate,
    constrained,
    design_for,
    estimate_rows,
)
from reportgen.methods.regression.computing.model.design import Regressor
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
    design = replace(
        estimate.design,
        formula=replace(estimate.design.formula, has_intercept=True),
        regressors=(*estimate.design.regressors, Regressor((estimate.design.response,), ())),
    )
    summary = estimate.summary.of_columns([*range(len(design.names)), -1])
    joint = replace(estimate, design=design, summary=summary)
    about_centre = Linear(np.eye(joint.solution.rank)[1:], joint.axes)
    distance = apply("sum of squares", about_centre) * float(summary.weight)
    return apply(">", distance, chi2_quantile(level, joint.solution.rank - 1))
