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
    with ThreadPoolExecutor(_THREADS) as pool:
        running = deque(pool.submit(work, first.popleft()) for _ in range(2))
        for item in items:
            running.append(pool.submit(work, item))
            if len(running) > _THREADS:
                yield running.popleft().result()
        yield from (future.result() for future in running)


def ahead(items: Iterator[T]) -> Iterator[T]:
    """The same items. Each is made on another core while the one before it is used."""
    item = next(items, None)
    with ThreadPoolExecutor(1) as pool:
        while item is not None:
            following = pool.submit(next, items, None)
            yield item
            item = following.result()
