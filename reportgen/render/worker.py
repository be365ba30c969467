"""A second process that imports a slow library, and then works with it, beside the first."""

import gc
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any, BinaryIO, NoReturn

Job = tuple[Any, ...]


class Worker:
    """Runs `module.function`: in a forked process after `start`, else in this one.

    The process only ever saves time. If it fails in any way, the work is done here.
    """

    def __init__(self, module: str, function: str) -> None:
        self._module, self._function = module, function
        self._parent = self._child = 0
        self._lock = threading.Lock()

    def start(self) -> None:
        # Forking is unsafe with threads, and on macOS once system frameworks are loaded.
        safe = sys.platform == "linux" and threading.active_count() == 1
        if not safe or self._running() or self._module in sys.modules:
            return
        with suppress(OSError):
            jobs, results = os.pipe(), os.pipe()
            self._parent, self._child = os.getpid(), os.fork()
            if not self._child:
                os.close(jobs[1])
                self._serve(os.fdopen(jobs[0], "rb"), os.fdopen(results[1], "wb"))
            os.close(jobs[0])
            os.close(results[1])
            self._jobs, self._results = os.fdopen(jobs[1], "wb"), os.fdopen(results[0], "rb")

    def run(self, jobs: Sequence[Job], meanwhile: Callable[[], object] = tuple) -> list[Any]:
        """The result of each job. `meanwhile` is called once, while the other process works."""
        if not (jobs and self._running() and self._lock.acquire(blocking=False)):
            meanwhile()
            return self._do(jobs)
        results = None
        try:
            with suppress(OSError):
                pickle.dump(jobs, self._jobs)
                self._jobs.flush()
            meanwhile()
            with suppress(OSError, EOFError, pickle.UnpicklingError):
                results = pickle.load(self._results)
        finally:
            if results is None:
                self.close()  # or a late answer would be taken for the next one
            self._lock.release()
        return results or self._do(jobs)

    def close(self) -> None:
        if self._running():
            child, self._child = self._child, 0
            with suppress(OSError):
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)
            for pipe in (self._jobs, self._results):
                with suppress(OSError):
                    pipe.close()

    def _running(self) -> bool:
        # A process forked from ours inherits the pipes, but they are not its own.
        return bool(self._child) and self._parent == os.getpid()

    def _do(self, jobs: Sequence[Job]) -> list[Any]:
        return [getattr(import_module(self._module), self._function)(*job) for job in jobs]

    def _serve(self, jobs: BinaryIO, results: BinaryIO) -> NoReturn:
        try:
            for stream in (1, 2):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
            os.environ["OPENBLAS_NUM_THREADS"] = "1"  # idle BLAS threads spin on the other core
            gc.disable()  # an import makes many objects and little garbage
            import_module(self._module)
            gc.freeze()
            gc.set_threshold(50_000)
            gc.enable()
            while True:
                pickle.dump(self._do(pickle.load(jobs)), results)
                results.flush()
        finally:
            os._exit(0)
