"""Jobs on every core, in forked processes."""

import os
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from typing import TypeVar

from reportgen.forks import Fork, can_fork

Job = TypeVar("Job")
Result = TypeVar("Result")
_MOST_PROCESSES = 8  # each holds its own data in memory


def cores() -> int:
    """How many processes may work at once."""
    return min(len(os.sched_getaffinity(0)), _MOST_PROCESSES) if can_fork() else 1


def stream(
    work: Callable[[Job], Iterable[Result]],
    jobs: Sequence[Job],
    processes: int,
    lost: Callable[[Job], Result],
) -> Generator[tuple[Job, Result | None], None, None]:
    """Each result of each job as it is made, and then None for that job.

    `lost` gives the last result of a job whose process died. Close the stream to stop the work.
    """
    if min(processes, len(jobs)) > 1:
        yield from _forked(work, jobs, processes, lost)
        return
    for job in jobs:
        yield from ((job, result) for result in work(job))
        yield job, None


def _forked(
    work: Callable[[Job], Iterable[Result]],
    jobs: Sequence[Job],
    processes: int,
    lost: Callable[[Job], Result],
) -> Generator[tuple[Job, Result | None], None, None]:
    from select import select

    def service(indices: Iterator[int]) -> Iterator[Result | None]:
        for index in indices:
            yield from work(jobs[index])
            yield None

    waiting = list(range(len(jobs)))[::-1]
    busy: dict[Fork, Job] = {}

    def employ(fork: Fork) -> None:
        busy[fork] = jobs[waiting[-1]]
        fork.ask(waiting.pop())

    try:
        while waiting or busy:
            while waiting and len(busy) < processes:
                employ(Fork(service))
            for fork in select(list(busy), [], [])[0]:
                job = busy[fork]
                try:
                    results = [fork.answer()]
                except EOFError:
                    results = [lost(job), None]
                if results == [None] and waiting:
                    employ(fork)
                elif results[-1] is None:
                    fork.stop()
                    del busy[fork]
                yield from ((job, result) for result in results)
    finally:
        for fork in busy:
            fork.stop()
