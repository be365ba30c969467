"""Many rows, groups and regressors."""

import sys
from pathlib import Path

from benchmarks.timing import REPORTGEN, Task, command, in_turns, show, succeeds

HERE = Path(__file__).parent
MILLION = 1_000_000


def large() -> None:
    """Ten million rows against the peers and a bare read; then ten times as many."""
    tasks = {"ours": _report("large", 10 * MILLION)}
    if succeeds("Rscript", "-e", "library(data.table)"):
        tasks["R"] = command("Rscript", HERE / "peers/large.R", "large.csv")
    if succeeds(sys.executable, "-c", "import pyarrow, statsmodels"):
        tasks["statsmodels"] = command(sys.executable, HERE / "peers/large.py", "large.csv")
    tasks["read"] = command(sys.executable, "-c", "import polars; polars.read_csv('large.csv')")
    costs = in_turns(tasks, 3)
    work, ours = "10 million rows by 5 columns", costs["ours"]
    show(work, ours, "R's `fread` and `lm`", costs.get("R"), "0.5, 700 MB")
    show(work, ours, "pandas and statsmodels", costs.get("statsmodels"), "0.5")
    show(work, ours, "Only reading it with polars", costs["read"])
    tenfold = in_turns({"ours": _report("large", 100 * MILLION)}, 1, warm_up=False)["ours"]
    show("100 million rows", tenfold, "10 million", ours, "10, no more memory")
    Path("large.csv").unlink()


def growth() -> None:
    for work, rows, shape in (
        ("1,000 groups", MILLION // 10, {"groups": 1000, "regressors": 1}),
        ("200 regressors", MILLION // 50, {"regressors": 200}),
    ):
        tasks = {"few": _report("few", rows, **shape), "more": _report("more", 10 * rows, **shape)}
        costs = in_turns(tasks, 3, warm_up=False)
        show(f"{work}, {10 * rows:,} rows", costs["more"], f"{rows:,} rows", costs["few"], "10")


def exams() -> None:
    spec = HERE.parent / "specs/exams/outlier.yaml"
    exam = (REPORTGEN, "exam", spec, "--copies", "200", "--lang", "en", "--to")
    costs = in_turns({to: command(*exam, to) for to in ("moodle", "json")}, 3, warm_up=False)
    show("200 exam keys and their Moodle bank", costs["moodle"], "The keys alone", costs["json"])


def _report(name: str, rows: int, regressors: int = 4, groups: int = 0) -> Task:
    """Writes NAME.csv and a spec without `report`; the task builds its whole default report."""
    # In a process of its own, or this one's memory would count towards every later command's.
    command(
        sys.executable, HERE / "simulate.py", f"{name}.csv", *map(str, (rows, regressors, groups))
    )()
    terms = " + ".join(f"x{k + 1}" for k in range(regressors))
    by = "fits: {groups: {by: group}}\n" * bool(groups)
    Path(f"{name}.yaml").write_text(f"data: {name}.csv\nformula: y ~ {terms}\n{by}")
    return command(REPORTGEN, "build", f"{name}.yaml", "--to", "html", "--force")
