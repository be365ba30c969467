"""The summary's sentences, and the figures that they state."""

import hashlib
import json
import re
from pathlib import Path

import numpy as np
import pytest
from scipy import optimize, stats

from reportgen.language.words import built_in_phrases

X = [1, 2, 3, 4, 5, 6, 7, 8]
HOMES = {"x": [0, 1, 2, 3, 4, 2], "y": [2, 3, 3, 4, 5, 3]}  # slope 0.7, with an error of 0.104


def spec(formula, values, columns=None, fit=None, **more):
    data = {"values": values, "columns": columns or {}}
    whole = {"data": data, "formula": formula, "fits": {"fit": fit or {}}, "report": ["summary"]}
    return json.dumps({key: value for key, value in (whole | more).items() if value is not None})


def figures():
    return json.loads(Path("output/s.json").read_text("utf-8"))["fits"]["fit"]


def least_squares(columns, y):
    """The estimates, their covariance, and the t of a 95% interval."""
    design = np.array([np.ones(len(y)), *columns], float).T
    b, (sse,), *_ = np.linalg.lstsq(design, y)
    df = len(y) - len(b)
    return b, sse / df * np.linalg.inv(design.T @ design), stats.t.ppf(0.975, df)


@pytest.mark.parametrize(
    ("lang", "x", "y", "said"),
    [
        (
            "it",
            "numero di figli",
            "numero di stanze",
            "A ogni figlio in più corrispondono in media 0,70 stanze in più (",
        ),
        ("it", "numero di figli", "numero di stanze", "della varianza del numero di stanze"),
        (
            "en",
            "number of children",
            "rooms",
            "Each extra child goes with 0.70 more rooms on average",
        ),
        (
            "en",
            {"name": "cars", "singular": "car", "unit": "per home"},
            "y",
            "Each extra car per home",
        ),
        ("it", "ore lavorate", "y", "A ogni unità in più di ore lavorate"),
        ("it", "x", {"name": "altezza", "article": "l'"}, "della varianza dell’altezza"),
        ("en", "x", {"name": "height", "article": {"it": "l’"}}, "the variance of height"),
        (
            "en",
            {"unit": "%"},
            {"unit": "%"},
            "percentage point of x goes with 0.70 percentage points",
        ),
    ],
)
def test_a_slope_is_read_with_articles_singulars_and_units(page, lang, x, y, said):
    assert said in page(spec("y ~ x", HOMES, {"x": x, "y": y}, lang=lang))


def test_an_italian_percentage_takes_the_article_of_its_sound(page):
    assert "confidenza all’80%" in page(spec("y ~ x", HOMES, fit={"level": 0.8}, lang="it"))


def test_a_negative_estimate_and_its_interval_are_said_in_the_same_terms(page):
    y = [9, 4, 8, 3, 7, 6, 2, 5]
    b, covariance, t = least_squares([X], y)
    reach = t * covariance[1, 1] ** 0.5
    text = page(spec("y ~ x", {"x": X, "y": y}))
    assert f"{-b[1]:.2f} units less in y" in text and "leave the direction open" in text
    assert f"from {reach - b[1]:.2f} less to {b[1] + reach:.2f} more" in text


@pytest.mark.parametrize(
    ("x", "is_binary"), [([0, 0, 0, 1, 1, 1], True), ([0, 0, 0.5, 1, 1, 1], False)]
)
def test_a_column_of_zeros_and_ones_compares_two_groups(page, x, is_binary):
    text = page(spec("y ~ x", HOMES | {"x": x}, {"x": {"names": {"0": "no", "1": "yes"}}}))
    assert ("the group where x is no, the group where it is yes" in text) is is_binary


def test_a_turning_point_has_fiellers_interval_even_among_years(page):
    y = [2, 5, 8, 8, 10, 9, 8, 7]
    b, covariance, t = least_squares([X, np.square(X)], y)

    def excess(at):
        weights = np.array([0, 1, 2 * at])
        return (weights @ b) ** 2 - t**2 * weights @ covariance @ weights

    turn = -b[1] / (2 * b[2])
    ends = [2000 + optimize.brentq(excess, turn, turn + side) for side in (-3, 3)]
    text = page(spec("y ~ x + x^2", {"x": [2000 + x for x in X], "y": y}))
    found = figures()["turning_points"]["x"]
    assert [found["low"], found["high"]] == pytest.approx(ends, abs=1e-8)
    assert f"{ends[0]:.2f} to {ends[1]:.2f}" in text


def test_a_curvature_that_could_be_chance_promises_no_turning_point(page):
    text = page(spec("y ~ x + x^2", {"x": X, "y": [3, 7, 4, 8, 5, 7, 3, 6]}))
    assert "unbounded" in text and "first rises" not in text
    assert figures()["turning_points"]["x"]["low"] is None


def test_an_interaction_and_its_groups_slope_have_intervals_in_percent(page):
    g, y = np.array([0, 1] * 4), [3, 7, 4, 8, 5, 7, 9, 12]
    b, covariance, t = least_squares([X, g, g * X], np.log(y))
    text = page(spec("log(y) ~ x * g", {"x": X, "g": list("ab" * 4), "y": y}))
    for kind, weights in (("level_differences", [0, 1, 0, 1]), ("differences", [0, 0, 0, 1])):
        reach = t * (weights @ covariance @ weights) ** 0.5
        expected = 100 * np.expm1(weights @ b + np.array([-reach, 0, reach]))
        found = figures()[kind]["x:g[b]"]
        assert [found["low"], found["estimate"], found["high"]] == pytest.approx(expected)
    assert f"differs by −{-expected[1]:.1f}% (95% CI" in text and "could be due to chance" in text


def test_a_column_that_enters_twice_is_not_read_as_a_slope(page):
    values = {"x": X, "z": [2, 1, 4, 3, 5, 9, 2, 4], "y": [3, 7, 4, 8, 5, 7, 9, 12]}
    assert "goes with" not in page(spec("y ~ x + I(x * z)", values))
    assert "differences" not in figures()


def test_groups_slopes_are_on_the_pooled_ones_scale_and_it_is_not_given_their_title(page):
    values = {"x": X, "g": list("ab" * 4), "y": [3, 7, 4, 8, 5, 7, 9, 12]}
    fits = {"fit": {"by": "g", "title": "Apart"}, "other": {}}
    text = page(spec("log(y) ~ x", values, fits=fits))
    slope = stats.linregress(X[1::2], np.log(values["y"][1::2])).slope
    assert f"runs from +{100 * np.expm1(slope):.1f}% (95% CI" in text
    assert "line for all the groups together" in text and "line “Apart”" not in text


@pytest.mark.parametrize(
    ("where", "said"),
    [
        ("1 < x <= 7.5", "with x above 1 and x at most 7.5,"),
        ("not missing(x)", "with x not missing,"),
        ('not (g == "a" and x < params.k)', "with g other than “a” or x at least 3,"),
        (
            'g in ["a", "b"] and (x > 2 or y * 2 < 7)',
            "g “a” or “b” and (x above 2 or y × 2 below 7)",
        ),
    ],
)
def test_a_condition_is_put_into_words(page, where, said):
    values = {"x": X, "g": list("ab" * 4), "y": [3, 7, 4, 8, 5, 7, 9, 12]}
    text = page(spec("y ~ x", values, fit={"where": where}, params={"k": 3}))
    assert said in text and where not in text


def test_a_header_is_put_into_words_unless_its_unit_tells_it_apart(page):
    values = {"body_mass_g": X, "wing_mm": [3, 7, 4, 8, 5, 7, 9, 12], "wing_cm": X[::-1]}
    text = page(spec("body_mass_g ~ wing_mm", values))
    assert "Body mass against wing" in text and "Each extra mm of wing" in text and "_" not in text
    assert "Wing mm against wing cm" in page(spec("wing_mm ~ wing_cm", values))


def test_a_coefficient_of_one_is_not_printed(page):
    assert "y = 9 − x " in page(spec("y ~ x", {"x": X, "y": [9 - x for x in X]}))


@pytest.mark.parametrize("fits", [{"fit": {}}, {"fit": {}, "most": {"exclude": 1}}])
def test_a_default_report_opens_with_its_findings_and_does_not_repeat_them(page, fits):
    text = page(spec("y ~ x", HOMES, fits=fits, report=None, contents=False))
    assert text.index("goes with 0.70") < text.index("least-squares")
    assert text.count("goes with") == len(fits) and text.count("says nothing of cause") == 1


@pytest.mark.parametrize(("distinct", "is_shown"), [(20, False), (4, True)])
def test_eta_squared_is_shown_unasked_only_where_chance_would_leave_it_small(
    page, distinct, is_shown
):
    values = {"x": [at % distinct for at in range(40)], "y": [at * 7 % 11 for at in range(40)]}
    assert ("Broken line" in page(spec("y ~ x", values, report=["decomposition"]))) is is_shown


def test_the_verdicts_and_their_bound_reach_the_results_file(page):
    page(spec("y ~ x", {"x": X, "y": [1, 2.1, 2.9, 30, 5.1, 6, 6.9, 8]}))
    assert figures()["outlier_bound"] == pytest.approx(stats.t.ppf(1 - 0.025 / 8, 5))
    assert figures()["verdicts"]["influence"] == "fails"


def test_the_whole_checksum_is_in_the_results_and_its_start_on_the_page(page):
    text = page("data: athletes.csv\nformula: jump ~ age\nreport: [summary]")
    digest = hashlib.sha256(Path("athletes.csv").read_bytes()).hexdigest()
    sources = json.loads(Path("output/s.json").read_text("utf-8"))["sources"]
    assert sources == [{"file": "athletes.csv", "sha256": digest}]
    assert digest[:12] in text and digest not in text


def test_a_term_that_is_read_outside_the_data_is_no_headline(page):
    values = {"x": X, "g": list("ab" * 4), "y": [3, 7, 4, 8, 5, 7, 9, 12]}
    text = page(spec("y ~ g * x", values, report=None, contents=False))
    assert text.index("least-squares") < text.index("outside the data")


def test_a_tiny_relative_difference_is_not_lost(page):
    values = {"x": [1e18, 2e18, 3e18], "y": [1, 2, 4]}
    assert "no difference" not in page(spec("log(y) ~ x", values))
    assert figures()["differences"]["x"]["estimate"] == pytest.approx(100 * np.log(2) / 1e18, abs=0)


def test_a_constraint_is_put_into_words(page):
    text = page(spec("y ~ x", HOMES, fit={"constrain": "intercept + 3 * slope = 4.5"}))
    assert "subject to intercept + 3 × slope = 4.5," in text


def test_nothing_is_said_of_every_group_when_one_has_no_slope(page):
    values = {"x": X[:7], "g": list("aaabbbc"), "y": [3, 2, 1, 13, 12, 11, 20]}
    assert "every group" not in page(spec("y ~ x", values, fit={"by": "g"}))
    assert "every group" in page(spec("y ~ x", values, fit={"by": "g", "where": "x < 7"}))


@pytest.mark.parametrize(("level", "wanted"), [(0.8, "all’80%"), (0.95, "al 95%")])
def test_an_italian_level_takes_its_own_article(page, level, wanted):
    spec = "lang: it\ndata: athletes.csv\nreport: [coefficients: f]\n"
    text = page(spec + f"fits: {{f: {{formula: jump ~ age, level: {level}}}}}\n")
    assert f"Intervallo {wanted}" in text


@pytest.mark.parametrize("code", ["en", "it"])
def test_no_phrase_has_a_straight_apostrophe(code):
    prose = {key: re.sub(r"\$[^$]+\$", "", text) for key, text in built_in_phrases(code).items()}
    assert [key for key, text in prose.items() if "'" in text] == []
