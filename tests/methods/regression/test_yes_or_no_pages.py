"""What the pages say of a yes-or-no outcome, and the digits that they say it with."""

import math
import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from methods.regression.fitted import figures_of, refused
from scipy import stats

from reportgen.document.chart import Line, Points
from reportgen.document.nodes import Equation, Listing, Paragraph


@pytest.fixture(scope="module")
def grades():
    return sm.datasets.spector.load_pandas().data


def logit(formula, **fields):
    return {"f": {"formula": formula, "family": "logit", **fields}}


def words(page):
    nodes = list(page.nodes)
    nodes += [item[0] for node in nodes if isinstance(node, Listing) for item in node.items]
    return " ".join(page.language.plain(n.text) for n in nodes if isinstance(n, Paragraph))


def test_a_ratio_keeps_the_digits_that_tell_its_interval_from_1(grades, shown):
    fit = smf.logit("GRADE ~ GPA + PSI", grades).fit(disp=0)
    expected = [f"{math.exp(b):.3g}" for b in (fit.params.PSI, *fit.conf_int().loc["PSI"])]
    assert expected[1] == "1.35"
    assert shown(grades, logit("GRADE ~ GPA + PSI"), "coefficients").cells()[2][-3:] == expected
    said = words(shown(grades, logit("GRADE ~ GPA + PSI"), "summary"))
    assert "multiplied by {} (95% CI: {} to {})".format(*expected) in said


def test_a_steep_curve_is_read_over_a_short_step(shown):
    random = np.random.default_rng(1)
    x = random.normal(0, 0.2, 400).round(3)
    rows = pd.DataFrame({"x": x, "y": (random.logistic(size=400) < 12 * x).astype(int)})
    slope = smf.logit("y ~ x", rows).fit(disp=0).get_margeff().margeff[0]
    assert slope > 1 and np.ptp(x) > 1
    said = words(shown(rows, logit("y ~ x"), "summary"))
    assert "0.1 units" in said
    assert float(re.search(r"([\d.]+) percentage", said)[1]) == pytest.approx(10 * slope, abs=0.05)


@pytest.mark.parametrize(("yes", "no"), [("yes", "no"), ("TRUE", "FALSE"), ("Sì", "No")])
def test_the_event_is_the_yes_in_any_order_of_the_rows(grades, yes, no):
    slope = smf.logit("GRADE ~ GPA", grades).fit(disp=0).params.GPA
    for rows in (grades, grades[::-1]):
        values = {"x": rows.GPA.tolist(), "y": [yes if one else no for one in rows.GRADE]}
        found = figures_of(values, family="logit")
        assert (found["event"], found["slope"]) == (yes, pytest.approx(slope))
    listed = {"columns": {"y": {"levels": [yes, no]}}}
    assert figures_of(values, data=listed, family="logit")["event"] == no


def test_a_condition_is_an_event_by_itself(grades, shown):
    said = words(shown(grades, logit("I(TUCE > 20) ~ GPA"), "summary"))
    assert "a probability of TUCE above 20 that is" in said.replace("\u00a0", " ")


def test_a_fit_without_slopes_is_not_said_to_have_one(grades, shown):
    assert "slope" not in words(shown(grades, logit("GRADE ~ 1"), "diagnostics"))


def test_the_coefficients_name_the_event(grades, shown):
    rows = grades.assign(y=np.where(grades.GRADE, "rose", "fell"))
    assert "y\u00a0=\u00a0rose" in shown(rows, logit("y ~ GPA"), "coefficients").note()


@pytest.mark.parametrize("at", [2, 2.7, 3, 3.9])
def test_a_probits_last_step_comes_out_on_a_calculator(grades, shown, at):
    page = shown(grades, logit("GRADE ~ GPA", family="probit", predict=[at]), "steps")
    last = [node for node in page.nodes if isinstance(node, Equation)][-1]
    score, share = (re.search(r"-?\d[\d.]*", part)[0] for part in last.parts[1:])
    assert f"{stats.norm.cdf(float(score)):.{len(share) - 2}f}" == share


def test_one_extreme_row_does_not_flatten_the_curve_of_counts(shown):
    random = np.random.default_rng(2)
    x, z = np.append(random.normal(size=499), 7), random.normal(size=500)
    rows = pd.DataFrame({"x": x, "z": z, "y": random.poisson(np.exp(x))})
    page = shown(rows, logit("y ~ x + z", family="poisson"), plot="scatter")
    assert max(page.marks(Line)[0].y) < rows.y.max() / 5


def test_least_squares_on_0_and_1_never_passes_as_normal_or_evenly_spread(grades, shown):
    found = figures_of(grades.to_dict("list"), "GRADE ~ GPA + PSI")
    for test in ("breusch_pagan", "jarque_bera"):
        assert found["tests"][test]["p"] > 0.05
        assert found["verdicts"][test] == "fails"
    assert "only two possible values" in words(shown(grades, "GRADE ~ GPA", "diagnostics"))


def test_a_new_unit_of_0_or_1_gets_no_interval(grades, shown):
    fits = {"f": {"formula": "GRADE ~ GPA", "predict": [3]}}
    mean = smf.ols("GRADE ~ GPA", grades).fit().get_prediction(pd.DataFrame({"GPA": [3]}))
    [cells] = shown(grades, fits, "predictions").cells()
    assert [float(cell) for cell in cells[2:]] == pytest.approx(mean.conf_int()[0], abs=0.005)


def test_effects_are_chosen_by_their_column_or_their_level(grades, shown):
    rows, formula = grades.assign(g=list("abcd") * 8), "GRADE ~ GPA + g + PSI"
    table = shown(rows, formula, {"effects": {"terms": ["PSI", "g"]}})
    assert [line[1][-6:] for line in table.cells()] == ["0 to 1", "a to b", "a to c", "a to d"]
    plot = shown(rows, formula, plot={"kind": "effects", "term": ["g[c]", "GPA"]})
    expected = smf.ols(formula, rows).fit().params[["g[T.c]", "GPA"]] * 100
    assert plot.marks(Points)[0].x == pytest.approx(tuple(expected))


def test_a_table_of_descriptives_counts_the_ones(project, grades):
    grades.to_csv("d.csv", index=False)
    project.save("s.yaml", "data: d.csv\nanalyses: {all: {describe: [GPA, GRADE], by: PSI}}\n")
    assert project.run("build s.yaml --to md").status == 0
    page = " ".join(project.outputs()["s.md"].decode().split())
    assert "| Equal to 1 | 3 (16.7%) | 8 (57.1%) | 11 (34.4%) |" in page
    assert page.count("Min. to max.") == 1


def test_a_rare_event_is_no_outlier():
    values = {"x": list(range(300)), "y": [int(at % 60 == 30) for at in range(300)]}
    assert figures_of(values)["verdicts"]["influence"] == "holds"


def test_a_rounded_difference_of_differences_is_not_called_the_coefficient(grades, shown):
    page = shown(grades.assign(high=(grades.TUCE > 20) * 1), "GRADE ~ high * PSI", "effects")
    assert page.cells(1)[2][3] == "−0.395"  # the coefficient is −13/33
    assert "But for the rounding" in words(page)


@pytest.mark.parametrize(
    ("formula", "field"), [("GRADE ~ GPA | PSI", "absorb"), ("GRADE ~ offset(GPA)", "exposure")]
)
def test_habits_from_r_are_pointed_to_their_field(grades, formula, field):
    assert f"`{field}`" in refused(grades.to_dict("list"), formula)
