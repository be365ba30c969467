"""A value for each row, in SQL. NULL stands where NumPy has NaN.

Terms share their operands, and `select` works each shared one out once.
"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import reduce
from operator import add, mul, sub
from typing import Literal

from reportgen.data.engines.engine import Engine

Parts = tuple[str | int, ...]
"""An engine's own SQL, with the index of an operand wherever that one goes."""
_LONGEST_CASE = 24
_FOLDED = {"a + b": add, "a - b": sub, "a * b": mul}


@dataclass(frozen=True, eq=False)
class Term:
    form: str | Parts
    """Text is SQL for sqlglot to translate, in which a, b and c are the operands."""
    operands: tuple["Term", ...] = ()
    role: Literal["value", "field", "aggregate", "window", "lookup"] = "value"
    """A lookup's parts are a table of `k` and `v`, in which its operand is looked for."""
    is_condition: bool = False
    may_lack: bool = False
    constant: float | None = None

    def __add__(self, other: "Term | float") -> "Term":
        other = number(other)
        if self.constant == 0 or other.constant == 0:
            return other if self.constant == 0 else number(self)
        return formula("a + b", self, other)

    def __sub__(self, other: "Term | float") -> "Term":
        return number(self) if number(other).constant == 0 else formula("a - b", self, other)

    def __mul__(self, other: "Term | float") -> "Term":
        other = number(other)
        if self.constant == 1 or other.constant == 1:
            return other if self.constant == 1 else number(self)
        return formula("a * b", self, other)

    def __truediv__(self, other: "Term | float") -> "Term":
        if number(other).constant:
            return formula("a / b", self, other)
        return partial_formula("a / NULLIF(b, 0)", self, other)


def fixed(value: float) -> Term:
    return Term("", may_lack=math.isnan(value), constant=float(value))


ONE, ZERO, NULL = fixed(1), fixed(0), fixed(math.nan)


def number(term: Term | float) -> Term:
    """A double. A condition gives 1 or 0."""
    if not isinstance(term, Term):
        return fixed(term)
    if term.is_condition:
        return Term("CAST(CAST(a AS INT) AS DOUBLE)", (term,), may_lack=term.may_lack)
    return term


def truth(term: Term) -> Term:
    return term if term.is_condition else comparison("<>", term, 0)


def formula(form: str, *operands: Term | float) -> Term:
    """Of numbers. It has a value wherever they all have one."""
    terms = tuple(map(number, operands))
    constants = [term.constant for term in terms]
    if form in _FOLDED and None not in constants:
        return fixed(_FOLDED[form](*constants))
    return Term(form, terms, may_lack=any(term.may_lack for term in terms))


def partial_formula(form: str, *operands: Term | float) -> Term:
    return replace(formula(form, *operands), may_lack=True)


def condition(form: str | Parts, *operands: Term) -> Term:
    return Term(form, operands, is_condition=True, may_lack=any(t.may_lack for t in operands))


def comparison(sign: str, left: Term | float, right: Term | float) -> Term:
    return condition(f"a {sign} b", number(left), number(right))


def holds(term: Term) -> Term:
    """True where it is, and false where it is false or cannot be told."""
    if term.constant is not None:
        return ONE if term.constant == 1 else ZERO
    term = term if term.is_condition else comparison("=", term, 1)
    return replace(condition("COALESCE(a, FALSE)", term), may_lack=False) if term.may_lack else term


def negated(term: Term) -> Term:
    return condition("NOT a", truth(term)) if term.constant is None else fixed(1 - term.constant)


def all_of(terms: Iterable[Term]) -> Term:
    return _joined("a AND b", terms, ONE, ZERO)


def any_of(terms: Iterable[Term]) -> Term:
    return _joined("a OR b", terms, ZERO, ONE)


def _joined(form: str, terms: Iterable[Term], idle: Term, decisive: Term) -> Term:
    terms = [term for term in terms if term.constant != idle.constant]
    if any(term.constant == decisive.constant for term in terms):
        return decisive
    return reduce(lambda a, b: condition(form, a, b), map(truth, terms)) if terms else idle


def lacking(term: Term) -> Term:
    if term.constant is not None or not term.may_lack:
        return ONE if term.may_lack else ZERO
    return replace(condition("a IS NULL", term), may_lack=False)


def either(test: Term, then: Term | float, otherwise: Term | float) -> Term:
    """The second also where the test cannot be told."""
    if test.constant is not None:
        return number(then if test.constant == 1 else otherwise)
    branches = number(then), number(otherwise)
    may_lack = any(branch.may_lack for branch in branches)
    return Term("CASE WHEN a THEN b ELSE c END", (truth(test), *branches), may_lack=may_lack)


def total(terms: Iterable[Term]) -> Term:
    return reduce(Term.__add__, terms, ZERO)


def aggregate(function: str, term: Term) -> Term:
    return Term((f"{function}(", 0, ")"), (term,), "aggregate")


def plain_sum(term: Term, engine: Engine) -> Term:
    return aggregate(engine.careful_sum or "SUM", term)


def careful_sum(term: Term, engine: Engine) -> Term:
    """To nearly all its digits: the upper 24 bits of the values add up with hardly any rounding."""
    if engine.careful_sum:
        return plain_sum(term, engine)
    spread = term * (2.0**29 + 1)
    upper = spread - (spread - term)
    return replace(aggregate("SUM", upper) + aggregate("SUM", term - upper), role="aggregate")


COUNT = Term(("COUNT(*)",), role="aggregate")


def among(term: Term, values: Iterable[object], engine: Engine) -> Term:
    listed = ", ".join(map(engine.literal, values))
    return condition((0, f" IN ({listed})"), term) if listed else ZERO


def looked_up(key: Term, numbers: Mapping[object, float], engine: Engine) -> Term:
    """The number that is listed for each row's key. `numbers` has every key that occurs."""
    known = {k: float(value) for k, value in numbers.items() if not math.isnan(value)}
    if not known or key.constant is not None:
        return fixed(known.get(key.constant, math.nan))
    pairs = [(engine.literal(k), engine.literal(value)) for k, value in known.items()]
    may_lack = key.may_lack or len(known) < len(numbers)
    if len(pairs) <= _LONGEST_CASE:
        cases = " ".join(f"WHEN {k} THEN {value}" for k, value in pairs)
        return Term(("CASE ", 0, f" {cases} END"), (key,), may_lack=may_lack)
    listed = ", ".join(f"({k}, {value})" for k, value in pairs)
    return Term((f"(VALUES {listed})",), (key,), "lookup", may_lack=may_lack)
