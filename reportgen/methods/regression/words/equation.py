"""A fitted equation in print, with the digits it needs to be the curve that is drawn."""

import math
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

import numpy as np

from reportgen.blocks.estimates import visible
from reportgen.blocks.names import Names, is_one
from reportgen.document.text import Inline, Number, Text
from reportgen.language.digits import as_decimal, as_typed, printed
from reportgen.methods.regression.computing.effects import combination
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.names import term_name
from reportgen.stats.constraints import Equation

MOST_TERMS = 12


def fitted_equation(
    fit: Fit, left: Inline, terms: Sequence[Inline], times: str, sums: Sequence[list[int]] = ()
) -> Text:
    """`sums` says which coefficients make the intercept, then each term's: by default, its own."""
    intercept, *slopes = _printed_coefficients(fit, sums or [[k] for k in range(len(terms) + 1)])
    start = (intercept,) if intercept.value or not slopes else ()
    multiples = [(slope, (term,)) for slope, term in zip(slopes, terms, strict=True)]
    text = (left, " = ", *_sum(start, multiples[:MOST_TERMS], times))
    return (*text, " + …") if len(slopes) > MOST_TERMS else text


def constraint_text(fit: Fit, constraint: Equation, names: Names) -> Text:
    """Such as "intercept + 3 × slope = 5"."""
    multiples = [
        (as_typed(float(weight)), _coefficient_name(fit, index, names))
        for index, weight in enumerate(constraint.weights)
        if weight
    ]
    return (*_sum((), multiples, "\u00a0×\u00a0"), " = ", as_typed(float(constraint.value)))


def _coefficient_name(fit: Fit, index: int, names: Names) -> Text:
    if index == 0:
        return names.say("summary.intercept")
    if fit.is_line:
        return names.say("summary.slope")
    term = names.stressed(term_name(names, fit, fit.design.names[index]))
    return names.say("summary.coefficient", term=term)


def _sum(start: Text, multiples: Sequence[tuple[Number, Text]], times: str) -> Text:
    """With "− x" for "+ −1x"."""
    pieces = list(start)
    for number, term in multiples:
        value = number.value or 0
        if pieces:
            pieces.append(" −\u00a0" if value < 0 else " +\u00a0")
        elif value < 0:
            pieces.append("−")
        if not is_one(number):
            pieces += [replace(number, value=abs(value)), times]
        pieces += term
    return tuple(pieces)


def _printed_coefficients(fit: Fit, sums: Sequence[list[int]]) -> list[Number]:
    """To their precision. While the equation strays from the fit, the worst gains a digit."""
    found = [combination(fit, dict.fromkeys(part, 1)) for part in sums]
    numbers = [visible(one.estimate, one.se) for one in found]
    errors = np.array([_rounding_error(number) for number in numbers])
    x = fit.points.x[:, :2000] if fit.points else np.array([[fit.mean_x]])
    columns = np.vstack([np.ones(x.shape[1]), x[[part[0] - 1 for part in sums[1:]]]])
    sizes, allowed = np.abs(columns).max(axis=1), _allowed_error(fit)
    for _ in range(15 * len(numbers)):
        if np.abs(errors @ columns).max() <= allowed:
            break
        worst = int(np.argmax(np.abs(errors) * sizes))
        numbers[worst] = replace(numbers[worst], decimals=numbers[worst].decimals + 1)
        errors[worst] = _rounding_error(numbers[worst])
    return numbers


def _rounding_error(number: Number) -> float:
    return float(Decimal(printed(number)) - as_decimal(number.value or 0))


def _allowed_error(fit: Fit) -> float:
    """1% of y's standard deviation, or the standard error of the fit's centre if that is more."""
    unseen = math.sqrt(fit.var_y or 0) / 100 or abs(fit.mean_y or 0) / 1e4
    return max(unseen, math.sqrt((fit.var_residual or 0) / fit.n) if fit.n else 0)
