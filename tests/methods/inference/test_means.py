import numpy as np
import pytest
from methods.calculator import assert_steps_hold
from pytest import approx
from scipy import stats

SIDES = ["two-sided", "less", "greater"]
ROWS = {"x": [4, 7, 5, 9, 6, 12, 8, 11], "y": [3, 7, 6, 5, 6, 9, 4, 10], "g": [*"aaaabbbb"]}
DOLPHINS = {"mean": "mercury", "given": {"n": 19, "mean": 4.4, "sample_sd": 2.3}}


def drawn(seed, groups=1):
    """Typed rows with counts, each group's units, and some options."""
    rng = np.random.default_rng(seed)
    g = np.repeat(np.arange(groups), rng.integers(3, 9, groups))
    x = np.round(rng.choice([0, 50, 1e4]) + rng.normal(g, 3), 2)
    counts = rng.integers(1, 4, len(x))
    values = {"x": x.tolist(), "g": [f"g{k}" for k in g], "f": counts.tolist()}
    more = {"conventions": {"variance": ["n", "n-1"][seed % 2]}, "data": {"frequency": "f"}}
    return values, [np.repeat(x[g == k], counts[g == k]) for k in range(groups)], more


def assert_matches(found, test, two_sided, level):
    wanted = [test.statistic, test.pvalue, test.df, *two_sided.confidence_interval(level)]
    assert [found[k] for k in ("statistic", "p", "df", "low", "high")] == approx(wanted, rel=1e-8)
    assert {"se", "margin", "low", "high", "statistic"} <= set(assert_steps_hold(found))


@pytest.mark.parametrize("seed", range(12))
def test_one_mean_is_scipys(figures, seed):
    values, (x,), more = drawn(seed)
    side, against = SIDES[seed % 3], round(x[0]) + 0.5
    found = figures({"mean": "x", "against": against, "alternative": side}, values, **more)
    test = stats.ttest_1samp(x, against, alternative=side)
    assert_matches(found, test, stats.ttest_1samp(x, against), 0.95)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("variances", ["equal", "unequal"])
def test_two_means_are_scipys_from_rows_and_from_summaries(figures, seed, variances):
    values, samples, more = drawn(seed, 2)
    side, equal = SIDES[seed % 3], variances == "equal"
    options = {"mean": "x", "variances": variances, "alternative": side, "level": 0.9}
    tests = [stats.ttest_ind(*samples, equal_var=equal, alternative=s) for s in (side, SIDES[0])]
    assert_matches(figures(options | {"by": "g"}, values, **more), *tests, 0.9)
    key, ddof = ("sd", 0) if seed % 2 else ("sample_sd", 1)
    given = {
        f"g{k}": {"n": len(x), "mean": float(x.mean()), key: float(x.std(ddof=ddof))}
        for k, x in enumerate(samples)
    }
    assert_matches(figures(options | {"given": given}), *tests, 0.9)


@pytest.mark.parametrize("seed", range(8))
def test_analysis_of_variance_is_scipys(figures, seed):
    values, samples, more = drawn(seed, 3 + seed)
    found, test = figures({"mean": "x", "by": "g"}, values, **more), stats.f_oneway(*samples)
    within = sum(len(x) * x.var() for x in samples)
    eta2 = 1 - within / (found["n"] * np.concatenate(samples).var())
    names = ("statistic", "p", "ss_within", "eta2")
    assert [found[name] for name in names] == approx([*test, within, eta2], rel=1e-7)
    assert found["groups"]["g1"]["mean"] == approx(samples[1].mean())
    assert {"eta2", "statistic"} <= set(assert_steps_hold(found))


def test_pairs(figures):
    test = stats.ttest_rel(ROWS["x"], ROWS["y"])
    assert_matches(figures({"mean": "x", "paired": "y", "against": 0}, ROWS), test, test, 0.95)
    assert figures({"mean": "x", "paired": "y"}, ROWS)["p"] == approx(test.pvalue)


def test_known_sigmas_give_z(figures):
    found = figures({"mean": "x", "by": "g", "sigma": [6, 8]}, ROWS)
    assert (found["se"], found["statistic"], found["df"]) == (5, approx(-0.6), None)
    assert found["p"] == approx(2 * stats.norm.cdf(-0.6))
    assert found["groups"]["b"]["se"] == 4


@pytest.mark.parametrize(
    ("x", "g", "note"),
    [
        ([5], None, "single-value"),
        ([0.1, 0.1, 0.1], None, "no-spread"),
        ([1, 2, 4], "abb", "single-value"),
        ([1, 1, 4, 4], "aabb", "no-spread"),
        ([1, 2, 4], "abc", "single-value"),
        ([1, 1, 2, 2, 4], "aabbc", "no-spread"),
        ([3, 3, 3, 3], "aabc", "no-spread"),
    ],
)
def test_what_is_undefined_is_null_with_its_reason(figures, page, x, g, note):
    values = {"x": x, "g": list(g or "a" * len(x))}
    analysis = {"mean": "x", "by": "g"} if g else {"mean": "x", "against": 0}
    found = figures(analysis, values)
    assert (found["low"], found["statistic"], found["p"]) == (None, None, None)
    assert found["notes"][0] == note
    assert "evidence" not in page(analysis, values)


@pytest.mark.parametrize(
    ("analysis", "name", "printed", "cause"),
    [
        (DOLPHINS, "low", "3.2919", "table’s z or t, rounded to two"),
        (DOLPHINS, "low", "3.37", "z instead of Student’s t"),
        (DOLPHINS, "high", "9.23", "without dividing by √n"),
        (DOLPHINS, "se", "1.214", "variance instead of"),
        (DOLPHINS, "se", "0.5136", "by n instead of n − 1"),
        (DOLPHINS | {"against": 3}, "p", "0.0081", "one tail"),
        (DOLPHINS | {"against": 3, "alternative": "greater"}, "p", "0.0162", "two tails"),
        (DOLPHINS | {"against": 3}, "p", "0.00797", "z instead of Student’s t"),
        ({"mean": "x", "by": "g", "variances": "equal"}, "estimate", "3", "other order"),
    ],
)
def test_a_wrong_figure_gets_its_cause(refusal, analysis, name, printed, cause):
    values = None if "given" in analysis else ROWS
    assert cause in refusal(analysis, values, expect={f"a.{name}": printed})


def test_counts_ignored(refusal):
    message = refusal({"mean": "x"}, ROWS, {"frequency": "y"}, expect={"a.estimate": "7.75"})
    assert "ignoring the counts" in message


@pytest.mark.parametrize(
    ("analysis", "says"),
    [
        ({"mean": "g"}, "`proportion: 'g == \"a\"'`"),
        ({"mean": "x", "by": "g", "where": 'g == "a"'}, "two groups"),
        ({"mean": "x", "by": "y", "alternative": "less"}, "is for two groups"),
        ({"mean": "x", "alternative": "less"}, "against"),
        ({"mean": "x", "level": 0.05}, "level: 0.95"),
        ({"mean": "x", "given": {"n": 5, "mean": 1}}, "sample_sd"),
        (DOLPHINS | {"where": "x > 1"}, "needs rows"),
        ({"mean": "zip"}, "'I(zip)'"),
    ],
)
def test_a_request_without_meaning_is_refused(refusal, analysis, says):
    assert says in refusal(analysis, ROWS | {"zip": ROWS["x"]})


def test_a_doubtful_column_can_be_called_a_quantity(figures):
    assert figures({"mean": "I(zip)"}, {"zip": ROWS["x"]})["estimate"] == 7.75


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({}, "do not give enough evidence that the two population means differ"),
        ({"alternative": "less", "level": 0.9}, "give evidence that the population mean is lower"),
        ({"alternative": "greater"}, "enough evidence that the population mean is higher for “a”"),
        ({"against": 5}, "give evidence that the difference between the population means differs"),
    ],
)
def test_the_decision_is_true_of_a_test(page, options, says):
    text = page({"mean": "x", "by": "g", **options}, ROWS)
    assert says in text and "equal" not in text


def test_a_one_sided_test_that_the_interval_seems_to_deny_is_explained(page):
    assert "two sides" in page(DOLPHINS | {"against": 3.4, "alternative": "greater"})
    assert "two sides" not in page(DOLPHINS | {"against": 3, "alternative": "greater"})


@pytest.mark.parametrize("by", [{}, {"by": "g"}, {"by": "y"}])
def test_a_report_without_inference(page, by):
    text = page({"mean": "x", **by}, ROWS, inference=False).lower()
    assert "mean of" in text
    assert not any(word in text for word in ("interval", " ci", "error", "test", "$p", "$f$"))


def test_the_page_works_and_names_the_divisor(page):
    assert "$V$ divides by $n$" in page({"mean": "x"}, ROWS)
    text = page({"mean": "x"}, ROWS, conventions={"variance": "n-1"})
    assert "$V$" not in text and "divides by $n - 1$" in text
    assert "The working" not in page({"mean": "x"}, ROWS, working=False)
