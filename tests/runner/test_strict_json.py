"""The results file is JSON that any parser takes."""

import json
import math

import numpy as np
import pytest

from reportgen.runner.rendering import strict_json


def test_numbers_and_words_come_back_as_they_were():
    value = {"NaN": ["Infinity", "Forlì\n", None], "n": [10**20, 5e-324, np.float64(0.1), 1e22]}
    assert json.loads(strict_json(value)) == value


@pytest.mark.parametrize("number", [math.nan, math.inf, -math.inf])
def test_what_is_no_number_is_never_written(number):
    with pytest.raises(ValueError, match="not JSON compliant"):
        strict_json({"figures": [number]})
