import json
from pathlib import Path

import pytest
import yaml
from jsonschema import validate

NUMBERS = [(1, 2), (2, 4), (3, 5), (4, 4), (5, 5)]  # the slope is 0.6


@pytest.mark.parametrize(
    ("x", "y"),
    [
        ("x", "y"),
        ("2020 rate-%", "GDP (€, bn)"),
        ("it's: #1", "{{ a }}"),
        ("in", "null"),
        ("a\nb", "NO"),
    ],
)
def test_a_starter_builds_at_once_whatever_the_columns_are_called(project, x, y):
    project.save("my data.csv", f'"{x}","{y}"\n' + "".join(f"{a},{b}\n" for a, b in NUMBERS))
    assert project.run("init", "my data.csv").status == 0
    assert project.run("build --to json", "my data.yaml").status == 0
    assert project.fit("my data")["slope"] == pytest.approx(0.6)


def test_a_starter_passes_over_numbering_and_finds_the_label_and_the_groups(project):
    rows = [f"{i},town {i},7,{i * i % 7},{'NS'[i % 2]},{i * 3 % 5}" for i in range(1, 9)]
    project.save("t.csv", "\n".join(["id,town,constant,income,area,spending", *rows]))
    project.run("init t.csv -o specs/t.yaml")
    text = Path("specs/t.yaml").read_text("utf-8")
    spec = yaml.safe_load(text)
    assert (spec["formula"], spec["fits"]["grouped"]) == ("spending ~ income", {"by": "area"})
    assert spec["data"] == {"file": "../t.csv", "label": "town"}
    schema = Path("specs", text.splitlines()[0].partition("$schema=")[2])
    validate(spec, json.loads(schema.read_bytes()))
    assert project.run("check").status == 0


def test_a_starters_suggestions_work_when_uncommented(project):
    project.run("init d.csv")
    lines = Path("d.yaml").read_text("utf-8").splitlines()
    keys = ("lang:", "columns:", "  y:", "predict:", "exclude:", "report:", "  - ")
    live = [
        line.replace("# ", "", 1) if line.strip()[2:].startswith(keys) else line for line in lines
    ]
    project.save("d.yaml", "\n".join(live))
    assert project.run("build d.yaml --to json").status == 0
    assert len(project.fit("d")["predictions"]) == 1


def test_init_overwrites_nothing(project):
    project.save("d.yaml", "mine")
    project.save(".reportgen.schema.json", "mine")
    before = project.outputs(".")
    assert (project.run("init d.csv").status, project.outputs(".")) == (1, before)
    project.run("init d.csv -o e.yaml")
    assert Path(".reportgen.schema.json").read_text() == "mine"


@pytest.mark.parametrize(
    ("text", "words"), [("a,b\nu,v\nw,z\n", "a column of"), ("x,y\n1,2\n2,5O\n3,4\n4,6\n", "5O")]
)
def test_a_file_with_nothing_to_report_gets_a_reason_and_no_spec(project, text, words):
    project.save("t.csv", text)
    run = project.run("init t.csv")
    assert (run.status, words in run.err, Path("t.yaml").exists()) == (1, True, False)
