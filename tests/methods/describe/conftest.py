import html
import json
import re
from pathlib import Path

import pytest


class Describing:
    """Builds a spec on d.csv, whose analysis is `a`."""

    def __init__(self, project):
        self.project = project

    def run(self, rows, analysis="{describe: x}", more="", data="d.csv", to="json"):
        text = rows if isinstance(rows, str) else "x\n" + "".join(f"{x}\n" for x in rows)
        self.project.save("d.csv", text)
        analyses = f"analyses: {{a: {analysis}}}\n" if analysis else ""
        self.project.save("s.yaml", f"data: {data}\n{analyses}{more}\n")
        return self.project.run(f"build s.yaml --to {to}")

    def figures(self, *arguments, name="a", **options):
        run = self.run(*arguments, **options)
        assert run.status == 0, run.err
        self.results = json.loads(Path("output/s.json").read_bytes())
        return self.results["analyses"][name]

    def page(self, *arguments, **options):
        run = self.run(*arguments, **options, to="html")
        assert run.status == 0, run.err
        source = re.sub(r"(?s)<style.*?</style>", "", Path("output/s.html").read_text("utf-8"))
        return " ".join(html.unescape(re.sub(r"<[^>]+>", "", source)).split())

    def refusal(self, *arguments, **options):
        run = self.run(*arguments, **options)
        assert run.status == 1
        return run.err


@pytest.fixture
def describing(project):
    return Describing(project)
