"""The rules of `exclude`, applied once, within each group."""

from collections.abc import Callable
from functools import partial

import numpy as np

from reportgen.analysis.estimate import Estimate, all_columns, constrained, estimate_rows
from reportgen.analysis.plan import Plan
from reportgen.analysis.rows import Chunk, Mask, Rows
from reportgen.analysis.selection import Selection, require_rows
from reportgen.analysis.source import Source
from reportgen.problems import ReportError
from reportgen.stats.distributions import chi2_quantile
from reportgen.stats.geometry import geometry
from reportgen.stats.solver import least_squares
from reportgen.stats.summary import Summary

Judge = Callable[[Chunk], Mask]


def exclude_by_rule(selection: Selection, source: Source, plan: Plan) -> Selection:
    if plan.spec.exclude is None or plan.spec.exclude.labels:
        return selection
    by = plan.by
    if by is None:
        judge = _judge(selection.rows, source, plan)
    else:
        judges = {
            code: _judge(rows, source, plan) for code, rows in selection.rows.split(by).items()
        }

        def judge(chunk: Chunk, /) -> Mask:
            marked = np.zeros(len(chunk), bool)
            for code, positions in chunk.grouped(by):
                marked[positions] = judges[code](chunk[positions])
            return marked

    selection = selection.excluding(judge, by)
    require_rows(selection, plan)
    return selection


def _judge(rows: Rows, source: Source, plan: Plan) -> Judge:
    rule, estimate = plan.spec.exclude, estimate_rows(rows, source, plan)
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
