"""`compare` as a journal prints it, and the words of fits on panels."""

import pytest
import statsmodels.formula.api as smf

from reportgen.problems import ReportError

FITS = {
    "plain": {"formula": "y ~ x + z + g"},
    "within": {"formula": "y ~ x + z", "absorb": "g", "se": {"cluster": "w"}},
    "two": {"formula": "y ~ z", "instruments": {"z": "x"}, "se": "hc1"},
}


def table(shown, rows, fits=FITS, **options):
    page = shown(rows, fits, {"compare": {"fits": list(fits), **options}})
    return {line[0]: line[1:] for line in page.cells()}, page.note().replace("\u00a0", " ")


def test_terms_are_chosen_in_order_and_the_rest_are_named(shown, rows):
    lines, note = table(shown, rows, terms=["z", "g"])
    assert list(lines)[1:5] == ["z", "std. error", "g [b]", "g [c]"]
    assert "x" not in lines and "Not shown: Intercept and x." in note


def test_an_unknown_term_is_refused(shown, rows):
    with pytest.raises(ReportError, match='no term "q"'):
        table(shown, rows, terms=["q"])


def test_each_column_says_its_model_effects_and_errors(shown, rows):
    lines, _ = table(shown, rows)
    assert lines["Model"] == ["least squares", "least squares", "2SLS"]
    assert lines["Fixed effects: g"] == ["yes", "yes", "no"]
    assert lines["Standard errors"] == ["classical", "clustered", "robust (HC1)"]
    assert lines["Clusters: w"] == ["", "4", ""]
    strength = smf.ols("z ~ x", rows).fit(cov_type="HC1").tvalues.x ** 2
    assert lines["First-stage F: z"] == ["", "", f"{strength:.4g}"]


def test_a_first_stage_f_has_the_digits_of_its_own_table(shown, rows):
    fits = {"two": {"formula": "y ~ z", "instruments": {"z": "x"}}}
    [strength] = table(shown, rows, fits)[0]["First-stage F: z"]
    assert f"\u00a0=\u00a0{strength}, " in shown(rows, fits, {"first_stage": "two"}).note()


def test_words_counts_and_the_foot_are_centred_and_coefficients_are_not(shown, rows):
    page = shown(rows, FITS, {"compare": {"fits": list(FITS), "terms": "z", "decimals": 2}})
    [found] = page.nodes[:1]
    assert found.head[0].centred
    assert [line.centred for line in found.rows[:3]] == [True, False, False]
    assert all(line.centred for line in found.rows[3:])


@pytest.mark.parametrize("stars", [[0.1, 0.05, 0.01], [1e-9, 0.5], []])
def test_a_star_for_each_limit_that_p_is_under(shown, rows, stars):
    lines, note = table(shown, rows, {"plain": FITS["plain"]}, stars=stars, figures=["n"])
    p = smf.ols("y ~ x + z + g", rows).fit().pvalues
    for ours, theirs in (("x", "x"), ("g [b]", "g[T.b]"), ("g [c]", "g[T.c]")):
        assert lines[ours][0].count("*") == sum(p[theirs] < limit for limit in stars)
    assert (f"* p < {max(stars)};" in note) if stars else "*" not in note
    assert list(lines)[-1] == "Units, n"


def test_dummies_within_the_clusters_get_no_stars(shown, rows):
    lines, note = table(shown, rows, {"f": {"formula": "y ~ x + g", "se": {"cluster": "g"}}})
    assert "*" not in lines["g [b]"][0] and "*" in lines["x"][0]
    assert "Observations, n" in lines and "the level of a single cluster" in note


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"absorb": "g"}, "from 30 observations, is"),
        ({"se": {"cluster": "g"}}, "from 30 observations in 3 clusters by g, is"),
        ({"absorb": "g", "panel": "g", "order": "t"}, "from 30 observations of 3 units (g), is"),
    ],
)
def test_the_rows_of_a_panel_are_no_units(shown, rows, fields, said):
    page = shown(rows, {"f": {"formula": "y ~ x", **fields}}, "summary")
    assert page.language.plain(page.nodes[0].text).endswith(said)


def test_a_block_of_another_kind_of_fit_is_refused(shown, rows):
    with pytest.raises(ReportError, match='has `absorb`, so it has no "anova" block'):
        shown(rows, FITS, {"anova": "within"})
    with pytest.raises(ReportError, match='plain least squares, so it has no "first_stage" block'):
        shown(rows, FITS, {"first_stage": "plain"})


@pytest.mark.parametrize("fits", [["plain", "within"], ["within", "plain"]])
def test_bias_refuses_a_fit_of_another_kind_in_either_place(shown, rows, fits):
    with pytest.raises(ReportError, match='has `absorb`, so it has no "bias" block'):
        shown(rows, FITS, {"bias": fits})


def test_absorbed_effects_still_flag_an_impossible_probability(shown, rows):
    fit = {"formula": "y ~ x", "absorb": "g", "predict": [{"x": 30, "g": "a"}]}
    page = shown(rows.assign(y=(rows.x > 3).astype(int)), {"f": fit}, "predictions")
    assert "impossible-probability" in [note.code for note in page.study.results["f"].notes()]
