"""The codes that tell a spreadsheet how to show a number."""

import math
import re
from collections.abc import Sequence

from reportgen.document.text import Number, Styled, Text
from reportgen.language import digits

_MARKS = re.compile(r"[\s()\[\]*†%]*")


def live_format(values: Sequence[float | None]) -> str:
    """Whole numbers are left General, so that they show their decimals once the data change."""
    sizes = [abs(value) for value in values if value and math.isfinite(value)]
    if all(size < 1e11 and not digits.decimals_needed(size) for size in sizes):
        return "General"
    largest = max(sizes)
    if not 1e-5 <= largest < 1e11:
        return "0.0000E+00"
    within_seven_digits = min(4, 7 - len(f"{largest:.0f}"))
    for_four_digits = 3 - math.floor(math.log10(largest))
    return "0." + "0" * max(2, within_seven_digits, for_four_digits)


def datum_format(values: Sequence[float]) -> str:
    """Every digit of the data, and room for two more in what the reader types."""
    decimals = max(map(digits.decimals_needed, values), default=0)
    return f"0.{'0' * decimals}##" if 0 < decimals <= 6 else "General"


def typed_number(text: Text) -> tuple[float, str] | None:
    """A cell that is one number, perhaps in brackets or starred: its value and its format."""
    pieces = [part for p in text for part in (p.text if isinstance(p, Styled) else (p,))]
    marks = [piece for piece in pieces if isinstance(piece, str) and _MARKS.fullmatch(piece)]
    rest = [piece for piece in pieces if piece not in marks]
    if len(rest) != 1 or not isinstance(number := rest[0], Number) or number.value is None:
        return None
    code = _code(number)
    sign = "-" if digits.printed(number).startswith("-") else ""
    rounds_to_zero = number.value < 0 and not sign
    if not marks and not rounds_to_zero:
        return number.value, code

    def section(figures: str) -> str:
        return "".join(f'"{piece}"' if piece in marks else figures for piece in pieces)

    # With one section, a spreadsheet puts the minus before the bracket, and may show -0.00.
    return number.value, f"{section(code)};{section(sign + code)}"


def _code(number: Number) -> str:
    has_thousands = re.match(r"-?\d{4}" if number.grouped else r"-?\d{5}", digits.printed(number))
    code = "#,##0" if has_thousands else "0"
    if number.decimals:
        code += "." + "0" * number.decimals
    if number.scientific:
        code += "E+00"
    return code
