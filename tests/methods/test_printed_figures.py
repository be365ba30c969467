"""What a page states as a result is a figure too."""

import math

import pytest
from methods.regression.fitted import figures_of
from pytest import approx

CELLS = {"a": ["p", "p", "q", "q"], "b": ["u", "v", "u", "v"], "count": [30, 20, 42, 8]}
ROWS = {
    "x": [1, 2, 3, 4, 5, 6, 7, 90, None],
    "y": [2, 1, 4, 3, 7, 5, 9, 6, 8],
    "g": ["p", "p", "p", "q", "q", "q", "r", "r", "r"],
}


def test_the_margins_of_a_two_way_table(figures):
    found = figures({"cross": ["a", "b"]}, CELLS, {"frequency": "count"})
    assert found["row_total_shares"] == approx([0.5, 0.5])
    assert found["column_total_shares"] == approx([0.72, 0.28])
    # Each row expects 36 and 14, and every gap is 6.
    assert found["row_parts"] == approx([1 + 18 / 7] * 2)
    assert found["column_parts"] == approx([2, 36 / 7])
    assert found["part_shares"] == [approx([0.14, 0.36])] * 2


def test_the_failures_and_the_overall_share_of_two_groups(figures):
    given = {"A": {"successes": 30, "n": 50}, "B": {"successes": 10, "n": 30}}
    found = figures({"proportion": "votes", "given": given, "against": 0.1})
    assert (found["failures"], found["overall"], found["groups"]["B"]["failures"]) == (40, 0.5, 20)


def test_the_counts_of_a_description(figures):
    found = figures({"describe": ["x", "g"]}, ROWS)
    assert found["missing"] == {"x": 1, "g": 0}
    assert (found["columns"]["x"]["beyond_fences"], found["columns"]["g"]["levels_seen"]) == (1, 3)


@pytest.mark.parametrize(
    ("analysis", "path", "expected"),
    [
        ({"describe": "y", "by": "g"}, "between y df_between", 2),
        ({"describe": "y", "by": "g"}, "between y df_within", 6),
        ({"mean": "y", "by": "g"}, "df_total", 8),
        ({"correlate": ["x", "y"]}, "pairs x y df", 6),
    ],
)
def test_degrees_of_freedom(figures, analysis, path, expected):
    found = figures(analysis, ROWS)
    for key in path.split():
        found = found[key]
    assert found == expected


def test_the_degrees_of_freedom_of_a_fits_f():
    assert figures_of(ROWS, "y ~ x + g")["f_df"] == [3, 4]


def test_a_ratio_is_for_the_step_that_the_summary_names():
    found = figures_of({"x": [0.1, 0.2, 0.3, 0.4], "y": [2, 1, 4, 6]}, family="poisson")
    assert found["ratios"]["x"]["estimate"] == approx(math.exp(0.1 * found["slope"]))
    assert found["differences"]["x"]["estimate"] == approx(0.1 * found["effects"]["x"]["estimate"])


def test_the_cumulative_counts_of_a_description(figures):
    lines = figures({"describe": "x"}, {"x": [5, 1, 1, 2, 5, 5]})["frequencies"]
    assert [line["cumulative_count"] for line in lines] == [2, 3, 6]
