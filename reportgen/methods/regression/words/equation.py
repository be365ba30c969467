"""A fitted equation in print, with the digits it needs to be the curve that is drawn."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.document.text import Inline, Text
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.precision import equation_numbers

MOST_TERMS = 12


def fitted_equation(
    fit: Fit, left: Inline, terms: Sequence[Inline], times: str, sums: Sequence[list[int]] = ()
) -> Text:
    """`sums` says which coefficients make the intercept, then each term's: by default, its own."""
    intercept, *slopes = equation_numbers(fit, sums or [[k] for k in range(len(terms) + 1)])
    pieces: list[Inline] = [intercept] if intercept.value or not slopes else []
    for number, term in list(zip(slopes, terms, strict=True))[:MOST_TERMS]:
        value = number.value or 0
        if pieces:
            pieces += [" −\u00a0" if value < 0 else " +\u00a0", replace(number, value=abs(value))]
        else:
            pieces.append(number)
        pieces += [times, term]
    return (left, " = ", *pieces, *[" + …"] * (len(slopes) > MOST_TERMS))
