"""The options of a choice question on one copy, and their order."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import count, islice

from reportgen.document.text import Number
from reportgen.exam.answers import Answer, last_digit
from reportgen.language.digits import as_decimal, decimals_needed
from reportgen.spec.exam import QuestionSpec
from reportgen.stats.seeded_random import SeededRandom

_DECOYS = 40
"""How many are tried at each distance."""
_FARTHEST = 50
"""How many times larger or smaller than the answer an option may be."""


def with_options(
    answer: Answer, spec: QuestionSpec, lots: SeededRandom, stored: Sequence[float] = ()
) -> Answer:
    """The options that a key has `stored`, unless the question has changed; else new ones."""
    if not spec.choices:
        return answer
    options = _restored(stored, answer, spec)
    if not options:
        if isinstance(spec.choices, int):
            whole = 100 if re.search(r"\b100\b", spec.answer or "") else 1
            values = _figures(answer, spec.choices, whole, lots)
        else:
            values = list(map(float, range(len(spec.choices))))
        options = [values[at] for at in lots.between(0, 1, len(values)).argsort(kind="stable")]
    # With two options, every mistake leads to the same one, so it reveals no cause.
    mistakes = tuple(one for one in answer.mistakes if one.value in options and len(options) > 2)
    return replace(answer, options=tuple(options), mistakes=mistakes)


def printed_options(answer: Answer) -> list[Number]:
    """All have the same decimals, so that these do not give the right one away."""
    sizes = [as_decimal(value) for value in answer.options]
    most = max(-last_digit(size).adjusted() for size in sizes)
    decimals = min(most, max(map(decimals_needed, answer.options)))
    return [Number(value, decimals) for value in answer.options]


def _restored(stored: Sequence[float], answer: Answer, spec: QuestionSpec) -> list[float]:
    if spec.conditions:
        return list(stored) if sorted(stored) == list(range(len(spec.conditions))) else []
    known = [answer.value or 0, *(one.value for one in answer.mistakes)]
    # Another release may differ in a float's last digits.
    options = [next((v for v in known if math.isclose(v, old)), old) for old in stored]
    return options if len(options) == spec.choices and options.count(known[0]) == 1 else []


def _figures(answer: Answer, wanted: int, whole: int, lots: SeededRandom) -> list[float]:
    """So far apart that an answer worked by hand is nearest to its own option.

    How many should lie below the right one is drawn, or R² would always be the second largest.
    """
    right, gap = answer.value or 0, 2 * answer.tolerance
    below = int(lots.among(range(wanted)))
    room = {"below": below, "above": wanted - 1 - below}
    slips = [one.value for one in answer.mistakes if _is_alike(one.value, right, whole)]
    decoys, found = _decoys(answer, whole, lots), [right]
    # Mistakes come before decoys. Each is tried first only on the side that still has room.
    sources = ((slips, True), (slips, False), (islice(decoys, _DECOYS), True), (decoys, False))
    for values, minds_side in sources:
        for value in values:
            if len(found) == wanted:
                return found
            is_apart = all(abs(value - other) > gap for other in found)
            side = "below" if value < right else "above"
            if is_apart and (room[side] > 0 or not minds_side):
                room[side] -= 1
                found.append(value)
    return found


def _decoys(answer: Answer, whole: int, lots: SeededRandom) -> Iterator[float]:
    """For when mistakes are too few: figures that look like the answer, ever farther from it."""
    right = answer.value or 0
    # A much smaller option adds decimals to them all, and a decoy must not then end in zeros.
    unit = _written_unit(right, last_digit(as_decimal(right)) / 100)
    for widening in count(1):
        reach = widening * max(0.4 * abs(right), 4 * float(unit), 12 * answer.tolerance)
        for drawn in lots.between(right - reach, right + reach, _DECOYS).tolist():
            value = float(round(as_decimal(drawn) / unit) * unit)
            if _is_alike(value, right, whole) or widening > 3:
                yield value


def _is_alike(value: float, right: float, whole: int) -> bool:
    """Not as easily ruled out as a negative variance, or a share above the `whole`."""
    if abs(right) < whole <= abs(value):
        return False
    return not right or 1 / _FARTHEST < value / right < _FARTHEST


def _written_unit(value: float, least: Decimal) -> Decimal:
    """1 for 12, and 0.1 for 12.5: a decoy is as round as the answer."""
    exponent = int(Decimal(f"{value:.12g}").normalize().as_tuple().exponent)
    return max(least, Decimal(1).scaleb(min(0, exponent)))
