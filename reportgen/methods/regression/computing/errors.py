"""The covariance that a fit's `se` asks for."""

import math
from dataclasses import replace

import numpy as np

from reportgen.data.periods import period_numbers
from reportgen.methods.regression.computing.estimate import Estimate
from reportgen.methods.regression.computing.inspection import Inspection, Points
from reportgen.methods.regression.computing.numerics import series
from reportgen.methods.regression.computing.numerics.residuals import Residuals
from reportgen.methods.regression.computing.numerics.uncertainty import Uncertainty
from reportgen.methods.regression.computing.panels import (
    newey_west_within_units,
    refuse_repeated_times,
)
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.problems import refusal
from reportgen.sample.dataset import Dataset
from reportgen.stats.exact import Floats


def in_time_order(
    points: Points, dataset: Dataset, plan: FitPlan, pooled: bool
) -> Residuals | None:
    """None where the rows are several series: a panel, or groups that share their times."""
    if plan.order is None:
        return None
    if plan.panel:
        if not pooled:
            refuse_repeated_times(points.rows, dataset, plan)
        return None
    times = points.rows.values[plan.order]
    order = np.argsort(times, kind="stable")
    if len(ties := np.flatnonzero(np.diff(times[order]) == 0)):
        if pooled:
            return None
        first, second = points.rows.numbers[order[ties[0] : ties[0] + 2]].tolist()
        message = (
            f'rows {first} and {second} have the same "{plan.order.name}", so they have no order'
        )
        hint = "for several series, name the column of the units in `panel`, or add `by` or `where`"
        raise refusal(message, dataset.place(second) or plan.order.name.place, hint)
    periods = period_numbers(times[order])
    return points.residuals.in_time(order, np.arange(len(order)) if periods is None else periods)


def uncertainty_of(
    estimate: Estimate, plan: FitPlan, seen: Inspection | None, in_time: Residuals | None
) -> Uncertainty:
    rank, sse, df = estimate.solution.rank, float(estimate.solution.sse), estimate.df
    if plan.spec.on_means or not df > 0:
        return Uncertainty(np.full((rank, rank), math.nan), df, plan.spec.level)
    if plan.spec.se.kind == "classical" or seen is None or not sse:
        return Uncertainty(np.eye(rank) * sse / df, df, plan.spec.level)
    n, meat = float(estimate.summary.n), meat_of(seen, in_time, plan)
    if seen.clusters is None:
        return robust(meat, plan, n, df, sse)
    found = robust(meat, plan, n, n - seen.clusters.parameters(estimate), sse, seen.clusters.fewest)
    return replace(found, blind=seen.clusters.blind_directions(estimate))


def meat_of(seen: Inspection, in_time: Residuals | None, plan: FitPlan) -> Floats:
    """The spread of the scores, before any correction for a small sample."""
    if seen.clusters:
        return seen.clusters.meat
    if seen.meat is not None:
        return seen.meat
    if plan.panel:
        return newey_west_within_units(seen.points.residuals.scores, seen.points.rows, plan)
    if in_time is None:
        return np.eye(seen.points.estimate.solution.rank) * math.nan
    return series.newey_west(in_time.scores, in_time.periods, plan.spec.se.newey_west or 0)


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
