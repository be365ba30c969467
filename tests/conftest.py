import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from reportgen.cli import run


class Project:
    """A working folder. Its d.csv has the slope 0.6 in group a, and 2 in group b."""

    rows = "x,y,g\n1,2,a\n2,4,a\n3,5,a\n4,4,a\n5,5,a\n1,1,b\n2,4,b\n3,5,b\n"
    spec = "data: d.csv\nformula: y ~ x\nreport: [text: 'The slope is {{ fit.slope }}.']\n"

    def __init__(self, capsys):
        self._capsys = capsys
        self.save("d.csv", self.rows)

    def save(self, name, text):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, "utf-8")

    def run(self, line, *more):
        status = run([*line.split(), *more])
        out, err = self._capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    def start(self, line, **options):
        command = [sys.executable, "-m", "reportgen", *line.split()]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, text=True, **pipes | options)

    def outputs(self, folder="output"):
        files = (path for path in Path(folder).rglob("*") if path.is_file())
        files = (path for path in files if ".reportgen" not in path.parts)
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in sorted(files)}

    def fit(self, stem):
        return json.loads(Path(f"output/{stem}.json").read_bytes())["fits"]["fit"]


@pytest.fixture
def project(tmp_path, monkeypatch, capsys):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("REPORTGEN_DEBUG", "1")
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    return Project(capsys)


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium,
            chromium_sandbox=os.geteuid() != 0,
            args=["--disable-gpu", "--disable-quic"],
        )
