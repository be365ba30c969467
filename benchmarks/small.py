"""A small report: alone, unchanged, under `serve`, and forty at once."""

import csv
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from itertools import count
from pathlib import Path
from random import Random
from urllib.request import ProxyHandler, build_opener

from benchmarks.timing import REPORTGEN, Cost, Task, command, from_nothing, in_turns, show, succeeds

HERE = Path(__file__).parent
PHONES = HERE.parent / "specs/data/phones.csv"
MANY, RMD = 40, "R Markdown"


def small() -> None:
    for source in (PHONES, HERE / "peers/report.yaml", HERE / "peers/report.Rmd"):
        shutil.copy(source, ".")
    shutil.copy("report.Rmd", "quarto.qmd")
    build = (REPORTGEN, "build", "report.yaml", "--to")
    with _served() as save:
        tasks = {
            "html": from_nothing(*build, "html"),
            "pdf": from_nothing(*build, "html,pdf"),
            "same": command(*build, "html,pdf", "-o", "same"),
            "serve": save,
            "libraries": command(sys.executable, HERE / "peers/libraries.py"),
        }
        if _has_rmarkdown():
            tasks[RMD] = command("Rscript", "-e", 'rmarkdown::render("report.Rmd", quiet = TRUE)')
            if succeeds("quarto", "typst", "--version"):
                tasks["Quarto"] = command("quarto", "render", "quarto.qmd")
        costs = {name: Cost(cost.seconds) for name, cost in in_turns(tasks, 7).items()}
    show("A report to HTML, from an empty cache", costs["html"], RMD, costs.get(RMD), "0.75")
    show("Only importing the libraries for it", costs["libraries"], RMD, costs.get(RMD))
    show("That report to HTML and PDF", costs["pdf"], "Quarto", costs.get("Quarto"), "0.2")
    show("The same, nothing changed", costs["same"], RMD, costs.get(RMD), "0.25")
    show("From saving new data to the new page", costs["serve"], RMD, costs.get(RMD), "0.5")


def many() -> None:
    Path("many").mkdir()
    shutil.copy(HERE / "peers/report.Rmd", "many")
    spec = (HERE / "peers/report.yaml").read_text()
    for number in range(MANY):
        _write_phones(Path(f"many/{number}.csv"), number)
        Path(f"many/{number}.yaml").write_text(spec.replace("phones.csv", f"{number}.csv"))
    tasks = {"ours": command(REPORTGEN, "build", "many", "--to", "html", "--force")}
    if _has_rmarkdown():
        each = 'rmarkdown::render("many/report.Rmd", output_file = paste0(n, ".html"), '
        each += 'params = list(file = paste0(n, ".csv")), quiet = TRUE)'
        tasks[RMD] = command("Rscript", "-e", f"for (n in 0:{MANY - 1}) {each}")
    costs = {name: Cost(cost.seconds) for name, cost in in_turns(tasks, 3).items()}
    show(
        f"{MANY} reports in one command",
        costs["ours"],
        f"{RMD}, one process",
        costs.get(RMD),
        "0.5",
    )


def _has_rmarkdown() -> bool:
    return succeeds("Rscript", "-e", "stopifnot(rmarkdown::pandoc_available())")


def _write_phones(path: Path, seed: int) -> None:
    """The same countries with other numbers, so that no chart can come from the cache."""
    random = Random(seed)
    head, *rows = csv.reader(PHONES.read_text().splitlines())
    rows = [[int(c) + random.randint(0, 9) if c.isdecimal() else c for c in row] for row in rows]
    draft = path.with_suffix(".new")
    draft.write_text("".join(",".join(map(str, row)) + "\n" for row in [head, *rows]))
    draft.replace(path)


@contextmanager
def _served() -> Iterator[Task]:
    """A task that saves new data, and waits until the server gives a page made from them."""
    Path("served").mkdir()
    shutil.copy("report.yaml", "served")
    data, seeds = Path(shutil.copy(PHONES, "served")), count()
    words = [REPORTGEN, "serve", "served/report.yaml", "--port", "0"]
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(words, text=True, **quiet) as server:
        found = (re.search(r"http://127\.0\.0\.1:\d+/", line) for line in server.stdout)
        address, opener = next(filter(None, found))[0], build_opener(ProxyHandler({}))

        def save() -> Cost:
            start = time.perf_counter()
            _write_phones(data, next(seeds))
            checksum = sha256(data.read_bytes()).hexdigest()[:8].encode()  # as the page has it
            while checksum not in opener.open(f"{address}report.html").read():
                time.sleep(0.01)
            return Cost(time.perf_counter() - start)

        try:
            yield save
        finally:
            server.terminate()
