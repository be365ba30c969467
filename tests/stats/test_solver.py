"""The sums and the solver, against exact fractions."""

import random
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from stats.fractions_fit import fractions, solve

from reportgen.stats.constraints import ContradictionError, Equation, eliminate
from reportgen.stats.exact import Exact, as_on_paper, combine
from reportgen.stats.solver import least_squares
from reportgen.stats.summary import summarise


def near(found, exact, digits):
    pairs = zip(np.ravel(found), np.ravel(exact), strict=True)
    return all(abs(Fraction(a) - b) <= abs(b) / 10**digits for a, b in pairs)


def summary_of(*columns, weights=None):
    exact = [Exact.of(np.array(column, float)) for column in ([1] * len(columns[0]), *columns)]
    return summarise(exact, None, None if weights is None else np.array(weights, float))


def equation(*numbers):
    return Equation(tuple(map(Fraction, numbers[:-1])), Fraction(numbers[-1]))


@pytest.mark.parametrize("typed", [["0.1", "0.2", "-7"], ["1000000000000.4", "1"], ["3e-20", "0"]])
def test_short_decimals_are_read_as_typed(typed):
    assert list(Exact.of(np.array(typed, float)).decimals()) == list(map(Decimal, typed))


def test_a_long_decimal_late_in_a_column_is_not_rounded():
    values = np.array([1.5] * 40 + [np.pi])
    assert float(Exact.of(values).decimals()[-1]) == np.pi


@pytest.mark.parametrize("size", [3, 4097])
def test_sums_of_products_lose_nothing(size):
    rng = np.random.default_rng(size)
    x, y = rng.normal(1e9, 1, size), rng.normal(size=size) * 10.0 ** rng.integers(-5, 5, size)
    counts, weights = rng.integers(1, 10**6, size) * 1.0, rng.random(size)
    found = summarise([Exact(x) * Exact(x), Exact(y)], counts, weights)
    x, y, counts, weights = (np.array(list(map(Fraction, v))) for v in (x, y, counts, weights))
    columns = np.array([x * x, y])
    assert near(found.products, (columns * counts * weights) @ columns.T, 40)
    assert found.n == counts.sum()


@pytest.mark.parametrize("bits", [20, 21, 22, 23])
def test_whole_numbers_at_the_edge_of_one_digit_lose_nothing(bits):
    x = 2**bits - 1 - np.random.default_rng(bits).integers(0, 9, 9000)
    found = summarise([Exact.of(x / 100)], None, None)
    assert Fraction(found.products[0, 0]) == Fraction(sum(int(v) ** 2 for v in x), 100**2)


def test_summaries_add_and_subtract():
    x, y = [0.1, 2.5, 3, 7.25], [1, -4.4, 2, 0.003]
    whole, first, rest = summary_of(x, y), summary_of(x[:1], y[:1]), summary_of(x[1:], y[1:])
    assert (whole.products == (first + rest).products).all()
    assert (rest.products == (whole - first).products).all()


def test_a_combination_keeps_its_digits_however_much_it_cancels():
    x = Exact.of(np.array([1000000000.1, 1000000000.3]))
    found = combine([Exact(np.ones(2)), x], [Decimal(-3000000000), Decimal(3)])
    assert found.tolist() == [0.3, 0.9]


def test_only_rounding_is_taken_for_a_short_decimal():
    values = np.array([10.3 - 10.2, 0.1 + 3e-14, np.inf, 0])
    assert as_on_paper(values, np.array([10.3, 10.3, 1, 0])).tolist() == [0.1, *values[1:]]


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
