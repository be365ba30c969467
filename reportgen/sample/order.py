"""The different values of an expression in ascending order, however many rows there are.

In SQL this is `SELECT x, SUM(n) GROUP BY x ORDER BY x`. Here each piece of rows is sorted into
scratch space, and those runs are merged one range of values at a time.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from reportgen.data.store import Store, Stored
from reportgen.formula.expressions import UNIT, Evaluation, Expression
from reportgen.sample.questions import Question
from reportgen.sample.rows import Chunk
from reportgen.stats.exact import Floats

BLOCK = 2048
"""How many values of a run are read at once."""
BLOCKS_A_BATCH = 128


@dataclass(frozen=True)
class Batch:
    values: Floats
    """Ascending, and each once."""
    counts: Floats
    before: int = 0
    """How many units have smaller values."""

    @property
    def ranks(self) -> Floats:
        """Of the last unit that has each value."""
        return self.before + np.cumsum(self.counts)


@dataclass(frozen=True)
class _Run:
    starts: Floats
    """The first value of each block."""
    blocks: list[Stored]

    def between(self, low: float, high: float) -> Iterator[Floats]:
        """Its values from `low` to just short of `high`, over their counts."""
        first = max(int(np.searchsorted(self.starts, low, "right")) - 1, 0)
        for stored in self.blocks[first : int(np.searchsorted(self.starts, high))]:
            block = stored.get()
            yield block[:, (block[0] >= low) & (block[0] < high)]


@dataclass(frozen=True, eq=False)
class SortedRuns(Question[list[_Run]]):
    """What `Ordered` is made from. No value may be missing."""

    of: Expression
    counts: Expression = UNIT
    store: Store = field(default_factory=Store)

    def of_piece(self, piece: Chunk, rows: Evaluation) -> list[_Run]:
        return self.of_values(rows.in_full(self.of), rows.in_full(self.counts))

    def of_values(self, values: Floats, counts: Floats) -> list[_Run]:
        run = _collapsed(values, counts)
        starts = range(0, run.shape[1], BLOCK)
        blocks = [self.store.put(run[:, start : start + BLOCK]) for start in starts]
        return [_Run(run[0, ::BLOCK].copy(), blocks)]


class Ordered:
    """Its batches are kept in `store`, and read one at a time."""

    def __init__(self, runs: Sequence[_Run], store: Store) -> None:
        self._batches: list[Stored] = []
        self._ends = [0]
        self.distinct = 0
        starts = np.sort(np.concatenate([run.starts for run in runs]))
        cuts = np.unique(starts[BLOCKS_A_BATCH::BLOCKS_A_BATCH])
        for low, high in pairwise([-np.inf, *cuts, np.inf]):
            blocks = [block for run in runs for block in run.between(low, high)]
            if blocks:
                batch = _collapsed(*np.hstack(blocks))
                self._batches.append(store.put(batch))
                self._ends.append(self._ends[-1] + int(batch[1].sum()))
                self.distinct += batch.shape[1]

    @property
    def units(self) -> int:
        return self._ends[-1]

    def __iter__(self) -> Iterator[Batch]:
        return map(self._batch, range(len(self._batches)))

    def at(self, rank: int) -> float:
        """The value of the unit that stands at this place, from 1."""
        batch = self._batch(bisect_left(self._ends, rank) - 1)
        return float(batch.values[np.searchsorted(batch.ranks, rank)])

    def _batch(self, index: int) -> Batch:
        values, counts = self._batches[index].get()
        return Batch(values, counts, self._ends[index])


def _collapsed(values: Floats, counts: Floats) -> Floats:
    """Each value once, over the sum of its counts."""
    distinct, which = np.unique(values, return_inverse=True)
    return np.array([distinct + 0.0, np.bincount(which, counts)])  # the sum turns -0 into 0
