"""Rows in the order of `order`: one series, or with `panel` a series for each unit.

Rows on either side of a gap in their periods are not neighbours.
"""

import math

import numpy as np

from reportgen.data.periods import period_numbers
from reportgen.formula.computed import Timeline
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.methods.regression.computing.residuals import Residuals
from reportgen.problems import refusal
from reportgen.sample.dataset import Dataset
from reportgen.sample.lags import apart_by_unit, pairs_apart, repeated_time
from reportgen.sample.questions import SumsByLevel
from reportgen.sample.rows import Chunk
from reportgen.sample.sample import Sample
from reportgen.stats.exact import Floats
from reportgen.stats.inference import Test, chi2_test


class TimeOrder:
    """The `positions` of some rows by unit and then by time, and their `periods`, rising."""

    def __init__(self, rows: Chunk, plan: FitPlan) -> None:
        assert plan.order
        self.rows, self._plan = rows, plan
        times = rows.values[plan.order]
        periods = period_numbers(times)
        if periods is None:
            periods = np.unique(times, return_inverse=True)[1]
        if plan.panel:
            periods = apart_by_unit(periods, rows.values[plan.panel])
        self.positions = np.argsort(periods, kind="stable")
        self.periods = periods[self.positions]
        self._ties = np.flatnonzero(np.diff(self.periods) == 0)

    def refuse_ties(self, dataset: Dataset) -> None:
        if not len(self._ties):
            return
        rows, order, panel = self.rows, self._plan.order, self._plan.panel
        assert order and dataset.table
        at = self.positions[self._ties[0] : self._ties[0] + 2]
        first, second = rows.numbers[at].tolist()
        if panel:
            unit = (dataset.column(panel).levels or ())[int(rows.values[panel][at[0]])]
            raise repeated_time(first, second, unit, Timeline(order, panel), dataset.table)
        message = f'rows {first} and {second} have the same "{order.name}", so they have no order'
        hint = "for several series, name the column of the units in `panel`, or add `by` or `where`"
        raise refusal(message, dataset.place(second) or order.name.place, hint)

    @property
    def is_one_series(self) -> bool:
        """A panel is several, and so are groups that share their times."""
        return not self._plan.panel and not len(self._ties)

    def newey_west(self, scores: Floats) -> Floats:
        """Bartlett's weights, by moving sums: the cost does not grow with the lags."""
        if len(self._ties):  # the pooled fit of groups that share their times
            return np.full((len(scores), len(scores)), np.nan)
        periods, width = self.periods, (self._plan.spec.se.newey_west or 0) + 1
        running = np.cumsum(np.pad(scores[:, self.positions], ((0, 0), (1, 0))), axis=1)
        # A window's sum changes only where a row enters it or leaves it.
        ends = np.union1d(periods, periods + width)
        entered = np.searchsorted(periods, ends[:-1], side="right")
        left = np.searchsorted(periods, ends[:-1] - width, side="right")
        windows = running[:, entered] - running[:, left]
        return np.asarray((windows * np.diff(ends)) @ windows.T / width)


class Series:
    """`Residuals` in time order."""

    def __init__(self, rows: Residuals, order: TimeOrder) -> None:
        at = order.positions
        self.sse, self.df, self.periods = rows.sse, rows.df, order.periods
        self.values, self.weighted = rows.values[at], rows.weighted[at]
        self.coordinates, self.weights = rows.coordinates[:, at], rows.weights[at]

    def autocorrelation(self, lag: int) -> float:
        earlier, later = pairs_apart(self.periods, lag)
        if not self.sse or not len(later):
            return math.nan
        return float(self.weighted[later] @ self.weighted[earlier] / self.sse)

    def durbin_watson(self) -> Test:
        earlier, later = pairs_apart(self.periods, 1)
        changes = self.weighted[later] - self.weighted[earlier]
        return Test(float(changes @ changes / self.sse)) if self.sse else Test()

    def breusch_godfrey(self) -> Test:
        """n R² of the residuals on the design and their own lag, which is 0 where there is none."""
        e = self.weighted
        earlier, later = pairs_apart(self.periods, 1)
        lagged = np.zeros_like(e)
        lagged[later] = e[earlier]
        in_design = self.coordinates @ (lagged * np.sqrt(self.weights))
        new = lagged @ lagged - in_design @ in_design
        if self.df < 2 or not self.sse or new <= 1e-11 * self.sse:
            return Test()
        return chi2_test(float(len(e) * (lagged @ e) ** 2 / new / self.sse), 1)


def count_units(sample: Sample, plan: FitPlan) -> int:
    assert plan.panel
    return len(sample.answer(SumsByLevel(plan.panel)).codes)
