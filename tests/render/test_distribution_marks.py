import re
from xml.etree import ElementTree

import pytest
from render.specimen import chart_of, context

from reportgen.document.chart import Axis, Box, Heatmap, Line, VerticalBars

SVG = "{http://www.w3.org/2000/svg}"


def drawn(mark, style, **axes):
    """The corners of each path with this style, and where each text stands."""
    svg = ElementTree.fromstring(context().picture(chart_of(mark, **axes), "svg"))
    paths = [path.get("d") for path in svg.iter(f"{SVG}path") if style in path.get("style", "")]
    corners = [[(float(x), float(y)) for x, y in re.findall(r"[ML] (\S+) (\S+)", d)] for d in paths]
    return corners, {text.text: text for text in svg.iter(f"{SVG}text")}


def test_columns_stand_between_their_edges_and_are_as_tall_as_their_values():
    (first, second), texts = drawn(
        VerticalBars((0, 10), (10, 40), (1, 3), series=0), "fill-opacity"
    )
    edges = [float(texts[tick].get("x")) for tick in ("10", "40")]
    assert [x for x, _ in second[:2]] == pytest.approx(edges, abs=0.1)
    assert second[0][1] - second[2][1] == pytest.approx(3 * (first[0][1] - first[2][1]), abs=0.1)


def test_a_box_spans_the_quartiles():
    [box], texts = drawn(Box(0, (10, 50), (20, 25, 40)), "fill-opacity", y=Axis(categories=("",)))
    edges = [float(texts[tick].get("x")) for tick in ("20", "40")]
    assert [x for x, _ in box[:2]] == pytest.approx(edges, abs=0.1)


def test_a_stepped_line_stays_level_until_the_next_value():
    [(start, corner, end)], _ = drawn(Line((0, 1), (0, 1), 0, stepped=True), "#0065a4")
    assert corner == (end[0], start[1])


def test_cells_take_their_colour_from_their_sign():
    axes = {"x": Axis(categories=("a", "b", "c")), "y": Axis(categories=("r",))}
    [negative], texts = drawn(Heatmap(((0.5, -1, None),), (("up", "down", ""),)), "#d55e00", **axes)
    assert negative[0][0] < float(texts["down"].get("x")) < negative[1][0]
