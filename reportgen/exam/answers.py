"""A copy's answers, how near is near enough, and what the usual mistakes give."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import ROUND_UP, Context, Decimal
from typing import Any

from reportgen.formula.parser import parse
from reportgen.formula.tree import (
    Apply,
    Call,
    Constant,
    Member,
    Name,
    Quoted,
    Tree,
    figures_in,
    is_size,
    with_operands,
)
from reportgen.formula.values import WHICH, evaluate_float
from reportgen.language.digits import as_decimal, round_half_away
from reportgen.methods.catalogue import method_of
from reportgen.problems import Problems, refusal
from reportgen.result import Result, Rounding, Slip
from reportgen.spec.exam import LETTERS, QuestionSpec
from reportgen.spec.located import Scalar
from reportgen.working.mistakes import Mistake, carried_values, usual_mistakes

# Steps are kept to some "digits": at least that many decimals, and as many significant digits.
USUAL_DIGITS, CALCULATOR_DIGITS = 2, 10
_MOST_IN_AN_ANSWER = 6
# The drift is how far rounded steps move an answer, as a share of it. Rounding the answer itself
# adds at most 5%, so a tolerance stays within 10%.
_MOST_DRIFT = Decimal("0.04")
_UNKNOWN_DRIFT = Decimal("0.01")


@dataclass(frozen=True)
class Answer:
    value: float | None = None
    """Of a choice by conditions, the right option's place in the spec. None if it is open."""
    tolerance: float = 0
    mistakes: tuple[Mistake, ...] = ()
    """Only those outside the tolerance; of a choice, only those among its options."""
    divides_by_n_minus_1: bool = False
    options: tuple[float, ...] = ()
    """Of a choice: the value that each letter stands for on this copy."""

    def letter_of(self, value: float | None) -> str:
        return LETTERS[self.options.index(value)]

    @property
    def letter(self) -> str:
        return self.letter_of(self.value)


def tree_of(spec: QuestionSpec) -> Tree | None:
    """What gives `Answer.value` on any figures, right or mistaken. None for an open question."""
    if spec.conditions:
        return Apply(WHICH, tuple(parse(one.when, paths=True) for one in spec.conditions))
    return parse(spec.answer, paths=True) if spec.answer else None


class ExamQuestion:
    """A question that has one right answer, on one copy's figures."""

    def __init__(self, spec: QuestionSpec, tree: Tree, scope: Mapping[str, Any]) -> None:
        self.spec, self.tree, self.scope = spec, tree, scope
        place = spec.answer.place if spec.answer else spec.place
        exact = evaluate_float(tree, scope, place)
        if exact is None and spec.conditions:
            hint = "write conditions that leave no gap, and do not overlap"
            raise refusal("exactly one of the choices must hold on the exam's data", place, hint)
        if exact is None:
            raise refusal(f"{spec.answer} is undefined on the exam's data", place)
        self.value, self.exact = exact or 0.0, as_decimal(exact)  # a key has no -0.0
        self._carried: dict[int, list[Decimal]] = {}

    def answer(self, digits: int) -> Answer:
        if self.spec.conditions:
            tolerance = Decimal(0)
        elif self.spec.tolerance:
            tolerance = stated_tolerance(self.spec.tolerance, self.exact)
        else:
            tolerance = self.default_tolerance(digits)
        mistakes = usual_mistakes(self.tree, self.scope)
        by_n = _dividing_by_n(self.tree, self.scope) if self.spec.answer else None
        if by_n is not None:
            others = [one for one in mistakes if not one.cause.startswith("n_minus_1")]
            mistakes = [Mistake("n_for_n_minus_1", by_n), *others]
        wrong = [one for one in mistakes if abs(as_decimal(one.value) - self.exact) > tolerance]
        return Answer(self.value, float(tolerance), tuple(wrong), by_n is not None)

    def turns_on_rounding(self, digits: int) -> bool:
        """Whether a student who keeps these digits could rightly come to another option."""
        return bool(self.spec.conditions) and self._drift(digits) > 0

    def default_tolerance(self, digits: int) -> Decimal:
        """As far as steps rounded to these digits carry the answer, and then its own rounding."""
        unit = last_digit(self.exact)
        drift = min(self._drift(digits), self._most_drift)
        is_short = _rounded(self.exact, _MOST_IN_AN_ANSWER) == self.exact
        if not drift and not is_short:  # no step leads to it, yet a student will have rounded
            drift = abs(self.exact) * _UNKNOWN_DRIFT
        allowance = Context(prec=8).plus(max(unit, drift + unit / 2))
        return Context(prec=2, rounding=ROUND_UP).plus(allowance)

    def default_digits(self) -> int:
        """The fewest at which rounding moves the answer but little."""
        if self.spec.conditions:
            return USUAL_DIGITS
        tries = range(USUAL_DIGITS, CALCULATOR_DIGITS)
        return next((d for d in tries if self._drift(d) <= self._most_drift), CALCULATOR_DIGITS)

    def digits_needed(self) -> int:
        """The fewest that bring a student within the tolerance."""
        if not self.spec.tolerance:
            return self.default_digits()
        tolerance = stated_tolerance(self.spec.tolerance, self.exact)
        for digits in range(USUAL_DIGITS, CALCULATOR_DIGITS + 1):
            kept = min(digits, _MOST_IN_AN_ANSWER)
            written = [_rounded(value, kept) for value in self._by_hand(digits)]
            if all(abs(value - self.exact) <= tolerance for value in written):
                return digits
        message = f"no answer worked by hand is within {self.spec.tolerance} of {self.exact:.12g}"
        hint = 'widen it, or remove "tolerance" to accept what rounding explains'
        raise refusal(message, self.spec.tolerance.place, hint)

    @property
    def _most_drift(self) -> Decimal:
        if self.exact == 0:
            return last_digit(self.exact) / 2
        return abs(self.exact) * _MOST_DRIFT

    def _drift(self, digits: int) -> Decimal:
        return max(abs(value - self.exact) for value in self._by_hand(digits))

    def _by_hand(self, digits: int) -> list[Decimal]:
        """What students get who keep these digits, or one more, or all."""
        for kept in (digits, digits + 1):
            if kept not in self._carried:
                rounding = Rounding(kept, kept, sensible=True)
                values = carried_values(self.tree, self.scope, [rounding], _habits)
                self._carried[kept] = [as_decimal(value) for value in values]
        return [*self._carried[digits], *self._carried[digits + 1], self.exact]


def stated_tolerance(typed: str, answer: Decimal) -> Decimal:
    number = Decimal(typed.rstrip(" %"))
    return number * abs(answer) / 100 if typed.endswith("%") else number


def digits_to_keep(questions: Sequence[ExamQuestion]) -> int:
    """What the paper must ask for, so that each of its tolerances can be met."""
    problems, digits = Problems(), USUAL_DIGITS
    for question in questions:
        with problems.gathered():
            digits = max(digits, question.digits_needed())
    problems.stop_if_any()
    return digits


def _dividing_by_n(answer: Tree, scope: Mapping[str, Any]) -> float | None:
    """What an answer that divides by n − 1 would be with n. None for any other answer."""
    plain = _with_n(answer, scope)
    return None if plain == answer else evaluate_float(plain, scope)


def _with_n(tree: Tree, scope: Mapping[str, Any]) -> Tree:
    match tree:
        case Apply("-", (Member(_, Quoted("n")) as n, Constant(1))):
            return n
        case Apply("*" | "/", _) if figure := _figure_corrected_by(tree, scope):
            return figure
        case Apply() | Call(Name()):
            return with_operands(tree, lambda operand: _with_n(operand, scope))
    return tree


def _figure_corrected_by(product: Tree, scope: Mapping[str, Any]) -> Tree | None:
    """`fit.var_x` for `fit.var_x * 6 / 5`, on six rows; likewise for its root."""
    value = evaluate_float(product, scope)
    figures = [one for one in figures_in(product) if isinstance(one, Member) and not is_size(one)]
    if value is None or len(figures) != 1:
        return None
    for form in (figures[0], Call(Name(Scalar("sqrt")), (figures[0],))):
        corrected = usual_mistakes(form, scope, ["n_minus_1"])
        if corrected and math.isclose(corrected[0].value, value):
            return form
    return None


def _habits(result: Result, rounding: Rounding) -> list[Slip]:
    return method_of(result.plan.spec).examining.roundings(result, rounding)


def last_digit(answer: Decimal) -> Decimal:
    """The unit of the last digit that a student writes."""
    return Decimal(1).scaleb(-_decimals(answer, USUAL_DIGITS))


def _decimals(value: Decimal, digits: int) -> int:
    return max(digits, digits - 1 - value.adjusted()) if value else digits


def _rounded(value: Decimal, digits: int) -> Decimal:
    return round_half_away(value, _decimals(value, digits))
