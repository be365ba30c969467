"""Questions that ask for n − 1, where every named variance divides by n."""

import math
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

from reportgen.formula.tree import Apply, Call, Constant, Member, Name, Quoted, Tree
from reportgen.formula.values import evaluate_number
from reportgen.spec.located import Scalar
from reportgen.working.mistakes import usual_mistakes


def dividing_by_n(answer: Tree, scope: Mapping[str, Any]) -> Decimal | None:
    """What an answer that divides by n − 1 would be with n. None for any other answer."""
    plain = _with_n(answer, scope)
    return None if plain == answer else evaluate_number(plain, scope)


def _with_n(tree: Tree, scope: Mapping[str, Any]) -> Tree:
    match tree:
        case Apply("-", (Member(_, Quoted("n")) as n, Constant(1))):
            return n
        case Apply(operator, operands):
            figure = _figure_corrected_by(tree, scope)
            return figure or Apply(operator, tuple(_with_n(one, scope) for one in operands))
        case Call(Name() as function, arguments):
            return Call(function, tuple(_with_n(one, scope) for one in arguments))
    return tree


def _figure_corrected_by(product: Apply, scope: Mapping[str, Any]) -> Tree | None:
    """`fit.var_x` for `fit.var_x * 6 / 5`, on six rows; likewise for its root."""
    value, figures = evaluate_number(product, scope), list(_figures(product))
    if product.operator not in ("*", "/") or value is None or len(figures) != 1:
        return None
    for form in (figures[0], Call(Name(Scalar("sqrt")), (figures[0],))):
        corrected = usual_mistakes(form, scope, ["n_minus_1"])
        if corrected and math.isclose(corrected[0].value, value):
            return form
    return None


def _figures(tree: Tree) -> Iterator[Tree]:
    """Those that it names, other than n."""
    match tree:
        case Member(_, key) if key != Quoted(Scalar("n")):
            yield tree
        case Apply(_, children) | Call(Name(), children):
            for child in children:
                yield from _figures(child)
