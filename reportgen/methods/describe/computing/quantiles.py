"""Where a quantile stands, by each textbook's rule. Positions are exact fractions."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

HALF = Fraction(1, 2)
QUARTILES = {"q1": Fraction(1, 4), "median": HALF, "q3": Fraction(3, 4)}
CONVENTIONS = ("average", "halves", "linear", "weibull")


@dataclass(frozen=True)
class Bin:
    """A class and its units. An open end is infinite."""

    low: float
    high: float
    count: int

    @property
    def width(self) -> float | None:
        return None if self.is_open else float(exactly(self.high) - exactly(self.low))

    @property
    def middle(self) -> float | None:
        return None if self.is_open else float((exactly(self.low) + exactly(self.high)) / 2)

    @property
    def is_open(self) -> bool:
        return math.isinf(self.low) or math.isinf(self.high)


@dataclass(frozen=True)
class Quantile:
    share: Fraction
    position: Fraction
    """As the rule first gives it, before any rounding up."""
    value: float | None
    position_form: str
    form: str
    """How the value follows from `given`. Empty where no calculation gives it."""
    given: dict[str, float]
    rank: int = 0
    """Of the value `low`, among the sorted ones."""


def exactly(value: float) -> Fraction:
    """0.1 is one tenth."""
    return Fraction(repr(float(value)))


def of_values(at: Callable[[int], float], n: int, share: Fraction, convention: str) -> Quantile:
    """`at` gives the value of a rank, from 1."""
    if convention == "linear":
        position, position_form = (n - 1) * share + 1, "(n - 1) * p + 1"
    elif convention == "weibull":
        position, position_form = (n + 1) * share, "(n + 1) * p"
    elif convention == "halves" and share in QUARTILES.values():
        position, position_form = _in_halves(n, share)
    else:
        position, position_form = n * share, "n * p"
    place = position
    if position_form == "n * p":
        place = position + HALF if position.denominator == 1 else Fraction(math.ceil(position))
    rank, part = divmod(min(max(place, Fraction(1)), Fraction(n)), 1)
    low, high = at(rank), at(rank + 1 if part else rank)
    if part == 0:
        form = "low"
    elif part == HALF:
        form = "(low + high) / 2"
    else:
        form = f"low + {float(part)!r} * (high - low)"
    value = float(exactly(low) + part * (exactly(high) - exactly(low)))
    return Quantile(share, position, value, position_form, form, {"low": low, "high": high}, rank)


def _in_halves(n: int, share: Fraction) -> tuple[Fraction, str]:
    half = n // 2
    if share == HALF or n == 1:
        return Fraction(n + 1, 2), "(n + 1) / 2"
    if share < HALF:
        return Fraction(half + 1, 2), "(half + 1) / 2"
    return n - half + Fraction(half + 1, 2), "n - half + (half + 1) / 2"


def of_classes(bins: Sequence[Bin], share: Fraction) -> Quantile:
    """As if each class's units were spread evenly across it."""
    position, before = share * sum(one.count for one in bins), 0
    for one in bins:
        if one.count and before + one.count >= position:
            break
        before += one.count
    part = (position - before) / one.count
    if one.is_open:
        end = {Fraction(0): one.low, Fraction(1): one.high}.get(part, math.inf)
        if math.isinf(end):
            return Quantile(share, position, None, "n * p", "", {})
        side = "high" if part else "low"
        return Quantile(share, position, end, "n * p", side, {side: end})
    value = float(exactly(one.low) + part * (exactly(one.high) - exactly(one.low)))
    given = {"low": one.low, "high": one.high, "h": float(position)}
    given |= {"before": before, "count": one.count}
    form = "low + (h - before) / count * (high - low)"
    return Quantile(share, position, value, "n * p", form, given)
