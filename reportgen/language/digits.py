"""How many digits a number shows, and what those digits are."""

import math
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import cache

from reportgen.document.text import Number

_WIDE = Context(prec=800, rounding=ROUND_HALF_UP)
_TWO_DIGITS = Context(prec=2, rounding=ROUND_HALF_UP)
_MOST_DIGITS = 8
_SMALLEST_PLAIN, _LARGEST_PLAIN = 1e-5, 1e15
_ALMOST_ONE = 0.9995


def as_decimal(value: float) -> Decimal:
    """The value to 15 digits, so that binary noise never decides a tie such as 0.125."""
    return Decimal(f"{value:.15g}")


@cache
def _last_place(decimals: int) -> Decimal:
    return Decimal(1).scaleb(-decimals)


def round_half_away(value: Decimal, decimals: int) -> Decimal:
    return _WIDE.quantize(value, _last_place(decimals))


def rounded(value: Decimal, decimals: int, scientific: bool) -> Decimal:
    """With the digits that are printed of it, the last zeros too."""
    if scientific and value:
        value = round_half_away(value, decimals - value.adjusted())
        return round_half_away(value, decimals - value.adjusted())  # 9.99 may have become 10.0
    known = max(0, 14 - value.adjusted())  # zeros after the fifteenth digit would be invented
    return round_half_away(value, min(decimals, known))


def printed(number: Number) -> str:
    """The digits as a calculator takes them, such as `-1234.50` or `6.0e-8`."""
    assert number.value is not None
    value = rounded(as_decimal(number.value), number.decimals, number.scientific)
    if number.scientific and value:
        return f"{value:.{number.decimals}e}".replace("e+", "e")
    return f"{value if value else value.copy_abs():f}"


def decimals_needed(value: float) -> int:
    """How many decimals write the value in full."""
    return max(0, -int(as_decimal(value).normalize(_WIDE).as_tuple().exponent))


def significant(value: float | None, digits: int = 4) -> Number:
    """To `digits` significant digits or the whole part, and no longer than it exactly is."""
    if value is None or not math.isfinite(value):
        return Number(None)
    exponent = Context(prec=digits, rounding=ROUND_HALF_UP).plus(as_decimal(value)).adjusted()
    if value and not _SMALLEST_PLAIN <= abs(value) < _LARGEST_PLAIN:
        mantissa = float(as_decimal(value).scaleb(-exponent))
        return Number(value, min(digits - 1, decimals_needed(mantissa)), scientific=True)
    return Number(value, min(max(0, digits - 1 - exponent), decimals_needed(value)))


def figure(value: float | None) -> Number:
    """A result: three decimals below 10, two below 10,000, and at least three digits."""
    size = abs(value or 0)
    if _ALMOST_ONE <= size < 1 and as_decimal(size) < 1:  # an R² short of 1 is never printed as 1
        return significant(value, min(12, 1 - as_decimal(1 - size).adjusted()))
    for limit, digits in ((1, 3), (100, 4), (1000, 5)):
        if size < limit:
            return significant(value, digits)
    return significant(value, 6)


def precise(value: float | None, se: float | None) -> Number:
    """An estimate, its error or an end of its interval: as far as the error's second digit.

    The whole part always stays. Without an error, it is an ordinary result.
    """
    if not (value and se and math.isfinite(value) and math.isfinite(se)):
        return figure(value)
    last_place = _TWO_DIGITS.plus(as_decimal(se)).adjusted() - 1
    exponent = as_decimal(value).adjusted()
    last_place = max(last_place, exponent + 1 - _MOST_DIGITS)
    if _SMALLEST_PLAIN <= max(abs(value), se) < _LARGEST_PLAIN:
        return Number(value, max(0, -last_place))
    return Number(value, max(0, exponent - last_place), scientific=True)


def lengthened(number: Number, decimals: int) -> Number:
    """With at least these decimals, as far as its value has them."""
    if number.scientific or number.value is None:
        return number
    return Number(number.value, max(number.decimals, min(decimals, decimals_needed(number.value))))


def alike(values: Iterable[float | None]) -> list[Number]:
    """Results that are read together, with common decimals as far as seven digits allow."""
    numbers = [figure(value) for value in values]
    sizes = sorted(abs(number.value) for number in numbers if number.value) or [0]
    if 0 < sizes[0] < _SMALLEST_PLAIN and sizes[-1] < 1e-3:
        return [Number(n.value, 2, scientific=True) if n.value else n for n in numbers]
    # One result that happens to lie near zero, or just short of 1, does not lengthen the others.
    usual = [n for n in numbers if abs(n.value or 0) >= sizes[(len(sizes) - 1) // 2] / 10]
    usual = [n for n in usual if not _ALMOST_ONE <= abs(n.value or 0) < 1]
    most = max((n.decimals for n in usual if not n.scientific), default=0)
    apart = telling_apart([number.value for number in numbers])

    def evened(number: Number) -> Number:
        room = 6 - as_decimal(number.value or 0).adjusted()
        return Number(number.value, max(number.decimals, min(most, room), apart))

    return [number if number.scientific else evened(number) for number in numbers]


def as_typed(value: float | None) -> Number:
    """A datum, in full."""
    return significant(value, 12)


def column(values: Iterable[float | None], digits: int = 5, exact: int = 9) -> list[Number]:
    """Numbers with common decimals: in full if `exact` digits do, else the largest to `digits`."""
    cells = [v if v is not None and math.isfinite(v) else None for v in values]
    sizes = [abs(value) for value in cells if value]
    if not sizes:
        return [Number(value) for value in cells]
    if not _SMALLEST_PLAIN <= max(sizes) < _LARGEST_PLAIN:
        return [Number(value, digits - 2 if value else 0, scientific=True) for value in cells]
    whole = as_decimal(max(sizes)).adjusted() + 1
    decimals = max(map(decimals_needed, sizes))
    if whole + decimals > max(exact, digits):
        if whole < 1:  # small numbers need fewer digits
            digits -= 2
        elif whole < 3:
            digits -= 1
        decimals = max(0, digits - whole, telling_apart(cells))
    return [Number(value, decimals) for value in cells]


def telling_apart(values: Iterable[float | None]) -> int:
    """The decimals that show two digits of their range, so that 45.4641 and 45.4645 differ."""
    known = [as_decimal(value) for value in values if value is not None]
    if not known or (span := max(known) - min(known)) <= abs(known[0]) * Decimal("1e-11"):
        return 0
    return max(0, min(1 - span.adjusted(), max(decimals_needed(float(v)) for v in known)))
