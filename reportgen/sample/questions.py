"""What a method can ask of its rows.

A question is a value made of expressions, so a database can answer in our place. Here each is
answered piece by piece: `of_piece` on any core, then `joined` in the order of the rows. No question
counts a row's `frequency` of its own accord: give it `sample.counts` as a weight.
"""

import operator
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from reportgen.data.table import Request
from reportgen.formula.expressions import UNIT, Evaluation, Expression, Stack
from reportgen.sample.rows import Chunk, Mask, concatenate
from reportgen.stats.arrays import largest, triangle
from reportgen.stats.exact import LARGEST, Floats, dot
from reportgen.stats.summary import Summary, summarise

Answer = TypeVar("Answer")
PRIME, SCRAMBLING = 2**31 - 1, (1_583_458_089, 784_588_716)


class Question(Generic[Answer]):
    def of_piece(self, piece: Chunk, rows: Evaluation) -> Answer:
        raise NotImplementedError

    def joined(self, earlier: Answer, later: Answer) -> Answer:
        """Most answers add up, as sums do and as lists do."""
        both: Answer = operator.add(earlier, later)
        return both

    def is_settled(self, so_far: Answer) -> bool:
        """Whether no further row can change the answer."""
        return False


@dataclass(frozen=True, eq=False)
class Range(Question[tuple[float, float]]):
    """The least and the largest value."""

    of: Expression

    def of_piece(self, piece: Chunk, rows: Evaluation) -> tuple[float, float]:
        return rows.extremes(self.of)

    def joined(
        self, earlier: tuple[float, float], later: tuple[float, float]
    ) -> tuple[float, float]:
        return min(earlier[0], later[0]), max(earlier[1], later[1])


@dataclass(frozen=True, eq=False)
class Totals(Question[Floats]):
    """The weighted sum, in doubles, of an expression or of each entry of a stack."""

    of: Expression
    weight: Expression = UNIT

    def of_piece(self, piece: Chunk, rows: Evaluation) -> Floats:
        if self.weight is UNIT:
            return np.asarray(rows.in_full(self.of).sum(axis=-1))
        return dot(rows.in_full(self.of), rows.in_full(self.weight))


@dataclass(frozen=True, eq=False)
class ExactProducts(Question[Summary | None]):
    """The sum of the products of each pair of columns, without rounding.

    None if some value is not a number, or is past `LARGEST`.
    """

    columns: Sequence[Expression]
    counts: Expression = UNIT
    weights: Expression = UNIT

    def of_piece(self, piece: Chunk, rows: Evaluation) -> Summary | None:
        for low, high in map(rows.extremes, self.columns):
            if not (low > -LARGEST and high < LARGEST):
                return None
        counts, weights = (None if e is UNIT else rows[e] for e in (self.counts, self.weights))
        return summarise([rows.exactly(column) for column in self.columns], counts, weights)

    def joined(self, earlier: Summary | None, later: Summary | None) -> Summary | None:
        return earlier + later if earlier and later else None

    def is_settled(self, so_far: Summary | None) -> bool:
        return so_far is None


@dataclass(frozen=True, eq=False)
class Products(Question[Floats]):
    """The same in doubles, of a stack that is well scaled."""

    stack: Expression
    weight: Expression = UNIT

    def of_piece(self, piece: Chunk, rows: Evaluation) -> Floats:
        entries = rows[self.stack]
        return dot(entries if self.weight is UNIT else entries * rows[self.weight], entries.T)


@dataclass(frozen=True, eq=False)
class ProductsRoot(Question[Floats]):
    """The upper triangle R whose R′R is `Products`, for entries that are almost dependent."""

    stack: Expression
    weight: Expression = UNIT

    def of_piece(self, piece: Chunk, rows: Evaluation) -> Floats:
        entries = rows[self.stack]
        return triangle(
            (entries if self.weight is UNIT else entries * np.sqrt(rows[self.weight])).T
        )

    def joined(self, earlier: Floats, later: Floats) -> Floats:
        return triangle(np.vstack([earlier, later]))


@dataclass(frozen=True)
class LevelSums:
    codes: NDArray[np.intp]
    """Of the levels that the rows have, ascending."""
    sums: Floats
    """A row for each entry of the stack, and a column for each level."""


@dataclass(frozen=True, eq=False)
class SumsByLevel(Question[LevelSums]):
    """The levels of a category, and the sums of a stack within each."""

    category: Request
    stack: Expression = field(default_factory=lambda: Stack([]))

    def of_piece(self, piece: Chunk, rows: Evaluation) -> LevelSums:
        return _by_code(rows.values[self.category].astype(np.intp), rows[self.stack])

    def joined(self, earlier: LevelSums, later: LevelSums) -> LevelSums:
        # In a panel saved unit by unit, nearly all the earlier levels are done with.
        done = int(np.searchsorted(earlier.codes, later.codes[0]))
        codes = np.concatenate([earlier.codes[done:], later.codes])
        rest = _by_code(codes, np.hstack([earlier.sums[:, done:], later.sums]))
        codes = np.concatenate([earlier.codes[:done], rest.codes])
        return LevelSums(codes, np.hstack([earlier.sums[:, :done], rest.sums]))


def _by_code(codes: NDArray[np.intp], values: Floats) -> LevelSums:
    least = codes.min()
    bins = codes - least
    present = np.flatnonzero(np.bincount(bins))
    sums = [np.bincount(bins, entry)[present] for entry in values]
    return LevelSums(present + least, np.array(sums, float).reshape(len(values), len(present)))


@dataclass(frozen=True)
class ValueSums:
    keys: Floats
    """A column for each combination of values that the rows have, ascending."""
    sums: Floats
    first: Chunk
    """The first row of each."""


@dataclass(frozen=True, eq=False)
class SumsByValue(Question[ValueSums | None]):
    """The sums of a stack for each value of the stack `by`. None if there are more than `most`."""

    by: Expression
    stack: Expression
    most: int

    def of_piece(self, piece: Chunk, rows: Evaluation) -> ValueSums | None:
        return self._collapsed(ValueSums(rows[self.by], rows[self.stack], piece))

    def joined(self, earlier: ValueSums | None, later: ValueSums | None) -> ValueSums | None:
        if earlier is None or later is None:
            return None
        keys, sums = np.hstack([earlier.keys, later.keys]), np.hstack([earlier.sums, later.sums])
        return self._collapsed(ValueSums(keys, sums, concatenate([earlier.first, later.first])))

    def is_settled(self, so_far: ValueSums | None) -> bool:
        return so_far is None

    def _collapsed(self, loose: ValueSums) -> ValueSums | None:
        keys = loose.keys
        order = np.lexsort(keys[::-1]) if len(keys) else np.arange(len(loose.first))
        starts = np.flatnonzero(np.append(True, np.diff(keys[:, order]).any(axis=0)))
        if len(starts) > self.most:
            return None
        sums = np.add.reduceat(loose.sums[:, order], starts, axis=1)
        return ValueSums(keys[:, order[starts]], sums, loose.first[order[starts]])


@dataclass(frozen=True)
class Ranked:
    rows: Chunk
    values: Floats


@dataclass(frozen=True, eq=False)
class Largest(Question[Ranked]):
    """The rows in which an expression is largest, the largest first."""

    by: Expression
    count: int

    def of_piece(self, piece: Chunk, rows: Evaluation) -> Ranked:
        return self._among(piece, rows[self.by])

    def joined(self, earlier: Ranked, later: Ranked) -> Ranked:
        both = concatenate([earlier.rows, later.rows])
        return self._among(both, np.append(earlier.values, later.values))

    def _among(self, rows: Chunk, values: Floats) -> Ranked:
        top = largest(values, self.count)
        return Ranked(rows[top], values[top])


@dataclass(frozen=True, eq=False)
class First(Question[Chunk]):
    """The first rows that meet a condition."""

    count: int
    where: Expression = UNIT

    def of_piece(self, piece: Chunk, rows: Evaluation) -> Chunk:
        return piece[np.flatnonzero(rows.in_full(self.where) == 1)[: self.count]]

    def joined(self, earlier: Chunk, later: Chunk) -> Chunk:
        return concatenate([earlier, later])[: self.count]

    def is_settled(self, so_far: Chunk) -> bool:
        return len(so_far) == self.count


@dataclass(frozen=True, eq=False)
class Last(Question[Chunk]):
    count: int

    def of_piece(self, piece: Chunk, rows: Evaluation) -> Chunk:
        return piece[-self.count :]

    def joined(self, earlier: Chunk, later: Chunk) -> Chunk:
        return concatenate([earlier, later])[-self.count :]


@dataclass(frozen=True, eq=False)
class RandomShare(Question[list[Chunk]]):
    """About this share of the rows, by chance, in pieces. With a share of 1, all of them."""

    share: float

    def of_piece(self, piece: Chunk, rows: Evaluation) -> list[Chunk]:
        if self.share == 1:
            return [piece]
        return [piece[np.flatnonzero(is_drawn(piece.numbers, self.share))]]


class Fingerprint(Question[int]):
    """A number that two samples of one table share only if they have the same rows."""

    def of_piece(self, piece: Chunk, rows: Evaluation) -> int:
        return int(scrambled(piece.numbers).sum())


def is_drawn(numbers: NDArray[np.int64], share: float) -> Mask:
    """The draw depends on row numbers alone, so no chunk size changes it."""
    return np.asarray(scrambled(numbers) < share * PRIME)


def scrambled(numbers: NDArray[np.int64]) -> NDArray[np.int64]:
    """Below `PRIME`, in arithmetic that every SQL engine has: nothing passes 63 bits."""
    factor, shift = SCRAMBLING
    mixed = numbers * factor if numbers.max(initial=0) < PRIME else numbers % PRIME * factor
    _reduce(mixed)
    mixed *= mixed + shift
    _reduce(mixed)
    return mixed


def _reduce(numbers: NDArray[np.int64]) -> None:
    """Modulo `PRIME`, in place. NumPy's % takes twice as long."""
    multiples = numbers // PRIME
    multiples *= PRIME
    numbers -= multiples
