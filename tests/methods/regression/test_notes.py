"""Each note speaks where it should, and only there."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from methods.regression.fitted import spec_of, study_of

import reportgen

DATA = Path(__file__).parents[3] / "specs/data"
PHONES = pd.read_csv(DATA / "phones.csv").to_dict("list")
PLAIN = {"x": [1, 1, 2, 2, 3, 3, 4, 4], "y": [1, 2, 2, 4, 4, 5, 5, 7], "g": list("abababab")}
PLAIN["z"] = [3, 1, 4, 1, 5, 9, 2, 6]


def notes(values=PLAIN, *arguments, **fields):
    return {note.code: note for note in study_of(spec_of(values, *arguments, **fields)).notes}


def levels(*arguments, **fields):
    return {code: note.level for code, note in notes(*arguments, **fields).items()}


def test_ordinary_data_get_no_note():
    assert levels(predict=[1, 4]) == levels(PLAIN, "y ~ x + z") == {}


@pytest.mark.parametrize(
    ("changed", "fields", "wanted"),
    [
        ({"y": [None, *PLAIN["y"][1:]]}, {}, {"missing-rows": "info"}),
        ({"z": [None, *PLAIN["z"][1:]]}, {}, {}),
        ({"y": [None, *PLAIN["y"][1:]]}, {"where": "x > 1"}, {}),
        ({}, {"predict": [4.01]}, {"extrapolation": "info"}),
        ({}, {"predict": [4], "where": "x < 4"}, {"extrapolation": "info"}),
        ({}, {"on_means": True}, {"means-r2": "warning"}),
        ({}, {"constrain": "slope = 1"}, {"constrained-r2": "info"}),
        ({}, {"formula": "y ~ 0 + x"}, {"constrained-r2": "info"}),
        ({}, {"formula": "y ~ 0 + g + x"}, {}),
        ({"x": [1, 1, 2, 2, 3, 3.5, 4, 4.5]}, {}, {"sparse-means": "info"}),
        ({"x": [1, 1, 1, 2, 2, 2, 4, 4.5]}, {}, {}),
        (
            {"y": [0.1 * x for x in (10, 10, 20, 20, 30, 30, 40, 40)]},
            {},
            {"perfect-fit": "warning"},
        ),
        ({"y": [1, 1, 2, 2, 3, 3, 4, 4.0000001]}, {}, {}),
    ],
)
def test_a_note_follows_its_cause(changed, fields, wanted):
    assert levels(PLAIN | changed, **fields) == wanted


def test_a_power_law_is_a_perfect_fit_in_logs():
    x = [2, 3, 5, 7, 11]
    assert "perfect-fit" in notes({"x": x, "y": [3 * v**2 for v in x]}, "log(y) ~ log(x)")


def test_a_small_group_is_named_and_the_others_stand():
    note = notes(PLAIN | {"g": list("aaaaaabb")}, by="g")["small-group"]
    assert (note.result.name, note.result.n, note.result.slope) == ("f.groups.b", 2, None)
    assert note.level == "warning"
    assert "small-group" not in notes(by="g")


@pytest.mark.parametrize(
    ("x", "is_narrow"),
    [
        ([35, 35, 35, 36], True),
        ([170, 170, 170, 170, 171, 172], True),
        ([100.1, 100.2, 100.0, 100.3, 100.4], True),
        ([0, 0, 0, 1], False),
        ([1, 1, 2, 2, 1], False),
        ([2019, 2020, 2021, 2022], False),
        ([2019, 2020] * 6, True),
        ([0.001, 0.002, 0.003, 0.004], False),
        ([1000000001, 1000000002, 1000000003, 1000000004], False),
    ],
)
def test_x_is_narrow_if_it_hardly_moves(x, is_narrow):
    y = [31, 46, 41, 41, 30, 35, 44, 33, 38, 32, 40, 39][: len(x)]
    assert ("narrow-x" in notes({"x": x, "y": y})) == is_narrow


def test_the_north_hangs_on_the_uk():
    spec = spec_of(PHONES, "phones ~ computers", {"label": "country"}, where='area == "Nord"')
    (note,) = (n for n in reportgen.analyse(spec).results["notes"] if n["code"] == "fragile")
    assert note["level"] == "warning"
    assert all(part in note["text"] for part in ("UK", "from 3.8 to 1.7", "0.789", "0.0175"))


@pytest.mark.parametrize("formula", ["phones ~ computers * area", "phones ~ computers"])
def test_europe_as_a_whole_hangs_on_no_row(formula):
    assert "fragile" not in notes(PHONES, formula)


@pytest.mark.parametrize(
    ("x", "y", "row"),
    [
        ([1, 2, 3, 4, 5, 40], [3, 1, 4, 1, 3, 50], 6),
        ([1, 2, 3, 4, 5, 9999999], [1.1, 2, 2.9, 4.2, 5, 3], 6),
        ([1, 2, 3, 4, 5, 6, 30], [1.1, 2, 2.9, 4.2, 5, 6.1, -40], 7),
        ([1, 2, 3, 4, 5, 6, 7, 8, 9], [1.1, 2, 2.9, 4.2, 50, 6.1, 7, 7.9, 9], 5),
    ],
)
def test_a_row_that_makes_turns_or_hides_the_slope_is_named(x, y, row):
    assert notes({"x": x, "y": y})["fragile"].facts["row"] == row


def test_a_far_row_that_confirms_the_line_is_not_fragile():
    assert "fragile" not in notes({"x": [1, 2, 3, 4, 5, 40], "y": [1.1, 2, 2.9, 4.2, 5, 41]})


def test_a_fit_that_is_poor_with_or_without_a_row_is_not_fragile():
    assert "fragile" not in notes({"x": list(range(-3, 4)), "y": [9, 4, 1, 0, 1, 4, 9]})
    taxpayers = pd.read_csv(DATA / "taxpayers.csv").to_dict("list")
    assert "fragile" not in notes(taxpayers, "consumption ~ 0 + income")


def test_a_row_that_alone_makes_one_of_several_slopes_is_named_with_it():
    rng = np.random.default_rng(3)
    x, z = rng.normal(size=(2, 30)).round(2)
    y = (20 * x + rng.normal(size=30)).round(2)
    z[4], y[4] = 40, y[4] + 30
    facts = notes({"x": x.tolist(), "z": z.tolist(), "y": y.tolist()}, "y ~ x + z")["fragile"].facts
    assert (facts["row"], facts["term"]) == (5, "z")


def test_normal_samples_with_a_borderline_slope_are_seldom_fragile():
    flagged = 0
    for seed in range(60):
        x, z, noise = np.random.default_rng(seed).normal(size=(3, 25)).round(2)
        values = {"x": x.tolist(), "z": z.tolist(), "y": (0.4 * x + noise).round(2).tolist()}
        flagged += "fragile" in notes(values, ("y ~ x", "y ~ x * z")[seed % 2])
    assert flagged <= 3


def test_near_copies_are_collinear_and_powers_are_not():
    near = PLAIN | {"z": [1.1, 0.9, 2, 2.1, 3, 2.9, 4.1, 4]}
    note = notes(near, "y ~ x + z + g")["collinear"]
    assert (note.level, note.facts["terms"]) == ("warning", ["x", "z"])
    assert "collinear" not in notes(PLAIN, "y ~ poly(x, 2)") | notes(PLAIN, "y ~ x * z")


@pytest.mark.parametrize(
    ("a", "b", "level"),
    [
        ("y ~ x", "y ~ x + g", None),
        ("y ~ x", {"on_means": True}, None),
        ("y ~ x", "y ~ x + z", "warning"),
        ("y ~ z", "y ~ v", "warning"),
        ("y ~ x", "log(y) ~ x", "warning"),
        ("y ~ x", {"exclude": 3}, "info"),
        ({"exclude": 2}, {"exclude": 3}, "info"),
        ("y ~ z", {"formula": "y ~ z", "where": "x > 1"}, "info"),
        ({"where": "x > 1"}, {"exclude": [1, 2]}, None),
    ],
)
def test_compared_fits_say_if_their_rows_or_responses_differ(a, b, level):
    values = PLAIN | {"z": [None, *PLAIN["z"][1:]], "v": [*PLAIN["z"][1:], None]}
    spec = {"data": {"values": values}, "formula": "y ~ x", "fits": {"a": a, "b": b}}
    found = reportgen.analyse(spec | {"report": [{"compare": ["a", "b"]}]}).results["notes"]
    assert {n["code"]: n["level"] for n in found}.get("different-rows") == level


def test_a_group_has_the_rows_of_its_where_and_a_file_those_of_itself(tmp_path):
    pd.DataFrame(PLAIN).to_csv(tmp_path / "d.csv", index=False)
    (tmp_path / "s.yaml").write_text(
        "data: d.csv\nformula: y ~ x\nreport: [compare: [all.groups.a, one]]\n"
        "fits: {all: {by: g}, one: {data: d.csv, where: g == 'a'}}"
    )
    found = reportgen.analyse(tmp_path / "s.yaml").results["notes"]
    assert "different-rows" not in [note["code"] for note in found]


def test_fits_of_different_responses_are_listed_with_them():
    spec = {"data": {"values": PLAIN}, "fits": {"a": "y ~ x", "b": "z ~ x"}}
    found = reportgen.analyse(spec | {"report": [{"compare": ["a", "b"]}]}).results["notes"]
    assert any("“a” (y) and “b” (z)" in note["text"] for note in found)
