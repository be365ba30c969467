"""Numbers come back from the store as they went in, however they were packed."""

import numpy as np
import pytest

from reportgen.data.store import Store


def stored(cells):
    values = np.array([float(cell) for cell in cells])
    found = Store().put_numbers(values, np.abs(values).max())
    assert found.get().dtype == float
    np.testing.assert_array_equal(found.get(), values)
    return found


@pytest.mark.parametrize("decimals", range(23))
def test_nine_digits_take_four_bytes(decimals):
    wholes = np.random.default_rng(decimals).integers(-(10**9) + 1, 10**9, 2000)
    assert stored(f"{whole}e-{decimals}" for whole in wholes).dtype.itemsize == 4


@pytest.mark.parametrize(
    "last",
    [
        "2147483647",
        "2147483648",
        "-2147483648",
        "-2147483649",
        "21474836.48",
        "0.000000001",
        "0.30000000000000004",
        "5e-324",
        "1e300",
        "nan",
        "inf",
        "-inf",
    ],
)
def test_a_late_cell_that_is_unlike_the_rest_is_kept(last):
    stored([*range(100), last])
