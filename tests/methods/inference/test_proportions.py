import numpy as np
import pytest
from methods.calculator import assert_steps_hold
from pytest import approx
from scipy import stats

HEADS = {"proportion": "heads", "against": 0.5, "given": {"successes": 62, "n": 100}}


@pytest.mark.parametrize("seed", range(20))
def test_wilsons_interval_and_the_score_test_are_scipys(figures, seed):
    rng = np.random.default_rng(seed)
    n, against = int(rng.choice([3, 12, 200, 10**6])), round(rng.uniform(0.1, 0.9), 2)
    k = int(rng.choice([0, n, *rng.integers(0, n, 4)]))
    given = {"successes": k, "n": n}
    found = figures({"proportion": "s", "given": given, "against": against, "level": 0.9})
    assert [found["low"], found["high"]] == approx(
        stats.binomtest(k, n).proportion_ci(0.9, "wilson")
    )
    assert 0 <= found["low"] < found["high"] <= 1
    assert found["p"] == approx(stats.chisquare([k, n - k], [n * against, n - n * against]).pvalue)
    assert {"estimate", "low", "high", "statistic"} <= set(assert_steps_hold(found))


@pytest.mark.parametrize("seed", range(8))
def test_two_proportions_from_counted_rows(figures, seed):
    table = np.random.default_rng(seed).integers(1, 60, (2, 2))
    values = {"g": [*"aabb"], "vote": ["yes", "no"] * 2, "f": table.ravel().tolist()}
    found = figures({"proportion": 'vote == "yes"', "by": "g"}, values, {"frequency": "f"})
    shares, sizes = table[:, 0] / table.sum(1), table.sum(1)
    se = np.sqrt(np.sum(shares * (1 - shares) / sizes))
    assert [found["low"], found["high"]] == approx(
        stats.norm.interval(0.95, shares[0] - shares[1], se)
    )
    assert found["p"] == approx(stats.chi2_contingency(table, correction=False).pvalue)
    assert "statistic" in assert_steps_hold(found)


def test_a_difference_other_than_zero_is_not_pooled(figures):
    given = {"a": {"successes": 50, "n": 100}, "b": {"successes": 20, "n": 100}}
    found = figures({"proportion": "s", "given": given, "against": 0.1})
    assert found["statistic"] == approx(0.2 / 0.0041**0.5)


def test_the_convention_is_followed_and_named(figures, page):
    wald = {"conventions": {"proportion": "wald"}}
    assert figures(HEADS, **wald)["low"] == approx(0.62 - 1.959964 * (0.62 * 0.38 / 100) ** 0.5)
    assert "Wald" in page(HEADS, **wald) and "Wilson" in page(HEADS)


def test_the_condition_is_put_into_words_and_a_gap_is_no_failure(page):
    text = page({"proportion": "x >= 3"}, {"x": [1, None, 3, 4], "y": [1, 2, 3, 4]})
    assert "at least 3 is 2 out of 3" in text and ">=" not in text


@pytest.mark.parametrize(
    ("condition", "counts"),
    [
        ("missing(x)", (1, 5)),
        ("missing(X) or x > 3", (3, 5)),
        ("not missing(x) and x > 3", (2, 5)),
        ("missing(x) and y > 1", (1, 4)),
    ],
)
def test_a_gap_that_the_condition_asks_about_is_counted(figures, condition, counts):
    values = {"x": [1, None, 3, 4, 5], "y": [1, 2, 3, 4, None]}
    found = figures({"proportion": condition}, values)
    assert (found["successes"], found["n"]) == counts


def test_notes(figures):
    none = {"successes": 0, "n": 12}
    assert figures({"proportion": "s", "given": none})["notes"] == []
    assert figures({"proportion": "s", "given": none, "against": 0.1})["notes"] == ["few-successes"]
    found = figures({"proportion": "s", "given": {"a": none, "b": none}})
    assert found["p"] is None and "one-outcome" in found["notes"]


@pytest.mark.parametrize(
    ("name", "printed", "cause"),
    [
        ("low", "0.5249", "Wald’s interval"),
        ("statistic", "2.47", "estimate’s standard error"),
        ("p", "0.0082", "one tail"),
        ("se", "0.485", "without dividing by √n"),
    ],
)
def test_a_wrong_figure_gets_its_cause(refusal, name, printed, cause):
    assert cause in refusal(HEADS, expect={f"a.{name}": printed})


@pytest.mark.parametrize(
    ("analysis", "says"),
    [
        (HEADS | {"against": 50}, "40% as 0.4"),
        (HEADS | {"given": {"successes": 5, "n": 4}}, "5 successes in 4"),
        ({"proportion": "x > 1", "by": "g"}, "cross"),
        ({"proportion": "g"}, "not a condition"),
        ({"proportion": "sqrt(x - 2) > 1"}, "no value on some rows"),
    ],
)
def test_a_request_without_meaning_is_refused(refusal, analysis, says):
    assert says in refusal(analysis, {"x": [1, 2, 3], "g": [*"abc"]})
