import math
import re
from io import BytesIO
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from render.specimen import chart_of, charts, cloud, context, page_of

from reportgen.document.chart import Axis, Band, Bars, Density, Guide, Line, Points, Segments
from reportgen.document.nodes import Figure
from reportgen.render import render
from reportgen.render.charts.labels import Obstacles, Tag, place
from reportgen.render.charts.scales import ticks
from reportgen.render.charts.style import look

SVG = "{http://www.w3.org/2000/svg}"


def drawing(chart, own=None):
    return ElementTree.fromstring((own or context()).picture(chart, "svg"))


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
    found = ticks(Axis(), ends, 240, False, context(code=code).language).labels
    assert [label.replace("\u202f", " ") for label in found][:: 1 + (len(found) == 6)] == labels


def test_a_point_is_drawn_where_the_ticks_say():
    chart = chart_of(Points((20,), (3,)), x=Axis(limits=(0, 40)), y=Axis(limits=(0, 4)))
    svg = drawing(chart)
    [point] = svg.iter(f"{SVG}use")
    texts = {text.text: text for text in svg.iter(f"{SVG}text")}
    assert float(point.get("x")) == pytest.approx(float(texts["20"].get("x")), abs=0.1)
    assert float(point.get("y")) == pytest.approx(float(texts["3"].get("y")) - 3, abs=0.5)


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
    own = context()
    svg = drawing(chart_of(Points(*cloud(200), labels=("Luxembourg",) * 200)), own)
    drawn = sum(text.text == "Luxembourg" for text in svg.iter(f"{SVG}text"))
    assert f"no room for {200 - drawn} of its labels" in own.warnings[0]


def test_dollars_and_underscores_in_a_name_are_literal():
    assert "_cost $5 and $6" in words(chart_of(Points((1,), (1,), name="_cost $5 and $6")))


def test_long_names_stay_inside_the_picture():
    long = "A name that goes on and on " * 9
    marks = [Line((0, 1), (0, i), i, f"{i} {long}") for i in range(12)]
    chart = chart_of(*marks, x=Axis(long, ("W" * 70, long)), y=Axis(long, (long, "W" * 70)))
    pixels = np.array(Image.open(BytesIO(context().picture(chart, "png"))).convert("L"))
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
    files = render(page_of(*figures), format, "phones", context())
    assert list(files) == [f"phones-figures/c{i}.{format}" for i in range(3)]
    assert all(data.startswith(start) for data in files.values())


def test_a_chart_alone_carries_its_font_and_no_date():
    chart = charts()[0]
    assert "@font-face" in drawing(chart).find(f"{SVG}style").text
    pdf = context().picture(chart, "pdf")
    assert b"ReportgenSans" in pdf
    assert b"CreationDate" not in pdf


@pytest.mark.parametrize("seed", range(6))
def test_a_label_without_a_leader_is_nearest_to_its_own_point(seed):
    spots = np.random.default_rng(seed).normal((170, 100), (40, 22), (30, 2)).clip(10, (330, 190))
    tags = [Tag(str(1000 + i), x, y, 2.5) for i, (x, y) in enumerate(spots)]
    labels = place(tags, Obstacles([np.array([*spots.T, [2.5] * 30])]), (0, 340), (0, 200))
    assert {label.leader is None for label in labels} == {True, False}
    for label in labels:
        apart = np.hypot(*(spots - spots.clip(label.box[[0, 2]], label.box[[1, 3]])).T)
        if label.leader is None:
            assert apart.argmin() == int(label.lines[0]) - 1000
        else:
            assert math.dist(label.leader[:2], label.leader[2:]) > 8


def test_a_label_stays_in_the_quadrant_of_its_point():
    guides = [np.array([[100.0], [0], [100], [200]]), np.array([[0.0], [100], [340], [100]])]
    spots = [(94, 94), (70, 94), (46, 94), (94, 82), (70, 82), (46, 82)]
    tags = [Tag("Basilicata", x, y, 2.5) for x, y in spots]
    discs = np.array([*np.transpose(spots), [2.5] * 6])
    labels = place(tags, Obstacles([discs], guides=guides), (0, 340), (0, 200))
    assert len(labels) == 6
    assert not any(label.leader is not None and label.leader[2:].max() > 100 for label in labels)


@pytest.mark.parametrize("share", [0, 0.018, 0.5, 0.99, 1])
def test_the_thinnest_bar_has_its_label(share):
    rows, middles = (0, 1), (share, share)
    first = Bars(rows, (0, 0), middles, 0, labels=("11.8%", "12.8%"))
    second = Bars(rows, middles, (1, 1), labels=("88.2%", "87.2%"))
    axes = {"x": Axis(limits=(0, 1)), "y": Axis(categories=("Line", "Means"))}
    assert {*first.labels, *second.labels} <= set(
        words(chart_of(first, second, **axes, aspect=0.28))
    )


def test_predictions_are_crosses_with_one_neutral_key_at_the_end_of_the_legend():
    marks = [
        mark
        for series in (0, 1)
        for mark in (
            Line((0, 1), (0, series), series, f"Line {series}"),
            Points((0.5,), (series / 2,), series, "Predictions", predicted=True),
        )
    ]
    svg = drawing(chart_of(*marks))
    shapes = {f"#{path.get('id')}": path.get("d") for path in svg.iter(f"{SVG}path")}
    uses = [*svg.iter(f"{SVG}use")]
    assert [shapes[use.get("{http://www.w3.org/1999/xlink}href")].count("M") for use in uses] == [
        2
    ] * 3
    assert look(None).colour in uses[-1].get("style")
    assert words(chart_of(*marks))[-3:] == ["Line 0", "Line 1", "Predictions"]


def test_guides_and_limits_with_a_name_are_dashed_and_the_zero_line_is_not():
    def dashes(mark):
        return set(re.findall(rb"dasharray: ([^;]+)", context().picture(chart_of(mark), "svg")))

    across, up = dashes(Guide(1, name="Means")), dashes(Guide(1, True, "Means"))
    limits = dashes(Line((0, 1), (1, 1), name="Limits", faint=True))
    assert across == up != limits
    assert (len(across), len(limits), len(dashes(Guide(0)))) == (1, 1, 0)


@pytest.mark.parametrize("count", [200, 2000])
def test_a_curve_is_drawn_over_a_crowd_of_points(count):
    svg = context().picture(chart_of(Line((5, 45), (6, 38), 1), Points(*cloud(count))), "svg")
    assert svg.index(look(1).colour.encode()) > max(svg.rfind(b"<use"), svg.rfind(b"<image")) > 0


def test_ticks_fall_on_whole_numbers_where_the_data_do():
    ages = Points((18, 20, 22), (0.5, 1.5, 2.5)), Points((20.5,), (1,), predicted=True)
    assert words(chart_of(*ages))[:6] == ["18", "19", "20", "21", "22", "0.5"]


def test_a_grid_for_whole_numbers_has_a_line_for_each_unit():
    x, y = Axis(limits=(0, 10), whole=True), Axis(limits=(0, 8), whole=True)
    paths = drawing(chart_of(x=x, y=y, grid=True)).iter(f"{SVG}path")
    upright = next(path for path in paths if "#d4d4d4" in path.get("style", ""))
    assert upright.get("d").count("M") == 11
