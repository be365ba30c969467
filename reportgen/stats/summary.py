"""All that least squares needs from the rows: a count and a matrix of sums of products.

Summaries add, so chunks may be reduced anywhere and in any order. In SQL, one is
`SUM(weight * a * b)` in exact decimals for each pair of the columns 1, x₁ … xₚ, y.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import reduce
from itertools import chain
from operator import mul

import numpy as np

from reportgen.stats.exact import NAN, ONE, ZERO, Decimals, Exact, Floats, chop, dot, precisely

# Products of two 20-bit digits, summed over 4096 rows, stay below 2**53: BLAS then rounds nothing.
# A column of slightly longer whole numbers stays in one piece, and is summed over fewer rows.
_BITS, _LONGEST_WHOLE, _BLOCK = 20, 22, 4096


@dataclass(frozen=True)
class Summary:
    products: Decimals
    n: Decimal
    """The number of units: the sum of the counts."""
    log_weights: float = 0.0
    """Σ log(weight) over the units, for the likelihood."""

    @precisely
    def __add__(self, other: "Summary") -> "Summary":
        logs = self.log_weights + other.log_weights
        return Summary(self.products + other.products, self.n + other.n, logs)

    @precisely
    def __sub__(self, other: "Summary") -> "Summary":
        return self + Summary(-other.products, -other.n, -other.log_weights)

    def of_columns(self, indices: Sequence[int]) -> "Summary":
        """Of a design that has these columns, in this order."""
        return Summary(self.products[np.ix_(indices, indices)], self.n, self.log_weights)

    @property
    def weight(self) -> Decimal:
        return self.sum(0, 0)

    def sum(self, i: int, j: int = 0) -> Decimal:
        """Σ weight × column i × column j. Column 0 is the constant and column -1 the response."""
        total: Decimal = self.products[i, j]
        return total

    @precisely
    def mean(self, i: int, j: int = 0) -> Decimal:
        return self.sum(i, j) / self.weight

    @precisely
    def scatter(self, i: int, j: int) -> Decimal:
        """The sum of products about the means."""
        return chop(self.sum(i, j) - self.sum(i) * self.sum(j) / self.weight, self.sum(i, j))

    @precisely
    def covariance(self, i: int, j: int) -> Decimal:
        return self.scatter(i, j) / self.weight


@precisely
def summarise(columns: Sequence[Exact], counts: Floats | None, weights: Floats | None) -> Summary:
    """The summary of one chunk, of up to half a million rows."""
    right = _Digits(columns)
    if factors := [Exact.of(values) for values in (counts, weights) if values is not None]:
        # Part by part: a rounded product would cost an ill-conditioned design its digits.
        amounts = reduce(mul, factors).parts
        terms = [[a * b for a in column.parts for b in amounts] for column in columns]
        starts = np.cumsum([0, *map(len, terms[:-1])])
        products = np.add.reduceat(_Digits(list(chain(*terms))).times(right), starts)
    else:
        products = right.times(right)
    n = Decimal(len(columns[0].high) if counts is None else int(counts.sum()))
    logs = 0.0 if weights is None else np.log(weights) * (1 if counts is None else counts)
    return Summary(products, n, float(np.sum(logs)))


@precisely
def from_moments(
    n: int | None, means: tuple[float, float], var_x: float, cov: float, var_y: float | None
) -> Summary:
    """The summary behind the moments of x and y. What is not given is NaN."""
    centre = np.array([ONE, *(Decimal(repr(mean)) for mean in means)])
    xx, xy, yy = (NAN if value is None else Decimal(repr(value)) for value in (var_x, cov, var_y))
    spread = np.array([[ZERO, ZERO, ZERO], [ZERO, xx, xy], [ZERO, xy, yy]])
    return Summary((spread + np.outer(centre, centre)) * (n or 1), Decimal(n) if n else NAN)


def _is_one_digit(column: Exact) -> bool:
    return column.whole_bits is not None and column.whole_bits <= _LONGEST_WHOLE


class _Digits:
    """Columns cut into short digits, one row of `digits` for each (Ozaki's splitting)."""

    def __init__(self, columns: Sequence[Exact]) -> None:
        cut = [
            ([column.high], column.unit) if _is_one_digit(column) else column.slices(_BITS)
            for column in columns
        ]
        whole_bits = [column.whole_bits or 0 for column in columns if _is_one_digit(column)]
        self._bits = max([_BITS, *whole_bits])
        lengths = [len(digits) for digits, _ in cut]
        self.digits = np.array([digit for digits, _ in cut for digit in digits])
        self.units = np.array([unit for _, unit in cut])
        self._columns = np.repeat(np.arange(len(columns)), lengths)
        places = [1 << _BITS * place for length in lengths for place in reversed(range(length))]
        self._places = np.array(places, dtype=object)

    def times(self, other: "_Digits") -> Decimals:
        """The sum of products of each of these columns with each of the other's."""
        step = _BLOCK >> (self._bits + other._bits - 2 * _BITS)
        (blocks, rest), (other_blocks, other_rest) = self._in_blocks(step), other._in_blocks(step)
        sums = dot(other_rest, rest.T).astype(np.int64)
        if len(blocks):
            assert len(blocks) < 2**11  # each sum is below 2**52, and an int64 holds 2**63
            sums += (other_blocks @ blocks.mT).astype(np.int64).sum(axis=0)
        # Python's numbers are slow, and most sums between a category's levels are 0.
        j, i = np.nonzero(sums)
        whole = np.zeros((len(self.units), len(other.units)), object)
        in_place = sums[j, i].astype(object) * self._places[i] * other._places[j]
        np.add.at(whole, (self._columns[i], other._columns[j]), in_place)
        i, j = np.nonzero(whole)
        products = np.full(whole.shape, ZERO)
        products[i, j] = whole[i, j] * (self.units[i] * other.units[j])
        return products

    def _in_blocks(self, rows: int) -> tuple[Floats, Floats]:
        """A matrix for each whole block of so many rows, and the rows that are left."""
        count = self.digits.shape[1] // rows
        blocks = self.digits[:, : count * rows].reshape(len(self.digits), count, rows)
        return blocks.swapaxes(0, 1), self.digits[:, count * rows :]
