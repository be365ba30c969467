"""A fitted equation in print, with the digits it needs to be the curve that is drawn."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.blocks.names import Names, is_one
from reportgen.document.text import Inline, Number, Text
from reportgen.language.digits import as_typed, printed
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.numerics.constraints import Constraint
from reportgen.methods.regression.names import term_name
from reportgen.methods.regression.precision import equation_numbers

MOST_TERMS = 12


def fitted_equation(
    fit: Fit, left: Inline, terms: Sequence[Inline], times: str, sums: Sequence[list[int]] = ()
) -> Text:
    """`sums` says which coefficients make the intercept, then each term's: by default, its own."""
    intercept, *slopes = equation_numbers(fit, sums or [[k] for k in range(len(terms) + 1)])
    start = (intercept,) if intercept.value or not slopes else ()
    multiples = [(slope, (term,)) for slope, term in zip(slopes, terms, strict=True)]
    text = (left, " = ", *_sum(start, multiples[:MOST_TERMS], times))
    return (*text, " + …") if len(slopes) > MOST_TERMS else text


def constraint_text(fit: Fit, constraint: Constraint, names: Names) -> Text:
    """Such as "intercept + 3 × slope = 5", in whichever multiple is shortest to write."""
    weights = {index: weight for index, weight in enumerate(constraint.weights) if weight}
    parts = [*weights.values(), constraint.value]
    scalings = ([as_typed(float(part / unit)) for part in parts] for unit in weights.values())
    *numbers, value = min(scalings, key=lambda found: sum(len(printed(n)) for n in found))
    terms = [_coefficient_name(fit, index, names) for index in weights]
    return (*_sum((), list(zip(numbers, terms, strict=True)), "\u00a0×\u00a0"), " = ", value)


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
