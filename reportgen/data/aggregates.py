"""Subtotals under names of their own, as Nord, Sud and Italia among the regions."""

from collections.abc import Callable, Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from reportgen.data.spool import Floats
from reportgen.data.sums import PAST_CHANCE, Sums

MOST_ROWS = 500
_ROUNDING, _MOST_ALONE = 1e-4, 10
Chunks = Callable[[int], Floats]


def aggregates(
    columns: Sequence[Chunks], starts: Sequence[int], gone: Collection[int]
) -> list[int]:
    """The rows that each sum a run of others, if the first or last is the sum of all the rest.

    One column is enough, since the others may be rates or have gaps. Rows in `gone` do not count.
    """
    if not columns or not 6 <= starts[-1] - len(gone) <= starts[-1] <= MOST_ROWS:
        return []
    tries = [columns, *([one] for one in columns[:_MOST_ALONE])]
    return next(filter(None, (_found_in(some, starts, gone) for some in tries)), [])


def _found_in(columns: Sequence[Chunks], starts: Sequence[int], gone: Collection[int]) -> list[int]:
    *firsts, end = starts
    table = np.array([np.concatenate([*map(chunk, range(len(firsts)))]) for chunk in columns]).T
    table[~(np.abs(table) < 1e290)] = 0  # missing, or would overflow
    rows = np.setdiff1d(np.arange(end), list(gone))
    whole = next((int(r) for r in rows[[-1, 0]] if (table[r] >= table[rows]).all()), None)
    if whole is None:
        return []
    units = rows[rows != whole]
    while (is_sum := _sums_of_runs(table[units])).any():  # Nord may sum two halves that lie apart
        units = units[~is_sum]
    found: list[int] = np.setdiff1d(rows, units).tolist()
    # In a series such as 1, 2, 3, …, most terms are sums of others.
    if not 0 < 2 * (len(found) - 1) <= len(units):
        return []
    odds = Sums(sorted([*found, *gone]), columns, firsts).odds_as_total(whole)
    return found if odds >= PAST_CHANCE else []


def _sums_of_runs(table: Floats) -> NDArray[np.bool_]:
    """Which rows are the sum of neighbouring others, or repeat the row above as its only part."""
    before = np.vstack([np.zeros(table.shape[1]), table.cumsum(axis=0)])
    starts, ends = np.triu_indices(len(before), 2)
    runs = before[ends] - before[starts]
    order = np.argsort(runs[:, 0])
    keys, is_sum = runs[order, 0], np.zeros(len(table), bool)
    for row in np.flatnonzero((table > 0).all(axis=1)):
        own = table[row]
        low, high = np.searchsorted(keys, own[0] * (1 + np.array([-1, 1]) * _ROUNDING))
        near = order[low:high]
        near = near[(starts[near] > row) | (ends[near] <= row)]
        is_sum[row] = (np.abs(runs[near] - own) <= _ROUNDING * own).all(axis=1).any()
        is_sum[row] |= row > 0 and (table[row - 1] == own).all()
    return is_sum
