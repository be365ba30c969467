"""`reportgen diff`, on results that are built, and on a results file of the first release."""

import json
import shutil
from pathlib import Path

import cmarkgfm
import pytest
from scipy import stats

X = list(range(1, 13))
FALLING = [30, 29, 25, 26, 22, 21, 17, 18, 14, 11, 10, 7]
FLAT = [20, 14, 25, 16, 22, 21, 13, 24, 19, 15, 23, 18]
SPEC = "data: d.csv\nformula: y ~ price\n"


def build(project, out, y, spec=SPEC, levels="ab", options=""):
    rows = "".join(f"{x},{value},{levels[x % 2]}\n" for x, value in zip(X, y, strict=False))
    project.save("d.csv", "price,y,g\n" + rows)
    project.save("sales.yaml", spec)
    run = project.run(f"build sales.yaml --to json -o {out} {options}")
    assert run.status == 0, run.err


def changes(project, line="old new"):
    found = json.loads(project.run(f"diff {line} --to json").out)["changes"]
    return {(change["name"], change["kind"]): (change["old"], change["new"]) for change in found}


def test_the_same_results_have_no_change(project):
    build(project, "old", FALLING)
    build(project, "new", FALLING, "title: Other\ndata: d.csv\nformula: y~price\n")
    run = project.run("diff old new --fail-on any")
    assert (run.status, run.out.strip()) == (0, "Nothing changed.")


def test_a_conclusion_comes_first_then_the_move_then_the_reason(project):
    build(project, "old", FALLING)
    build(project, "new", FLAT[:11])
    before, after = stats.linregress(X, FALLING), stats.linregress(X[:11], FLAT[:11])
    found = changes(project)
    name = "fit.coefficients.price.estimate"
    assert found[name, "conclusion"] == ("clearly negative", "unclear")
    assert found[name, "figure"] == pytest.approx((before.slope, after.slope))
    assert found["fit.n", "data"] == (12, 11)
    assert not [
        name for name, _ in found if name.startswith(("fit.fitted", "fit.cook", "fit.steps"))
    ]

    run = project.run("diff old/sales.json new/sales.json")
    move = f"{(after.slope - before.slope) / before.stderr:.2f}"
    places = [run.out.index(text) for text in ("was clearly negative", move, "from 12 to 11")]
    assert run.status == 0 and places == sorted(places) and len(run.out.splitlines()) < 45
    assert project.run("diff old new --fail-on conclusion").status == 1


def test_digits_that_no_page_prints_are_no_change(project):
    build(project, "old", FALLING)
    build(project, "new", [FALLING[0] + 1e-7, *FALLING[1:]])
    assert {kind for _, kind in changes(project)} == {"data"}
    assert project.run("diff old new --fail-on conclusion").status == 0
    assert project.run("diff old new --fail-on any").status == 1


def test_another_formula_filter_or_reference_is_named(project):
    build(project, "old", FALLING, "data: d.csv\nformula: y ~ price + g\n")
    other = "data: {file: d.csv, columns: {g: {levels: [a, b]}}}\n"
    build(project, "new", FALLING, other + "fits: {fit: {formula: y ~ price * g, where: y > 7}}")
    found = changes(project)
    assert found["fit.references", "model"] == ({"g": "b"}, {"g": "a"})
    assert found["fit.formula", "model"] == ("y ~ price + g", "y ~ price * g")
    assert found["fit.where", "model"] == (None, "y > 7")
    assert ('fit.coefficients["g[a]"]', "removed") in found


def test_a_warning_that_comes_is_a_conclusion(project):
    build(project, "old", FLAT)
    build(project, "new", [2 * x for x in X])
    assert changes(project)["fit.notes.perfect-fit", "conclusion"][0] is None


def test_a_test_is_judged_at_the_level_of_its_fit(project):
    p = stats.linregress(X, FLAT).pvalue
    build(project, "old", FLAT)
    build(project, "new", FLAT, SPEC + f"fits: {{fit: {{level: {(1 - p) / 2}}}}}")
    assert changes(project)["fit.f_p", "conclusion"] == ("unclear", "clear")


def test_folders_pair_reports_once_whatever_their_languages(project):
    build(project, "old", FALLING, options="--lang en,it")
    build(project, "new", FLAT, options="--lang en,it")
    shutil.copy("new/sales.json", "new/more.json")
    found = json.loads(project.run("diff old new --to json").out)["changes"]
    assert {change["report"] for change in found} == {"sales", "more"}
    assert [change["kind"] for change in found if change["report"] == "more"] == ["added"]


def test_labels_stay_text(project):
    levels, spec = ["<img src=x>|`*a*`", "[b](//c)\\"], SPEC + "fits: {fit: {by: g}}"
    build(project, "old", FALLING, spec, levels)
    build(project, "new", FLAT, spec, levels)
    options = cmarkgfm.Options.CMARK_OPT_UNSAFE
    pages = [cmarkgfm.github_flavored_markdown_to_html(project.run("diff old new").out, options)]
    for page in [*pages, project.run("diff old new --to html").out]:
        assert "&lt;img src=x&gt;|`*a*`" in page
        assert "<img" not in page and 'href="//c' not in page


def test_a_results_file_of_the_first_release_compares(project):
    shutil.copy(Path(__file__).with_name("released.json"), "released.json")
    build(project, "new", FALLING)
    assert changes(project, "released.json new/sales.json") == {}
    build(project, "new", FLAT)
    found = changes(project, "released.json new/sales.json")
    assert found["fit.coefficients.price.estimate", "conclusion"] == ("clearly negative", "unclear")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("[1]", "not a results file"),
        ("{", "not valid JSON"),
        ('{"format": 9, "fits": {}}', "upgrade"),
    ],
)
def test_other_files_are_refused(project, content, message):
    project.save("a.json", content)
    run = project.run("diff a.json a.json")
    assert run.status == 1 and message in run.err


def test_an_effect_is_a_conclusion_unless_it_repeats_a_coefficient(project):
    for formula, is_told in (("y ~ price", False), ("y ~ price + price^2", True)):
        spec = f"data: d.csv\nformula: {formula}\n"
        build(project, "old", FALLING, spec)
        build(project, "new", FLAT, spec)
        found = changes(project)["fit.effects.price.estimate", "conclusion"]
        assert found == ("clearly negative", "unclear")
        assert ("the effect of `price`" in project.run("diff old new").out) == is_told


def test_a_parameter_or_a_derived_column_is_the_reason(project):
    spec = "params: {least: 0, unused: 1}\nformula: y ~ x\ndata:\n  file: d.csv\n"
    spec += "  where: price > params.least\n  derive: {kept: price, x: 2 * kept}\n"
    build(project, "old", FALLING, spec)
    build(project, "new", FALLING, spec.replace("2 *", "3 *"), options="--set least=2")
    assert changes(project)["fit.params", "model"] == ({"least": "0"}, {"least": "2"})
    page = project.run("diff old new").out
    assert "the derived columns went from" in page
    assert "3 \\* kept" in page or "3 * kept" in page
    assert '"kept"' not in page
