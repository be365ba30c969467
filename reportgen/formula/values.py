"""The value of an expression over results, as in `{{ }}`, `expect` and an exam's answers.

It walks plain maps and lists, so nothing of Python can be reached from it.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from decimal import Context, Decimal, localcontext
from operator import add, eq, ge, gt, itemgetter, le, lt, mul, ne, neg, pos, sub, truediv

from reportgen.data.names import matches
from reportgen.formula.tree import Apply, Call, Constant, Member, Name, Quoted, Tree, write
from reportgen.problems import Place, did_you_mean, refusal

# Decimal, so that a hand calculation comes out as on paper. Out of range is undefined.
PAPER = Context(prec=40, Emax=300, Emin=-300, traps=[])
_UNARY: dict[str, Callable[[Decimal], Decimal]] = {"-": neg, "+": pos}
_BINARY: dict[str, Callable[[Decimal, Decimal], Decimal]] = {
    "+": add,
    "-": sub,
    "*": mul,
    "/": truediv,
    "^": pow,
}
_FUNCTIONS: dict[str, Callable[[Decimal], Decimal]] = {
    "sqrt": Decimal.sqrt,
    "log": Decimal.ln,
    "ln": Decimal.ln,
    "exp": Decimal.exp,
    "abs": Decimal.copy_abs,
}
_COMPARISONS = {"==": eq, "!=": ne, "<": lt, "<=": le, ">": gt, ">=": ge}
WHICH = "which"
"""An operator that is never typed: the place, from 0, of the only one of its conditions to hold."""


def evaluate(tree: Tree, scope: Mapping[str, object], place: Place | None = None) -> object:
    """Arithmetic gives a Decimal, or None where it is undefined; a path gives what it finds."""
    with localcontext(PAPER):
        return _Evaluator(scope, place).value(tree)


def evaluate_number(
    tree: Tree, scope: Mapping[str, object], place: Place | None = None
) -> Decimal | None:
    with localcontext(PAPER):
        return _defined(_Evaluator(scope, place).number(tree))


def evaluate_float(
    tree: Tree, scope: Mapping[str, object], place: Place | None = None
) -> float | None:
    number = evaluate_number(tree, scope, place)
    return None if number is None else float(number)


def calculation(tree: Tree) -> Callable[[Mapping[str, Decimal]], Decimal]:
    """For a tree that is evaluated very often. Call it in `PAPER`; what is undefined is NaN."""
    match tree:
        case Constant(number):
            return lambda scope: number
        case Name(name):
            return itemgetter(str(name))
        case Call(Name(name), (argument,)) if name in _FUNCTIONS:
            function, inner = _FUNCTIONS[name], calculation(argument)
            return lambda scope: _or_nan(function(inner(scope)))
        case Apply(operator, (left, right)) if operator in _BINARY:
            operate, first, second = _BINARY[operator], calculation(left), calculation(right)
            return lambda scope: _or_nan(operate(first(scope), second(scope)))
    return lambda scope: _Evaluator(scope, None).number(tree)


def point_of(arguments: tuple[Tree, ...], scope: Mapping[str, object]) -> dict[str | None, str]:
    """Where a call of `predict` predicts: each value by its name, or by None if it stands alone."""
    with localcontext(PAPER):
        return _Evaluator(scope, None).point(arguments)


class _Evaluator:
    def __init__(self, scope: Mapping[str, object], place: Place | None) -> None:
        self.scope, self.place = scope, place

    def value(self, tree: Tree) -> object:
        match tree:
            case Constant(number):
                return +number
            case Quoted(text):
                return text
            case Name(name):
                return self.member(self.scope, name, "the results")
            case Member(owner, key):
                return self.member(self.value(owner), self.value(key), dotted(owner))
            case Call(Name(name), (argument,)) if name in _FUNCTIONS:
                return _defined(_FUNCTIONS[name](self.number(argument)))
            case Call(Name("choose"), (n, k)):
                return _defined(_choose(self.number(n), self.number(k)))
            case Call(function, arguments):
                return self.call(function, arguments)
            case Apply(operator, (operand,)) if operator in _UNARY:
                return _defined(_UNARY[operator](self.number(operand)))
            case Apply(operator, (left, right)) if operator in _BINARY:
                return _defined(_BINARY[operator](self.number(left), self.number(right)))
            case Apply(operator, conditions) if operator == WHICH:
                truths = list(map(self.holds, conditions))
                is_settled = truths.count(True) == 1 and None not in truths
                return Decimal(truths.index(True)) if is_settled else None
        raise refusal(f"{write(tree)} is not arithmetic", self.place, "use + - * / and **")

    def holds(self, tree: Tree) -> bool | None:
        """None if it names an undefined figure."""
        match tree:
            case Apply("not" | "and" | "or" as operator, operands):
                truths = list(map(self.holds, operands))
                if None in truths:
                    return None
                if operator == "not":
                    return not truths[0]
                return all(truths) if operator == "and" else any(truths)
            case Apply("==" | "!=" as operator, (left, Quoted(text))):
                found = self.value(left)
                return None if found is None else (str(found) == text) == (operator == "==")
            case Apply(operator, sides) if operator in _COMPARISONS:
                # Two routes to one figure may differ in a float's last digits.
                first, second = (Context(prec=12).plus(self.number(side)) for side in sides)
                if first.is_nan() or second.is_nan():
                    return None
                return bool(_COMPARISONS[operator](first, second))
        if isinstance(truth := self.value(tree), bool):
            return truth
        hint = "compare figures, as in fit.r2 > 0.5 and fit.slope < 0"
        raise refusal(f"{dotted(tree)} is not a condition", self.place, hint)

    def number(self, tree: Tree) -> Decimal:
        value = self.value(tree)
        if isinstance(value, Mapping):
            hint = did_you_mean("", value)
            raise refusal(f"{dotted(tree)} holds several figures: name one", self.place, hint)
        if value is None or isinstance(value, int | float | Decimal | str):
            number = PAPER.create_decimal("NaN" if value is None else str(value))
            if number.is_finite() or not isinstance(value, str | bool):
                return number
        raise refusal(f"{dotted(tree)} is not a number", self.place)

    def member(self, owner: object, key: object, name: str) -> object:
        if isinstance(owner, Mapping):
            found = [str(key)] if str(key) in owner else matches(str(key), owner)
            if len(found) == 1:
                return owner[found[0]]
            hint = did_you_mean(str(key), owner)
            if owner is self.scope and (fits := [k for k, v in owner.items() if _has(v, key)]):
                hint = f'did you mean "{fits[0]}.{key}"?'
            if odd := [k for k in owner if k.startswith(str(key)) and not k.isidentifier()]:
                hint = f'a name with spaces or signs goes in brackets: {name}["{odd[0]}"]'
            raise refusal(f'no "{key}" in {name}', self.place, hint)
        if isinstance(owner, Sequence) and not isinstance(owner, str):
            index = str(key)
            if index.removeprefix("-").isdecimal() and -len(owner) <= float(index) < len(owner):
                return owner[int(index)]
            hint = f"it has {len(owner)} entries, counted from 0"
            raise refusal(f"no entry {key} in {name}", self.place, hint)
        if owner is None:
            return None
        raise refusal(f'no "{key}" in {name}, which is a single value', self.place)

    def call(self, function: Tree, arguments: tuple[Tree, ...]) -> object:
        called = None if isinstance(function, Name) else self.value(function)
        if not callable(called):
            hint = "there are sqrt, ln, exp, abs, choose(n, k) and a fit's predict"
            raise refusal(f"no function {dotted(function)} of these arguments", self.place, hint)
        return called(self.point(arguments), self.place)

    def point(self, arguments: tuple[Tree, ...]) -> dict[str | None, str]:
        point: dict[str | None, str] = {}
        for argument in arguments:
            match argument:
                case Apply("=", (Name(name), given)):
                    point[name] = str(self.value(given))
                case _ if len(arguments) == 1:
                    point[None] = str(self.value(argument))
                case _:
                    hint = 'as in predict(area = 70, zone = "top")'
                    raise refusal("several values need their names", self.place, hint)
        return point


def dotted(tree: Tree) -> str:
    """A path as users write it."""
    match tree:
        case Member(owner, Quoted(key)):
            return dotted(owner) + (f".{key}" if key.isidentifier() else f'["{key}"]')
        case Member(owner, key):
            return f"{dotted(owner)}[{write(key)}]"
    return write(tree)


def _choose(n: Decimal, k: Decimal) -> Decimal:
    are_whole = all(value.is_finite() and value == int(value) for value in (n, k))
    if not (are_whole and 0 <= k <= n and min(k, n - k) <= 1000):  # larger ones are out of range
        return Decimal("NaN")
    return +Decimal(math.comb(int(n), int(k)))


def _has(value: object, key: object) -> bool:
    return isinstance(value, Mapping) and key in list(value)


def _or_nan(number: Decimal) -> Decimal:
    return number if number.is_finite() else Decimal("NaN")


def _defined(number: Decimal) -> Decimal | None:
    return number if number.is_finite() else None
