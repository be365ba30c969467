"""Sums of products from an engine that adds in doubles.

Where columns nearly depend on each other, such sums lose twice as many digits as the columns
do. So the columns are centred and, if that is not enough, mixed into ones that are nearly
orthogonal and summed again. Undoing the mix in 90 digits loses nothing.
"""

import math
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from reportgen.data.engines.engine import Row
from reportgen.pushdown.compiling import weighted_sum
from reportgen.pushdown.terms import ONE, Term
from reportgen.sample.dataset import NeedsRowsError
from reportgen.stats.arrays import triangle
from reportgen.stats.exact import LARGEST, Decimals, Floats, as_decimals, precisely

Summing = Callable[[Term], Term]
MOST_COLUMNS = 50
"""PostgreSQL gives at most 1,664 values in a row."""
_PASSES = 4
_SUMS_LOSE = 1e3
"""How many times the rounding of the sums may grow in solving them."""
_ROWS_LOSE = 1e7
"""And that of a row's values: 9 of their 16 digits are then left."""
_ROUNDING = 4 * np.finfo(float).eps


@dataclass(frozen=True)
class Mixed:
    """The sums of products of `mix` × the columns."""

    sums: Floats
    mix: Floats
    """Lower triangular, with a diagonal of 1."""

    @precisely
    def products(self, centres: Floats) -> Decimals:
        """Of the columns, before these multiples of the first were taken from them."""
        back = _inverse(self.mix)
        back[:, 0] += as_decimals(centres)
        return np.asarray(back @ as_decimals(self.sums) @ back.T)

    def root(self) -> Floats:
        """The upper triangle R whose R′R is the columns' sums of products."""
        mix, pivots = _orthogonal(self.sums)
        back = _inverse(self.mix).astype(float)
        return triangle(np.sqrt(pivots)[:, None] * (back @ np.linalg.inv(mix)).T)


def products_of(columns: Sequence[Term], weight: Term, summing: Summing) -> list[Term]:
    """The aggregates for `square`."""
    if len(columns) > MOST_COLUMNS:
        raise NeedsRowsError(f"it has more than {MOST_COLUMNS} columns to multiply")
    # Without their constant factors, the questions of one pass share many sums.
    bare, factors = zip(*map(_unscaled, columns), strict=True)
    weighted, sums = [column * weight for column in bare], []
    for i, j in zip(*np.tril_indices(len(columns)), strict=True):
        product = summing(weighted[i] * bare[j])
        sums.append(replace(product * (factors[i] * factors[j]), role="aggregate"))
    return sums


def _unscaled(term: Term) -> tuple[Term, float]:
    if term.constant is not None:
        return ONE, term.constant
    if term.form == "a * b" and (factor := term.operands[1].constant) is not None:
        bare, further = _unscaled(term.operands[0])
        return bare, factor * further
    return term, 1


def square(sums: Row, size: int) -> Floats:
    lower = np.zeros((size, size))
    lower[np.tril_indices(size)] = np.array(sums, float)
    if not (np.abs(lower) < LARGEST**2 / 10).all():
        raise NeedsRowsError("its numbers are too large for the engine's sums")
    return lower + np.tril(lower, -1).T


def centre_of(values: Floats) -> float:
    """Near their mean, and so round that whole numbers stay exact when it is taken away."""
    values = values[np.abs(values) < LARGEST]
    if not len(values) or values.min() == values.max():
        return float(values[0]) if len(values) else 0.0
    step = 2.0 ** math.frexp(values.std())[1]
    return float(np.rint(values.mean() / step) * step)


def refined(
    sums: Floats,
    columns: Sequence[Term],
    centres: Floats,
    weight: Term,
    summing: Summing,
    loss: float = 1,
) -> Generator[list[Term], Row, Mixed]:
    """From the sums of the centred columns, asking for further passes if they need any.

    `loss` is how many roundings their values may be off by already.
    """
    lengths = np.sqrt(sums.diagonal()) + np.abs(centres) * math.sqrt(sums[0, 0])
    mix = np.eye(len(columns))
    for _ in range(_PASSES):
        sizes = np.abs(mix) @ lengths
        # What the earlier columns leave of one that depends on them is rounding alone.
        is_left = np.sqrt(sums.diagonal()) > _ROUNDING * sizes
        sums = sums * np.outer(is_left, is_left)
        further, pivots = _orthogonal(sums)
        spreads = (np.abs(further) @ np.sqrt(sums.diagonal())) ** 2
        if (spreads <= _SUMS_LOSE * pivots).all():
            if (sizes * loss > _ROWS_LOSE * np.sqrt(pivots))[is_left].any():
                break
            return Mixed(sums, mix)
        mix = further @ mix
        mixed = [weighted_sum(row, columns) for row in mix.tolist()]
        sums = square((yield products_of(mixed, weight, summing)), len(columns))
    raise NeedsRowsError("its columns are so close that the engine's sums would not keep 8 digits")


def _orthogonal(sums: Floats) -> tuple[Floats, Floats]:
    """Gram-Schmidt: the mix that leaves of each column what is new, and its sum of squares."""
    mix, pivots = np.eye(len(sums)), np.zeros(len(sums))
    for j in range(len(sums)):
        for i in np.flatnonzero(pivots):
            mix[j] -= (mix[i] @ sums @ mix[j]) / pivots[i] * mix[i]
        left = mix[j] @ sums @ mix[j]
        pivots[j] = left if left > 1e-12 * sums[j, j] else 0
    return mix, pivots


@precisely
def _inverse(mix: Floats) -> Decimals:
    exact, back = as_decimals(mix), as_decimals(np.eye(len(mix)))
    for j in range(1, len(mix)):
        back[j] -= exact[j, :j] @ back[:j]
    return back
