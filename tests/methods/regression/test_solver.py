"""The solver, against exact fractions."""

import random
from fractions import Fraction

import numpy as np
import pytest
from methods.regression.fractions_fit import fractions, solve
from stats.exactly import near, summary_of

from reportgen.methods.regression.computing.numerics.constraints import (
    Constraint,
    ContradictionError,
    eliminate,
)
from reportgen.methods.regression.computing.numerics.solver import least_squares


def equation(*numbers):
    return Constraint(tuple(map(Fraction, numbers[:-1])), Fraction(numbers[-1]))


@pytest.mark.parametrize("seed", range(25))
def test_the_solver_agrees_with_exact_fractions(seed):
    rng = random.Random(seed)
    size, width = rng.randint(6, 12), rng.randint(1, 4)
    *columns, y = ([rng.randint(-999, 999) / 100 for _ in range(size)] for _ in range(width + 1))
    weights = [rng.randint(1, 50) / 10 for _ in y]
    held = [[rng.randint(1, 9) for _ in range(width + 2)] for _ in range(rng.randint(0, width))]
    found = least_squares(summary_of(*columns, y, weights=weights), [equation(*r) for r in held])
    exact = solve([[1] * size, *map(fractions, columns)], fractions(y), fractions(weights), held)
    assert near(found.coefficients, exact.coefficients, 60)
    assert near([found.sse], [exact.sse], 60)
    assert near(found.root @ found.root.T, exact.unscaled, 20)
    assert found.rank == width + 1 - len(held)


def test_sequential_gains_are_the_falls_in_the_sum_of_squares():
    a, b, y = [1, 2, 3, 5, 8], [2, 7, 1, 8, 2], [3, 1, 4, 1, 5]
    sse = [solve([[1] * 5, a, b][:k], fractions(y)).sse for k in (1, 2, 3)]
    gains = least_squares(summary_of(a, b, y)).gains
    assert near([gains[1], gains[2]], -np.diff(sse), 60)


def test_dependent_columns_are_named_without_the_bystanders():
    a, b, c = np.array([[1, 2, 3, 5, 8, 9], [2, 7, 1, 8, 2, 8], [3, 1, 4, 1, 5, 9]])
    assert least_squares(summary_of(a, b, c, a / 3 - c, b * b)).dependent == ((1, 3, 4),)


def test_a_constraint_can_make_dependent_columns_estimable():
    summary = summary_of([1, 2, 3], [2, 4, 6], [3, 6, 9])
    found = least_squares(summary, [equation(0, 1, -1, 0)])
    assert (list(found.coefficients), found.dependent) == ([0, 1, 1], ())


def test_a_repeated_equation_counts_once_and_a_contradiction_is_refused():
    assert eliminate([equation(1, 2, 3), equation(2, 4, 6)]) == {1: equation("1/2", 1, "3/2")}
    with pytest.raises(ContradictionError):
        eliminate([equation(1, 2, 3), equation(2, 4, 7)])
