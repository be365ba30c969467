"""Arithmetic on whole columns."""

from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from operator import mul

import numpy as np

from reportgen.data.table import Request
from reportgen.formula.tree import Apply, Call, Constant, Name, Tree, write
from reportgen.problems import Place, ReportError, did_you_mean, refusal
from reportgen.spec.located import Scalar
from reportgen.stats.exact import Exact, Floats, as_on_paper

HIGHEST_DEGREE = 20
FUNCTIONS: dict[str, Callable[[Floats], Floats]] = {
    "log": np.log,
    "log10": np.log10,
    "log2": np.log2,
    "sqrt": np.sqrt,
    "exp": np.exp,
    "abs": np.abs,
    "I": np.asarray,
}
OPERATORS = {"+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide, "^": np.power}
_ELSEWHERE = {
    "ln": "log is the natural logarithm",
    "offset": "for counts over a time or a population, give its column as `exposure`",
    "ifelse": "under `derive`, write if(condition, a, b)",
    **dict.fromkeys(("lag", "diff"), "it goes in the formula of a fit that has `order`"),
    **dict.fromkeys(
        ("if", "cut", "scale", "round", "min", "max", "year", "month"),
        "make the column under `derive`, and name it here",
    ),
}

Values = Mapping[Request, Floats]
Lookup = Callable[[Scalar], Floats]


def check(tree: Tree, place: Place | None) -> None:
    """Refuse anything but numbers, columns, the four operations, powers and known functions."""
    match tree:
        case Constant() | Name():
            pass
        case Apply(operator, operands) if operator in OPERATORS:
            for operand in operands:
                check(operand, place)
        case Call(Name(name), arguments):
            if name not in FUNCTIONS:
                raise unknown_function(name, FUNCTIONS)
            if len(arguments) != 1:
                raise refusal(f"{name}() takes one argument", name.place)
            check(arguments[0], place)
        case _:
            hint = "a column's name goes bare, or between backticks"
            if isinstance(tree, Apply) and tree.operator == "|":
                hint = "fixed effects go under `absorb`, and instruments under `instruments`"
            raise refusal(f"{write(tree)} is not arithmetic", place, hint)


def unknown_function(name: Scalar, known: Iterable[str]) -> ReportError:
    hint = _ELSEWHERE.get(name) or did_you_mean(name, known)
    return refusal(f'no function "{name}" for use here', name.place, hint)


def compute(tree: Tree, column: Lookup) -> Floats:
    """The values of a checked tree. What has no value, such as log(0), is not finite."""
    with np.errstate(all="ignore"):
        match tree:
            case Name(name):
                return column(name)
            case Apply(operator, (operand,)):
                return compute(operand, column) * (-1 if operator == "-" else 1)
            case Apply(operator, (left, right)):
                return operate(operator, compute(left, column), compute(right, column))
            case Call(Name(name), (argument,)):
                return FUNCTIONS[name](compute(argument, column))
    assert isinstance(tree, Constant)
    return np.array(float(tree.value))


def compute_exactly(tree: Tree, column: Lookup) -> Exact:
    """Like `compute`, but whole powers keep some 32 digits: a high polynomial needs them."""
    match tree:
        case Apply("^", (base, Constant(degree))) if degree in range(1, HIGHEST_DEGREE + 1):
            return reduce(mul, [Exact.of(compute(base, column))] * int(degree))
    return Exact.of(compute(tree, column))


def operate(operator: str, left: Floats, right: Floats) -> Floats:
    result = np.asarray(OPERATORS[operator](left, right))
    if operator in "+-":
        return as_on_paper(result, np.maximum(np.abs(left), np.abs(right)))
    return result if operator == "^" else as_on_paper(result, np.abs(result))
