"""How people write dates and times. Each becomes seconds since 1970."""

import re
from datetime import UTC, date, datetime
from typing import NamedTuple

import numpy as np
import polars as pl

from reportgen.data.cells import BAD
from reportgen.data.names import fold
from reportgen.data.notation import missing_cells
from reportgen.data.spool import Floats

_MONTHS = (
    "january gennaio januar janvier enero", "february febbraio februar février febrero",
    "march marzo märz mars", "april aprile avril abril", "may maggio mai mayo",
    "june giugno juni juin junio", "july luglio juli juillet julio", "august agosto août",
    "september settembre septembre septiembre", "october ottobre oktober octobre octubre",
    "november novembre noviembre", "december dicembre dezember décembre diciembre",
)  # fmt: skip
_MONTH = {
    name[:length]: number
    for number, names in enumerate(_MONTHS, 1)
    for name in names.split()
    for length in (3, 4, 5, 10)
    if name[:length] != "jui"  # June or July
}
_CLOCK = r"(?P<H>\d\d?)[:.](?P<M>\d\d)(?:[:.](?P<S>\d\d(?:\.\d+)?))? ?(?P<half>[ap]m)?"
_YEAR, _NAME, _GAP = r"(?P<y>\d{4}|\d\d)", r"(?!trim)(?P<name>[a-zäéû]{3,10})\.?", "[-/. ]"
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
    *(rf"{_WEEKDAY}{day}(?:,?[ t]{_CLOCK})?" for day in _DATES),
    r"(?P<first>\d\d?)(?P<second>\d\d)(?P<y>\d{4})",
    r"(?P<y>\d{4})[-/](?P<next>\d{4}|1[3-9]|[2-9]\d|00)",
    r"(?P<y>\d{4})(?:[-/_ ]|[- ]?m)(?P<m>\d\d?)",
    r"(?P<m>\d\d?)[-/.](?P<y>\d{4})",
    r"(?P<y>\d{4})[-/: ]?[qt](?P<quarter>[1-4])",
    rf"[qt](?P<quarter>[1-4])[-/ ]?{_YEAR}",
    rf"{_QUARTER}[-/ ]{_YEAR}",
    rf"(?P<y>\d{{4}})[-/ ]{_QUARTER}",
    r"(?P<y>\d{4})[-/ ](?P<quarter>i{1,3}|iv)",
    r"(?P<y>\d{4})[- ]?[sh](?P<semester>[12])",
    rf"{_NAME}(?:{_GAP}|, | ?'|_| del? )?{_YEAR}",
    rf"(?P<y>\d{{4}})(?:{_GAP}|_)?{_NAME}",
    rf"(?P<y>\d\d)-{_NAME}",
    r"(?P<m>0[1-9]|1[0-2])/(?P<y>1[3-9]|[2-9]\d)",
    r"(?P<y>\d{4})[- ]?w(?P<week>\d\d?)",
    _NAME,
    _CLOCK,
)
_ISO_START = r"^[0-9]{4}-[0-9]{2}-[0-9]{2}"
_ISO_FORMATS = ("%Y-%m-%d", "%Y-%m-%d %H:%M:%S%.f", "%Y-%m-%dT%H:%M:%S%.f")
DATE, SHORT_YEAR, MONTH_ALONE, TIME_ALONE = range(4)


class _Time(NamedTuple):
    day_first: float = BAD
    month_first: float = BAD
    kind: float = DATE


class NumberForm(NamedTuple):
    """A way to write dates that makes them look like numbers."""

    format: str
    pattern: str
    spelling: str
    """The pattern's groups, put as a date."""

    def write(self, value: float) -> str:
        return format(value, self.format)

    def as_date(self, value: float) -> str | None:
        text = self.write(value)
        match = re.fullmatch(self.pattern, text)
        return match.expand(self.spelling) if match and float(text) == value else None


_YYYY, _MM, _DD = r"((?:19|20)\d\d)", "(0[1-9]|1[0-2])", r"(0[1-9]|[12]\d|3[01])"
_NUMBER_FORMS = (
    NumberForm("07.4f", rf"{_MM}\.{_YYYY}", r"\2-\1"),
    NumberForm(".2f", rf"{_YYYY}\.{_MM}", r"\1-\2"),
    NumberForm(".0f", _YYYY + _MM, r"\1-\2"),
    NumberForm(".0f", _YYYY + _MM + _DD, r"\1-\2-\3"),
    NumberForm("08.0f", _DD + _DD + _YYYY, r"\1/\2/\3"),
)


def times_in_numbers(values: Floats) -> NumberForm | None:
    """The form in which all these numbers are dates, as 09.2023, 202309 and 31032020 are."""
    distinct = np.unique(values[~np.isnan(values)]).tolist()
    for form in _NUMBER_FORMS:
        if all(map(form.as_date, distinct)):
            # Rates from 1.1950 to 1.2049 are not Januaries, nor 1.2 and 2.2 months of 2000.
            years = {round(value * 10_000) % 10_000 for value in distinct}
            is_narrow = len({int(value) for value in distinct}) < 2 or years <= {1900, 2000}
            if len(distinct) > 1 and not (form is _NUMBER_FORMS[0] and is_narrow):
                return form
    return None


def is_time(cell: str) -> bool:
    """Whether a text is a date or a time. A month's name alone is a season, and so a level."""
    time = _time(cell)
    return min(time.day_first, time.month_first) != BAD and time.kind != MONTH_ALONE


def read_dates(text: pl.Series) -> Floats:
    """A row of `_Time` for each cell."""
    times = np.full((len(text), 3), np.nan)
    cells = pl.first().str
    parsed = (cells.to_datetime(form, time_unit="us", strict=False) for form in _ISO_FORMATS)
    iso = pl.when(cells.contains(_ISO_START)).then(pl.coalesce(parsed).dt.epoch("us"))
    seconds = text.to_frame().select(iso).to_series().to_numpy() / 1e6
    times[:, 0], times[:, 1], times[:, 2] = seconds, seconds, DATE
    rest = np.isnan(seconds) & ~missing_cells(text).to_numpy()
    others = text.filter(rest)
    known = {cell: _time(cell) for cell in others.unique()}
    times[rest] = np.array([known[cell] for cell in others]).reshape(-1, 3)
    return times


def _time(cell: str) -> _Time:
    text = fold(cell)
    if match := next(filter(None, (re.fullmatch(form, text) for form in _FORMS)), None):
        parts = {name: part for name, part in match.groupdict().items() if part}
        if "y" in parts:
            kind = SHORT_YEAR if len(parts["y"]) == 2 else DATE
        else:
            kind = MONTH_ALONE if "name" in parts else TIME_ALONE
        if "first" in parts:
            day_first = parts | {"d": parts["first"], "m": parts["second"]}
            month_first = parts | {"m": parts["first"], "d": parts["second"]}
            return _Time(_seconds(day_first), _seconds(month_first), kind)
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
        hour = hour % 12 + (12 if parts["half"] == "pm" else 0)
    try:
        if "week" in parts:
            day = date.fromisocalendar(year, int(parts["week"]), 1)
        else:
            day = date(year, month, int(parts.get("d", 1)))
        moment = datetime(day.year, day.month, day.day, 0, int(parts.get("M", 0)), tzinfo=UTC)
    except ValueError:
        return BAD
    return moment.timestamp() + 3600 * hour + float(parts.get("S", 0))
