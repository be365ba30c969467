from io import BytesIO
from zipfile import ZipFile

import docx
import pytest
from formats.sample import DOCUMENT, STEM, files, words
from lxml import etree

from reportgen.document.nodes import Document, Style
from reportgen.render.docx.markup import NAMESPACES, w
from reportgen.render.docx.omml import equation

PREFIXES = {name.removeprefix("xmlns:"): uri for name, uri in NAMESPACES.items()}
# From the sequences of ECMA-376's schema.
ORDERS = {
    "pPr": "pStyle keepNext keepLines widowControl numPr pBdr shd spacing ind jc outlineLvl sectPr",
    "rPr": "rStyle rFonts b i noProof color sz u vertAlign lang",
    "tblPr": "tblStyle tblW tblInd tblBorders tblLayout tblCellMar tblLook",
    "tcPr": "tcW gridSpan tcBorders vAlign",
    "sectPr": "footerReference type pgSz pgMar",
    "numbering": "abstractNum num",
}


@pytest.fixture(scope="module")
def content():
    return files("docx")[f"{STEM}.docx"]


def find(content, path, part="document"):
    with ZipFile(BytesIO(content)) as package:
        return etree.fromstring(package.read(f"word/{part}.xml")).xpath(path, namespaces=PREFIXES)


def test_passages_have_words_own_styles(content):
    styles = {p.text: p.style.name for p in docx.Document(BytesIO(content)).paragraphs}
    assert styles[DOCUMENT.title] == "Title"
    assert styles["2\u2002Tables"] == "Heading 1"
    assert [name for text, name in styles.items() if text.endswith("The cloud")] == ["Caption"]


def test_every_style_bookmark_and_footnote_that_is_used_exists(content):
    styles = find(content, "//w:pStyle/@w:val | //w:rStyle/@w:val | //w:tblStyle/@w:val")
    assert set(styles) <= set(find(content, "//@w:styleId", "styles"))
    assert set() < set(find(content, "//@w:anchor")) <= set(find(content, "//@w:name"))
    notes = find(content, "//w:footnote[not(@w:type)]/@w:id", "footnotes")
    assert find(content, "//w:footnoteReference/@w:id") == notes == ["1", "2"]


@pytest.mark.parametrize("part", ["document", "styles", "numbering", "footnotes"])
def test_properties_are_in_the_schemas_order(content, part):
    for parent, order in ORDERS.items():
        for element in find(content, f"//w:{parent}", part):
            places = [order.split().index(etree.QName(child).localname) for child in element]
            assert places == sorted(places)


def test_pictures_have_alt_text(content):
    assert find(content, "//@descr") == ["Logo", "Four [points]", "A drawing"]


def test_language_and_paper_follow_the_report():
    document = Document("A\x00b", (words("c\x0b"),), style=Style("letter"))
    [content] = files("docx", document, "it").values()
    assert find(content, "//w:lang/@w:val", "styles") == ["it"]
    assert find(content, "//w:pgSz/@*") == ["12240", "15840"]


@pytest.mark.parametrize(
    ("tex", "path", "expected"),
    [
        (r"\frac{1{,}5}{b}", "m:f/m:num", "1,5"),
        (r"\sqrt[3]{x}", "m:rad/m:deg", "3"),
        (r"2 (a+b)^2", "m:sSup/m:e/m:d", "a+b"),
        (r"1{,}5^2", "m:sSup/m:e", "1,5"),
        (r"\sum_{i=1}^n x y + 1", "m:nary/m:e", "xy"),
        (r"\hat\beta_0", "m:sSub/m:e/m:acc", "β"),
        (r"\mathbf{X}\boldsymbol\beta \in \mathbb{R}", ".", "𝐗𝜷∈ℝ"),
        (r"\operatorname{arg\,min}_b", "m:sSub/m:e", "arg\u2009min"),
        (r"x_i^2", "m:sSubSup/m:sup", "2"),
        (r"\begin{bmatrix}1&2\\3&4\end{bmatrix}^{-1}", "m:sSup/m:e/m:d/m:e/m:m/m:mr[2]", "34"),
        (r"\binom{n}{k}^2", "m:sSup/m:e/m:d/m:e/m:f/m:den", "k"),
    ],
)
def test_an_equation_keeps_its_structure(tex, path, expected):
    root = etree.fromstring(w("p", equation(tex), **NAMESPACES))
    assert root.xpath(f"string(m:oMath/{path})", namespaces=PREFIXES) == expected


def test_no_command_is_left_in_an_equation(content):
    assert "\\" not in "".join(find(content, "//m:t/text()"))
