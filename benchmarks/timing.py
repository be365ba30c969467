"""Runs commands in turns, and measures their time and memory."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

REPORTGEN = str(Path(sys.executable).with_name("reportgen"))


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float = 0
    """The peak resident memory of its largest process."""

    def __str__(self) -> str:
        memory = f", {self.megabytes:,.0f} MB" if self.megabytes else ""
        return f"{self.seconds:.2f} s{memory}"


Task = Callable[[], Cost]


def command(*words: str | Path, env: Mapping[str, str] | None = None) -> Task:
    def run() -> Cost:
        start = time.perf_counter()
        process = subprocess.Popen(
            words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, env=env
        )
        assert process.stderr
        said = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - start, status
        if status:
            raise SystemExit(f"{' '.join(map(str, words))} failed:\n{said.decode()}")
        return Cost(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))

    return run


def from_nothing(*words: str | Path) -> Task:
    """A command of reportgen's that starts each time with an empty cache and no output."""

    def run() -> Cost:
        with TemporaryDirectory() as folder:
            env = {**os.environ, "XDG_CACHE_HOME": f"{folder}/cache"}
            return Cost(command(*words, "-o", f"{folder}/output", env=env)().seconds)

    return run


def succeeds(*words: str | Path) -> bool:
    try:
        return subprocess.run(words, capture_output=True).returncode == 0
    except OSError:
        return False


def in_turns(tasks: Mapping[str, Task], rounds: int, warm_up: bool = True) -> dict[str, Cost]:
    """Each task's median time and largest memory. Turns share out any drift of the machine."""
    skipped = 1 if warm_up else 0
    costs = [{name: task() for name, task in tasks.items()} for _ in range(skipped + rounds)]
    return {
        name: Cost(
            median(one[name].seconds for one in costs[skipped:]),
            max(one[name].megabytes for one in costs),
        )
        for name in tasks
    }


def show(work: str, ours: Cost, peer: str, theirs: Cost | None, target: str = "") -> None:
    """One row of a Markdown table. None is a peer that is not installed."""

    against = f"{peer}: {theirs or 'skipped'}"
    ratio = f"{ours.seconds / theirs.seconds:.2f}" if theirs else ""
    print(f"| {work} | {ours} | {against} | {ratio} | {target} |", flush=True)


def show_alone(work: str, ours: Cost, target: str) -> None:
    """A row whose target is a time."""
    print(f"| {work} | {ours} | | | {target} |", flush=True)
