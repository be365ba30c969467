"""Which row lies some periods before each row, within its unit."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from reportgen.data.periods import FAR, smallest_periods
from reportgen.data.table import Column, Table
from reportgen.formula.binding import Columns
from reportgen.formula.computed import Timeline
from reportgen.problems import ReportError, refusal
from reportgen.stats.exact import Floats

MOST_ROWS_WITH_LAGS = 5_000_000
"""Looking back needs a few whole columns in memory."""


@dataclass(frozen=True)
class History:
    rows: NDArray[np.intp]
    """The positions of the rows that have a unit and a time, by unit and then by time."""
    periods: NDArray[np.int64]
    """Theirs, rising. Units lie further apart than any lag."""

    def earlier(self, values: Floats, lag: int) -> Floats:
        """For each row, the value of the row that is `lag` periods before it, if there is one."""
        earlier, later = pairs_apart(self.periods, lag)
        shifted = np.full(len(values), np.nan)
        shifted[self.rows[later]] = values[self.rows[earlier]]
        return shifted


def history(table: Table, columns: Columns, timeline: Timeline) -> History:
    if sum(table.chunk_sizes) > MOST_ROWS_WITH_LAGS:
        message = f"lag() and diff() have a limit of {MOST_ROWS_WITH_LAGS:,} rows of data"
        raise refusal(message, timeline.order.name.place)
    times = whole(columns(timeline.order), table)
    units = whole(columns(timeline.panel), table) if timeline.panel else np.zeros(len(times))
    rows = np.flatnonzero(~np.isnan(times + units))
    rows = rows[np.lexsort((times[rows], units[rows]))]
    periods = apart_by_unit(smallest_periods(times[rows]), units[rows])
    if len(ties := np.flatnonzero(np.diff(periods) == 0)):
        first, second = rows[ties[0] : ties[0] + 2].tolist()
        unit = (columns(timeline.panel).levels or ())[int(units[first])] if timeline.panel else None
        raise repeated_time(first + 1, second + 1, unit, timeline, table)
    return History(rows, periods)


def pairs_apart(periods: NDArray[np.int64], lag: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Among rising periods, the positions of those `lag` apart: the earlier, and the later."""
    earlier = np.searchsorted(periods, periods - lag)
    later = np.flatnonzero(periods[earlier] == periods - lag)
    return earlier[later], later


def apart_by_unit(periods: NDArray[np.int64], units: Floats) -> NDArray[np.int64]:
    """The units' periods on one line, with no unit in reach of another."""
    return periods + units.astype(np.int64) * (int(periods.max(initial=0)) + FAR)


def repeated_time(
    first: int, second: int, unit: str | None, timeline: Timeline, table: Table
) -> ReportError:
    message = f'rows {first} and {second} have the same "{timeline.order.name}"'
    if timeline.panel:
        message += f' within the {timeline.panel.name} "{unit}"'
        hint = "each time may occur once in a unit"
    else:
        hint = "lags look back before `by` and `where`: name the column of the units in `panel`"
    place = table.place(second) or timeline.order.name.place
    return refusal(f"{message}, so they have no order", place, hint)


def whole(column: Column, table: Table) -> Floats:
    return np.concatenate([column.chunk(index) for index in range(len(table.chunk_sizes))])
