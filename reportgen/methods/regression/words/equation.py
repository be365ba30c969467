"""A fitted equation in print, with the digits it needs to be the curve that is drawn."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.document.text import Inline, Number, Text
from reportgen.language.digits import figure, printed, significant
from reportgen.methods.regression.computing.fit import Fit

MOST_TERMS = 12


def _printed_coefficients(fit: Fit, sums: Sequence[list[int]]) -> list[Number]:
    """Long enough that the printed equation strays by under 1% of y's standard deviation."""
    exact = np.array([fit.estimate.solution.coefficients[part].sum() for part in sums], float)
    numbers = [figure(value) for value in exact]
    x = fit.points.x[:, :2000] if fit.points else np.array([[fit.mean_x]])
    x = x[[part[0] - 1 for part in sums[1:]]]
    allowed = math.sqrt(fit.var_y or 0) / 100 or abs(fit.mean_y or 0) / 1e4
    for digits in range(4, 16):
        errors = np.array([float(printed(number)) for number in numbers]) - exact
        if np.abs(errors[0] + errors[1:] @ x).max() <= allowed:
            break
        longer = (significant(value, digits) for value in exact)
        numbers = [
            max(pair, key=lambda n: n.decimals) for pair in zip(numbers, longer, strict=True)
        ]
    return numbers


def fitted_equation(
    fit: Fit, left: Inline, terms: Sequence[Inline], times: str, sums: Sequence[list[int]] = ()
) -> Text:
    """`sums` says which coefficients make the intercept, then each term's: by default, its own."""
    intercept, *slopes = _printed_coefficients(fit, sums or [[k] for k in range(len(terms) + 1)])
    pieces: list[Inline] = [intercept] if intercept.value or not slopes else []
    for number, term in list(zip(slopes, terms, strict=True))[:MOST_TERMS]:
        value = number.value or 0
        if pieces:
            pieces += [" −\u00a0" if value < 0 else " +\u00a0", replace(number, value=abs(value))]
        else:
            pieces.append(number)
        pieces += [times, term]
    return (left, " = ", *pieces, *[" + …"] * (len(slopes) > MOST_TERMS))
