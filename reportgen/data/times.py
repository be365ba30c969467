"""A column as times: numbers that sort. Dates become seconds since 1970."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from datetime import timedelta

import numpy as np
import polars as pl
from numpy.typing import NDArray

from reportgen.data.cells import Cells, Reading
from reportgen.data.dates import (
    MONTH_ALONE,
    SHORT_YEAR,
    TIME_ALONE,
    NumberForm,
    read_dates,
    times_in_numbers,
)
from reportgen.data.numbers import Numbers
from reportgen.data.spool import Floats, without
from reportgen.problems import Problem

_ORDERS = ("day-first", "month-first")
_DAY_SECONDS = 86_400
_PAST_MIDNIGHT = ("seems to be past midnight", "write each time with its date: 2024-03-31 23:00")
_CYCLES = {
    MONTH_ALONE: (365 * _DAY_SECONDS, "starts a new year", "write each month's year"),
    TIME_ALONE: (_DAY_SECONDS, *_PAST_MIDNIGHT),
}


def read_times(numbers: Numbers, left_out: Collection[int]) -> Reading:
    cells = numbers.cells
    if not numbers.prevail:
        return _as_times(cells, (without(p.text(), cells.missing) for p in cells.pieces), left_out)
    reading = numbers.reading(left_out)
    if reading.problems:
        return reading
    first = reading.chunk(0)
    if form := times_in_numbers(first):
        chunks = map(reading.chunk, range(len(cells.pieces)))
        return _as_times(cells, (_as_dates(values, form) for values in chunks), left_out)
    return replace(reading, problems=_check_numbered_hours(cells, first))


def numbers_as_times(distinct: Floats) -> Floats:
    """These numbers as they are, or as dates if they all spell one, as 202309 does."""
    if form := times_in_numbers(distinct):
        seconds = read_dates(_as_dates(distinct, form))[:, 0]
        if np.isfinite(seconds).all():
            return seconds
    return distinct


def _as_dates(values: Floats, form: NumberForm) -> pl.Series:
    dates = [None if np.isnan(value) else form.as_date(value) or str(value) for value in values]
    return pl.Series(dates, dtype=pl.String)


def _as_times(cells: Cells, texts: Iterable[pl.Series], left_out: Collection[int]) -> Reading:
    store, spec = cells.spool.store, cells.spool.spec
    stored = [store.put(read_dates(text)) for text in texts]
    both = cells.blanked(lambda index: stored[index].get(), left_out)
    stated = cells.dialects.dates or spec.dates
    unread, doubts, kinds = _survey(cells, both)
    orders = np.full(len(unread), _ORDERS.index(stated)) if stated else unread.argmin(axis=1)
    doubt = next((row for source, row in doubts.items() if not unread[source].any()), None)

    def chunk(index: int) -> Floats:
        day_first, month_first, _ = both(index).T
        times: Floats = np.where(orders[_sources(cells, index)], month_first, day_first)
        return times

    def not_a_time(row: int) -> Problem:
        hint = "write the whole column in one way, such as 2020-03-31, 2020-03 or 2020Q1"
        return cells.problem(row, cells.text(row), "is not a date like the others", hint)

    problems = cells.faults(((i, np.isinf(chunk(i))) for i in range(len(stored))), not_a_time)
    if doubt is not None and not stated:
        hint = "add `dates: day-first` or `dates: month-first` under `data`"
        fault = "is ambiguous: the day may come first, or the month"
        problems.append(cells.problem(doubt, cells.text(doubt), fault, hint))
    if len(kinds) > 1 and max(kinds) > SHORT_YEAR:
        problems.append(not_a_time(sorted(kinds.values())[1]))
    for alone in _CYCLES.keys() & kinds.keys():
        length, fault, hint = _CYCLES[alone]
        if not problems and (row := _new_cycle(chunk(0), length)) is not None:
            problems.append(cells.problem(row, cells.text(row), fault, hint))
    if SHORT_YEAR in kinds and not problems:
        problems += _check_century(cells, map(chunk, range(len(stored))), kinds[SHORT_YEAR])
    return Reading(chunk, problems=problems, holds_dates=_CYCLES.keys().isdisjoint(kinds))


def _sources(cells: Cells, index: int) -> NDArray[np.intp]:
    """Which file each row of a chunk is from. Each has its own order of day and month."""
    return np.searchsorted(cells.dialects.first_lines, cells.spool.lines(index), "right") - 1


def _survey(
    cells: Cells, both: Callable[[int], Floats]
) -> tuple[Floats, dict[int, int], dict[int, int]]:
    """For each file, how many cells each order fails on, and the first row where the orders
    differ; and the first row of each kind of time."""
    unread = np.zeros((len(cells.dialects.first_lines), 2))
    doubts: dict[int, int] = {}
    kinds: dict[int, int] = {}
    for index, start in enumerate(cells.spool.starts[:-1]):
        (day_first, month_first, kind), source = both(index).T, _sources(cells, index)
        for order, times in enumerate((day_first, month_first)):
            unread[:, order] += np.bincount(source[np.isinf(times)], minlength=len(unread))
        differ = np.flatnonzero(np.isfinite(day_first + month_first) & (day_first != month_first))
        read = np.flatnonzero(np.isfinite(day_first) | np.isfinite(month_first))
        for firsts, values, rows in ((doubts, source, differ), (kinds, kind, read)):
            for value, at in zip(*np.unique(values[rows], return_index=True), strict=True):
                firsts.setdefault(int(value), start + int(rows[at]))
    return unread, doubts, kinds


def _check_century(cells: Cells, chunks: Iterable[Floats], row: int) -> list[Problem]:
    """Two-digit years are put in 1969 to 2068, which tears apart a series that crosses 1969."""
    ends = [end(values) for values in chunks for end in (np.fmin.reduce, np.fmax.reduce)]
    if np.nanmax(ends) - np.nanmin(ends) < timedelta(days=80 * 365).total_seconds():
        return []
    return [cells.problem(row, cells.text(row), "has no century", "write years in four digits")]


def _new_cycle(times: Floats, cycle: float) -> int | None:
    """The row where hours without a date, or months without a year, seem to start again."""
    distinct, rows = np.unique(times, return_index=True)
    rows, distinct = rows[~np.isnan(distinct)], distinct[~np.isnan(distinct)]
    if len(distinct) < 3 or (np.diff(rows) > 0).all() or (np.diff(rows) < 0).all():
        return None
    over_the_end = distinct[0] + cycle - distinct[-1]
    widest = np.diff(distinct).max()
    # Months differ in length by a tenth.
    torn = widest > 1.2 * over_the_end > 0
    rotated = _is_rotated(rows) and 0 < over_the_end <= 1.2 * widest
    return int(rows[0]) if torn or rotated else None


def _is_rotated(rows: NDArray[np.intp]) -> bool:
    """Whether the rows of the sorted times run in order, but start somewhere in the middle."""
    return bool((np.diff(rows) < 0).sum() == 1 and rows[-1] < rows[0])


def _check_numbered_hours(cells: Cells, values: Floats) -> list[Problem]:
    """22, 23, 0, 1, also as 2300 or in seconds, and the months 11, 12, 1."""
    rows = np.argsort(values, kind="stable")[: np.isfinite(values).sum()]
    if len(rows) < 3 or not _is_rotated(rows):
        return []
    row, low, high = int(rows[0]), values[rows[0]], values[rows[-1]]
    if any(23 * hour <= high <= 24 * hour and 0 <= low <= hour for hour in (1, 100, 3600)):
        return [cells.problem(row, f"{low:g}", *_PAST_MIDNIGHT)]
    if low == 1 and high in (12, 52, 53):
        hint = "write the year too, as in 2024-01 or 2024-W01, or sort the rows by this column"
        return [cells.problem(row, "1", "seems to start a new year", hint)]
    return []
