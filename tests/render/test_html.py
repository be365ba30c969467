import re
from dataclasses import replace

import pytest
from render.specimen import Page, chart_of, context, document, page_of, row

from reportgen.document import nodes as n
from reportgen.document.chart import Axis, Line, Points
from reportgen.document.text import Footnote, Link, Math, Number, Styled
from reportgen.problems import ReportError
from reportgen.render import render
from reportgen.render.glyphs import missing_characters
from reportgen.render.index import render_index
from reportgen.render.links import BuiltEdition
from reportgen.runner.rendering import Rendering

HOSTILE = """<script>x</script> & "a" id="b" $5 and $6 <!--chart--> {{ 1 }} \\1"""


def html(report, **options):
    return render(report, "html", "report", context(**options))["report.html"]


def override(home, name, text):
    (home / "templates").mkdir(exist_ok=True)
    (home / "templates" / name).write_text(text)


def test_the_page_needs_no_other_file_and_every_link_in_it_lands():
    source = html(document())
    tags = Page(source).tags
    ids = [attributes["id"] for _, attributes in tags if "id" in attributes]
    targets = [v for _, a in tags for k, v in a.items() if k in ("href", "src", "xlink:href")]
    targets += re.findall(r"url\(([^)]*)\)", source.decode())
    assert len(ids) == len(set(ids))
    assert {target for target in targets if not target.startswith("data:")} <= {
        f"#{i}" for i in ids
    }
    assert "script" not in {tag for tag, _ in tags}


def test_text_from_data_stays_text_everywhere():
    points = Points((1, 2), (1, 2), name=HOSTILE)
    table = n.TableNode((row(HOSTILE),), (row(HOSTILE),), (HOSTILE,))
    figure = n.Figure(chart_of(points, x=Axis(HOSTILE), alt=HOSTILE))
    body = (n.Heading(1, (HOSTILE,)), n.Code(HOSTILE), n.Notice("info", HOSTILE, ()), table, figure)
    page = Page(html(n.Document(HOSTILE, body)))
    assert "script" not in {tag for tag, _ in page.tags}
    assert page.text.count(HOSTILE) == 11


@pytest.mark.parametrize("target", ["javascript:x", " JavaScript:x", "java\nscript:x", "data:,x"])
def test_a_link_that_could_run_code_is_plain_text(target):
    page = Page(html(page_of(n.Paragraph((Link(target, ("words",)),)))))
    assert "words" in page.text
    assert "a" not in {tag for tag, _ in page.tags}


def test_only_the_font_slices_that_the_text_needs_are_embedded():
    plain = html(page_of(n.Paragraph(("Rome",))))
    russian = html(page_of(n.Paragraph(("Москва",))))
    slanted = html(page_of(n.Paragraph((Styled("emphasis", ("Rome",)),))))
    assert [page.count(b"@font-face") for page in (plain, russian, slanted)] == [2, 4, 4]
    assert len(plain) < 45_000


def test_a_character_that_no_font_has_is_named_once():
    report = page_of(n.Figure(chart_of(Line((0, 1), (0, 1), name="東 Ελλάδα Россия ✓"))))
    own = context()
    Rendering(own).add(report, ("html", "png"), "report")
    assert own.warnings == missing_characters(report, own.language)
    [warning] = own.warnings
    assert re.findall(r"U\+\w+", warning) == ["U+6771"]
    assert missing_characters(document(), own.language) == []


def test_a_footnote_cited_twice_is_listed_once():
    note = Footnote(1, ("The note.",))
    assert Page(html(page_of(n.Paragraph(("a", note, "b", note))))).text.count("The note.") == 1


def test_a_cell_holds_its_number_unbroken():
    table = n.TableNode((), (row("a", Number(44944)), row("b", Number(215.13, 2))))
    assert {"44,944", "215.13"} <= set(Page(html(page_of(table))).texts)


def test_an_override_can_extend_the_built_in_page(tmp_path):
    template = '{% extends "builtin/page.html" %}{% block footer %}By {{ author }}{% endblock %}'
    override(tmp_path, "page.html", template)
    override(tmp_path, "custom.css", "h1 { color: teal }")
    source = html(page_of(author="A <b>"), home=tmp_path)
    assert "By A <b>" in Page(source).text
    assert b"color: teal" in source


def test_an_override_can_set_the_title_and_keep_a_part_named_as_ours(tmp_path):
    template = (
        '{% extends "builtin/page.html" %}{% set title = "Mine" %}'
        '{% block footer %}{% include "metadata.html" %}{% endblock %}'
    )
    override(tmp_path, "page.html", template)
    override(tmp_path, "metadata.html", "My own part")
    source = html(page_of(), home=tmp_path)
    assert b"<title>Mine</title>" in source and source.count(b"My own part") == 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{{ titel }}", "titel"),
        ("{% if %}", "expression"),
        ("{{ title.__class__.__mro__ }}", "unsafe"),
        ("{% include '../secret.txt' %}", "no template"),
        ("{{ 'x' * 10000000000 }}", "limit"),
        ("{{ 1 / 0 }}", "zero"),
        ("{% include 'page.html' %}", "recursion"),
    ],
)
def test_a_mistake_in_a_template_has_its_file_and_line(tmp_path, line, cause):
    (tmp_path / "secret.txt").write_text("secret")
    override(tmp_path, "page.html", f"<p>\n{line}\n")
    with pytest.raises(ReportError, match=f"templates/page.html:2: .*{cause}"):
        html(page_of(), home=tmp_path)


def test_a_stylesheet_that_needs_another_file_is_refused_at_its_line(tmp_path):
    override(tmp_path, "custom.css", "/* url(a)\n*/\np { background: url(paper.png) }")
    with pytest.raises(ReportError, match=r"custom\.css:3"):
        html(page_of(), home=tmp_path)


def test_the_accent_is_a_colour_and_nothing_more():
    assert b"--accent:#aa0000" in html(page_of(style=n.Style(accent="#aa0000")))
    with pytest.raises(ReportError, match="not a colour"):
        html(replace(page_of(), style=n.Style(accent="red}</style>")))


def test_the_index_links_every_file_under_its_folder():
    files = ("north/a #1.pdf", "north/a #1.html", "north/a #1-figures/c.svg")
    entries = [
        BuiltEdition("north/a #1", "<b>", "en", dict.fromkeys(files, "")),
        BuiltEdition("top", "Top", "it", {"top.json": ""}),
    ]
    page = Page(render_index(entries, context()))
    links = [attributes["href"] for tag, attributes in page.tags if tag == "a"]
    assert links[2:] == [
        "north/a%20%231.html",
        "north/a%20%231.pdf",
        "north/a%20%231-figures/c.svg",
    ]
    assert re.search(r"Top.*JSON.*north.*<b>.*PDF", page.text, re.DOTALL)


def test_footnotes_come_before_the_colophon():
    text = n.Paragraph(("Text", Footnote(1, ("The note.",))))
    page = Page(html(page_of(text, colophon=(n.Paragraph(("Made by",), small=True),))))
    assert re.search(r"Text.*The note\..*Made by", page.text, re.DOTALL)


def test_a_relation_is_bound_to_its_symbol_and_a_dagger_to_its_note():
    text = (Math(r"\rho"), " = ", Number(0.62, 2), ". † Outside")
    assert "ρ\xa0=\xa00.62. †\xa0Outside" in "".join(Page(html(page_of(n.Paragraph(text)))).texts)


def test_a_quad_between_the_parts_of_an_equation_is_a_space_that_a_line_break_removes():
    source = html(page_of(n.Equation(("a", r"\qquad b")))).decode()
    assert '<span class="qquad"> </span><span class="part">' in source
