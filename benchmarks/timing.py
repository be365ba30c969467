"""Runs commands in turns, and measures their time and memory."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from statistics import median

REPORTGEN = str(Path(sys.executable).with_name("reportgen"))


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float = 0
    """The peak resident memory of its largest process."""


Task = Callable[[], Cost]


def command(*words: str | Path) -> Task:
    def run() -> Cost:
        start = time.perf_counter()
        process = subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        assert process.stderr
        said = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - start, status
        if status:
            raise SystemExit(f"{' '.join(map(str, words))} failed:\n{said.decode()}")
        return Cost(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))

    return run


def succeeds(*words: str) -> bool:
    try:
        return subprocess.run(words, capture_output=True).returncode == 0
    except OSError:
        return False


def in_turns(tasks: Mapping[str, Task], rounds: int, warm_up: bool = True) -> dict[str, Cost]:
    """Each task's median time and largest memory. Turns share out any drift of the machine."""
    costs = [{name: task() for name, task in tasks.items()} for _ in range(warm_up + rounds)]
    return {
        name: Cost(
            median(one[name].seconds for one in costs[warm_up:]),
            max(one[name].megabytes for one in costs),
        )
        for name in tasks
    }


def show(work: str, ours: Cost, peer: str, theirs: Cost | None, target: str = "") -> None:
    """One row of a Markdown table. None is a peer that is not installed."""

    def text(cost: Cost) -> str:
        return f"{cost.seconds:.2f} s" + f", {cost.megabytes:,.0f} MB" * (cost.megabytes > 0)

    against = f"{peer}: {text(theirs) if theirs else 'skipped'}"
    ratio = f"{ours.seconds / theirs.seconds:.2f}" if theirs else ""
    print(f"| {work} | {text(ours)} | {against} | {ratio} | {target} |", flush=True)
