"""Linear equations on the coefficients, as `constrain` and `test` write them."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from reportgen.data.names import matches
from reportgen.formula.parser import parse
from reportgen.formula.tree import Apply, Call, Constant, Name, Tree, write
from reportgen.methods.regression.computing.numerics.constraints import Constraint
from reportgen.problems import Place, did_you_mean, refusal
from reportgen.spec.located import Scalar

_CONSTANT = -1
_Sum = dict[int, Fraction]


def parse_equation(source: Scalar, terms: Sequence[str]) -> Constraint:
    tree = parse(source)
    if not (isinstance(tree, Apply) and tree.operator in ("=", "==")):
        raise refusal("this is not an equation", source.place, "write it as in slope = 2")
    total = _linear(Apply("-", tree.operands), terms, source.place)
    weights = tuple(total.get(index, Fraction(0)) for index in range(len(terms)))
    if not any(weights):
        raise refusal("this equation says nothing about a coefficient", source.place)
    value = -total.get(_CONSTANT, Fraction(0))
    if any(x and not 1e-100 < abs(x) < 1e100 for x in (*weights, value)):
        raise refusal("a number here is past the limit of 1e100, or of 1e-100", source.place)
    return Constraint(weights, value)


def find_term(name: str, terms: Sequence[str]) -> int | None:
    """A term's position. `slope` stands for the only regressor, and `b:a` for `a:b`."""
    if len(found := matches(name, terms)) == 1:
        return terms.index(found[0])
    if name == "slope" and len(terms) == 2:
        return 1
    crossed = [sorted(term.split(":")) for term in terms]
    pieces = sorted(name.split(":"))
    return crossed.index(pieces) if pieces in crossed else None


def _linear(tree: Tree, terms: Sequence[str], place: Place | None) -> _Sum:
    if isinstance(tree, Constant):
        return {_CONSTANT: Fraction(tree.value)}
    if (index := find_term(write(tree), terms)) is not None:
        return {index: Fraction(1)}
    match tree:
        case Call(Name("I"), (inside,)) if (index := find_term(write(inside), terms)) is not None:
            return {index: Fraction(1)}
        case Apply("+" | "-" as sign, operands):
            total: _Sum = defaultdict(Fraction)
            for at, operand in enumerate(operands, 1):
                for index, weight in _linear(operand, terms, place).items():
                    total[index] += -weight if sign == "-" and at == len(operands) else weight
            return total
        case Apply("*" | "/" as operator, (left, right)):
            return _scaled(
                operator, _linear(left, terms, place), _linear(right, terms, place), place
            )
    hint = did_you_mean(write(tree), [*terms, "slope"] if len(terms) == 2 else terms)
    raise refusal(f'the formula has no term "{write(tree)}"', place, hint)


def _scaled(operator: str, left: _Sum, right: _Sum, place: Place | None) -> _Sum:
    if operator == "*" and left.keys() == {_CONSTANT}:
        left, right = right, left
    if right.keys() != {_CONSTANT}:
        hint = "coefficients may only be added, or multiplied by numbers"
        raise refusal("this equation is not linear", place, hint)
    if operator == "/" and not right[_CONSTANT]:
        raise refusal("this equation divides by zero", place)
    factor = right[_CONSTANT] if operator == "*" else 1 / right[_CONSTANT]
    return {index: weight * factor for index, weight in left.items()}
