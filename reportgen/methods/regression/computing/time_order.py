"""A panel: units that are followed in time, each a series of its own."""

import numpy as np
from numpy.typing import NDArray

from reportgen.data.periods import period_numbers
from reportgen.formula.computed import Timeline
from reportgen.methods.regression.computing.numerics import series
from reportgen.methods.regression.computing.plan import FitPlan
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
    assert plan.order and plan.panel and dataset.table
    order, periods = _by_unit_and_time(rows, plan)
    if len(ties := np.flatnonzero(np.diff(periods) == 0)):
        at = order[ties[0] : ties[0] + 2]
        first, second = rows.numbers[at].tolist()
        unit = (dataset.column(plan.panel).levels or ())[int(rows.values[plan.panel][at[0]])]
        raise repeated_time(first, second, unit, Timeline(plan.order, plan.panel), dataset.table)


def newey_west_within_units(scores: Floats, rows: Chunk, plan: FitPlan) -> Floats:
    order, periods = _by_unit_and_time(rows, plan)
    if (np.diff(periods) == 0).any():  # the pooled fit of groups that share units and times
        return np.eye(len(scores)) * np.nan
    return series.newey_west(scores[:, order], periods, plan.spec.se.newey_west or 0)


def _by_unit_and_time(rows: Chunk, plan: FitPlan) -> tuple[NDArray[np.intp], NDArray[np.int64]]:
    """The rows' positions in that order, and their periods, in which no two units are near."""
    assert plan.order and plan.panel
    times, units = rows.values[plan.order], rows.values[plan.panel]
    periods = period_numbers(times)
    if periods is None:
        periods = np.unique(times, return_inverse=True)[1]
    order = np.lexsort((times, units))
    return order, apart_by_unit(periods, units)[order]
