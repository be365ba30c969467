import json
from pathlib import Path

import pytest

from reportgen import ReportError, analyse


def spec_of(analysis, values=None, data=None, **more):
    rows = {"data": {"values": values, **(data or {})}} if values else {}
    return {**rows, "analyses": {"a": analysis}, **more}


@pytest.fixture
def figures():
    """The results of one analysis, with the codes of its notes."""

    def compute(*arguments, **more):
        results = analyse(spec_of(*arguments, **more)).results
        return results["analyses"]["a"] | {"notes": [note["code"] for note in results["notes"]]}

    return compute


@pytest.fixture
def refusal(figures):
    def message(*arguments, **more):
        with pytest.raises(ReportError) as caught:
            figures(*arguments, **more)
        return str(caught.value)

    return message


@pytest.fixture
def page(project):
    """The report as Markdown, in one line."""

    def build(*arguments, to="md", **more):
        project.save("s.yaml", json.dumps(spec_of(*arguments, **more)))
        run = project.run(f"build s.yaml --to {to}")
        assert run.status == 0, run.err
        return " ".join(Path("output/s.md").read_text("utf-8").replace("\\%", "%").split())

    return build
