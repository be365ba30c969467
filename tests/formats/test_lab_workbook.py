"""The workbook of a whole spec: sums, charts, shared data and the students' version."""

import shutil
import subprocess
import zipfile

import numpy as np
import pytest
from openpyxl import load_workbook

import reportgen

# Invented.
X = [1, 2, 3, 4, 5, 6, 7, 9, 9]
Y = [2.1, 3.9, 6.2, 7.7, 10.4, 11.1, 14.8, 16.3, 19]
Z = [5, 3, 8, 2, 7, 4, 9, 4, 6]
SPEC = f"""\
data:
  values:
    x: {X}
    y: {Y}
    z: {Z}
    zone: [low, mid, low, mid, low, mid, low, mid, low]
    won: [0, 0, 1, 0, 1, 1, 0, 1, 1]
  columns: {{z: {{name: 'line!B5'}}}}
fits:
  line: {{formula: y ~ x, by: zone, title: "Bob's SORT(1)"}}
  curve: {{formula: 'log(y) ~ x + I(-x^2) + log(z):zone'}}
  weighted: {{formula: y ~ x, weights: z}}
  odds: {{formula: won ~ x, family: logit}}
analyses:
  pair: {{correlate: [x, y]}}
  gap: {{mean: y, by: zone}}
  spread: {{describe: z}}
  table: {{cross: [zone, won]}}
report: [summary, coefficients]
"""
FIRST = "Bob’s SORT (1)"
SHEETS = [FIRST, "low", "mid", "curve", "weighted", "odds", "pair", "gap", "spread", "table"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    (folder / "s.yaml").write_text(SPEC)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(folder / "cache"))
        reportgen.build(folder / "s.yaml", out=folder, to="xlsx,blank.xlsx")
    return folder


def column(sheet, head):
    """Its cells under the head, down to the row of sums."""
    [found] = [cells for cells in sheet.iter_cols(min_col=4) if cells[3].value == head]
    end = next(cell.row for cell in sheet["D"] if cell.value == "Total")
    return list(found[4:end])


def result(sheet, label):
    return next(line[1] for line in sheet.values if line[0] == label)


def test_the_row_of_sums_is_live_and_the_results_use_it(folder):
    live, stored = (load_workbook(folder / "s.xlsx", data_only=x)[FIRST] for x in (False, True))
    x, y = np.array(X), np.array(Y)
    for head, terms in {"x": x, "y": y, "x²": x * x, "xy": x * y, "y²": y * y, "ŷ": y}.items():
        assert column(live, head)[-1].value.startswith("=SUM(")
        assert column(stored, head)[-1].value == pytest.approx(terms.sum())
    assert result(live, "Mean of X") == "=$E$14/$B$5"


def test_each_sheet_has_a_chart_of_its_own_cells(folder):
    with zipfile.ZipFile(folder / "s.xlsx") as book:
        charts = [book.read(f"xl/charts/chart{n}.xml").decode() for n in range(1, len(SHEETS) + 1)]
    assert all(f"'{FIRST}'!${at}$5:${at}$13" in charts[0] for at in "EFJ")
    assert all(f"<c:f>{name}!" in chart for name, chart in zip(SHEETS[1:], charts[1:], strict=True))
    assert "<c:f>line!B5" not in charts[SHEETS.index("spread")]


def test_a_datum_is_typed_once(folder):
    book = load_workbook(folder / "s.xlsx")
    typed = [(s.title, c.value) for s in book.worksheets[:9] for row in s for c in row]
    assert [title for title, value in typed if value == 16.3] == [FIRST]


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_every_sheet_follows_a_changed_datum(folder):
    book = load_workbook(folder / "s.xlsx")  # saving drops the stored values
    x, y, z = np.array(X, float), np.array(Y), np.array(Z)
    column(book[FIRST], "y")[2].value = y[2] = 9.5
    column(book[FIRST], "x")[3].value = x[3] = 4.5
    book.save(folder / "changed.xlsx")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    convert = ["--headless", "--convert-to", "xlsx", "--outdir", "calc", "changed.xlsx"]
    subprocess.run(["soffice", profile, *convert], cwd=folder, capture_output=True, timeout=300)
    if not (folder / "calc/changed.xlsx").exists():
        pytest.skip("LibreOffice Calc is not installed")
    done, low = load_workbook(folder / "calc/changed.xlsx", data_only=True), np.arange(9) % 2 == 0
    design = np.column_stack([x**0, x, -(x**2), np.log(z) * low, np.log(z) * ~low])
    wanted = {
        (FIRST, "Slope"): np.polyfit(x, y, 1)[0],
        ("low", "Slope"): np.polyfit(x[low], y[low], 1)[0],
        ("mid", "Slope"): np.polyfit(x[~low], y[~low], 1)[0],
        ("weighted", "Slope"): np.polyfit(x, y, 1, w=np.sqrt(z))[0],
        ("pair", "Pearson’s r"): np.corrcoef(x, y)[0, 1],
        ("gap", "Mean (low)"): y[low].mean(),
    }
    assert {key: result(done[key[0]], key[1]) for key in wanted} == pytest.approx(wanted)
    coefficients = [cell.value for cell in done["curve"]["B"][4:9]]
    assert coefficients == pytest.approx(np.linalg.lstsq(design, np.log(y))[0])
    assert [cell.value for cell in column(done["odds"], "x")[:-1]] == list(x)


def test_the_blank_version_has_the_data_and_no_answer(folder):
    blank, full = (load_workbook(folder / name) for name in ("s.blank.xlsx", "s.xlsx"))
    assert blank.sheetnames == SHEETS and len(full.sheetnames) > len(SHEETS)
    for sheet in blank:
        for cell in (cell for row in full[sheet.title].iter_rows(min_row=3) for cell in row):
            is_worked = cell.data_type == "f" and not cell.value.startswith("='")
            assert sheet[cell.coordinate].value == (None if is_worked else cell.value)
    slope = f"{np.polyfit(X, Y, 1)[0]:.10f}"[:6].encode()
    for name, has_answers in (("s.xlsx", True), ("s.blank.xlsx", False)):
        with zipfile.ZipFile(folder / name) as book:
            assert any(slope in book.read(part) for part in book.namelist()) == has_answers
