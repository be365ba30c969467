"""Rows as a stream that can be replayed. A small table is a stream of one chunk."""

import os
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from reportgen.data.store import Store, Stored
from reportgen.data.table import Request
from reportgen.spec.located import Scalar
from reportgen.stats.exact import Floats

LISTED = 10_000
"""The most entries that any list of results holds."""
PIECE = 65_536
"""Rows worked on at once: threads wait for each other over fewer, and more leave the cache."""
_THREADS = min(os.cpu_count() or 1, 8)

# Columns that the analysis adds. No header can hold a NUL.
COUNTS, WEIGHTS, MEAN = (Request(Scalar(f"\0{name}"), "number") for name in ("n", "w", "mean"))

T = TypeVar("T")
Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Chunk:
    numbers: NDArray[np.int64]
    values: dict[Request, Floats]

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, which: slice | NDArray[Any]) -> "Chunk":
        return Chunk(self.numbers[which], {key: v[which] for key, v in self.values.items()})

    @property
    def counts(self) -> Floats:
        return self.values[COUNTS] if COUNTS in self.values else np.ones(len(self))

    @property
    def weights(self) -> Floats:
        return self.values[WEIGHTS] if WEIGHTS in self.values else np.ones(len(self))

    def grouped(self, key: Request) -> Iterator[tuple[int, NDArray[np.intp]]]:
        """Each level's code and the positions of its rows; missing ones are passed over."""
        order = np.argsort(self.values[key], kind="stable")
        codes, starts = np.unique(self.values[key][order], return_index=True)
        for code, positions in zip(codes, np.split(order, starts[1:]), strict=False):
            if not np.isnan(code):
                yield int(code), positions


def concatenate(chunks: Sequence[Chunk]) -> Chunk:
    if len(chunks) == 1:
        return chunks[0]
    values = {key: np.concatenate([c.values[key] for c in chunks]) for key in chunks[0].values}
    return Chunk(np.concatenate([chunk.numbers for chunk in chunks]), values)


@dataclass(frozen=True)
class Tally:
    """Rows set aside for one reason: how many, and the first of them."""

    count: int = 0
    first: Chunk = field(default_factory=lambda: Chunk(np.empty(0, np.int64), {}))
    by_group: Counter[float] = field(default_factory=Counter)

    @staticmethod
    def of(chunk: Chunk, group: Request | None) -> "Tally":
        codes, counts = np.unique(chunk.values[group] if group else [], return_counts=True)
        by_group = Counter(dict(zip(codes.tolist(), counts.tolist(), strict=True)))
        return Tally(len(chunk), chunk[np.arange(min(len(chunk), LISTED))], by_group)

    def __add__(self, later: "Tally") -> "Tally":
        if not (self.count and later.count):
            return self if self.count else later
        first = concatenate([self.first, later.first[: LISTED - len(self.first)]])
        return Tally(self.count + later.count, first, self.by_group + later.by_group)

    def within(self, group: Request, code: int) -> "Tally":
        if not self.by_group[code]:
            return Tally()
        return Tally(self.by_group[code], self.first[self.first.values[group] == code])


Part = Callable[[Sequence[Request]], Chunk]
"""Loads these columns of one stretch of rows."""


@dataclass(frozen=True)
class Rows:
    parts: tuple[Part, ...]
    keys: tuple[Request, ...]
    size: int

    @staticmethod
    def of(chunk: Chunk) -> "Rows":
        return Rows((lambda keys: chunk,), tuple(chunk.values), len(chunk))

    def only(self, keys: Iterable[Request]) -> "Rows":
        return replace(self, keys=tuple(dict.fromkeys(keys)))

    def map(self, work: Callable[[Chunk], T], width: int = 1) -> Iterator[T]:
        """`work` on every piece, in order, on all cores. Wider work gets shorter pieces."""
        step = max(256, min(PIECE, 16 * PIECE // width))

        def on_part(part: Part) -> list[T]:
            chunk = part(self.keys)
            return [work(chunk[start : start + step]) for start in range(0, len(chunk), step)]

        return (result for results in _in_parallel(on_part, self.parts) for result in results)

    def sift(
        self, judge: Callable[[Chunk], dict[str, Mask]], group: Request | None = None
    ) -> tuple["Rows", dict[str, Tally]]:
        """Sets aside the rows that `judge` marks, each under the first reason that marks it."""

        def on_part(part: Part) -> tuple[Part, int, dict[str, Tally]]:
            chunk = part(self.keys)
            kept, tallies = np.ones(len(chunk), bool), {}
            for reason, marked in judge(chunk).items():
                if (gone := marked & kept).any():
                    tallies[reason] = Tally.of(chunk[gone], group)
                    kept &= ~gone
            rest = partial(_masked, part, store.put(kept)) if tallies else part
            return rest, int(kept.sum()), tallies

        store, parts, size = Store(), [], 0
        aside: dict[str, Tally] = defaultdict(Tally)
        for part, count, tallies in _in_parallel(on_part, self.parts):
            parts += [part] * (count > 0)
            size += count
            for reason, tally in tallies.items():
                aside[reason] += tally
        return Rows(tuple(parts), self.keys, size), dict(aside)

    def split(self, key: Request) -> dict[int, "Rows"]:
        """The rows of each level, copied apart, so that a group's pass reads that group alone."""

        def on_part(part: Part) -> list[tuple[int, Stored]]:
            chunk = part(self.keys)
            block = np.array([chunk.numbers, *(chunk.values[k] for k in self.keys)])
            return [(code, store.put(block[:, at])) for code, at in chunk.grouped(key)]

        store = Store()
        blocks: dict[int, list[Stored]] = defaultdict(list)
        for stored in _in_parallel(on_part, self.parts):
            for code, block in stored:
                blocks[code].append(block)
        return {code: self._stored(blocks[code]) for code in sorted(blocks)}

    def _stored(self, blocks: list[Stored]) -> "Rows":
        def load(batch: list[Stored], keys: Sequence[Request]) -> Chunk:
            numbers, *columns = np.hstack([block.get() for block in batch])
            values = dict(zip(self.keys, columns, strict=True))
            return Chunk(numbers.astype(np.int64), {key: values[key] for key in keys})

        batches: dict[int, list[Stored]] = defaultdict(list)
        size = 0
        for block in blocks:
            batches[size // PIECE].append(block)
            size += block.shape[1]
        return Rows(tuple(partial(load, batch) for batch in batches.values()), self.keys, size)


def _masked(part: Part, kept: Stored, keys: Sequence[Request]) -> Chunk:
    return part(keys)[kept.get()]


def _in_parallel(work: Callable[[Part], T], parts: Sequence[Part]) -> Iterator[T]:
    """Like `Executor.map`, but it runs only a little ahead, so that memory stays flat."""
    if len(parts) < 2:
        yield from map(work, parts)
        return
    with ThreadPoolExecutor(_THREADS) as pool:
        running: deque[Future[T]] = deque()
        for part in parts:
            running.append(pool.submit(work, part))
            if len(running) > _THREADS:
                yield running.popleft().result()
        yield from (future.result() for future in running)
