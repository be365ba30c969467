"""Jobs on every core, in the same way on every system. Work, jobs and results are pickled."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection
from typing import Any, Self, TypeVar

from reportgen.runner.process import tune

Job = TypeVar("Job")
Result = TypeVar("Result")
# A forked process would hang in polars, whose threads do not survive a fork.
_SPAWN = multiprocessing.get_context("spawn")
_LONGEST_WAIT = 0.1  # seconds; once polars is loaded, Ctrl+C does not end a wait


class Workers:
    """Each worker is a pool of one: it keeps its job between two results, and dies alone."""

    def __init__(self, processes: int) -> None:
        """With one process, the work is done in this one."""
        self._processes = processes
        self._idle: list[ProcessPoolExecutor] = []
        self._busy: dict[Future[Any], tuple[ProcessPoolExecutor, Any]] = {}
        self._their_end, self._our_end = _SPAWN.Pipe(duplex=False)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._our_end.close()
        for worker in [*self._idle, *(worker for worker, _ in self._busy.values())]:
            worker.shutdown()
        self._their_end.close()

    def start_one(self, module: str) -> None:
        """A worker that imports a slow module while this process goes on."""
        self._idle.append(self._new_worker())
        self._idle[-1].submit(_import, module)

    def submit(self, function: Callable[..., Result], *arguments: object) -> Future[Result]:
        """In the worker of `start_one`, while no job has it."""
        return self._idle[-1].submit(function, *arguments)

    def stream(
        self,
        work: Callable[[Job], Iterable[Result]],
        jobs: Sequence[Job],
        lost: Callable[[Job], Result],
    ) -> Iterator[tuple[Job, Result | None]]:
        """Each result of each job as it is made, and then None for that job.

        `lost` gives the last result of a job whose process died.
        """
        if self._processes == 1 or len(jobs) == 1:
            for job in jobs:
                yield from ((job, result) for result in work(job))
                yield job, None
            return
        waiting = deque(jobs)
        while waiting or self._busy:
            while waiting and len(self._busy) < self._processes:
                worker = self._idle.pop() if self._idle else self._new_worker()
                job = waiting.popleft()
                self._ask(worker, job, _first_result, work, job)
            for future in wait(self._busy, _LONGEST_WAIT, FIRST_COMPLETED).done:
                worker, job = self._busy.pop(future)
                try:
                    result = future.result()
                except BrokenProcessPool:
                    yield job, lost(job)
                    yield job, None
                    continue
                if result is None:
                    self._idle.append(worker)
                else:
                    self._ask(worker, job, _next_result)
                yield job, result

    def _new_worker(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(1, _SPAWN, _start_worker, (self._their_end,))

    def _ask(
        self, worker: ProcessPoolExecutor, job: object, call: Callable[..., Any], *arguments: object
    ) -> None:
        try:
            future = worker.submit(call, *arguments)
        except BrokenProcessPool as error:  # it died between two calls
            future = Future()
            future.set_exception(error)
        self._busy[future] = worker, job


_results: Iterator[Any] = iter(())
"""In a worker: what is left of its job."""


def _import(module: str) -> None:
    import_module(module)


def _first_result(work: Callable[[Job], Iterable[Result]], job: Job) -> Any:
    global _results
    _results = iter(work(job))
    return _next_result()


def _next_result() -> Any:
    return next(_results, None)


def _start_worker(line: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process stops us
    tune()
    threading.Thread(target=_exit_when_closed, args=[line], daemon=True).start()


def _exit_when_closed(line: Connection) -> None:
    """The main process closes its end when it is done, and so does its death."""
    with suppress(EOFError, OSError):
        line.recv()
    os._exit(0)
