"""Absorbed effects against our own dummies, and both them and instruments against statsmodels."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from methods.regression.fitted import differences, figures_of, refused
from statsmodels.sandbox.regression.gmm import IV2SLS

from reportgen.sample import rows as streams

ENTRIES = ("estimate", "se", "t", "p", "low", "high")


def panel(seed, size=150, islands=1):
    """Firms in years and towns. No firm, year or town belongs to two islands."""
    rng = np.random.default_rng(seed)
    island = rng.integers(islands, size=size)
    firm, year, town = (island * 100 + rng.integers(n, size=size) for n in (12, 5, 4))
    u, z1, z2, c = rng.normal(size=(4, size))
    x = z1 + 0.6 * z2 + u + np.sin(firm) + rng.normal(size=size)
    y = 1 + 2 * x - c + 3 * np.cos(firm) + year % 7 + u + rng.normal(size=size) * (1 + abs(c))
    columns = {"firm": firm, "year": year, "town": town, "x": x, "c": c, "z1": z1, "z2": z2, "y": y}
    columns |= {"w": rng.integers(1, 5, size), "n": rng.integers(1, 4, size)}
    columns |= {"half": rng.choice(["a", "b"], size), "kind": rng.choice(["p", "q", "r"], size)}
    return pd.DataFrame(columns).round(3)


def found(frame, formula, data=None, **fields):
    return figures_of(frame.to_dict("list"), formula, data, **fields)


def refusal(frame, formula, **fields):
    return refused(frame.to_dict("list"), formula, **fields)


def agree(ours, expected, digits=8):
    assert not differences(ours, expected, digits, floor=1e-11)


def random_fields(rng, errors):
    fields = {"se": errors[rng.integers(len(errors))]}
    for key, value in (("weights", "w"), ("where", "c > -1.2"), ("by", "half")):
        if rng.random() < 0.4:
            fields[key] = value
    return fields, {"frequency": "n"} if rng.random() < 0.4 else None


@pytest.mark.parametrize("seed", range(24))
def test_absorbed_effects_are_our_own_dummies(seed):
    rng, frame = np.random.default_rng(seed), panel(seed)
    absorb = rng.permutation(["firm", "year", "town"])[: 1 + seed % 3].tolist()
    errors = ["classical", "hc0", "hc1", {"cluster": "firm"}, {"cluster": ["town", "firm"]}]
    fields, data = random_fields(rng, errors)
    formula = ["y ~ x + c", "y ~ x * c + x^2", "y ~ x + c + kind"][rng.integers(3)]
    fields["test"] = {"same": "x = 2 * c"}
    if seed % 4 == 0:
        formula += " + z1"
        fields["instruments"] = {"z1": ["z2", "z2^2"]}
    ours = found(frame, formula, data, absorb=absorb, **fields)
    dummies = found(frame, " + ".join([formula, *(f"C({a})" for a in absorb)]), data, **fields)
    groups = ((ours["groups"][name], one) for name, one in dummies.get("groups", {}).items())
    for own, other in [(ours, dummies), *groups]:
        names = ("n", "df_residual", "r2", "r2_adjusted", "sigma", "aic", "fitted", "residuals")
        expected = {name: other[name] for name in names}
        expected["tests"] = {name: other["tests"][name] for name in own["tests"] if name != "chow"}
        expected["coefficients"] = {
            term: {key: other["coefficients"][term][key] for key in ENTRIES}
            for term in own["coefficients"]
        }
        expected["effects"] = {"x": other["effects"]["x"]}
        agree(own, expected, 7)
        assert "intercept" not in own["coefficients"]


@pytest.mark.filterwarnings("ignore:.*rank-deficient")
@pytest.mark.parametrize("seed", range(12))
def test_redundant_effects_cost_no_freedom(seed):
    frame = panel(seed, size=70 + 15 * seed, islands=1 + seed % 4)
    frame["sector"], frame["age"] = frame.firm // 3, frame.year - frame.firm % 4
    frame["sector_year"] = frame.sector * 1000 + frame.year
    third = ["town", "sector", "age", "sector_year"][seed // 3]
    for absorb in (["year", "firm"], ["firm", "year", third]):
        dummies = pd.get_dummies(frame[absorb].astype(str), dtype=float)
        model = sm.OLS(frame.y, pd.concat([frame.x, dummies], axis=1)).fit()
        within = sm.OLS(frame.y, dummies).fit().ssr
        expected = {"df_residual": int(model.df_resid), "r2": model.rsquared}
        expected |= {"r2_within": 1 - model.ssr / within}
        expected["coefficients"] = {"x": {"estimate": model.params.x, "se": model.bse.x}}
        expected["absorbed"] = {name: frame[name].nunique() for name in absorb}
        labelled = frame[absorb].map("level {}".format).assign(x=frame.x, y=frame.y)
        agree(found(labelled, "y ~ x", absorb=absorb), expected)


def test_a_long_chain_of_thin_links_converges():
    rng, worker = np.random.default_rng(0), np.repeat(np.arange(300), 4)
    frame = pd.DataFrame({"worker": worker, "firm": worker + np.tile([0, 0, 1, 1], 300)})
    frame["x"] = rng.normal(size=1200) + frame.firm
    frame["y"] = frame.x + frame.worker**1.5 + rng.normal(size=1200)
    # Each pair of rows has a mean of its own, so only the difference within it is left.
    dx, dy = (np.diff(frame[name])[::2] for name in "xy")
    model = sm.OLS(dy, dx).fit()
    expected = {"df_residual": 599, "coefficients": {"x": {"estimate": model.params[0]}}}
    agree(found(frame, "y ~ x", absorb=["worker", "firm"]), expected)


def test_pieces_and_large_offsets_change_nothing(monkeypatch):
    frame = panel(1, size=900)
    fields = {"absorb": ["firm", "year"], "se": {"cluster": ["firm", "town"]}}
    whole = found(frame, "y ~ x + c", **fields)
    monkeypatch.setattr(streams, "PIECE", 256)
    shifted = found(frame.assign(x=(frame.x + 1e7).round(3)), "y ~ x + c", **fields)
    agree(shifted, {"coefficients": whole["coefficients"], "clusters": {"firm": 12, "town": 4}}, 6)


@pytest.mark.parametrize("seed", range(6))
def test_two_way_clusters_add_two_ways_and_take_off_their_crossing(seed):
    frame = panel(seed)
    model = smf.ols("y ~ x + c", frame)

    def covariance(groups):
        options = {"groups": groups, "use_correction": False}
        return model.fit(cov_type="cluster", cov_kwds=options).cov_params().x.x

    plain = (
        covariance(frame.firm) + covariance(frame.year) - covariance(frame.firm * 9 + frame.year)
    )
    ours = found(frame, "y ~ x + c", se={"cluster": ["firm", "year"]})
    variance = plain * 5 / 4 * 149 / 147
    agree(ours["coefficients"]["x"]["se"], variance**0.5 if variance > 0 else None)
    assert ours["clusters"] == {"firm": 12, "year": 5}


def test_two_way_clusters_reach_the_test_of_groups():
    frame, se = panel(0, size=400), {"cluster": ["firm", "pair"]}
    frame["pair"] = frame.year * 4 + frame.town
    crossed = found(frame, "y ~ x * half", se=se, test={"t": ["half[b] = 0", "x:half[b] = 0"]})
    assert crossed["tests"]["t"]["p"] is not None
    agree(found(frame, "y ~ x", se=se, by="half")["tests"]["chow"], crossed["tests"]["t"])


@pytest.mark.parametrize("seed", range(3))
def test_a_family_takes_two_ways_and_gives_nested_dummies_no_errors(seed):
    frame = panel(seed, size=400).assign(won=lambda f: (f.c + f.z2 > 0).astype(int))
    model = smf.logit("won ~ c + C(town)", frame)

    def variance(groups):
        options = {"groups": groups, "use_correction": False}
        return model.fit(cov_type="cluster", cov_kwds=options, disp=0).bse.c ** 2

    both = variance(frame.firm) + variance(frame.town) - variance(frame.firm * 9 + frame.town)
    ours = found(frame, "won ~ c + C(town)", family="logit", se={"cluster": ["firm", "town"]})
    agree(ours["coefficients"]["c"]["se"], (both * 4 / 3) ** 0.5 if both > 0 else None, 6)
    assert ours["clusters"] == {"firm": 12, "town": 4}
    assert ours["coefficients"]["town[1]"]["se"] is None
    assert ours["effects"]["town[1]"]["se"] is None


def test_a_column_whose_own_effect_is_absorbed_has_no_average_effect():
    frame = panel(3).assign(size=lambda f: np.sqrt(f.firm).round(2))
    assert list(found(frame, "y ~ x + x:size", absorb="firm")["effects"]) == ["x"]


def test_effects_within_the_clusters_are_not_counted_and_have_no_errors():
    frame = panel(2).assign(sector=lambda f: f.firm // 2)
    options = {"groups": frame.sector, "use_correction": False}
    model = smf.ols("y ~ x + C(firm) + C(year)", frame).fit(cov_type="cluster", cov_kwds=options)
    fields = {"se": {"cluster": "sector"}, "test": {"one": "firm[1] = 0"}}
    ours = found(frame, "y ~ x + C(firm) + C(year)", **fields)
    agree(ours["coefficients"]["x"]["se"], model.bse.x * (6 / 5 * 149 / (150 - 6)) ** 0.5)
    lacking = {term for term, c in ours["coefficients"].items() if c["p"] is None}
    assert lacking == {"intercept", *(f"firm[{level}]" for level in range(1, 12))}
    assert ours["tests"]["one"]["p"] is None


def test_a_treatment_given_to_whole_clusters_keeps_its_error():
    frame = panel(2).assign(treated=lambda f: np.where(f.firm % 2, "yes", "no"))
    model = smf.ols("y ~ treated", frame).fit(cov_type="cluster", cov_kwds={"groups": frame.firm})
    _, treated = found(frame, "y ~ treated", se={"cluster": "firm"})["coefficients"].values()
    agree(treated["se"], model.bse.iloc[1])


@pytest.mark.parametrize("seed", range(16))
def test_two_stages_agree_with_statsmodels(seed):
    rng, frame = np.random.default_rng(seed), panel(seed)
    fields, data = random_fields(rng, ["classical", "hc0", "hc1", "hc3", {"cluster": "firm"}])
    ours = found(frame, "y ~ x + c", data, instruments={"x": ["z1", "z2"]}, **fields)
    if "where" in fields:
        frame = frame[frame.c > -1.2]
    if "by" in fields:
        ours, frame = ours["groups"]["a"], frame[frame.half == "a"]
    if data:
        frame = frame.loc[frame.index.repeat(frame.n)].reset_index(drop=True)
    root = np.sqrt(frame.w) if "weights" in fields else 1
    d = frame[["y", "x", "c", "z1", "z2"]].assign(intercept=1).mul(root, axis=0)
    errors = {"use_t": True}
    if isinstance(fields["se"], dict):
        errors |= {"cov_type": "cluster", "cov_kwds": {"groups": frame.firm}}
    elif fields["se"] != "classical":
        errors["cov_type"] = fields["se"].upper()

    terms, exogenous = d[["intercept", "x", "c"]], d[["intercept", "c", "z1", "z2"]]
    model = IV2SLS(d.y, terms, exogenous).fit()
    first = sm.OLS(d.x, exogenous).fit(**errors)
    predicted = terms.assign(x=first.fittedvalues)
    second = sm.OLS(predicted @ model.params + model.resid, predicted).fit(**errors)
    hausman = sm.OLS(d.y, terms.assign(v=first.resid)).fit(**errors).f_test("v = 0")
    strength = first.f_test("z1 = 0, z2 = 0")
    unexplained = sm.OLS(model.resid, exogenous).fit().ssr / model.ssr
    se = model.bse if fields["se"] == "classical" else second.bse
    expected = {
        "coefficients": {
            term: {"estimate": model.params[term], "se": se[term], "p": second.pvalues[term]}
            for term in terms
        },
        "first_stage": {"x": {"z2": {"estimate": first.params.z2, "se": first.bse.z2}}},
        "tests": {
            "first_stage_x": {"statistic": strength.fvalue, "p": float(strength.pvalue)},
            "wu_hausman": {"statistic": hausman.fvalue, "p": float(hausman.pvalue)},
            "sargan": {"statistic": len(d) * (1 - unexplained)},
        },
    }
    agree(ours, expected, 7)


def test_what_is_made_from_an_instrumented_term_is_instrumented_too():
    frame = panel(3)
    d = frame.assign(one=1, xc=frame.x * frame.c, zc=frame.z1 * frame.c)
    model = IV2SLS(d.y, d[["one", "x", "c", "xc"]], d[["one", "c", "z1", "zc"]]).fit()
    fields = {"instruments": {"x": ["z1", "z1:c"]}, "predict": [{"x": 1, "c": 2}]}
    ours = found(frame, "y ~ x * c", **fields)
    agree(ours["coefficients"]["x:c"], {"estimate": model.params.xc, "se": model.bse.xc})
    at = np.array([1, 1, 2, 2])
    expected = {"value": at @ model.params, "se": (at @ model.cov_params() @ at) ** 0.5}
    agree(ours["predictions"][0], expected)
    assert ours["tests"]["sargan"]["p"] is None


def test_newey_west_errors_follow_both_stages():
    frame = panel(4).assign(t=range(150))
    first = smf.ols("x ~ z1", frame).fit(cov_type="HAC", cov_kwds={"maxlags": 2})
    ours = found(frame, "y ~ x", instruments={"x": "z1"}, order="t", se={"newey_west": 2})
    agree(ours["first_stage"]["x"]["z1"]["se"], first.bse.z1)


def test_a_prediction_adds_the_effects_of_its_levels():
    frame, point = panel(5), {"x": 0.5, "firm": 3, "year": 2}
    ours = found(frame, "y ~ x", absorb=["year", "firm"], weights="w", predict=[point])
    model = smf.wls("y ~ x + C(firm) + C(year)", frame, weights=frame.w).fit()
    there = model.get_prediction(pd.DataFrame([point]), weights=1).summary_frame().iloc[0]
    expected = {"value": there["mean"], "low": there.mean_ci_lower, "new_high": there.obs_ci_upper}
    agree(ours["predictions"][0], expected)


def test_a_level_saved_with_a_decimal_is_found_without_it():
    frame, fields = panel(5), {"absorb": "year", "predict": [{"x": 1, "year": 2}]}
    saved = found(frame.assign(year=frame.year.map("{:.1f}".format)), "y ~ x", **fields)
    agree(
        saved["predictions"][0]["value"], found(frame, "y ~ x", **fields)["predictions"][0]["value"]
    )


def test_a_group_that_cannot_be_fitted_leaves_the_others():
    frame = panel(6).assign(x=lambda f: f.x.where(f.half == "a", f.firm))
    groups = found(frame, "y ~ x", absorb="firm", by="half")["groups"]
    assert groups["b"]["coefficients"]["x"]["estimate"] is None
    assert groups["a"]["coefficients"]["x"]["se"] > 0


@pytest.mark.parametrize(
    ("formula", "fields", "message"),
    [
        ("y ~ x + age", {"absorb": ["firm", "year"]}, 'leave nothing of "age"'),
        ("y ~ x + C(firm)", {"absorb": "firm"}, 'leave nothing of "firm[1]"'),
        ("y ~ x + I(x + firm / 7)", {"absorb": ["firm", "town"]}, "depend on each other"),
        ("y ~ x", {"absorb": "firm", "instruments": {"x": "firm"}}, "from `instruments`"),
        ("y ~ 1", {"absorb": "firm"}, "needs a formula with a regressor"),
        ("y ~ x", {"absorb": ["firm", "year", "town", "kind"]}, "limit of 3"),
        ("y ~ x", {"absorb": "firm", "se": "hc3"}, "leverage"),
        ("y ~ x", {"absorb": "firm", "constrain": "x = 1"}, "`constrain`"),
        ("y ~ x", {"absorb": "firm", "exclude": {"cook": 1}}, "a rule in `exclude`"),
        ("y ~ x", {"absorb": "firm", "test": {"t": "intercept + x = 1"}}, "no intercept"),
        ("half ~ x", {"absorb": "firm", "family": "logit"}, "`family`"),
        ("y ~ x", {"absorb": "firm", "predict": [1]}, 'without "firm"'),
        ("y ~ x", {"absorb": "firm", "predict": [{"x": 1, "firm": 77}]}, 'has "77" in "firm"'),
        (
            "y ~ x",
            {"absorb": ["firm", "year"], "predict": [{"x": 1, "firm": 1, "year": 101}]},
            "no chain of rows",
        ),
        ("y ~ x + c", {"instruments": {"x": "z1", "c": "z1"}}, "under-identified"),
        ("y ~ x + x^2", {"instruments": {"x": "z1"}}, "under-identified"),
        ("y ~ x + c", {"instruments": {"x": "I(2 * c)"}}, "depend on each other"),
        ("y ~ x + c", {"instruments": {"x": "c"}}, "already instruments itself"),
        ("y ~ x", {"instruments": {"x": "x^2"}}, "made from an instrumented term"),
        ("y ~ x", {"instruments": {"c": "z1"}}, 'no term "c"'),
        ("y ~ x", {"se": {"cluster": ["firm", "year", "town"]}}, "limit of 2"),
    ],
)
def test_what_has_no_answer_is_refused_with_the_reason(formula, fields, message):
    frame = panel(7, islands=2).assign(age=lambda f: f.year - f.firm * 0.1)
    assert message in refusal(frame, formula, **fields)
