"""The axes: how much room they take, and their ticks and titles."""

import math

import numpy as np

from reportgen.document.chart import Chart, Points
from reportgen.language import Language
from reportgen.render.charts import style
from reportgen.render.charts.canvas import Canvas
from reportgen.render.charts.scales import Array, Scale, counted, span, ticks
from reportgen.render.charts.style import LEADING, ROOM, TEXT, TITLE, extent, wrapped

TALLEST = 500
_MANY_NAMES, _ROOMIER = 15, 1.25
"""A cloud with so many names is this much taller."""
_EDGE, _TICK, _GAP = 6, 3, 5


class Frame:
    def __init__(self, chart: Chart, language: Language, floor: float) -> None:
        """`floor` is the height that the legend takes below."""
        self._chart = chart
        x_span, y_span = span(chart, vertical=False), span(chart, vertical=True)

        clouds = [mark for mark in chart.marks if isinstance(mark, Points)]
        named = [label for points in clouds for label in points.labels if label]
        aspect = chart.aspect * _ROOMIER if len(named) >= _MANY_NAMES else chart.aspect
        tall = min(max(chart.width * aspect - 40, 40), TALLEST)
        if chart.height:
            tall = min(tall, max(chart.height - floor - 41, 80))
        self._y_ticks = ticks(counted(chart, vertical=True), y_span, tall, True, language)
        self._y_labels = [wrapped(name, style.LONGEST_NAME, 3) for name in self._y_ticks.labels]
        y_wide, y_tall = _largest(self._y_labels)
        tall = min(max(tall, (y_tall + 4) * len(chart.y.categories)), TALLEST)
        self._y_every = max(math.ceil(y_tall * len(chart.y.categories) / tall), 1)
        self._y_title = wrapped(chart.y.title, tall, 3)
        left = 2 + _depth(self._y_title) + y_wide + _GAP + _TICK

        x_axis = counted(chart, vertical=False)
        self._x_ticks = ticks(x_axis, x_span, chart.width - left - _EDGE, False, language)
        names = self._x_ticks.labels
        slot = (chart.width - left - _EDGE) / max(len(chart.x.categories), 1) - 4
        words = [word for name in chart.x.categories for word in name.split()]
        self._upright = extent(words)[0] > slot
        room, most = (100, 1) if self._upright else (slot, 4)
        self._x_labels = [wrapped(name, room, most) for name in names]
        self._x_every = math.ceil(ROOM * LEADING / (slot + 4)) if self._upright else 1
        x_wide, x_tall = _largest(self._x_labels)
        self._x_depth = x_wide if self._upright else x_tall
        # A label at the very end of the axis must not leave the picture.
        last = Scale(x_span, (left, chart.width))(self._x_ticks.values).max(initial=0)
        overhang = 0 if chart.x.categories else last + x_wide / 2 + 1 - chart.width
        right = chart.width - max(_EDGE, overhang)
        self._x_title = wrapped(chart.x.title, right - left, 3)
        bottom = floor + 2 + _depth(self._x_title) + self._x_depth + 2 + _TICK

        self.x, self.y = Scale(x_span, (left, right)), Scale(y_span, (bottom, bottom + tall))
        self.height = math.ceil(bottom + tall + _EDGE)

    def draw(self, canvas: Canvas) -> None:
        (left, right), (bottom, top) = self.x.points, self.y.points
        x, y = self.x(self._x_ticks.values), self.y(self._y_ticks.values)
        if self._chart.grid:
            fine_x = _squares(self._x_ticks.values, self.x, self._chart.x.whole)
            fine_y = _squares(self._y_ticks.values, self.y, self._chart.y.whole)
            self._grid(canvas, fine_x, fine_y, style.GRID, 0.35)
            self._grid(canvas, x, y, style.FAINT, 0.45)
        canvas.line([left, left, right], [top, bottom, bottom], style.RULE, 0.7)
        canvas.strokes((x, bottom, x, bottom - _TICK), style.RULE, 0.7)
        canvas.strokes((left, y, left - _TICK, y), style.RULE, 0.7)

        under = bottom - _TICK - 2
        for at, lines in list(zip(x, self._x_labels, strict=True))[:: self._x_every]:
            if self._upright:
                canvas.text(lines, at, under, TEXT, "right", upright=True)
            else:
                canvas.text(lines, at, under - extent(lines)[1] / 2, TEXT)
        for at, lines in list(zip(y, self._y_labels, strict=True))[:: self._y_every]:
            canvas.text(lines, left - _TICK - 3, at, TEXT, "right")
        under -= self._x_depth + _depth(self._x_title) / 2
        canvas.text(self._x_title, (left + right) / 2, under, TITLE)
        beside = 2 + extent(self._y_title)[1] / 2
        canvas.text(self._y_title, beside, (bottom + top) / 2, TITLE, upright=True)

    def _grid(self, canvas: Canvas, x: Array, y: Array, colour: str, weight: float) -> None:
        (left, right), (bottom, top) = self.x.points, self.y.points
        canvas.strokes((x, bottom, x, top), colour, weight)
        canvas.strokes((left, y, right, y), colour, weight)


def _largest(labels: list[list[str]]) -> tuple[float, float]:
    wide, tall = np.max([(0, 0), *(extent(lines) for lines in labels)], axis=0)
    return float(wide), float(tall)


def _depth(title: list[str]) -> float:
    return extent(title)[1] + (4 if title else 0)


def _squares(values: list[float], scale: Scale, whole: bool) -> Array:
    """Lines that cut each step between ticks into parts that are easy to count."""
    if len(values) < 2:
        return scale(values)
    step = values[1] - values[0]
    if whole and step <= 2:
        step /= 2  # a line for each unit, or for each half
    else:
        step /= 4 if f"{step:.0e}".startswith("2") else 5
    low, high = sorted(scale.values)
    return scale(step * np.arange(math.ceil(low / step - 1e-6), math.floor(high / step + 1e-6) + 1))
