"""The example of docs/architecture.md, added to a copy of the program as that page says."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs/architecture.md").read_text("utf-8")
SPEC = """
data: {values: {height: [150, 160, 190, 100], sex: [f, f, f, m]}, columns: {height: {unit: cm}}}
analyses:
  women: {midrange: height, where: sex == "f"}
  all: {midrange: height}
expect: {women.value: 170}
"""


@pytest.fixture
def program(tmp_path):
    copy = tmp_path / "program"
    for folder in ("reportgen", "templates"):
        shutil.copytree(ROOT / folder, copy / folder)
    (copy / "reportgen/methods/midrange").mkdir()
    for name, text in re.findall(r'title="(.+?)"\n(.*?)```', PAGE, re.DOTALL):
        (copy / name).write_text(text, "utf-8")
    replace(copy / "reportgen/methods/catalogue.py", "ANALYSES = (", 'ANALYSES = ("midrange",')
    return copy


def replace(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


def page_of(project, program):
    project.save("s.yaml", SPEC)
    run = project.start("build s.yaml --to md,json", env=os.environ | {"PYTHONPATH": str(program)})
    assert (run.communicate()[1], run.returncode) == ("", 0)
    return Path("output/s.md").read_text("utf-8")


def test_a_folder_its_phrases_and_one_line_make_a_method(project, program):
    page = page_of(project, program)
    assert "In brief" in page
    assert re.search(r"The values of \*height\* are centred on 170\scm\.", page)
    results = json.loads(Path("output/s.json").read_bytes())
    assert [one["value"] for one in results["analyses"].values()] == [170, 145]
    assert [claim["verdict"] for claim in results["expect"]] == ["agrees"]


def test_a_method_without_findings_leaves_no_empty_heading(project, program):
    replace(program / "reportgen/methods/midrange/__init__.py", "findings=OPENING.findings,", "")
    page = page_of(project, program)
    assert "In brief" not in page
    assert "centred on 145" in page
