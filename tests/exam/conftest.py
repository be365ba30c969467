import json
from pathlib import Path

import pytest
import yaml


@pytest.fixture
def trials(monkeypatch):
    """A few trial draws serve every test but those of fairness, which override this."""
    monkeypatch.setattr("reportgen.exam.examiner.TRIALS_IN_A_BATCH", 2)


@pytest.fixture
def exam(project, trials):
    """Writes a spec of y ~ x, runs it, and returns the run with its `copies`."""

    def run(answers=("fit.slope",), options="--copies 1 --to json", top=None, **section):
        questions = [
            a if isinstance(a, dict) else {"ask": "Find it.", "answer": a} for a in answers
        ]
        section = section if {"sample", "generate"} & section.keys() else section | {"generate": {}}
        spec = {"formula": "y ~ x", "exam": section | {"questions": questions}} | (top or {})
        project.save("e.yaml", yaml.safe_dump(spec, sort_keys=False))
        Path("exam-output/e-key.json").unlink(missing_ok=True)
        result = project.run(f"exam e.yaml {options}")
        if result.status == 0:
            result.copies = json.loads(Path("exam-output/e-key.json").read_bytes())["copies"]
        return result

    return run
