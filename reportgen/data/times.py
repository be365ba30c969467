"""A column as times: numbers that sort. Dates become seconds since 1970."""

import re
from collections.abc import Collection, Iterable
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

import numpy as np
import polars as pl

from reportgen.data.cells import BAD, Cells, Reading
from reportgen.data.names import fold
from reportgen.data.notation import missing_cells
from reportgen.data.numbers import Numbers
from reportgen.data.spool import Floats, without
from reportgen.problems import Problem

_MONTHS = (
    "january gennaio", "february febbraio", "march marzo", "april aprile", "may maggio",
    "june giugno", "july luglio", "august agosto", "september settembre", "october ottobre",
    "november novembre", "december dicembre",
)  # fmt: skip
_MONTH = {
    name[:length]: number
    for number, names in enumerate(_MONTHS, 1)
    for name in names.split()
    for length in (3, 4, 9)
}
_CLOCK = r"(?P<H>\d\d?)[:.](?P<M>\d\d)(?:[:.](?P<S>\d\d(?:\.\d+)?))? ?(?P<half>[ap]m)?"
_YEAR, _NAME, _GAP = r"(?P<y>\d{4}|\d\d)", r"(?!trim)(?P<name>[a-z]{3,9})\.?", "[-/. ]"
_DAY = r"(?P<d>\d\d?)(?:st|nd|rd|th|o|°)?"
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun|lun|mar|mer|gio|ven|sab|dom)[a-zì]*\.?,? )??"
_QUARTER = r"(?P<quarter>[1-4]|i{1,3}|iv)[o°]? ?(?:q|trim\.?|trimestre)"
_ROMAN = {"i": "1", "ii": "2", "iii": "3", "iv": "4"}
_DATES = (
    rf"(?P<y>\d{{4}}){_GAP}(?P<m>\d\d?){_GAP}(?P<d>\d\d?)",
    rf"(?P<d>\d\d?)\.(?P<m>\d\d?)\.{_YEAR}",
    rf"(?P<first>\d\d?)[-/](?P<second>\d\d?)[-/]{_YEAR}",
    rf"{_DAY}{_GAP}?{_NAME},?{_GAP}?{_YEAR}",
    rf"{_NAME} {_DAY},? {_YEAR}",
)
_FORMS = (
    *(rf"{_WEEKDAY}{date}(?:,?[ t]{_CLOCK})?" for date in _DATES),
    r"(?P<first>\d\d?)(?P<second>\d\d)(?P<y>\d{4})",
    r"(?P<y>\d{4})[-/](?P<next>\d{4}|1[3-9]|[2-9]\d|00)",
    r"(?P<y>\d{4})(?:[-/]|[- ]?m)(?P<m>\d\d?)",
    r"(?P<m>\d\d?)[-/.](?P<y>\d{4})",
    r"(?P<y>\d{4})[-/: ]?[qt](?P<quarter>[1-4])",
    rf"[qt](?P<quarter>[1-4])[-/ ]?{_YEAR}",
    rf"{_QUARTER}[-/ ]{_YEAR}",
    rf"(?P<y>\d{{4}})[-/ ]{_QUARTER}",
    r"(?P<y>\d{4})[-/ ](?P<quarter>i{1,3}|iv)",
    r"(?P<y>\d{4})[- ]?[sh](?P<semester>[12])",
    rf"{_NAME}{_GAP}?{_YEAR}",
    rf"(?P<y>\d{{4}}){_GAP}{_NAME}",
    _NAME,
    _CLOCK,
)
_ISO = (
    r"^[0-9]{4}-[0-9]{2}-[0-9]{2}",
    {"%Y-%m-%d", "%Y-%m-%d %H:%M:%S%.f", "%Y-%m-%dT%H:%M:%S%.f"},
)
_LIKE_NUMBERS = (
    r"^(?:0?[1-9]|1[0-2])\.(?:19|20)[0-9]{2}$",
    r"^(?:0?[1-9]|[12][0-9]|3[01])(?:0[1-9]|[12][0-9]|3[01])(?:19|20)[0-9]{2}$",
)
"""Dates such as 3.2020 and 31032020, which do not sort as numbers."""
_ORDERS = ("day-first", "month-first")


class _Time(NamedTuple):
    day_first: float = BAD
    month_first: float = BAD
    kind: float = 0
    """0 for a date, 1 for one with a two-digit year, 2 for a month alone, 3 for a time alone."""


def read_times(numbers: Numbers, left_out: Collection[int]) -> Reading:
    cells = numbers.cells
    if numbers.prevail and not any(
        all(piece.text().str.contains(form).all() for piece in cells.pieces)
        for form in _LIKE_NUMBERS
    ):
        return numbers.reading(left_out)
    store, spec = cells.spool.store, cells.spool.spec
    stored = [store.put(_read(without(piece.text(), spec.missing))) for piece in cells.pieces]
    both = cells.blanked(lambda index: stored[index].get(), left_out)
    unread, doubt = np.zeros(2), None
    kinds: dict[int, int] = {}
    for index, start in enumerate(cells.spool.starts[:-1]):
        day_first, month_first, kind = both(index).T
        unread += np.isinf(day_first).sum(), np.isinf(month_first).sum()
        differ = np.flatnonzero(np.isfinite(day_first + month_first) & (day_first != month_first))
        doubt = start + int(differ[0]) if doubt is None and len(differ) else doubt
        read = np.flatnonzero(np.isfinite(day_first) | np.isfinite(month_first))
        for value, at in zip(*np.unique(kind[read], return_index=True), strict=True):
            kinds.setdefault(int(value), start + int(read[at]))
    order = _ORDERS.index(spec.dates) if spec.dates else int(unread.argmin())

    def chunk(index: int) -> Floats:
        return both(index)[:, order].copy()

    def not_a_time(row: int) -> Problem:
        hint = "write the whole column in one way, such as 2020-03-31, 2020-03 or 2020Q1"
        return cells.problem(row, cells.text(row), "is not a date like the others", hint)

    problems = cells.faults(((i, np.isinf(chunk(i))) for i in range(len(stored))), not_a_time)
    if doubt is not None and not spec.dates and not unread.any():
        hint = "add `dates: day-first` or `dates: month-first` under `data`"
        fault = "is ambiguous: the day may come first, or the month"
        problems.append(cells.problem(doubt, cells.text(doubt), fault, hint))
    if len(kinds) > 1 and max(kinds) > 1:
        problems.append(not_a_time(sorted(kinds.values())[1]))
    if 2 in kinds and not problems:
        problems += _check_new_year(cells, chunk(0))
    if 1 in kinds and not problems:
        problems += _check_century(cells, map(chunk, range(len(stored))), kinds[1])
    return Reading(chunk, problems=problems)


def _check_century(cells: Cells, chunks: Iterable[Floats], row: int) -> list[Problem]:
    """Two-digit years are put in 1969 to 2068, which tears apart a series that crosses 1969."""
    ends = [end(values) for values in chunks for end in (np.fmin.reduce, np.fmax.reduce)]
    if np.nanmax(ends) - np.nanmin(ends) < timedelta(days=80 * 365).total_seconds():
        return []
    return [cells.problem(row, cells.text(row), "has no century", "write years in four digits")]


def _check_new_year(cells: Cells, months: Floats) -> list[Problem]:
    """Months without a year sort from January, which tears apart a season that starts earlier."""
    steps = np.diff(months) / timedelta(days=1).total_seconds()
    if (steps < 0).sum() != 1 or not (np.isin(steps, range(28, 32)) | (steps == -334)).all():
        return []
    row = int(steps.argmin()) + 1
    return [cells.problem(row, cells.text(row), "starts a new year", "write each month's year")]


def _read(text: pl.Series) -> Floats:
    """A row of `_Time` for each cell."""
    times = np.full((len(text), 3), np.nan)
    prefix, formats = _ISO
    parsed = (pl.first().str.to_datetime(form, time_unit="us", strict=False) for form in formats)
    iso = pl.when(pl.first().str.contains(prefix)).then(pl.coalesce(parsed).dt.epoch("us"))
    seconds = text.to_frame().select(iso).to_series().to_numpy() / 1e6
    times[:, 0], times[:, 1], times[:, 2] = seconds, seconds, 0
    rest = np.isnan(seconds) & ~missing_cells(text).to_numpy()
    others = text.filter(rest)
    known = {cell: _time(cell) for cell in others.unique()}
    times[rest] = np.array([known[cell] for cell in others]).reshape(-1, 3)
    return times


def _time(cell: str) -> _Time:
    text = fold(cell)
    if match := next(filter(None, (re.fullmatch(form, text) for form in _FORMS)), None):
        parts = {name: part for name, part in match.groupdict().items() if part}
        kind = int(len(parts["y"]) == 2) if "y" in parts else 2 if "name" in parts else 3
        first, second = parts.get("first"), parts.get("second")
        if first and second:
            orders = ({"d": first, "m": second}, {"m": first, "d": second})
            return _Time(_seconds(parts | orders[0]), _seconds(parts | orders[1]), kind)
        return _Time(_seconds(parts), _seconds(parts), kind)
    try:
        moment = datetime.fromisoformat(cell.replace(" UTC", "Z"))
        seconds = moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    except (ValueError, OverflowError):
        return _Time()
    return _Time(seconds, seconds)


def _seconds(parts: dict[str, str]) -> float:
    year = int(parts.get("y", "1970"))
    if len(parts.get("y", "")) == 2:
        year += 1900 if year >= 69 else 2000
    month = _MONTH.get(parts["name"], 0) if "name" in parts else int(parts.get("m", 1))
    if int(parts.get("next", year + 1)) % 100 != (year + 1) % 100:
        return BAD
    quarter = parts.get("quarter", "1")
    month += 3 * (int(_ROMAN.get(quarter, quarter)) - 1) + 6 * (int(parts.get("semester", 1)) - 1)
    hour = int(parts.get("H", 0))
    if "half" in parts:
        hour = hour % 12 + 12 * (parts["half"] == "pm")
    try:
        moment = datetime(
            year, month, int(parts.get("d", 1)), hour, int(parts.get("M", 0)), tzinfo=UTC
        )
    except ValueError:
        return BAD
    return moment.timestamp() + float(parts.get("S", 0))
