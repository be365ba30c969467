"""`formula/operations.py` in SQL, with only the functions that every engine has.

Engines raise errors where NumPy gives NaN or infinity, so each function guards its domain.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial, reduce

import numpy as np

from reportgen.pushdown.terms import (
    NULL,
    ONE,
    ZERO,
    Term,
    all_of,
    any_of,
    comparison,
    either,
    fixed,
    formula,
    holds,
    lacking,
    negated,
    number,
    partial_formula,
    truth,
)

_STIRLING = (1 / 12, -1 / 360, 1 / 1260, -1 / 1680, 1 / 1188, -691 / 360360)


def absolute(term: Term) -> Term:
    return formula("ABS(a)", term)


def floor(term: Term) -> Term:
    """Spark's gives a whole number of 64 bits."""
    return formula("CASE WHEN ABS(a) < b THEN CAST(FLOOR(a) AS DOUBLE) ELSE a END", term, 2.0**52)


def log(term: Term) -> Term:
    return partial_formula("CASE WHEN a > 0 THEN LN(a) END", term)


def _log10(term: Term) -> Term:
    """sqlglot would write LOG(10, a), which PostgreSQL has for decimals alone."""
    return Term(("CASE WHEN ", 0, " > 0 THEN LOG10(", 0, ") END"), (number(term),), may_lack=True)


def _log2(term: Term) -> Term:
    """Exact for a power of 2, which may well be the limit of a class."""
    found = log(term) / math.log(2)
    whole = floor(found + 0.5)
    return either(comparison("=", formula("POWER(a, b)", 2, whole), term), whole, found)


def _exp(term: Term) -> Term:
    return partial_formula("CASE WHEN a < -700 THEN 0 WHEN a < 709 THEN EXP(a) END", term)


def _extreme(function: str, *terms: Term) -> Term:
    """LEAST and GREATEST pass over what is missing."""
    found = reduce(partial(formula, f"{function}(a, b)"), terms)
    return either(any_of(map(lacking, terms)), NULL, found)


def _clip(term: Term, low: Term | float, high: Term | float) -> Term:
    return formula("CASE WHEN a < b THEN b WHEN a > c THEN c ELSE a END", term, low, high)


def _power(base: Term, exponent: Term) -> Term:
    if exponent.constant == 2:
        return base * base
    is_real = "a > 0 OR (a = 0 AND b >= 0) OR (a < 0 AND b = c)"
    form = f"CASE WHEN {is_real} THEN POWER(a, b) END"
    return partial_formula(form, base, exponent, floor(exponent))


def _on_paper(sign: str, left: Term, right: Term) -> Term:
    """As `stats.exact.as_on_paper`."""
    if sign in "+-":
        value = left + right if sign == "+" else left - right
        size = formula("GREATEST(ABS(a), ABS(b))", left, right)
    else:
        value = left * right if sign == "*" else left / right
        size = absolute(value)
    digits = formula("14 - FLOOR(a)", _log10(size))
    scale = formula("POWER(a, LEAST(GREATEST(b, 0), 22))", 10, digits)
    short = floor(value * scale + 0.5) / scale
    is_near = comparison("<=", absolute(short - value), size * 4.5e-16)
    return replace(either(is_near, short, value), may_lack=value.may_lack)


def _rounded(term: Term, decimals: Term = ZERO) -> Term:
    assert decimals.constant is not None
    unit = fixed(10.0 ** abs(decimals.constant))
    there, back = ("*", "/") if decimals.constant >= 0 else ("/", "*")
    scaled = _on_paper(there, absolute(term), unit)
    whole = floor(scaled)
    whole += comparison(">=", scaled - whole, 0.5)
    return formula("SIGN(a)", term) * _on_paper(back, whole, unit)


def _months_since_year_0(seconds: Term) -> Term:
    """By Hinnant's arithmetic, which no time zone can change. Its years start in March."""
    days = floor(seconds / 86_400) + 719_468
    era = floor(days / 146_097)
    day = days - era * 146_097
    year = floor((day - floor(day / 1460) + floor(day / 36_524) - floor(day / 146_096)) / 365)
    day -= year * 365 + floor(year / 4) - floor(year / 100)
    return (era * 400 + year) * 12 + floor((day * 5 + 2) / 153) + 2


def _month(seconds: Term) -> Term:
    months = _months_since_year_0(seconds)
    return months - floor(months / 12) * 12 + 1


def _chosen(test: Term, then: Term, otherwise: Term) -> Term:
    return either(lacking(test), NULL, either(test, then, otherwise))


def _snap(value: Term, to: Term) -> Term:
    is_near = comparison("<=", absolute(value - to), absolute(to) * 1e-15)
    return either(is_near, to, value)


def _polynomial(coefficients: tuple[float, ...], x: Term) -> Term:
    return reduce(lambda rest, coefficient: rest * x + coefficient, coefficients[::-1], ZERO)


@cache
def _tail_coefficients() -> tuple[float, ...]:
    """Of log(erfcx(z) / t) in 2t − 1, where t = 2 / (2 + z). It holds to 14 digits."""
    from scipy.special import erfcx

    series = np.polynomial.Chebyshev.interpolate(
        lambda u: np.log(erfcx(4 / (u + 1) - 2) * 2 / (u + 1)), 26
    )
    return tuple(np.polynomial.chebyshev.cheb2poly(series.coef).tolist())


def _normal_share(score: Term) -> Term:
    z = absolute(score) / math.sqrt(2)
    t = fixed(2) / (z + 2)
    tail = t * _exp(_polynomial(_tail_coefficients(), t * 2 - 1) - z * z) * 0.5
    return either(comparison("<", score, 0), tail, ONE - tail)


def _log_gamma(term: Term) -> Term:
    """Stirling's series, ten steps further on."""
    x, steps = term + 10, reduce(Term.__mul__, (term + step for step in range(10)))
    series = _polynomial(_STIRLING, ONE / (x * x)) / x
    return (x - 0.5) * log(x) - x + math.log(2 * math.pi) / 2 + series - log(steps)


def _finite(term: Term) -> Term:
    return partial_formula("CASE WHEN ABS(a) < b THEN a END", term, math.inf)


OPERATIONS: dict[str, Callable[..., Term]] = {
    "+": Term.__add__,
    "-": Term.__sub__,
    "*": Term.__mul__,
    "/": Term.__truediv__,
    "plus": partial(_on_paper, "+"),
    "minus": partial(_on_paper, "-"),
    "times": partial(_on_paper, "*"),
    "over": partial(_on_paper, "/"),
    "power": _power,
    "log": log,
    "log10": _log10,
    "log2": _log2,
    "sqrt": partial(partial_formula, "CASE WHEN a >= 0 THEN SQRT(a) END"),
    "exp": _exp,
    "abs": absolute,
    "I": number,
    "min": partial(_extreme, "LEAST"),
    "max": partial(_extreme, "GREATEST"),
    "round": _rounded,
    "year": lambda seconds: floor(_months_since_year_0(seconds) / 12),
    "month": _month,
    "finite": _finite,
    "known": holds,
    "==": partial(comparison, "="),
    "!=": partial(comparison, "<>"),
    **{sign: partial(comparison, sign) for sign in ("<", "<=", ">", ">=")},
    "and": lambda *tests: all_of(tests),
    "or": lambda *tests: any_of(tests),
    "not": lambda test: negated(truth(test)),
    "if": _chosen,
    "missing": lambda *terms: any_of(map(lacking, terms)),
    "snap": _snap,
    "clip": _clip,
    "logistic": lambda a: ONE / (_exp(_clip(a * -1, -700, 700)) + 1),
    "normal share": _normal_share,
    "log gamma": _log_gamma,
    "x log y": lambda x, y: either(comparison("=", x, 0), 0, x * log(y)),
}
