"""Jobs on every core, in forked processes that inherit what is already imported."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")
_MOST_PROCESSES = 8  # each holds its own data in memory


def cores() -> int:
    """How many processes may work at once. Forking is safe only on Linux, without threads."""
    if sys.platform != "linux" or threading.active_count() > 1:
        return 1
    return min(len(os.sched_getaffinity(0)), _MOST_PROCESSES)


def stream(
    work: Callable[[Job], Iterable[Result]],
    jobs: Sequence[Job],
    processes: int,
    lost: Callable[[Job], Result],
) -> Generator[tuple[Job, Result | None], None, None]:
    """Each result of each job as it is made, and then None for that job.

    `lost` gives the last result of a job whose process died. Close the stream to stop the work.
    """
    if min(processes, len(jobs)) < 2:
        for job in jobs:
            yield from ((job, result) for result in work(job))
            yield job, None
        return
    from multiprocessing.connection import wait

    waiting = list(range(len(jobs)))[::-1]
    helpers: dict[Any, _Helper] = {}
    try:
        while waiting or helpers:
            while waiting and len(helpers) < processes:
                helper = _Helper(lambda index: work(jobs[index]), helpers)
                helpers[helper.pipe] = helper
                helper.give(waiting.pop())
            for pipe in wait(list(helpers)):
                job = jobs[helpers[pipe].job]
                try:
                    result = helpers[pipe].pipe.recv()
                except (EOFError, OSError):
                    helpers.pop(pipe).stop()
                    yield from ((job, lost(job)), (job, None))
                    continue
                if result is None:
                    helpers[pipe].give(waiting.pop()) if waiting else helpers.pop(pipe).stop()
                yield job, result
    finally:
        for helper in helpers.values():
            helper.stop()


class _Helper:
    def __init__(self, work: Callable[[int], Iterable[object]], siblings: Iterable[Any]) -> None:
        from multiprocessing.connection import Pipe

        self.pipe, theirs = Pipe()
        self.job, self.process = 0, os.fork()
        if self.process:
            theirs.close()
            return
        try:
            signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent stops us
            for pipe in (self.pipe, *siblings):
                pipe.close()  # so that each helper sees the parent's end, should it die
            for result in _results(work, theirs.recv):
                theirs.send(result)
        except (EOFError, OSError):
            pass
        except Exception:
            sys.excepthook(*sys.exc_info())
        finally:
            os._exit(1)

    def give(self, job: int) -> None:
        self.job = job
        with suppress(OSError):  # its death shows at the next read
            self.pipe.send(job)

    def stop(self) -> None:
        os.kill(self.process, signal.SIGKILL)
        os.waitpid(self.process, 0)
        self.pipe.close()


def _results(work: Callable[[int], Iterable[object]], ask: Callable[[], int]) -> Iterator[object]:
    while True:
        yield from work(ask())
        yield None
