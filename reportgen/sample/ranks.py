"""Mid-ranks of any number of rows, in bounded memory.

In SQL, a unit's mid-rank is a window function: the units below it, and half of those equal to it.
Here each piece of rows is sorted and stored, and the pieces are merged a range of values at a time.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from reportgen.data.store import Store, Stored
from reportgen.formula.expressions import UNIT, Evaluation, Expression
from reportgen.sample.questions import Question
from reportgen.sample.rows import Chunk
from reportgen.sample.sample import Sample
from reportgen.stats.exact import Floats

MERGED = 500_000
"""About how many different values are merged at once."""
_LANDMARK_EVERY = 250


@dataclass(frozen=True)
class RankProducts:
    about_mean: Floats
    """For each pair of columns, the sum over the units of the products of their centred ranks."""
    distinct: tuple[int, ...]
    """How many different values each column has."""


def rank_products(sample: Sample, columns: Sequence[Expression]) -> RankProducts:
    """A row with a count is that many tied units."""
    pieces = sample.answer(Sorted(columns, sample.counts))
    if isinstance(pieces, RankProducts):
        return pieces
    ranked = [_ColumnRanks([piece.runs[k] for piece in pieces]) for k in range(len(columns))]
    total = np.zeros((len(columns), len(columns)))
    for at, piece in enumerate(pieces):
        ranks = np.array([column.centred_ranks(at) for column in ranked])
        total += (ranks * piece.counts.get()) @ ranks.T
    return RankProducts(total, tuple(column.distinct for column in ranked))


def mid_ranks(values: Floats, counts: Floats) -> Floats:
    """Of rows that are all at hand."""
    _, position = np.unique(values, return_inverse=True)
    units = np.bincount(position, counts)
    return np.asarray((units.cumsum() - (units - 1) / 2)[position])


@dataclass(frozen=True)
class _Run:
    """One column of one piece."""

    values: Stored
    """The different ones, ascending."""
    units: Stored
    positions: Stored
    """Of each row, among the values."""
    landmarks: Floats


@dataclass(frozen=True)
class _Piece:
    runs: list[_Run]
    counts: Stored


@dataclass(frozen=True, eq=False)
class Sorted(Question[list[_Piece] | RankProducts]):
    """Each column's values in order, piece by piece, put aside in scratch space.

    A database ranks them itself, and gives the products.
    """

    columns: Sequence[Expression]
    counts: Expression = UNIT
    store: Store = field(default_factory=Store)

    def of_piece(self, piece: Chunk, rows: Evaluation) -> list[_Piece]:
        counts, runs = rows.in_full(self.counts), []
        for column in self.columns:
            values, positions = np.unique(rows[column], return_inverse=True)
            parts = (values, np.bincount(positions, counts), positions.astype(np.int32))
            stored = [self.store.put(part) for part in parts]
            runs.append(_Run(stored[0], stored[1], stored[2], values[::_LANDMARK_EVERY].copy()))
        return [_Piece(runs, self.store.put(counts))]

    def joined(
        self, earlier: list[_Piece] | RankProducts, later: list[_Piece] | RankProducts
    ) -> list[_Piece]:
        assert isinstance(earlier, list) and isinstance(later, list)
        return earlier + later


class _ColumnRanks:
    """The ranks of one column's values."""

    def __init__(self, runs: Sequence[_Run]) -> None:
        self._runs, self._units, self.distinct = runs, 0.0, 0
        landmarks = np.sort(np.concatenate([run.landmarks for run in runs]))
        cuts = np.append(np.unique(landmarks[:: max(1, MERGED // _LANDMARK_EVERY)]), np.inf)
        # Where each run (a row) enters each range of values (a column).
        self._bounds = np.array([np.searchsorted(run.values.get(), cuts) for run in runs])
        self._sizes = np.diff(self._bounds)
        self._ranks = list(self._merge())

    def _merge(self) -> Iterator[Stored]:
        """For each range, the ranks of the runs' values in it, one run after another."""
        store = Store()
        for starts, sizes in zip(self._bounds.T, self._sizes.T, strict=False):
            spans = list(zip(self._runs, starts, sizes, strict=True))
            values = np.concatenate([_part(run.values, *span) for run, *span in spans])
            units = np.concatenate([_part(run.units, *span) for run, *span in spans])
            ranks = mid_ranks(values, units)
            yield store.put(self._units + ranks)
            self._units += units.sum()
            self.distinct += len(np.unique(values))

    def centred_ranks(self, at: int) -> Floats:
        """Of the rows of one piece."""
        spans = zip(self._ranks, self._sizes[:at].sum(axis=0), self._sizes[at], strict=True)
        ranks = np.concatenate([_part(*span) for span in spans])
        return np.asarray(ranks[self._runs[at].positions.get()] - (self._units + 1) / 2)


def _part(stored: Stored, start: int, size: int) -> Floats:
    offset = stored.offset + int(start) * stored.dtype.itemsize
    return replace(stored, offset=offset, shape=(int(size),)).get()
