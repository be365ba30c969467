"""Each kind of mark, drawn. The legend's samples are marks too, so the two cannot disagree."""

from dataclasses import dataclass, field, replace

import numpy as np

from reportgen.document.chart import (
    Band,
    Bars,
    Box,
    Density,
    Guide,
    Heatmap,
    Line,
    Mark,
    Points,
    Segments,
    VerticalBars,
)
from reportgen.render.charts import style
from reportgen.render.charts.canvas import MOST_VECTOR_MARKS, Canvas
from reportgen.render.charts.labels import Obstacles, Tag
from reportgen.render.charts.scales import Scale, Span
from reportgen.render.charts.style import FEW, LABEL, extent, look, wrapped

_BAR = 0.3
"""Half a bar's thickness."""
_BAR_OPACITIES = (1, 0.3, 0.55)
_COLUMN_OPACITIES = (0.45, 0.85, 0.2)
_BOX = 0.22
"""Half a box's thickness."""
_LARGEST_MARKER = 3.2


@dataclass
class Painter:
    canvas: Canvas
    x: Scale
    y: Scale
    crowd: int = 1
    """How many points the chart has."""
    heaviest: float = 1
    """The largest count among them."""
    obstacles: Obstacles = field(default_factory=Obstacles)
    tags: list[Tag] = field(default_factory=list)

    def draw(self, mark: Mark) -> None:
        match mark:
            case Points():
                self._points(mark)
            case Line():
                self._line(mark)
            case Guide():
                self._guide(mark)
            case Band(x, low, high, series) if x:
                outline = self.x([*x, *x[::-1]]), self.y([*low, *high[::-1]])
                self.canvas.area(
                    *outline, look(series).colour, 0.45 if mark.strong else 0.14, edge=False
                )
            case Segments(x0, y0, x1, y1, series):
                ends = self.x(x0), self.y(y0), self.x(x1), self.y(y1)
                colour = style.RULE if series is None else look(series).colour
                self.canvas.strokes(ends, colour, 0.9)
                self.obstacles.strokes.append(np.array(ends))
            case Bars():
                self._bars(mark)
            case VerticalBars():
                self._columns(mark)
            case Box():
                self._box(mark)
            case Heatmap():
                self._cells(mark)
            case Density(x_range, y_range, counts) if np.any(counts):
                self.canvas.shades(np.array(counts, float), self.x(x_range), self.y(y_range))

    def _points(self, points: Points) -> None:
        x, y, own = self.x(points.x), self.y(points.y), look(points.series)
        size = own.size
        if self.crowd > FEW and not points.hollow:
            size *= 0.8
        if self.crowd > MOST_VECTOR_MARKS:
            size *= 0.75
        sizes = np.full(len(x), size)
        if points.counts:
            scale = max(1, self.heaviest / _LARGEST_MARKER**2)
            sizes = np.maximum(np.round(sizes * np.sqrt(np.divide(points.counts, scale)), 1), 1.6)
        if points.predicted:
            sizes[:] = 6
            self.canvas.crosses(x, y, own.colour)
        else:
            for size in sorted(set(sizes.tolist()), reverse=True):
                these = sizes == size
                self.canvas.markers(
                    x[these], y[these], own.marker, size, own.colour, points.hollow, self.crowd
                )
        self.obstacles.discs.append(np.array([x, y, sizes * 0.6]))
        labels = zip(points.labels, x, y, sizes * 0.6, strict=False)
        self.tags += [Tag(*label) for label in labels if label[0].strip()]

    def _line(self, line: Line) -> None:
        x, y, own = self.x(line.x), self.y(line.y), look(line.series)
        if line.stepped:
            x, y = np.repeat(x, 2)[1:], np.repeat(y, 2)[:-1]
        if line.faint:
            colour, weight = style.FAINT, 0.6
        else:
            colour, weight = own.colour, 0.8 if line.marked else 1.3
        if self.crowd > FEW and not line.faint:
            self.canvas.casing(x, y, weight + 1.6)
        self.canvas.line(x, y, colour, weight, _dashes(line))
        strokes = self.obstacles.guides if line.faint else self.obstacles.strokes
        strokes.append(np.array([x[:-1], y[:-1], x[1:], y[1:]]))
        if line.marked:
            self.canvas.markers(x, y, "s", 5 if len(x) <= FEW else 2.5, colour, hollow=True)
            self.obstacles.discs.append(np.array([x, y, np.full(len(x), 3)]))

    def _guide(self, guide: Guide) -> None:
        x = self.x([guide.at] * 2 if guide.vertical else self.x.values)
        y = self.y(self.y.values if guide.vertical else [guide.at] * 2)
        self.canvas.line(x, y, style.FAINT, 0.6, style.NAMED_GUIDE if guide.name else ())
        self.obstacles.guides.append(np.array([x[:1], y[:1], x[1:], y[1:]]))

    def _bars(self, bars: Bars) -> None:
        # Dark and light take turns, so that neighbours differ in grey too.
        opacity = 0.12 if bars.series is None else _BAR_OPACITIES[bars.series % 3]
        labels = bars.labels or ("",) * len(bars.y)
        for at, start, end, label in zip(bars.y, bars.start, bars.end, labels, strict=True):
            (left, right), (low, high) = self.x([start, end]), self.y([at - _BAR, at + _BAR])
            self._rectangle((start, end), (at - _BAR, at + _BAR), bars.series, opacity)
            if lines := wrapped(label, style.LONGEST_NAME, 1):
                shown = np.clip(sorted((left, right)), *self.x.points)
                self._bar_label(lines, shown[0], shown[1], (low + high) / 2, dark=opacity == 1)

    def _columns(self, columns: VerticalBars) -> None:
        opacity = 0.12 if columns.series is None else _COLUMN_OPACITIES[columns.series % 3]
        bottoms = columns.bottom or (0,) * len(columns.top)
        for left, right, bottom, top in zip(
            columns.left, columns.right, bottoms, columns.top, strict=True
        ):
            if top != bottom:
                self._rectangle((left, right), (bottom, top), columns.series, opacity)

    def _box(self, box: Box) -> None:
        q1, median, q3 = box.quartiles
        colour, y = look(box.series).colour, self.y(box.y)
        low, high = self.y([box.y - _BOX, box.y + _BOX])
        self._rectangle((q1, q3), (box.y - _BOX, box.y + _BOX), box.series, 0.2)
        self.canvas.line(self.x([median, median]), [low, high], colour, 2)
        ends = self.x(box.whiskers)
        self.canvas.strokes((ends, y, self.x([q1, q3]), y), colour, 0.9)
        self.canvas.strokes((ends, (y + low) / 2, ends, (y + high) / 2), colour, 0.9)

    def _cells(self, cells: Heatmap) -> None:
        room = abs(float(self.x(1) - self.x(0)))
        for y, (shades, labels) in enumerate(zip(cells.shades, cells.labels, strict=True)):
            for x, (shade, label) in enumerate(zip(shades, labels, strict=True)):
                if shade is not None:
                    across = self.x([x - 0.48, x + 0.48, x + 0.48, x - 0.48])
                    up = self.y([y - 0.48, y - 0.48, y + 0.48, y + 0.48])
                    colour = look(0 if shade >= 0 else 1).colour
                    # Never so deep that dark text is hard to read on it.
                    self.canvas.area(across, up, colour, 0.03 + 0.55 * abs(shade), edge=False)
                if label and extent([label])[0] <= room:
                    self.canvas.text([label], float(self.x(x)), float(self.y(y)), LABEL)

    def _rectangle(self, x: Span, y: Span, series: int | None, opacity: float) -> None:
        (left, right), (low, high) = self.x(x), self.y(y)
        outline = [left, right, right, left], [low, low, high, high]
        self.canvas.area(*outline, look(series).colour, opacity, edge=True)
        self.obstacles.boxes.append((*sorted((left, right)), *sorted((low, high))))

    def _bar_label(self, lines: list[str], left: float, right: float, y: float, dark: bool) -> None:
        """Inside its bar, or else next to it, on the side that has more room."""
        (wide, tall), middle = extent(lines), (left + right) / 2
        if wide + 6 <= right - left:
            self.canvas.text(lines, middle, y, LABEL, colour="white" if dark else style.INK)
            return
        side, edge = (1, right) if middle < sum(self.x.points) / 2 else (-1, left)
        near, far = edge + side * 7, edge + side * (wide + 11)
        self.canvas.line([middle, near], [y, y], style.INK if dark else style.GRID, 0.8)
        self.canvas.clearing((near, far, y - tall / 2, y + tall / 2))
        self.canvas.text(lines, (near + far) / 2, y, LABEL)


def _dashes(line: Line) -> tuple[float, ...]:
    if line.extrapolated:
        return style.EXTRAPOLATED
    if line.faint:
        return style.NAMED_FAINT if line.name else ()
    return () if line.marked else look(line.series).dashes


def sample_of(mark: Mark) -> Mark:
    """The mark in small, for the legend: from x = 0 to 1 at the height 0."""
    match mark:
        case Points():
            return Points((0.5,), (0,), mark.series, hollow=mark.hollow, predicted=mark.predicted)
        case Line():
            return replace(mark, x=(0.1, 0.9) if mark.marked else (0, 1), y=(0, 0))
        case Band():
            return Band((0, 1), (-0.35, -0.35), (0.35, 0.35), mark.series, strong=mark.strong)
        case Bars():
            return Bars((0,), (0,), (1,), mark.series)
        case VerticalBars() | Box():
            return VerticalBars((0,), (1,), (0.3,), (-0.3,), mark.series)
        case Guide() | Heatmap() | Density():
            return Guide(0, name="sample")
    return replace(mark, x0=(0.5,), y0=(-0.4,), x1=(0.5,), y1=(0.4,))
