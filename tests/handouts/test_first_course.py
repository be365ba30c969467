"""The first-course handout: its steps hold, and the figures bear out what its prose says."""

from pathlib import Path

import pytest
from methods.calculator import assert_steps_hold
from pytest import approx

import reportgen

CHAPTERS = Path(__file__).parents[2] / "specs" / "first-course"


@pytest.fixture(scope="module")
def course():
    return {
        f"{path.stem}.{name}": figures
        for path in CHAPTERS.glob("*.yaml")
        for name, figures in reportgen.analyse(path).results["analyses"].items()
    }


def test_every_step_holds_on_a_calculator(course):
    assert sum(len(assert_steps_hold(figures)) for figures in course.values()) > 200


def test_the_figures_bear_out_the_prose(course):
    assert course["classes.time"]["modes"] == ["10-20"]
    assert 0.99 < course["means.growth"]["geometric_mean"] < 1
    assert course["means.speed"]["harmonic_mean"] == approx(15)
    assert course["quartiles.rent"]["fences"][1] < 900
    basket = course["index-numbers.basket"]["periods"]["2023"]
    assert basket["laspeyres"] > basket["paasche"]
    assert course["one-mean.flour"]["low"] < 500 < course["one-mean.flour"]["high"]
    assert course["chi-squared.die"]["expected"] == [10] * 6
    assert course["chi-squared.exam"]["p"] < 0.001
