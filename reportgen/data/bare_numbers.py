"""Columns of a long text file that can be parsed straight to numbers, in half the time.

The first rows suggest which they are. If a later cell proves otherwise, the file is read again.
"""

import re
from collections.abc import Collection, Sequence

import polars as pl

from reportgen.data.notation import is_number, read_plain
from reportgen.data.source import BareColumns, Record

_BARE = re.compile(r"-?[0-9]*\.?[0-9]+([eE][+-]?[0-9]+)?")


class NotBareError(Exception):
    """Some cell must be seen as text."""


def bare_columns(
    columns: Collection[int], headers: Sequence[str], body: Sequence[Record]
) -> BareColumns:
    found: dict[int, type[pl.DataType]] = {}
    for column in columns:
        cells = [cell for record in body if (cell := record.cell(column))]
        # A header that is a number could come again, unseen, among the rows.
        if not cells or is_number(headers[column]) or not all(map(_BARE.fullmatch, cells)):
            continue
        plain = read_plain(pl.Series(cells), marks=["."])
        if plain and plain.proof:
            found[column] = pl.Float64
        elif plain and all(cell.lstrip("-").isdigit() for cell in cells):
            found[column] = pl.Int64  # which refuses a later 1.200, whose mark nothing has settled
    return found


def require_bare(block: bytes, separator: str, numbers: Sequence[pl.Series]) -> None:
    """Raises if some are codes such as 007, which their values would not show."""
    if all(map(_has_fractions, numbers)):  # so they are no codes
        return
    padded = rf'(?m)(?:^|\x{ord(separator):02x})["\s]*0[0-9]+["\s]*(?:$|\x{ord(separator):02x})'
    if pl.Series([block]).cast(pl.String).str.contains(padded).item():
        raise NotBareError


def _has_fractions(column: pl.Series) -> bool:
    return any(value % 1 > 0 for value in column.head(30).to_list() if value)
