"""Which engine makes the PDF, and what a user's templates can do to it."""

import sys
from io import BytesIO

import pytest
import typst
from pypdf import PdfReader
from render.pdf_pages import needs_pango, pdf, texts, with_template
from render.specimen import context, document, page_of, wide_table

from reportgen.document import nodes as n
from reportgen.problems import ReportError
from reportgen.render import PdfUnavailable, render
from reportgen.render.fonts import FOLDER

CSS = n.Style(pdf="css")


def custom(code):
    return '{% extends "builtin/report.typ" %}{% block custom %}' + code + "\n{% endblock %}"


def engine(data):
    metadata = PdfReader(BytesIO(data)).metadata
    return (metadata.producer or metadata.creator).split()[0]


@pytest.mark.parametrize(
    ("files", "wish", "expected"),
    [
        ([], None, "Typst"),
        pytest.param([], "css", "WeasyPrint", marks=needs_pango),
        (["screen.css"], None, "Typst"),
        pytest.param(["custom.css"], None, "WeasyPrint", marks=needs_pango),
        pytest.param(["print.css"], None, "WeasyPrint", marks=needs_pango),
        pytest.param(["report.css"], None, "WeasyPrint", marks=needs_pango),
        pytest.param(["page.html"], None, "WeasyPrint", marks=needs_pango),
        (["custom.css"], "typst", "Typst"),
        (["custom.css", "report.typ"], None, "Typst"),
    ],
)
def test_the_spec_or_else_the_templates_choose_the_engine(tmp_path, files, wish, expected):
    for name in files:
        with_template(tmp_path, name, " ")
    assert engine(pdf(page_of(style=n.Style(pdf=wish)), home=tmp_path)) == expected


def test_only_css_needs_pango(monkeypatch):
    class NoPango:
        def find_spec(self, name, *_):
            if name == "weasyprint":
                raise OSError("cannot load library 'libpango-1.0-0'")

    monkeypatch.setattr(sys, "meta_path", [NoPango(), *sys.meta_path])
    for module in ("weasyprint", "reportgen.render.printing"):
        monkeypatch.delitem(sys.modules, module, raising=False)
    assert "A title" in texts(pdf(page_of()))[0]
    with pytest.raises(PdfUnavailable, match=r"apt install.*brew install.*Windows"):
        pdf(page_of(style=CSS))


@needs_pango
def test_an_error_while_printing_is_not_blamed_on_pango(monkeypatch):
    def failing(*_):
        raise OSError("No space left on device")

    monkeypatch.setattr("reportgen.render.printing.print_pdf", failing)
    with pytest.raises(OSError, match="No space"):
        pdf(page_of(style=CSS))


@needs_pango
def test_a_stylesheet_styles_the_pdf_even_with_content_in_a_marker(tmp_path):
    css = 'li::marker { content: "-" } @page { @bottom-right { content: "Draft" } }'
    listing = n.Listing(((n.Paragraph(("First",)),),), start=4)
    [page] = texts(pdf(page_of(listing), home=with_template(tmp_path, "custom.css", css)))
    assert all(text in page for text in ("First", "4.", "Draft"))


@needs_pango
def test_with_css_no_number_or_name_is_cut():
    name = "Maria Concetta Immacolata Delle Piane Buonaparte " * 2 + "Junior"
    body = n.Equation((r"\frac{57{,}12}{2}",)), n.Break("page"), wide_table(columns=20, rows=1)
    first, second = texts(pdf(page_of(*body, subtitle=name, style=CSS)), margin=61)
    assert "57,12" in first
    assert name in second
    assert all(f"{column},000.25" in second for column in range(11, 31))


@needs_pango
def test_with_css_an_image_cannot_pull_a_file_into_the_pdf(tmp_path):
    (tmp_path / "other.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    link = f'<image href="{(tmp_path / "other.svg").as_uri()}" width="9" height="9"/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{link}</svg>'
    with pytest.raises(ReportError, match="cannot draw a picture"):
        pdf(page_of(n.Figure(n.Image(svg.encode(), "image/svg+xml", "A picture")), style=CSS))


@pytest.mark.parametrize("style", [n.Style(), pytest.param(CSS, marks=needs_pango)])
def test_the_metadata_holds_each_checksum(style):
    checksum = "a.csv sha256:" + "0123456789abcdef" * 4
    data = pdf(page_of(style=style, checksums=(checksum,)))
    assert PdfReader(BytesIO(data)).metadata.keywords == checksum


def test_a_template_can_change_one_part_and_keep_the_rest(tmp_path):
    home = with_template(tmp_path, "report.typ", custom("#let notice(..all) = [Changed]"))
    [page] = texts(pdf(page_of(n.Notice("info", "Note", ("Text",))), home=home))
    assert page == "A title Changed 1"


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ('#import "@local/absent:1.0.0"', 'cannot use "import"'),
        ('#{{ "inc" ~ "lude" }} "other.typ"', 'cannot use "include"'),
        ('#eval("1")', "expected function"),
        ('#std.eval("1")', "Typst cannot set"),
        ('#read("SECRET")', "not found"),
        ('#read("../../../../../../..SECRET")', "Typst cannot set"),
        ("#unknown-name", 'unknown variable: unknown-name, in "#unknown-name"'),
        ("#image(3)", "Typst cannot set"),
    ],
)
def test_a_template_reaches_nothing_outside_and_its_mistakes_are_named(tmp_path, code, message):
    (secret := tmp_path / "secret.txt").write_text("secret")
    home = with_template(tmp_path, "report.typ", custom(code.replace("SECRET", str(secret))))
    with pytest.raises(ReportError, match=message):
        pdf(page_of(), home=home)


def test_the_source_compiles_to_the_same_pages_without_a_warning(tmp_path):
    for path, content in render(document(), "typ", "a #1", context()).items():
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_bytes(content)
    data, warnings = typst.compile_with_warnings(
        str(tmp_path / "a #1.typ"), font_paths=[str(FOLDER)], ignore_system_fonts=True
    )
    assert warnings == []
    assert texts(data) == texts(pdf(document()))


@needs_pango
def test_with_css_a_variable_is_in_the_italic_of_our_maths_font():
    [page] = PdfReader(BytesIO(pdf(page_of(n.Equation(("b",)), style=CSS)))).pages
    names = [font["/BaseFont"] for font in page["/Resources"]["/Font"].values()]
    assert any(name.endswith("Math-Italic") for name in names), names
