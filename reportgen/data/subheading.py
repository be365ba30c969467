"""Whether the row under a header belongs to the header or to the data."""

import re
from collections.abc import Collection, Sequence

from reportgen.data.names import fold
from reportgen.data.notation import is_missing, is_number
from reportgen.data.source import Record

_YEAR = re.compile(r"(19|20)\d\d")
_BRACKETED = re.compile(r"[(\[].*[)\]]")


def is_numeric(column: int, body: Sequence[Record]) -> bool:
    cells = [cell for record in body if not is_missing(cell := record.cell(column))][:50]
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


def is_subheading(body: Sequence[Record], numeric: Collection[int]) -> bool:
    return _is_units(body[0], numeric) or _is_numbering(body, numeric) or _is_years(body, numeric)


def _is_numbering(body: Sequence[Record], numeric: Collection[int]) -> bool:
    """(1), (2), (3), or 1, 2, 3 where the first stands over a column of words."""
    cells = body[0].filled
    counted = [cell.strip("()[]") for cell in cells] == [str(i + 1) for i in range(len(cells))]
    over_words = (
        body[0].cell(0) and 0 not in numeric and not any(r.cell(0).isdigit() for r in body[1:])
    )
    return counted and len(cells) > 1 and bool(over_words or all(map(_BRACKETED.fullmatch, cells)))


def _is_years(body: Sequence[Record], numeric: Collection[int]) -> bool:
    """The year of each column, in a row without a label, over rows that have one."""
    first, *others = body
    cells = {i: cell for i, cell in enumerate(first.cells) if cell}
    years = all(i in numeric and _YEAR.fullmatch(cell) for i, cell in cells.items())
    unlike = not any(_YEAR.fullmatch(record.cell(i)) for record in others[:3] for i in cells)
    labelled = 0 not in numeric and all(record.cell(0) for record in others[:3])
    return years and unlike and labelled and len(cells) > 1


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
