"""Sums to test, and how near they lie to exact fractions."""

from fractions import Fraction

import numpy as np

from reportgen.stats.exact import Exact
from reportgen.stats.summary import summarise


def near(found, exact, digits):
    pairs = zip(np.ravel(found), np.ravel(exact), strict=True)
    return all(abs(Fraction(a) - b) <= abs(b) / 10**digits for a, b in pairs)


def summary_of(*columns, weights=None):
    exact = [Exact.of(np.array(column, float)) for column in ([1] * len(columns[0]), *columns)]
    return summarise(exact, None, None if weights is None else np.array(weights, float))
