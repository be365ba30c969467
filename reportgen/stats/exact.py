"""Columns of numbers that lose nothing to binary rounding, and the arithmetic behind them."""

import math
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from decimal import Context, Decimal, getcontext, localcontext
from functools import wraps
from typing import Any, ParamSpec, TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Decimals = NDArray[Any]

# Normal equations square the condition number; 90 digits have room for that many times over.
# Without traps, what is undefined flows on as NaN.
PRECISE = Context(prec=90, traps=[])
ZERO, ONE, NAN = Decimal(0), Decimal(1), Decimal("NaN")
LARGEST = 1e100
"""Products of larger numbers could overflow."""

_P = ParamSpec("_P")
_R = TypeVar("_R")
_entered: ContextVar[Context | None] = ContextVar("entered", default=None)


def as_decimals(values: Floats) -> Decimals:
    return np.array([Decimal(value) for value in values.flat]).reshape(values.shape)


def precisely(function: Callable[_P, _R]) -> Callable[_P, _R]:
    """Runs a function's Decimal arithmetic in `PRECISE`."""

    @np.errstate(all="ignore")
    def entering(*args: _P.args, **kwargs: _P.kwargs) -> _R:
        with localcontext(PRECISE) as context:
            _entered.set(context)
            return function(*args, **kwargs)

    @wraps(function)
    def wrapped(*args: _P.args, **kwargs: _P.kwargs) -> _R:
        if getcontext() is _entered.get():  # entering again would cost more than most functions
            return function(*args, **kwargs)
        return entering(*args, **kwargs)

    return wrapped


def dot(a: Floats, b: Floats) -> Floats:
    """`a @ b`, which would keep other threads waiting whenever its result is small."""
    return np.asarray(np.dot(a, b))


def chop(value: Decimal, scale: Decimal) -> Decimal:
    """Zero, if that is what `value` is but for the last of the 90 digits."""
    return ZERO if abs(value) <= abs(scale) * Decimal("1e-50") else value


def defined(value: float | Decimal) -> float | None:
    number = float(value)
    return number + 0.0 if math.isfinite(number) else None


@dataclass(frozen=True)
class Exact:
    """The numbers (high + low) × unit."""

    high: Floats
    low: Floats | None = None
    unit: Decimal = ONE
    whole_bits: int | None = None
    """If they are known to be whole numbers of that unit: how many bits the largest has."""

    @staticmethod
    def of(values: Floats, largest: float | None = None) -> "Exact":
        """Reads 0.1 as one tenth: short decimals become whole numbers of a smaller unit."""
        if largest is None:
            largest = _largest(values)
        room = 15 - math.ceil(math.log10(largest)) if 0 < largest < math.inf else -1
        probe = values[:4].tolist()
        for decimals in range(min(room, 22) + 1):
            scale = 10.0**decimals
            if all(round(value * scale) / scale == value for value in probe):
                whole = values * scale
                np.rint(whole, out=whole)
                probe = values[whole / scale != values][:16].tolist()
                if not probe:
                    bits = round(largest * scale).bit_length()
                    return Exact(whole, None, ONE.scaleb(-decimals), bits)
        return Exact(values)

    @precisely
    def __mul__(self, other: "Exact") -> "Exact":
        high, low = _two_product(self.high, other.high)
        if self.low is not None:
            low += self.low * other.high
        if other.low is not None:
            low += other.low * self.high
        # Back to about 1, or a high power of whole numbers would overflow.
        exponent = math.frexp(_largest(high))[1]
        high, low = _two_sum(_doubled(high, -exponent), _doubled(low, -exponent))
        unit = self.unit * other.unit * Decimal(2) ** exponent
        return Exact(high, low if low.any() else None, unit)

    def __getitem__(self, which: NDArray[np.intp]) -> "Exact":
        low = None if self.low is None else self.low[which]
        return Exact(self.high[which], low, self.unit, self.whole_bits)

    @property
    def parts(self) -> list["Exact"]:
        """Plain doubles that add up to these numbers. The product of two such loses nothing."""
        return [Exact(part, None, self.unit) for part in (self.high, self.low) if part is not None]

    @precisely
    def decimals(self) -> Decimals:
        parts = [self.high] if self.low is None else [self.high, self.low]
        return np.array([sum(map(Decimal, row)) * self.unit for row in zip(*parts, strict=True)])

    @precisely
    def slices(self, bits: int, most: int = 8) -> tuple[list[Floats], Decimal]:
        """The digits in base 2**bits, highest first, and the unit of the lowest."""
        exponent = math.frexp(_largest(self.high))[1] - bits
        rest = _doubled(self.high, -exponent)
        low = None if self.low is None else _doubled(self.low, -exponent)
        digits = [np.rint(rest)]
        while len(digits) < most:
            rest -= digits[-1]
            if low is not None:
                rest, low = _two_sum(rest, low)
                low *= 2.0**bits
            if not rest.any():
                break
            rest *= 2.0**bits
            digits.append(np.rint(rest))
            exponent -= bits
        return digits, self.unit * Decimal(2) ** exponent


@precisely
def combine(columns: Sequence[Exact], weights: Sequence[Decimal]) -> Floats:
    """Σ weight × column, right to the last digit however much the terms cancel."""
    total, error, size = np.zeros((3, len(columns[0].high)))
    for column, weight in zip(columns, weights, strict=True):
        if not (weight and column.high.any()):  # most levels of a category are absent from a point
            continue
        factor = weight * column.unit
        high = float(factor)
        product, low = _two_product(column.high, high)
        total, carry = _two_sum(total, product)
        error += carry + low + column.high * float(factor - Decimal(high))
        if column.low is not None:
            error += column.low * high
        size += np.abs(product)
    total += error
    return np.where(np.abs(total) <= 1e-29 * size, 0.0, total)


def as_on_paper(values: Floats, sizes: Floats) -> Floats:
    """Makes 10.3 - 10.2 into 0.1: the nearest short decimal, if only rounding lies between.

    `sizes` are those of the numbers that each value was worked out from.
    """
    with np.errstate(all="ignore"):
        scale = 10.0 ** np.clip(14 - np.floor(np.log10(sizes)), 0, 22)
        short = np.rint(values * scale) / scale
        return np.where(np.abs(short - values) <= 4.5e-16 * sizes, short, values)


def _largest(values: Floats) -> float:
    return float(max(values.max(initial=0), -values.min(initial=0)))


def _doubled(values: Floats, times: int) -> Floats:
    """`ldexp` is five times slower, and needed only where 2**times is no double."""
    return values * 2.0**times if abs(times) < 1000 else np.ldexp(values, times)


def _two_sum(a: Floats, b: Floats) -> tuple[Floats, Floats]:
    """Knuth: the rounded sum and exactly what rounding lost."""
    total = a + b
    taken = total - a
    return total, (a - (total - taken)) + (b - taken)


def _two_product(a: Floats, b: Floats | float) -> tuple[Floats, Floats]:
    """Dekker: the rounded product and exactly what rounding lost."""
    (a1, a2), (b1, b2) = _halves(a), _halves(b)
    product = a * b
    return product, ((a1 * b1 - product) + a1 * b2 + a2 * b1) + a2 * b2


def _halves(values: Any) -> tuple[Any, Any]:
    spread = values * (2.0**27 + 1)
    upper = spread - (spread - values)
    return upper, values - upper
