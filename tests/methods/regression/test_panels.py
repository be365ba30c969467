"""Lags, panels and conditions in a formula, against pandas and statsmodels."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
import yaml

CLOCKS = {
    "years": list(range(2001, 2013)),
    "every fifth year": list(range(1950, 2010, 5)),
    "months": list(pd.date_range("2019-08-31", periods=12, freq="ME").strftime("%Y-%m-%d")),
    "working days": list(pd.bdate_range("2024-03-04", periods=12).strftime("%Y-%m-%d")),
}


def panel(seed, clock="years", gaps=0.2):
    random = np.random.default_rng(seed)
    data = pd.DataFrame([(f"firm{u}", t) for u in range(9) for t in range(12)], columns=["u", "t"])
    data["when"] = [CLOCKS[clock][t] for t in data.t]
    data[["x", "y"]] = random.uniform(1, 9, (len(data), 2)).round(2)
    return data.sample(frac=1 - gaps, random_state=seed).reset_index(drop=True)


def lagged(data, name, periods=1):
    earlier = data.assign(t=data.t + periods)
    return data[["u", "t"]].merge(earlier, how="left")[name]


def build(project, data, to="json", **fit):
    data.to_csv("d.csv", index=False)
    project.save("s.yaml", yaml.safe_dump({"data": "d.csv", "fits": {"fit": fit}}))
    return project.run(f"build s.yaml --to {to}")


def fitted(project, data, **fit):
    done = build(project, data, **fit)
    assert done.status == 0, done.err
    return project.fit("s")


def figures(fit, name="estimate"):
    return [entry[name] for entry in fit["coefficients"].values()]


@pytest.mark.parametrize("clock", CLOCKS)
@pytest.mark.parametrize("seed", range(3))
def test_lags_stay_within_units_stop_at_gaps_and_come_before_where(project, seed, clock):
    data = panel(seed, clock)
    formula = "diff(log(y)) ~ lag(x) + lag(x, 2) + I(diff(x) > 0)"
    fit = fitted(project, data, formula=formula, order="when", panel="u", where="x > 2")
    rows = data.assign(d=np.log(data.y / lagged(data, "y")), a=lagged(data, "x"))
    rows = rows.assign(b=lagged(data, "x", 2), up=1 * (rows.x > rows.a)).query("x > 2")
    expected = smf.ols("d ~ a + b + up", rows).fit()
    assert list(fit["coefficients"])[1:] == ["lag(x)", "lag(x, 2)", "I(diff(x) > 0)"]
    assert fit["n"] == expected.nobs
    assert figures(fit) == pytest.approx(list(expected.params))


def test_a_period_is_the_smallest_step_however_rare(project):
    times = [1, 2, 4, 6, 8, 10, 11, 13]
    data = pd.DataFrame({"t": times, "y": [3, 1, 4, 1, 5, 9, 2, 7]})
    fit = fitted(project, data, formula="diff(y) ~ 1", order="t")
    assert (fit["n"], fit["intercept"]) == (2, -4.5)


def test_newey_west_stays_within_units_and_serial_tests_are_undefined(project):
    data = panel(1, gaps=0)
    fit = fitted(project, data, formula="y ~ x", order="when", panel="u", se={"newey_west": 2})
    rows = data.sort_values(["u", "t"])
    options = {"groups": pd.factorize(rows.u)[0], "maxlags": 2, "use_correction": False}
    expected = smf.ols("y ~ x", rows).fit(cov_type="hac-panel", cov_kwds=options)
    assert figures(fit, "se") == pytest.approx(list(expected.bse))
    assert fit["rho"] is None
    assert fit["tests"]["durbin_watson"]["statistic"] is None


def test_the_report_counts_observations_and_units(project):
    fit = {"formula": "diff(y) ~ lag(x)", "order": "when", "panel": "u"}
    assert build(project, panel(2, gaps=0), "md", **fit).status == 0
    page = Path("output/s.md").read_text("utf-8")
    assert "99 observations of 9 units" in page
    assert "99 units" not in page
    assert "*change in y*" in page
    assert "*x one period earlier*" in page
    assert "no value at the start of a series" in page


@pytest.mark.parametrize("formula", ["y ~ x", "y ~ lag(x)"])
def test_a_repeated_time_is_refused_with_its_unit(project, formula):
    data = panel(3)
    data = pd.concat([data, data[data.u == "firm4"].head(1)])
    done = build(project, data, formula=formula, order="when", panel="u")
    assert 'the same "when" within the u "firm4"' in done.err


@pytest.mark.parametrize(
    ("fit", "message"),
    [
        ({"formula": "y ~ lag(x)"}, "lag() needs `order`"),
        ({"formula": "y ~ lag(x)", "order": "when"}, "`panel`"),
        ({"formula": "y ~ lag(x, 0)", "order": "when"}, "whole periods"),
        ({"formula": "y ~ diff(x, 2)", "order": "when"}, "diff(diff(x))"),
        ({"formula": "y ~ x", "order": "when", "panel": "u", "forecast": [1]}, "one series"),
        ({"formula": "y ~ lag(1/(t - 3))", "order": "when", "panel": "u"}, "divides by 0"),
        ({"formula": "y ~ t + x > 3"}, "inside I()"),
    ],
)
def test_mistakes_are_named(project, fit, message):
    assert message in build(project, panel(4), **fit).err


def test_too_many_rows_for_lags(project, monkeypatch):
    monkeypatch.setattr("reportgen.sample.lags.MOST_ROWS_WITH_LAGS", 50)
    done = build(project, panel(4), formula="y ~ lag(x)", order="when", panel="u")
    assert "limit of 50 rows" in done.err


def test_conditions_on_both_sides(project):
    data = panel(5)
    fit = fitted(project, data, formula='I(y > 5) ~ x + I(u == "firm1" or x < 2)')
    rows = data.assign(e=1 * (data.y > 5), d=1 * ((data.u == "firm1") | (data.x < 2)))
    assert figures(fit) == pytest.approx(list(smf.ols("e ~ x + d", rows).fit().params))
