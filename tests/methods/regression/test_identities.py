"""What must hold of any data."""

import numpy as np
import pytest
from methods.regression.combinations import table, values_of
from methods.regression.fitted import differences, figures_of, fit_of, without
from methods.regression.oracle import BY_ROW


def close(value):
    return pytest.approx(value, rel=1e-12, abs=1e-13)


@pytest.fixture(params=range(6))
def sample(request):
    """Rows, and a way to fit them: plain, with counts or with weights."""
    values = values_of(table(2 * request.param, 12 + 5 * request.param))
    options = [{}, {"data": {"frequency": "n"}}, {"weights": "w"}][request.param % 3]
    return lambda formula="y ~ x", **fields: fit_of(values, formula, **options, **fields)


def test_the_line_passes_through_the_means_and_splits_the_variance(sample):
    fit = sample()
    assert fit.intercept + fit.slope * fit.mean_x == close(fit.mean_y)
    assert fit.var_explained + fit.var_residual == close(fit.var_y)
    assert fit.var_explained == close(fit.slope**2 * fit.var_x)
    assert fit.r2 == close(fit.r**2)
    assert fit.r2 <= fit.eta2 <= 1
    assert fit.f == close(fit.coefficients["x"].t ** 2)


def test_the_slopes_of_y_on_x_and_of_x_on_y_multiply_to_r2(sample):
    assert sample().slope * sample("x ~ y").slope == close(sample().r2)


def test_eta2_is_the_r2_of_x_as_a_category(sample):
    assert sample().eta2 == close(sample("y ~ C(x)").r2)


def test_no_other_line_has_a_smaller_residual_variance(sample):
    best = sample()
    other = sample(constrain=[f"intercept = {best.intercept:.2f}", f"slope = {best.slope:.2f}"])
    assert best.var_residual < other.var_residual < 1.01 * best.var_residual


def test_within_and_between_add_up_to_the_total(sample):
    fit = sample(by="g")
    for name, total in (("y", fit.var_y), ("x", fit.var_x)):
        split = fit.between[name]
        assert split.var_within + split.var_between == close(total)
        assert split.eta2 == close(sample(f"{name} ~ g").r2)


def test_chow_tests_a_groups_own_intercept_and_slope(sample):
    other = sample("y ~ k").design.names[1]
    crossed = sample("y ~ x * k", test={"same": [f"{other} = 0", f"x:{other} = 0"]})
    assert not differences(vars(sample(by="k").tests["chow"]), vars(crossed.tests["same"]), 11)


def test_the_means_give_the_same_line_and_a_flattering_r2(sample):
    rows, means = sample(), sample(on_means=True)
    assert (means.intercept, means.slope) == (rows.intercept, rows.slope)
    assert means.r2 == close(rows.r2 / rows.eta2)


def test_leaving_a_variable_out_adds_its_slope_times_its_own_regression(sample):
    long = sample("y ~ x + z").coefficients
    assert sample().slope == close(long["x"].estimate + long["z"].estimate * sample("z ~ x").slope)


def test_residuals_are_orthogonal_to_the_design_and_leverages_add_up_to_its_rank(sample):
    points = sample("y ~ x * z").points
    rows = points.residuals
    weighted = rows.values * points.rows.counts * rows.weights
    assert [weighted.sum(), *points.x @ weighted] == pytest.approx([0] * 4, abs=1e-11)
    assert rows.leverage @ points.rows.counts == close(4)


def test_a_classical_test_of_an_equation_is_the_f_of_its_constraint(sample):
    tested = sample("y ~ x + z", test={"one": "x + z = 1"}).tests["one"]
    held = sample("y ~ x + z", constrain="x + z = 1").tests["constraint"]
    assert not differences(vars(tested), vars(held), 11)


def test_three_ways_through_the_origin_agree():
    values = values_of(table(0, 20))
    first = figures_of(values, "y ~ 0 + x")
    assert first["slope"] == close(first["mean_xy"] / first["mean_xx"])
    assert not differences(figures_of(values, "y ~ x - 1"), first, 15)
    held = figures_of(values, constrain="intercept = 0")
    assert held["anova"] is None  # under a constraint, terms cannot be added one by one
    assert not differences(held, without(first, "anova"), 15)


def test_a_parabola_can_have_an_r2_of_exactly_0_and_an_eta2_of_exactly_1():
    fit = fit_of({"x": [-0.2, -0.1, 0, 0.1, 0.2, 0], "y": [0.04, 0.01, 0, 0.01, 0.04, 0]})
    assert (fit.slope, fit.r2, fit.eta2) == (0, 0, 1)


def test_means_on_a_line_make_eta2_exactly_r2():
    values = {"x": [1, 1, 1, 2, 2, 2, 3, 3, 3], "y": [0, 0, 1, 0, 1, 1, 0, 1, 2]}
    assert fit_of(values).eta2 == fit_of(values).r2
    assert fit_of(values, on_means=True).var_residual == 0


@pytest.mark.parametrize("se", ["classical", "hc3", {"cluster": "c"}, {"newey_west": 2}])
@pytest.mark.parametrize("rule", [{"studentized": 2}, {"cook": 0.05}, {"ellipse": 0.9}])
def test_a_shift_of_1e9_changes_only_the_intercept_and_the_means(se, rule):
    frame = table(4, 40)
    far = frame.assign(z=[f"{z + 1e9:.1f}" for z in frame.z], y=[f"{y + 1e9:.2f}" for y in frame.y])
    found = [
        figures_of(values_of(rows), "y ~ z", se=se, order="t", exclude=rule, by="k")
        for rows in (far, frame)
    ]
    moved = ("intercept", "fitted", "means", "steps", "r2_uncentred", "sum_x", "sum_y", "mean_x")
    moved += ("mean_y", "mean_xx", "mean_yy", "mean_xy", "sum_xx", "sum_yy", "sum_xy", "sum_fitted")
    assert found[1]["excluded"]
    assert not differences(found[0], without(found[1], *moved), 10, 1e-13)


@pytest.mark.parametrize("power", [-60, -9, 12, 60])
def test_the_unit_of_measure_changes_no_test(power):
    frame = table(6, 30)
    scaled = frame.assign(x=[f"{x}e{-power}" for x in frame.x], y=[f"{y}e{power}" for y in frame.y])
    fields = {"se": "hc2", "order": "t", "test": {"flat": "x = 0"}}
    found, plain = (figures_of(values_of(rows), "y ~ x + z", **fields) for rows in (scaled, frame))
    same = ("r2", "f", "rho", "tests", "leverage", "studentized", "cook")
    assert not differences(found, {name: plain[name] for name in same}, 10)


def test_the_order_of_the_rows_changes_nothing():
    frame = table(8, 30)
    fields = {"order": "t", "se": {"newey_west": 2}, "by": "k", "forecast": [3]}
    found = [figures_of(values_of(rows), **fields) for rows in (frame, frame[::-1])]
    assert not differences(found[0], without(found[1], *BY_ROW), 11)


@pytest.mark.parametrize("fields", [{}, {"se": "hc3"}, {"on_means": True}, {"where": "y > 4"}])
def test_a_two_way_table_gives_the_results_of_its_rows(fields):
    counts = np.random.default_rng(1).integers(0, 6, (4, 3))
    x, y = np.meshgrid([0, 1, 2, 5], [4, 6.5, 7], indexing="ij")
    rows = {"x": x.repeat(counts.flat).tolist(), "y": y.repeat(counts.flat).tolist()}
    cells = {"x": [0, 1, 2, 5]} | dict(zip(["4", "6.5", "7"], counts.T.tolist(), strict=True))
    found = figures_of(cells, data={"two_way": "y"}, **fields)
    assert not differences(found, without(figures_of(rows, **fields), *BY_ROW), 11)


@pytest.mark.parametrize("held", [[], ["intercept = 0"], ["slope = 1"], ["intercept + slope = 3"]])
def test_moments_give_the_results_of_their_rows(held):
    fields = {"constrain": held, "predict": [7], "test": {"one": "intercept - slope = 1"}}
    rows = figures_of({"x": [1, 2, 3, 4, 5], "y": [2, 4, 5, 4, 5]}, **fields)
    moments = {"n": 5, "mean_x": 3, "mean_y": 4, "var_x": 2, "var_y": 1.2, "cov": 1.2}
    of_rows = (*BY_ROW, "means", "eta2", "steps", "breusch_pagan", "jarque_bera", "reset")
    of_rows += ("var_means", "ss_means", "verdicts", "outlier_bound")
    del rows["predictions"][0]["extrapolated"]
    found = figures_of(None, data={"moments": moments}, **fields)
    assert not differences(found, without(rows, *of_rows), 14)


@pytest.mark.parametrize(
    ("given", "r2", "n"), [({}, None, None), ({"n": 5}, None, 5), ({"var_y": 1.2}, 0.6, None)]
)
def test_fewer_moments_give_the_line_and_leave_the_rest_undefined(given, r2, n):
    moments = {"mean_x": 3, "mean_y": 4, "var_x": 2, "cov": 1.2} | given
    found = figures_of(None, data={"moments": moments}, predict=[10], test={"one": "slope = 1"})
    wanted = {"slope": 0.6, "intercept": 2.2, "r2": r2, "n": n, "sigma": None, "f": None}
    wanted |= {"predictions": [{"value": 8.2, "low": None}], "tests": {"one": {"p": None}}}
    assert not differences(found, wanted | {"coefficients": {"x": {"se": None}}}, 15)
