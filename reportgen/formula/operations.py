"""The operations that an expression can apply, on whole columns."""

from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from reportgen.stats.exact import Floats


def _comparison(compare: np.ufunc) -> Callable[[Floats, Floats], Floats]:
    return lambda a, b: np.where(np.isnan(a) | np.isnan(b), np.nan, compare(a, b))


def _both(a: Floats, b: Floats) -> Floats:
    """As in SQL, what is false whatever the unknown side holds is false."""
    return np.where((a == 0) | (b == 0), 0, a * b)


def _chosen(condition: Floats, then: Floats, otherwise: Floats) -> Floats:
    return np.where(np.isnan(condition), np.nan, np.where(condition, then, otherwise))


OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "/": np.divide,
    "abs": np.abs,
    "sqrt": np.sqrt,
    "min": np.minimum,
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
    "sum of squares": lambda stack: np.einsum("ij,ij->j", stack, stack),
}
