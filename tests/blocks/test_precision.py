import pytest

from reportgen.blocks.phrasing import p_value
from reportgen.language.digits import precise, printed


@pytest.mark.parametrize(
    ("value", "se", "expected"),
    [
        (164.56, 551.52, "165"),
        (0.64412, 0.2137, "0.64"),
        (0.2137, 0.2137, "0.21"),
        (49.68557, 1.518, "49.7"),
        (1.2345, 0.0996, "1.23"),
        (2, 0.031, "2.000"),
        (-0.003, 0.5, "0.00"),
        (1.23456789123, 1e-13, "1.2345679"),
        (3.14159e-8, 2.2e-10, "3.142e-8"),
        (0.64412, None, "0.644"),
        (0.64412, 0, "0.644"),
    ],
)
def test_an_estimate_stops_at_the_second_digit_of_its_error(value, se, expected):
    assert printed(precise(value, se)) == expected


@pytest.mark.parametrize(
    ("p", "level", "expected"),
    [
        (0.0497, 0.95, "0.0497"),
        (0.0503, 0.95, "0.0503"),
        (0.049996, 0.95, "0.049996"),
        (0.05, 0.95, "0.050"),
        (0.0102, 0.95, "0.0102"),
        (0.0996, 0.95, "0.0996"),
        (0.0012, 0.95, "0.0012"),
        (0.2003, 0.95, "0.200"),
        (0.2003, 0.8, "0.2003"),
    ],
)
def test_a_p_value_shows_its_side_of_each_threshold(p, level, expected):
    assert printed(p_value(p, level)[0]) == expected
