"""The operations that an expression can apply, on whole columns."""

from collections.abc import Callable
from functools import partial, reduce
from typing import Any

import numpy as np

from reportgen.formula.arithmetic import FUNCTIONS, operate
from reportgen.stats.distributions import log_gamma, normal_shares
from reportgen.stats.exact import Floats


def _comparison(compare: np.ufunc) -> Callable[[Floats, Floats], Floats]:
    return lambda a, b: np.where(np.isnan(a) | np.isnan(b), np.nan, compare(a, b))


def _both(a: Floats, b: Floats) -> Floats:
    """As in SQL, what is false whatever the unknown side holds is false."""
    return np.where((a == 0) | (b == 0), 0, a * b)


def _chosen(condition: Floats, then: Floats, otherwise: Floats) -> Floats:
    return np.where(np.isnan(condition), np.nan, np.where(condition, then, otherwise))


def _power(base: Floats, exponent: Floats) -> Floats:
    """NumPy would make 1 of a missing value to the power of 0."""
    return np.where(np.isnan(base + exponent), np.nan, np.power(base, exponent))


def _rounded(values: Floats, decimals: Floats | float = 0) -> Floats:
    """Halves go away from zero, as on paper: 2.675 gives 2.68."""
    unit = np.asarray(10.0 ** np.abs(decimals))
    there, back = ("*", "/") if decimals >= 0 else ("/", "*")
    scaled = operate(there, np.abs(values), unit)
    whole = np.floor(scaled)
    whole = np.where(scaled - whole >= 0.5, whole + 1, whole)
    return np.asarray(np.sign(values) * operate(back, whole, unit) + 0.0)


def _months_since_1970(seconds: Floats) -> Floats:
    dates = np.floor(np.nan_to_num(seconds)).astype(np.int64).astype("datetime64[s]")
    return np.where(np.isnan(seconds), np.nan, dates.astype("datetime64[M]").astype(np.int64))


OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "/": np.divide,
    # A user's arithmetic comes out as it would on paper.
    "plus": partial(operate, "+"),
    "minus": partial(operate, "-"),
    "times": partial(operate, "*"),
    "over": partial(operate, "/"),
    "power": _power,
    **FUNCTIONS,
    "min": lambda *columns: reduce(np.minimum, columns),
    "max": lambda *columns: reduce(np.maximum, columns),
    "round": _rounded,
    "year": lambda seconds: 1970 + _months_since_1970(seconds) // 12,
    "month": lambda seconds: 1 + _months_since_1970(seconds) % 12,
    "finite": lambda a: np.where(np.isfinite(a), a, np.nan),
    "known": lambda condition: condition == 1,
    "==": _comparison(np.equal),
    "!=": _comparison(np.not_equal),
    "<": _comparison(np.less),
    "<=": _comparison(np.less_equal),
    ">": _comparison(np.greater),
    ">=": _comparison(np.greater_equal),
    "and": lambda *conditions: reduce(_both, conditions),
    "or": lambda *conditions: 1 - reduce(_both, (1 - one for one in conditions), np.array(1.0)),
    "not": lambda a: 1 - a,
    "if": _chosen,
    "missing": lambda *columns: reduce(np.logical_or, map(np.isnan, columns), np.False_),
    # The first, or the second if only rounding lies between: on paper, 0.1^2 is 0.01.
    "snap": lambda a, b: np.where(np.isclose(a, b, rtol=1e-15, atol=0), b, a),
    "clip": np.clip,
    "logistic": lambda a: 1 / (1 + np.exp(-a)),
    "normal share": normal_shares,
    "log gamma": log_gamma,
    "x log y": lambda x, y: np.where(x == 0, 0, x * np.log(y)),
    "sum of squares": lambda stack: np.einsum("ij,ij->j", stack, stack),
}
