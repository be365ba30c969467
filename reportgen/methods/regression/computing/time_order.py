"""Rows in the order of `order`: one series, or with `panel` a series for each unit."""

import numpy as np
from numpy.typing import NDArray

from reportgen.data.periods import period_numbers
from reportgen.formula.computed import Timeline
from reportgen.methods.regression.computing.numerics import series
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.problems import refusal
from reportgen.sample.dataset import Dataset
from reportgen.sample.lags import apart_by_unit, repeated_time
from reportgen.sample.questions import SumsByLevel
from reportgen.sample.rows import Chunk
from reportgen.sample.sample import Sample
from reportgen.stats.exact import Floats


def count_units(sample: Sample, plan: FitPlan) -> int:
    assert plan.panel
    return len(sample.answer(SumsByLevel(plan.panel)).codes)


def refuse_repeated_times(rows: Chunk, dataset: Dataset, plan: FitPlan) -> None:
    assert plan.order and dataset.table
    order, periods = by_unit_and_time(rows, plan)
    ties = np.flatnonzero(np.diff(periods) == 0)
    if not len(ties):
        return
    at = order[ties[0] : ties[0] + 2]
    first, second = rows.numbers[at].tolist()
    if plan.panel:
        unit = (dataset.column(plan.panel).levels or ())[int(rows.values[plan.panel][at[0]])]
        raise repeated_time(first, second, unit, Timeline(plan.order, plan.panel), dataset.table)
    message = f'rows {first} and {second} have the same "{plan.order.name}", so they have no order'
    hint = "for several series, name the column of the units in `panel`, or add `by` or `where`"
    raise refusal(message, dataset.place(second) or plan.order.name.place, hint)


def newey_west(scores: Floats, rows: Chunk, plan: FitPlan) -> Floats:
    order, periods = by_unit_and_time(rows, plan)
    if has_ties(periods):  # the pooled fit of groups that share their times
        return np.full((len(scores), len(scores)), np.nan)
    return series.newey_west(scores[:, order], periods, plan.spec.se.newey_west or 0)


def has_ties(periods: NDArray[np.int64]) -> bool:
    return bool((np.diff(periods) == 0).any())


def by_unit_and_time(rows: Chunk, plan: FitPlan) -> tuple[NDArray[np.intp], NDArray[np.int64]]:
    """The rows' positions in that order, and their periods, in which no two units are near."""
    assert plan.order
    times = rows.values[plan.order]
    periods = period_numbers(times)
    if periods is None:
        periods = np.unique(times, return_inverse=True)[1]
    if plan.panel:
        periods = apart_by_unit(periods, rows.values[plan.panel])
    order = np.argsort(periods, kind="stable")
    return order, periods[order]
