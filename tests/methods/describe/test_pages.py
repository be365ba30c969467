import shutil
import subprocess
from pathlib import Path

import openpyxl
import pytest

from reportgen.document.chart import Box, Line, Points
from reportgen.methods.describe import plots

COUNTED = "{file: d.csv, frequency: n}"
ROWS = "x,g,n\n1,u,1\n2,u,3\n4.5,u,1\n5,v,2\n7,v,1\n40,v,1\n"
CLASSES = "x,n\n0-10,2\n10-30,6\n30-35,3\n"


@pytest.mark.parametrize(
    ("more", "shown", "hidden"),
    [
        ("", "R’s type 2", "Sample variance"),
        ("conventions: {quantiles: weibull}", "SPSS", "type 2"),
        ("conventions: {variance: n-1}", "Sample standard deviation", "Mean of the squares"),
        ("working: false", "frequency table", "by the shortcut"),
    ],
)
def test_the_page_follows_the_spec_and_names_its_convention(describing, more, shown, hidden):
    page = describing.page(ROWS, more=more)
    assert shown in page and hidden not in page


def test_without_inference_groups_are_not_tested(describing):
    assert "test of equal" in describing.page(ROWS, "{describe: x, by: g}")
    assert "test of equal" not in describing.page(ROWS, "{describe: x, by: g}", "inference: false")


def test_table_one_gives_each_group_its_figures(describing):
    page = describing.page(ROWS, "{describe: [x, C(n)], by: g}", "lang: it")
    assert "2 [1; 4,5]" in page and "7 [5; 40]" in page and "2 (66,7%)" in page


def test_the_pictures_hold_the_right_numbers(describing, monkeypatch):
    drawn, figure = [], plots._figure

    def recorded(axes, marks, *rest):
        drawn.extend(marks)
        return figure(axes, marks, *rest)

    monkeypatch.setattr(plots, "_figure", recorded)
    describing.page([1, 2, 3, 4, 30], more="plots: {b: box, l: lorenz, c: cumulative}")
    box, beyond, _, lorenz, steps = drawn[:5]
    assert box == Box(0, (1, 4), (2, 3, 4), 0)
    assert isinstance(beyond, Points) and beyond.x == (30,)
    assert lorenz.y == pytest.approx([0, 1 / 40, 3 / 40, 6 / 40, 10 / 40, 1])
    assert isinstance(steps, Line) and dict(zip(steps.x, steps.y, strict=True))[3] == 0.6


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_a_spreadsheet_recalculates_every_figure(describing, tmp_path):
    analyses = "{describe: x, percentiles: [28]}, b: {describe: g}, "
    analyses += "c: {describe: x, data: {file: c.csv, frequency: n}}"
    describing.project.save("c.csv", CLASSES)
    stored = {}
    for rule in ("average", "halves", "linear", "weibull"):
        more = f"conventions: {{quantiles: {rule}}}"
        assert describing.run(ROWS, analyses, more, COUNTED, to="xlsx").status == 0
        stored[rule] = openpyxl.load_workbook("output/s.xlsx", data_only=True)
        openpyxl.load_workbook("output/s.xlsx").save(f"{rule}.xlsx")  # without the stored values
    profile = f"-env:UserInstallation={(tmp_path / 'office').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "redone"]
    subprocess.run(
        [*command, *(f"{rule}.xlsx" for rule in stored)], check=True, capture_output=True
    )
    for rule, ours in stored.items():
        redone = openpyxl.load_workbook(Path("redone", f"{rule}.xlsx"), data_only=True)
        for sheet in "abc":
            for line, expected in zip(redone[sheet].values, ours[sheet].values, strict=True):
                assert line == pytest.approx(expected)


def test_a_workbook_too_long_for_its_rows_starts_from_the_sums(describing):
    assert describing.run(range(1, 2502), to="xlsx").status == 0
    live, stored = (
        {line[0]: line[1] for line in book["a"].values}
        for book in (openpyxl.load_workbook("output/s.xlsx", data_only=x) for x in (False, True))
    )
    assert any("more than 2000 rows" in str(label).replace(",", "") for label in live)
    assert live["Mean"].startswith("=") and live["Variance"].startswith("=")
    assert (stored["Mean"], stored["Variance"]) == (1251, (2501**2 - 1) / 12)


def test_a_caption_names_its_analysis_only_if_it_could_be_anothers(describing):
    rows = "x,y\n1,5\n2,3\n4,4\n"
    page = describing.page(rows, "{describe: x}, b: {describe: y}, c: {describe: y, where: x > 1}")
    assert "(a)" not in page and "(b)" in page and "(c)" in page
    assert "Statistical report" in page
