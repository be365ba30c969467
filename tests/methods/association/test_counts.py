import re

import numpy as np
import pytest
from methods.calculator import assert_steps_hold
from scipy import stats

from reportgen.stats.chi_squared import fisher_p

CROSS, COUNTED = {"cross": ["r", "c"]}, {"frequency": "n"}
DIE = {"x": [1, 2, 3, 4, 5, 6], "n": [12, 8, 0, 11, 9, 20]}


def cells(table):
    rows, columns = np.indices(np.shape(table)).reshape(2, -1)
    names = {"r": [f"r{i}" for i in rows], "c": [f"c{j}" for j in columns]}
    return names | {"n": np.ravel(table).tolist()}


@pytest.mark.parametrize("seed", range(30))
def test_a_table_agrees_with_scipy_and_its_steps_hold(figures, seed):
    random = np.random.default_rng(seed)
    shape = (2, 2) if seed % 2 else random.integers(2, 7, 2)
    table = random.integers(1, 10 ** random.integers(1, 5), shape)
    yates = seed % 4 == 1
    found = figures(CROSS | {"yates": yates}, cells(table), COUNTED)
    theirs = stats.chi2_contingency(table, correction=yates)
    assert [found["chi2"], found["p"], found["df"]] == pytest.approx(
        theirs[:3], rel=1e-9, abs=1e-20
    )
    assert np.allclose(found["expected"], theirs.expected_freq, 1e-12)
    assert found["cramers_v"] == pytest.approx(stats.contingency.association(table))
    assert found["critical"] == pytest.approx(stats.chi2.isf(0.05, theirs.dof))
    assert ("small-expected" in found["notes"]) == (theirs.expected_freq.min() < 5)
    if table.shape == (2, 2):
        assert [found["odds_ratio"], found["fisher_p"]] == pytest.approx(stats.fisher_exact(table))
    assert {"first_expected", "phi2", "cramers_v", "df"} < {*assert_steps_hold(found)}


@pytest.mark.parametrize(
    "table", [(0, 5, 5, 0), (3, 3, 3, 3), (1, 10**6, 9, 10**6), (500_900, 499_100, 10**6, 10**6)]
)
def test_fishers_test_at_the_edges(table):
    theirs = stats.fisher_exact(np.reshape(table, (2, 2))).pvalue
    assert fisher_p(*table) == pytest.approx(theirs, rel=1e-8)


def test_independence_is_exact_and_said_once(figures, page):
    table = cells([[7, 21], [11, 33], [13, 39]])
    assert figures(CROSS, table, COUNTED)["chi2"] == 0
    text = page(CROSS, table, COUNTED)
    assert text.count("are independent") == 1 and "largest part" not in text


def test_what_is_undefined_has_its_reason(figures, page):
    one_row = figures(CROSS | {"where": 'r == "r0"'}, cells([[3, 4], [5, 6]]), COUNTED)
    assert (one_row["p"], one_row["cramers_v"], one_row["notes"]) == (None, None, ["one-level"])
    assert "cannot be measured" in page(CROSS, cells([[3, 4]]), COUNTED)
    empty_cell = figures(CROSS, cells([[30, 0], [20, 40]]), COUNTED)
    assert (empty_cell["odds_ratio"], empty_cell["notes"]) == (None, ["no-odds-ratio"])


def test_a_small_table_is_decided_by_fishers_test(page):
    text = page(CROSS, cells([[7, 2], [3, 7]]), COUNTED)  # χ² gives 0.037, and Fisher 0.070
    assert re.search(r"is not rejected \(Fisher’s exact test, \S+ = 0.070\)", text)


def test_the_cells_that_make_the_association_are_named(page):
    text = page(CROSS, cells([[60, 20, 20], [200, 200, 200], [200, 200, 200]]), COUNTED)
    assert "come from “r0” with “c0” (60 observed, above the 35.38 expected: 60% of" in text


@pytest.mark.parametrize("analysis", [CROSS, {"goodness_of_fit": "c"}])
def test_without_inference_there_is_no_test(page, analysis):
    text = page(analysis, cells([[3, 1], [1, 4]]), COUNTED, inference=False)
    assert "The working" in text
    assert not re.search(r"reject|\$p\$|p-value|Fisher|freedom|critical", text)
    assert "The working" not in page(analysis, cells([[3, 1], [1, 4]]), COUNTED, working=False)


@pytest.mark.parametrize(
    ("claim", "printed", "cause"),
    [
        ("chi2", "0.6411", "applying Yates"),
        ("p", "0.4233", "applying Yates"),
        ("p", "0.712", "number of cells less 1"),
        ("cramers_v", "0.0442", "V² instead"),
        ("odds_ratio", "0.417", "upside down"),
        ("critical", "3.840", "table’s critical value"),
        ("critical", "5.024", "two tails"),
        ("row_shares[0][0]", "0.706", "within columns"),
    ],
)
def test_a_wrong_figure_names_its_cause(refusal, claim, printed, cause):
    expect = {f"a.{claim}": printed}
    assert cause in refusal(CROSS, cells([[12, 7], [5, 7]]), COUNTED, expect=expect)


def test_tables_without_meaning_are_refused(refusal):
    table = cells([[1, 2, 3], [4, 5, 6]])
    assert "this is 2 × 3" in refusal(CROSS | {"yates": True}, table, COUNTED)
    assert "takes two columns" in refusal({"cross": "r"}, table)
    assert "with itself" in refusal({"cross": ["r", "r"]}, table)
    measured = {"r": ["a", "b"] * 15, "c": [150.5 + i for i in range(30)]}
    assert '"c" is no category' in refusal(CROSS, measured)
    assert "10,000 cells" in refusal(CROSS, {side: [f"v{i}" for i in range(101)] for side in "rc"})


@pytest.mark.parametrize("seed", range(15))
def test_a_fit_agrees_with_scipy_and_its_steps_hold(figures, seed):
    random = np.random.default_rng(seed)
    counts, ratios = random.integers(1, 300, (2, random.integers(2, 12)))
    levels = [f"v{i}" for i in range(len(counts))]
    analysis = {"goodness_of_fit": "x", "against": dict(zip(levels, ratios.tolist(), strict=True))}
    found = figures(analysis, {"x": levels, "n": counts.tolist()}, COUNTED)
    theirs = stats.chisquare(counts, ratios * counts.sum() / ratios.sum())
    assert [found["chi2"], found["p"]] == pytest.approx(theirs, rel=1e-9)
    assert assert_steps_hold(found) == ["first_expected", "first_part", "chi2", "df"]


def test_a_level_that_never_came_up_counts_unless_it_is_left_out(figures):
    die = {"goodness_of_fit": "x"}
    assert figures(die, DIE, COUNTED)["expected"] == [10] * 6
    assert figures(die | {"where": "x < 6"}, DIE, COUNTED)["observed"] == [12, 8, 0, 11, 9]
    listed = die | {"against": {"a": "1/4", "b": "25%", "c": 0.5}}
    assert figures(listed, {"x": ["c", "a", "c", "c"]})["observed"] == [1, 0, 3]


@pytest.mark.parametrize(
    ("against", "message"),
    [
        ({"red": 0.5, "blue": 0.4}, "add up to 0.9"),
        ({"red": 1, "blue": 0}, "above 0"),
        ({"red": 1, "bleu": 1}, 'did you mean "blue"'),
        ({"red": 1}, 'no share to the level "blue"'),
    ],
)
def test_shares_without_meaning_are_refused(refusal, against, message):
    assert message in refusal({"goodness_of_fit": "x", "against": against}, {"x": ["red", "blue"]})


def test_the_words_say_which_units_were_chosen(page):
    rows = {"a": list("xxyyx"), "b": list("uvuvu"), "age": [20, 30, 40, 50, 70]}
    said = page({"cross": ["a", "b"], "where": "age < 60"}, rows)
    assert "This is for the units with *age* below 60." in said


def test_a_missing_count_is_not_a_zero(refusal):
    values = {"x": ["a", "b", "c"], "n": [4, None, 6]}
    assert 'the count of "b" is missing' in refusal({"goodness_of_fit": "x"}, values, COUNTED)
