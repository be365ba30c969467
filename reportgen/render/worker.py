"""A second process that imports a slow library, and then works with it, beside the first."""

import gc
import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any

from reportgen.forks import Fork, can_fork

Job = tuple[Any, ...]


class MissingLibrary(Exception):
    """The module needs a library of the system's that cannot be loaded."""


class Worker:
    """Runs `module.function`: in a forked process after `start`, else in this one.

    The process only ever saves time. If it fails in any way, the work is done here.
    """

    def __init__(self, module: str, function: str) -> None:
        self._module, self._function = module, function
        self._fork: Fork | None = None
        self._lock = threading.Lock()

    def start(self) -> None:
        if can_fork() and not self._running() and self._module not in sys.modules:
            with suppress(OSError):
                self._fork = Fork(self._serve)

    def run(self, jobs: Sequence[Job], meanwhile: Callable[[], object] = tuple) -> list[Any]:
        """The result of each job. `meanwhile` is called once, while the other process works."""
        fork = self._running()
        if not (jobs and fork and self._lock.acquire(blocking=False)):
            meanwhile()
            return self._do(jobs)
        results = None
        try:
            fork.ask(jobs)
            meanwhile()
            with suppress(EOFError):
                results = fork.answer()
        finally:
            if results is None:
                fork.stop()  # or a late answer would be taken for the next one
            self._lock.release()
        return results or self._do(jobs)

    def close(self) -> None:
        if self._fork:
            self._fork.stop()

    def _running(self) -> Fork | None:
        return self._fork if self._fork and self._fork.is_open else None

    def _do(self, jobs: Sequence[Job]) -> list[Any]:
        return [self._loaded()(*job) for job in jobs]

    def _loaded(self) -> Any:
        try:
            return getattr(import_module(self._module), self._function)
        except OSError as error:
            raise MissingLibrary(error) from error

    def _serve(self, requests: Iterator[Sequence[Job]]) -> Iterator[list[Any]]:
        with suppress(Exception):  # it is raised again, and shown, where the work is redone
            for stream in (1, 2):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
            os.environ["OPENBLAS_NUM_THREADS"] = "1"  # idle BLAS threads spin on the other core
            gc.disable()  # an import makes many objects and little garbage
            self._loaded()
            gc.freeze()
            gc.set_threshold(50_000)
            gc.enable()
            yield from map(self._do, requests)
