"""How a column is made from others, checked before any data is read."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from itertools import pairwise

from reportgen.data.table import Request, Role
from reportgen.formula.arithmetic import FUNCTIONS, OPERATORS, unknown_function
from reportgen.formula.parser import compared_conditions, parse
from reportgen.formula.tree import (
    COMPARISONS,
    ORDERINGS,
    Apply,
    Call,
    Constant,
    Name,
    Quoted,
    Tree,
    write,
)
from reportgen.problems import Place, ReportError, did_you_mean, refusal
from reportgen.spec.located import Scalar

NO_VALUE = Name(Scalar("NA"))
"""As a branch of `if`, it makes the value missing."""
_USAGE = {
    "if": ("a condition and two values", 'if(age < 18, "minor", "adult")'),
    "cut": ("a value and a list of ascending numbers", "cut(age, [0, 18, 65, 120])"),
    "scale": ("one value", "scale(age)"),
    "missing": ("one value", "missing(age)"),
    "round": ("a value and, if you wish, a whole number of decimals", "round(price, 2)"),
    "min": ("two values or more, and compares them within each row", "min(hours, 40)"),
    "max": ("two values or more, and compares them within each row", "max(profit, 0)"),
    "year": ("a column of dates", "year(born)"),
    "month": ("a column of dates", "month(born)"),
}


@dataclass(frozen=True)
class Recipe:
    source: Scalar
    tree: Tree
    """With the values of `params` in place."""
    requests: tuple[Request, ...]
    role: Role = "either"
    """`number` if its value cannot be a text."""


def parse_recipe(source: Scalar, params: Mapping[str, Scalar]) -> Recipe:
    return recipe_of(filled(parse(source), params), source)


def recipe_of(tree: Tree, source: Scalar, role: Role = "either") -> Recipe:
    requests = _Checker(source.place).value(tree, role)
    return Recipe(source, tree, tuple(dict.fromkeys(requests)), role)


def is_condition(tree: Tree) -> bool:
    match tree:
        case Apply(operator, _):
            return operator in (*COMPARISONS, "and", "or", "|", "not")
        case Call(Name("missing"), _):
            return True
    return False


def require_condition(tree: Tree, place: Place | None) -> None:
    if not is_condition(tree):
        hint = 'write it as in area == "Nord" and age >= 18: with ==, and, or, not, in'
        if isinstance(tree, Name):
            hint = f"for a column of 1 and 0, write {tree.text} == 1"
        raise refusal(f"{write(tree)} is not a condition", place, hint)


def spelt_out(tree: Tree) -> Tree:
    """`in`, `|` and a chain such as 1 < x < 5, as plain comparisons, `and`, `or` and `not`."""
    match tree:
        case Apply("|", operands):
            return Apply("or", operands)
        case Apply("not in", operands):
            return Apply("not", (Apply("in", operands),))
        case Apply("in", (left, Apply("list", items))):
            return Apply("or", tuple(Apply("==", (left, item)) for item in items))
        case Apply(operator, (Apply(link, (_, middle)) as start, end)):
            if operator in ORDERINGS and link in ORDERINGS:
                return Apply("and", (start, Apply(operator, (middle, end))))
    return tree


def number_in(tree: Tree) -> float | None:
    """The number that is typed here, with its sign."""
    match tree:
        case Constant(value):
            return float(value)
        case Apply("-", (Constant(value),)):
            return -float(value)
    return None


def cut_points(tree: Tree) -> tuple[float, ...]:
    """Empty unless the tree is a list of ascending numbers."""
    items = tree.operands if isinstance(tree, Apply) and tree.operator == "list" else ()
    cuts = tuple(number for number in map(number_in, items) if number is not None)
    ascending = all(low < high for low, high in pairwise(cuts))
    return cuts if ascending and len(cuts) == len(items) else ()


def filled(tree: Tree, params: Mapping[str, Scalar], keep_zeros: bool = False) -> Tree:
    """With the values of `params` in place. Beside == or !=, a code such as 01 stays a text."""
    match tree:
        case Name(name) if name.startswith("params."):
            key = name.removeprefix("params.")
            if key not in params:
                raise refusal(f'no parameter "{key}"', name.place, did_you_mean(key, params))
            return _number_or_text(Scalar(params[key], name.place), keep_zeros)
        case Apply(operator, operands):
            if operator != "list":
                keep_zeros = operator in ("==", "!=", "in", "not in")
            return Apply(operator, tuple(filled(one, params, keep_zeros) for one in operands))
        case Call(function, arguments):
            return Call(function, tuple(filled(one, params) for one in arguments))
    return tree


def _number_or_text(value: Scalar, keep_zeros: bool) -> Tree:
    try:
        number = Decimal(value)
    except InvalidOperation:
        return Quoted(value)
    is_code = keep_zeros and value[:1] == "0" and value[1:2].isdigit()
    return Constant(number, value) if number.is_finite() and not is_code else Quoted(value)


@dataclass(frozen=True)
class _Checker:
    """Each method refuses what has no meaning, and yields the columns that the rest reads."""

    place: Place | None

    def value(self, tree: Tree, role: Role = "number") -> Iterator[Request]:
        """With the role `either`, it may be a text."""
        match tree:
            case Constant():
                pass
            case Quoted() if role == "either":
                pass
            case Name(name):
                yield Request(name, role)
            case Call(Name(name), arguments):
                yield from self.call(name, arguments)
            case Apply() if is_condition(tree):
                yield from self.condition(tree)
            case Apply(operator, operands) if operator in OPERATORS:
                for operand in operands:
                    yield from self.value(operand)
            case _:
                hint = "a column's name goes bare, or between backticks"
                if isinstance(tree, Apply) and tree.operator == "=":
                    hint = "to compare, write =="
                raise refusal(f"{write(tree)} is not arithmetic", self.place, hint)

    def condition(self, tree: Tree) -> Iterator[Request]:
        require_condition(tree, self.place)
        match spelt_out(tree):
            case Apply("and" | "or" | "not", operands):
                for operand in operands:
                    yield from self.condition(operand)
            case Apply("in", _):
                raise refusal('"in" needs a list', self.place, 'as in area in ["Nord", "Sud"]')
            case Apply(operator, (left, right)):
                yield from self.comparison(operator, left, right)
            case _:
                yield from self.value(tree)

    def comparison(self, operator: str, left: Tree, right: Tree) -> Iterator[Request]:
        if any(isinstance(side, Apply) and is_condition(side) for side in (left, right)):
            raise compared_conditions(operator, self.place)
        match left, right:
            case (Name(name), Quoted(text)) | (Quoted(text), Name(name)):
                if operator in ORDERINGS:
                    hint = "write a number without quotes, or list the values with in"
                    raise refusal(f'{operator} compares numbers, not "{text}"', self.place, hint)
                yield Request(name, "category")
            case (Name(name), Name(other)) if operator not in ORDERINGS:
                hint = f'a text needs quotes, as in {name} {operator} "{other}"'
                hint += f"; to compare two columns of numbers, write {name} - {other} {operator} 0"
                raise refusal(f'is "{other}" a text or a column?', other.place, hint)
            case _:
                yield from self.value(left)
                yield from self.value(right)

    def call(self, name: Scalar, arguments: tuple[Tree, ...]) -> Iterator[Request]:
        match name, arguments:
            case "if", (condition, then, otherwise):
                yield from self.condition(condition)
                for branch in (then, otherwise):
                    if branch != NO_VALUE:
                        yield from self.value(branch, "either")
            case "missing", (inside,):
                yield from self.value(inside, "either")
            case "year" | "month", (Name(column),):
                yield Request(column, "time")
            case "cut", (inside, cuts) if len(cut_points(cuts)) > 1:
                yield from self.value(inside)
            case "round", (inside, decimals) if number_in(decimals) in range(-15, 16):
                yield from self.value(inside)
            case "min" | "max", (_, _, *_):
                for argument in arguments:
                    yield from self.value(argument)
            case _, (inside,) if name in (*FUNCTIONS, "scale", "round"):
                yield from self.value(inside)
            case _:
                raise _misused(name)


def _misused(name: Scalar) -> ReportError:
    if name in FUNCTIONS:
        return refusal(f"{name}() takes one argument", name.place)
    if name in _USAGE:
        takes, example = _USAGE[name]
        return refusal(f"{name}() takes {takes}", name.place, f"as in {example}")
    return unknown_function(name, [*FUNCTIONS, *_USAGE])
