"""Charts, drawn again in the shape of the room that a slide has left."""

import re
from dataclasses import replace

from reportgen.document.chart import Chart
from reportgen.render.context import RenderContext
from reportgen.render.slides.slide import CHART_SCALE, WIDTH

_FONT_SIZE = re.compile(rb"(<text [^<>]*?font-size: )[\d.]+")
_LETTERS = b"10.8"
"""Just under the size that a chart leaves room for."""


def filling(chart: Chart, room: float) -> Chart:
    """A list of categories is not stretched."""
    aspect = chart.aspect if chart.y.categories else 1
    return replace(
        chart, width=round(WIDTH / CHART_SCALE), height=room // CHART_SCALE, aspect=aspect
    )


def drawn(charts: list[Chart], context: RenderContext) -> list[bytes]:
    return [_FONT_SIZE.sub(rb"\g<1>" + _LETTERS, svg) for svg in context.draw_charts(charts, "svg")]
