"""What a run says: progress on a terminal, plain lines in a log, annotations for GitHub."""

import os
import re
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

from reportgen.problems import Problem, printable

_TERMINAL_PAUSE, _LOG_PAUSE = 0.1, 10  # seconds between two showings of progress


class Console:
    """What a run reports to. This one says nothing, for a caller that reads the outcome."""

    def problem(self, problem: Problem) -> None: ...

    def warning(self, warning: Problem) -> None: ...

    def say(self, line: str) -> None: ...

    def progress(self, task: str, share: float) -> None: ...

    def clear(self) -> None:
        """Take the progress off the screen."""


class Terminal(Console):
    def __init__(self) -> None:
        self._live = _width() is not None and os.environ.get("TERM") != "dumb"
        self._github = os.environ.get("GITHUB_ACTIONS") == "true"
        self._shown_at, self._on_screen = time.monotonic(), False

    def problem(self, problem: Problem) -> None:
        self._print(str(problem), sys.stderr)
        self._annotate("error", problem)

    def warning(self, warning: Problem) -> None:
        self._print(str(warning.as_warning()), sys.stderr)
        self._annotate("warning", warning)

    def say(self, line: str) -> None:
        self._print(printable(line), sys.stdout)

    def progress(self, task: str, share: float) -> None:
        pause = _TERMINAL_PAUSE if self._live else _LOG_PAUSE
        if time.monotonic() < self._shown_at + pause:
            return
        self._shown_at = time.monotonic()
        if not self._live:
            self.say(f"{share:.0%} {task}")
            return
        done = round(20 * min(share, 1))
        line = f"[{'#' * done:-<20}] {share:4.0%} {printable(task)}"
        width = _width() or 80
        print(f"\r{line[: width - 1]}\x1b[K", end="", file=sys.stderr, flush=True)
        self._on_screen = True

    def clear(self) -> None:
        if self._on_screen:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
            self._on_screen, self._shown_at = False, 0

    def _print(self, text: str, stream: TextIO) -> None:
        # GitHub obeys "::" at the start of a line, and "##[" anywhere.
        text = re.sub(r"(?m)^(\s*):(?=:)", r"\1: ", text).replace("##[", "## [")
        self._write(text, stream)

    def _annotate(self, level: str, problem: Problem) -> None:
        if self._github:
            self._write(annotation(level, problem), sys.stdout)

    def _write(self, text: str, stream: TextIO) -> None:
        self.clear()
        try:
            print(text, file=stream, flush=True)
        except OSError:  # a closed pipe or a full log is no reason to stop building
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _width() -> int | None:
    """Of the terminal, if there is one. `isatty` would take Windows' NUL for one."""
    try:
        return os.get_terminal_size(sys.stderr.fileno()).columns
    except (OSError, ValueError):
        return None


def annotation(level: str, problem: Problem) -> str:
    fields: dict[str, object] = {}
    if place := problem.place:
        # GitHub wants the path from the top of the repository.
        top, file = Path(os.environ.get("GITHUB_WORKSPACE", "")).absolute(), Path(place.file)
        if file.absolute().is_relative_to(top):
            file = file.absolute().relative_to(top)
        fields = {"file": file.as_posix(), "line": place.line, "col": place.column}
    where = ",".join(f"{key}={_escaped(str(v), ':,')}" for key, v in fields.items() if v)
    command = f"{level} {where}" if where else level
    text = _escaped(problem.message)
    if problem.hint:
        text += f"%0Ahint: {_escaped(problem.hint)}"
    return f"::{command}::{text}"


def _escaped(text: str, also: Iterable[str] = "") -> str:
    text = printable(text).replace("##[", "## [")
    return text.translate({ord(char): f"%{ord(char):02X}" for char in ("%", *also)})
