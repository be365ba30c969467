"""For categories of very many levels: a value looked up by level, and sums by pairs of levels."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from reportgen.data.table import Request
from reportgen.formula.expressions import Evaluation, Expression, Stack
from reportgen.sample.questions import LevelSums, Question
from reportgen.sample.rows import Chunk
from reportgen.stats.exact import Floats

Codes = NDArray[np.intp]
_BITS = 31


@dataclass(frozen=True, eq=False)
class LookedUp(Expression):
    """The column of `table` for each row's level, as a stack. Every level in use must have one."""

    category: Request
    codes: Codes
    table: Floats
    """A column for each code."""

    def compute(self, rows: Evaluation) -> Floats:
        return self.table.take(positions(rows.values[self.category], self.codes), axis=1)


def positions(found: Floats | Codes, codes: Codes) -> Codes:
    """Where each of `found` stands among these ascending codes."""
    whole = found.astype(np.intp, copy=False)
    has_gaps = codes[-1] >= len(codes)
    return np.searchsorted(codes, whole) if has_gaps else whole


@dataclass(frozen=True, eq=False)
class SumsByPair(Question[list[LevelSums]]):
    """The sums of a stack for each pair of levels that the rows have. `merged` joins its parts."""

    first: Request
    second: Request
    stack: Expression = field(default_factory=lambda: Stack([]))

    def of_piece(self, piece: Chunk, rows: Evaluation) -> list[LevelSums]:
        first, second = (rows.values[key].astype(np.intp) for key in (self.first, self.second))
        return [_by_pair(first << _BITS | second, rows[self.stack])]


def merged(parts: Sequence[LevelSums]) -> LevelSums:
    """With one code for each pair."""
    codes = np.concatenate([part.codes for part in parts])
    return _by_pair(codes, np.hstack([part.sums for part in parts]))


def unpaired(pairs: Codes) -> tuple[Codes, Codes]:
    """The codes of the first level and of the second."""
    return pairs >> _BITS, pairs & (2**_BITS - 1)


def _by_pair(pairs: Codes, values: Floats) -> LevelSums:
    if (pairs[1:] > pairs[:-1]).all():  # as in a panel saved unit by unit
        return LevelSums(pairs, values)
    order = np.argsort(pairs, kind="stable")
    pairs = pairs[order]
    starts = np.flatnonzero(np.append(True, pairs[1:] != pairs[:-1]))
    return LevelSums(pairs[starts], np.add.reduceat(values.take(order, axis=1), starts, axis=1))
