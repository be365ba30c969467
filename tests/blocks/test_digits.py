import pytest

from reportgen.document.text import Number
from reportgen.language.digits import alike, printed


def test_no_digit_is_printed_that_the_value_does_not_hold():
    assert printed(Number(57_062_389_596.96701234, 8)) == "57062389596.9670"


@pytest.mark.parametrize(
    ("values", "shown"),
    [
        ([2, 3, 1.23456], "2.000 3.000 1.235"),
        ([1.2461, 0.00093912, 2.6111], "1.246 0.000939 2.611"),
        ([0.944899, 0.999972, 0.814576], "0.945 0.999972 0.815"),
        ([1.2341e-5, 9.8712e-6], "1.23e-5 9.87e-6"),
    ],
)
def test_results_read_together_are_written_in_one_way(values, shown):
    assert " ".join(map(printed, alike(values))) == shown
