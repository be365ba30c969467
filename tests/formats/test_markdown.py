import re
import shutil
import subprocess
from html import unescape
from urllib.parse import unquote

import pytest
from formats.sample import FORMULAS, LABELS, STEM, files, row, words

from reportgen.document.nodes import Document, Equation, Heading, Listing, Paragraph, TableNode
from reportgen.document.text import Footnote, Link, Math, Styled
from reportgen.render.markdown.maths import formula


def github(source):
    cmark = pytest.importorskip("cmarkgfm.cmark")
    options = cmark.Options.CMARK_OPT_UNSAFE | cmark.Options.CMARK_OPT_FOOTNOTES
    return cmark.markdown_to_html_with_extensions(
        source, options, ["table", "autolink", "strikethrough", "tasklist"]
    )


def mkdocs(source):
    pytest.importorskip("pymdownx")
    pymdown = ["arithmatex", "superfences", "caret", "tilde", "mark", "keys", "emoji", "magiclink"]
    extensions = ["tables", "footnotes", "sane_lists", "attr_list", "admonition"]
    return pytest.importorskip("markdown").markdown(
        source,
        extensions=extensions + [f"pymdownx.{name}" for name in pymdown],
        extension_configs={"pymdownx.arithmatex": {"generic": True}},
    )


@pytest.fixture(params=[github, mkdocs])
def read(request):
    return request.param


def source(*body):
    return files("md", Document("", body))[f"{STEM}.md"].decode()


def shown(html):
    return unescape(re.sub("<[^>]*>", "", html)).strip()


def tags(html):
    return set(re.findall(r"<(\w+)", html.replace("<span>", "")))


PLACES = {
    "paragraph": (words, {"p"}),
    "heading": (lambda label: Heading(1, (label,)), {"h2"}),
    "item": (lambda label: Listing(((words(label),),)), {"ul", "li"}),
    "strong": (lambda label: Paragraph((Styled("strong", (label,)),)), {"p", "strong"}),
    "code": (lambda label: Paragraph((Styled("code", (label,)),)), {"p", "code"}),
    "cell": (lambda x: TableNode((), (row(x),)), {"table", "thead", "tbody", "tr", "th", "td"}),
}


@pytest.mark.parametrize("place", PLACES)
def test_a_label_stays_text(read, place):
    node, expected = PLACES[place]
    for label in [*LABELS, "a\\", "++a++ ==b==", "---", "[^1]: x", "x {#id}", "12"]:
        written = source(node(label))
        html = read(written)
        assert (shown(html), tags(html)) == (label, expected)
        assert not re.search(r"\{[{%]", written)


def test_pieces_that_touch_do_not_make_markup(read):
    stressed = Styled("emphasis", ("a",))
    text = ("Hi!", Link("#a", ("b",)), stressed, stressed, Footnote(1, ("c",)), "(d)")
    html = read(source(Paragraph(text)))
    assert html.count("<em>a</em>") == 2
    assert "(d)" in shown(html)
    assert "img" not in tags(html)


def test_formulas_come_through_the_markdown_unchanged(read):
    written = source(TableNode((), tuple(row(Math(tex), Math(tex)) for tex in FORMULAS)))
    cells = re.findall(r"<td[^>]*>(.*?)</td>", read(written))[::2]
    wrapper = "${}$" if read is github else r"\({}\)"
    expected = [wrapper.format(formula(tex)) for tex in FORMULAS]
    if read is github:
        expected = [tex.replace(r"\\\ ", r"\\ ") for tex in expected]
    assert [*map(shown, cells)] == expected


@pytest.mark.skipif(not shutil.which("pandoc"), reason="needs pandoc")
def test_pandoc_reads_the_formulas():
    long = Equation(tuple(f"+ {number}x" for number in range(1000, 1030)))
    formulas = [Paragraph((Math(tex),)) for tex in FORMULAS if "%" not in tex]
    formulas.append(Paragraph((Math(r"p = 5\,\%"),)))
    command = ["pandoc", "--from", "markdown", "--mathml", "--to", "html"]
    done = subprocess.run(
        command, input=source(long, *formulas), capture_output=True, encoding="utf-8"
    )
    assert "Could not convert" not in done.stderr
    assert done.stdout.count("<math") == len(formulas) + 1


def test_a_bar_that_stretches_is_one_that_mathjax_knows():
    assert formula(r"\left\mid x \right\mid \mid y").split() == [
        r"\left\vert",
        "x",
        r"\right\vert",
        r"\mid",
        "y",
    ]


def test_mathematics_in_a_footnote_is_text():
    note = Footnote(1, ("See ", Styled("strong", (Math(r"\beta^2"),))))
    assert source(Paragraph(("a", note))).endswith("[^1]: See **β²**\n")


def test_a_footnote_that_only_another_cites_is_written():
    outer = Footnote(2, ("Outer", Footnote(1, ("Inner",))))
    written = source(Paragraph(("a", outer, " b", Footnote(3, ("Last",)))))
    assert written == "a[^1] b[^2]\n\n[^1]: Outer[^3]\n\n[^2]: Last\n\n[^3]: Inner\n"


def test_numbers_in_a_table_have_no_padding():
    page = files("md")[f"{STEM}.md"].decode()
    assert "2.5 |" in page
    assert not re.search("&#819[0-9];|&#820[0-9];", page)


def test_every_link_and_picture_of_the_page_is_there(read):
    written = files("md")
    html = read(written.pop(f"{STEM}.md").decode())
    assert {unquote(path) for path in re.findall(r'src="([^"]+)"', html)} == set(written)
    targets = set(re.findall(r'href="#([^"]+)"', html))
    assert {"worked", "line"} < targets <= set(re.findall(r'id="([^"]+)"', html))
    assert '<ol start="3">' in html
    assert html.count("<blockquote>") == 3
    assert html.count("<table>") == 5
