"""The covariance that a fit's `se` asks for."""

import math
from dataclasses import replace

import numpy as np

from reportgen.methods.regression.computing.estimate import Estimate
from reportgen.methods.regression.computing.inspection import Inspection, ShownRows
from reportgen.methods.regression.computing.numerics.residuals import Residuals
from reportgen.methods.regression.computing.numerics.uncertainty import Uncertainty
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.methods.regression.computing.time_order import (
    by_unit_and_time,
    has_ties,
    newey_west,
    refuse_repeated_times,
)
from reportgen.sample.dataset import Dataset
from reportgen.stats.exact import Floats


def in_time_order(
    points: ShownRows, dataset: Dataset, plan: FitPlan, pooled: bool
) -> Residuals | None:
    """None where the rows are several series: a panel, or groups that share their times."""
    if plan.order is None:
        return None
    order, periods = by_unit_and_time(points.rows, plan)
    if has_ties(periods):
        if not pooled:
            refuse_repeated_times(points.rows, dataset, plan)
        return None
    return None if plan.panel else points.residuals.in_time(order, periods)


def uncertainty_of(estimate: Estimate, plan: FitPlan, seen: Inspection | None) -> Uncertainty:
    rank, sse, df = estimate.solution.rank, float(estimate.solution.sse), estimate.df
    if plan.spec.on_means or not df > 0:
        return Uncertainty(np.full((rank, rank), math.nan), df, plan.spec.level)
    if plan.spec.se.kind == "classical" or seen is None or not sse:
        return Uncertainty(np.eye(rank) * sse / df, df, plan.spec.level)
    n, meat = float(estimate.summary.n), meat_of(seen, plan)
    if seen.clusters is None:
        return robust(meat, plan, n, df, sse)
    found = robust(meat, plan, n, n - seen.clusters.parameters(estimate), sse, seen.clusters.fewest)
    return replace(found, blind=seen.clusters.blind_directions(estimate))


def meat_of(seen: Inspection, plan: FitPlan) -> Floats:
    """The spread of the scores, before any correction for a small sample."""
    if seen.clusters:
        return seen.clusters.meat
    if seen.meat is not None:
        return seen.meat
    return newey_west(seen.points.residuals.scores, seen.points.rows, plan)


def robust(
    meat: Floats, plan: FitPlan, n: float, df: float, sse: float, clusters: int = 0
) -> Uncertainty:
    factor = 1.0
    if plan.spec.se.kind == "hc1":
        factor = n / df
    elif plan.spec.se.kind == "cluster":
        factor = clusters / (clusters - 1) * (n - 1) / df if clusters > 1 and df > 0 else math.nan
        df = clusters - 1
    if np.abs(meat).max(initial=0) < 1e-20 * sse / n:
        # Scores that cancel exactly, as a dummy's do within its own cluster, leave only rounding.
        factor = math.nan
    return Uncertainty(meat * factor, df, plan.spec.level)
