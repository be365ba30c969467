"""The legend, below the chart, in as many columns as its names allow."""

import math
from dataclasses import replace
from typing import TypeGuard

from reportgen.document.chart import Bars, Box, Density, Line, Mark, Points, VerticalBars
from reportgen.render.charts.canvas import Canvas
from reportgen.render.charts.marks import Painter, sample_of
from reportgen.render.charts.scales import Scale
from reportgen.render.charts.style import LEADING, ROOM, TEXT, extent, wrapped

MOST_ENTRIES = 24
_SAMPLE, _GAP, _GUTTER, _MARGIN = 26, 5, 14, 4


class Legend:
    def __init__(self, marks: tuple[Mark, ...], width: float) -> None:
        self._width = width
        named: dict[str, list[Mark]] = {}
        for mark in marks:
            if not isinstance(mark, Density) and mark.name.strip():
                named.setdefault(mark.name, []).append(mark)
        entries = sorted(named.items(), key=lambda entry: _is_key(entry[1]))
        if len(entries) > MOST_ENTRIES:
            entries[MOST_ENTRIES - 1 :] = [(f"… +{len(entries) - MOST_ENTRIES + 1}", [])]
        small = Points | Bars | VerticalBars | Box
        all_small = all(isinstance(mark, small) for _, own in entries for mark in own)
        self._sample = 10 if all_small else _SAMPLE
        room = width - 2 * _MARGIN - self._sample - _GAP
        items = [(wrapped(name, room, 3), own) for name, own in entries]
        for rows in range(1, len(items) + 2):  # the fewest rows in which the columns fit
            self._columns = [items[start : start + rows] for start in range(0, len(items), rows)]
            if sum(self._widths()) - _GUTTER <= width - 2 * _MARGIN:
                break
        heights = (sum(_height(lines) for lines, _ in column) for column in self._columns)
        self.height = math.ceil(max(heights, default=0) + (5 if items else 0))

    def draw(self, canvas: Canvas) -> None:
        left = (self._width - sum(self._widths()) + _GUTTER) / 2
        for column, wide in zip(self._columns, self._widths(), strict=True):
            top = self.height - 4.0
            for lines, marks in column:
                level = top - _height([""]) / 2
                x = Scale((0, 1), (left, left + self._sample))
                y = Scale((0, 1), (level, level + 12))
                for sample in _samples(marks):
                    Painter(canvas, x, y).draw(sample)
                middle = top - _height(lines) / 2
                canvas.text(lines, left + self._sample + _GAP, middle, TEXT, "left")
                top -= _height(lines)
            left += wide

    def _widths(self) -> list[float]:
        names = (max(extent(lines)[0] for lines, _ in column) for column in self._columns)
        return [self._sample + _GAP + name + _GUTTER for name in names]


def _samples(marks: list[Mark]) -> list[Mark]:
    """What an entry shows, each drawn over the last."""
    # The dashes of an extrapolated stretch would hide the line's own.
    usual = [mark for mark in marks if not (isinstance(mark, Line) and mark.extrapolated)]
    if _is_key(usual):
        return [sample_of(replace(usual[0], series=None))]
    return list(dict.fromkeys(map(sample_of, usual or marks)))


def _is_key(marks: list[Mark]) -> TypeGuard[list[Points]]:
    """Whether an entry explains a kind of marker, in whichever series, and names no series."""
    return bool(marks) and all(isinstance(m, Points) and (m.predicted or m.hollow) for m in marks)


def _height(lines: list[str]) -> float:
    return len(lines) * ROOM * LEADING + 1.5
