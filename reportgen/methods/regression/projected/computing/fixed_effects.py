"""Least squares on the dummies D of a few categories, from D′WD alone. No dummy is ever built."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from reportgen.stats.exact import Floats

if TYPE_CHECKING:
    from scipy.sparse import csr_array

TOLERANCE, MOST_STEPS, MOST_REDUNDANT = 1e-12, 50_000, 512
_ROUNDING = 1e-6
"""What is left of a vector of ordinary size when the solver has done with it."""


class TangledError(ArithmeticError):
    """The levels are linked too thinly, or repeat each other too often, to be told apart."""


class FixedEffects:
    """The first category, which should be the largest, is eliminated exactly.

    The equations that it leaves for the others are solved by conjugate gradients.
    """

    def __init__(
        self, weights: Sequence[Floats], shared: Mapping[tuple[int, int], csr_array]
    ) -> None:
        """`weights` of each category's levels; `shared[i, j]`, for i < j, of each pair of them."""
        self._weights, self._shared = weights, shared
        self._ends = np.cumsum([len(one) for one in weights[1:]], dtype=int)

    def solve(self, sums: Sequence[Floats], size: float) -> list[Floats]:
        """Effects that give these sums by level, which are of a column of this length."""
        if len(sums) == 1:
            return [sums[0] / self._weights[0]]
        means = sums[0] / self._weights[0]
        left = [sums[j] - self._shared[0, j].T @ means for j in range(1, len(sums))]
        others = self._split(self._solve_others(np.concatenate(left), size))
        return [means - self._means_in_first(others), *others]

    def determines(self, levels: Sequence[int]) -> bool:
        """Whether the sum of the effects of these levels is the same in every solution."""
        if len(levels) == 1:
            return True
        others = self._split(self._idle(seed=0))
        effects = [-self._means_in_first(others), *others]
        return bool(abs(sum(e[at] for e, at in zip(effects, levels, strict=True))) < _ROUNDING)

    def variance(self, levels: Sequence[int]) -> float:
        """Of that sum, in units of σ²."""
        own = list(zip(self._weights, levels, strict=True))
        chosen = [np.eye(1, len(weights), at)[0] for weights, at in own]
        effects = self.solve(chosen, size=max(weights[at] ** -0.5 for weights, at in own))
        return float(sum(e[at] for e, at in zip(effects, levels, strict=True)))

    @cached_property
    def rank(self) -> int:
        """Of the dummies."""
        levels = sum(map(len, self._weights))
        if len(self._weights) == 1:
            return levels
        # Within each connected set, the first's effects may rise by what the second's fall.
        redundant = self._connected_sets(0, 1)
        if len(self._weights) == 3:
            redundant += self._redundant_in_third()
        return levels - redundant

    def _connected_sets(self, i: int, j: int) -> int:
        from scipy.sparse import csgraph, csr_array

        links = self._shared[i, j]
        rows, columns = links.shape
        starts = np.append(np.zeros(columns, links.indptr.dtype), links.indptr)
        graph = csr_array((links.data, links.indices, starts), shape=(rows + columns,) * 2)
        return int(csgraph.connected_components(graph, directed=False, return_labels=False))

    def _redundant_in_third(self) -> int:
        """No graph counts these in general. Random idle effects span them, so we draw enough."""
        levels = len(self._weights[2])
        if levels in (self._connected_sets(0, 2), self._connected_sets(1, 2)):
            return levels  # each is a group of another category's levels
        basis = np.empty((0, levels))
        for seed in range(MOST_REDUNDANT):
            idle = self._split(self._idle(seed))[-1]
            for _ in range(2):  # the second time removes the rounding of the first
                idle = idle - (basis @ idle) @ basis
            if np.abs(idle).max() < _ROUNDING:
                return len(basis)
            basis = np.vstack([basis, idle / np.linalg.norm(idle)])
        raise TangledError

    def _idle(self, seed: int) -> Floats:
        """Random effects of the other categories, which change no row's fitted value."""
        drawn = np.random.default_rng(seed).normal(size=self._ends[-1])
        size = float(np.linalg.norm(drawn * self._scale))
        return np.asarray(drawn - self._solve_others(self._net_sums(drawn), size))

    def _solve_others(self, sums: Floats, size: float) -> Floats:
        from scipy.sparse.linalg import LinearOperator, cg

        scale = self._scale
        shape = (len(sums), len(sums))
        system = LinearOperator(shape, lambda v: self._net_sums(v / scale) / scale, dtype=float)
        found, failed = cg(system, sums / scale, rtol=0, atol=TOLERANCE * size, maxiter=MOST_STEPS)
        if failed:
            raise TangledError
        return np.asarray(found / scale)

    def _net_sums(self, effects: Floats) -> Floats:
        """The sums by level of the others' effects, net of their means in the first's levels."""
        others = self._split(effects)
        means = self._means_in_first(others)
        sums = [
            self._weights[j] * own - self._shared[0, j].T @ means for j, own in enumerate(others, 1)
        ]
        if len(others) == 2:
            sums[0] += self._shared[1, 2] @ others[1]
            sums[1] += self._shared[1, 2].T @ others[0]
        return np.concatenate(sums)

    def _means_in_first(self, others: Sequence[Floats]) -> Floats:
        sums = sum(self._shared[0, j] @ own for j, own in enumerate(others, 1))
        return np.asarray(sums / self._weights[0])

    def _split(self, effects: Floats) -> list[Floats]:
        return np.split(effects, self._ends[:-1])

    @cached_property
    def _scale(self) -> Floats:
        return np.sqrt(np.concatenate(self._weights[1:]))
