"""The lecture handout holds every figure that the lecture prints.

printed.csv lists the figures of G. A. Micheli, "Tecniche quantitative per l'analisi nella ricerca
sociale" (2010/11), lecture B.8, "Regressione lineare", each with its exact value and a verdict.
"""

import csv
import json
import re
from collections import Counter
from pathlib import Path

import pytest

import reportgen

SPECS = Path(__file__).parents[2] / "specs"
with Path(__file__).with_name("printed.csv").open(encoding="utf-8", newline="") as file:
    PRINTED = list(csv.DictReader(file))

# The `data` and `fit` of printed.csv, as a chapter of the handout and a result in it.
SOURCES = {
    ("athletes", "least squares"): ("athletes", "line"),
    ("athletes", "given line 180 + 2x"): ("athletes", "by_eye"),
    ("athletes", "given line 220"): ("athletes", "flat"),
    ("equality", "least squares"): ("equality", "line"),
    ("divorces", "all"): ("divorces", "italy"),
    ("divorces", "Nord"): ("divorces", "areas.groups.Nord"),
    ("divorces", "Centro-Sud"): ("divorces", 'areas.groups["Centro-Sud"]'),
    ("ageing", "all"): ("ageing", "italy"),
    ("ageing", "without Valle d'Aosta"): ("ageing", "no_aosta"),
    ("phones", "all"): ("phones", "europe"),
    ("phones", "Centro"): ("phones", "areas.groups.Centro"),
    ("phones", "Sud"): ("phones", "areas.groups.Sud"),
    ("phones", "Nord"): ("phones", "areas.groups.Nord"),
    ("phones", "Nord without UK"): ("phones", "no_uk"),
    ("phones", "phones by area"): ("phones", "areas.between.phones"),
    ("phones", "computers by area"): ("phones", "areas.between.computers"),
    ("taxpayers", "least squares"): ("taxpayers", "free"),
    ("taxpayers", "through the origin"): ("taxpayers", "origin"),
    ("athletes_means", "least squares, frequencies"): ("means", "means"),
    ("athletes_spread", "least squares"): ("means", "spread"),
    ("students_table", "least squares"): ("students", "students"),
    ("students_table", "on conditional means"): ("students", "means"),
}


def expression(source, quantity):
    """The key of `expect` for a quantity of printed.csv, whose rows count from 1."""
    match re.split(r"[\[\]()]", quantity):
        case ["fitted", row, _]:
            return f"{source}.fitted[{int(row) - 1}]"
        case ["residual_sq", row, _]:
            return f"{source}.residuals[{int(row) - 1}] ** 2"
        case ["ss_within", area, _]:
            variance = {"areas.between.computers": "var_x", "areas.between.phones": "var_y"}[source]
            return f"areas.groups.{area}.n * areas.groups.{area}.{variance}"
        case ["within_share"]:
            return f"1 - {source}.eta2"
        case _:
            return f"{source}.{quantity}"


def claim_of(row):
    chapter, source = SOURCES[row["data"], row["fit"]]
    return chapter, expression(source, row["quantity"]), row["printed"]


def claims_in(results):
    return [
        ((chapter, claim["name"], claim["printed"]), claim)
        for chapter, part in results["chapters"].items()
        for claim in part["expect"]
    ]


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("handout")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        reportgen.build(SPECS / "lecture-b8.yaml", out=out, to="html,json")
    return out


@pytest.fixture(params=["lecture-b8.json", "lecture-b8.it.json"])
def results(request, built):
    return read_json(built / request.param)


def test_the_handout_claims_each_printed_figure_once(results):
    claims = claims_in(results)
    assert Counter(key for key, _ in claims) == Counter(map(claim_of, PRINTED))
    verdicts = Counter(claim["verdict"] for _, claim in claims)
    assert verdicts == {"agrees": 176, "rounding": 38, "misprint": 10}


def test_each_printed_figure_has_its_exact_value_and_verdict(results):
    found = {key: (claim["exact"], claim["verdict"]) for key, claim in claims_in(results)}
    # printed.csv gives twelve significant digits.
    assert found == {
        claim_of(row): (pytest.approx(float(row["exact"]), rel=1e-11), row["verdict"])
        for row in PRINTED
    }


def test_the_handout_raises_the_warnings_that_it_teaches(results):
    notes = {
        (chapter, note["code"], note["fit"])
        for chapter, part in results["chapters"].items()
        for note in part["notes"]
    }
    assert notes >= {
        ("athletes", "extrapolation", "line"),
        ("phones", "fragile", "areas.groups.Nord"),
        ("phones", "narrow-x", "no_uk"),
        ("taxpayers", "constrained-r2", "origin"),
        ("means", "means-r2", "averaged"),
    }


def test_the_ellipse_leaves_out_the_two_regions_that_the_prose_names(built):
    fits = read_json(built / "lecture-b8.json")["chapters"]["ageing"]["fits"]
    assert fits["core"]["excluded"] == ["Valle d'Aosta", "Liguria"]


@pytest.mark.parametrize(
    ("name", "phrases"),
    [
        ("lecture-b8.html", ["Giuseppe A. Micheli", "These counts are a stand-in", "72.8%"]),
        ("lecture-b8.it.html", ["Giuseppe A. Micheli", "Queste frequenze sono fittizie", "72,8%"]),
    ],
)
def test_each_language_has_the_credit_the_caveat_and_its_own_numbers(built, name, phrases):
    page = (built / name).read_text(encoding="utf-8")
    assert [phrase for phrase in phrases if phrase not in page] == []


def test_each_area_has_the_slope_of_the_lecture():
    areas = reportgen.analyse(SPECS / "phones-by-area.yaml").each
    slopes = {
        row["fit"]: float(row["exact"])
        for row in PRINTED
        if (row["data"], row["quantity"]) == ("phones", "slope")
    }
    assert {area: report.fits["fit"].slope for area, report in areas.items()} == pytest.approx(
        {area: slopes[area] for area in ("Centro", "Sud", "Nord")}
    )
