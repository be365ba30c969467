"""Outside the working, digits follow precision, and a figure keeps its digits."""

import re

import numpy as np
import statsmodels.formula.api as smf

from reportgen.blocks.cells import to_decimals

NOISY = {"x": [1, 2, 3, 4, 5, 6], "y": [1210.5, 130.25, 2950.75, 820.5, 3410.25, 2260.5]}


def decimals(cells):
    return {len(re.sub(r"\D", "", cell.partition(".")[2])) for cell in cells}


def test_an_estimate_stops_where_its_error_makes_digits_noise(shown):
    intercept, slope = shown(NOISY, "y ~ x", "coefficients").cells()
    assert decimals([*intercept[1:3], *intercept[5:], *slope[1:3], *slope[5:]]) == {0}


def test_decimals_still_lengthen_an_estimate_but_not_a_count(shown):
    block = shown(NOISY, "y ~ x", {"compare": "f"})
    block.tables[0] = to_decimals(block.tables[0], 2)
    assert decimals(line[1] for line in block.cells()[:4]) == {2}
    assert block.cells()[4][1] == "6"


def test_a_coefficient_has_the_same_digits_everywhere(shown, rows):
    a, b = (line[1] for line in shown(rows, "y ~ x", "coefficients").cells())
    compared = shown(rows, "y ~ x", {"compare": "f"}).cells()
    assert [compared[0][1].rstrip("*"), compared[2][1].rstrip("*")] == [a, b]
    named = shown(rows, "y ~ x", {"compare": {"fits": "f", "figures": ["intercept", "slope"]}})
    assert [line[1] for line in named.cells()] == [a, b]
    legend = shown(rows, "y ~ x", plot={"show": ["equation"]}).charts[0].marks[-1].name
    assert re.findall(r"[\d.]+", legend) == [a, b]


def test_a_prediction_has_the_same_digits_in_compare(shown, rows):
    fits = {"f": {"formula": "y ~ x", "predict": [2, 40]}}
    table = shown(rows, fits, "predictions").cells()
    compared = shown(rows, fits, {"compare": {"fits": "f", "figures": "predictions"}}).cells()
    assert [line[1] for line in compared] == [line[1] for line in table]
    assert len(decimals(cell for line in table for cell in line[1:])) == 1


def test_the_printed_coefficients_of_a_curve_far_from_zero_still_give_the_curve(shown):
    x = np.arange(2000, 2012)
    y = (x - 2005.3) ** 2 / 3 + np.sin(x)
    table = shown({"x": x.tolist(), "y": y.round(3).tolist()}, "y ~ x + x^2", "coefficients")
    printed = [float(line[1].replace("−", "-").replace(",", "")) for line in table.cells()]
    exact = np.polynomial.Polynomial.fit(x, y.round(3), 2)(x)
    assert np.abs(np.polyval(printed[::-1], x) - exact).max() < (y - exact).std() / len(x) ** 0.5


def test_a_column_of_many_groups_has_one_number_of_decimals(shown, rows):
    rows = rows.assign(g=rows.t % 7, y=rows.y * (1 + 9 * (rows.t % 7 == 0)))
    table = shown(rows, {"f": {"formula": "y ~ z", "by": "g"}}, "groups").cells()
    assert [len(decimals(line[at] for line in table)) for at in (2, 3)] == [1, 1]


def test_compare_names_the_row_of_errors_and_leaves_a_cell_for_each_fit(shown, rows):
    fits = {"a": {"formula": "y ~ x"}, "b": {"formula": "y ~ x + z"}}
    label, lacking, error = shown(rows, fits, {"compare": ["a", "b"]}).cells()[5]
    assert (label, lacking, error[0]) == ("std. error", "", "(")


def test_a_note_says_why_an_error_is_missing(shown, rows):
    held = {"f": {"formula": "y ~ x + z", "constrain": "z = -1"}}
    one_cluster = {"f": {"formula": "y ~ x", "se": {"cluster": "g"}, "where": "g == 'a'"}}
    for block in ("coefficients", {"compare": "f"}):
        assert "constraints fix" in shown(rows, held, block).note()
        assert "cannot give" in shown(rows, one_cluster, block).note()


def test_r2_has_its_usual_digits_beside_a_close_rival(shown, rows):
    fits = {"a": {"formula": "y ~ x + z"}, "b": {"formula": "y ~ x + z + w + t"}}
    (line,) = shown(rows, fits, {"compare": {"fits": ["a", "b"], "figures": "r2"}}).cells()
    assert line[1:] == [
        f"{smf.ols(fit['formula'], rows).fit().rsquared:.3f}" for fit in fits.values()
    ]
