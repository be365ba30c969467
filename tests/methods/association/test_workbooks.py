import json
import shutil
import subprocess

import pytest
from openpyxl import load_workbook

VALUES = {
    "t": [1, 1, 1, 2, 2, 2],
    "good": [*"abcabc"],
    "big": ["no", "yes", "no", "yes", "yes", "no"],
    "p": [2, 5, 3, 4, 5, 3.5],
    "q": [10, 2, 5, 4, 2, 7],
    "n": [3, 1, 4, 1, 5, 9],
}
ANALYSES = {
    "wide": {"cross": ["t", "good"]},
    "square": {"cross": ["t", "big"], "yates": True},
    "fit": {"goodness_of_fit": "good", "against": {"a": 1, "b": 2, "c": 4}},
    "pair": {"correlate": ["p", "q"]},
    "series": {"index": "p", "order": "t", "where": 'good == "a"'},
    "basket": {"index": "p", "order": "t", "item": "good", "quantity": "q"},
}


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_a_spreadsheet_computes_the_same_figures(project, tmp_path):
    spec = {"data": {"values": VALUES, "frequency": "n"}, "analyses": ANALYSES}
    project.save("s.yaml", json.dumps(spec))
    assert project.run("build s.yaml --to xlsx").status == 0
    ours, book = load_workbook("output/s.xlsx", data_only=True), load_workbook("output/s.xlsx")
    book.save("bare.xlsx")  # without our values
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    convert = ["--headless", "--convert-to", "xlsx", "--outdir", "calc", "bare.xlsx"]
    subprocess.run(["soffice", profile, *convert], capture_output=True, timeout=300)
    if not (tmp_path / "work/calc/bare.xlsx").exists():
        pytest.skip("LibreOffice Calc is not installed")
    theirs = load_workbook("calc/bare.xlsx", data_only=True)
    for sheet in book.worksheets[: len(ANALYSES)]:
        live = [cell.coordinate for row in sheet for cell in row if cell.data_type == "f"]
        found, wanted = ([one[sheet.title][at].value or 0 for at in live] for one in (theirs, ours))
        assert len(live) > 4 and found == pytest.approx(wanted, rel=1e-9), sheet.title
