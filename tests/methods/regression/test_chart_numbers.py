"""The numbers in every chart of a fit, against statsmodels and SciPy."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from pytest import approx
from scipy import stats
from statsmodels.tsa.stattools import acf

from reportgen.document.chart import Band, Bars, Density, Guide, Line, Points, Segments


def close(expected):
    return approx(np.asarray(expected, float), rel=1e-7, abs=1e-7)


def test_scatter_has_the_rows_the_line_its_band_and_its_residuals(shown, rows):
    fits = {"f": {"formula": "y ~ x", "predict": [9]}}
    chart = shown(rows, fits, plot={"show": ["band", "residuals", "predictions"]})
    model = smf.ols("y ~ x", rows).fit()
    (data, predicted), (line, beyond) = chart.marks(Points), chart.marks(Line)
    assert (data.x, data.y) == (close(rows.x), close(rows.y))
    assert (line.x[0], line.x[-1]) == (rows.x.min(), rows.x.max())
    assert beyond.extrapolated and beyond.x == (rows.x.max(), 9) and predicted.x == (9,)
    for mark in (line, beyond, predicted):
        assert mark.y == close(model.predict(pd.DataFrame({"x": mark.x})))
    (band,), (stems,) = chart.marks(Band), chart.marks(Segments)
    low, high = model.get_prediction(pd.DataFrame({"x": band.x})).conf_int().T
    assert (band.low, band.high) == (close(low), close(high))
    assert (stems.y0, stems.y1) == (close(rows.y), close(model.fittedvalues))


def test_the_ellipse_lies_at_the_chi_squared_distance_from_the_means(shown, rows):
    chart = shown(rows, "y ~ x", plot={"show": ["ellipse", "quadrants"], "ellipse": 0.9})
    (outline,) = [line for line in chart.marks(Line) if line.faint]
    away = np.array([outline.x - rows.x.mean(), outline.y - rows.y.mean()])
    distances = (away * np.linalg.solve(np.cov(rows.x, rows.y, ddof=0), away)).sum(axis=0)
    assert distances == close([stats.chi2.ppf(0.9, 2)] * len(outline.x))
    assert [guide.at for guide in chart.marks(Guide)] == close([rows.x.mean(), rows.y.mean()])


def test_the_broken_line_joins_the_conditional_means(shown, rows):
    lines = shown(rows, "y ~ x", plot={"show": ["means"]}).marks(Line)
    (broken,), means = [line for line in lines if line.marked], rows.groupby("x").y.mean()
    assert (broken.x, broken.y) == (close(means.index), close(means))


def test_a_curve_of_logarithms_is_drawn_in_the_units_of_the_data(shown, rows):
    chart = shown(rows, "log(y) ~ x + x^2", plot={"kind": "scatter"})
    (line,), model = chart.marks(Line), smf.ols("np.log(y) ~ x + I(x**2)", rows).fit()
    assert chart.marks(Points)[0].y == close(rows.y)
    assert line.y == close(np.exp(model.predict(pd.DataFrame({"x": np.array(line.x)}))))


@pytest.mark.parametrize("fit", [{"formula": "y ~ x", "by": "g"}, {"formula": "y ~ x * g"}])
def test_each_level_has_its_own_points_and_line(shown, rows, fit):
    chart = shown(rows, {"f": fit}, plot={"kind": "scatter"})
    drawn = zip(rows.groupby("g"), chart.marks(Points), chart.marks(Line), strict=True)
    for (level, own), points, line in drawn:
        assert (points.name, points.y) == (level, close(own.y))
        assert line.y == close(smf.ols("y ~ x", own).fit().predict(pd.DataFrame({"x": line.x})))


def test_a_category_shows_its_means_and_several_regressors_their_fitted_values(shown, rows):
    (means,) = shown(rows, "y ~ g", plot={"kind": "scatter"}).marks(Segments)
    assert means.y0 == close(rows.groupby("g").y.mean())
    (points,) = shown(rows, "y ~ x + z", plot={"kind": "scatter"}).marks(Points)
    assert points.x == close(smf.ols("y ~ x + z", rows).fit().fittedvalues)


def test_an_excluded_row_is_drawn_once_and_hollow(shown, rows):
    chart = shown(rows, {"f": {"formula": "y ~ x", "exclude": [1]}}, plot={"kind": "scatter"})
    used, left_out = chart.marks(Points)
    assert used.y == close(rows.y[1:])
    assert left_out.hollow and left_out.y == close(rows.y[:1])


def test_a_crowd_becomes_a_density_that_counts_every_row(shown, project):
    x = np.arange(10_050)
    project.save("many.csv", "x,y\n" + "".join(f"{at},{at % 7}\n" for at in x))
    chart = shown(None, "y ~ x", plot={"kind": "scatter"}, data={"file": "many.csv"})
    (grid,) = chart.marks(Density)
    assert (grid.x_range, grid.y_range) == ((0, 10_049), (0, 6))
    assert [sum(line) for line in grid.counts if any(line)] == np.bincount(x % 7).tolist()


def test_weighted_residuals_against_fitted_values(shown, rows):
    fits = {"f": {"formula": "y ~ x + z", "weights": "w"}}
    (points,) = shown(rows, fits, plot={"kind": "residuals"}).marks(Points)
    model = smf.wls("y ~ x + z", rows, weights=rows.w).fit()
    assert (points.x, points.y) == (close(model.fittedvalues), close(model.wresid))


@pytest.mark.parametrize(("size", "offset"), [(10, 3 / 8), (30, 1 / 2)])
def test_normal_quantiles_are_those_of_ppoints(shown, rows, size, offset):
    (points,) = shown(rows[:size], "y ~ x", plot={"kind": "qq"}).marks(Points)
    t = smf.ols("y ~ x", rows[:size]).fit().get_influence().resid_studentized_external
    shares = (np.arange(1, size + 1) - offset) / (size + 1 - 2 * offset)
    assert (points.x, points.y) == (close(stats.norm.ppf(shares)), close(np.sort(t)))


def test_a_row_of_several_counts_fills_as_many_quantiles(shown, rows):
    (points,) = shown(rows, "y ~ x", plot={"kind": "qq"}, data={"frequency": "w"}).marks(Points)
    units = rows.loc[rows.index.repeat(rows.w)].reset_index()
    t = smf.ols("y ~ x", units).fit().get_influence().resid_studentized_external
    assert points.y == close(np.sort(t))


def test_the_contour_of_influence_is_where_cooks_distance_is_one(shown, rows):
    rows = rows.assign(x=[25, *rows.x[1:]])
    chart = shown(rows, "y ~ x + z", plot={"kind": "influence"})
    influence = smf.ols("y ~ x + z", rows).fit().get_influence()
    (points,), (upper, lower) = chart.marks(Points), chart.marks(Line)
    assert points.x == close(influence.hat_matrix_diag)
    assert points.y == close(influence.resid_studentized_external)

    def cook(h, t):
        h, t = np.array(h), np.array(t)
        return t**2 * 27 / (26 + t**2) * h / (3 * (1 - h))

    assert cook(points.x, points.y) == close(influence.cooks_distance[0])
    assert cook(upper.x, upper.y) == close([1] * len(upper.x))
    assert lower.y == close(-np.array(upper.y))


def test_the_correlogram_and_the_course_follow_time_not_the_file(shown, rows):
    fits = {"f": {"formula": "y ~ x", "order": "t"}}
    chart = shown(rows[::-1], fits, plot={"kind": "autocorrelation"})
    e = smf.ols("y ~ x", rows).fit().resid
    (points,), (course,) = chart.marks(Points), chart.marks(Points, 1)
    assert (points.x, points.y) == (close(range(1, 11)), close(acf(e, nlags=10)[1:]))
    assert [line.y[0] for line in chart.marks(Line)] == close(np.array([1.96, -1.96]) / 30**0.5)
    assert course.y == close(e)


def test_coefficients_and_their_intervals_in_the_order_asked(shown, rows):
    chart = shown(rows, "y ~ x + z", plot={"kind": "coefficients", "term": ["z", "x"]})
    model, (spans,) = smf.ols("y ~ x + z", rows).fit(), chart.marks(Segments)
    low, high = model.conf_int().loc[["z", "x"]].to_numpy().T
    assert chart.charts[0].y.categories == ("z", "x")
    assert chart.marks(Points)[0].x == close(model.params[["z", "x"]])
    assert (spans.x0, spans.x1) == (close(low), close(high))


def test_the_added_variable_plot_holds_two_sets_of_residuals(shown, rows):
    fits = {"f": {"formula": "y ~ x + z + g", "weights": "w"}}
    chart = shown(rows, fits, plot={"kind": "partial", "term": "z"})
    z, y = (smf.wls(f"{name} ~ x + g", rows, weights=rows.w).fit().resid for name in "zy")
    (points,), (line,) = chart.marks(Points), chart.marks(Line)
    assert (points.x, points.y) == (close(z), close(y))
    slope = smf.wls("y ~ x + z + g", rows, weights=rows.w).fit().params["z"]
    assert line.y == close(slope * np.array([z.min(), z.max()]))


def test_the_bars_split_the_variance(shown, rows):
    explained, residual = shown(rows, "y ~ x + z", plot={"kind": "decomposition"}).marks(Bars)
    model = smf.ols("y ~ x + z", rows).fit()
    assert (explained.end, residual.end) == (close([model.ess / 30]), close([rows.y.var(ddof=0)]))
    assert explained.labels == (f"{model.rsquared:.1%}",)
