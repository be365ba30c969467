"""The second pass: everything that needs the residuals."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from reportgen.methods.regression.computing.estimate import Estimate
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.sample.rows import Chunk, Mask, Rows, concatenate
from reportgen.stats.exact import Floats
from reportgen.stats.residuals import Checks, Residuals

SAMPLE = 100_000
"""About how many rows of a larger fit are kept for its pictures."""
EDGE = 10
"""How many of the first, the last and the most influential rows are always kept."""
_LEVERAGE_POWER = {"hc0": 0, "hc1": 0, "hc2": 1, "hc3": 2}


@dataclass(frozen=True, eq=False)
class Points:
    """The rows that a report can show, in file order: all of them, or a sample."""

    rows: Chunk
    estimate: Estimate
    total: int
    """How many rows the fit has."""
    share: float = 1

    @property
    def complete(self) -> bool:
        return len(self.rows) == self.total

    @property
    def in_sample(self) -> Mask:
        """The rows that were drawn by chance, not kept for being extreme."""
        return _drawn(self.rows.numbers, self.share) | self.complete

    @cached_property
    def x(self) -> Floats:
        return self.estimate.design.matrix(self.rows.values, len(self.rows))

    @cached_property
    def y(self) -> Floats:
        return self.estimate.design.response.floats(self.rows.values)

    @property
    def fitted(self) -> Floats:
        return self._solved[0]

    @property
    def residuals(self) -> Residuals:
        return self._solved[1]

    @cached_property
    def _solved(self) -> tuple[Floats, Residuals]:
        return self.estimate.exact_residuals(self.rows)


@dataclass(frozen=True)
class Inspection:
    points: Points
    checks: Checks | None
    meat: Floats
    """White's or the clusters' sum of squared scores, if the fit's `se` asks for one."""
    clusters: int


def sampling_share(size: int, plan: FitPlan, width: int) -> float:
    """Time order needs every row. Groups take the share of their pooled fit."""
    return 1 if plan.order else min(1, min(SAMPLE, max(10_000, 20 * SAMPLE // width)) / size)


def inspect(rows: Rows, estimate: Estimate, plan: FitPlan, share: float) -> Inspection:
    summary, sse = estimate.summary, float(estimate.solution.sse)
    scale = math.sqrt(sse / float(summary.n))
    power = _LEVERAGE_POWER.get(plan.spec.se.kind)
    cluster = None if plan.spec.on_means else plan.cluster

    def look(chunk: Chunk) -> tuple[Chunk, Checks | None, Floats | None, _Scores | None]:
        fitted, residuals = estimate.residuals(chunk)
        bends = _bends(fitted, estimate)
        return (
            chunk if share == 1 else chunk[_worth_keeping(chunk, residuals, share)],
            Checks.of(residuals, bends, scale, float(summary.weight)) if sse else None,
            None if power is None else residuals.meat(power),
            _by_cluster(chunk.values[cluster], residuals) if cluster else None,
        )

    rank = estimate.solution.rank
    kept, checks, meat, clusters = [], None, np.zeros((rank, rank)), _ClusterTotals(rank)
    for chunk, more_checks, more_meat, scores in rows.map(look, len(estimate.design.names)):
        kept.append(chunk)
        checks = checks + more_checks if checks and more_checks else more_checks
        meat += 0 if more_meat is None else more_meat
        if scores:
            clusters.add(*scores)
    shown = concatenate(kept)
    if share < 1:
        shown = shown[_worth_keeping(shown, estimate.residuals(shown)[1], share)]
    meat += clusters.totals @ clusters.totals.T
    return Inspection(
        Points(shown, estimate, rows.size, share), checks, meat, int(clusters.seen.sum())
    )


def largest(values: Floats, count: int) -> NDArray[np.intp]:
    """The positions of the largest values, largest first; the earlier row wins a tie."""
    values = np.fmax(values, -np.inf)
    least = -np.inf
    if 0 < count < len(values):  # each of `count` stretches has a value at least this large
        least = values[: len(values) // count * count].reshape(count, -1).max(axis=1).min()
    near = np.flatnonzero(values >= least)
    return near[np.argsort(-values[near], kind="stable")[:count]]


def _bends(about_mean: Floats, estimate: Estimate) -> Floats:
    """The squared and cubed fit, taken about the mean as far as the model absorbs the shift."""
    summary, centre = estimate.summary, estimate.geometry.centre_y
    left = float(estimate.solution.sse / summary.weight) * estimate.splits
    spread = math.sqrt(max(float(summary.covariance(-1, -1)) - left, 0)) or 1
    standard, whole = about_mean / spread, (about_mean + centre) / math.hypot(spread, centre)
    if estimate.splits:
        square = standard * standard
    elif any(equation.value for equation in estimate.constraints):
        square = whole * whole
    else:
        square = whole * standard
    return np.array([square, square * standard])


def _worth_keeping(chunk: Chunk, residuals: Residuals, share: float) -> NDArray[np.intp]:
    kept = _drawn(chunk.numbers, share)
    kept[:EDGE] = kept[-EDGE:] = True
    for measure in (residuals.cook, residuals.leverage, np.abs(residuals.weighted)):
        kept[largest(measure, EDGE)] = True
    return np.flatnonzero(kept)


def _drawn(numbers: NDArray[np.int64], share: float) -> Mask:
    """The sample depends on row numbers alone, so no chunk size changes it."""
    mixed = numbers.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    mixed = (mixed ^ (mixed >> np.uint64(32))) * np.uint64(0xBF58476D1CE4E5B9)
    return np.asarray(mixed <= np.uint64(int(share * 2**64) - 1))


_Scores = tuple[NDArray[np.intp], Floats]


def _by_cluster(codes: Floats, residuals: Residuals) -> _Scores:
    present, positions = np.unique(codes.astype(np.intp), return_inverse=True)
    sums = [np.bincount(positions, score) for score in residuals.scores * residuals.counts]
    return present, np.array(sums, float).reshape(-1, len(present))


class _ClusterTotals:
    def __init__(self, rank: int) -> None:
        self.totals, self.seen = np.zeros((rank, 0)), np.zeros(0, bool)

    def add(self, codes: NDArray[np.intp], scores: Floats) -> None:
        if codes[-1] >= len(self.seen):
            more = 2 * codes[-1] + 1 - len(self.seen)
            self.totals, self.seen = (
                np.pad(self.totals, ((0, 0), (0, more))),
                np.pad(self.seen, (0, more)),
            )
        self.totals[:, codes] += scores
        self.seen[codes] = True
