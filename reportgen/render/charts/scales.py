"""Where each value falls along an axis, and the ticks that say so."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import count

import numpy as np
from numpy.typing import ArrayLike, NDArray

from reportgen.document.chart import (
    Axis,
    Band,
    Bars,
    Box,
    Chart,
    Density,
    Guide,
    Heatmap,
    Line,
    Mark,
    Points,
    VerticalBars,
)
from reportgen.document.text import Number
from reportgen.language import Language
from reportgen.language.digits import as_typed
from reportgen.render.charts.style import ROOM
from reportgen.render.fonts import width

Array = NDArray[np.float64]
Span = tuple[float, float]


@dataclass(frozen=True)
class Scale:
    values: Span
    points: Span

    def __call__(self, values: ArrayLike) -> Array:
        (low, high), (start, end) = self.values, self.points
        share = (np.asarray(values, dtype=float) - low) / (high - low)
        return np.asarray(start + share * (end - start))


@dataclass(frozen=True)
class Ticks:
    values: list[float]
    labels: list[str]


def span(chart: Chart, vertical: bool) -> Span:
    """The values at the two ends of an axis: every mark, and a little air."""
    axis = chart.y if vertical else chart.x
    if axis.categories:
        last = len(axis.categories) - 0.5
        return (last, -0.5) if vertical else (-0.5, last)
    if axis.limits and 0 < abs(axis.limits[1] - axis.limits[0]) < math.inf:
        return axis.limits
    values = np.concatenate([(), *(v for mark in chart.marks for v in _values(mark, vertical))])
    values = values[np.isfinite(values)]
    low, high = (float(values.min()), float(values.max())) if values.size else (0.0, 1.0)
    if high - low <= 1e-13 * abs(high):
        margin = abs(high) / 10 if high else 1
        return low - margin, high + margin
    labelled = any(isinstance(mark, Points) and any(mark.labels) for mark in chart.marks)
    air = (high - low) * (0.08 if labelled else 0.05)
    bars = VerticalBars if vertical else Bars
    if low == 0 and any(isinstance(mark, bars) for mark in chart.marks):
        return low, high + air
    return low - air, high + air


def counted(chart: Chart, vertical: bool) -> Axis:
    """The axis, marked as whole if the data along it vary and are all whole numbers."""
    axis = chart.y if vertical else chart.x
    data = [mark for mark in chart.marks if isinstance(mark, Points) and not mark.predicted]
    values = np.concatenate([(), *(points.y if vertical else points.x for points in data)])
    if values.size > 0 and np.ptp(values) > 0 and (values % 1 == 0).all():
        return replace(axis, whole=True)
    return axis


def ticks(axis: Axis, ends: Span, length: float, vertical: bool, language: Language) -> Ticks:
    """The finest steps of 1, 2 or 5 whose labels have room."""
    if axis.categories:
        return Ticks([float(at) for at in range(len(axis.categories))], list(axis.categories))
    if len(axis.ticks) > 1:
        labels = [language.number(as_typed(value)) for value in axis.ticks]
        nearest = length * np.diff(axis.ticks).min() / abs(ends[1] - ends[0])
        if nearest >= max(map(width, labels)) * ROOM + 8:
            return Ticks(list(axis.ticks), labels)
    low, high = sorted(map(Decimal, ends))
    finest = (high - low).adjusted() - 2
    powers = count(max(finest, 0) if axis.whole else finest)
    for step in (Decimal(digit).scaleb(power) for power in powers for digit in (1, 2, 5)):
        apart = length * float(step / (high - low))
        if apart >= (22 if vertical else 36):
            values = [step * n for n in range(math.ceil(low / step), math.floor(high / step) + 1)]
            labels = [language.number(number) for number in _numbers(values, step)]
            if vertical or apart >= max(map(width, labels), default=0) * ROOM + 8:
                break
    return Ticks([float(value) for value in values], labels)


def _numbers(values: Sequence[Decimal], step: Decimal) -> Iterator[Number]:
    """In full, never as an offset from some other number."""
    largest = max(map(abs, values), default=step) or step
    scientific = step.adjusted() >= 8 or largest.adjusted() >= 15 or largest.adjusted() < -4
    for value in values:
        if scientific and value:
            yield Number(float(value), value.adjusted() - step.adjusted(), scientific=True)
        else:
            yield Number(float(value), 0 if scientific else max(0, -step.adjusted()))


def _values(mark: Mark, vertical: bool) -> list[Sequence[float]]:
    match mark:
        case Points() | Line():
            return [mark.y if vertical else mark.x]
        case Band():
            return [mark.low, mark.high] if vertical else [mark.x]
        case Guide():
            return [[mark.at]] if mark.vertical != vertical else []
        case Bars():
            edges = [y + side for y in mark.y for side in (-0.5, 0.5)]
            return [edges] if vertical else [mark.start, mark.end]
        case VerticalBars():
            return [mark.bottom or [0], mark.top] if vertical else [mark.left, mark.right]
        case Box():
            return [[mark.y - 0.5, mark.y + 0.5]] if vertical else [mark.whiskers, mark.quartiles]
        case Heatmap():
            return [[-0.5, len(mark.shades if vertical else mark.shades[0]) - 0.5]]
        case Density():
            return [mark.y_range if vertical else mark.x_range]
    return [mark.y0, mark.y1] if vertical else [mark.x0, mark.x1]
