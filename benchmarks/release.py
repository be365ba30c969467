"""The lecture and an exam against release 0.1.0, which is installed from this repository."""

import sys
from pathlib import Path

from benchmarks.timing import REPORTGEN, from_nothing, in_turns, show, succeeds

RELEASE = "13a34b7"
REPOSITORY = Path(__file__).parent.parent


def release() -> None:
    """Both read the release's specs, if it could be installed."""
    released = _installed(Path("release").absolute())
    specs = Path("release/specs") if released else REPOSITORY / "specs"
    lecture = ("build", specs / "lecture-b8.yaml", "--to", "html,pdf")
    exam = ("exam", specs / "exams/regression.yaml", "--copies", "20")
    for work, words, target in (
        ("The lecture to HTML and PDF", lecture, "0.35"),
        ("20 papers with solutions", exam, "0.25"),
    ):
        tasks = {"ours": from_nothing(REPORTGEN, *words, "--allow", specs)}
        if released:
            isolated = (released, "-I", "-m", "reportgen")  # no PYTHONPATH may lead it to us
            tasks["released"] = from_nothing(*isolated, *words, "--allow", specs)
        costs = in_turns(tasks, 3)
        show(work, costs["ours"], "Release 0.1.0", costs.get("released"), target)


def _installed(folder: Path) -> Path | None:
    """Its Python. None without git's history, its packages, or the Pango that its PDFs need."""
    python = folder / ".venv/bin/python"
    install = (python, "-m", "pip", "install", "--no-deps")
    steps = (
        ("git", "clone", "--no-checkout", REPOSITORY, folder),
        ("git", "-C", folder, "checkout", RELEASE),
        (sys.executable, "-m", "venv", folder / ".venv"),
        (*install, "-r", folder / "requirements.lock", "-e", folder),
        (python, "-c", "import weasyprint"),
    )
    return python if all(succeeds(*step) for step in steps) else None
