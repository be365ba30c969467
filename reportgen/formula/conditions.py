"""`where`: which rows a condition keeps."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation

from reportgen.data.names import matches
from reportgen.data.table import Column, Request
from reportgen.formula import arithmetic
from reportgen.formula.expressions import Expression, Quantity, ValueOf, apply
from reportgen.formula.parser import parse
from reportgen.formula.tree import (
    COMPARISONS,
    Apply,
    Call,
    Constant,
    Name,
    Quoted,
    Tree,
    names_in,
    write,
)
from reportgen.problems import Place, did_you_mean, refusal
from reportgen.spec.located import Scalar

_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")

Columns = Callable[[Request], Column]


@dataclass(frozen=True)
class Condition:
    requests: tuple[Request, ...]
    bind: Callable[[Columns], Expression]
    """Given the columns, checks the values that it names and returns it as an expression."""


def parse_condition(source: Scalar, params: Mapping[str, Scalar]) -> Condition:
    return _Reader(source.place, params).condition(parse(source))


@dataclass(frozen=True)
class _Reader:
    place: Place | None
    params: Mapping[str, Scalar]

    def condition(self, tree: Tree) -> Condition:
        match tree:
            case Apply("and" | "or" | "|" as joint, (left, right)):
                return _joined(joint, [self.condition(left), self.condition(right)])
            case Apply("not", (operand,)):
                return _negated(self.condition(operand))
            case Apply("not in", operands):
                return _negated(self.condition(Apply("in", operands)))
            case Apply("in", (left, Apply("list", items))):
                return _joined("or", [self.comparison("==", left, item) for item in items])
            case Apply("in", _):
                raise refusal('"in" needs a list', self.place, 'as in area in ["Nord", "Sud"]')
            case Apply(operator, (Apply(inner, (_, middle)) as left, right)) if (
                operator in _COMPARISONS and inner in COMPARISONS
            ):
                return _joined(
                    "and", [self.condition(left), self.comparison(operator, middle, right)]
                )
            case Apply(operator, (left, right)) if operator in _COMPARISONS:
                return self.comparison(operator, left, right)
        hint = 'write it as in area == "Nord" and age >= 18: with ==, and, or, not, in'
        raise refusal(f"{write(tree)} is not a condition", self.place, hint)

    def comparison(self, operator: str, left: Tree, right: Tree) -> Condition:
        left, right = self.filled(left, operator), self.filled(right, operator)
        match left, right:
            case (Name(name), Quoted(text)) | (Quoted(text), Name(name)):
                if operator not in ("==", "!="):
                    hint = "write a number without quotes, or list the values with in"
                    raise refusal(f'{operator} compares numbers, not "{text}"', self.place, hint)
                same = _has_level(Request(name, "category"), text)
                return same if operator == "==" else _negated(same)
            case (Name(name), Name(other)) if operator in ("==", "!="):
                hint = f'a text needs quotes, as in {name} {operator} "{other}"'
                hint += f"; to compare two columns of numbers, write {name} - {other} {operator} 0"
                raise refusal(f'is "{other}" a text or a column?', other.place, hint)
        for side in (left, right):
            arithmetic.check(side, self.place)
        return _compares(operator, left, right)

    def filled(self, tree: Tree, operator: str) -> Tree:
        """With the values of `params` in place. Alone beside == or !=, one is a text as typed."""
        match tree:
            case Name(name) if name.startswith("params."):
                key = name.removeprefix("params.")
                if key not in self.params:
                    raise refusal(
                        f'no parameter "{key}"', name.place, did_you_mean(key, self.params)
                    )
                value = Scalar(self.params[key], name.place)
                return _number_or_text(value, keep_zeros=operator in ("==", "!="))
            case Apply(inner, operands):
                return Apply(inner, tuple(self.filled(operand, inner) for operand in operands))
        return tree


def _number_or_text(value: Scalar, keep_zeros: bool) -> Tree:
    try:
        number = Decimal(value)
    except InvalidOperation:
        return Quoted(value)
    is_code = keep_zeros and value[:1] == "0" and value[1:2].isdigit()
    return Constant(number, value) if number.is_finite() and not is_code else Quoted(value)


def _has_level(request: Request, text: Scalar) -> Condition:
    def bind(columns: Columns) -> Expression:
        return apply("==", ValueOf(request), _code_of(text, columns(request)))

    return Condition((request,), bind)


def _code_of(text: Scalar, column: Column) -> int:
    levels = column.levels or ()
    if len(found := matches(text, levels)) == 1:
        return levels.index(found[0])
    if not found and (others := matches(text, column.aliases)):
        return column.aliases[others[0]]
    raise refusal(
        f'no row has "{text}" in "{column.header}"', text.place, did_you_mean(text, levels)
    )


def _compares(operator: str, left: Tree, right: Tree) -> Condition:
    a, b = (
        Quantity(side, tuple(Request(name, "number") for name in names_in(side)))
        for side in (left, right)
    )
    is_computed = isinstance(left, Apply | Call) or isinstance(right, Apply | Call)
    comparison = apply(operator, apply("snap", a, b) if is_computed else a, b)
    return Condition(a.requests + b.requests, lambda columns: comparison)


def _negated(condition: Condition) -> Condition:
    return Condition(condition.requests, lambda columns: apply("not", condition.bind(columns)))


def _joined(joint: str, conditions: list[Condition]) -> Condition:
    def bind(columns: Columns) -> Expression:
        name = "and" if joint == "and" else "or"
        return apply(name, *(condition.bind(columns) for condition in conditions))

    return Condition(tuple(r for condition in conditions for r in condition.requests), bind)
