"""A result's working, step by step, with digits that hold on a calculator."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache, lru_cache

from reportgen.document.text import Number
from reportgen.formula.parser import parse
from reportgen.formula.tree import Tree, names_in, write
from reportgen.formula.values import evaluate_number
from reportgen.language.digits import as_decimal, figure, printed
from reportgen.result import Result, Rule
from reportgen.spec.located import Scalar
from reportgen.stats.exact import ZERO

CALCULATOR_DIGITS, ALL_DIGITS = 10, 15


@dataclass(frozen=True)
class Step:
    name: str
    tree: Tree
    operands: Mapping[str, Number]
    result: Number

    @property
    def expression(self) -> str:
        def operand(name: Scalar) -> str:
            text = printed(self.operands[name])
            return f"({text})" if text.startswith("-") else text

        return write(self.tree, operand, tight="^")


@lru_cache(4)  # a worksheet, its steps and its predictions ask in turn
def steps(result: Result, decimals: int | None) -> list[Step]:
    known = result.quantities()
    found = (work_out(rule, known, decimals) for rule in result.rules())
    return [step for step in found if step]


def work_out(
    rule: Rule, known: Mapping[str, float | None], decimals: int | None = None
) -> Step | None:
    """The first form that a calculator can follow, if there is one."""
    values = {name: v for name, v in (*known.items(), *rule.given) if v is not None}
    if rule.name not in values:
        return None
    trees = [tree for tree in map(formula, rule.forms) if all(n in values for n in names_in(tree))]
    result, check = _target(values[rule.name], decimals)
    given = {name: _given(value) for name, value in rule.given}
    for most in (CALCULATOR_DIGITS, ALL_DIGITS):
        for tree in trees:
            least = {str(name): given.get(name) or _shown(values[name]) for name in names_in(tree)}
            if operands := _fewest_digits(tree, least, check, most):
                return Step(rule.name, tree, operands, result)
    return None


@cache
def formula(text: str) -> Tree:
    return parse(Scalar(text), paths=True)


def _shown(value: float) -> Number:
    """As it is printed elsewhere, unless its whole part is too long for a calculator."""
    number = figure(value)
    if number.scientific or abs(value) < 10**CALCULATOR_DIGITS:
        return number
    return _with_digits(Number(value, scientific=True), 6)


def _given(value: float) -> Number:
    """A value from the spec, in full if a calculator takes it."""
    is_short = len(as_decimal(value).normalize().as_tuple().digits) <= CALCULATOR_DIGITS
    return _with_digits(_shown(value), CALCULATOR_DIGITS) if is_short else _shown(value)


def _with_digits(number: Number, digits: int) -> Number:
    """Lengthened to this many significant digits, or to all that it has."""
    value = as_decimal(number.value or 0).normalize()
    decimals = min(digits, len(value.as_tuple().digits)) - 1
    decimals -= 0 if number.scientific else value.adjusted()
    return replace(number, decimals=max(number.decimals, decimals))


def _target(value: float, decimals: int | None) -> tuple[Number, tuple[Decimal, Decimal | None]]:
    """The result as it is printed, and how near a calculation must come to those digits."""
    result = _shown(value) if decimals is None else replace(_shown(value), decimals=decimals)
    if not value:
        return result, (ZERO, None)
    # A result such as 3 stands for 3.000, and a calculator must not show 2.99.
    places = as_decimal(value).adjusted() - 2 - (abs(value) >= 1)
    while True:
        shown = Decimal(printed(result))
        last = int(shown.as_tuple().exponent)
        half = Decimal(5).scaleb((min(places, last) if decimals is None else last) - 1)
        if abs(as_decimal(value) - shown) <= half * Decimal("0.999"):
            return result, (shown, half)
        # On a tie, a rounded operand could fall either way, so the next digit is printed.
        result = replace(result, decimals=result.decimals + 1)


def _fewest_digits(
    tree: Tree, least: Mapping[str, Number], check: tuple[Decimal, Decimal | None], most: int
) -> dict[str, Number] | None:
    """Operands start as they are printed elsewhere, and gain only the digits that they need."""
    wanted, half = check
    if half is None:
        half = as_decimal(min(5e-4, 5e-5 * (max(abs(n.value or 0) for n in least.values()) or 1)))
    longest = {name: _with_digits(number, most) for name, number in least.items()}
    margin = half * Decimal("0.9995") - _wobble(tree, longest)

    def works(operands: Mapping[str, Number]) -> bool:
        found = evaluate_number(tree, _typed(operands))
        return found is not None and abs(found - wanted) < margin

    for extra in range(most + 1):
        operands = {name: _extended(n, extra, longest[name]) for name, n in least.items()}
        if works(operands):
            return _trimmed(operands, least, works)
        if operands == longest:
            break
    return None


def _wobble(tree: Tree, operands: Mapping[str, Number]) -> Decimal:
    """How far a calculator's own rounding, some 14 digits in, could move the result."""
    typed = _typed(operands)
    centre = evaluate_number(tree, typed) or ZERO
    nudged = (
        evaluate_number(tree, typed | {k: v * (1 - Decimal("1e-14"))}) for k, v in typed.items()
    )
    return sum((abs((value or ZERO) - centre) for value in nudged), ZERO)


def _typed(operands: Mapping[str, Number]) -> dict[str, Decimal]:
    return {name: Decimal(printed(number)) for name, number in operands.items()}


def _trimmed(
    operands: dict[str, Number],
    least: Mapping[str, Number],
    works: Callable[[Mapping[str, Number]], bool],
) -> dict[str, Number]:
    """Until no operand can spare a digit."""
    for name, number in least.items():
        for decimals in range(number.decimals, operands[name].decimals):
            if works(shorter := operands | {name: replace(number, decimals=decimals)}):
                return _trimmed(shorter, least, works)
    return operands


def _extended(number: Number, extra: int, longest: Number) -> Number:
    return replace(number, decimals=min(number.decimals + extra, longest.decimals))
