"""Logit, probit and Poisson, against statsmodels."""

import math

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from methods.regression.fitted import differences, figures_of, fit_of, refused
from scipy import stats

from reportgen.document.chart import Line, Points
from reportgen.methods.regression.computing import inspection
from reportgen.methods.regression.families.computing import scoring

FAMILIES = {
    "logit": sm.families.Binomial(),
    "probit": sm.families.Binomial(sm.families.links.Probit()),
    "poisson": sm.families.Poisson(),
}
TERMS = {
    "x": "x",
    "x + z + g": "x + z + g",
    "x + x^2 + log(t)": "x + I(x**2) + np.log(t)",
    "x * d": "x * d",
    "0 + x + z": "0 + x + z",
}


def simulated(seed, family, size=300):
    rng = np.random.default_rng(seed)
    x, z = rng.normal(size=(2, size)).round(2)
    rows = pd.DataFrame({"x": x, "z": z, "g": np.array(list("abc"))[np.arange(size) % 3]})
    for name, top in {"d": 2, "town": 12, "side": 2}.items():
        rows[name] = rng.integers(0, top, size)
    for name in ("t", "n", "w"):
        rows[name] = rng.integers(1, 5, size)
    score = 0.7 * x - 0.4 * z + 0.5 * rows.d
    if family == "poisson":
        rows["y"] = rng.poisson(rows.t * np.exp(score / 2) * rng.gamma(3, 1 / 3, size))
    else:
        rows["y"] = (rng.logistic(size=size) < score).astype(int)
    return rows


def reference(rows, terms, family, weights=None, exposure=None):
    extras = {"var_weights": weights, "exposure": exposure}
    model = smf.glm(f"y ~ {terms}", rows, family=FAMILIES[family], **extras)
    return model.fit(tol=1e-13, tol_criterion="params")


def sandwich(found, kind, clusters):
    """As R's sandwich has it: statsmodels takes a probit's bread from the observed information."""
    x, bread = found.model.exog, np.asarray(found.cov_params())
    scores, (n, k) = found.model.score_obs(found.params), x.shape
    if kind == "classical":
        return bread
    if kind == "cluster":
        scores = pd.DataFrame(scores).groupby(np.asarray(clusters)).sum().to_numpy()
        scores = scores * math.sqrt(len(scores) / (len(scores) - 1))
    elif kind == "hc1":
        scores = scores * math.sqrt(n / (n - k))
    elif kind in ("hc2", "hc3"):
        freedom = 1 - found.get_hat_matrix_diag(observed=False)
        scores = scores / freedom[:, None] ** (0.5 if kind == "hc2" else 1)
    return bread @ scores.T @ scores @ bread


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("seed", range(36))
def test_random_combinations_agree_with_statsmodels(seed):
    rng, family = np.random.default_rng(seed), list(FAMILIES)[seed % 3]
    kind = ["classical", "hc0", "hc1", "hc2", "hc3", "cluster"][seed // 3 % 6]
    rows, terms = simulated(seed, family), str(rng.choice(list(TERMS)))
    counted, weighted, filtered, grouped, exposed = rng.random(5) < 0.4
    exposed &= family == "poisson"
    fields = {"family": family, "se": {"cluster": "town"} if kind == "cluster" else kind}
    fields |= {"test": {"one": "x = 0.5"}}
    asked = {"weights": (weighted, "w"), "where": (filtered, "z > -1"), "by": (grouped, "side")}
    asked["exposure"] = exposed, "t"
    fields |= {field: value for field, (is_on, value) in asked.items() if is_on}
    data = {"columns": {"g": {"levels": list("abc")}}} | ({"frequency": "n"} if counted else {})
    ours = figures_of(rows.to_dict("list"), f"y ~ {terms}", data, **fields)

    rows = rows[rows.z > -1] if filtered else rows
    if grouped:
        rows, ours = rows[rows.side == 1], ours["groups"]["1"]
    rows = rows.loc[rows.index.repeat(rows.n)].reset_index() if counted else rows
    extras = (rows.w if weighted else None, rows.t if exposed else None)
    found = reference(rows, TERMS[terms], family, *extras)
    errors = np.sqrt(np.diag(sandwich(found, kind, rows.town)))
    expected = {"n": len(rows), "deviance": found.deviance, "coefficients": {}}
    for name, b, se in zip(found.params.index, found.params, errors, strict=True):
        name = {"Intercept": "intercept", "I(x ** 2)": "x^2", "np.log(t)": "log(t)"}.get(name, name)
        p, low = 2 * stats.norm.sf(abs(b / se)), b - stats.norm.ppf(0.975) * se
        entry = {"estimate": b, "se": float(se), "p": float(p), "low": float(low)}
        expected["coefficients"][name.replace("[T.", "[")] = entry
    x = expected["coefficients"]["x"]
    expected["tests"] = {"one": {"statistic": ((x["estimate"] - 0.5) / x["se"]) ** 2, "df": [1]}}
    if not terms.startswith("0"):
        expected["null_deviance"] = float(reference(rows, "1", family, *extras).deviance)
    if not weighted:
        expected |= {"log_likelihood": float(found.llf), "aic": float(found.aic)}
    assert not differences(ours, expected, 6)


@pytest.mark.parametrize("family", FAMILIES)
def test_predictions_carry_their_interval_from_the_linear_scale(family):
    rows = simulated(1, family)
    fields = {"family": family, "se": "classical", "predict": [{"x": 1.5, "z": 9}]}
    ours = figures_of(rows.to_dict("list"), "y ~ x + z", **fields)["predictions"][0]
    point = pd.DataFrame({"x": [1.5], "z": [9]})
    expected = reference(rows, "x + z", family).get_prediction(point).summary_frame().iloc[0]
    assert [ours[key] for key in ("value", "se", "low", "high")] == pytest.approx(list(expected))
    assert ours["extrapolated"]


def test_a_point_may_give_its_exposure():
    values, points = simulated(2, "poisson").to_dict("list"), [1, {"x": 1, "t": 3}]
    rate, count = fit_of(values, family="poisson", exposure="t", predict=points).predictions
    assert rate.at == {"x": 1, "t": 1}
    assert (count.value, count.low) == pytest.approx((3 * rate.value, 3 * rate.low))


def test_the_tests_of_slopes_groups_and_shape():
    rows = simulated(3, "logit")
    tests = figures_of(rows.to_dict("list"), "y ~ x + z", family="logit", by="side")["tests"]
    plain, crossed = (reference(rows, terms, "logit") for terms in ("x + z", "(x + z) * side"))
    assert tests["all_slopes"]["statistic"] == pytest.approx(plain.null_deviance - plain.deviance)
    assert tests["chow"]["statistic"] == pytest.approx(plain.deviance - crossed.deviance)
    square = plain.predict(which="linear")[:, None] ** 2
    assert tests["link"]["p"] == pytest.approx(plain.score_test(exog_extra=square)[1][0])


def test_robust_errors_make_those_tests_walds():
    rows = simulated(4, "poisson")
    tests = figures_of(rows.to_dict("list"), "y ~ x + z", family="poisson", by="side")["tests"]
    for name, terms, first in (("all_slopes", "x + z", 1), ("chow", "x + z + side * (x + z)", 3)):
        found = smf.glm(f"y ~ {terms}", rows, family=FAMILIES["poisson"]).fit(cov_type="HC0")
        expected = found.wald_test(np.eye(len(found.params))[first:], scalar=True).statistic
        assert tests[name]["statistic"] == pytest.approx(expected)


@pytest.mark.parametrize("more", [{}, {"panel": "g"}, {"by": "g"}])
def test_newey_west_refuses_a_repeated_time(more):
    rows = {"x": [1, 3, 2, 5, 4, 6], "y": [1, 4, 1, 6, 2, 9], "t": [1, 2, 2, 3, 4, 5]}
    fields = {"family": "poisson", "order": "t", "se": {"newey_west": 1}, **more}
    assert 'rows 2 and 3 have the same "t"' in refused(rows | {"g": ["a"] * 6}, **fields)


def test_newey_west_errors():
    rows = simulated(5, "poisson").assign(time=range(300))
    fields = {"family": "poisson", "order": "time", "se": {"newey_west": 3}}
    ours = fit_of(rows.sample(frac=1, random_state=1).to_dict("list"), **fields)
    model = smf.glm("y ~ x", rows, family=FAMILIES["poisson"])
    found = model.fit(cov_type="HAC", cov_kwds={"maxlags": 3, "use_correction": False})
    assert ours.coefficients["x"].se == pytest.approx(found.bse["x"])


def test_many_rows_start_from_a_few_and_end_at_the_same_peak(monkeypatch):
    rows = simulated(6, "logit", 25_000)
    rows.loc[100, ["x", "y"]] = 40.0, 0
    monkeypatch.setattr(inspection, "SAMPLE", 2000)
    ours = fit_of(rows[["x", "y"]].to_dict("list"), family="logit")
    found = smf.logit("y ~ x", rows).fit(disp=0)
    assert not ours.points.complete
    assert (ours.slope, ours.coefficients["x"].se) == pytest.approx((found.params.x, found.bse.x))


def test_a_regressor_far_from_zero_loses_no_digits():
    rows = simulated(7, "logit").assign(x=lambda rows: (rows.x * 10).round())
    near, far = (
        fit_of(rows.assign(x=rows.x + shift).to_dict("list"), "y ~ x + x^2", family="logit")
        for shift in (0, 1e6)
    )
    assert vars(far.coefficients["x^2"])["se"] == pytest.approx(near.coefficients["x^2"].se, 1e-8)
    assert far.effects["x"].found.estimate == pytest.approx(near.effects["x"].found.estimate, 1e-6)


def test_a_stray_value_is_no_separation():
    rows = simulated(8, "logit")
    whole = pd.concat([rows, rows.iloc[:1].assign(x=999999.0, y=1)])
    with_it, without = (fit_of(one.to_dict("list"), family="logit") for one in (whole, rows))
    assert with_it.slope == pytest.approx(without.slope)


def test_the_second_level_of_a_category_is_the_event():
    rows = simulated(9, "logit")
    words = rows.assign(y=np.where(rows.y, "won", "lost")).to_dict("list")
    ours = figures_of(words, data={"columns": {"y": {"levels": ["lost", "won"]}}}, family="logit")
    assert ours["event"] == "won"
    assert ours["slope"] == pytest.approx(reference(rows, "x", "logit").params.x)


X, Z = [1, 2, 3, 4, 5, 6, 7, 8], [5, 1, 7, 2, 8, 1, 3, 2]


@pytest.mark.parametrize("family", ["logit", "probit"])
@pytest.mark.parametrize(
    ("values", "terms", "cause"),
    [
        ({"x": X, "y": [0, 0, 0, 0, 1, 1, 1, 1]}, "z + x", '"x" is above 4'),
        ({"x": [1, 2, 3, 4, 4, 5, 6, 7], "y": [1, 1, 1, 0, 1, 0, 0, 0]}, "x", '"x" is above 4'),
        ({"d": [0, 0, 1, 1, 1, 1, 1, 1], "y": [0, 0, 1, 0, 1, 0, 0, 1]}, "z + d", '"d" is below 1'),
        ({"g": list("aabbbccc"), "y": [1, 1, 1, 0, 0, 1, 0, 1]}, "g", '"g" is "a"'),
        ({"x": X, "y": [1, 0, 1, 0, 1, 0, 0, 0]}, "x + I(x + z)", "foretold without error by"),
    ],
)
def test_separation_is_named(family, values, terms, cause):
    message = refused({"z": Z} | values, f"y ~ {terms}", family=family)
    assert "separation" in message
    assert cause in message


def test_a_level_without_counts_is_separation():
    values = {"g": list("aabbbccc"), "z": Z, "y": [3, 1, 0, 0, 0, 1, 0, 4]}
    assert '"y" is always 0 where "g" is "b"' in refused(values, "y ~ z + g", family="poisson")


@pytest.mark.parametrize("seed", range(40))
def test_a_fit_is_refused_just_when_a_linear_program_separates_its_rows(seed):
    from scipy.optimize import linprog

    rng = np.random.default_rng(seed)
    x, z, d = rng.integers(0, 6, 12), rng.integers(0, 4, 12), np.arange(12) % 2
    y = np.append([0, 1], x[2:] - 2.5 + rng.logistic(size=10) > 0).astype(int)
    toward = np.column_stack([np.ones(12), x, z, d]) * (2 * y - 1)[:, None]
    gain = -linprog(-toward.sum(axis=0), -toward, np.zeros(12), bounds=(-1, 1)).fun
    values = {"x": x.tolist(), "z": z.tolist(), "d": d.tolist(), "y": y.tolist()}
    family = ["logit", "probit"][seed % 2]
    if gain > 1e-9:
        assert "separation" in refused(values, "y ~ x + z + d", family=family)
    else:
        assert fit_of(values, "y ~ x + z + d", family=family).deviance > 0


def test_failure_to_converge_is_refused(monkeypatch):
    monkeypatch.setattr(scoring, "MOST_PASSES", 2)
    message = refused(simulated(1, "logit").to_dict("list"), family="logit")
    assert "does not converge" in message
    assert '"x"' in message


def test_a_separated_group_gets_a_warning_and_no_estimates():
    values = {"x": X, "y": [0, 0, 1, 1, 1, 0, 1, 0], "g": list("aaaabbbb")}
    fit = fit_of(values, family="logit", by="g")
    assert [note.code for note in fit.groups["a"].notes()] == ["no-estimate"]
    assert fit.groups["a"].slope is None
    assert fit.groups["b"].slope < 0


@pytest.mark.parametrize(
    ("y", "fields", "message"),
    [
        ([0, 1, 2, 1], {"family": "logit"}, "0 or 1, but in row 3 it is 2"),
        ([1, 1, 1, 1], {"family": "probit"}, "the same in every row"),
        (list("abca"), {"family": "logit"}, "needs two outcomes"),
        ([0, -1, 2, 1], {"family": "poisson"}, "cannot be negative"),
        ([0, 1, 2, 1], {"family": "poisson", "exposure": "x"}, "must be above 0"),
        ([0, 1, 0, 1], {"family": "logit", "exposure": "x"}, "is for counts"),
        ([0, 1, 0, 1], {"family": "logit", "on_means": True}, "on_means"),
        ([0, 1, 0, 1], {"family": "logit", "exclude": {"cook": 1}}, "only labels"),
    ],
)
def test_what_has_no_meaning_is_refused(y, fields, message):
    assert message in refused({"x": [0, 1, 2, 3], "y": y}, **fields)


LOGIT = {"f": {"formula": "y ~ x", "family": "logit", "predict": [1]}}


def test_blocks_of_least_squares_are_refused(shown):
    from reportgen.problems import ReportError

    with pytest.raises(ReportError) as caught:
        shown(simulated(1, "logit"), LOGIT, "anova")
    assert 'is a logit model, so it has no "anova" block' in caught.value.problems[0].message


def test_the_plot_has_the_curve_and_the_observed_shares(shown):
    rows = simulated(1, "logit").assign(x=lambda rows: rows.x.round())
    plot = shown(rows, LOGIT, plot="scatter")
    (line,), (points,) = plot.marks(Line), plot.marks(Points)
    assert points.y == pytest.approx(tuple(rows.groupby("x").y.mean()))
    assert line.y == pytest.approx(
        tuple(reference(rows, "x", "logit").predict(pd.DataFrame({"x": line.x})))
    )


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("family", FAMILIES)
def test_a_whole_report_has_nothing_of_least_squares(project, family, language):
    simulated(1, family, 60).to_csv("d.csv", index=False)
    fit = f"{{formula: y ~ x + g, family: {family}, by: side, predict: [{{x: 1, g: b}}]}}"
    project.save("s.yaml", f"data: d.csv\nlang: {language}\nfits: {{fit: {fit}}}\n")
    assert project.run("build s.yaml --to md,xlsx,json").status == 0
    page = next(text for name, text in project.outputs().items() if name.endswith(".md")).decode()
    for leak in ("least", "variance of y", "accounts for", "minimi quadrati", "spiega", "nan"):
        assert f" {leak} " not in page.replace("*", "")
    assert ("percentage points" in page or "punti percentuali" in page) == (family != "poisson")


@pytest.mark.parametrize("family", ["logit", "probit"])
def test_weights_of_a_yes_or_no_outcome_must_say_what_they_are(family):
    rows = simulated(0, family).to_dict("list")
    said = refused(rows, "y ~ x", family=family, weights="w")
    assert "`se: hc0`" in said and "`frequency: w`" in said


@pytest.mark.parametrize(("family", "se"), [("logit", {"se": "hc0"}), ("poisson", {})])
def test_the_scale_of_sampling_weights_moves_no_error(family, se):
    rows = simulated(0, family)
    expected = np.sqrt(sandwich(reference(rows, "x", family, rows.w), "hc0", None)[1, 1])
    rows["w"] *= 1000
    ours = figures_of(rows.to_dict("list"), "y ~ x", family=family, weights="w", **se)
    assert ours["coefficients"]["x"]["se"] == pytest.approx(expected)
