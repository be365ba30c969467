"""Mathematics as Typst sets it, in the PDF and as a drawing."""

import random
import re
import unicodedata
from xml.etree import ElementTree

import pytest
from render.pdf_pages import declares_ua, lefts, pdf, texts
from render.specimen import page_of
from render.test_maths import FORMULAS

from reportgen.document import nodes as n
from reportgen.document.text import Math, Styled
from reportgen.language.tex import check_tex, vocabulary
from reportgen.problems import ReportError
from reportgen.render.maths.drawn import typeset


def displayed(*formulas, **options):
    return pdf(n.Document("", tuple(n.Equation((tex,)) for tex in formulas)), **options)


def shown(tex):
    [page] = texts(displayed(tex))
    return unicodedata.normalize("NFKC", page).replace(" ", "").removesuffix("1")


def test_every_allowed_command_is_set_in_our_maths_font_and_never_spelt_out():
    data = displayed(*FORMULAS)
    assert declares_ua(data)
    assert set(re.findall("[A-Za-z]{2,}", " ".join(texts(data)))) == vocabulary.FUNCTIONS
    fonts = set(re.findall(rb"/BaseFont ?/\w+\+([A-Za-z]+)", data))
    assert fonts == {b"ReportgenMath", b"ReportgenSans"}


def test_whatever_the_checker_allows_can_be_set():
    rng = random.Random(5)
    pieces = [*"{}{}^_&'[]()-=1x~<>\"@;:,./|!?*`é東√·²", r"\\", "{}", "^2", "{,}", r"\%", r"\{"]
    pieces += [r"\text{}", r'\text{"}', r"\left.", r"\right|", r"\left(", r"\right/", r"\right."]
    pieces += [r"\frac", r"\sqrt", r"\hat", r"\sum", r"\mathbb", r"\overline", r"\,", r"\binom"]
    pieces += [r"\begin{cases}", r"\end{cases}", r"\text", r"\lim", r"\!", r"\mathbf", r"\quad"]
    allowed = []
    for _ in range(4000):
        formula = " ".join(rng.choices(pieces, k=rng.randint(1, 6)))
        try:
            check_tex(formula, None)
        except ReportError:
            continue
        allowed.append(formula)
    assert len(allowed) > 500
    assert len(texts(displayed(*allowed))) > 10


@pytest.mark.parametrize(
    "tex",
    ["a/b", "a<=b", "x:=y", "a!=b", "f(x,y;z)", "[0,1)", "1.5.2", "pi", "a>>b", "a...b", "|x|"],
)
def test_no_character_is_taken_for_typsts_own_syntax(tex):
    assert shown(tex) == tex


def test_a_decimal_comma_and_a_sign_get_no_space():
    sign, units, tenths = (lefts(displayed(r"= -3{,}7"), letter)[0] for letter in "−37")
    point = lefts(displayed("= -3.7"), "7")[0]
    assert tenths == pytest.approx(point, abs=0.2)
    assert units - sign < 8


def test_the_numbers_of_a_matrix_line_up_on_the_decimal_mark():
    data = displayed(r"\begin{matrix}-17{,}5\\7{,}125\\2047\end{matrix}", code="it")
    units = lefts(data, "7")
    assert units == pytest.approx([units[0]] * 3, abs=0.1)


def test_a_displayed_arg_min_has_its_variable_below():
    data = displayed(r"\arg\min_7 S")
    assert lefts(data, "m")[0] < lefts(data, "7")[0] < lefts(data, "n")[0]


def test_mathematics_keeps_its_font_in_slanted_and_bold_text():
    texts = (Styled(style, (Math(r"\sqrt{x}"),)) for style in ("emphasis", "strong"))
    data = pdf(page_of(n.Paragraph(tuple(texts))))
    assert set(re.findall(rb"ReportgenMath[A-Za-z]*-[A-Za-z]+", data)) == {b"ReportgenMath-Regular"}


def test_the_deepest_nesting_allowed_fits_a_page():
    depth = vocabulary.DEEPEST // 2
    [page] = texts(displayed(r"\left(7+\frac{2}{" * depth + "x" + r"}\right)" * depth))
    assert page.count("7") == depth


def test_a_drawing_reads_as_text_and_sits_on_the_baseline():
    def depth(tex):
        style = ElementTree.fromstring(typeset(tex, display=False)).get("style")
        return -float(re.search("vertical-align:(.*)em", style)[1])

    assert depth("x") < 0.05
    assert 0.2 < depth("y") < 0.3
    drawing = ElementTree.fromstring(typeset(r"\frac{1+2}{\sqrt{3 \times 4}}", display=True))
    assert " ".join(drawing[0].text.split()) == "(1 + 2)/(√(3 × 4))"
