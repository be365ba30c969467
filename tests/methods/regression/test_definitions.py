"""Figures from R 4's `lm`, where packages differ; and what is undefined, and when."""

import json
import random

import pytest
from methods.regression.combinations import case, values_of
from methods.regression.fitted import differences, figures_of, fit_of, spec_of, study_of

from reportgen.methods.regression.computing import figures, inspection, means
from reportgen.problems import ReportError
from reportgen.working.scope import all_figures

ROWS = {
    "x": [1, 2, 3, 4, 6, 7, 9, 10],
    "z": [2, 7, 1, 8, 2, 8, 1, 3],
    "y": [3.1, 4.9, 4.2, 8.3, 7.7, 11.5, 9.1, 14.2],
    "w": [1, 2, 0.5, 3, 0, 1, 4, 2],
}
LEVELS = {"x": [1, 2, 3, 4, 5, 1, 2, 4, 7], "y": [2, 4, 5, 4, 9, 1, 4, 5, 11]}
LEVELS |= {"g": list("pqrpqpqpq"), "k": list("aaaaabbbb")}


def test_weights_are_those_of_r():
    found = figures_of(ROWS, "y ~ x + z", weights="w", level=0.9, predict=[{"x": 5, "z": 4}])
    wanted = {"n": 7, "df_residual": 4, "sigma": 1.8908488654741, "r2": 0.8976357200369}
    wanted |= {"log_likelihood": -10.8440686033689, "r2_adjusted": 0.8464535800553}
    wanted |= {"aic": 29.6881372067378, "bic": 29.4717778029591, "dropped": []}
    wanted["coefficients"] = {"z": {"se": 0.2005282909541, "p": 0.05519205768677}}
    wanted["predictions"] = [{"new_low": 3.063720960883, "new_high": 11.48118001735}]
    assert not differences(found, wanted, 11)
    assert not differences(found["studentized"][-2:], [-6.358212431694953, 3.554345080582448], 11)
    assert not differences(found["cook"][-2:], [2.746638436426, 0.6607171857291], 11)


def test_without_an_intercept_the_r2_of_r_is_the_uncentred_one():
    wanted = {"sigma": 2.0761271767534, "aic": 37.3228329727716, "r2_uncentred": 0.9493875123656}
    wanted |= {"intercept": 0.0, "slope": 1.38277027027, "f": None, "var_explained": None}
    assert not differences(figures_of(ROWS, "y ~ 0 + x"), wanted, 11)


def test_a_constraint_is_an_offset_in_r():
    wanted = {"sigma": 1.5570463949558, "aic": 33.4862109927388, "bic": 33.7245356177783}
    wanted["coefficients"] = {term: {"se": 0.1217706641795} for term in "xz"}
    wanted["tests"] = {"constraint": {"statistic": (14.5463608563 / 6.0206038935 - 1) * 5}}
    assert not differences(figures_of(ROWS, "y ~ x + z", constrain="x + z = 1"), wanted, 9)


def test_reset_keeps_both_powers_far_from_the_origin():
    found = figures_of(ROWS | {"x": [x + 2000 for x in ROWS["x"]]}, "y ~ 0 + x")["tests"]["reset"]
    assert not differences(found, {"statistic": 11.1809376722, "df": [2, 5]}, 9)


def test_two_points_have_a_line_and_nothing_else():
    found = figures_of({"x": [1, 3], "y": [3, 7]}, predict=[2])
    wanted = dict.fromkeys(("sigma", "aic", "f", "r2_adjusted")) | {"slope": 2, "r2": 1}
    wanted |= {"coefficients": {"x": {"se": None, "p": None}}, "cook": [None, None]}
    assert not differences(found, wanted | {"predictions": [{"value": 5, "low": None}]}, 15)


def test_a_constant_y_has_a_flat_line_and_no_r2():
    found = fit_of({"x": [1, 2, 3], "y": [0.1] * 3})
    assert (found.slope, found.var_y, found.r, found.r2, found.eta2) == (0, 0, None, None, None)


def test_a_line_worse_than_the_mean_has_a_negative_r2():
    found = fit_of({"x": [1, 2, 3], "y": [1, 2, 3]}, constrain=["intercept = 4", "slope = -1"])
    assert (found.r2, found.df_residual, found.coefficients["x"].se) == (-3, 3, None)


def test_a_full_set_of_dummies_is_judged_like_a_fit_with_an_intercept():
    plain, full = fit_of(LEVELS, "y ~ x + g"), fit_of(LEVELS, "y ~ 0 + x + g")
    assert (full.r2, full.var_explained) == (plain.r2, plain.var_explained)
    assert full.f == pytest.approx(plain.f, rel=1e-13)


def test_a_robust_error_that_cancels_exactly_is_undefined():
    for formula in ("y ~ g", "y ~ 0 + g"):
        found = fit_of(LEVELS, formula, se={"cluster": "g"}).coefficients["g[q]"]
        assert (found.se, found.t, found.p, found.low) == (None, None, None, None)


def test_a_row_that_the_fit_must_pass_through_has_no_influence_figures():
    found = figures_of(LEVELS, "y ~ x + g", se="hc3")
    assert found["leverage"][2] == pytest.approx(1)
    assert (found["residuals"][2], found["studentized"][2], found["cook"][2]) == (0, None, None)
    assert found["coefficients"]["x"]["se"] is None


def test_a_group_that_lacks_a_level_loses_only_what_names_it():
    tests = {"rare": "g[r] = 0", "flat": "x = 0"}
    points = [{"x": 1, "g": "r"}, {"x": 1, "g": "q"}]
    group = fit_of(LEVELS, "y ~ x + g", by="k", test=tests, predict=points).groups["b"]
    assert group.tests["rare"].p is None
    assert group.tests["flat"].p == pytest.approx(group.coefficients["x"].p)
    assert [point.value is None for point in group.predictions] == [True, False]


def test_a_hypothesis_counts_only_what_it_adds_to_the_constraints():
    tests = {"both": ["x = 0.5", "z = 0.5"], "one": "x = 0.5"}
    found = fit_of(ROWS, "y ~ x + z", constrain="x + z = 1", test=tests).tests
    assert found["both"] == found["one"]
    assert found["one"].df == (1, 6)


def test_the_pooled_fit_of_a_panel_has_no_order_in_time():
    found = fit_of(LEVELS, by="k", order="x", forecast=[8])
    assert (found.rho, found.forecasts[0].value) == (None, None)
    assert all(group.forecasts[0].value > 0 for group in found.groups.values())


def test_the_means_of_a_category_keep_the_order_of_its_levels():
    found = figures_of(LEVELS, "y ~ g", {"columns": {"g": {"levels": ["r", "p", "q"]}}})
    assert [(cell["x"], cell["n"], cell["mean"]) for cell in found["means"]] == [
        ("r", 1, 5),
        ("p", 4, 3),
        ("q", 4, 7),
    ]
    assert list(found["coefficients"]) == ["intercept", "g[p]", "g[q]"]


def test_long_lists_are_left_out_and_too_many_means_have_no_eta2(monkeypatch):
    monkeypatch.setattr(figures, "LISTED", 7)
    found = figures_of(ROWS)
    assert (found["eta2"], "means" in found, "fitted" in found) == (1, False, False)
    monkeypatch.setattr(means, "MOST_CELLS", 7)
    assert figures_of(ROWS)["eta2"] is None


def test_a_sample_keeps_the_ends_and_the_outliers(monkeypatch):
    monkeypatch.setattr(inspection, "SAMPLE", 50)
    y = [1000 if x == 777 else x % 7 for x in range(1, 2001)]
    points = fit_of({"x": list(range(1, 2001)), "y": y}).points
    assert {1, 777, 2000} <= set(points.rows.numbers.tolist())
    assert 30 < points.in_sample.sum() < 70


def test_tiny_and_degenerate_tables_give_strict_json_or_a_refusal():
    fitted = 0
    for seed in range(100):
        drawn = case(seed, random.Random(seed).choice([4, 6, 9, 12]))
        y = [5.0, 2 * drawn.frame.x, drawn.frame.y.round(-1), drawn.frame.y, 1.0][seed % 5]
        values = values_of(drawn.frame.assign(y=y))
        try:
            study = study_of(spec_of(values, drawn.formula, drawn.data, **drawn.fields))
            found = all_figures(study.results["f"])
        except ReportError:
            continue
        assert json.loads(json.dumps(found, allow_nan=False))["n"] > 0
        assert all(note.level in ("info", "warning") for note in study.notes)
        fitted += 1
    assert fitted > 50
