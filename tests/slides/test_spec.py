"""`slide`, `only` and `--to slides`, as a user meets them."""

import re
from pathlib import Path

import pytest
from render.pdf_pages import texts

HEAD = "data: d.csv\nformula: y ~ x\n"


def build(project, report, head=HEAD):
    project.save("a.yaml", f"{head}report:\n{report}")
    run = project.run("build a.yaml --to md,slides")
    assert run.status == 0, run.err
    return Path("output/a.md").read_text(), texts(Path("output/a.slides.pdf").read_bytes())


def test_only_and_slide(project):
    handout, slides = build(
        project,
        "- slide: The slope is {{ fit.slope | round(1) }}\n"
        "- {text: Projected., only: slides}\n"
        "- {text: Printed., only: handout}\n"
        "- text: Both.\n",
    )
    assert re.findall("The slope|Projected|Printed|Both", handout) == ["Printed", "Both"]
    assert slides[1].endswith("The slope is 0.8 Projected. Both.")  # 11.25 / 13.875


def test_tables_keep_the_numbers_of_the_handout(project):
    handout, slides = build(
        project,
        "- data: {only: slides, caption: Rows}\n"
        "- coefficients: {only: handout, id: printed}\n"
        "- text: See [](#printed).\n"
        "- worksheet: {caption: Sums}\n",
    )
    assert re.search(r"Table.2\W+Sums", handout)
    assert "Rows" not in handout
    assert re.findall(r"Table.\d", " ".join(slides)) == ["Table 1", "Table 2"]
    assert "See Table" in slides[1]
    assert re.search(r"Table.2 3 Sums", slides[2])


@pytest.mark.parametrize("only", ["slides", "handout"])
def test_a_warning_reaches_both_whichever_block_is_left_out(project, only):
    head = "data: {values: {x: [1, 2, 3, 4, 30], y: [3, 1, 4, 2, 30]}}\nformula: y ~ x\n"
    handout, slides = build(project, f"- summary: {{only: {only}}}\n- data\n", head)
    assert "One row decides" in handout
    assert "One row decides" in " ".join(slides)


@pytest.mark.parametrize(
    ("report", "message"),
    [
        ("[slide]", "this slide has no title"),
        ("[{summary: fit, only: screen}]", '"only"'),
        ("[{slide: A, only: handout}]", "a slide prints nothing in the handout"),
        ("[{slide: '{{ fit.slop }}'}]", "slope"),
        ("[{data: {id: t, only: slides}}, {text: '[](#t)'}]", 'is called "t"'),
    ],
)
def test_mistakes_are_found_whatever_the_format(project, report, message):
    project.save("a.yaml", f"{HEAD}report: {report}\n")
    run = project.run("check a.yaml")
    assert run.status == 1
    assert "a.yaml:3:" in run.err
    assert message in run.err


def test_the_same_spec_gives_the_same_bytes(project):
    project.save("a.yaml", HEAD)
    assert "(slides)" in project.run("build a.yaml --to slides -o one").out
    project.start("build a.yaml --to slides -o two --force").communicate()
    assert list(project.outputs("one")) == ["a.slides.html", "a.slides.pdf"]
    assert project.outputs("one") == project.outputs("two")


def test_the_page_and_the_index_link_to_the_slides(project):
    project.save("a.yaml", "lang: [it]\n" + project.spec)
    project.run("build . --to slides,html")
    wanted = [("a.slides.html", "Diapositive"), ("a.slides.pdf", "Diapositive (PDF)")]
    for page in ("a.html", "index.html"):
        links = re.findall(r'href="(a\.slides[^"]+)">([^<]+)', Path("output", page).read_text())
        assert links == wanted
    assert '<a href="a.html"' in Path("output/index.html").read_text()
