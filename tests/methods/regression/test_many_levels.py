"""Designs that are mostly zeros, against exact fractions."""

from fractions import Fraction

import numpy as np
import pytest
from methods.regression.fractions_fit import fractions, solve
from stats.exactly import near, summary_of

from reportgen.methods.regression.computing.numerics.solver import least_squares

LEVELS = 20
random = np.random.default_rng(4)
GROUP = np.arange(5 * LEVELS) % LEVELS
X, Y = (random.normal(centre, 1, len(GROUP)).round(3) for centre in (1e9, 0))
INDICATORS = [(level == GROUP) * 1.0 for level in range(LEVELS)]


@pytest.mark.parametrize(
    "columns",
    [
        [X, *INDICATORS[1:]],
        [*INDICATORS[1:], X],
        [X, *INDICATORS[1:], *(X * one for one in INDICATORS[1:])],
    ],
    ids=["x + level", "level + x", "x * level"],
)
def test_coefficients_and_their_covariance_are_exact(columns):
    found = least_squares(summary_of(*columns, Y))
    exact = solve([fractions(column) for column in (np.ones(len(Y)), *columns)], fractions(Y))
    assert near(found.coefficients, exact.coefficients, 45)
    assert near((found.root**2).sum(axis=1), exact.unscaled.diagonal(), 25)
    assert near(found.sse, exact.sse, 45)


def test_a_level_that_the_others_imply_is_left_out_and_later_columns_still_fit():
    nested = (np.arange(len(Y)) == 3) * 1.0
    found = least_squares(summary_of(*INDICATORS, nested, Y))
    assert found.dependent == (tuple(range(LEVELS + 1)),)
    exact = solve([fractions(column) for column in (*INDICATORS, nested)], fractions(Y))
    assert abs(Fraction(found.sse) - exact.sse) < Fraction(1, 10**60)
