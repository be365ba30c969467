import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml
from openpyxl import load_workbook

KINDS = Path(__file__).with_name("kinds.yaml").read_text("utf-8")
NAMES = list(yaml.safe_load(KINDS)["analyses"])


def test_every_block_of_every_kind_is_written_in_both_languages(project):
    blocks = [f"{{{kind}: {name}}}" for name in NAMES for kind in ("summary", "worksheet", "steps")]
    plots = """plots:
      a: {kind: test, of: [swim, anova, share]}
      b: {kind: distribution, of: [t, calls]}"""
    project.save("s.yaml", f"{KINDS}{plots}\nreport: [plot: a, plot: b, {', '.join(blocks)}]")
    run = project.run("build s.yaml --to md,docx,tex")
    assert run.status == 0, run.err
    pages = [text.decode() for name, text in project.outputs().items() if name.endswith(".md")]
    assert len(pages) == 2
    assert not any(re.search(r"\b(nan|None|inf)\b", page) for page in pages)


def test_each(project):
    project.save("s.yaml", "data: d.csv\neach: g\nanalyses: {m: {mean: y}, p: {proportion: y > 3}}")
    assert project.run("build s.yaml --to md").status == 0
    pages = " ".join(
        text.decode() for name, text in project.outputs().items() if name.endswith(".md")
    )
    assert "4 out of 5" in pages and "2 out of 3" in pages


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_a_spreadsheet_computes_the_same_figures(project, tmp_path):
    project.save("s.yaml", KINDS.replace("[en, it]", "en") + "report: [summary]")
    assert project.run("build s.yaml --to xlsx").status == 0
    ours, book = load_workbook("output/s.xlsx", data_only=True), load_workbook("output/s.xlsx")
    book.save("bare.xlsx")  # without our values
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    convert = ["--headless", "--convert-to", "xlsx", "--outdir", "calc", "bare.xlsx"]
    subprocess.run(["soffice", profile, *convert], capture_output=True, timeout=300)
    if not Path("calc/bare.xlsx").exists():
        pytest.skip("LibreOffice Calc is not installed")
    theirs = load_workbook("calc/bare.xlsx", data_only=True)
    for name in NAMES:
        live = [cell.coordinate for row in book[name] for cell in row if cell.data_type == "f"]
        found, wanted = ([one[name][at].value for at in live] for one in (theirs, ours))
        assert len(live) > 1 and found == pytest.approx(wanted, rel=1e-7), name
