"""How a user's arithmetic changes with one of its columns."""

import math
from collections.abc import Sequence
from decimal import Decimal
from functools import reduce
from operator import add, mul

from reportgen.formula.expressions import UNIT, Expression, Fixed, Quantity, apply
from reportgen.formula.tree import Apply, Call, Constant, Name, Tree, names_in
from reportgen.methods.regression.computing.model.formula import LOG_BASES

_ONE = Constant(Decimal(1), "1")


def derivative(of: Quantity, column: str) -> Expression:
    def value(tree: Tree) -> Expression:
        return Quantity(tree, of.requests)

    def slope(tree: Tree) -> Expression:
        if not _uses(tree, column):
            return Fixed(0.0)
        match tree:
            case Apply(sign, (only,)):
                return slope(only) * (-1 if sign == "-" else 1)
            case Apply("+" | "-" as sign, (a, b)):
                return apply(sign, slope(a), slope(b))
            case Apply("*", (a, b)):
                return slope(a) * value(b) + value(a) * slope(b)
            case Apply("/", (a, b)):
                return (slope(a) - value(tree) * slope(b)) / value(b)
            case Apply("^", (a, b)) if not _uses(b, column):
                return value(b) * value(Apply("^", (a, Apply("-", (b, _ONE))))) * slope(a)
            case Apply("^", (a, b)):
                growth = slope(b) * apply("log", value(a)) + value(b) * slope(a) / value(a)
                return value(tree) * growth
            case Call(Name(function), (inside,)):
                return _outer(function, value(inside), value(tree)) * slope(inside)
        return UNIT

    return slope(of.tree)


def _uses(tree: Tree, column: str) -> bool:
    return any(name == column for name in names_in(tree))


def _outer(function: str, inside: Expression, whole: Expression) -> Expression:
    if function in LOG_BASES:
        return Fixed(1 / math.log(LOG_BASES[function])) / inside
    sign = apply(">", inside, 0) - apply("<", inside, 0)
    return {"sqrt": Fixed(0.5) / whole, "exp": whole, "abs": sign, "I": UNIT}[function]


def product_derivative(pieces: Sequence[Expression], column: str) -> Expression:
    """Of their product. At least one is a quantity made from the column."""
    terms = [
        reduce(mul, [*pieces[:at], *pieces[at + 1 :]], derivative(piece, column))
        for at, piece in enumerate(pieces)
        if isinstance(piece, Quantity) and _uses(piece.tree, column)
    ]
    return reduce(add, terms)


def held_at(of: Quantity, column: str, value: int) -> Quantity:
    """With this value in place of the column."""

    def replaced(tree: Tree) -> Tree:
        match tree:
            case Name(name) if name == column:
                return Constant(Decimal(value), str(value))
            case Apply(operator, operands):
                return Apply(operator, tuple(map(replaced, operands)))
            case Call(function, arguments):
                return Call(function, tuple(map(replaced, arguments)))
        return tree

    return Quantity(replaced(of.tree), of.requests)
