"""Charts, drawn again in the shape of the room that a slide has left."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from reportgen.document.chart import Bars, Box, Chart, Guide, Heatmap, Mark, Points, Segments
from reportgen.document.nodes import Figure, Node
from reportgen.render.charts.scales import span
from reportgen.render.charts.style import LONGEST_NAME, extent, wrapped
from reportgen.render.context import RenderContext
from reportgen.render.slides.slide import CHART_SCALE, WIDTH

T = TypeVar("T")
_FONT_SIZE = re.compile(rb"(<text [^<>]*?font-size: )[\d.]+")
_LETTERS = b"10.8"
"""Just under the size that a chart leaves room for."""
_AXIS_AND_LEGEND, _AROUND_NAME = 56, 4  # in a chart, before it is enlarged
_SMALLEST, _STRIP = 355, 0.35


def filling(node: Node, spare: float) -> Node:
    """A chart takes the `spare` room too, but a list of categories or a strip is not stretched."""
    if not isinstance(node, Figure) or not isinstance(chart := node.content, Chart):
        return node
    width, height = round(WIDTH / CHART_SCALE), (least_height(node) + spare) // CHART_SCALE
    aspect = chart.aspect if chart.y.categories or chart.aspect < _STRIP else 1
    return replace(node, content=replace(chart, width=width, height=height, aspect=aspect))


def drawn(charts: list[Chart], context: RenderContext) -> list[bytes]:
    return [_FONT_SIZE.sub(rb"\g<1>" + _LETTERS, svg) for svg in context.draw_charts(charts, "svg")]


def least_height(figure: Figure) -> float:
    if not isinstance(chart := figure.content, Chart):
        return _SMALLEST
    listed = len(chart.y.categories) * _category_height(chart) + _AXIS_AND_LEGEND
    return max(_SMALLEST, listed * CHART_SCALE)


def _category_height(chart: Chart) -> float:
    heights = (extent(wrapped(name, LONGEST_NAME, 3))[1] for name in chart.y.categories)
    return max(heights, default=0) + _AROUND_NAME


def category_runs(chart: Chart, room: float) -> Iterator[Chart]:
    """The chart or, if it lists more categories than fit, a few at a time on the same scale."""
    names = chart.y.categories
    most = max(int((room / CHART_SCALE - _AXIS_AND_LEGEND) / _category_height(chart)), 1)
    by_category = Points | Segments | Bars | Box | Heatmap | Guide
    if len(names) <= most or not all(isinstance(mark, by_category) for mark in chart.marks):
        yield chart
        return
    step = math.ceil(len(names) / math.ceil(len(names) / most))
    x = chart.x if chart.x.categories else replace(chart.x, limits=span(chart, vertical=False))
    for start in range(0, len(names), step):
        marks = tuple(part for mark in chart.marks for part in _between(mark, start, start + step))
        y = replace(chart.y, categories=names[start : start + step])
        yield replace(chart, x=x, y=y, marks=marks)


def _between(mark: Mark, start: int, end: int) -> list[Mark]:
    """What it shows of these categories, moved up to the top."""

    def kept(values: Sequence[T], heights: Sequence[float]) -> tuple[T, ...]:
        pairs = zip(values, heights, strict=False)
        return tuple(value for value, y in pairs if start - 0.5 <= y < end - 0.5)

    def moved(values: Sequence[float], heights: Sequence[float]) -> tuple[float, ...]:
        return tuple(y - start for y in kept(values, heights))

    match mark:
        case Points(x, y, labels=labels, counts=counts):
            more = replace(mark, labels=kept(labels, y), counts=kept(counts, y))
            return [replace(more, x=kept(x, y), y=moved(y, y))]
        case Segments(x0, y, x1, y1):
            return [replace(mark, x0=kept(x0, y), y0=moved(y, y), x1=kept(x1, y), y1=moved(y1, y))]
        case Bars(y, left, right, labels=labels):
            ends = replace(mark, start=kept(left, y), end=kept(right, y))
            return [replace(ends, y=moved(y, y), labels=kept(labels, y))]
        case Box(y):
            return [replace(mark, y=at) for at in moved([y], [y])]
        case Guide(y, vertical=False):
            return [replace(mark, at=at) for at in moved([y], [y])]
        case Heatmap(shades, labels):
            return [replace(mark, shades=shades[start:end], labels=labels[start:end])]
    return [mark]
