"""Numbers that stand for no answer: -999 among ages, or a code that SPSS labels "Refused"."""

import re
from collections.abc import Callable, Collection

import numpy as np

from reportgen.data.cells import Cells
from reportgen.data.names import fold
from reportgen.data.source import Codebook
from reportgen.data.spool import Floats
from reportgen.problems import Problem

_NO_ANSWER = re.compile(
    r"\W*(?:-?\d+\W+)?(?:"
    r"(?:no|not|non|un)[ -]?(?:answer|respon|applic|ask|ascertain|avail|stated|report|known)\w*"
    r"|(?:do ?n'?t|do not|does ?n'?t|does not) (?:know|apply)|(?:can'?t|cannot) (?:choose|say)"
    r"|refus\w+|declined to \w+|prefer not to \w+|missing|inapplicable|no data|n/a|n\.[ar]\."
    r"|dk|iap|na$|non (?:so|sa|rispon\w+|indic\w+|disponibile|rilevat\w)|rifiut[oa]$|mancante"
    r"|(?:nessuna|mancata) risposta|keine angabe|weiss nicht|ne sait pas|no (?:sabe|contesta)"
    r")(?:\W*$| ?[/,;(-]| or | o | to | data| values?)"
)
_NINES = [10**digits - less for digits in range(2, 10) for less in (1, 2, 3)]
_OTHERS = [77, 88, 777, 888, 7777, 8888, 99.9, 99.99, 999.9, 999.99, 9999.9, 9999.99]
USUAL_CODES = np.array([*_NINES, *_OTHERS, *(-code for code in (7, 8, 9, *_NINES, *_OTHERS))])


def means_no_answer(label: str) -> bool:
    return bool(_NO_ANSWER.match(fold(label)))


def labelled_codes(codebook: Codebook) -> dict[str, float]:
    return {label: code for label, code in codebook.codes.items() if means_no_answer(label)}


def suspect_codes(
    cells: Cells, chunk: Callable[[int], Floats], valid: Collection[float], is_as_stored: bool
) -> list[Problem]:
    """A problem if the column ends in a usual code, or one negative number, far from the rest."""
    chunks = range(len(cells.pieces))

    def ends_of(index: int) -> Floats:
        piece = cells.pieces[index]
        are_known = is_as_stored and piece.settled and not np.isnan(piece.ends[0])
        return np.array(piece.ends) if are_known else _ends(chunk(index))

    low, high = _ends(np.concatenate([ends_of(i) for i in chunks]))
    codes = USUAL_CODES[(USUAL_CODES < 0) | (0.9 * high < USUAL_CODES)]
    if high not in codes and low >= 0:
        return []
    if low < 0 and low == round(low) and sum((chunk(i) == low).sum() for i in chunks) >= 3:
        codes = np.append(codes, low)
    codes = np.setdiff1d(codes, list(valid))
    if low not in codes and high not in codes:
        return []

    first_rows: dict[float, int] = {}
    rest, others = [], 0
    for i in chunks:
        values = chunk(i)
        is_code = np.isin(values, codes)
        for code, at in zip(*np.unique(values[is_code], return_index=True), strict=True):
            first_rows.setdefault(code, cells.spool.starts[i] + int(np.flatnonzero(is_code)[at]))
        rest.append(_ends(values[~is_code]))
        others += int(np.isfinite(values[~is_code]).sum())
    least, most = _ends(np.concatenate(rest))
    far = [code for code in sorted(first_rows) if _is_far(code, least, most)]
    if others < 4 or not far:
        return []
    texts = [f"{code:.15g}" for code in far]
    fault = f"may stand for no answer: the other values run from {least:.15g} to {most:.15g}"
    hint = f"if so, write {cells.line_for('missing', texts)}; "
    hint += f"if it is a real value, {cells.line_for('valid', texts)}"
    return [cells.problem(first_rows[far[0]], texts[0], fault, hint)]


def _is_far(code: float, least: float, most: float) -> bool:
    spread = most - least
    if code > 0:
        # Prices and ages do reach 99, so two digits must lie further out.
        return code - most > (3 * spread if code < 100 else spread)
    if code not in USUAL_CODES:
        return least >= 0 and least - code > 3 * spread > 0
    return least - code > spread or (least >= 0 and code <= -99)


def _ends(values: Floats) -> Floats:
    return np.array(
        [np.fmin.reduce(values), np.fmax.reduce(values)] if len(values) else [np.nan] * 2
    )
