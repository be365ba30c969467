"""The PDF of all an exam's papers: its sheets, and each paper's tags and links kept its own."""

from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader
from render.pdf_pages import declares_ua, needs_pango, pdf, stacked, texts
from render.specimen import page_of, row

from reportgen.document import nodes as n
from reportgen.document.text import Link

CSS = n.Style(pdf="css")


def paper(name, pages, style):
    body = [
        n.Heading(1, ("Part",), "part"),
        n.TableNode((row("", "Head"),), (row("Row", "Cell"),)),
        *[n.Break("page"), n.Paragraph(("On",))] * (pages - 1),
        n.Paragraph((Link("#part", ("Back",)),)),
    ]
    return pdf(page_of(*body, subtitle=f"Copy {name}", style=style))


@pytest.fixture(
    scope="module", params=[n.Style(), pytest.param(CSS, marks=needs_pango)], ids=["typst", "css"]
)
def papers(request):
    sizes = {"a": 1, "Niccolò (1 0 R)": 3, "c": 2}
    return {name: paper(name, pages, request.param) for name, pages in sizes.items()}


@pytest.fixture
def stack(papers):
    return PdfReader(BytesIO(stacked(papers)), strict=True)


def tags_under(tag):
    yield tag
    for kid in tag.get("/K", []):
        if isinstance(kid := kid.get_object(), dict) and "/S" in kid:
            assert kid["/P"] is tag
            yield from tags_under(kid)


def as_dict(halves):
    assert halves[::2] == sorted(set(halves[::2]))
    return {key: value.get_object() for key, value in zip(halves[::2], halves[1::2], strict=True)}


def test_papers_start_on_new_sheets_with_their_own_numbers_and_a_bookmark(papers, stack):
    pages = texts(stacked(papers))
    assert [page[-1:] for page in pages] == ["1", "", "1", "2", "3", "", "1", "2"]
    assert [page for page in pages if page] == [p for one in papers.values() for p in texts(one)]
    marks = {mark.title: stack.get_destination_page_number(mark) for mark in stack.outline}
    assert marks == dict(zip(papers, (0, 2, 6), strict=True))
    assert stack.metadata.title == stack.xmp_metadata.dc_title["x-default"] == "A title"
    assert stacked(papers) == stacked(papers)


def test_a_link_leads_within_its_own_paper(stack):
    for first, last in ((0, 0), (2, 4), (6, 7)):
        [link] = stack.pages[last]["/Annots"]
        assert link["/Dest"][0] == stack.pages[first].indirect_reference


def test_each_page_and_link_finds_its_tags_in_its_own_paper(papers, stack):
    tree = stack.root_object["/StructTreeRoot"]
    owners = as_dict(tree["/ParentTree"]["/Nums"])
    parts = [list(tags_under(part.get_object())) for part in tree["/K"][0]["/K"]]
    for tags, pages, single in zip(parts, ([0], [2, 3, 4], [6, 7]), papers.values(), strict=True):
        [whole] = PdfReader(BytesIO(single)).root_object["/StructTreeRoot"]["/K"]
        assert [t["/S"] for t in tags[1:]] == [t["/S"] for t in tags_under(whole.get_object())][1:]
        for page in (stack.pages[at] for at in pages):
            shown = [tag.get_object() for tag in owners[page["/StructParents"]]]
            assert {tag.raw_get("/Pg") for tag in shown} == {page.indirect_reference}
        link = owners[page["/Annots"][0]["/StructParent"]]
        assert link["/S"] == "/Link" and any(tag is link for tag in tags)


def test_a_cell_names_the_head_of_its_own_table(stack):
    for part in stack.root_object["/StructTreeRoot"]["/K"][0]["/K"]:
        tags = list(tags_under(part.get_object()))
        own = {tag["/ID"] for tag in tags if "/ID" in tag}
        attributes = [tag for tag in tags if tag["/S"] == "/TD"][-1]["/A"]
        of_table = attributes[0] if isinstance(attributes, list) else attributes
        assert of_table["/Headers"] and set(of_table["/Headers"]) <= own
    heads = [tag for tag in tags_under(part["/P"]) if "/ID" in tag]
    assert len({head["/ID"] for head in heads}) == len(heads) >= 3


def test_a_description_that_reads_as_pdf_code_is_kept():
    file, alt = BytesIO(), "See (U1x0y0) and 7 0 R"
    Image.new("RGB", (30, 10)).save(file, "png")
    one = pdf(page_of(n.Figure(n.Image(file.getvalue(), "image/png", alt))))
    root = PdfReader(BytesIO(stacked({"a": one, "b": one}))).root_object
    tags = tags_under(root["/StructTreeRoot"]["/K"][0].get_object())
    assert [tag["/Alt"] for tag in tags if "/Alt" in tag] == [alt, alt]


def test_it_declares_pdf_ua_only_if_every_paper_does():
    good, skipping = pdf(page_of()), pdf(page_of(n.Heading(1, ("1",)), n.Heading(3, ("3",))))
    assert declares_ua(stacked({"a": good, "b": good}))
    assert not declares_ua(stacked({"a": good, "b": skipping, "c": good}))


def test_a_picture_on_every_paper_is_stored_once():
    file = BytesIO()
    Image.effect_mandelbrot((60, 20), (-2, -1, 1, 1), 20).convert("RGB").save(file, "png")
    style = n.Style(logo=n.Image(file.getvalue(), "image/png", ""))
    data = stacked({name: paper(name, 1, style) for name in "abc"})
    assert data.count(b"/Subtype /Image") == 1
