"""Columns that are neither a quantity nor a plain category: dates, and numbers that are codes."""

import re
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from reportgen.data.cells import Cells, Reading
from reportgen.data.dates import is_time, times_in_numbers
from reportgen.data.names import fold
from reportgen.data.notation import PADDED, is_number
from reportgen.problems import Problem

_CODE_NAME = re.compile(
    r"(.* )?(zip|zipcode|postcode|plz|fips|isbn|matricola|id|identifier|(?<!of )code)"
    r"|(id|cod|codice|zip) .*|codice|(tele)?phone( number)?|telefono"
)
_NUMBERING = re.compile(
    r"(.* )?(nr|#|row|riga|obs|observation|rownames|progressivo)|index|unnamed: \d+"
    r"|(.* )?(observation|row|case|serial|record|subject|patient|student|order|sample) number"
    r"|(n|num|numero) (riga|ordine|osservazione|progressivo)"
)


def with_doubt(reading: Reading, cells: Cells) -> Reading:
    """The same reading, with the reason why a formula must say how to take this column."""
    if reading.problems:
        return reading
    if reading.levels is None:
        return replace(reading, doubt=_doubt_of_numbers(reading, cells))
    first = reading.levels[:100]
    dates = [level for level in first if is_time(level)]
    if 2 * len(dates) > len(first):
        return replace(reading, doubt=_holds_dates(cells, dates[0], ""))
    words = [level for level in first if not is_number(level)]
    if words and 2 * len(words) < len(first) and not cells.codebook.levels:
        message = f'"{cells.header}" mixes numbers with words, such as "{words[0]}"'
        hint = f"if the words mean no value, write {cells.line_for('missing', words)}; "
        hint += f"for a category, write C({cells.term}) in the formula"
        return replace(reading, doubt=Problem(message, None, hint))
    return reading


def words_of(header: str) -> str:
    """A column's name as plain words: customerID and customer_id give "customer id"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[_.-]", " ", header)
    return fold(spaced)


def is_code_name(header: str) -> bool:
    # In small letters, "cap" is as likely a market's as an Italian postcode.
    return header in ("CAP", "C.A.P.") or bool(_CODE_NAME.fullmatch(words_of(header)))


def is_count_name(header: str) -> bool:
    return bool(re.fullmatch(r"n|counts?|freq\w*|conteggio", header, re.IGNORECASE))


def numbers_things(header: str, values: NDArray[np.float64]) -> bool:
    """Whole numbers under a name that says that they number things."""
    if (values % 1 > 0).any():
        return False
    words, are_distinct = words_of(header), len(np.unique(values)) == len(values)
    ends_in_number = bool(re.search(r"\b(number|numero|num|no)$", words)) and are_distinct
    return is_code_name(header) or bool(_NUMBERING.fullmatch(words)) or ends_in_number


def _doubt_of_numbers(reading: Reading, cells: Cells) -> Problem | None:
    values = reading.chunk(0)
    values = values[~np.isnan(values)]
    if not len(values):
        return None
    if found := times_in_numbers(values[:1000]):
        escape = f"; if they are quantities, write I({cells.term})"
        return _holds_dates(cells, found.write(values[0]), escape)
    if (values != np.floor(values)).any():
        return None
    if padded := _first_padded(cells):
        reason = f'"{padded}" starts with a zero'
    elif len(np.unique(values[:1000])) <= 2:
        return None  # two codes give the same fit either way
    elif cells.codebook.measure == "doubtful":
        reason = "the file labels them, or calls them nominal"
    elif is_code_name(cells.header):
        reason = "its name says so"
    else:
        return None
    hint = f"in the formula, write C({cells.term}) for a category or I({cells.term}) for a quantity"
    return Problem(f'the numbers of "{cells.header}" may be codes: {reason}', None, hint)


def _first_padded(cells: Cells) -> str | None:
    for piece in cells.pieces:
        if piece.stored_text:
            text = piece.text()
            if (at := text.str.contains(PADDED).index_of(True)) is not None:
                return str(text[at])
    return None


def _holds_dates(cells: Cells, example: str, escape: str) -> Problem:
    message = f'"{cells.header}" holds dates or times, such as "{example}", which are no regressor'
    hint = "count the days or months in a column of numbers, "
    hint += f"or write C({cells.term}) for one level each{escape}"
    return Problem(message, None, hint)
