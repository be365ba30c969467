"""Times as whole periods, so that the rows on either side of a gap are not neighbours."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

FAR = 20_000
"""More periods than any lag spans."""
_DAY = 86_400
_WORKING_WEEKS = ("1111100", "1111110")


def period_numbers(times: NDArray[np.float64]) -> NDArray[np.int64] | None:
    """Each row's period, from 0; None unless most of the times are one step apart.

    `times` are those of a `time` column, none missing: numbers, or dates as seconds since 1970.
    They may repeat, as in a panel. A step is a month or several, a working day, or any constant.
    """
    distinct, position = np.unique(times, return_inverse=True)
    if len(distinct) < 2:
        return np.zeros(len(times), np.int64)
    steps, share = max(map(_steps, _clocks(distinct)), key=lambda found: found[1])
    if share < 0.5:
        return None
    return np.concatenate([[0], np.cumsum(steps)])[position]


def smallest_periods(times: NDArray[np.float64]) -> NDArray[np.int64]:
    """Like `period_numbers`, but a period is the smallest step, however rare: for lags."""
    distinct, position = np.unique(times, return_inverse=True)
    if len(distinct) < 2:
        return np.zeros(len(times), np.int64)
    steps = max(map(_smallest_steps, _clocks(distinct)), key=lambda found: (found == 1).sum())
    return np.concatenate([[0], np.cumsum(steps)])[position]


def _smallest_steps(times: NDArray[np.float64]) -> NDArray[np.int64]:
    """A gap that is no whole number of periods is longer than any lag."""
    gaps = np.diff(times)
    periods = gaps / gaps[gaps <= 1.15 * gaps.min()].mean()
    whole = np.round(periods)
    return np.where(np.abs(periods - whole) <= 0.15, whole, FAR).clip(1, FAR).astype(np.int64)


def _clocks(times: NDArray[np.float64]) -> Iterator[NDArray[np.float64]]:
    """The times on each scale that they may be counted in, the likeliest first."""
    days_apart = np.diff(times) / _DAY
    whole = np.round(days_apart)
    # Summer time moves a daily reading by an hour.
    if whole.min() < 1 or np.abs(days_apart - whole).max() > 0.05 or np.abs(times).max() > 1e11:
        yield times
        return
    days = (times // _DAY).astype(np.int64).astype("datetime64[D]")
    months = days.astype("datetime64[M]").astype(np.int64)
    if whole.min() >= 25 and np.diff(months).min() > 0 and np.median(whole) != 28:
        yield months.astype(np.float64)
    yield times
    for week in _WORKING_WEEKS:
        if np.is_busday(days, week).all():
            yield np.busday_count(days[0], days, week).astype(np.float64)


def _steps(times: NDArray[np.float64]) -> tuple[NDArray[np.int64], float]:
    """The periods from each time to the next, and the share of these that are just one step."""
    gaps = np.diff(times)
    usual = np.quantile(gaps, 0.5, method="lower")
    # Months written as 2020.08 and 2020.17 are not exactly even.
    regular = np.abs(gaps - usual) <= 0.15 * usual
    steps = np.clip(np.round(gaps / gaps[regular].mean()), 1, 2**31)
    return steps.astype(np.int64), float(regular.mean())
