import html
import re
from pathlib import Path

import pytest


@pytest.fixture
def page(project):
    """Builds a spec and gives the text of its page; d.csv and athletes.csv lie beside it."""
    project.save(
        "athletes.csv", (Path(__file__).parents[2] / "specs/data/athletes.csv").read_text()
    )

    def build(spec):
        project.save("s.yaml", spec)
        run = project.run("build s.yaml --to html,json")
        assert run.status == 0, run.err
        source = Path("output/s.html").read_text("utf-8").partition("</head>")[2]
        source = re.sub(r'<span data-shown="([^"]*)"></span>', r"\1", source)
        source = re.sub(r"</(td|th|p|h\d|text|title|figcaption)>", " ", source)
        return " ".join(html.unescape(re.sub(r"<[^>]+>", "", source)).split())

    return build
