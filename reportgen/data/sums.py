"""Whether a row's numbers are the sums, means or other statistics of the rows around it."""

from collections.abc import Callable, Collection, Sequence
from decimal import Decimal
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reportgen.data.spool import Floats

PAST_CHANCE = 3
"""The digits that must agree before a sum is more than a coincidence."""
_NESTING = 200
"""How many subtotals one total is looked for over, short of all of them."""

Chunks = Callable[[int], Floats]


class Agreement(NamedTuple):
    some_sum: bool
    """A column adds up. The others may be rates or years."""
    all_sums: bool
    """Every column does, or some do in too many digits for chance."""
    all_means: bool
    closes: bool
    """A column is the sum of all the rows above."""


class SuspectSums:
    """Some suspect rows, in order, and the runs of other rows between them."""

    def __init__(self, rows: Sequence[int], columns: Sequence[Chunks], starts: Sequence[int]):
        self._position = {row: k for k, row in enumerate(rows)}
        self._own = np.empty((len(rows), len(columns)))
        runs = np.zeros((len(rows) + 2, 3, len(columns)))
        for i, chunk in enumerate(columns):
            self._own[:, i], runs[1:, :, i] = _tally(chunk, starts, np.array(rows, np.int64))
        self._before = runs.cumsum(axis=0)  # entry k + 1 covers what is above suspect k

    def agreement(self, row: int) -> Agreement:
        """With the rows above it as far as any suspect, those below it, and all the others."""
        k, before = self._position[row], self._before
        given = ~np.isnan(self._own[k])
        own = self._own[k][given]
        above = before[k + 1] - before[[0, *range(max(0, k - _NESTING), k + 1)]]
        spans = np.concatenate([above, before[[k + 2, -1]] - before[k + 1], before[-1:]])
        total, count, nonzero = spans[:, :, given].transpose(1, 0, 2)
        is_sum = _adds_up(own, total, count)
        is_mean = _rounds_to(own, total / np.maximum(count, 1)) & (count > 1)
        digits = np.where(is_sum & (nonzero > 1), _digits(own, total), 0).sum(axis=1)
        in_every_column = len(own) > 1 and is_sum.all(axis=1).any()
        if row > 0:  # a middling row may well be the mean of those on both sides
            is_mean = is_mean[: len(above)]
        return Agreement(
            some_sum=bool(in_every_column or digits.any()),
            all_sums=bool(in_every_column or digits.max() >= PAST_CHANCE),
            all_means=len(own) > 0 and bool(is_mean.all(axis=1).any()),
            closes=bool(digits[0]),
        )

    def is_sum_of_rest(self, rows: Sequence[int], digits: float = PAST_CHANCE) -> bool:
        """Whether these rows together come to as much as all the others, beyond chance."""
        own = np.nansum(self._own[[self._position[row] for row in rows]], axis=0)
        total, count, nonzero = self._before[-1]
        is_sum = _adds_up(own, total, count) & (nonzero > 1.5 * len(rows))
        return bool(is_sum.any() and _digits(own, total)[is_sum].sum() >= digits)


def is_statistic(own: Floats, others: Floats) -> bool:
    """Whether in two columns or more, and in all, a row is one statistic of the others."""
    given = ~np.isnan(own) & ((~np.isnan(others)).sum(axis=0) > 1)
    if given.sum() < 2:
        return False
    own, others = own[given], others[:, given]
    statistics = [find(others, axis=0) for find in (np.nanmin, np.nanmax, np.nanmedian)]
    statistics += [find(others, axis=0, ddof=d) for find in (np.nanstd, np.nanvar) for d in (0, 1)]
    statistics.append((~np.isnan(others)).sum(axis=0))
    return any(_rounds_to(own, statistic).all() for statistic in statistics)


def unexplained_sums(table: Floats) -> set[int]:
    """The rows that are the sum of all the rest, or of the rows next to them, beyond chance."""
    table = np.nan_to_num(table)
    largest = set(np.abs(table).argmax(axis=0).tolist())
    found = {row for row in largest if _sums_the_rest(table, row)}
    # There are many runs to try, so more digits must agree.
    needed = PAST_CHANCE + 2 + np.log10(len(table))
    for order in (np.arange(len(table)), np.arange(len(table))[::-1]):
        ordered = table[order]
        for start, row in _runs(ordered):
            if _digits_of_sum(ordered[row], ordered[start:row], row - start) >= needed:
                found.add(int(order[row]))
                # A total's parts are themselves subtotals if the other rows have the same sum.
                parts = order[start:row].tolist()
                if len(parts) < len(table) / 2 and _sums_the_rest(table, int(order[row]), parts):
                    found.update(parts)
    # With the subtotals set aside, their total may show.
    for row in largest - found:
        if found and _sums_the_rest(table, row, found):
            found.add(row)
    return found


def _sums_the_rest(table: Floats, row: int, aside: Collection[int] = ()) -> bool:
    rest = np.delete(table, [row, *aside], axis=0)
    return _digits_of_sum(table[row], rest, tries=1) >= PAST_CHANCE


def _runs(table: Floats) -> set[tuple[int, int]]:
    """Each start and row where, in two columns, the row is near the sum from start down to it."""
    seen: set[tuple[int, int]] = set()
    runs: set[tuple[int, int]] = set()
    rows = np.arange(len(table))
    for column in table.T[(table >= 0).all(axis=0)]:
        before = np.concatenate([[0], column.cumsum()])
        starts = np.searchsorted(before, before[:-1] - column * 1.0001)
        near = (before[:-1] - before[starts] >= column * 0.9999) & (rows - starts > 1)
        near &= column > 10  # small counts agree all the time
        found = set(zip(starts[near].tolist(), rows[near].tolist(), strict=True))
        runs |= found & seen
        seen |= found
    return runs


def _digits_of_sum(own: Floats, parts: Floats, tries: int) -> float:
    total, nonzero = parts.sum(axis=0), np.count_nonzero(parts, axis=0)
    doubling = own == 2 * parts.max(axis=0)  # 1, 2, 4, 8: each is nearly the sum of those before
    is_sum = _adds_up(own, total, nonzero) & (nonzero > 1) & ~doubling
    # A few columns out of many agree more easily.
    chances = tries * np.sqrt(len(own) / max(is_sum.sum(), 1))
    return float(np.maximum(_digits(own, total) - np.log10(chances), 0)[is_sum].sum())


def _unit(values: Floats) -> Floats:
    """The worth of each one's last digit that is not zero."""
    places = [Decimal(f"{value:.13g}").normalize().as_tuple().exponent for value in values.tolist()]
    units: Floats = 10.0 ** np.array(places, float)
    return units


def _rounds_to(own: Floats, exact: Floats) -> NDArray[np.bool_]:
    return np.abs(exact - own) <= np.minimum(_unit(own), 1) / 2 + 1e-9 * np.abs(own)


def _adds_up(own: Floats, total: Floats, count: Floats) -> NDArray[np.bool_]:
    """Rounded terms may miss their rounded total by a little."""
    slack = np.minimum(np.minimum(_unit(own), 1) * (1 + np.sqrt(count)) / 2, np.abs(own) / 20)
    near: NDArray[np.bool_] = np.abs(total - own) <= slack + 1e-9 * np.abs(own)
    return near & (count > 0)


def _digits(own: Floats, total: Floats) -> Floats:
    """How many digits of each number the total shares."""
    digits: Floats = np.log10(1 + np.abs(own) / (2 * np.abs(total - own) + _unit(own)))
    return digits


def _tally(chunk: Chunks, starts: Sequence[int], rows: NDArray[np.int64]) -> tuple[Floats, Floats]:
    """The suspects' values; and each run's sum, count and count of nonzeros."""
    own, runs = np.full(len(rows), np.nan), np.zeros((len(rows) + 1, 3))
    for index, start in enumerate(starts[:-1]):
        values = chunk(index)
        inside = (rows >= start) & (rows < start + len(values))
        own[inside] = values[rows[inside] - start]
        values[rows[inside] - start] = np.nan
        given = np.flatnonzero(~np.isnan(values))
        run = np.searchsorted(rows, given + start)
        for i, weights in enumerate((values[given], None, values[given] != 0)):
            runs[:, i] += np.bincount(run, weights, len(runs))
    return own, runs
