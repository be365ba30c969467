"""A chart, drawn. Importing this module imports matplotlib, which is slow."""

import threading
import warnings

import matplotlib
import numpy as np

from reportgen.document.chart import Chart, Points
from reportgen.language import Language
from reportgen.render.charts.canvas import SETTINGS, Canvas
from reportgen.render.charts.frame import Frame
from reportgen.render.charts.labels import place
from reportgen.render.charts.legend import Legend
from reportgen.render.charts.marks import Painter
from reportgen.render.charts.style import LABEL, RULE
from reportgen.render.drawings import UNLABELLED, Picture

# Every setting is given, so that no matplotlibrc or notebook style changes a picture.
_DEFAULTS = {**dict.copy(matplotlib.rcParamsDefault), **SETTINGS, "lines.scale_dashes": False}
del _DEFAULTS["backend"]
_LOCK = threading.Lock()  # matplotlib's settings are global


def draw(chart: Chart, format: Picture, language: Language) -> bytes:
    with _LOCK, matplotlib.rc_context(), warnings.catch_warnings(), np.errstate(all="ignore"):
        dict.update(matplotlib.rcParams, _DEFAULTS)
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently")  # glyphs.py warns of these
        legend = Legend(chart.marks, chart.width)
        frame = Frame(chart, language, floor=legend.height)
        canvas = Canvas(chart.width, frame.height, format)
        frame.draw(canvas)
        painter = _draw_marks(chart, frame, canvas)
        unlabelled = _draw_labels(painter, canvas)
        legend.draw(canvas)
        picture = canvas.save(chart.alt)
    if unlabelled and format == "svg":
        return picture.replace(b"<svg ", b'<svg %s="%d" ' % (UNLABELLED, unlabelled), 1)
    return picture


def _draw_marks(chart: Chart, frame: Frame, canvas: Canvas) -> Painter:
    clouds = [mark for mark in chart.marks if isinstance(mark, Points)]
    crowd = sum(len(points.x) for points in clouds)
    heaviest = max((count for points in clouds for count in points.counts), default=1)
    painter = Painter(canvas, frame.x, frame.y, crowd, heaviest)
    # Without stated limits every mark lies inside, and a large marker may overhang the axis.
    if any(axis.limits or axis.categories for axis in (chart.x, chart.y)):
        (left, right), (bottom, top) = frame.x.points, frame.y.points
        canvas.clip = (left, right + 0.5), (bottom, top + 0.5)  # with the outline of a full bar
    for mark in chart.marks:
        painter.draw(mark)
    canvas.clip = None
    return painter


def _draw_labels(painter: Painter, canvas: Canvas) -> int:
    """Returns how many found no room."""
    labels = place(painter.tags, painter.obstacles, painter.x.points, painter.y.points)
    for label in labels:
        if label.on_guide:
            canvas.clearing(label.box)
        x, align = label.anchor()
        canvas.text(label.lines, x, label.box[2:].mean(), LABEL, align)
    leaders = [label.leader for label in labels if label.leader is not None]
    canvas.strokes(list(np.reshape(leaders, (-1, 4)).T), RULE, 0.6)
    return len(painter.tags) - len(labels)
