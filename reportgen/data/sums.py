"""Whether a row is the sum or the mean of rows around it."""

from collections.abc import Callable, Sequence
from decimal import Decimal

import numpy as np
from numpy.typing import NDArray

from reportgen.data.spool import Floats

_NESTING = 200
"""How many subtotals one total is looked for over, short of all of them."""


class Sums:
    """Some suspect rows, by their position k in `rows`, and the runs of other rows between them."""

    def __init__(
        self, rows: Sequence[int], columns: Sequence[Callable[[int], Floats]], starts: Sequence[int]
    ) -> None:
        self._own = np.empty((len(rows), len(columns)))
        runs = np.zeros((len(rows) + 2, 4, len(columns)))
        for i, chunk in enumerate(columns):
            self._own[:, i], runs[1:, :, i] = _tally(chunk, starts, np.array(rows))
        self._before = runs.cumsum(axis=0)  # entry k + 1 covers what is above suspect k

    def is_blank(self, k: int) -> bool:
        return bool(np.isnan(self._own[k]).all())

    def is_mean(self, k: int) -> bool:
        """In every column, to the digits that the row prints."""
        own, unit, (total, count, _, noise) = self._compared(k, below=True)
        near = np.abs(total / np.maximum(count, 1) - own) <= unit / 2 + noise
        return len(own) > 0 and bool((near & (count > 1)).all(axis=1).any())

    def is_total(self, k: int) -> bool:
        """One column that adds up is enough, since the others may be rates or years."""
        own, unit, (total, count, nonzero, noise) = self._compared(k, below=True)
        # Rounded terms may miss their rounded total by a little.
        slack = np.minimum(unit * (1 + np.sqrt(count)) / 2, np.abs(own) / 20)
        near = (np.abs(total - own) <= slack + noise) & (count > 0)
        in_all = len(own) > 0 and near.all(axis=1).any()
        return bool(in_all or (near & (nonzero > 1)).any()) or self.is_mean(k)

    def is_past_chance(self, k: int) -> bool:
        """A closer agreement with the rows above, for a row whose label proves nothing."""
        own, unit, (total, count, nonzero, noise) = self._compared(k, below=False)
        tolerance = np.minimum(unit, 0.1) / 2 + noise
        is_sum = np.abs(total - own) <= tolerance
        is_mean = np.abs(total / np.maximum(count, 1) - own) <= tolerance
        in_all = len(own) > 1 and ((is_sum | is_mean) & (count > 1)).all(axis=1).any()
        return bool(in_all or (is_sum & (nonzero > 2)).any())

    def _compared(self, k: int, below: bool) -> tuple[Floats, Floats, tuple[Floats, ...]]:
        """The row's numbers, their last decimal places, and the tallies of each span."""
        before, given = self._before, ~np.isnan(self._own[k])
        spans = [before[k + 1] - before[[0, *range(max(0, k - _NESTING), k + 1)]]]
        if below:
            spans += [before[[k + 2, -1]] - before[k + 1], before[-1:]]
        total, count, nonzero, size = np.concatenate(spans)[:, :, given].transpose(1, 0, 2)
        own = self._own[k][given]
        places = [Decimal(repr(value)).normalize().as_tuple().exponent for value in own.tolist()]
        unit = 10.0 ** np.minimum(0, np.array(places, float))
        return own, unit, (total, count, nonzero, 1e-12 * size)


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
