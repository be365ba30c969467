import math
import operator
from fractions import Fraction

import numpy as np
import pytest
from methods.calculator import assert_steps_hold
from pytest import approx
from scipy import stats

SIGNS = {"equal": "eq", "below": "lt", "at_most": "le", "above": "gt", "at_least": "ge"}
WORKERS = {"binomial": {"n": 20, "p": 0.41}}
MARKS = {"normal": {"mean": 63, "sd": 7}}
DIE = {"values": [6, 5, 4, 3, 2, 1], "chances": ["1/6"] * 6}


def discrete(rng):
    n, p, mean = (
        int(rng.integers(1, 40)),
        Fraction(int(rng.integers(1, 20)), 20),
        rng.integers(1, 25),
    )
    chances = {k: math.comb(n, k) * p**k * (1 - p) ** (n - k) for k in range(n + 1)}
    yield {"binomial": {"n": n, "p": float(p)}}, chances
    rate = int(mean)
    chances = {k: math.exp(-rate) * (rate**k / math.factorial(k)) for k in range(150)}
    yield {"poisson": {"mean": rate}}, chances
    values, weights = (rng.permutation(20)[:5] / 2).tolist(), rng.integers(1, 9, 5).tolist()
    typed = {"values": values, "chances": [f"{w}/{sum(weights)}" for w in weights]}
    yield typed, {x: Fraction(w, sum(weights)) for x, w in zip(values, weights, strict=True)}


@pytest.mark.parametrize("seed", range(10))
def test_discrete_events_are_the_sums_of_their_chances(figures, seed):
    rng = np.random.default_rng(seed)
    for law, chances in discrete(rng):
        x = float(rng.integers(-2, 40) / 2)
        events = [({"between": [x, x + 12]}, [k for k in chances if x <= k <= x + 12])]
        for key, sign in SIGNS.items():
            events.append(({key: x}, [k for k in chances if getattr(operator, sign)(k, x)]))
        for event, inside in events:
            found = figures({"probability": law, **event})
            assert found["value"] == approx(float(sum(chances[k] for k in inside)), rel=1e-9, abs=0)
            assert_steps_hold(found)
        mean = sum(k * p for k, p in chances.items())
        variance = sum((k - mean) ** 2 * p for k, p in chances.items())
        assert [found["mean"], found["variance"]] == approx([float(mean), float(variance)])


@pytest.mark.parametrize("seed", range(6))
def test_continuous_events_are_scipys(figures, seed):
    rng = np.random.default_rng(seed)
    df = int(rng.integers(3, 40))
    laws = [(MARKS, stats.norm(63, 7)), ({"t": {"df": df}}, stats.t(df))]
    for typed, law in [*laws, ({"chi2": {"df": df}}, stats.chi2(df))]:
        a, b = sorted(np.round(law.rvs(2, random_state=rng), 2).tolist())
        events = [({"below": a}, law.cdf(a)), ({"at_least": b}, law.sf(b)), ({"equal": a}, 0)]
        events += [
            ({"between": [a, b]}, law.cdf(b) - law.cdf(a)),
            ({"quantile": 0.9}, law.ppf(0.9)),
        ]
        for event, wanted in events:
            found = figures({"probability": typed, **event})
            assert [found["value"], found["mean"], found["sd"]] == approx(
                [wanted, law.mean(), law.std()]
            )
            assert_steps_hold(found)


def test_a_quantile_at_a_step_is_the_value_that_reaches_it(figures):
    assert figures({"probability": DIE, "quantile": 0.5})["value"] == 3
    assert (
        figures({"probability": {"binomial": {"n": 2, "p": 0.1}}, "quantile": 0.81})["value"] == 0
    )


def test_a_far_tail_keeps_its_digits_and_is_never_called_certain(figures, page):
    assert figures({"probability": MARKS, "above": 133})["value"] == approx(
        stats.norm.sf(10), abs=0, rel=1e-9
    )
    assert "is practically 1" in page({"probability": MARKS, "below": 133})
    assert "is practically 0" in page({"probability": {"poisson": {"mean": 1}}, "above": 500})
    assert "at most 20 is 1." in page({"probability": WORKERS, "at_most": 20})


@pytest.mark.parametrize(
    ("df", "mean", "note"), [(1, None, "no-mean"), (2, 0, "infinite-variance")]
)
def test_moments_that_do_not_exist(figures, df, mean, note):
    found = figures({"probability": {"t": {"df": df}}})
    assert (found["mean"], found["variance"], found["notes"]) == (mean, None, [note])


@pytest.mark.parametrize(
    ("analysis", "printed", "cause"),
    [
        (
            {"probability": WORKERS, "at_most": 12},
            f"{stats.binom.cdf(11, 20, 0.41):.4f}",
            "< for ≤",
        ),
        ({"probability": DIE, "above": 4}, "0.5", "≥ for >"),
        ({"probability": MARKS, "below": 65}, "0.6141", "table"),
        ({"probability": MARKS, "below": 65}, "0.5163", "variance instead of"),
        ({"probability": MARKS, "below": 65}, "0.3875", "opposite event"),
        ({"probability": MARKS, "quantile": 0.9}, "71.96", "table"),
    ],
)
def test_a_wrong_figure_gets_its_cause(refusal, analysis, printed, cause):
    assert cause in refusal(analysis, expect={"a.value": printed})


@pytest.mark.parametrize(
    ("analysis", "says"),
    [
        ({"probability": MARKS, "above": 1, "below": 3}, "between"),
        ({"probability": MARKS, "between": [3, 1]}, "lower first"),
        ({"probability": MARKS | WORKERS}, "one distribution"),
        ({"probability": {"values": [1, 2, 3], "chances": [0.33] * 3}}, "add up to 0.99"),
    ],
)
def test_a_request_without_meaning_is_refused(refusal, analysis, says):
    assert says in refusal(analysis)


def test_a_reading_of_the_table_has_the_digits_that_the_answer_takes(page):
    assert r"\Phi(1) = 0.84134" in page({"probability": MARKS, "between": [56, 70]})


def test_each_chance_of_a_binomial_event_is_worked_from_its_formula(figures):
    found = figures({"probability": {"binomial": {"n": 6, "p": 0.25}}, "at_least": 4})
    assert {"chance_4", "chance_5", "chance_6"} <= set(assert_steps_hold(found))


def test_the_worksheet_is_among_the_figures(figures):
    found = figures({"probability": DIE}, expect={"a.table[2].cumulative": "0.5"})
    line = {"x": 3, "chance": 1 / 6, "cumulative": 0.5, "product": 0.5, "square": 1.5}
    assert (len(found["table"]), found["table"][2]) == (6, approx(line))
    tosses = figures({"probability": {"binomial": {"n": 2, "p": 0.5}}})["table"]
    assert tosses[1] == approx({"x": 1, "chance": 0.5, "cumulative": 0.75})
    below, above = stats.norm.cdf(1), stats.norm.sf(1)
    marks = figures({"probability": MARKS, "above": 70})["table"]
    assert marks == [approx({"x": 70, "z": 1, "cumulative": below, "above": above})]
    median = figures({"probability": {"t": {"df": 3}}})["table"][3]
    assert median == approx({"x": 0, "cumulative": 0.5, "above": 0.5})
