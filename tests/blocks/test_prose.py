import json
import random

import pytest

import reportgen

HEAD = "data: athletes.csv\nformula: jump ~ age\nparams: {rate: 2.50, year: 2024, code: '010'}\n"


def spec(text, more=""):
    return f"{HEAD}{more}report:\n  - text: {json.dumps(text)}\n  - worksheet: {{id: sums}}\n"


@pytest.mark.parametrize(
    ("typed", "english", "italian"),
    [
        ("{{ fit.slope }}", "3.043", "3,043"),
        ("{{ fit.r2 | percent }}", "72.8%", "72,8%"),
        ("{{ fit.slope * 2 | round(1) }}", "6.1", "6,1"),
        ("{{ 0.09996 }}", "0.100", "0,100"),
        ("{{ -0.001 | round(2) }}", "0.00", "0,00"),
        ("{{ params.rate }} {{ params.rate * 2 }}", "2.50 5", "2,50 5"),
        ("{{ params.year }} {{ params.code }}", "2024 010", "2024 010"),
        ("[](#sums)", "Table 1", "Tabella 1"),
        ("<b>costs $5 or $6</b>", "<b>costs $5 or $6</b>", "<b>costs $5 or $6</b>"),
    ],
)
def test_prose_is_filled_in_each_languages_format(page, typed, english, italian):
    assert f"Is {english} so" in page(spec(f"Is {typed} so"))
    assert f"Is {italian} so" in page(spec(f"Is {typed} so", "lang: it\n"))


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("[](#nothing)", 'nothing in the report is called "nothing"'),
        ("{{ fit.slop }}", 'did you mean "slope"'),
        ("{{ fit.__class__ }}", 'no "__class__"'),
        ("$\\input{x}$", "unknown command"),
        ("![a](https://example.org/a.png)", "not a local file"),
        ("A note[^1]", "no footnote"),
    ],
)
def test_a_mistake_in_prose_is_reported_at_its_line(page, project, typed, said):
    project.save("s.yaml", spec(typed))
    run = project.run("check s.yaml")
    assert run.status == 1 and "s.yaml:5:" in run.err and said in run.err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["più", "€", "$a_{x}^{2} - b$ è {{ fit.n }} più"])
def test_a_spec_reads_the_same_however_it_is_saved(page, project, encoding, text):
    with open("saved.yaml", "w", encoding=encoding) as file:  # noqa: PTH123
        file.write(f"{HEAD}title: '{text}'\nreport: [steps]\n")
    assert project.run("build saved.yaml --to html").status == 0
    assert text[-3:].encode() in project.outputs()["saved.html"]


def test_damaged_prose_gives_a_page_or_a_problem_and_never_a_traceback(page):
    whole = "# H {#h}\n*a* $\\frac{ {{ fit.n }} }{2}^2$ [x](#h)[^1] {{ fit.r2 | percent(0) }}\n\n"
    whole += "| a |\n|--|\n| `b` |\n\n$$\\left(\\sqrt{x}\\right)_i$$\n\n[^1]: {{ fit.predict(3) }}"
    chance, outcomes = random.Random(8), set()
    for _ in range(150):
        text = list(whole)
        for _ in range(chance.randint(1, 3)):
            text[chance.randrange(len(text))] = chance.choice(["", *"{}$\\[]()^_|#*\n&"])
        moments = {"mean_x": 1, "mean_y": 2, "var_x": 1, "cov": 1, "var_y": 2, "n": 5}
        source = {"data": {"moments": moments}, "formula": "y ~ x"}
        try:
            reportgen.build(source | {"report": [{"text": "".join(text)}]}, to="html,md,tex")
            outcomes.add("page")
        except reportgen.ReportError:
            outcomes.add("problem")
    assert outcomes == {"page", "problem"}


def test_a_live_value_that_has_none_says_so_and_warns(page, project):
    text = "A {{ exp(fit.sum_y) }}, $b = {{ 1 / 0 }}$."
    assert "A (undefined)," in page(
        f"data: athletes.csv\nformula: jump ~ age\nreport: [text: '{text}']"
    )
    run = project.run("check s.yaml")
    assert run.status == 0 and run.err.count("has no value") == 2


def test_prose_gets_its_languages_quotes_and_code_keeps_its_own(page):
    spec = "title: L'età\nlang: it\nreport:\n  - text: |\n      L'età \"vera\", `a'b`\n"
    assert "L’età «vera», a'b" in page(spec)
