"""The one least-squares solver: normal equations, with linear constraints, in 90 digits."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

import numpy as np

from reportgen.methods.regression.computing.numerics.constraints import Constraint, eliminate
from reportgen.stats.exact import ONE, ZERO, Decimals, Floats, chop, precisely
from reportgen.stats.summary import Summary

# A column depends on those before it if they leave less than 1e-10 of its spread, or only the
# rounding of a double. Both are compared as squares.
_LEFT_OF_SPREAD, _ROUNDING = Decimal("1e-20"), Decimal("1e-30")


@dataclass(frozen=True)
class Solution:
    coefficients: Decimals
    root: Decimals
    """A matrix B with BB′ = (X′WX)⁻¹ under the constraints: the columns of XB are orthonormal."""
    sse: Decimal
    """The weighted sum of squared residuals."""
    gains: dict[int, Decimal]
    """For each free coefficient, by how much its column lowers `sse` after those before it."""
    dependent: tuple[tuple[int, ...], ...]
    """Sets of columns that depend on each other. The last of each was left out of the fit."""

    @property
    def rank(self) -> int:
        return len(self.gains)

    @cached_property
    def rounded_root(self) -> Floats:
        return self.root.astype(float)


@precisely
def least_squares(summary: Summary, constraints: Sequence[Constraint] = ()) -> Solution:
    size = len(summary.products) - 1
    solved = eliminate(constraints)
    bound = list(solved)
    free = [index for index in range(size) if index not in solved]
    # Bound coefficients are `value - weights · free`; putting that in leaves a free problem.
    rows = [[*(eq.weights[at] for at in free), eq.value] for eq in solved.values()]
    ties = to_decimals(rows).reshape(len(bound), len(free) + 1)
    products = _substituted(summary.products, [*free, size], bound, ties)
    mixes, norms, dependent = _orthogonalise(products, centred=free[:1] == [0])

    kept = [at for at in range(len(free)) if norms[at]]
    root = np.full((size, len(kept)), ZERO)
    root[free] = mixes[kept, :-1].T / np.array([norms[at].sqrt() for at in kept], dtype=object)
    coefficients = np.full(size, ZERO)
    coefficients[free] = -mixes[-1, :-1]
    if bound:
        root[bound] = -_dot(ties[:, :-1], root[free])
        coefficients[bound] = _dot(ties, mixes[-1])
    return Solution(
        _chopped(coefficients, summary),
        root,
        norms[-1],
        {free[at]: (mixes[at] @ products[-1]) ** 2 / norms[at] for at in kept},
        tuple(tuple(free[at] for at in tie) for tie in dependent),
    )


def to_decimals(rows: Sequence[Sequence[Fraction]]) -> Decimals:
    return np.array([[Decimal(x.numerator) / x.denominator for x in row] for row in rows], object)


def _dot(a: Decimals, b: Decimals) -> Decimals:
    """A product whose entries are Decimals even when it sums nothing."""
    return np.asarray(np.dot(a, b) + ZERO if a.size else np.full(a.shape[:-1] + b.shape[1:], ZERO))


def _substituted(products: Decimals, kept: list[int], bound: list[int], ties: Decimals) -> Decimals:
    if not bound:
        return products
    reduced = products[np.ix_(kept, kept)]
    cross = products[np.ix_(kept, bound)] @ ties
    return np.asarray(reduced - cross - cross.T + ties.T @ products[np.ix_(bound, bound)] @ ties)


def _orthogonalise(
    products: Decimals, centred: bool
) -> tuple[Decimals, list[Decimal], list[list[int]]]:
    """Gram-Schmidt on the sums of products.

    Row j of `mixes` weights the columns to give what the earlier ones leave of column j, and
    `norms[j]` is its sum of squares: 0 for a dependent column. The last row is the residual.
    """
    size = len(products)
    mixes = np.full((size, size), ZERO)
    norms: list[Decimal] = []
    dependent = []
    inverse = _Inverse(mixes, norms)
    for j in range(size):
        column = products[j, : j + 1]
        touched = np.flatnonzero(column[:j])
        # Most products are 0, as between a category's indicators, so only the others are used.
        if 4 * len(touched) < j:
            overlaps = _dot(mixes[:j, touched], column[touched])
            shares = _shares(overlaps, norms)
            for k in touched.tolist():
                mixes[j, :j] -= column[k] * inverse.row(k)
        else:
            overlaps = np.array([mixes[i, : i + 1] @ column[: i + 1] for i in range(j)], object)
            shares = _shares(overlaps, norms)
            for i in range(j):
                mixes[j, i] = -(shares[i:] @ mixes[i:j, i])
        mixes[j, j] = ONE
        norm = column[j] - sum(shares * overlaps, ZERO)
        spread = column[j] - (shares[0] * overlaps[0] if centred and j else 0)
        if j == size - 1:
            is_nothing = norm <= _ROUNDING * column[j] and norm <= _LEFT_OF_SPREAD * spread
            norms.append(ZERO if is_nothing else chop(norm, column[j]))
        elif norm <= max(_LEFT_OF_SPREAD * spread, _ROUNDING * column[j]):
            norms.append(ZERO)
            dependent.append([*_involved(mixes[j, :j], products.diagonal(), spread), j])
        else:
            norms.append(norm)
    return mixes, norms, dependent


def _shares(overlaps: Decimals, norms: list[Decimal]) -> Decimals:
    return np.array([o / n if n else ZERO for o, n in zip(overlaps, norms, strict=True)], object)


class _Inverse:
    """Of the sums of products of the columns done so far. A row catches up when it is asked for."""

    def __init__(self, mixes: Decimals, norms: list[Decimal]) -> None:
        self._mixes, self._norms = mixes, norms
        self._rows, self._reached = np.full(mixes.shape, ZERO), list(range(len(mixes)))

    def row(self, k: int) -> Decimals:
        done = len(self._norms)
        for i in range(self._reached[k], done):
            if self._norms[i]:
                mix = self._mixes[i, : i + 1]
                self._rows[k, : i + 1] += mix[k] / self._norms[i] * mix
        self._reached[k] = done
        return self._rows[k, :done]


def _involved(mix: Decimals, squares: Decimals, spread: Decimal) -> list[int]:
    least = max(spread, ZERO) * Decimal("1e-14") + squares[len(mix)] * _ROUNDING
    return [i for i, weight in enumerate(mix) if weight**2 * squares[i] > least]


def _chopped(coefficients: Decimals, summary: Summary) -> Decimals:
    """Without those whose term is only the last of the 90 digits. Sizes are compared as squares."""
    *squares, of_y = summary.products.diagonal()
    terms = [b * b * square for b, square in zip(coefficients, squares, strict=True)]
    least = sum(terms, of_y.max(ZERO)) * Decimal("1e-100")
    pairs = zip(coefficients, terms, strict=True)
    return np.array([ZERO if term and term <= least else b for b, term in pairs])
