"""A number for each row, as a tree. NumPy evaluates it here; `pushdown/` compiles it to SQL.

A condition is 1, 0, or NaN where it cannot be told. NaN is a missing value throughout. A `Stack`
is several numbers for each row, and an operation on it acts on each of them.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import reduce
from operator import mul
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportgen.data.table import Request
from reportgen.formula.arithmetic import Values, compute, compute_exactly
from reportgen.formula.operations import OPERATIONS
from reportgen.formula.tree import Name, Tree, factor_name
from reportgen.stats.exact import Decimals, Exact, Floats, combine, precisely


class Evaluation:
    """The values of expressions on some rows. What two of them share is computed once."""

    def __init__(self, values: Values, numbers: NDArray[np.int64]) -> None:
        self.values, self.numbers = values, numbers
        # By identity, since hashing a tree would walk all of it.
        self._known: dict[int, tuple[Expression, Floats]] = {}
        self._exact: dict[int, tuple[Expression, Exact]] = {}
        self._extremes: dict[int, tuple[float, float]] = {}

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, expression: "Expression") -> Floats:
        if id(expression) not in self._known:
            self._compute(expression)
        return self._known[id(expression)][1]

    @np.errstate(all="ignore")
    def _compute(self, expression: "Expression") -> None:
        self._known[id(expression)] = expression, expression.compute(self)

    def exactly(self, expression: "Expression") -> Exact:
        """With nothing lost to binary rounding."""
        if id(expression) not in self._exact:
            self._exact[id(expression)] = expression, expression.compute_exactly(self)
        return self._exact[id(expression)][1]

    def extremes(self, expression: "Expression") -> tuple[float, float]:
        """The least and the largest value. Many expressions are the same column."""
        values = self[expression]
        if id(values) not in self._extremes:
            self._extremes[id(values)] = float(values.min()), float(values.max())
        return self._extremes[id(values)]

    def in_full(self, expression: "Expression") -> Floats:
        """With a value for each row, even if it is a constant."""
        found = self[expression]
        return np.full(len(self), found) if found.ndim == 0 else found

    def at(self, positions: NDArray[Any]) -> "Evaluation":
        values = {request: column[positions] for request, column in self.values.items()}
        return Evaluation(values, self.numbers[positions])


class Expression:
    def compute(self, rows: Evaluation) -> Floats:
        raise NotImplementedError

    def compute_exactly(self, rows: Evaluation) -> Exact:
        return Exact.of(rows.in_full(self))

    def floats(self, values: Values) -> Floats:
        return evaluation_of(values)[self]

    def __add__(self, other: "Expression | float") -> "Expression":
        return apply("+", self, other)

    def __sub__(self, other: "Expression | float") -> "Expression":
        return apply("-", self, other)

    def __mul__(self, other: "Expression | float") -> "Expression":
        if other is UNIT:
            return self
        if self is UNIT and isinstance(other, Expression):
            return other
        return apply("*", self, other)

    def __truediv__(self, other: "Expression | float") -> "Expression":
        return apply("/", self, other)


@dataclass(frozen=True, eq=False)
class Fixed(Expression):
    value: float | Floats
    """The same on every row. An array has one value for each entry of a stack."""

    def compute(self, rows: Evaluation) -> Floats:
        value = np.asarray(self.value, float)
        return value[:, None] if value.ndim else value

    def compute_exactly(self, rows: Evaluation) -> Exact:
        if self is UNIT:
            return Exact(rows.in_full(self), whole_bits=1)
        return super().compute_exactly(rows)


UNIT = Fixed(1.0)


@dataclass(frozen=True)
class ValueOf(Expression):
    """A column: its numbers, or the codes of its levels."""

    request: Request

    def compute(self, rows: Evaluation) -> Floats:
        return rows.values[self.request]


@dataclass(frozen=True)
class Quantity(Expression):
    """A user's arithmetic on columns, which comes out as it would on paper."""

    tree: Tree
    requests: tuple[Request, ...]

    @staticmethod
    def of_column(request: Request) -> "Quantity":
        return Quantity(Name(request.name), (request,))

    @property
    def name(self) -> str:
        return factor_name(self.tree)

    def compute(self, rows: Evaluation) -> Floats:
        return compute(self.tree, {r.name: rows.values[r] for r in self.requests}.__getitem__)

    def compute_exactly(self, rows: Evaluation) -> Exact:
        if isinstance(self.tree, Name) and len(rows):  # its extremes are usually known already
            low, high = rows.extremes(self)
            return Exact.of(rows[self], max(high, -low))
        columns = {request.name: rows.values[request] for request in self.requests}
        return compute_exactly(self.tree, columns.__getitem__)


@dataclass(frozen=True)
class HasLevel(Expression):
    """1 for the rows of one level, and 0 for all others."""

    request: Request
    code: int

    def compute(self, rows: Evaluation) -> Floats:
        return np.asarray(rows.values[self.request] == self.code, dtype=float)

    def compute_exactly(self, rows: Evaluation) -> Exact:
        return Exact(rows[self], whole_bits=1)


@dataclass(frozen=True, eq=False)
class AmongRows(Expression):
    """1 for the rows with these numbers."""

    numbers: Sequence[int]

    def compute(self, rows: Evaluation) -> Floats:
        return np.isin(rows.numbers, self.numbers).astype(float) if self.numbers else np.array(0.0)


@dataclass(frozen=True, eq=False)
class Operation(Expression):
    name: str
    """A key of `OPERATIONS`."""
    operands: tuple[Expression, ...]

    def compute(self, rows: Evaluation) -> Floats:
        return np.asarray(OPERATIONS[self.name](*[rows[one] for one in self.operands]), float)


def apply(name: str, *operands: Expression | float) -> Expression:
    return Operation(name, tuple(o if isinstance(o, Expression) else Fixed(o) for o in operands))


@dataclass(frozen=True, eq=False)
class ByLevel(Expression):
    """Each row takes the expression of its own level."""

    request: Request
    cases: Mapping[int, Expression]

    def compute(self, rows: Evaluation) -> Floats:
        found = np.full(len(rows), np.nan)
        for code, positions in positions_by_level(rows.values[self.request]):
            if code in self.cases:
                found[positions] = rows.at(positions)[self.cases[code]]
        return found


@dataclass(frozen=True)
class Product(Expression):
    pieces: tuple[Expression, ...]

    def compute(self, rows: Evaluation) -> Floats:
        return reduce(mul, (rows[piece] for piece in self.pieces))

    def compute_exactly(self, rows: Evaluation) -> Exact:
        return reduce(mul, (rows.exactly(piece) for piece in self.pieces))


@dataclass(frozen=True, eq=False)
class Stack(Expression):
    entries: Sequence[Expression]
    """Those that are stacks themselves add all their entries."""

    def compute(self, rows: Evaluation) -> Floats:
        if not self.entries:
            return np.empty((0, len(rows)))
        return np.vstack([rows.in_full(entry) for entry in self.entries])


@dataclass(frozen=True, eq=False)
class Linear(Expression):
    """A weighted sum of a stack's entries; with a matrix of weights, a stack of such sums."""

    weights: Floats
    stack: Expression

    def compute(self, rows: Evaluation) -> Floats:
        return self.weights @ rows[self.stack]


@dataclass(frozen=True, eq=False)
class ExactSum(Expression):
    """A weighted sum that is right to the last digit, however much its terms cancel."""

    weights: Sequence[Decimal]
    terms: Sequence[Expression]

    def compute(self, rows: Evaluation) -> Floats:
        return combine([rows.exactly(term) for term in self.terms], self.weights)


@dataclass(frozen=True, eq=False)
class Freedom(Expression):
    """1 - leverage, where the leverage is `weight` times the squared length of `terms` × `root`.

    It is missing for a row that a fit must pass through.
    """

    leverage: Expression
    terms: Sequence[Expression]
    root: Decimals
    weight: Expression

    def compute(self, rows: Evaluation) -> Floats:
        found = 1 - rows[self.leverage]
        if len(tight := np.flatnonzero(found < 1e-4)):
            exact = self._slowly(rows.at(tight))
            found[tight] = np.where(exact > 1e-28, exact, np.nan)
        return found

    @precisely
    def _slowly(self, rows: Evaluation) -> Floats:
        """Doubles cannot tell the leverage of a stray 999999 from 1."""
        terms = np.array([rows.exactly(term).decimals() for term in self.terms])
        lengths = ((terms.T @ self.root) ** 2).sum(axis=1)
        return np.array(1 - lengths * rows.exactly(self.weight).decimals(), float)


def evaluation_of(values: Values, size: int | None = None) -> Evaluation:
    """Of points that are no rows of the data."""
    if size is None:
        size = len(next(iter(values.values())))
    return Evaluation(values, np.arange(1, size + 1))


def positions_by_level(codes: Floats) -> Iterator[tuple[int, NDArray[np.intp]]]:
    """Each level's code and the positions of its rows; missing ones are passed over."""
    order = np.argsort(codes, kind="stable")
    present, starts = np.unique(codes[order], return_index=True)
    for code, positions in zip(present, np.split(order, starts[1:]), strict=False):
        if not np.isnan(code):
            yield int(code), positions
