import json
from pathlib import Path

import pytest
import yaml

# The line through these has mean_x = 4, mean_y = 10, var_x = 5, var_y = 25.5 and cov = 10.5,
# and so slope = 2.1, intercept = 1.6 and r2 = 0.86471.
LINE = {"x": [1, 3, 5, 7], "y": [5, 5, 14, 16]}


@pytest.fixture(autouse=True)
def few_trials(monkeypatch):
    monkeypatch.setattr("reportgen.exam.examiner.TRIALS_IN_A_BATCH", 2)


class Classroom:
    """An exam whose copies hold the data that a test gives, so that it can work them by hand."""

    def __init__(self, project):
        self.project = project

    def set(self, questions, data=LINE, ids=("1",), top=None, options="", **section):
        """Later copies have the last cell one more each, since no two may be the same."""
        questions = [
            {"ask": "Find it.", "answer": q} if isinstance(q, str) else q for q in questions
        ]
        section = section if "sample" in section else {"generate": {}} | section
        spec = (top or {"formula": "y ~ x"}) | {"exam": section | {"questions": questions}}
        self.project.save("e.yaml", yaml.safe_dump(spec, sort_keys=False, allow_unicode=True))
        last = list(data)[-1]
        copies = [
            {"id": id, "name": ids[id] if isinstance(ids, dict) else "", "data": dict(data)}
            for id in ids
        ]
        for more, copy in enumerate(copies[1:], 1):
            copy["data"][last] = [*data[last][:-1], data[last][-1] + more]
        self.project.save("k.json", json.dumps({"format": 1, "seed": "june", "copies": copies}))
        run = self.project.run(f"exam e.yaml --key k.json --to json {options}")
        assert run.status == 0, run.err
        self.key = json.loads(Path("exam-output/e-key.json").read_bytes())["copies"]
        return self

    def run(self, sheet=None, options="--to json", file="a.csv", key="exam-output/e-key.json"):
        if sheet is not None:
            Path(file).write_bytes(sheet if isinstance(sheet, bytes) else sheet.encode())
        Path("exam-output/e-marks.json").unlink(missing_ok=True)
        run = self.project.run(f"mark e.yaml {file} --key {key} {options}")
        if Path("exam-output/e-marks.json").exists():
            run.marks = json.loads(Path("exam-output/e-marks.json").read_bytes())
        return run

    def marks(self, *cells):
        heads = ";".join(map(str, range(1, len(cells) + 1)))
        run = self.run(f"id;{heads}\n1;{';'.join(map(str, cells))}\n")
        assert run.status == 0, run.err
        self.to_check = run.marks["to_check"]
        return run.marks["students"][0]["questions"]

    def verdicts(self, *cells):
        return " ".join(mark["verdict"] for mark in self.marks(*cells))

    def letter(self, number, text):
        return "ABCDEFGH"[self.key[0]["questions"][number - 1]["choices"].index(text)]


@pytest.fixture
def room(project):
    return Classroom(project)
