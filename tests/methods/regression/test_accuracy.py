"""Designs on which doubles fail, against exact fractions."""

import math
import random
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from methods.regression.fitted import differences, figures_of
from methods.regression.fractions_fit import fractions, inverse, solve

# The first x, its step, and the degree.
POLYNOMIALS = {
    "high degree": ("-8.8", "0.013", 10),
    "higher degree": ("0.5", "0.01", 13),
    "years": ("1950", "0.25", 5),
    "timestamps": ("1700000000", "7", 2),
    "decimals near 1e9": ("1000000000.1", "0.01", 1),
    "tiny": ("0.00000001", "0.0000000001", 4),
    "huge": ("3000000000000", "1000000000", 5),
}


def polynomial(name, size=26):
    start, step, degree = POLYNOMIALS[name]
    rng = random.Random(name)
    x = [Decimal(start) + Decimal(step) * k for k in rng.sample(range(400), size)]
    y = [Decimal(rng.randint(-(10**5), 10**5)) / 1000 for _ in x]
    values = {"x": list(map(str, x)), "y": list(map(str, y))}
    return values, f"y ~ poly(x, {degree})", [fractions(x) ** k for k in range(degree + 1)]


def floats(values):
    return [float(value) for value in values]


def column(found, key):
    return [entry[key] for entry in found["coefficients"].values()]


@pytest.mark.parametrize("name", POLYNOMIALS)
@pytest.mark.parametrize("weighted", [False, True])
def test_an_ill_conditioned_polynomial_has_14_correct_digits(name, weighted):
    values, formula, powers = polynomial(name)
    rng, size = random.Random(1), len(values["x"])
    values["w"] = [rng.randint(1, 10**9) / 1000 if weighted else 1 for _ in range(size)]
    values["n"] = [rng.randint(1, 999) if weighted else 1 for _ in range(size)]
    exact = solve(powers, fractions(values["y"]), fractions(values["w"]) * values["n"])
    sigma2 = exact.sse / (sum(values["n"]) - len(powers))
    options = {"data": {"frequency": "n"}, "weights": "w"} if weighted else {}
    found = figures_of(values, formula, **options)
    assert not differences(column(found, "estimate"), floats(exact.coefficients), 14)
    errors = list(map(math.sqrt, exact.unscaled.diagonal() * sigma2))
    assert not differences(column(found, "se"), errors, 14)
    assert not differences(found["residuals"], floats(exact.residuals), 13)


@pytest.mark.parametrize("name", ["high degree", "years", "timestamps", "decimals near 1e9"])
def test_leverage_robust_errors_and_tests_survive_ill_conditioning(name):
    values, formula, powers = polynomial(name, 18)
    exact = solve(powers, fractions(values["y"]))
    spread = exact.x @ exact.unscaled
    leverage = (spread * exact.x).sum(axis=1)
    scaled = spread.T * (exact.residuals / (1 - leverage))
    covariance, tested = scaled @ scaled.T, exact.coefficients[:2]
    wald = tested @ inverse(covariance[:2, :2]) @ tested / 2
    found = figures_of(values, formula, se="hc3", test={"both": ["intercept = 0", "x = 0"]})
    assert not differences(found["leverage"], floats(leverage), 10)
    assert not differences(column(found, "se"), list(map(math.sqrt, covariance.diagonal())), 7)
    assert found["tests"]["both"]["statistic"] == pytest.approx(float(wald), rel=1e-7)


@pytest.mark.parametrize("seed", range(5))
def test_nearly_equal_regressors_have_14_correct_digits(seed):
    rng = random.Random(seed)
    base = [rng.randint(10**11, 10**12) for _ in range(12)]
    values = {name: [f"{v + rng.randint(-999, 999)}e-6" for v in base] for name in "abcy"}
    *columns, y = map(fractions, values.values())
    exact = solve([[1] * 12, *columns], y)
    found = figures_of(values, "y ~ a + b + c")
    assert not differences(column(found, "estimate"), floats(exact.coefficients), 14)


def test_an_exact_polynomial_leaves_exactly_nothing():
    x = np.arange(21)
    found = figures_of({"x": x.tolist(), "y": (1 + x**2 + x**5).tolist()}, "y ~ poly(x, 5)")
    assert column(found, "estimate") == [1, 0, 1, 0, 0, 1]
    assert (found["sigma"], found["r2"], set(found["residuals"])) == (0, 1, {0})


def test_means_near_1e12_keep_their_differences():
    tenths = [4, 3, 5, 3, 2, 4, 5, 4, 7]
    values = {"x": [1, 1, 1, 2, 2, 2, 3, 3, 3], "y": [f"1000000000000.{t}" for t in tenths]}
    y = fractions(tenths).reshape(3, 3) / 10
    means = y.sum(axis=1) / 3
    between, total = 3 * ((means - y.sum() / 9) ** 2).sum(), ((y - y.sum() / 9) ** 2).sum()
    found = figures_of(values, by="x")
    assert found["eta2"] == pytest.approx(float(between / total), rel=1e-14)
    assert found["between"]["y"]["eta2"] == float(between / total)
    on_means = figures_of(values, on_means=True)
    assert on_means["slope"] == float((means[2] - means[0]) / 2)
    assert on_means["var_y"] == pytest.approx(float(between / 9), rel=1e-14)


def test_a_small_mean_beside_a_huge_one_keeps_its_digits():
    values = {"x": [1, 1, 2, 3, 3, 3], "y": [0.001234, 0.001235, 9e12, 0.1, 0.2, -0.3]}
    assert [cell["mean"] for cell in figures_of(values)["means"]] == [0.0012345, 9e12, 0]


def test_arithmetic_in_a_formula_is_done_as_on_paper():
    values = {"x": [f"1000000000.{k}" for k in range(1, 6)], "y": [2, 4, 5, 4, 5]}
    found = figures_of(values, "y ~ I(x - 1e9)")
    assert (found["slope"], found["intercept"]) == (6, 2.2)
    sums = {"a": [0.1, 0.3, 1], "b": [0.2, 0, 1], "y": [1, 2, 4]}
    assert [cell["n"] for cell in figures_of(sums, "y ~ I(a + b)")["means"]] == [2, 1]


@pytest.mark.parametrize("seed", range(15))
def test_a_small_line_has_the_doubles_nearest_to_the_exact_figures(seed):
    rng = random.Random(seed)
    values = {v: [k / 10 for k in rng.sample(range(-99, 999), 3 + seed % 5)] for v in "xy"}
    x, y = map(fractions, values.values())

    def mean(column):
        return column.sum() / len(column)

    var_x, var_y = mean(x * x) - mean(x) ** 2, mean(y * y) - mean(y) ** 2
    cov = mean(x * y) - mean(x) * mean(y)
    exact = {"mean_x": mean(x), "mean_xy": mean(x * y), "var_x": var_x, "var_y": var_y, "cov": cov}
    exact |= {"slope": cov / var_x, "intercept": mean(y) - cov / var_x * mean(x)}
    exact |= {"r2": cov**2 / var_x / var_y, "var_residual": var_y - cov**2 / var_x}
    found = figures_of(values)
    assert {name: found[name] for name in exact} == {
        k: float(Fraction(v)) for k, v in exact.items()
    }


def test_reset_keeps_both_powers_of_an_almost_straight_parabola():
    x = fractions(range(-6, 7))
    noise = fractions([3, -1, 4, -1, 5, -9, 2, -6, 5, -3, 5, -8, 9])
    y = 1000 * x + noise
    powers = [x**0, x, x**2]
    plain = solve(powers, y)
    fitted = y - plain.residuals
    bent = solve([*powers, fitted**2, fitted**3], y)
    found = figures_of({"x": floats(x), "y": floats(y)}, "y ~ poly(x, 2)")["tests"]["reset"]
    wanted = {"statistic": float((plain.sse / bent.sse - 1) * 8 / 2), "df": [2, 8]}
    assert not differences(found, wanted, 8)


@pytest.mark.parametrize("stray", [9999, 999999, 999999999])
def test_a_stray_code_in_x_has_its_cooks_distance_and_falls_to_the_rule(stray):
    values = {"x": [1, 2, 3, 4, 5, stray], "y": [2, 4, 5, 4, 5, 3]}
    exact = solve([[1] * 6, values["x"]], fractions(values["y"]))
    leverage = exact.x[-1] @ exact.unscaled @ exact.x[-1]
    cook = (exact.residuals[-1] / (1 - leverage)) ** 2 * leverage / (2 * exact.sse / 4)
    assert figures_of(values)["cook"][-1] == pytest.approx(float(cook), rel=1e-12)
    assert figures_of(values, exclude={"cook": 5})["excluded"] == [6]
