"""The wrong figures are what each slip gives on the lecture's athletes, worked by hand."""

import pytest

SPEC = "data: athletes.csv\nformula: jump ~ age\nreport: [errata]\nexpect:\n  {}\n"


@pytest.mark.parametrize(
    ("claim", "cause"),
    [
        ("fit.var_x: 2.044", "n − 1 instead of n"),  # 18.4 / 9
        ("fit.slope: 0.239", "swapping x and y"),  # 5.6 / 23.4
        ("fit.slope: 160.35", "swapping the intercept a and the slope b"),
        ("fit.r2: 0.853", "r instead of R²"),
        ("fit.var_x: 386", "mean of squares"),
        ("fit.slope: 0.0145", "mean of squares"),  # 5.6 / 386
        ("fit.predict(23): 230.27", "early rounding"),  # 160.35 + 3.04 × 23
        ("fit.coefficients.age.estimate: 0.239", "swapping x and y"),
        ("fit.slope: 77", "misprint: why"),
    ],
)
def test_a_wrong_figure_fails_the_build_with_its_likely_cause(page, project, claim, cause):
    project.save("s.yaml", SPEC.format(claim))
    run = project.run("build s.yaml")
    assert run.status == 1 and "s.yaml:5:" in run.err and cause in run.err
    assert not project.outputs()


@pytest.mark.parametrize(
    ("claim", "said"),
    [
        ("fit.slope: {printed: 3.04, misprint: why}", "needs no `misprint`"),
        ("fit.slope: {printed: 3.1, rounding: 5.6 / 2}", "gives 2.8"),
        ("fit.slope: 3.040", "not 3.040"),
        ("fit.n: {min: 11}", "below the minimum"),
    ],
)
def test_an_excuse_must_be_needed_and_must_work(page, project, claim, said):
    project.save("s.yaml", SPEC.format(claim))
    assert said in project.run("check s.yaml").err


def test_errata_show_enough_digits_to_see_that_the_figure_is_wrong(page):
    assert "0.958 0.957499" in page(SPEC.format("0.957499: {printed: 0.958, misprint: 3*4*5}"))
    assert "3*4*5" in page(SPEC.format("fit.n: {printed: 60, misprint: 3*4*5}"))
    assert "$" not in page(SPEC.format("fit.r2: {printed: 0.9, misprint: no, name: $R^2$}"))
