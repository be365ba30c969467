"""Work on the chunks of a table, in order, on several cores."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
T = TypeVar("T")
_THREADS = min(os.cpu_count() or 1, 8)


def in_parallel(work: Callable[[Item], T], items: Sequence[Item]) -> Iterator[T]:
    """Like `Executor.map`, but it runs only a little ahead, so that memory stays flat."""
    if len(items) < 2:
        yield from map(work, items)
        return
    with ThreadPoolExecutor(_THREADS) as pool:
        running: deque[Future[T]] = deque()
        for item in items:
            running.append(pool.submit(work, item))
            if len(running) > _THREADS:
                yield running.popleft().result()
        yield from (future.result() for future in running)
