"""Many rows, groups and regressors."""

import json
import sys
from pathlib import Path

from benchmarks.timing import (
    REPORTGEN,
    Task,
    command,
    from_nothing,
    in_turns,
    show,
    show_alone,
    succeeds,
)

HERE = Path(__file__).parent
MILLION = 1_000_000


def large() -> None:
    """Ten million rows against the peers and a bare read; then ten times as many."""
    tasks = {"ours": _report("large", 10 * MILLION)}
    line = _build("line", "large", "y ~ x1")
    if succeeds("Rscript", "-e", "library(data.table)"):
        tasks["R"] = command("Rscript", HERE / "peers/large.R", "large.csv")
    if succeeds(sys.executable, "-c", "import pyarrow, statsmodels"):
        tasks["statsmodels"] = command(sys.executable, HERE / "peers/large.py", "large.csv")
    read = command(sys.executable, "-c", "import polars; polars.read_csv('large.csv')")
    costs = in_turns(tasks, 3)
    work, ours = "10 million rows by 5 columns", costs["ours"]
    show(work, ours, "R's `fread` and `lm`", costs.get("R"), "0.5, 700 MB")
    show(work, ours, "pandas and statsmodels", costs.get("statsmodels"), "0.5")
    # Apart from the peers, after whose gigabytes a read waits for fresh memory; and more often.
    costs = in_turns({"ours": tasks["ours"], "line": line, "read": read}, 11)
    ours = costs["ours"]
    show(work, ours, "Only reading it with polars", costs["read"], "2.5")
    show("A line through two of them", costs["line"], "The same read", costs["read"], "2.5")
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


def limits() -> None:
    """As many groups and columns as are allowed, and a long category."""
    _simulate("groups", 400_000, regressors=1, groups=10_000)
    _simulate("wide", 200, regressors=19_999)
    tasks = {
        "10,000 groups of 40 rows to HTML": (_build("html", "groups", "y ~ x1", by=True), "20 s"),
        "The same to JSON": (_build("json", "groups", "y ~ x1", by=True, to="json"), "20 s"),
        "Two of 20,000 columns, 200 rows": (_build("wide", "wide", "y ~ x19999"), "3 s"),
    }
    costs = in_turns({work: task for work, (task, _) in tasks.items()}, 3, warm_up=False)
    for work, (_, target) in tasks.items():
        show_alone(work, costs[work], target)
    _long_category()


def _long_category() -> None:
    _simulate("levels", 20_000, regressors=1, groups=400)
    tasks = {"ours": _build("levels", "levels", "y ~ x1 + C(group)")}
    if succeeds("Rscript", "--version"):
        tasks["R"] = command("Rscript", HERE / "peers/levels.R", "levels.csv")
    costs = in_turns(tasks, 3, warm_up=False)
    show(
        "400 levels, 20,000 rows",
        costs["ours"],
        "R's `lm` and `cooks.distance`",
        costs.get("R"),
        "3 s",
    )


def exams() -> None:
    spec = HERE.parent / "specs/exams/outlier.yaml"
    exam = (REPORTGEN, "exam", spec, "--copies", "200", "--lang", "en", "--to")
    costs = in_turns({to: command(*exam, to) for to in ("moodle", "json")}, 3, warm_up=False)
    show("200 exam keys and their Moodle bank", costs["moodle"], "The keys alone", costs["json"])
    final = spec.with_name("final")
    parts = [str(final / f"{name}.yaml") for name in ("classes", "association", "line")]
    Path("three.yaml").write_text(json.dumps({"exam": {"parts": parts}}))
    papers = from_nothing(REPORTGEN, "exam", "three.yaml", "--copies", "200", "--allow", final)
    show_alone("200 papers of three parts, with solutions", papers(), "120 s")


def _report(name: str, rows: int, regressors: int = 4, groups: int = 0) -> Task:
    _simulate(name, rows, regressors, groups)
    terms = " + ".join(f"x{k + 1}" for k in range(regressors))
    return _build(name, name, f"y ~ {terms}", by=groups > 0)


def _simulate(name: str, rows: int, regressors: int, groups: int = 0) -> None:
    # In a process of its own, or this one's memory would count towards every later command's.
    shape = map(str, (rows, regressors, groups))
    command(sys.executable, HERE / "simulate.py", f"{name}.csv", *shape)()


def _build(name: str, data: str, formula: str, by: bool = False, to: str = "html") -> Task:
    """Writes a spec without `report`; the task builds its whole default report."""
    fits = "fits: {groups: {by: group}}\n" if by else ""
    Path(f"{name}.yaml").write_text(f"data: {data}.csv\nformula: {formula}\n{fits}")
    return command(REPORTGEN, "build", f"{name}.yaml", "--to", to, "--force")
