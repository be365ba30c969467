"""What a fit's tables print is among its figures, and agrees with statsmodels or with fractions."""

import json
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from methods.regression.fitted import figures_of
from pytest import approx
from statsmodels.stats.anova import anova_lm

from reportgen.document.nodes import Equation


def test_anova_is_sequential_with_a_category_as_one_term(shown, rows):
    table = shown(rows, {"f": {"formula": "y ~ g + x + z", "weights": "w"}}, "anova")
    found = table.study.scope["f"]["anova"]
    whole = smf.wls("y ~ g + x + z", rows, weights=rows.w).fit()
    models = [smf.wls(f"y ~ {terms}", rows, weights=rows.w).fit() for terms in ("1", "g", "g + x")]
    expected = anova_lm(*models, whole)[1:]
    assert list(found["terms"]) == ["g", "x", "z"]
    for ours, theirs in {"df": "df_diff", "ss": "ss_diff", "f": "F"}.items():
        assert [line[ours] for line in found["terms"].values()] == approx(list(expected[theirs]))
    assert found["terms"]["z"]["p"] == approx(whole.pvalues["z"])
    assert found["residual"]["ms"] == approx(whole.scale)
    assert (found["total"]["df"], found["total"]["ss"]) == (29, approx(whole.centered_tss))
    assert [line[4] for line in table.cells()[:3]] == [f"{f:.2f}" for f in expected["F"]]


def test_bias_is_each_omitted_coefficient_times_its_auxiliary_slope(shown, rows):
    fits = {"short": {"formula": "y ~ x + t"}, "long": {"formula": "y ~ z + x + w + t"}}
    block = shown(rows, fits, {"bias": ["short", "long"]})
    short, long = (smf.ols(fit["formula"], rows).fit().params for fit in fits.values())
    for at, term in enumerate(["x", "t"]):
        found = block.study.scope["short"]["bias"]["long"][term]
        assert found["bias"] == approx(short[term] - long[term])
        for line, other in zip(block.cells(at), "zw", strict=True):
            delta = smf.ols(f"{other} ~ x + t", rows).fit().params[term]
            expected = {"gamma": long[other], "delta": delta, "product": long[other] * delta}
            assert found["omitted"][other] == approx(expected)
            printed = [float(cell.replace("−", "-")) for cell in line[1:]]
            assert printed == approx(list(expected.values()), rel=5e-3)


def test_the_figures_of_a_block_reach_expect_prose_and_the_results_file(project):
    # y = x + 2z exactly, and z has the slope 0.8 on x.
    project.save(
        "s.yaml",
        "data: {values: {x: [1, 2, 3, 4], z: [1, 3, 2, 4], y: [3, 8, 7, 12]}}\n"
        "fits: {short: {formula: y ~ x}, long: {formula: y ~ x + z}}\n"
        "report: [bias: [short, long], text: 'It is {{ short.bias.long.x.omitted.z.delta }}.']\n"
        "expect: {short.bias.long.x.bias: 1.6, short.anova.terms.x.ss: 33.8}\n",
    )
    assert project.run("build s.yaml --to json,md").status == 0
    results = json.loads(Path("output/s.json").read_text("utf-8"))
    assert results["fits"]["short"]["bias"]["long"]["x"]["bias"] == approx(1.6)
    assert [claim["verdict"] for claim in results["expect"]] == ["agrees", "agrees"]
    assert "It is 0.8" in Path("output/s.md").read_text("utf-8")


def test_matrices_by_exact_fractions(shown):
    x = [1, 2, 4]
    block = shown({"x": x, "y": [1, 3, 4]}, "y ~ x", "matrices")
    found = block.study.scope["f"]["matrices"]
    assert (found["xtx"], found["xty"]) == ([[3, 7], [7, 21]], [8, 23])
    assert found["inverse"] == [[21 / 14, -7 / 14], [-7 / 14, 3 / 14]]
    hat = [[float(Fraction(21 - 7 * (a + b) + 3 * a * b, 14)) for b in x] for a in x]
    assert found["hat"] == hat
    assert block.cells()[0][1:] == ["0.714", "0.429", "−0.143"]
    assert [line[2] for line in block.cells(1)] == ["0", "0", "2", "1", "0", "0", "0"]
    solved = [node for node in block.nodes if isinstance(node, Equation)][-1]
    assert r"0.5 \\ 0.929" in repr(solved).replace("\\\\", "\\")  # 7/14 and 13/14


def test_weighted_matrices_without_an_intercept(shown, rows):
    rows, fits = rows[:8], {"f": {"formula": "y ~ 0 + x + z", "weights": "w"}}
    found = shown(rows, fits, "matrices").study.scope["f"]["matrices"]
    model = smf.wls("y ~ 0 + x + z", rows, weights=rows.w).fit()
    assert np.array(found["x"]) == approx(model.model.wexog)
    assert np.array(found["inverse"]) == approx(model.normalized_cov_params.to_numpy())
    assert np.array(found["hat"]) == approx(model.model.wexog @ model.model.pinv_wexog)


def test_totals_variances_and_means_of_a_weighted_line(rows):
    found = figures_of(rows.to_dict("list"), weights="w")
    model, cells = (smf.wls(f"y ~ {x}", rows, weights=rows.w).fit() for x in ("x", "C(x)"))
    expected = {
        "weight": rows.w.sum(),
        "sum_xy": (rows.x * rows.y * rows.w).sum(),
        "sum_fitted": model.fittedvalues @ rows.w,
        "sum_residual": 0,
        "sum_residual_sq": model.ssr,
        "sigma2_ml": model.ssr / 30,
        "ss_means": cells.ess,
        "var_means": cells.ess / rows.w.sum(),
    }
    assert {name: found[name] for name in expected} == approx(expected)
    assert sum(mean["ss"] for mean in found["means"]) == approx(cells.ess)
    assert found["decomposition"]["means"]["residual_share"] == approx(1 - cells.rsquared)


def test_the_correlation_ratio_is_a_step_where_it_means_something(rows):
    def steps(data):
        return {s["name"]: s for s in figures_of(rows.to_dict("list"), data=data)["steps"]}

    eta2 = smf.wls("y ~ C(x)", rows, weights=rows.w).fit().rsquared
    assert steps({"frequency": "w"})["eta2"]["result"] == f"{eta2:.3f}"
    assert "eta2" not in steps({})


def test_a_forecast_is_the_sum_of_its_parts(rows):
    found = figures_of(rows.to_dict("list"), order="t", forecast=[2, 3], predict=[2])
    model = smf.ols("y ~ x", rows).fit()
    e, second = model.resid.to_numpy(), found["forecasts"][1]
    assert found["last_residual"] == approx(e[-1])
    assert second["from_fit"] == approx(model.predict(pd.DataFrame({"x": [3]}))[0])
    assert second["carried"] == approx((e[1:] @ e[:-1] / model.ssr) ** 2 * e[-1])
    assert found["predictions"][0]["se"] == approx(
        model.get_prediction(pd.DataFrame({"x": [2]})).se_mean[0]
    )


@pytest.mark.parametrize(
    ("formula", "means"), [("b ~ a", [70 / 4, 80 / 6]), ("a ~ b", [9 / 5, 7 / 5])]
)
def test_the_margins_of_a_two_way_table(project, formula, means):
    project.save("t.csv", "a,10,20\n1,1,3\n2,4,2\n")
    data = {"file": "t.csv", "two_way": "b"}
    found = figures_of(None, formula, data)["two_way"]
    assert (found["row_totals"], found["column_totals"]) == ([4, 6], [5, 5])
    assert found["means"] == approx(means)


def test_a_group_too_small_for_a_fit_on_means_lists_its_rows(shown):
    values = {"x": [1, 2, 3, 4, 4], "y": [2, 3, 7, 5, 6], "g": list("aaabb")}
    fits = {"f": {"formula": "y ~ x", "by": "g", "on_means": True}}
    page = shown(values, fits, {"data": "f.groups.b"})
    assert page.cells() == [["4", "b", "4", "5"], ["5", "b", "4", "6"]]
