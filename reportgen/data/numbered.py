"""A category of plain whole numbers, such as a million firms' codes.

Each has one spelling, so its levels need none of the care that words do, and no loop.
"""

from functools import partial

import numpy as np
import polars as pl

from reportgen.data.cells import Cells, Reading
from reportgen.data.parallel import in_parallel
from reportgen.data.spool import Floats, Piece
from reportgen.data.store import Stored


def read_numbered(cells: Cells, most: int) -> Reading | None:
    """None if some cell is anything else, such as 007 or NA, or if there are over `most` levels."""
    store, pieces, distinct = cells.spool.store, [], pl.Series(dtype=pl.Int64)
    for numbers in in_parallel(_whole_numbers, cells.pieces):
        if numbers is None:
            return None
        distinct = pl.concat([distinct, numbers.drop_nulls().unique()]).unique()
        if len(distinct) > most:
            return None
        pieces.append(store.put_frame(numbers.to_frame()))
    ascending = distinct.sort()
    codes = [store.put(found) for found in in_parallel(partial(_codes, ascending), pieces)]
    return Reading(lambda index: codes[index].get(), tuple(ascending.cast(pl.String).to_list()))


def _whole_numbers(piece: Piece) -> pl.Series | None:
    text = piece.text()
    numbers = text.cast(pl.Int64, strict=False)
    return numbers if numbers.cast(pl.String).equals(text) else None


def _codes(ascending: pl.Series, stored: Stored) -> Floats:
    numbers = stored.frame().to_series()
    codes = np.searchsorted(ascending.to_numpy(), numbers.fill_null(0).to_numpy())
    return np.where(numbers.is_null().to_numpy(), np.nan, codes)
