"""Average marginal effects, against predictions that statsmodels makes at moved rows."""

import numpy as np
import pandas as pd
import patsy
import pytest
import statsmodels.formula.api as smf
from methods.regression.fitted import figures_of, fit_of
from statsmodels.api import families
from statsmodels.tools.numdiff import approx_fprime

from reportgen.document.chart import Points
from reportgen.document.nodes import Equation, Paragraph

FAMILIES = {
    None: families.Gaussian(),
    "logit": families.Binomial(),
    "probit": families.Binomial(families.links.Probit()),
    "poisson": families.Poisson(),
}
TERMS = {
    "x + x^2 + z * d + g": "x + I(x**2) + z * d + g",
    "log(x) * g + sqrt(x):d + z": "np.log(x) * g + np.sqrt(x):d + z",
    "I(z / x) + exp(-x) + I(d * z) + abs(z - 0.001) + d * g": (
        "I(z / x) + np.exp(-x) + I(d * z) + np.abs(z - 0.001) + d * g"
    ),
    "0 + g + 2^z + x:z + d": "0 + g + I(2**z) + x:z + d",
}


@pytest.fixture(scope="module")
def people():
    rng = np.random.default_rng(3)
    x, z = rng.uniform(1, 4, 200).round(2), rng.normal(size=200).round(2)
    rows = pd.DataFrame({"x": x, "z": z, "g": np.array(list("abc"))[np.arange(200) % 3]})
    rows["d"], rows["e"] = rng.integers(0, 2, (2, 200))
    y = (rng.logistic(size=200) < x - 2.5 + z * rows.d).astype(int)
    return rows.assign(y=y, n=rng.integers(1, 4, 200), t=rng.integers(1, 4, 200))


@pytest.mark.parametrize("terms", TERMS)
@pytest.mark.parametrize("family", FAMILIES)
def test_effects_and_their_errors(people, family, terms):
    fields = {"family": family, "se": "classical"} | (
        {"exposure": "t"} if family == "poisson" else {}
    )
    ours = figures_of(people.to_dict("list"), f"y ~ {terms}", {"frequency": "n"}, **fields)
    rows = people.loc[people.index.repeat(people.n)].reset_index()
    offset = np.log(rows.t) if family == "poisson" else np.zeros(len(rows))
    model = smf.glm(f"y ~ {TERMS[terms]}", rows, family=FAMILIES[family], offset=offset)
    found, h = model.fit(tol=1e-13), 1e-5
    layout = patsy.dmatrix(TERMS[terms], rows).design_info
    moves = {name: (name, rows[name] - h / 2, rows[name] + h / 2, h) for name in "xz"}
    moves |= {"d": ("d", 0, 1, 1), "g[b]": ("g", "a", "b", 1), "g[c]": ("g", "a", "c", 1)}
    assert set(ours["effects"]) == set(moves)
    for name, (column, start, end, step) in moves.items():
        designs = [patsy.dmatrix(layout, rows.assign(**{column: value})) for value in (start, end)]

        def effect(b, designs=designs, step=step):
            before, after = (model.predict(b, x, offset=offset) for x in designs)
            return (after - before).mean() / step

        gradient = approx_fprime(found.params.to_numpy(), effect, 1e-4, centered=True)
        se = np.sqrt(gradient @ found.cov_params() @ gradient)
        assert ours["effects"][name]["estimate"] == pytest.approx(effect(found.params), 1e-5)
        assert ours["effects"][name]["se"] == pytest.approx(se, 1e-4)


def test_a_plain_terms_effect_is_its_coefficient(people):
    ours = figures_of(people.to_dict("list"), "z ~ x + g", se="hc3", weights="n")
    for name, effect in ours["effects"].items():
        assert effect == pytest.approx({key: ours["coefficients"][name][key] for key in effect})


def test_a_root_has_no_slope_at_zero(people):
    ours = figures_of(people.to_dict("list"), "z ~ sqrt(I(t - 1))")
    assert set(ours["effects"]["t"].values()) == {None}


def test_the_table_and_the_plot_of_a_probability_are_in_points(people, shown):
    fits = {"f": {"formula": "y ~ x + d", "family": "logit"}}
    expected = smf.logit("y ~ x + d", people).fit(disp=0).get_margeff(dummy=True).margeff * 100
    cells = shown(people, fits, "effects").cells()
    assert [line[:2] for line in cells] == [["x", "per unit"], ["d", "from 0 to 1"]]
    printed = [float(line[2].replace("−", "-")) for line in cells]
    assert printed == pytest.approx(expected, abs=0.06)
    assert shown(people, fits, plot="effects").marks(Points)[0].x == pytest.approx(expected)


def test_the_difference_of_differences_is_worked(shown):
    values = {"a": [0, 0, 0, 1, 1, 1], "b": [0, 0, 1, 0, 1, 1], "y": [1, 3, 5, 4, 10, 11]}
    page = shown(values, "y ~ a * b", "effects")
    numbers = [[float(cell) for cell in line[1:]] for line in page.cells(1)]
    assert numbers == [[2, 5, 3], [4, 10.5, 6.5], [2, 5.5, 3.5]]
    assert next(node for node in page.nodes if isinstance(node, Equation)).parts[-1] == "= 3.5"
    assert "is the coefficient" in page.language.plain(page.nodes[-1].text)


def test_raw_means_are_not_called_an_adjusted_coefficient(people, shown):
    page = shown(people, "z ~ d * e + x", "effects")
    assert "raw means" in page.language.plain(page.nodes[-1].text)
    table = figures_of(people.to_dict("list"), "z ~ d * e + x")["two_by_two"]
    assert np.array(table["means"]) == pytest.approx(people.pivot_table("z", "d", "e").to_numpy())


def test_a_plain_fit_of_a_yes_or_no_speaks_of_probabilities(people, shown):
    page = shown(people, "y ~ x", "summary")
    text = " ".join(page.language.plain(n.text) for n in page.nodes if isinstance(n, Paragraph))
    points = smf.ols("y ~ x", people).fit().params.x * 100
    assert "a probability of y\u00a0=\u00a01 that is" in text
    assert f"{points:.1f} percentage points higher" in text


def test_its_values_outside_0_to_1_are_flagged():
    values = {"x": [1, 2, 3, 4, 5, 6], "y": [0, 0, 0, 1, 1, 1]}
    notes = {note.code: note.facts for note in fit_of(values, predict=[3, 6]).notes()}
    assert [point.at for point in notes["impossible-probability"]["points"]] == [{"x": 6}]
    assert notes["linear-probability"] == {"count": 2}
