"""Follows each page of the manual in an empty folder, with reportgen taken from its wheel."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```', re.M | re.S)
# That of architecture.md is a part of the program, which test_adding_a_method.py installs and runs.
WITH_EXAMPLES = [p for p in PAGES if BLOCK.search(p.read_text()) and p.stem != "architecture"]
FROM_NOTHING = ("tutorial", "lecturers", "monthly", "databases", "ci")


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    command = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", folder, ROOT]
    subprocess.run(command, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


def python(installed, *arguments):
    environment = os.environ | {"PYTHONPATH": str(installed)}
    done = subprocess.run([sys.executable, *arguments], env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode()


def test_the_wheel_is_what_runs_and_has_its_own_templates(installed, project):
    code = "from reportgen.resources import BUNDLED; print(BUNDLED)"
    assert Path(python(installed, "-c", code).strip()).is_relative_to(installed)


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.stem)
def test_every_example_works(page, installed, project):
    Path("d.csv").unlink()
    if page.stem not in FROM_NOTHING:
        shutil.copytree(ROOT / "specs/data", ".", dirs_exist_ok=True)
    for language, name, text in BLOCK.findall(page.read_text("utf-8")):
        if name:
            project.save(name, text)
        if language == "yaml" and re.search(r"^(formula|fits|chapters):", text, re.M):
            project.save(name or "example.yaml", text)
            if "params.month" not in text:  # its page builds it with --set
                run = project.run("build -o checked --to html", name or "example.yaml")
                assert run.status == 0, run.err
        elif language == "python":
            python(installed, "-c", text)
        elif language == "sh":
            for line in re.findall(r"^reportgen .*", text, re.M):
                python(installed, "-m", *shlex.split(line, comments=True))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text("utf-8")))
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
