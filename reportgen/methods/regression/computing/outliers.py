"""The rules of `exclude`, applied once, within each group."""

from collections.abc import Callable
from functools import partial

import numpy as np

from reportgen.methods.regression.computing.estimate import (
    Estimate,
    all_columns,
    constrained,
    estimate_rows,
)
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.problems import ReportError
from reportgen.sample.dataset import Dataset
from reportgen.sample.rows import Chunk, Mask, Rows
from reportgen.sample.sample import Sample, require_rows
from reportgen.stats.distributions import chi2_quantile
from reportgen.stats.geometry import geometry
from reportgen.stats.solver import least_squares
from reportgen.stats.summary import Summary

Judge = Callable[[Chunk], Mask]


def exclude_by_rule(sample: Sample, dataset: Dataset, plan: FitPlan) -> Sample:
    if plan.spec.exclude is None or plan.spec.exclude.labels:
        return sample
    by = plan.by
    if by is None:
        judge = _judge(sample.rows, dataset, plan)
    else:
        judges = {code: _judge(rows, dataset, plan) for code, rows in sample.rows.split(by).items()}

        def judge(chunk: Chunk, /) -> Mask:
            marked = np.zeros(len(chunk), bool)
            for code, positions in chunk.grouped(by):
                marked[positions] = judges[code](chunk[positions])
            return marked

    sample = sample.excluding(judge, by)
    require_rows(sample, plan)
    return sample


def _judge(rows: Rows, dataset: Dataset, plan: FitPlan) -> Judge:
    rule, estimate = plan.spec.exclude, estimate_rows(rows, dataset, plan)
    assert rule is not None
    if rule.ellipse is not None:
        return _outside_ellipse(estimate, rule.ellipse)
    try:
        estimate = constrained(estimate, plan)
    except ReportError:  # the fit itself reports it
        return lambda chunk: np.zeros(len(chunk), bool)
    if (cook := rule.cook) is not None:
        return lambda chunk: estimate.residuals(chunk)[1].cook > cook
    limit = rule.studentized or 0
    return lambda chunk: np.abs(estimate.residuals(chunk)[1].studentized) > limit


def _outside_ellipse(estimate: Estimate, level: float) -> Judge:
    """Mahalanobis distance is leverage in a design that holds the response too."""
    summary, design = estimate.summary, estimate.design
    twice = [*range(len(summary.products)), -1]
    joint = Summary(summary.products[np.ix_(twice, twice)], summary.n)
    solution = least_squares(joint)
    space, limit = geometry(joint, solution), chi2_quantile(level, solution.rank - 1)

    def judge(chunk: Chunk) -> Mask:
        points = [design.matrix(chunk.values, len(chunk)), design.response.floats(chunk.values)]
        about_centre = space.coordinates(np.vstack(points), partial(all_columns, chunk, design))[1:]
        return np.asarray(float(summary.weight) * (about_centre**2).sum(axis=0) > limit)

    return judge
