"""The sequential tests follow the fit's errors."""

import numpy as np
import pytest
import statsmodels.api as sm
from methods.regression.fitted import figures_of


@pytest.mark.parametrize("formula", ["y ~ x + z", "y ~ 0 + x + z"])
def test_each_term_has_walds_test_of_what_it_adds(formula):
    rng = np.random.default_rng(3)
    x, z, firm = rng.normal(size=60).round(2), rng.normal(size=60).round(2), np.arange(60) % 12
    y = (x + 0.3 * z + firm * rng.normal(size=60)).round(2)
    values = {"x": x.tolist(), "z": z.tolist(), "y": y.tolist(), "firm": firm.tolist()}
    found = figures_of(values, formula, se={"cluster": "firm"})["anova"]["terms"]

    design = np.column_stack([x, z] if "0" in formula else [np.ones(60), x, z])
    orthogonal = np.linalg.qr(design).Q
    oracle = sm.OLS(y, orthogonal).fit().get_robustcov_results("cluster", groups=firm)
    assert [found[term]["f"] for term in "xz"] == pytest.approx(oracle.tvalues[-2:] ** 2)
    assert [found[term]["p"] for term in "xz"] == pytest.approx(oracle.pvalues[-2:])
