import io
import os
import sys

import pytest

from reportgen.problems import Place, Problem
from reportgen.runner.console import Terminal


def test_under_github_a_problem_is_also_an_annotation(project, monkeypatch, capsys):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", os.path.dirname(os.getcwd()))  # noqa: PTH109, PTH120
    Terminal().problem(Problem("100% wrong", Place("a,b:c.yaml", 3, 7), "mend it"))
    expected = "::error file=work/a%2Cb%3Ac.yaml,line=3,col=7::100%25 wrong%0Ahint: mend it\n"
    assert capsys.readouterr().out == expected


def test_users_text_is_never_a_workflow_command(project, monkeypatch, capsys):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    text = " ::notice::a\n::notice::b ##[group]c\x1b[2J"
    Terminal().problem(Problem(text, Place(text, 1, 1, text), text))
    Terminal().say(text)
    printed = "".join(capsys.readouterr())
    commands = [line for line in printed.splitlines() if line.strip().startswith("::")]
    assert ([line[:8] for line in commands], "##[" in printed) == (["::error "], False)
    assert "\x1b" not in printed


@pytest.mark.skipif(sys.platform != "linux", reason="uses a pseudo-terminal")
def test_progress_shows_on_a_terminal_and_a_log_gets_plain_lines(project, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    project.save("a.yaml", project.spec + "each: g")
    screen, terminal = os.openpty()
    out, _ = project.start("build a.yaml --to json", stderr=terminal).communicate()
    os.close(terminal)
    shown = os.read(screen, 10_000)
    os.close(screen)
    assert b"\r[" in shown
    assert shown.endswith(b"\r\x1b[K")
    assert sorted(out.splitlines()) == ["wrote output/a-a (json)", "wrote output/a-b (json)"]


def test_a_device_that_only_claims_to_be_a_terminal_gets_no_bar(monkeypatch):
    with open(os.devnull, "w") as nul:  # noqa: PTH123
        monkeypatch.setattr(nul, "isatty", lambda: True)  # as on Windows
        monkeypatch.setattr("sys.stderr", nul)
        monkeypatch.setattr("sys.stdout", log := io.StringIO())
        monkeypatch.setattr("reportgen.runner.console._LOG_PAUSE", 0)
        monkeypatch.setenv("TERM", "xterm")
        Terminal().progress("reading", 0.5)
    assert log.getvalue() == "50% reading\n"
