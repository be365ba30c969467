"""Whether a row is the sum or the mean of rows around it."""

import math
from collections.abc import Callable, Sequence
from decimal import Decimal

import numpy as np
from numpy.typing import NDArray

from reportgen.data.spool import Floats

PAST_CHANCE = 10_000
"""The odds at which a row is taken for a total although its label does not say so."""
_NESTING = 200
"""How many subtotals one total is looked for over, short of all of them."""


class Sums:
    """Some suspect rows, in order, and the runs of other rows between them."""

    def __init__(
        self, rows: Sequence[int], columns: Sequence[Callable[[int], Floats]], starts: Sequence[int]
    ) -> None:
        self._position = {row: k for k, row in enumerate(rows)}
        self._own = np.empty((len(rows), len(columns)))
        runs = np.zeros((len(rows) + 2, 4, len(columns)))
        for i, chunk in enumerate(columns if rows else ()):
            self._own[:, i], runs[1:, :, i] = _tally(chunk, starts, np.array(rows))
        self._before = runs.cumsum(axis=0)  # entry k + 1 covers what is above suspect k

    def is_blank(self, row: int) -> bool:
        return bool(np.isnan(self._own[self._position[row]]).all())

    def rows_under(self, row: int) -> int:
        """How many of the other rows below it have a number, in the emptiest column."""
        return int(min(self._before[-1, 1] - self._before[self._position[row] + 1, 1], default=0))

    def is_mean(self, row: int, below: bool = True) -> bool:
        """In every column, to the digits that the row prints."""
        own, unit, (total, count, _, noise) = self._compared(row, below)
        near = np.abs(total / np.maximum(count, 1) - own) <= unit / 2 + noise
        return len(own) > 0 and bool((near & (count > 1)).all(axis=1).any())

    def is_total(self, row: int, below: bool = True) -> bool:
        """One column that adds up is enough, since the others may be rates or years."""
        own, unit, (total, count, nonzero, noise) = self._compared(row, below)
        near = (np.abs(total - own) <= _slack(own, unit, count) + noise) & (count > 0)
        in_all = len(own) > 0 and near.all(axis=1).any()
        return bool(in_all or (near & (nonzero > 1)).any()) or self.is_mean(row, below)

    def is_past_chance(self, row: int) -> bool:
        """A closer agreement with the rows above, for a row whose label proves nothing."""
        own, unit, (total, count, nonzero, noise) = self._compared(row, below=False)
        tolerance = np.minimum(unit, 0.1) / 2 + noise
        is_sum = np.abs(total - own) <= tolerance
        is_mean = np.abs(total / np.maximum(count, 1) - own) <= tolerance
        in_all = len(own) > 1 and ((is_sum | is_mean) & (count > 1)).all(axis=1).any()
        return bool(in_all or (is_sum & (nonzero > 2)).any())

    def odds_as_total(self, row: int) -> float:
        """Roughly the odds against its matching the sums of all the others by chance, or 0."""
        own, unit, tallies = self._compared(row, below=True)
        total, count, nonzero, noise = (tally[-1] for tally in tallies)
        miss = np.abs(total - own)
        if not ((miss <= _slack(own, unit, count) + noise) & (nonzero > 2)).all():
            return 0
        odds: list[float] = (np.abs(own) / (2 * miss + 10.0 ** _last_places(own))).tolist()
        return math.prod(odds)

    def are_total_together(self, rows: Sequence[int]) -> bool:
        """Whether in some column these rows add up to as much as all the others, which are more."""
        own = np.nansum(self._own[[self._position[row] for row in rows]], axis=0)
        total, _, nonzero, size = self._before[-1]
        return bool(((np.abs(total - own) <= 1e-4 * size) & (nonzero > 1.5 * len(rows))).any())

    def is_small(self, row: int) -> bool:
        """Under half the sum of the other rows, in every column."""
        own, _, (total, *_) = self._compared(row, below=True)
        return bool((2 * np.abs(own) < np.abs(total[-1])).all())

    def _compared(self, row: int, below: bool) -> tuple[Floats, Floats, tuple[Floats, ...]]:
        """The row's numbers, their units, and the tallies of each span, that of all rows last."""
        k = self._position[row]
        before, given = self._before, ~np.isnan(self._own[k])
        spans = [before[k + 1] - before[[0, *range(max(0, k - _NESTING), k + 1)]]]
        if below:
            spans += [before[[k + 2, -1]] - before[k + 1], before[-1:]]
        total, count, nonzero, size = np.concatenate(spans)[:, :, given].transpose(1, 0, 2)
        own = self._own[k][given]
        return own, 10.0 ** np.minimum(0, _last_places(own)), (total, count, nonzero, 1e-12 * size)


def _last_places(values: Floats) -> Floats:
    """The power of ten of each one's last digit that is not zero."""
    places = [Decimal(repr(value)).normalize().as_tuple().exponent for value in values.tolist()]
    return np.array(places, float)


def _slack(own: Floats, unit: Floats, count: Floats) -> Floats:
    """Rounded terms may miss their rounded total by a little."""
    slack: Floats = np.minimum(unit * (1 + np.sqrt(count)) / 2, np.abs(own) / 20)
    return slack


def _tally(
    chunk: Callable[[int], Floats], starts: Sequence[int], rows: NDArray[np.int64]
) -> tuple[Floats, Floats]:
    """The suspects' values; each run's sum, count, count of nonzeros and sum of magnitudes."""
    own, runs = np.full(len(rows), np.nan), np.zeros((len(rows) + 1, 4))
    for index, start in enumerate(starts):
        values = chunk(index)
        values[~(np.abs(values) < 1e290)] = np.nan  # bad cells, and what would overflow
        inside = (rows >= start) & (rows < start + len(values))
        own[inside] = values[rows[inside] - start]
        values[rows[inside] - start] = np.nan
        first = int(np.searchsorted(rows, start))
        for run, part in enumerate(np.split(values, rows[inside] - start), first):
            part = part[~np.isnan(part)]
            runs[run] += part.sum(), len(part), np.count_nonzero(part), np.abs(part).sum()
    return own, runs
