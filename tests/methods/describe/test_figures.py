"""Seeded samples, against NumPy, SciPy and exact fractions."""

import statistics
from fractions import Fraction
from itertools import pairwise

import numpy as np
import pytest
from methods.calculator import assert_steps_hold
from scipy import stats

from reportgen.sample import order, rows

COUNTED = "{file: d.csv, frequency: n}"
METHODS = {"average": "averaged_inverted_cdf", "linear": "linear", "weibull": "weibull"}
CONVENTIONS = [*METHODS, "halves"]


def table(**columns):
    lines = zip(*columns.values(), strict=True)
    return "\n".join([",".join(columns), *(",".join(map(str, line)) for line in lines)]) + "\n"


def quartiles(units, convention):
    if convention in METHODS:
        return np.quantile(units, [0.25, 0.5, 0.75], method=METHODS[convention]).tolist()
    half = len(units) // 2
    return [statistics.median(part) for part in (units[:half], units, units[-half:])]


@pytest.mark.parametrize("seed", range(24))
def test_numbers_agree_with_scipy_and_their_steps_hold(describing, seed):
    random = np.random.default_rng(seed)
    size, convention = random.integers(3, 30), CONVENTIONS[seed % 4]
    x = np.round(random.lognormal(1, 1, size) * 10.0 ** random.integers(0, 4) + 1, seed % 3)
    counts = random.integers(1, 5, size)
    units = np.sort(np.repeat(x, counts))
    conventions = f"conventions: {{quantiles: {convention}, variance: {['n', 'n-1'][seed // 12]}}}"
    found = describing.figures(table(x=x, n=counts), more=conventions, data=COUNTED)

    gini = np.abs(units[:, None] - units).mean() / (2 * units.mean())
    expected = dict(zip(("q1", "median", "q3"), quartiles(units, convention), strict=True)) | {
        "mean": units.mean(),
        "variance": units.var(),
        "sample_sd": units.std(ddof=1),
        "cv": stats.variation(units),
        "skewness": stats.skew(units),
        "geometric_mean": stats.gmean(units),
        "harmonic_mean": stats.hmean(units),
        "gini": gini,
        "gini_corrected": gini * len(units) / (len(units) - 1),
    }
    assert {name: found[name] for name in expected} == pytest.approx(expected, rel=1e-10)
    assert found["modes"] == statistics.multimode(units.tolist())
    worked = {"mean", "from_deviations", "q1", "median", "q3", "iqr", "gini", "harmonic_mean"}
    assert worked <= set(assert_steps_hold(found))


@pytest.mark.parametrize("seed", range(6))
def test_classes_agree_with_scipy_and_their_steps_hold(describing, seed):
    random = np.random.default_rng(seed)
    cuts, counts = np.cumsum(random.integers(1, 40, 6)) / 2, random.integers(1, 30, 5)
    labels = [f"{a:g}-{b:g}" for a, b in pairwise(cuts)]
    typed = table(x=labels[::-1], n=counts[::-1])
    found = describing.figures(typed, "{describe: x, percentiles: [2.5]}", data=COUNTED)

    spread = stats.rv_histogram((counts, cuts), density=False)
    middles = (cuts[1:] + cuts[:-1]) / 2
    ours = [found["percentiles"]["2.5"], found["q1"], found["median"], found["q3"]]
    assert ours == pytest.approx(spread.ppf([0.025, 0.25, 0.5, 0.75]))
    assert found["variance"] == pytest.approx(np.repeat(middles, counts).var())
    assert [line["density"] for line in found["frequencies"]] == pytest.approx(spread.pdf(middles))
    assert found["modes"] == [labels[spread.pdf(middles).argmax()]]
    assert {"median", "percentile_2_5", "gini"} <= set(assert_steps_hold(found))


@pytest.mark.parametrize("seed", range(4))
def test_a_category_agrees_with_scipy_and_its_steps_hold(describing, seed):
    counts = np.random.default_rng(seed).integers(1, 40, 4) * [1, 1, 0, 1]
    found = describing.figures(table(x="pqrs", n=counts), data=COUNTED)
    shares = [Fraction(int(count), int(counts.sum())) for count in counts]
    assert found["heterogeneity_normalised"] == float((1 - sum(f * f for f in shares)) * 4 / 3)
    assert found["entropy_normalised"] == pytest.approx(stats.entropy(counts, base=4))
    assert len(assert_steps_hold(found)) == 3


def test_a_position_is_an_exact_fraction(describing):
    found = describing.figures(range(1, 51), "{describe: x, percentiles: [28]}")
    assert found["percentiles"] == {"28": 14.5}  # in doubles, 0.28 × 50 is just above 14


def test_a_large_offset_costs_no_digits(describing):
    found = describing.figures([10000000.1, 10000000.2, 10000000.3])
    assert (found["sample_sd"], found["skewness"], found["iqr"]) == (0.1, 0, 0.2)
    assert "variance" in assert_steps_hold(found)


def test_many_pieces_and_batches_give_exact_figures(describing, monkeypatch):
    monkeypatch.setattr(rows, "PIECE", 1000)
    monkeypatch.setattr(order, "BLOCK", 64)
    monkeypatch.setattr(order, "BLOCKS_A_BATCH", 16)
    x = np.sort(np.random.default_rng(0).lognormal(size=15_000).round(5))
    found = describing.figures(np.random.default_rng(1).permutation(x))
    assert [found["q1"], found["median"], found["q3"]] == pytest.approx(quartiles(x, "average"))
    gini = (x * (2 * np.arange(1, len(x) + 1) - len(x) - 1)).sum() / (len(x) * x.sum())
    assert found["gini"] == pytest.approx(gini, rel=1e-12)
    cuts = [0, *(line["high"] for line in found["frequencies"])]
    assert [line["count"] for line in found["frequencies"]] == np.histogram(x, cuts)[0].tolist()


def test_groups_split_the_variance_as_scipy_does(describing):
    random = np.random.default_rng(3)
    x, g = random.normal(size=30).round(2), random.choice(list("uvw"), 30)
    found = describing.figures(table(x=x, g=g), "{describe: x, by: g, where: x > -1}")
    parts = {level: x[(g == level) & (x > -1)] for level in "uvw"}
    test, between = stats.f_oneway(*parts.values()), found["between"]["x"]
    assert (between["f"], between["p"]) == pytest.approx(tuple(test))
    assert found["groups"]["v"]["median"] == pytest.approx(np.median(parts["v"]))
    assert "eta2" in assert_steps_hold(found)


def test_each_column_of_a_list_keeps_its_own_rows_in_each_group(describing):
    typed = "x,y,c,g\n1,,p,u\n2,,q,u\n4,7,p,v\n,9,p,v\n"
    claims = "expect:\n  a.groups.v.columns.y.quantile(0.5): 8"
    found = describing.figures(typed, "{describe: [x, y, c], by: g}", claims)
    assert (found["n"], found["columns"]["x"]["n"], found["columns"]["y"]["n"]) == (4, 3, 2)
    assert found["groups"]["u"]["columns"]["y"]["mean"] is None
    assert found["groups"]["v"]["columns"]["c"]["heterogeneity_normalised"] == 0


def test_a_list_of_one_is_still_a_list(describing):
    assert describing.figures([1, 2], "{describe: [x]}")["columns"]["x"]["mean"] == 1.5


@pytest.mark.parametrize(
    ("values", "undefined", "reason"),
    [
        ([4], "sample_sd", "one unit"),
        ([4, 4], "skewness", "variance of x is 0"),
        ([-1, 1], "cv", "mean of x is 0"),
        ([-1, 3], "gini", "negative"),
        ([0, 3], "geometric_mean", "value of 0"),
        ([0, 0], "gini", "only zeros"),
        (["p", "p"], "entropy_normalised", "one level"),
    ],
)
def test_what_is_undefined_is_null_with_its_reason(describing, values, undefined, reason):
    assert describing.figures(values)[undefined] is None
    assert reason in describing.results["notes"][0]["text"]
    assert reason in describing.page(values)


@pytest.mark.parametrize(
    ("first", "last"), [("<20", "40+"), ("fino a 20", "oltre 40"), ("under 20", "40 and over")]
)
def test_open_classes_leave_the_quantiles_outside_them(describing, first, last):
    found = describing.figures(table(x=[first, "20-40", last], n=[10, 15, 15]), data=COUNTED)
    assert (found["q1"], found["q3"], found["mean"], found["min"]) == (20, None, None, None)
    assert found["median"] == pytest.approx(20 + 20 * 10 / 15)


def test_the_classes_of_a_two_way_table_are_interpolated(describing):
    typed = "x,u,v\n0-10,1,2\n10-30,4,1\n"
    found = describing.figures(typed, "{describe: x, by: g}", data="{file: d.csv, two_way: g}")
    assert (found["median"], found["groups"]["v"]["median"]) == (14, 7.5)
