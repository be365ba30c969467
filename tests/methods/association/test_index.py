from fractions import Fraction

import numpy as np
import pytest
from methods.calculator import assert_steps_hold

SERIES = {"index": "p", "order": "t"}
BASKET = SERIES | {"item": "good", "quantity": "q"}
GOODS = {"t": [1, 1, 2, 2], "good": [*"abab"], "p": [2, 5, 3, 4], "q": [10, 2, 5, 4]}


@pytest.mark.parametrize("seed", range(12))
def test_a_series_agrees_with_fractions_and_its_steps_hold(figures, seed):
    random = np.random.default_rng(seed)
    cents = random.integers(1, 10**5, random.integers(3, 12)).tolist()
    order, base = random.permutation(len(cents)).tolist(), seed % len(cents)
    values = {"t": [2000 + t for t in order], "p": [cents[t] / 100 for t in order]}
    found = figures(SERIES | {"base": 2000 + base}, values)
    periods = list(found["periods"].values())
    assert [one["fixed"] for one in periods] == pytest.approx(
        [100 * c / cents[base] for c in cents]
    )
    chain = [100 * Fraction(cents[t], cents[t - 1]) for t in range(1, len(cents))]
    assert [one["chain"] for one in periods] == pytest.approx([None, *chain])
    assert found["mean_chain"] ** len(chain) == pytest.approx(np.prod(chain))
    assert {"chain__1", "mean_chain"} < {*assert_steps_hold(found)}


@pytest.mark.parametrize("seed", range(12))
def test_a_basket_agrees_with_fractions_and_its_steps_hold(figures, seed):
    p, q = np.random.default_rng(seed).integers(1, 900, (2, 3, 2 + seed))
    t, good = np.indices(p.shape).reshape(2, -1).tolist()
    values = {"t": t, "good": good, "p": (p.ravel() / 100).tolist(), "q": q.ravel().tolist()}
    found = figures(BASKET | {"base": 1}, values)
    for t in range(3):
        own = found["periods"][str(t)]
        laspeyres, paasche = (100 * Fraction(int(p[t] @ w), int(p[1] @ w)) for w in (q[1], q[t]))
        ours = [own["laspeyres"], own["paasche"], own["fisher"] ** 2]
        assert ours == pytest.approx([laspeyres, paasche, laspeyres * paasche], rel=1e-12)
    assert len(assert_steps_hold(found)) == 6


def test_periods_are_in_the_order_of_time(figures, refusal):
    dated = {"t": ["Feb 2021", "Dec 2020", "Jan 2021"], "p": [30, 10, 20]}
    assert [*figures(SERIES, dated)["periods"]] == ["Dec 2020", "Jan 2021", "Feb 2021"]
    named = {"t": ["after", "before"], "p": [30, 10]}
    assert "`levels`" in refusal(SERIES, named)
    columns = {"columns": {"t": {"levels": ["before", "after"]}}}
    assert figures(SERIES, named, columns)["periods"]["after"]["fixed"] == 300


def test_no_chain_index_skips_a_missing_value(figures, page):
    values = {"t": [1, 2, 3, 4], "p": [10, None, 30, 15]}
    found = figures(SERIES, values)
    assert [one["chain"] for one in found["periods"].values()] == [None, None, None, 50]
    text = page(SERIES, values)
    assert "undefined for 2 and 3" in text and "50.0% lower than in 3" in text


def test_uneven_periods_have_no_mean(figures):
    found = figures(SERIES, {"t": [2000, 2001, 2002, 2010], "p": [1, 2, 3, 4]})
    assert (found["mean_chain"], found["notes"]) == (None, ["uneven-periods"])


def test_a_basket_gives_what_its_data_allow(figures, page):
    base_only = GOODS | {"q": [10, 2, None, None]}
    own = figures(BASKET, base_only)["periods"]["2"]
    known = {"laspeyres": pytest.approx(3800 / 30), "laspeyres_change": pytest.approx(800 / 30)}
    assert own == known | dict.fromkeys(["paasche", "fisher", "paasche_change", "fisher_change"])
    assert "Laspeyres’s price index for 2 is 126.67" in page(BASKET, base_only)
    unpriced = figures(BASKET, {name: cells[:3] for name, cells in GOODS.items()})
    assert (unpriced["periods"]["2"]["laspeyres"], unpriced["notes"]) == (None, ["no-basket-index"])


@pytest.mark.parametrize(
    ("analysis", "changes", "message"),
    [
        (SERIES, {}, "add `item` and `quantity`"),
        (BASKET, {"good": [*"aaab"]}, '"a" in the period "1" has more than one row'),
        (BASKET, {"q": [1, -2, 3, 4]}, '"q" is negative'),
        (BASKET | {"base": 7}, {}, "they run from 1 to 2"),
        (SERIES, {"t": [1, 2, 3, 4], "p": [0, 1, 2, 3]}, '`base: "2"`'),
        (SERIES | {"item": "good"}, {}, "go together"),
    ],
)
def test_an_index_without_meaning_is_refused(refusal, analysis, changes, message):
    assert message in refusal(analysis, GOODS | changes)


@pytest.mark.parametrize(
    ("claim", "printed", "cause"),
    [
        ("laspeyres", "103.33", "swapping Laspeyres"),
        ("fisher", "115.00", "arithmetic mean"),
        ("laspeyres", "26.67", "percentage change"),
        ("laspeyres_change", "3.33", "swapping Laspeyres"),
        ("fisher", "114.372", "early rounding"),
    ],
)
def test_a_wrong_figure_names_its_cause(refusal, claim, printed, cause):
    assert cause in refusal(BASKET, GOODS, expect={f'a.periods["2"].{claim}': printed})


@pytest.mark.parametrize(("step", "axis"), [(1, ">1980<"), (5, "Periods since 1950")])
def test_a_long_series_is_drawn_on_a_numbered_axis(page, project, step, axis):
    values = {"t": [1950 + step * t for t in range(70)], "p": list(range(1, 71))}
    assert "10 rows are not shown" in page(SERIES, values, to="md,html")
    chart = project.outputs()["s.html"].decode().partition("<svg")[2].partition("</svg>")[0]
    assert axis in chart


def test_the_changes_that_the_words_give_are_figures(figures, page):
    values = {"t": [1, 2, 3], "p": [40, 50, 45]}
    last = figures(SERIES, values)["periods"]["3"]
    assert (last["fixed_change"], last["chain_change"]) == (12.5, -10)
    text = page(SERIES, values)
    assert "12.5% higher" in text and "10.0% lower" in text


def test_a_fall_to_almost_nothing_is_worded(page):
    assert "99.999% lower" in page(SERIES, {"t": [1, 2], "p": [100_000, 1]})
    assert "100.0% lower" in page(SERIES, {"t": [1, 2], "p": [10**10, 1e-10]})


def test_a_change_that_ends_in_five_is_rounded_up(figures, page):
    values = {"t": [1, 2], "p": [100, 100.35]}
    assert figures(SERIES, values)["periods"]["2"]["fixed_change"] == 0.35
    assert "0.4% higher" in page(SERIES, values)
