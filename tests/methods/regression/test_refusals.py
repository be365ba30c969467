"""What cannot be fitted is refused, with the reason."""

import random

import pytest
from formula.damage import damaged
from methods.regression.fitted import figures_of, refused, spec_of

import reportgen
from reportgen.methods.regression.computing import fitting, means
from reportgen.problems import ReportError
from reportgen.study import reading

ROWS = {
    "y": [1, 3, 2, 6, 5, 9],
    "x": [1, 2, 3, 4, 5, 7],
    "cm": [2.54, 5.08, 7.62, 10.16, 12.7, 17.78],
    "z": [3, 1, 4, 1, 0, 9],
    "one": [2] * 6,
    "g": list("abcabc"),
    "n": [1, 2, 1, 2, 1, 2],
}
MOMENTS = {"mean_x": 3, "mean_y": 4, "var_x": 2, "cov": 1.2}


@pytest.mark.parametrize(
    ("formula", "fields", "reason"),
    [
        ("y ~ x + z + cm", {}, 'depend on each other: "x", "cm" ('),
        ("y ~ x + z + I(x/3 - z + 1)", {}, '"x", "z", "I(x/3 - z + 1)", the intercept'),
        ("y ~ log(x) + log(cm)", {}, '"log(x)", "log(cm)", the intercept'),
        ("y ~ n + C(n)", {}, '"n", "n[2]", the intercept'),
        ("y ~ x + one", {}, '"one" is constant'),
        ("y ~ g", {"where": "g == 'a'"}, '"g[a]" is constant'),
        ("y ~ poly(x, 6)", {}, "7 coefficients to find from 6 row"),
        ("y ~ log(z)", {}, "log(z) has no value in row 5, where z is 0"),
        ("1/z ~ x", {}, "1/z has no value in row 5"),
        ("y ~ x + poly(x, 2)", {}, 'two terms named "x"'),
        ("y ~ x", {"where": "x > 9"}, "no rows are left"),
        ("y ~ x", {"where": "g == 'd'"}, 'no row has "d"'),
        ("y ~ x", {"exclude": 7}, 'no row "7"'),
        ("y ~ x", {"order": "z"}, 'rows 2 and 4 have the same "z"'),
        ("y ~ x", {"order": "x", "on_means": True}, "`order` cannot go with `on_means`"),
        ("y ~ x", {"order": "x", "data": {"frequency": "n"}}, "cannot go with `frequency`"),
        ("y ~ x", {"forecast": [8]}, "`forecast` needs `order`"),
        ("y ~ x", {"se": {"newey_west": 1}}, "`newey_west` needs `order`"),
        ("y ~ x", {"constrain": ["x = 1", "slope = 2"]}, "contradict each other"),
        ("y ~ 0 + x", {"constrain": "intercept = 1"}, "holds the intercept at 0"),
        ("y ~ x", {"test": {"chow": "x = 1"}}, "name of a built-in test"),
        ("y ~ x", {"test": {"t": "x = 1"}, "constrain": "x = 2"}, "holds fixed"),
        ("y ~ x + z", {"test": {"t": "x + 3*z = 1"}, "constrain": "x/3 + z = 1"}, "holds fixed"),
        ("y ~ x + z", {"predict": [1]}, "one number is not enough"),
        ("y ~ x + z", {"predict": [{"x": 1}]}, 'cannot predict without "z"'),
        ("y ~ x", {"predict": [{"q": 1}]}, 'the formula has no "q"'),
        ("y ~ x", {"predict": ["nan"]}, "no number"),
        ("y ~ g", {"predict": ["d"]}, 'no row of this fit has "d"'),
        ("y ~ log(x)", {"predict": [0]}, "log(x) has no value at this point"),
    ],
)
def test_a_meaningless_fit_is_refused_with_its_reason(formula, fields, reason):
    assert reason in refused(ROWS, formula, **fields)


@pytest.mark.parametrize(
    "field",
    [
        {"where": "x > 1"},
        {"by": "g"},
        {"exclude": 1},
        {"se": "hc1"},
        {"on_means": True},
        {"weights": "w"},
        {"order": "t"},
    ],
)
def test_what_needs_rows_cannot_go_with_moments(field):
    assert f"`{next(iter(field))}` needs rows" in refused(None, data={"moments": MOMENTS}, **field)


def test_moments_must_be_possible_and_have_one_x():
    assert "no data can have" in refused(None, data={"moments": MOMENTS | {"var_y": 0.7}})
    assert "one regressor" in refused(None, "y ~ x + z", {"moments": MOMENTS})


@pytest.mark.parametrize(
    ("changed", "formula", "reason"),
    [
        ({"x": [1e100, 2, 3, 4, 5, 6]}, "y ~ x", "x is past the limit of 1e100 in row 1"),
        ({"x": [1e60, 2, 3, 4, 5, 6]}, "y ~ poly(x, 2)", "x^2 is past the limit of 1e100"),
        ({"y": [1e-120, 0, 0, 0, 0, 0]}, "y ~ x", "smaller than the limit of 1e-100"),
        ({"n": [1, -1, 1, 1, 1, 1]}, "y ~ x", 'a weight in "n" is negative'),
        ({"n": [1, 1e305, 1, 1, 1, 1]}, "y ~ x", 'a weight in "n" is past the limit'),
        ({"n": [1e-305] * 6}, "y ~ x", 'a weight in "n" is past the limit'),
    ],
)
def test_a_value_out_of_range_is_refused(changed, formula, reason):
    assert reason in refused(ROWS | changed, formula, weights="n")


def test_a_category_may_not_make_more_than_500_columns():
    values = {"y": list(range(502)), "g": [f"g{k}" for k in range(502)]}
    assert "more columns than the limit of 500" in refused(values, "y ~ g")


@pytest.mark.parametrize(
    ("module", "limit", "needed", "fields"),
    [
        (fitting, "MOST_GROUPS", 3, {"by": "g"}),
        (fitting, "MOST_ROWS_IN_TIME", 6, {"order": "x"}),
        (means, "MOST_CELLS", 6, {"on_means": True}),
    ],
)
def test_a_limit_on_size_admits_just_as_much_as_it_says(module, limit, needed, fields, monkeypatch):
    monkeypatch.setattr(module, limit, needed)
    assert figures_of(ROWS, **fields)["n"] == 6
    monkeypatch.setattr(module, limit, needed - 1)
    assert "limit of" in refused(ROWS, **fields)


def test_each_has_a_limit_of_reports(monkeypatch):
    monkeypatch.setattr(reading, "MOST_REPORTS", 2)
    with pytest.raises(ReportError, match="more reports than the limit of 2"):
        reportgen.analyse(spec_of(ROWS) | {"each": "g"})


def test_the_problems_of_all_fits_come_in_one_run():
    spec = {"data": {"values": ROWS}, "fits": {"a": "y ~ one", "b": "y ~ xx", "c": "y ~"}}
    with pytest.raises(ReportError) as caught:
        reportgen.analyse(spec)
    assert len(caught.value.problems) == 3


def test_a_fit_with_a_damaged_field_is_made_or_refused():
    rng, made = random.Random(5), 0
    sound = {
        "formula": "log(y) ~ x + I(z/2)^2 + C(n)",
        "where": "x > 0 and g in ['a', 'b', 'c'] or not z * 2 == 8",
        "constrain": "2 * x + n[2] = 1/3",
    }
    for _ in range(250):
        key = rng.choice(list(sound))
        try:
            made += figures_of(ROWS, **sound | {key: damaged(sound[key], rng)})["n"] > 0
        except ReportError as error:
            assert error.problems
    assert made > 10


def test_a_condition_may_name_totals_but_cannot_bring_them_back():
    values = {"s": ["M", "F", "Total"] * 3, "x": [1, 1, 1, 2, 2, 2, 3, 3, 3]}
    values["y"] = [2, 3, 5, 4, 3, 7, 4, 5, 9]
    assert "left out as totals" in refused(values, where="s == 'Total'")
    listed = {"columns": {"s": {"levels": ["M", "F", "Total"]}}}
    assert figures_of(values, data=listed, where="s == 'Total'")["slope"] == 2
    assert figures_of(values, where="s != 'Total'")["n"] == 6
