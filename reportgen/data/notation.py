"""How people write numbers. A cell has two readings: with a decimal point, and with a comma."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np
import polars as pl

from reportgen.data.source import Mark

MARKS: tuple[Mark, Mark] = (".", ",")
DASHES = ("-", "--", "---", "–", "—", "−")
MISSING = (
    *DASHES, ".", "..", "...", "....", "…", ":", "?", "na", "n/a", "n.a.", "n.a", "<na>", "nan",
    "-nan", "+nan", "nat", "null", "none", "missing", "nd", "n.d.", "n.d", "n/d", "#n/a", "#n/d",
    "#nv", "#null!", "#nullo!", "\\n", "n. d.", "n.c.", "n.p.", "n.r.",
)  # fmt: skip
CURRENCY = r"(?:[€£¥₹₽₩₺₪]|(?:US|R|A|C)?\$|EUR|USD|GBP|CHF|JPY|[Ee]uro)"

_UNIT = r"[kcm]?m[2²3³q]?|[Kkm]?g|m?l|km/h|kWh?|kcal|lbs?|ft|min|sec|anni|mesi|years|°[CF]|‰"
DRESSED = rf"""^(?:(?:'|="|L\. ?)-?\d[\d.,]*"?|-?\d[\d.,]*(?:,-|\*| [a-z]| ?(?:{_UNIT})))$"""
"""No number, but no label either: 170 cm, 12*, or a number guarded as text."""

_FLAG_LETTERS = "(?:b[cde]?[ep]?[psu]?|[cd]e?[psu]?|e[psu]?|p[rsu]?|[fnrsuz])"
FLAG = rf" +(?:{_FLAG_LETTERS}|\({_FLAG_LETTERS}\))$"
"""What statistical offices put after a number: b for a break, e for an estimate, and so on."""
PADDED = r"^0[0-9]+$"
YEAR = re.compile(r"(19|20)\d\d")

_TYPESET = {
    **dict.fromkeys("−–‐‑‒－", "-"),
    **dict.fromkeys("\u00a0\u2007\u2009\u202f", " "),
    **dict(zip("’‘０１２３４５６７８９．，％", "''0123456789.,%", strict=True)),
}
_PLAIN = str.maketrans(_TYPESET)
_EITHER_WAY = r"^[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}$"


def _pattern(mark: Mark) -> str:
    point, comma = (r"\.", ",") if mark == "." else (",", r"\.")
    ungrouped = rf"(?:[0-9]+(?:{point}[0-9]*)?|{point}[0-9]+)(?:[eE][+-]?[0-9]+)?"
    in_threes = rf"[1-9][0-9]{{0,2}}(?:(?:{comma}[0-9]{{3}})+|(?:[ '][0-9]{{3}})+)"
    in_lakhs = rf"[1-9][0-9]?(?:{comma}[0-9]{{2}})+{comma}[0-9]{{3}}"
    digits = rf"(?:{ungrouped}|(?:{in_threes}|{in_lakhs})(?:{point}[0-9]+)?)"
    amount = rf"(?:{CURRENCY} *{digits}|{digits}(?: *(?:%|{CURRENCY}))?)"
    signed = rf"(?:[+-] ?)?{amount}|{CURRENCY} *[+-]{digits}"
    return rf"^(?:{signed}|\({amount}\)|{CURRENCY} *\({digits}\))$"


@cache
def _any_number() -> re.Pattern[str]:
    return re.compile("|".join(map(_pattern, MARKS)))


def is_number(cell: str) -> bool:
    if cell.isascii() and cell.replace(".", "", 1).isdigit():
        return True
    if not any(map(str.isdigit, cell)) or (cell[0].isalpha() and not re.match(CURRENCY, cell)):
        return False
    return bool(_any_number().match(re.sub(FLAG, "", cell.translate(_PLAIN))))


def is_missing(cell: str) -> bool:
    return not cell or cell.lower() in MISSING or bool(re.match(f":{FLAG}", cell))


def missing_cells(text: pl.Series) -> pl.Series:
    marks = text.str.to_lowercase().is_in(MISSING) | text.str.contains(f"^:{FLAG}")
    return marks.fill_null(True)


def readings(text: pl.Series) -> pl.DataFrame:
    """Each cell's value under each decimal mark (the columns), or null where it has none."""
    cell = pl.col("cell")
    digits = cell.str.extract(r"[0-9.,][0-9.,' ]*(?:[eE][+-]?[0-9]+)?", 0)
    sign = pl.when(cell.str.contains(r"^[^0-9]*[-(]")).then(-1.0).otherwise(1.0)
    point = pl.col("digits").str.replace_all("[,' ]", "")
    comma = pl.col("digits").str.replace_all("[.' ]", "").str.replace(",", ".", literal=True)
    # Those who put a dollar or a pound first never mean three decimals by 1,200.
    english = cell.str.contains(r"^[-(]?[$£] *[1-9][0-9]{0,2},[0-9]{3}\)?$")
    valid = {
        ".": cell.str.contains(_pattern(".")),
        ",": cell.str.contains(_pattern(",")) & ~english,
    }
    return (
        pl.LazyFrame({"cell": text})
        .with_columns(cell.str.replace_many(_TYPESET).str.replace(FLAG, ""))
        .with_columns(digits=digits, sign=sign)
        .select(
            pl.when(valid[mark])
            .then(bare.cast(pl.Float64, strict=False) * pl.col("sign"))
            .alias(mark)
            for mark, bare in zip(MARKS, (point, comma), strict=True)
        )
        .collect()
    )


def mark_of(columns: Iterable[list[str]]) -> set[Mark]:
    """The decimal marks that these columns prove, counting only those that are all numbers."""
    filled = ([cell for cell in column if not is_missing(cell)] for column in columns)
    cells = [cell for column in filled if all(map(is_number, column)) for cell in column]
    read = readings(pl.Series(cells, dtype=pl.String))
    return {mark for mark, other in (MARKS, MARKS[::-1]) if read[other].has_nulls()}


def ticked_lists(cells: Iterable[str]) -> set[str]:
    """The cells such as 1,3 of a column that could all be the ticked boxes of a question.

    Halves are no evidence: 1,5 and 2,5 rise like lists, and are common marks.
    """
    lists = set()
    for cell in cells:
        if not re.fullmatch("[1-9][0-9]?(,([1-9]|1[0-9]))?", cell):
            return set()
        first, _, second = cell.partition(",")
        if second and int(second) <= int(first):
            return set()
        if second not in ("", "5"):
            lists.add(cell)
    return lists


class Witness(NamedTuple):
    """A cell that proves something about its column."""

    row: int
    text: str


class Plain(NamedTuple):
    values: pl.Series
    proof: dict[Mark, Witness]


def read_plain(text: pl.Series, marks: Iterable[Mark]) -> Plain | None:
    """The quick way, for cells that are all bare numbers or missing, and leave no doubt."""
    first = text.head(20).to_list()
    given = [cell for cell in first if cell and not is_missing(cell)]
    if not all(map(is_number, given)) or ticked_lists(given):
        return None
    mark: Mark = "," if any("," in cell for cell in given) else "."
    bare = text if mark == "." else text.str.replace_many({",": ".", ".": "!"})
    values = bare.cast(pl.Float64, strict=False)
    failed = values.null_count() > text.null_count()
    if failed and not missing_cells(text.filter(values.is_null())).all():
        return None
    numbers = values.to_numpy()
    if np.isinf(numbers).any() or _has_padding(text.filter(numbers == np.rint(numbers))):
        return None
    # Nearly always an early cell settles the mark, and the rest need no look.
    decimal = f"[0-9][{mark}]|[{mark}][0-9]"
    early = (i for i, cell in enumerate(first) if cell and re.search(decimal, cell))
    row = next((i for i in early if not re.match(_EITHER_WAY, first[i])), None)
    if row is None:
        marked = text.str.contains(decimal)
        if not marked.any():
            return Plain(values, {})
        row = (marked & ~text.str.contains(_EITHER_WAY)).index_of(True)
    if row is None or mark not in marks:
        return None
    return Plain(values, {mark: Witness(row, text[row])})


def _has_padding(whole: pl.Series) -> bool:
    """Whether some are codes such as 007, which their values would not show."""
    return bool(whole.filter(whole.str.starts_with("0")).str.contains(PADDED).any())


def as_text(numbers: pl.Series) -> pl.Series:
    """Stored numbers as a person would type them: 3, not 3.0."""
    if numbers.dtype.is_float():
        return numbers.fill_nan(None).cast(pl.String).str.strip_suffix(".0").replace("-0", "0")
    return numbers.cast(pl.String)


def as_doubles(numbers: pl.Series) -> pl.Series:
    """Through their shortest decimals, so that a single-precision 0.1 is the double 0.1."""
    if numbers.dtype != pl.Float64 and not numbers.dtype.is_integer():
        numbers = numbers.cast(pl.String)
    return numbers.cast(pl.Float64)
