import math
import re
from io import BytesIO
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from render.specimen import chart_of, charts, cloud, page_of, studio

from reportgen.document.chart import Axis, Band, Bars, Density, Line, Points, Segments
from reportgen.document.nodes import Figure
from reportgen.render import render
from reportgen.render.charts.ground import Obstacles
from reportgen.render.charts.labels import Tag, place
from reportgen.render.charts.scales import ticks
from reportgen.render.charts.style import look

SVG = "{http://www.w3.org/2000/svg}"


def drawing(chart, own=None):
    return ElementTree.fromstring((own or studio()).picture(chart, "svg"))


def words(chart):
    return [text.text for text in drawing(chart).iter(f"{SVG}text")]


@pytest.mark.parametrize(
    ("ends", "code", "labels"),
    [
        ((1988, 2012), "en", ["1990", "1995", "2000", "2005", "2010"]),
        ((-0.25, 0.25), "it", ["−0,2", "−0,1", "0,0", "0,1", "0,2"]),
        ((1e9 + 0.5, 1e9 + 3.5), "en", ["1,000,000,001", "1,000,000,002", "1,000,000,003"]),
        ((-1e-9, 2.5e-8), "en", ["0", "1 × 10⁻⁸", "2 × 10⁻⁸"]),
    ],
)
def test_ticks_are_whole_numbers_in_the_format_of_the_language(ends, code, labels):
    found = ticks(Axis(), ends, 240, False, studio(code=code).language).labels
    assert [label.replace("\u202f", " ") for label in found][:: 1 + (len(found) == 6)] == labels


def test_a_point_is_drawn_where_the_ticks_say():
    chart = chart_of(Points((20,), (3,)), x=Axis(limits=(0, 40)), y=Axis(limits=(0, 4)))
    svg = drawing(chart)
    [point] = svg.iter(f"{SVG}use")
    texts = {text.text: text for text in svg.iter(f"{SVG}text")}
    assert float(point.get("x")) == pytest.approx(float(texts["20"].get("x")), abs=0.1)
    assert float(point.get("y")) == pytest.approx(float(texts["3.0"].get("y")) - 3, abs=0.5)


@pytest.mark.parametrize("seed", range(4))
def test_labels_cover_no_point_no_line_and_no_other_label(seed):
    spots = np.random.default_rng(seed).normal((170, 100), (55, 30), (25, 2)).clip(10, (330, 190))
    spots[1] = spots[2] = spots[0]
    tags = [Tag(f"Country {i}", x, y, 2.5) for i, (x, y) in enumerate(spots)]
    line = np.array([[0.0], [20], [340], [180]])
    obstacles = Obstacles([np.array([*spots.T, [2.5] * 25])], [line])
    boxes = [label.box for label in place(tags, obstacles, (0, 340), (0, 200))]
    ink = np.concatenate([spots, np.linspace((0, 20), (340, 180), 999)])
    assert len(boxes) == 25
    for left, right, bottom, top in boxes:
        assert not ((ink > (left, bottom)) & (ink < (right, top))).all(axis=1).any()
    for a, b in combinations(boxes, 2):
        assert a[1] <= b[0] or b[1] <= a[0] or a[3] <= b[2] or b[3] <= a[2]


def test_labels_without_room_are_counted_in_a_warning():
    own = studio()
    svg = drawing(chart_of(Points(*cloud(200), labels=("Luxembourg",) * 200)), own)
    drawn = sum(text.text == "Luxembourg" for text in svg.iter(f"{SVG}text"))
    assert f"no room for {200 - drawn} of its labels" in own.warnings[0]


def test_dollars_and_underscores_in_a_name_are_literal():
    assert "_cost $5 and $6" in words(chart_of(Points((1,), (1,), name="_cost $5 and $6")))


def test_long_names_stay_inside_the_picture():
    long = "A name that goes on and on " * 9
    marks = [Line((0, 1), (0, i), i, f"{i} {long}") for i in range(12)]
    chart = chart_of(*marks, x=Axis(long, ("W" * 70, long)), y=Axis(long, (long, "W" * 70)))
    pixels = np.array(Image.open(BytesIO(studio().picture(chart, "png"))).convert("L"))
    assert pixels.min() < 50
    assert min(pixels[[0, -1]].min(), pixels[:, [0, -1]].min()) == 255


def test_a_large_cloud_is_pixels_and_a_small_one_is_not():
    images = [len([*drawing(chart_of(Points(*cloud(n)))).iter(f"{SVG}image")]) for n in (50, 2000)]
    assert images == [0, 1]


def test_twelve_series_differ_without_their_colours():
    assert len({(look(i).marker, look(i).dashes) for i in range(12)}) == 12


@pytest.mark.parametrize(
    "mark",
    [
        Points((), ()),
        Points((5, 5), (0, 0), labels=("a", "b")),
        Points((1, math.nan), (math.inf, 2), labels=("a", "b")),
        Points((1e-300, 2e-300), (-1e300, 1e300)),
        Line((1,), (1,)),
        Band((), (), ()),
        Segments((), (), (), ()),
        Bars((0,), (0,), (0,), labels=("0",)),
        Density((0, 1), (0, 1), ((0, 0), (0, 0))),
    ],
)
def test_a_degenerate_mark_still_gives_readable_axes(mark):
    found = words(chart_of(mark))
    assert len(found) >= 6
    assert not re.search("nan|inf", " ".join(found))


@pytest.mark.parametrize(("format", "start"), [("svg", b"<svg"), ("png", b"\x89PNG")])
def test_each_chart_goes_to_a_file_of_its_own(format, start):
    figures = [Figure(chart, id=f"c{i}") for i, chart in enumerate(charts()[2:5])]
    files = render(page_of(*figures), format, "phones", studio())
    assert list(files) == [f"phones-figures/c{i}.{format}" for i in range(3)]
    assert all(data.startswith(start) for data in files.values())


def test_a_chart_alone_carries_its_font_and_no_date():
    chart = charts()[0]
    assert "@font-face" in drawing(chart).find(f"{SVG}style").text
    pdf = studio().picture(chart, "pdf")
    assert b"ReportgenSans" in pdf
    assert b"CreationDate" not in pdf
