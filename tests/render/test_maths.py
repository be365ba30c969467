import random
import re
from xml.etree import ElementTree

import pytest

from reportgen.language import tex
from reportgen.language.tex import vocabulary
from reportgen.language.tex.parser import terms
from reportgen.problems import ReportError
from reportgen.render.fonts import advances
from reportgen.render.maths.drawn import typeset
from reportgen.render.maths.written import written

USES = {
    **{name: rf"\{name}{{x}}" for name in (*vocabulary.ACCENTS, *vocabulary.FONTS, "sqrt")},
    **{name: rf"\{name}{{x}}{{2}}" for name in ("frac", "dfrac", "tfrac", "binom")},
    **dict.fromkeys(("left", "right"), r"\left( x \right)"),
    **dict.fromkeys(("begin", "end", "\\"), r"\begin{matrix} x \\ 2 \end{matrix}"),
}
FORMULAS = [
    *(USES.get(name, rf"1 \{name} 2") for name in sorted(vocabulary.COMMANDS)),
    *(rf"\begin{{{name}}} 1 & x \\ 2 \end{{{name}}}" for name in sorted(vocabulary.ENVIRONMENTS)),
]


def shown(html):
    return " ".join(re.sub("<[^>]+>", "", html).split())


def alternative(formula):
    return " ".join(ElementTree.fromstring(typeset(formula, True))[0].text.split())


def test_every_allowed_command_is_written_in_our_font_and_never_spelt_out():
    for formula in FORMULAS:
        tex.check_tex(formula, None)
        for display in (False, True):
            simple = written(formula, display)
            text = shown(simple.html if simple else "")
            assert set(text) <= advances("math").keys(), formula
            assert set(re.findall("[A-Za-z]{3,}", text)) <= vocabulary.FUNCTIONS, formula


def test_whatever_the_checker_allows_can_be_typeset():
    rng = random.Random(5)
    pieces = [
        *"{}{}^_&'[]()-=1x~<",
        r"\\",
        "{}",
        "^2",
        r"\text{}",
        r"\left.",
        r"\right|",
        "é",
        "東",
    ]
    pieces += [r"\frac", r"\sqrt", r"\hat", r"\sum", r"\mathbb", r"\overline", r"\,", r"\binom"]
    pieces += [r"\begin{cases}", r"\end{cases}", r"\text", r"\left(", r"\lim", r"\!"]
    allowed = 0
    for _ in range(4000):
        formula = " ".join(rng.choices(pieces, k=rng.randint(1, 6)))
        try:
            tex.check_tex(formula, None)
        except ReportError:
            continue
        allowed += 1
        written(formula)
        box = ElementTree.fromstring(typeset(formula, allowed % 2 == 0)).get("viewBox")
        assert all(0 < float(size) < 2000 for size in box.split()[2:]), formula
    assert allowed > 300


@pytest.mark.parametrize(
    ("formula", "text"),
    [
        (r"(y_i-\hat y_i)^2", "(yi − y\u0302i)2"),
        (r"\mathrm{cov}(X,Y)", "cov(X, Y)"),
        (r"b=-0{,}5\cdot(-2)", "b = −0,5 ⋅ (−2)"),
        (r"\eta^2 < 1", "η2 &lt; 1"),
    ],
)
def test_simple_mathematics_is_text_with_the_spacing_of_tex(formula, text):
    assert shown(written(formula).html) == text


def test_the_text_alternative_keeps_the_order_of_operations():
    assert alternative(r"\frac{1+2}{\sqrt{3 \times 4}}") == "(1 + 2)/(√(3 × 4))"
    assert alternative(r"\begin{bmatrix}1&2\\3&4\end{bmatrix}^{-1}") == "[1, 2; 3, 4]⁻¹"


def test_a_long_formula_breaks_only_between_its_outermost_terms():
    formula = r"= -a^{-1}+\frac{1+2}{3}-\left(b+c\right)\times -1{,}5"
    formula += r"\le\begin{matrix}1+1\end{matrix}"
    assert [piece.removeprefix("{}") for piece in terms(formula)] == [
        "= -a^{-1}",
        r"+\frac{1+2}{3}",
        r"-\left(b+c\right)\times -1{,}5",
        r"\le\begin{matrix}1+1\end{matrix}",
    ]


def test_a_prime_stands_over_the_subscript_on_either_side_of_which_it_is_typed():
    assert written("x'_{n+1}") == written("x_{n+1}'")
    assert '<i>x</i><span class="stacked">′</span><sub>' in written("x_{n+1}'").html


def test_dots_are_centred_between_signs_and_low_between_commas():
    assert shown(written(r"1+\dots+n").html) == "1 + ⋯ + n"
    assert shown(written(r"1,\dots,n").html) == "1, …, n"


@pytest.mark.parametrize(
    ("formula", "text"),
    [
        (r"x_i y_{ij} e_n^2", "xᵢ yᵢⱼ eₙ²"),
        ("x_{n+1} b_{10}", "xₙ₊₁ b₁₀"),
        ("V_{int}", "V_int"),
        (r"\arg\min", "arg min"),
        (r"\operatorname{arg\,min}_b S", "arg min_b S"),
        (r"\frac{\sum x_i}{n-1}", "(Σ xᵢ)/(n − 1)"),
        (r"2\frac{1}{3}x + \frac{a}{b}^2", "2 1/3 x + (a/b)²"),
        (r"e^{2x+1}", "e^(2x+1)"),
    ],
)
def test_a_plain_reading_lowers_indices_and_parts_words(formula, text):
    tex.check_tex(formula, None)
    assert tex.tex_to_text(formula) == text
    assert set(text) <= advances("sans").keys() | advances("symbols").keys()


@pytest.mark.parametrize(
    ("formula", "fault"),
    [
        ("{x", '"}" is missing'),
        ("x}", "closes nothing"),
        (r"\left( x", "is missing"),
        (r"\left x \right)", "take a bracket"),
        (r"\begin{matrix} 1 \end{pmatrix}", "closes nothing"),
        (r"\frac{1}", "lacks what should follow"),
        ("{x^}", "lacks what should follow"),
        ("x^2^3", "doubled"),
        ("x^2'", "doubled"),
        ("a & b", "cells of a matrix"),
        (r"\text{a\,b}", "plain words"),
        (r"\operatorname{a\beta}", "plain words"),
        ("{" * 21 + "x" + "}" * 21, "deeper"),
        pytest.param(r"\hat" * 900 + " x", "deeper", id="900 hats"),
    ],
)
def test_malformed_mathematics_is_refused_with_its_fault(formula, fault):
    with pytest.raises(ReportError, match=fault):
        tex.check_tex(formula, None)
