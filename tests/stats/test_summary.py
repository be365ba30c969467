"""The sums, against exact fractions."""

from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from stats.exactly import near, summary_of

from reportgen.stats.exact import Exact, as_on_paper, combine
from reportgen.stats.summary import summarise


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
