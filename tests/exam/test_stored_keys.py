"""The files of `keys/` are what release 0.1.0 wrote for `specs/exams/`. Never regenerate them."""

import json
from pathlib import Path

import pytest

KEYS = Path(__file__).with_name("keys")
SPECS = Path(__file__).parents[2] / "specs" / "exams"
KEY = Path("exam-output/e-key.json")


def read(path):
    return json.loads(Path(path).read_bytes())


def earlier_keys():
    return [path.read_bytes() for path in sorted(Path("exam-output").glob("*earlier*"))]


@pytest.mark.parametrize("stem", ["outlier", "regression", "two-way"])
def test_a_key_of_the_release_gives_its_papers_again(project, stem):
    project.save(f"{stem}.yaml", (SPECS / f"{stem}.yaml").read_text("utf-8"))
    project.save("old.json", (KEYS / f"{stem}-key.json").read_text("utf-8"))
    assert project.run(f"exam {stem}.yaml --key old.json --to md --lang en").status == 0
    old, new = read("old.json"), read(f"exam-output/{stem}-key.json")
    assert new["seed"] == old["seed"]
    for then, now in zip(old["copies"], new["copies"], strict=True):
        assert (now["id"], list(now["data"].items())) == (then["id"], list(then["data"].items()))
        for before, after in zip(then["questions"], now["questions"], strict=True):
            assert after["answer"] == pytest.approx(before["answer"], rel=1e-12)
            assert after["ask"] == before["ask"]
        assert Path(f"exam-output/{stem}-{now['id']}.md").exists()


def test_a_roster_adds_only_the_ids_that_the_key_lacks(exam, project):
    data = {"x": [1, 2, 3, 4], "y": [2, 3, 7, 8]}
    copies = [
        {"id": id, "name": "Old", "data": data | {"y": [y, 3, 7, 8]}}
        for id, y in [("a", 1), ("b", 2)]
    ]
    project.save("k.json", json.dumps({"format": 1, "seed": "june", "copies": copies}))
    project.save("class.csv", "id,name\nc,Late\nb,New\n")
    a, b, c = exam(["fit.n"], "--key k.json --roster class.csv --to json").copies
    assert [(one["id"], one["name"]) for one in (a, b, c)] == [
        ("a", "Old"),
        ("b", "New"),
        ("c", "Late"),
    ]
    assert [a["data"], b["data"]] == [copy["data"] for copy in copies]
    assert (
        c["data"] == exam(["fit.n"], "--roster class.csv --to json --seed june").copies[0]["data"]
    )


def test_a_sample_comes_back_though_its_file_has_changed(exam, project):
    def save(shift):
        rows = (f"r{i + shift},{i},{i * i % 7 + shift}.5,{'ab'[i % 2]}\n" for i in range(20))
        project.save("d.csv", "name,x,y,kind\n" + "".join(rows))

    top = {"data": {"file": "d.csv", "label": "name"}, "formula": "y ~ x + kind"}
    save(0)
    first = exam(["fit.n"], "--copies 2 --to md", top, sample=6).copies
    paper = Path("exam-output/e-2.md").read_bytes()
    KEY.rename("k.json")
    save(50)
    assert exam(["fit.n"], "--key k.json --to md", top, sample=6).copies == first
    assert Path("exam-output/e-2.md").read_bytes() == paper


def test_a_key_of_other_papers_is_kept_before_it_is_replaced(exam, project):
    exam(["fit.n"], "--copies 1 --to json --seed a")
    project.run("exam e.yaml --copies 2 --to json --seed a")
    assert earlier_keys() == []
    replaced = []
    for options in ("--copies 2 --seed b", "--copies 1 --seed b"):
        replaced.append(KEY.read_bytes())
        assert project.run(f"exam e.yaml --to json {options}").status == 0
        assert earlier_keys() == replaced


@pytest.mark.parametrize(
    ("changes", "options", "said"),
    [
        ({"format": 2}, "", "not an exam's key"),
        ({}, "--seed july", 'has the seed "june"'),
        ({"data": {"a": [1, 2, 3], "y": [1, 3, 4]}}, "", "the spec's are x, y"),
        ({"data": {"x": [1, 2, 3, 4], "y": [1, 3, 4]}}, "", "differ in length"),
        ({"data": {"x": [1, 2, "c"], "y": [1, 3, 4]}}, "", "holds text"),
    ],
)
def test_a_key_that_does_not_fit_is_refused(exam, project, changes, options, said):
    copy = {"id": "1", "data": {"x": [1, 2, 3], "y": [1, 3, 4]}} | changes
    project.save("k.json", json.dumps({"format": 1, "seed": "june", "copies": [copy]} | changes))
    run = exam(options=f"--key k.json --to json {options}")
    assert run.status == 1 and run.err.startswith("k.json") and said in run.err
