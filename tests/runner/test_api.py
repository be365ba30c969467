import re
import subprocess
import sys
from pathlib import Path

import pandas as pd
import polars as pl
import pytest

import reportgen

SPEC = {"formula": "y ~ x", "fits": {"all": {"by": "g"}}}


@pytest.mark.parametrize("library", [pd, pl])
def test_analyse_takes_a_frame_and_names_figures_as_the_results_file_does(project, library):
    analysis = reportgen.analyse(SPEC, library.read_csv("d.csv"))
    group = analysis.fits["all"].groups["a"]
    assert (group.slope, group.r2, group.coefficients["intercept"].estimate) == pytest.approx(
        (0.6, 0.6, 2.2)
    )
    assert group.fitted == pytest.approx([2.8, 3.4, 4, 4.6, 5.2])
    assert analysis.results["fits"]["all"]["groups"]["a"]["slope"] == group.slope
    assert not hasattr(group, "slop")


def test_an_analysis_has_the_figures_of_the_results_file_as_attributes():
    values = {"year": [2020, 2021, 2022], "price": [40, 50, 60]}
    analyses = {"i": {"index": "price", "order": "year"}, "r": {"correlate": ["year", "price"]}}
    found = reportgen.analyse({"data": {"values": values}, "analyses": analyses}).analyses
    assert (found["i"].base, found["i"].periods["2021"]["fixed"]) == ("2020", 125)
    assert found["r"].pairs["year"]["price"]["pearson"] == pytest.approx(1)


def test_analyse_gives_one_analysis_for_each_value(project):
    project.save("a.yaml", project.spec + "each: g")
    assert reportgen.analyse("a.yaml").each["b"].fits["fit"].slope == pytest.approx(2)


def test_build_returns_its_files_and_never_skips_a_new_frame(project):
    project.save("a.yaml", project.spec)
    assert reportgen.build("a.yaml", to="json") == [Path("output/a.json")]
    reportgen.build("a.yaml", to=["json"], data=pl.read_csv("d.csv").head(5))
    assert project.fit("a")["n"] == 5
    reportgen.build("a.yaml", to="json")
    assert project.fit("a")["n"] == 8


def test_a_dict_is_built_as_report(project):
    assert reportgen.build(SPEC | {"data": "d.csv"}, out="o", to="json") == [Path("o/report.json")]


@pytest.mark.parametrize("call", [reportgen.build, reportgen.analyse])
def test_problems_are_raised(project, call):
    with pytest.raises(reportgen.ReportError, match='no column "z"'):
        call({"data": "d.csv", "formula": "y ~ z"})
    with pytest.raises(reportgen.ReportError, match='parameter "p"'):
        call({"data": "d.csv", "formula": "y ~ x"}, params={"p": 1})


def test_a_fit_shows_its_tables_and_styles_nothing_around_them(project):
    html = reportgen.analyse(SPEC, pl.read_csv("d.csv")).fits["all"].groups["a"]._repr_html_()
    assert ("<table" in html, "2.2" in html, "<body" in html) == (True, True, False)
    css = re.search("(?s)<style>(.*?)</style>", html)[1]
    selectors = [s.strip() for rule in re.findall(r"([^{}]+)\{", css) for s in rule.split(",")]
    assert len(selectors) > 50
    assert all(selector.startswith((".reportgen", "@")) for selector in selectors)


def test_importing_the_package_is_light():
    script = "import reportgen, sys; print({'numpy', 'pydantic', 'yaml'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
