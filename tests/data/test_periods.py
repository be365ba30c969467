"""Rows across a gap in time are not neighbours."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm

from reportgen.data.periods import period_numbers

KEPT = [0, 1, 2, 3, 4, 5, 6, 9, 10, 11, 12, 60, 61]


@pytest.mark.parametrize(
    "step", ["YS", "YE", "QS", "MS", "ME", "BME", "W", "4W", "B", "D", "15min"]
)
def test_dates_are_counted_in_their_own_step(step):
    dates = pd.date_range("2019-12-02", periods=62, freq=step)[KEPT]
    assert period_numbers(dates.as_unit("s").asi8.astype(float)).tolist() == KEPT


@pytest.mark.parametrize("step", [1, 5, 0.1, 1 / 12])
def test_numbers_may_repeat_and_come_in_any_order(step):
    periods = KEPT[::-1] + KEPT
    assert period_numbers(np.round(1990 + step * np.array(periods, float), 3)).tolist() == periods


def test_irregular_times_have_no_periods():
    assert period_numbers(np.array([1.0, 2, 5, 13, 30, 71])) is None


def test_the_statistics_skip_a_gap(project):
    rng = np.random.default_rng(3)
    t, (x, y) = np.array(KEPT), rng.normal(size=(2, len(KEPT))).round(2)
    project.save("t.csv", pd.DataFrame({"t": 1950 + t, "x": x, "y": y})[::-1].to_csv(index=False))
    fit = "{formula: y ~ x, order: t, se: {newey_west: 3}}"
    project.save("s.yaml", f"data: t.csv\nfits:\n  fit: {fit}\n")
    assert project.run("build s.yaml --to json").status == 0
    found = project.fit("s")

    design = sm.add_constant(x)
    e = sm.OLS(y, design).fit().resid
    follows = t[:, None] - t == 1
    lagged, has_lag = follows @ e, follows.any(axis=1)
    assert found["rho"] == pytest.approx(e @ lagged / (e @ e))
    tests = {name: test["statistic"] for name, test in found["tests"].items()}
    assert tests["durbin_watson"] == pytest.approx(((e - lagged)[has_lag] ** 2).sum() / (e @ e))
    auxiliary = sm.OLS(e, np.column_stack([design, lagged])).fit()
    assert tests["breusch_godfrey"] == pytest.approx(len(t) * auxiliary.rsquared)
    bartlett = np.maximum(0, 1 - np.abs(t[:, None] - t) / 4)
    influence = np.linalg.pinv(design) * e
    variance = (influence @ bartlett @ influence.T)[1, 1]
    assert found["coefficients"]["x"]["se"] == pytest.approx(variance**0.5)
