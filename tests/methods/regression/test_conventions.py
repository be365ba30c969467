"""A fit under `conventions`, `inference` and `working`."""

import re
from pathlib import Path

import numpy as np
import pytest

import reportgen

X, Y = [1, 2, 3, 4, 5, 1, 2, 3], [2, 4, 5, 4, 5, 1, 4, 5]
HEAD = "data: d.csv\nformula: y ~ x\n"
SAMPLE = "conventions: {variance: n-1}\n"


def text_of(project, spec):
    project.save("a.yaml", spec)
    run = project.run("build a.yaml --to md")
    assert run.status == 0, run.err
    return Path("output/a.md").read_text("utf-8")


def test_the_steps_work_the_sample_moments_and_no_name_changes_its_meaning(project):
    project.save("a.yaml", HEAD + SAMPLE)
    fit = reportgen.analyse("a.yaml").fits["fit"]
    expected = np.cov(X, Y)
    assert [fit.sample_var_x, fit.sample_cov, fit.sample_var_y] == pytest.approx(
        [expected[0, 0], expected[0, 1], expected[1, 1]]
    )
    assert fit.var_x == pytest.approx(np.var(X))
    worked = [step["name"] for step in fit.steps]
    assert "sample_var_x" in worked and "var_x" not in worked


@pytest.mark.parametrize("fit", ["{by: g}", "{constrain: intercept + x = 2}", "{weights: x}"])
def test_no_variance_divided_by_n_is_on_the_page(project, fit):
    text = text_of(project, f"{HEAD}{SAMPLE}fits: {{f: {fit}}}\nappendix: [means]\n")
    assert not re.search(r"V\(X\)|V\(Y\)|V_g|V_B|[Rr]esidual variance", text)
    assert "n - 1" in text


def test_a_chapter_inherits_what_it_does_not_say(project):
    project.save("one.yaml", HEAD)
    project.save("two.yaml", HEAD + "conventions: {variance: n}\n")
    project.save("a.yaml", SAMPLE + "chapters: [one.yaml, two.yaml]\n")
    chapters = reportgen.analyse("a.yaml").chapters
    third = [chapters[stem].fits["fit"].steps[2]["name"] for stem in ("one", "two")]
    assert third == ["sample_var_x", "var_x"]


def test_expect_blames_the_other_divisor(project):
    project.save("a.yaml", f"{HEAD}{SAMPLE}expect: {{fit.sample_var_x: {np.var(X):.3f}}}\n")
    assert "dividing by n instead of n − 1" in project.run("check a.yaml").err


def test_without_inference_no_error_interval_or_test_is_printed_unasked(project):
    fits = "fits: {a: {by: g, predict: 2}, b: y ~ x + x^2, c: y ~ x * g}\n"
    inference = r"(?i)standard error|interval|\bCI\b|\btest|\$`?p`?\$|\\\*|&#42;"
    assert not re.findall(inference, text_of(project, HEAD + fits + "inference: false\n"))
    assert re.findall(inference, text_of(project, HEAD + fits))
    asked = HEAD + "inference: false\nreport: [coefficients]\n"
    assert "Standard error" in text_of(project, asked)


@pytest.mark.parametrize(
    ("rows", "wish", "shown"),
    [(60, "", True), (61, "", False), (61, "working: true", True), (8, "working: false", False)],
)
def test_the_default_report_works_up_to_sixty_rows(project, rows, wish, shown):
    project.save("d.csv", "x,y\n" + "".join(f"{k},{k * k % 17}\n" for k in range(rows)))
    assert ("V(X)" in text_of(project, HEAD + wish)) == shown


def test_without_inference_no_error_shortens_a_line_or_its_predictions(project):
    # Lecture B.8's taxpayers, whose slope is 2/3 with a standard error of 0.32.
    spec = "data: {values: {x: [1, 1, 3, 3, 7], y: [3, 5, 3, 6, 8]}}\n"
    spec += "fits: {a: {formula: y ~ x, predict: 2}, b: y ~ 0 + x}\n"
    spec += "report: [compare: {fits: [a, b], figures: [slope, predictions]}]\n"
    assert re.search(r"0\.667 .* 1\.319.*\n.* 4\.333 ", text_of(project, spec + "inference: false"))
    assert re.search(r"0\.67 .*\n.* 4\.3\d? ", text_of(project, spec))
