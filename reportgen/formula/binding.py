"""A recipe as an expression on rows, once the levels of its columns are known."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from reportgen.data.names import matches
from reportgen.data.table import Column, Request, Role
from reportgen.formula.classes import ByCode, Classes, ClassOf
from reportgen.formula.expressions import Expression, Fixed, HasLevel, ValueOf, apply
from reportgen.formula.recipes import NO_VALUE, cut_points, spelt_out
from reportgen.formula.tree import COMPARISONS, Apply, Call, Constant, Name, Quoted, Tree, write
from reportgen.problems import Place, did_you_mean, refusal
from reportgen.spec.located import Scalar

Columns = Callable[[Request], Column]
Faults = Mapping[str, Expression]
"""Why a row may have no value though nothing is missing, each with 1 in the rows where so."""

_ON_PAPER = {"+": "plus", "-": "minus", "*": "times", "/": "over", "^": "power"}
_TOO_LARGE = "is too large to work with"
_CAUSES = {
    "/": "divides by 0",
    "^": "is no real number, or is too large",
    "sqrt": "is the root of a negative number",
    **dict.fromkeys(("log", "log10", "log2"), "is the logarithm of 0 or of a negative number"),
}


@dataclass(frozen=True)
class Bound:
    value: Expression
    """Numbers, or indices into `levels`. It is missing where there is a fault."""
    faults: Faults = field(default_factory=dict)
    levels: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Binder:
    """For trees that `recipes` has checked."""

    columns: Columns
    place: Place | None
    moments: Callable[[Tree], tuple[float, float]] | None = None
    """The mean and the standard deviation of a value, for `scale`."""

    def bind(self, tree: Tree, role: Role = "either") -> Bound:
        match spelt_out(tree):
            case Constant(value):
                return Bound(Fixed(float(value)))
            case Quoted(text):
                return Bound(Fixed(0.0), levels=(str(text),))
            case Name(name):
                return bound_column(Request(name, role), self.columns)
            case Call(Name(name), arguments):
                return self._call(tree, name, arguments)
            case Apply("and" | "or" | "not" as joint, operands):
                return _applied(joint, [self.bind(one) for one in operands])
            case Apply(operator, (left, right)) if operator in COMPARISONS:
                return self._comparison(operator, left, right)
            case Apply(sign, (operand,)):
                return _applied("*", [Bound(Fixed(-1 if sign == "-" else 1)), self.number(operand)])
        assert isinstance(tree, Apply)
        return self._arithmetic(tree, tree.operator, tree.operands)

    def number(self, tree: Tree) -> Bound:
        bound = self.bind(tree, "number")
        if bound.levels is not None:
            raise refusal(f"{write(tree)} gives text, where a number is due", self.place)
        return bound

    def _arithmetic(self, tree: Tree, name: str, operands: Sequence[Tree]) -> Bound:
        parts = [self.number(operand) for operand in operands]
        value = apply("finite", apply(_ON_PAPER.get(name, name), *(part.value for part in parts)))
        return _partial(value, parts, f"{write(tree)} {_CAUSES.get(name, _TOO_LARGE)}")

    def _comparison(self, operator: str, left: Tree, right: Tree) -> Bound:
        match left, right:
            case (Name(name), Quoted(text)) | (Quoted(text), Name(name)):
                request = Request(name, "category")
                code = Bound(Fixed(_code_of(text, self.columns(request))))
                return _applied(operator, [bound_column(request, self.columns), code])
        first, second = self.number(left), self.number(right)
        if isinstance(left, Apply | Call) or isinstance(right, Apply | Call):
            first = _applied("snap", [first, second])
        return _applied(operator, [first, second])

    def _call(self, tree: Tree, name: str, arguments: Sequence[Tree]) -> Bound:
        first = arguments[0]
        match name:
            case "I":
                return self.number(first)
            case "if":
                return self._choice(tree, *arguments)
            case "missing":
                inner = self.bind(first)
                value = apply("missing", inner.value)
                if inner.faults:
                    value = apply("if", apply("or", *inner.faults.values()), math.nan, value)
                return Bound(value, inner.faults)
            case "cut":
                inner, classes = self.number(first), Classes(cut_points(arguments[1]))
                cause = f"{write(first)} lies outside the classes {write(arguments[1])}"
                found = _partial(ClassOf(inner.value, classes), [inner], cause)
                return Bound(found.value, found.faults, tuple(classes.names()))
            case "scale":
                if self.moments is None:
                    hint = "make the column under `derive`, and name it here"
                    raise refusal("scale() is not for use here", self.place, hint)
                inner, (mean, sd) = self.number(first), self.moments(first)
                return Bound((inner.value - mean) / sd, inner.faults)
            case "year" | "month":
                assert isinstance(first, Name)
                if not self.columns(Request(first.text, "time")).holds_dates:
                    hint = "write them with their year, as in 2020-03-31 or 2020-03"
                    raise refusal(f'{name}() finds no dates in "{first.text}"', self.place, hint)
                return _applied(name, [self.bind(first, "time")])
            case "min" | "max" | "round":
                return _applied(name, [self.number(argument) for argument in arguments])
        return self._arithmetic(tree, name, arguments)

    def _choice(self, tree: Tree, condition: Tree, then: Tree, otherwise: Tree) -> Bound:
        """Only the branch that a row takes can be at fault."""
        test = self.bind(condition)
        given = [None if one == NO_VALUE else self.bind(one) for one in (then, otherwise)]
        if len({branch.levels is None for branch in given if branch}) > 1:
            hint = "give two numbers or two texts; NA stands for a missing value"
            raise refusal(f"{write(tree)} mixes numbers with text", self.place, hint)
        branches = [branch or Bound(Fixed(math.nan)) for branch in given]
        levels = tuple(dict.fromkeys(text for one in branches for text in one.levels or ()))
        faults = [test.faults]
        for branch, outcome in zip(branches, (1, 0), strict=True):
            taken = apply("known", apply("==", test.value, outcome))
            faults.append({cause: rows * taken for cause, rows in branch.faults.items()})
        values = [recoded(one, levels) if one.levels else one.value for one in branches]
        return Bound(apply("if", test.value, *values), _merged(faults), levels or None)


def bound_column(request: Request, columns: Columns) -> Bound:
    column, faults = columns(request), {}
    if column.faults:
        for code, cause in enumerate(columns(column.faults).levels or ()):
            faults[cause] = HasLevel(column.faults, code)
    return Bound(ValueOf(request), faults, column.levels)


def recoded(text: Bound, levels: Sequence[str]) -> Expression:
    """As indices into these levels, which include its own."""
    code_of = {level: code for code, level in enumerate(levels)}
    return ByCode(text.value, [code_of[level] for level in text.levels or ()])


def _applied(operation: str, parts: Sequence[Bound]) -> Bound:
    """A fault does no harm where the outcome is known without it, as in x > 0 and log(x) > 1."""
    value = apply(operation, *(part.value for part in parts))
    lacking = apply("missing", value)
    faults = _merged(part.faults for part in parts)
    return Bound(value, {cause: rows * lacking for cause, rows in faults.items()})


def _partial(value: Expression, parts: Sequence[Bound], cause: str) -> Bound:
    """The outcome of a function that has no value for some numbers."""
    complete = apply("not", apply("missing", *(part.value for part in parts)))
    own = {cause: apply("missing", value) * complete}
    return Bound(value, _merged([*(part.faults for part in parts), own]))


def _merged(several: Iterable[Faults]) -> Faults:
    merged: dict[str, Expression] = {}
    for faults in several:
        for cause, rows in faults.items():
            merged[cause] = apply("max", merged[cause], rows) if cause in merged else rows
    return merged


def _code_of(text: Scalar, column: Column) -> int:
    levels = column.levels or ()
    if len(found := matches(text, levels)) == 1:
        return levels.index(found[0])
    if not found and (others := matches(text, column.aliases)):
        return column.aliases[others[0]]
    raise refusal(
        f'no row has "{text}" in "{column.header}"', text.place, did_you_mean(text, levels)
    )
