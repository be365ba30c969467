"""A result's working, step by step, with digits that hold on a calculator."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal, localcontext
from functools import cache, lru_cache

from reportgen.document.text import Number
from reportgen.formula.parser import parse
from reportgen.formula.tree import Tree, names_in, write
from reportgen.formula.values import PAPER, calculation
from reportgen.language.digits import as_decimal, figure, printed, rounded
from reportgen.result import Result, Rule
from reportgen.spec.located import Scalar
from reportgen.stats.exact import ZERO

CALCULATOR_DIGITS, ALL_DIGITS = 10, 15
_NUDGE, _OFF_A_TIE, _WELL_INSIDE = 1 - Decimal("1e-14"), Decimal("0.999"), Decimal("0.9995")


class Form:
    """One way to write a rule, prepared once: every group of a fit goes through the same few."""

    def __init__(self, text: str) -> None:
        self.tree = parse(Scalar(text), paths=True)
        self.names = tuple(dict.fromkeys(map(str, names_in(self.tree))))
        self.template = write(self.tree, lambda name: f"{{{self.names.index(name)}}}", tight="^")
        self.calculate = calculation(self.tree)

    def value(self, *operands: float | None) -> float | None:
        """With an operand for each of its `names`. None if it, or any of them, is undefined."""
        if None in operands:
            return None
        numbers = (PAPER.create_decimal(str(operand)) for operand in operands)
        with localcontext(PAPER):
            found = self.calculate(dict(zip(self.names, numbers, strict=True)))
        return float(found) if found.is_finite() else None


prepared = cache(Form)


def formula(text: str) -> Tree:
    return prepared(text).tree


@dataclass(frozen=True)
class Step:
    name: str
    form: Form
    operands: Mapping[str, Number]
    result: Number

    @property
    def tree(self) -> Tree:
        return self.form.tree

    @property
    def expression(self) -> str:
        texts = [printed(self.operands[name]) for name in self.form.names]
        return self.form.template.format(*[f"({t})" if t.startswith("-") else t for t in texts])


class _Operand(dict[int, Decimal]):
    """What is typed for a figure, by the number of decimals."""

    def __init__(self, shown: Number) -> None:
        self.shown, self._value = shown, as_decimal(shown.value or 0)
        # How many decimals give one significant digit, and how many give all that there are.
        self._first = 0 if shown.scientific else -self._value.adjusted()
        self._all = self._first + len(self._value.normalize().as_tuple().digits) - 1

    def __missing__(self, decimals: int) -> Decimal:
        self[decimals] = rounded(self._value, decimals, self.shown.scientific)
        return self[decimals]

    def decimals_for(self, digits: int) -> int:
        """For this many significant digits, or all that it has; never fewer than are shown."""
        return max(self.shown.decimals, min(self._first + digits - 1, self._all))

    def number(self, decimals: int) -> Number:
        if decimals == self.shown.decimals:
            return self.shown
        return Number(self.shown.value, decimals, self.shown.scientific)


@lru_cache(4)  # a worksheet, its steps and its predictions ask in turn
def steps(result: Result, decimals: int | None) -> list[Step]:
    known = result.quantities()
    found = (work_out(rule, known, decimals) for rule in result.rules())
    return [step for step in found if step]


def work_out(
    rule: Rule,
    known: Mapping[str, float | None],
    decimals: int | None = None,
    shown: Mapping[str, Number] | None = None,
) -> Step | None:
    """The first form that a calculator can follow. Operands keep the digits `shown` earlier."""
    given = dict(rule.given)
    value = given.get(rule.name, known.get(rule.name))
    if value is None:
        return None
    result, wanted, half = _target(value, decimals)
    for most in (CALCULATOR_DIGITS, ALL_DIGITS):
        for form in map(prepared, rule.forms):
            operands = {}
            for name in form.names:
                if name in given:
                    operands[name] = _given(given[name])
                elif shown and name in shown:
                    operands[name] = _Operand(shown[name])
                elif (found := known.get(name)) is not None:
                    operands[name] = _operand(found)
            if len(operands) == len(form.names):
                with localcontext(PAPER):
                    lengths = _fewest_decimals(form, operands, wanted, half, most)
                if lengths:
                    numbers = {name: operands[name].number(lengths[name]) for name in lengths}
                    return Step(rule.name, form, numbers, result)
    return None


@lru_cache(256, typed=True)  # the result of one step is an operand of the next ones
def _operand(value: float) -> _Operand:
    """As it is printed elsewhere, unless its whole part is too long for a calculator."""
    number = figure(value)
    if number.scientific or abs(value) < 10**CALCULATOR_DIGITS:
        return _Operand(number)
    return _with_digits(_Operand(Number(value, scientific=True)), 6)


def _given(value: float) -> _Operand:
    """A value from the spec, in full if a calculator takes it."""
    is_short = len(as_decimal(value).normalize().as_tuple().digits) <= CALCULATOR_DIGITS
    return _with_digits(_operand(value), CALCULATOR_DIGITS) if is_short else _operand(value)


def _with_digits(operand: _Operand, digits: int) -> _Operand:
    return _Operand(operand.number(operand.decimals_for(digits)))


def _target(value: float, decimals: int | None) -> tuple[Number, Decimal, Decimal | None]:
    """The result as it is printed, those digits, and how near a calculation must come to them."""
    operand, exact = _operand(value), as_decimal(value)
    length = operand.shown.decimals if decimals is None else decimals
    if not value:
        return operand.number(length), ZERO, None
    # A result such as 3 stands for 3.000, and a calculator must not show 2.99.
    places = exact.adjusted() - (3 if abs(value) >= 1 else 2)
    while True:
        last = int(operand[length].as_tuple().exponent)
        half = Decimal(5).scaleb((min(places, last) if decimals is None else last) - 1)
        if abs(exact - operand[length]) <= half * _OFF_A_TIE:
            return operand.number(length), operand[length], half
        # On a tie, a rounded operand could fall either way, so the next digit is printed.
        length += 1


def _fewest_decimals(
    form: Form, operands: Mapping[str, _Operand], wanted: Decimal, half: Decimal | None, most: int
) -> dict[str, int] | None:
    """Operands start as they are printed elsewhere, and gain only the digits that they need."""
    if half is None:
        size = max(abs(operand.shown.value or 0) for operand in operands.values())
        half = as_decimal(min(5e-4, 5e-5 * (size or 1)))
    least = {name: operand.shown.decimals for name, operand in operands.items()}
    longest = {name: operand.decimals_for(most) for name, operand in operands.items()}
    in_full = {name: operand[longest[name]] for name, operand in operands.items()}
    margin = half * _WELL_INSIDE - _wobble(form, in_full)

    def works(lengths: Mapping[str, int]) -> bool:
        found = form.calculate({name: operands[name][lengths[name]] for name in lengths})
        return found.is_finite() and abs(found - wanted) < margin

    if works(least):
        return least
    for extra in range(1, most + 1):
        lengths = {name: min(least[name] + extra, longest[name]) for name in least}
        if works(lengths):
            return _trimmed(lengths, least, works)
        if lengths == longest:
            break
    return None


def _wobble(form: Form, typed: dict[str, Decimal]) -> Decimal:
    """How far a calculator's own rounding, some 14 digits in, could move the result."""
    centre, total = form.calculate(typed), ZERO
    if not centre.is_finite():
        centre = ZERO
    for name, value in typed.items():
        moved = form.calculate(typed | {name: value * _NUDGE})
        if moved.is_finite():  # choose(n, k) takes whole numbers, which a calculator keeps exact
            total += abs(moved - centre)
    return total


def _trimmed(
    lengths: dict[str, int], least: Mapping[str, int], works: Callable[[Mapping[str, int]], bool]
) -> dict[str, int]:
    """The lengths, shortened until no operand can spare a digit."""
    for name in least:
        for decimals in range(least[name], lengths[name]):
            if works(shorter := lengths | {name: decimals}):
                return _trimmed(shorter, least, works)
    return lengths
