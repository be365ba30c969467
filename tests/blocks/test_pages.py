import json
import math
import re
from pathlib import Path

import numpy as np
import pytest
import yaml

from reportgen.language.words import built_in_phrases
from reportgen.methods import regression

ATHLETES = "data: athletes.csv\nformula: jump ~ age\n"


def exact(formula, law, xs=(1, 2, 4, 5, 8, 10), report="[summary]"):
    """A spec whose y follows `law` without error."""
    values = {"x": list(xs), "y": [law(x) for x in xs]}
    return f"data: {json.dumps({'values': values})}\nformula: {formula}\nreport: {report}\n"


def test_two_lines_give_the_lectures_table_steps_and_words(page):
    text = page(ATHLETES)
    for printed in ("44,944", "3,816", "215.13", "4,317.6", "3.043", "160.35", "72.8%"):
        assert printed in text
    assert "association" in text and not re.search(r"\bnan\b|None|−0\.0+\b", text)


def test_italian_has_its_own_number_format(page):
    text = page(ATHLETES + "lang: it\n")
    assert "215,13" in text and "44 944" in text and "215.13" not in text


def test_the_means_block_works_out_the_lectures_correlation_ratio(page):
    text = page(ATHLETES + "report: [means]\n")
    assert "178" in text and "17.8" in text and "0.761" in text  # 23.4 less 5.6, over 23.4


@pytest.mark.parametrize(
    ("formula", "law", "said"),
    [
        ("y ~ x", lambda x: 9 - 2 * x, "goes with 2 units less in y"),
        ("log(y) ~ x", lambda x: 1.5**x, "typically goes with 50"),
        ("log(y) ~ log(x)", lambda x: x**3, "elasticity is 3"),
        (
            "y ~ log10(x)",
            lambda x: 1000 * math.log10(x),
            "1% increase in x goes with 4.321 units more",
        ),
        ("y ~ 1/x", lambda x: 3 + 40 / x, "from 1 to 10 goes with 36 units less"),
        ("y ~ poly(x, 2)", lambda x: 12 * x - x * x, "It peaks at 6."),
    ],
)
def test_the_summary_reads_each_kind_of_term(page, formula, law, said):
    assert said in page(exact(formula, law))


def test_a_prediction_of_a_logarithm_is_also_given_in_the_datas_units(page):
    spec = exact("log2(y) ~ x", lambda x: 2**x, report="[predictions]") + "fits: {a: {predict: 7}}"
    assert re.search(r"7 7\b.*own units 7 128\b", page(spec))


def test_a_small_coefficient_is_never_printed_as_zero(page):
    text = page(exact("y ~ x", lambda x: 5 + 3e-9 * x, report="[summary, steps, coefficients]"))
    assert "3 × 10⁻⁹" in text and "0.000 " not in text


def test_an_expected_note_raises_no_warning_and_a_hidden_one_is_not_printed(page, project):
    spec = exact("y ~ x", lambda x: 2 * x)
    project.save("s.yaml", spec)
    assert project.run("check s.yaml --strict").status == 1
    for wish, printed in (("expected", True), ("hidden", False)):
        assert ("A perfect fit" in page(spec + f"notes: {{perfect-fit: {wish}}}")) is printed
        assert project.run("check s.yaml --strict").status == 0
        assert "perfect-fit" in Path("output/s.json").read_text("utf-8")


def test_a_given_name_gets_a_capital_only_where_it_opens_something(page):
    columns = "{age: {name: years of age}, jump: {name: pH}}"
    text = page(f"data: {{file: athletes.csv, columns: {columns}}}\nformula: jump ~ age\n")
    assert "pH against years of age" in text and "Years of age" in text and "PH" not in text


def test_a_handout_numbers_its_chapters_and_names_each_file_once(page, project):
    for name in "ab":
        project.save(f"{name}.yaml", f"title: Part {name}\n{ATHLETES}report: [worksheet]\n")
    text = page("title: T\nchapters: [a.yaml, b.yaml]\nappendix: [text: '# End']\n")
    assert re.search(r"1 Part a Table 1 .* 2 Part b Table 2 .*\. End", text)
    assert text.count("athletes.csv") == 1


def test_every_language_has_every_phrase_with_the_same_slots():
    def slots(code):
        return {
            key: {*re.findall(r"\{(\w+)\}", re.sub(r"\$[^$]+\$", "", phrase))}
            for key, phrase in built_in_phrases(code).items()
        }

    assert slots("it") == slots("en")


def test_fits_that_share_a_worksheet_each_have_their_own_totals(page):
    x, y = np.array([1, 2, 4, 5, 8, 10]), np.array([9, 7, 6, 6.5, 4, 3])
    designs = {"1/x": [1 / x], "log(x)": [np.log(x)], "x + x^2": [x, x * x]}
    fits = {f"f{at}": f"y ~ {terms}" for at, terms in enumerate(designs)}
    spec = {"data": {"values": {"x": x.tolist(), "y": y.tolist()}}, "fits": fits}
    text = page(json.dumps(spec | {"report": [{"worksheet": list(fits)}]}))
    sums = [float(n) for n in re.search(r"Sum ([\d. ]+) Mean", text)[1].split()]
    squares = [np.linalg.lstsq(np.array([x**0, *d]).T, y)[1][0] for d in designs.values()]
    assert sums[2::2] == pytest.approx([y.sum()] * 3, abs=0.006)
    assert sums[3::2] == pytest.approx(squares, abs=0.006)


def test_fits_with_different_weights_share_no_worksheet(page, project):
    fits = "fits: {plain: {}, weighted: {weights: age}}\n"
    project.save("s.yaml", f"{ATHLETES}{fits}report: [worksheet: [plain, weighted]]")
    assert "same rows, weights and response" in project.run("check s.yaml").err


def test_decimals_leave_p_values_alone_and_print_nothing_as_zero(page):
    spec = "data: athletes.csv\nformula: I(jump / 1000) ~ age\n"
    text = page(spec + "report: [coefficients: {decimals: 2}]")
    assert "< 0.001" in text and "age 0.003 " in text and "0.00 " not in text


@pytest.mark.parametrize(
    "kind", [b.kind for b in regression.METHOD.blocks if b.kind not in ("bias", "first_stage")]
)
def test_a_bare_block_shows_the_first_fit(page, kind):
    spec = "data: d.csv\nformula: y ~ x\nfits: {first: {by: g, predict: 3}, other: y ~ 1}\n"
    assert page(f"{spec}report: [{kind}]") == page(f"{spec}report: [{kind}: first]")


def typed(formula, report, fit=None, **values):
    spec = {"data": {"values": values}, "formula": formula, "report": [report]}
    return json.dumps(spec | {"fits": {"fit": fit or {}}})


def test_a_narrow_x_is_read_in_a_step_that_it_spans(page):
    text = page(typed("log(y) ~ x", "summary", x=[0.001, 0.002, 0.004], y=[10, 20, 80]))
    assert "increase of 0.001 units in x typically goes with 100% more" in text


def test_a_perfect_curve_gets_an_infinite_statistic_and_no_noise_is_printed(page):
    assert "= ∞, p < 0.001" in page(exact("y ~ x", lambda x: x * x, report="[diagnostics]"))
    flat = typed("y ~ x", "coefficients", x=[1, 2, 3, 4, 5, 6, 7], y=[3, 1, 2, 5, 2, 1, 3])
    assert "10⁻" not in page(flat)


def test_groups_with_different_references_share_no_row(page):
    rows = {
        "g": list("PPPPPPQQQQ"),
        "k": list("aabbccbbcc"),
        "y": [1, 2, 11, 12, 21, 22, 11, 12, 21, 22],
    }
    text = page(typed("y ~ k", "groups", {"by": "g"}, **rows))
    assert re.search(r"\[c\] against a 20\S* 20.*\[c\] against b 10", text)


def test_a_row_that_alone_sets_the_slope_is_named(page):
    text = page(typed("y ~ x", "diagnostics", x=[1, 1, 1, 1, 5], y=[1, 2, 3, 5, 9]))
    assert "Stability: in doubt" in text and "must pass through row 5" in text


def test_digits_follow_the_spread_of_y(page):
    y = [45.46411, 45.46423, 45.46428, 45.46444, 45.46449]  # the line is 45.464019 + 0.000097 x
    text = page(typed("y ~ x", "predictions", {"predict": [2, 4]}, x=[1, 2, 3, 4, 5], y=y))
    assert "45.464213" in text and "45.464407" in text


def test_a_bad_fit_hides_no_mistake_in_the_prose_or_the_claims(page, project):
    fits = "fits: {ok: {}, bad: {by: nothing}}\nexpect: {ok.slope: 9, bad.slope: 1}\n"
    text = "{{ ok.slop }} {{ bad.r2 }} [](#nope) [](#worksheet-bad)"
    project.save("s.yaml", f"{ATHLETES}{fits}report: [text: '{text}', worksheet: bad]")
    said = re.findall(r"(?m)^s.yaml:\d+:\d+: (.*)", project.run("check s.yaml").err)
    assert len(said) == 4
    assert all(word in " ".join(said) for word in ('"nothing"', "not 9", '"slop"', '"nope"'))


@pytest.mark.parametrize(
    ("spec", "said"),
    [
        (
            typed("y ~ day", "summary", day=["2024-01-02", "2024-01-05"] * 2, y=[1, 2, 4, 3]),
            "dates",
        ),
        (
            "data: {moments: {mean_x: 1, mean_y: 1, var_x: 1, cov: 1}}\nformula: log(y) ~ x",
            "as they are",
        ),
    ],
)
def test_what_could_mean_two_things_is_refused(page, project, spec, said):
    project.save("s.yaml", spec)
    assert said in project.run("check s.yaml").err


def test_whole_figures_in_a_comparison_stay_whole(page):
    fits = "fits: {all: {}, most: {exclude: 1}}\nreport: [compare: {fits: [all, most], figures: n}]"
    assert "Units, n 10 9 " in page(ATHLETES + fits)


def test_the_ends_of_a_narrow_interval_differ(page):
    # R's lm: slope 1.80003, and confint from 1.799758 to 1.800302.
    y = [1.8001, 3.6004, 5.3998, 7.2003, 9.0003]
    text = page(typed("y ~ x", "summary", x=[1, 2, 3, 4, 5], y=y))
    assert "1.800030 units more" in text and "1.799758 to 1.800302" in text


@pytest.mark.parametrize(
    ("lang", "unit", "said"),
    [
        ("en", "years", "Each extra year of age"),
        ("en", "km", "Each extra km of age"),
        ("en", "bushels", "An increase of 1 in age (bushels)"),
        ("it", "migliaia di euro", "A ogni migliaio di euro in più"),
    ],
)
def test_one_of_a_unit_is_not_plural(page, lang, unit, said):
    data = f"data: {{file: athletes.csv, columns: {{age: {{unit: {unit}}}}}}}"
    assert said in page(f"{data}\nlang: {lang}\nformula: jump ~ age\nreport: [summary]")


def test_each_level_gets_the_equation_of_its_own_line(page):
    # Alone, group a lies about 1 + 2x and group b about 10 - x.
    values = {"x": [0, 1, 2] * 2, "g": list("aaabbb"), "y": [2, 1, 6, 11, 7, 9]}
    spec = {"data": {"values": values}, "formula": "y ~ x * g", "report": [{"plot": "p"}]}
    text = page(yaml.safe_dump(spec | {"plots": {"p": {"show": ["equation"]}}}))
    assert "a: ŷ = 1.0 + 2.0 x" in text and "b: ŷ = 10.0 − 1.0 x" in text
