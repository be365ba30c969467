"""Expressions to terms. A stack is a list of them."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import reduce

import numpy as np

from reportgen.data.engines.engine import Engine
from reportgen.data.table import Request
from reportgen.formula import operations as in_numpy
from reportgen.formula.classes import ByCode, ClassOf
from reportgen.formula.expressions import (
    AmongRows,
    ByLevel,
    ExactSum,
    Expression,
    Fixed,
    Freedom,
    HasLevel,
    Linear,
    Operation,
    Product,
    Quantity,
    Stack,
    ValueOf,
)
from reportgen.formula.tree import Apply, Call, Constant, Name, Tree
from reportgen.pushdown.operations import OPERATIONS
from reportgen.pushdown.terms import (
    NULL,
    ONE,
    Term,
    all_of,
    among,
    comparison,
    either,
    fixed,
    holds,
    looked_up,
    number,
    total,
)
from reportgen.sample.dataset import NeedsRowsError
from reportgen.stats.exact import precisely

Compiled = Term | list[Term]
_ON_PAPER = {"+": "plus", "-": "minus", "*": "times", "/": "over", "^": "power"}
_ARITHMETIC = (Fixed, Quantity, Operation, Product, Stack, Linear, ExactSum, Freedom)
_COMPILED = {
    k.compute for k in (*_ARITHMETIC, ValueOf, HasLevel, AmongRows, ByLevel, ByCode, ClassOf)
}
"""A subclass that computes something else must not pass for its parent."""
NO_FORM = "it takes a step that has no form in SQL"
_LEAST_FREEDOM = 1e-4
"""Below it doubles lose digits. The value is then missing, so no sum that needs it is trusted."""


class Compiler:
    def __init__(
        self,
        columns: Callable[[Request], Term],
        identity: Term,
        engine: Engine,
        centre: Callable[[Expression], float] = lambda term: 0,
    ) -> None:
        """`centre` gives a number near an expression's values."""
        self._centre = centre
        self._columns, self._identity, self._engine = columns, identity, engine
        self._known: dict[int, tuple[Expression, Compiled]] = {}
        self.exact_sums: list[ExactSum] = []
        """Those that it has written as plain sums."""

    def one(self, expression: Expression) -> Term:
        found = self.compiled(expression)
        assert isinstance(found, Term)
        return found

    def numbers(self, expression: Expression) -> list[Term]:
        found = self.compiled(expression)
        return [number(term) for term in (found if isinstance(found, list) else [found])]

    def compiled(self, expression: Expression) -> Compiled:
        if type(expression).compute not in _COMPILED:
            raise NeedsRowsError(NO_FORM)
        if id(expression) not in self._known:
            self._known[id(expression)] = expression, self._arithmetic(expression)
        return self._known[id(expression)][1]

    def _arithmetic(self, expression: Expression) -> Compiled:
        match expression:
            case Fixed(value):
                return list(map(fixed, np.ravel(value))) if np.ndim(value) else fixed(float(value))
            case Quantity(tree, requests):
                return self._tree(tree, requests)
            case Operation("sum of squares", (stack,)):
                return total(entry * entry for entry in self.numbers(stack))
            case Operation(name, operands):
                return _on_each(name, [self.compiled(operand) for operand in operands])
            case Product(pieces):
                return reduce(Term.__mul__, (number(self.one(piece)) for piece in pieces))
            case Stack(entries):
                return [term for entry in entries for term in self.numbers(entry)]
            case Linear(weights, stack):
                terms = self.numbers(stack)
                sums = [weighted_sum(row, terms) for row in np.atleast_2d(weights).tolist()]
                return sums if weights.ndim > 1 else sums[0]
            case ExactSum():
                return self._about_centres(expression)
            case Freedom(leverage):
                freedom = ONE - self.one(leverage)
                return either(comparison(">=", freedom, _LEAST_FREEDOM), freedom, NULL)
        return self._of_levels(expression)

    @precisely
    def _about_centres(self, exact: ExactSum) -> Term:
        """What would cancel most is added up here, exactly."""
        self.exact_sums.append(exact)
        pairs = [(term, self._centre(term)) for term in exact.terms]
        offset = np.dot(np.array(exact.weights), np.array([Decimal(at) for _, at in pairs]))
        terms = [self.one(term) - at for term, at in pairs]
        return weighted_sum([*map(float, exact.weights)], terms) + float(offset)

    def _of_levels(self, expression: Expression) -> Term:
        match expression:
            case ValueOf(request):
                return self._columns(request)
            case HasLevel(request, code):
                return holds(comparison("=", self._columns(request), code))
            case AmongRows(rows):
                return among(self._identity, map(int, rows), self._engine)
            case ByLevel(request, cases):
                found, codes = NULL, self._columns(request)
                for code, case in cases.items():
                    found = either(comparison("=", codes, code), self.one(case), found)
                return found
            case ByCode(codes, numbers):
                listed: dict[object, float] = {float(at): n for at, n in enumerate(numbers)}
                return looked_up(number(self.one(codes)), listed, self._engine)
            case ClassOf(value, classes):
                x, cuts = self.one(value), classes.cuts
                past = ">=" if classes.closed == "left" else ">"
                inside = all_of([comparison(">=", x, cuts[0]), comparison("<=", x, cuts[-1])])
                return either(inside, total(comparison(past, x, cut) for cut in cuts[1:-1]), NULL)
        raise NeedsRowsError(NO_FORM)

    def _tree(self, tree: Tree, requests: Sequence[Request]) -> Term:
        match tree:
            case Name(name):
                return next(self._columns(r) for r in requests if r.name == name)
            case Apply(sign, (operand,)):
                return self._tree(operand, requests) * (-1 if sign == "-" else 1)
            case Apply(sign, operands):
                return _applied(_ON_PAPER[sign], [self._tree(one, requests) for one in operands])
            case Call(Name(name), (argument,)):
                return _applied(name, [self._tree(argument, requests)])
        assert isinstance(tree, Constant)
        return fixed(float(tree.value))


def weighted_sum(weights: Sequence[float], terms: Sequence[Term]) -> Term:
    return total(term * weight for weight, term in zip(weights, terms, strict=True) if weight)


def _on_each(name: str, operands: Sequence[Compiled]) -> Compiled:
    lengths = [len(operand) for operand in operands if isinstance(operand, list)]
    if not lengths:
        return _applied(name, [operand for operand in operands if isinstance(operand, Term)])
    size = max(lengths) if all(lengths) else 0
    stacks = [[operand] if isinstance(operand, Term) else operand for operand in operands]
    return [_applied(name, [stack[at % len(stack)] for stack in stacks]) for at in range(size)]


def _applied(name: str, operands: Sequence[Term]) -> Term:
    if all(operand.constant is not None for operand in operands):
        with np.errstate(all="ignore"):
            constants = (np.array(operand.constant) for operand in operands)
            return fixed(float(in_numpy.OPERATIONS[name](*constants)))
    if name not in OPERATIONS:
        raise NeedsRowsError(NO_FORM)
    return OPERATIONS[name](*operands)
