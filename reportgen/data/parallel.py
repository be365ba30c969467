"""Work on the chunks of a table, in order, on several cores."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import TypeVar

Item = TypeVar("Item")
T = TypeVar("T")
_THREADS = min(os.cpu_count() or 1, 8)


def in_parallel(work: Callable[[Item], T], items: Iterable[Item]) -> Iterator[T]:
    """Like `Executor.map`, but it runs only a little ahead, so that memory stays flat."""
    items = iter(items)
    first = deque(islice(items, 2))
    if len(first) < 2:
        yield from map(work, first)
        return
    pool = ThreadPoolExecutor(_THREADS)
    try:
        running = deque(pool.submit(work, first.popleft()) for _ in range(2))
        for item in items:
            running.append(pool.submit(work, item))
            if len(running) > _THREADS:
                yield running.popleft().result()
        yield from (future.result() for future in running)
    finally:
        # If it is abandoned, the garbage collector runs this in any thread. Waiting could deadlock.
        pool.shutdown(wait=False, cancel_futures=True)
