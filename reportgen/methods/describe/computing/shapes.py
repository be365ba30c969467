"""What the pictures of numbers draw: classes, whiskers and curves."""

import math
from dataclasses import dataclass
from decimal import Decimal

import numpy as np

from reportgen.methods.describe.computing.numbers import Grouped, NumberDescription
from reportgen.stats.exact import Floats

MOST_VERTICES, MOST_OUTLIERS = 300, 100


def even_cuts(low: float, high: float, n: int, whole: bool) -> tuple[float, ...]:
    """Round cut points, for about as many classes as Sturges's rule gives."""
    least, most = Decimal(repr(low)), Decimal(repr(high))
    wanted = (most - least) / math.ceil(math.log2(n) + 1) or max(abs(most), Decimal(1))
    wanted = max(wanted, abs(most) * Decimal("1e-14"), Decimal(1 if whole else 0))
    steps = (Decimal(digit).scaleb(wanted.adjusted()) for digit in (1, 2, 5, 10))
    step = min(steps, key=lambda step: max(step / wanted, wanted / step))
    first = math.floor(least / step)
    return tuple(float(step * i) for i in range(first, max(math.ceil(most / step), first + 1) + 1))


@dataclass(frozen=True)
class Tails:
    whiskers: tuple[float, float]
    """The furthest values within the fences."""
    outliers: Floats
    """The values beyond them, thinned out if they are many."""


def tails(result: NumberDescription) -> Tails | None:
    """Classes hide their values, so their whiskers reach the ends. None if one is open."""
    known = result.known
    least, most, low, high = (known[name] for name in ("min", "max", "fence_low", "fence_high"))
    if least is None or most is None or low is None or high is None:
        return None
    if isinstance(result, Grouped):
        return Tails((least, most), np.empty(0))
    ends, outliers = [known["q1"] or 0.0, known["q3"] or 0.0], []
    for batch in result.batches:
        beyond = (batch.values < low) | (batch.values > high)
        inside, outside = batch.values[~beyond], batch.values[beyond]
        ends += [*inside[:1].tolist(), *inside[-1:].tolist()]
        if len(outside) > MOST_OUTLIERS:
            outside = outside[_evenly(outside, least, most, MOST_OUTLIERS)]
        outliers.append(outside)
    return Tails((min(ends), max(ends)), np.concatenate(outliers))


def cumulative_curve(result: NumberDescription) -> tuple[Floats, Floats]:
    """Values, and the share of the units up to each."""
    if isinstance(result, Grouped):
        x = np.array([(one.low, one.high) for one in result.bins]).ravel()
        shares = [line["cumulative"] for line in result.class_lines]
        y = np.repeat([0, *shares], 2)[1:-1]
        return x[np.isfinite(x)], y[np.isfinite(x)]
    x, units, _ = _vertices(result)
    return np.append(x[0], x), np.append(0, units)


def lorenz_curve(result: NumberDescription) -> tuple[Floats, Floats]:
    """Shares of the units, the smallest first, and of the total that they hold."""
    _, units, held = _vertices(result)
    return np.append(0, units), np.append(0, held / held[-1])


def _vertices(result: NumberDescription) -> Floats:
    """Rows of values, cumulative shares and cumulative sums. Many are thinned out evenly."""
    found, so_far = [], 0.0
    least, most = result.known["min"] or 0.0, result.known["max"] or 0.0
    for batch in result.batches:
        shares, sums = batch.ranks / result.n, so_far + np.cumsum(batch.values * batch.counts)
        vertices, so_far = np.array([batch.values, shares, sums]), sums[-1]
        if len(shares) > MOST_VERTICES:
            across = _evenly(batch.values, least, most, MOST_VERTICES)
            up = _evenly(shares, 0, 1, MOST_VERTICES)
            # With the value before each, or a step would rise too late.
            vertices = vertices[:, np.unique([*across, *up, *np.maximum(up - 1, 0)])]
        found.append(vertices)
    return np.hstack(found)


def _evenly(ascending: Floats, low: float, high: float, count: int) -> np.ndarray:
    """The positions of the first values at or past even marks from `low` to `high`."""
    found = np.searchsorted(ascending, np.linspace(low, high, count))
    return np.unique(np.minimum(found, len(ascending) - 1))
