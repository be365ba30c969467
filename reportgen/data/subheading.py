"""Whether the rows under a header belong to the header or to the data."""

import re
from collections.abc import Collection, Sequence
from itertools import islice

from reportgen.data.names import fold
from reportgen.data.notation import YEAR, is_missing, is_number
from reportgen.data.source import WIDE, Record

_BRACKETED = re.compile(r"[(\[].*[)\]]")
_YEARS_LABEL = re.compile(
    r"(?i)((reference|base) )?(years?|ann[oi]|period[oi]?|time)( di riferimento)?|"
)
_SURVEY_IDS = re.compile(r"""\{\s*["']ImportId["']""")
_MOST_SUBHEADINGS = 6


def is_numeric(column: int, body: Sequence[Record]) -> bool:
    given = (cell for record in body if not is_missing(cell := record.cell(column)))
    cells = list(islice(given, 50))
    return 2 * sum(map(is_number, cells)) >= len(cells) > 0


def spans_heads(header: Record, under: Record, variable: str) -> bool:
    """A two-way table may name its second variable over the row of its values."""
    return fold(variable) in map(fold, header.cells[1:]) and under.cell(0) in ("", header.cell(0))


def spans_names(header: Record, body: Sequence[Record]) -> bool:
    """A row of words that names a column of numbers which the header leaves unnamed."""
    if any(map(is_number, body[0].cells)):
        return False
    first = next(i for i, cell in enumerate(header.cells) if cell)
    unnamed = (i for i in range(first, len(header.cells)) if not header.cells[i])
    return any(not is_missing(body[0].cell(i)) and is_numeric(i, body[1:]) for i in unnamed)


def count_subheadings(headers: Sequence[str], body: Sequence[Record]) -> int:
    """How many rows under the names give units, years, column numbers or a survey's questions."""
    for i, record in enumerate(body[:3]):
        if any(map(_SURVEY_IDS.match, record.cells)):
            return i + 1
    for count in range(min(len(body), _MOST_SUBHEADINGS)):
        rows = body[count:]
        # The last rows tell the columns of numbers, however many rows of words lie above them.
        lower = rows[min(len(rows) // 2, _MOST_SUBHEADINGS) :]
        columns = range(len(headers))[:WIDE]
        numeric = {i for i in columns if is_numeric(i, rows) or is_numeric(i, lower)}
        is_subheading = (
            _is_units(rows[0], numeric)
            or _is_questions(rows[0], numeric)
            or _is_numbering(rows, numeric)
            or _is_years(headers, rows, numeric)
        )
        if not is_subheading:
            return count
    return min(len(body), _MOST_SUBHEADINGS)


def _is_questions(record: Record, numeric: Collection[int]) -> bool:
    """Different words over each column of numbers, where a row of data would repeat "absent"."""
    cells = [record.cell(i) for i in numeric]
    worded = all(re.search(r"[^\W\d]{3}", cell) and not is_missing(cell) for cell in cells)
    has_numbers = any(cell[:1].isdigit() and " " not in cell for cell in record.cells)
    has_phrase = any(" " in cell for cell in cells)
    all_differ = len(set(cells)) == len(cells)
    return len(cells) > 1 and all_differ and worded and has_phrase and not has_numbers


def _is_numbering(body: Sequence[Record], numeric: Collection[int]) -> bool:
    """(1), (2), (3), or 1, 2, 3 where the first stands over a column of words."""
    cells = body[0].filled
    counted = [cell.strip("()[]") for cell in cells] == [str(i + 1) for i in range(len(cells))]
    over_words = (
        body[0].cell(0) and 0 not in numeric and not any(r.cell(0).isdigit() for r in body[1:])
    )
    return counted and len(cells) > 1 and bool(over_words or all(map(_BRACKETED.fullmatch, cells)))


def _is_years(headers: Sequence[str], body: Sequence[Record], numeric: Collection[int]) -> bool:
    """The year of each column, over values that are nothing like years."""
    first, *others = body
    years = {i: first.cell(i) for i in numeric if first.cell(i)}
    if len(years) < 2 or not others or not all(map(YEAR.fullmatch, years.values())):
        return False
    if any(YEAR.fullmatch(record.cell(i)) for record in others[:3] for i in years):
        return False
    if 0 in numeric:
        # With no labels to go by, it takes one year throughout, and small numbers under it.
        small = all(len(re.split("[.,]", r.cell(i))[0]) < 4 for r in others for i in years)
        return small and len(set(years.values())) == 1
    labels = [cell for i, cell in enumerate(first.cells) if i not in numeric]
    names_the_corner = not headers[0] and len(set(years.values())) == 1
    no_unit = names_the_corner or all(map(_YEARS_LABEL.fullmatch, labels))
    return no_unit and all(record.cell(0) for record in others[:3])


def _is_units(record: Record, numeric: Collection[int]) -> bool:
    """Words over the columns of numbers, and no label that would make this a unit of the data."""
    over = [cell for i in numeric if not is_missing(cell := record.cell(i))]
    beside = [c for i, c in enumerate(record.cells) if i not in numeric and not is_missing(c)]
    words = [cell for cell in over if not re.fullmatch("1?000", cell)]
    if not words or any(is_number(c) or re.match(r"(?!1?000)\d|#|-?[Ii]nf", c) for c in words):
        return False
    unlabelled = all(
        re.fullmatch(r"(?i)\W*(unit[sàé]?( di misura| of measure)?|u\.m|text|name)\W*", cell)
        for cell in beside
    )
    return all(map(_BRACKETED.fullmatch, over)) or (unlabelled and len(record.cells) > 1)
