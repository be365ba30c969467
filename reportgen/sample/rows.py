"""Rows as a stream that can be replayed. A small table is a stream of one chunk."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from reportgen.data.parallel import in_parallel
from reportgen.data.store import Store, Stored
from reportgen.data.table import Request
from reportgen.formula.expressions import Evaluation, Expression, positions_by_level
from reportgen.spec.located import Scalar
from reportgen.stats.exact import Floats

LISTED = 10_000
"""The most entries that any list of results holds."""
PIECE = 125_000
"""Rows worked on at once: threads wait for each other over fewer, and more leave the cache."""

# Columns that a sample or a method adds. No header can hold a NUL.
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

    def evaluation(self) -> Evaluation:
        return Evaluation(self.values, self.numbers)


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


class Survey(Protocol):
    """Work on every piece of rows: seen on any core, then added in order."""

    width: int

    def see(self, piece: Chunk) -> Any: ...

    def add(self, seen: Any) -> None: ...


Stretch = Callable[[Sequence[Request]], Chunk]
"""Loads these columns of one stretch of rows."""


@dataclass(frozen=True)
class Rows:
    stretches: Sequence[Stretch]
    keys: tuple[Request, ...]
    size: int

    @staticmethod
    def of(chunk: Chunk) -> "Rows":
        return Rows((lambda keys: chunk,), tuple(chunk.values), len(chunk))

    def only(self, keys: Iterable[Request]) -> "Rows":
        return replace(self, keys=tuple(dict.fromkeys(keys)))

    def weighted(self, weights: Request) -> "Rows":
        """With this column as `WEIGHTS` too."""
        stretches = tuple(partial(_with_weights, one, weights) for one in self.stretches)
        return replace(self, stretches=stretches, keys=(*self.keys, WEIGHTS))

    def show(self, survey: Survey) -> None:
        for seen in self.map(survey.see, survey.width):
            survey.add(seen)

    def map(self, work: Callable[[Chunk], T], width: int = 1) -> Iterator[T]:
        """`work` on every piece, in order, on all cores. Wider work gets shorter pieces."""
        if len(self.stretches) == 1:
            yield from in_parallel(work, _pieces(self.stretches[0](self.keys), width))
            return

        def on_stretch(stretch: Stretch) -> list[T]:
            return [work(piece) for piece in _pieces(stretch(self.keys), width)]

        for results in in_parallel(on_stretch, self.stretches):
            yield from results

    def without(
        self,
        unwanted: Mapping[str, Expression],
        group: Request | None = None,
        survey: Survey | None = None,
    ) -> tuple["Rows", dict[str, Tally]]:
        """Sets aside the rows that meet a condition, each under the first reason that it meets.

        A `survey` sees the rows that are kept, in the same pass.
        """

        def on_stretch(stretch: Stretch) -> tuple[Stretch, int, dict[str, Tally], list[Any]]:
            chunk = stretch(self.keys)
            kept, tallies = np.ones(len(chunk), bool), {}
            for reason, marked in _meeting(unwanted, chunk).items():
                if marked.any() and (gone := marked & kept).any():
                    tallies[reason] = Tally.of(chunk[gone], group)
                    kept &= ~gone
            if tallies:
                chunk, stretch = chunk[kept], partial(_masked, stretch, store.put(kept))
            seen = [survey.see(piece) for piece in _pieces(chunk, survey.width)] if survey else []
            return stretch, len(chunk), tallies, seen

        store, stretches, size = Store(), [], 0
        aside: dict[str, Tally] = defaultdict(Tally)
        for stretch, count, tallies, seen in in_parallel(on_stretch, self.stretches):
            if count:
                stretches.append(stretch)
                size += count
            for reason, tally in tallies.items():
                aside[reason] += tally
            if survey:
                for found in seen:
                    survey.add(found)
        return Rows(tuple(stretches), self.keys, size), dict(aside)

    def split(self, key: Request) -> dict[int, "Rows"]:
        """The rows of each level, copied apart, so that a group's pass reads that group alone."""
        if self.size * len(self.keys) <= 16 * PIECE:  # few enough cells to stay in memory
            whole = concatenate([stretch(self.keys) for stretch in self.stretches])
            return {code: Rows.of(whole[at]) for code, at in positions_by_level(whole.values[key])}

        def on_stretch(stretch: Stretch) -> list[tuple[int, Stored]]:
            chunk = stretch(self.keys)
            block = np.array([chunk.numbers, *(chunk.values[k] for k in self.keys)])
            return [
                (code, store.put(block[:, at]))
                for code, at in positions_by_level(chunk.values[key])
            ]

        store = Store()
        blocks: dict[int, list[Stored]] = defaultdict(list)
        for stored in in_parallel(on_stretch, self.stretches):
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


def _meeting(conditions: Mapping[str, Expression], chunk: Chunk) -> dict[str, Mask]:
    rows = chunk.evaluation()
    return {reason: rows[condition] == 1 for reason, condition in conditions.items()}


def _pieces(chunk: Chunk, width: int) -> Iterator[Chunk]:
    step = max(256, min(PIECE, 8 * PIECE // width))
    for start in range(0, len(chunk), step):
        yield chunk if len(chunk) <= step else chunk[start : start + step]


def _with_weights(stretch: Stretch, weights: Request, keys: Sequence[Request]) -> Chunk:
    chunk = stretch([weights if key == WEIGHTS else key for key in keys])
    if WEIGHTS not in keys:
        return chunk
    return Chunk(chunk.numbers, {**chunk.values, WEIGHTS: chunk.values[weights]})


def _masked(stretch: Stretch, kept: Stored, keys: Sequence[Request]) -> Chunk:
    return stretch(keys)[kept.get()]
