"""Each step holds when its printed numbers are typed into a calculator."""

import math
import random
import re
from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal, localcontext
from functools import cache

import pytest
from methods.regression.fitted import figures_of, fit_of

from reportgen.language.digits import figure, printed
from reportgen.working.steps import steps

NUMBER = r"\d+(?:\.\d+)?(?:e-?\d+)?"
FREE = {"mean_x", "mean_y", "var_x", "var_y", "cov", "slope", "intercept", "r", "r2"}
FREE |= {"var_residual", "r2_adjusted", "sigma", "se"}
SEEDS = range(120)


def calculate(expression, digits=40):
    """Python reads the arithmetic, so that the product's own parser has no part in it."""
    code = re.sub(NUMBER, lambda found: f"D('{found[0]}')", expression).replace("^", "**")
    with localcontext(prec=digits):
        return eval(code, {"D": Decimal, "sqrt": Decimal.sqrt})


def rounded(value, like):
    with localcontext(prec=400):
        return Decimal(value).quantize(Decimal(like), ROUND_HALF_UP)


@cache
def drawn(seed):
    rng, size = random.Random(seed), 3 + seed % 9

    def column():
        power, offset = rng.choice([-9, -4, -2, -1, 0, 0, 0, 2, 4, 7, 13]), rng.choice([0, 0, 2000])
        spread = rng.choice([12, 12, 100, 10**4])
        return [f"{offset + k}e{power}" for k in rng.sample(range(-2, spread), size)]

    values = {"x": column(), "y": column(), "w": [rng.randint(1, 9) for _ in range(size)]}
    x, y = values["x"][0], values["y"][1]
    held = [f"intercept = {y}", "intercept = 0", "slope = 2", f"intercept + {x} * slope = {y}"]
    fields = rng.choice([{}, {}, {"weights": "w"}, {"data": {"frequency": "w"}}])
    fields["constrain"] = rng.choice(held) if seed % 4 == 0 else []
    fit = fit_of(values, predict=[x], **fields)
    return fit, steps(fit, rng.choice([None, None, None, 2]))


def exact(fit, name):
    special = {"se": fit.coefficients["x"].se, "predict": fit.predictions[0].value}
    name = name.partition("(")[0]
    return special[name] if name in special else fit.figure(name)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_step_gives_its_printed_result_which_is_the_exact_value_rounded(seed):
    fit, found = drawn(seed)
    for step in found:
        result = printed(step.result)
        for value in (calculate(step.expression), calculate(step.expression, 15)):
            assert rounded(value, result) == Decimal(result), step.expression
        assert rounded(f"{exact(fit, step.name):.15g}", result) == Decimal(result), step.name


def test_no_step_of_a_line_is_left_out_at_any_scale():
    for fit, found in (drawn(seed) for seed in SEEDS if seed % 4):
        names = {step.name.partition("(")[0] for step in found}
        assert names == FREE | {"predict"}, (fit.mean_x, fit.mean_y)


def test_an_operand_is_longer_than_elsewhere_only_if_the_step_needs_it():
    lengthened = 0
    for step in (step for seed in SEEDS for step in drawn(seed)[1]):
        result = Decimal(printed(step.result))
        # A short result such as 3 is held to four digits; a near tie counts as a failure.
        last = min(result.as_tuple().exponent, result.adjusted() - 3)
        for name, number in step.operands.items():
            usual = 5 if abs(number.value) >= 1e10 else figure(number.value).decimals
            if number.decimals > usual and name not in ("x", "x0", "y0") and result:
                shorter = step.operands | {name: replace(number, decimals=number.decimals - 1)}
                missed = calculate(replace(step, operands=shorter).expression) - result
                assert abs(missed) > Decimal("0.45").scaleb(last), (step.expression, name)
                lengthened += 1
    assert lengthened > 100


def listed(*arguments, **fields):
    found = figures_of(*arguments, **fields)["steps"]
    return {step["name"]: f"{step['expression']} = {step['result']}" for step in found}


def test_short_numbers_stay_short():
    moments = {"mean_x": 20.6, "mean_y": 223, "var_x": 1.84, "cov": 5.6}
    assert listed(None, data={"moments": moments}) == {
        "slope": "5.6 / 1.84 = 3.043",
        "intercept": "223 - 3.0435 * 20.6 = 160.30",
    }


def test_a_negative_operand_is_bracketed_before_it_is_squared():
    assert listed({"x": [-1, -3], "y": [1, 2]})["var_x"] == "5 - (-2)^2 = 1"


def test_a_tie_prints_one_more_digit():
    assert listed({"x": [0, 16], "y": [0, 1]})["slope"].endswith("= 0.0625")
    assert listed({"x": [0, 16], "y": [0, 17]})["slope"].endswith("= 1.0625")


def test_far_from_the_origin_the_steps_work_from_the_means():
    values = {"x": [1000000001 + k for k in range(7)], "y": [2, 4, 5, 4, 5, 9, 7]}
    found = listed(values, predict=[1000000009])
    assert found["var_x"] == "28 / 7 = 4"
    assert found["predict(1000000009)"].endswith("* (1000000009 - 1000000004) = 9.607")


def test_a_prediction_shows_its_x_as_typed():
    found = listed({"x": [1, 2, 3], "y": [100, 101, 102]}, predict=[2.34567])
    assert found["predict(2.34567)"] == "99 + 1 * 2.34567 = 101.35"


def test_several_regressors_have_the_steps_of_the_fit_as_a_whole():
    values = {"x": [1, 2, 3, 4, 6], "z": [2, 7, 1, 8, 2], "y": [3, 1, 4, 1, 6]}
    found = figures_of(values, "y ~ x + z")
    names = ["mean_y", "var_y", "var_residual", "r2", "r2_adjusted", "sigma"]
    assert [step["name"] for step in found["steps"]] == names
    for step in found["steps"]:
        assert math.isclose(calculate(step["expression"]), found[step["name"]], rel_tol=5e-3)
