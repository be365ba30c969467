"""Mathematics as MathML, for browsers. The tree holds all the spacing, so operators add none."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest

from reportgen.language.tex import tree as t
from reportgen.language.tex.parser import parse
from reportgen.language.tex.plain import spelled, styled
from reportgen.language.tex.vocabulary import ACCENTS
from reportgen.render.characters import escaped
from reportgen.render.fonts import width
from reportgen.render.maths.written import SMALL, WrittenFormula, joined

_LARGE_SIGNS = ("∑", "∏", "∫")
_FACES = {"italic": "math-italic", "bold": "math-bold", "bold-italic": "math-bold"}
_WIDE_ACCENTS = {"hat": "ˆ", "widehat": "ˆ", "tilde": "˜", "dot": "˙"}
_FRACTION_STYLES = {
    "\\dfrac": ' displaystyle="true"',
    "\\tfrac": ' displaystyle="false"',
    "\\binom": ' linethickness="0"',
}
_LARGE_SIGN, _FENCE, _RADICAL, _AROUND_FRACTION, _AROUND_CELL = 1.5, 0.7, 1.2, 0.4, 0.9
"""The most room that each takes, in ems."""


@lru_cache(4096)
def mathml(tex: str, display: bool, decimal: str = ".") -> WrittenFormula:
    """An element that stands in a line of text. Its width is an estimate that errs high."""
    body = _convert(parse(tex, decimal), display)
    return _element("math", [body], ' displaystyle="true"' if display else "")


def _convert(tree: t.Tree, display: bool) -> WrittenFormula:
    match tree:
        case t.Letters():
            return _letters(tree)
        case t.Group(items):
            parts = [_convert(item, display) for item in _whole_tokens(items)]
            return parts[0] if len(parts) == 1 else _element("mrow", parts)
        case t.Scripted():
            return _scripted(tree, display)
        case t.Accented():
            return _accented(tree, display)
        case t.Fraction(above, below, command):
            halves = [_convert(above, False), _convert(below, False)]
            fraction = _element("mfrac", halves, _FRACTION_STYLES.get(command, ""))
            return replace(fraction, width=max(half.width for half in halves) + _AROUND_FRACTION)
        case t.Root(body, index):
            parts = [_convert(part, display) for part in (body, index) if part]
            root = _element("mroot" if index else "msqrt", parts)
            return replace(root, width=root.width + _RADICAL)
        case t.Fenced(left, body, right):
            return _element("mrow", [_fence(left), _convert(body, display), _fence(right)])
        case t.Matrix():
            return _matrix(tree)


def _whole_tokens(items: Sequence[t.Tree]) -> list[t.Tree]:
    """With each number and word as one item, so that a power is of 19.6 and not of 6."""
    tokens: list[t.Tree] = []
    for item in items:
        if tokens and (token := t.run_together(tokens[-1], item)):
            tokens[-1] = token
        else:
            tokens.append(item)
    return tokens


def _letters(letters: t.Letters) -> WrittenFormula:
    text, variant = letters.text, letters.variant
    wide = width(text, _FACES.get(variant, "math"))
    if not text.strip():
        return _space(wide)
    if text in _LARGE_SIGNS:
        return WrittenFormula(f'<mo lspace="0" rspace="0">{text}</mo>', _LARGE_SIGN)
    if not any(map(str.isalnum, text)) and len(text) == 1:
        return WrittenFormula(
            f'<mo lspace="0" rspace="0" stretchy="false">{escaped(text)}</mo>', wide
        )
    if variant not in ("normal", "italic"):
        text = styled(text, variant)
    if t.NUMERAL.fullmatch(text):
        return WrittenFormula(f"<mn>{text}</mn>", wide)
    if variant == "italic":
        return WrittenFormula(f"<mi>{escaped(text)}</mi>", wide)
    words = escaped(text).replace(" ", "\xa0")
    return WrittenFormula(f"<mtext>{words}</mtext>", wide)


def _accented(tree: t.Accented, display: bool) -> WrittenFormula:
    base = _convert(tree.base, display)
    if letter := re.fullmatch(r"<mi>(\w)</mi>", base.html):
        # Our italic face places an accent by the letter's slant, which browsers do not.
        html = f'<mi class="accented">{letter[1]}{ACCENTS[tree.accent]}</mi>'
        return WrittenFormula(html, base.width)
    if tree.accent in ("bar", "overline"):
        return _element("mrow", [base], ' class="barred"')
    mark = WrittenFormula(f'<mo lspace="0" rspace="0">{_WIDE_ACCENTS[tree.accent]}</mo>', 0)
    return _element("mover", [base, mark], ' accent="true"')


def _scripted(tree: t.Scripted, display: bool) -> WrittenFormula:
    base, places = _convert(tree.base, display), sorted(tree.scripts)
    if tree.scripts.get("sup") == t.Letters(t.PRIME):  # the font's prime is raised already
        base = _element("mrow", [base, _letters(t.Letters(t.PRIME))])
        places.remove("sup")
    if not places:
        return base
    scripts = [_convert(tree.scripts[place], False) for place in places]
    if display and t.nucleus(tree).text in t.WITH_LIMITS:
        places = [{"sub": "under", "sup": "over"}[place] for place in places]
    scripted = _element("m" + "".join(places), [base, *scripts])
    return replace(scripted, width=base.width + SMALL * max(s.width for s in scripts) + 0.1)


def _matrix(matrix: t.Matrix) -> WrittenFormula:
    by_column = zip_longest(*matrix.rows, fillvalue=t.Group(()))
    columns = [_column(cells, matrix.align) for cells in by_column]
    rows = [_element("mtr", cells) for cells in zip(*columns, strict=True)]
    side = matrix.align if matrix.align in ("left", "center") else "right"
    wide = sum(max(cell.width for cell in column) + _AROUND_CELL for column in columns)
    return replace(_element("mtable", rows, f' class="{side}"'), width=wide)


def _column(cells: Sequence[t.Tree], align: str) -> list[WrittenFormula]:
    """Numbers are padded on the right, so that their decimal marks line up."""
    if align in ("left", "center"):
        return [_element("mtd", [_convert(cell, False)]) for cell in cells]
    tails = [width("".join(spelled(cell).partition(align)[1:]), "math") for cell in cells]
    return [
        _element("mtd", [_convert(cell, False), _space(max(tails) - tail)])
        for cell, tail in zip(cells, tails, strict=True)
    ]


def _space(ems: float) -> WrittenFormula:
    return WrittenFormula(f'<mspace width="{ems:.2f}em"></mspace>', ems)


def _fence(text: str) -> WrittenFormula:
    if not text:
        return WrittenFormula("", 0)
    return WrittenFormula(f'<mo lspace="0" rspace="0" stretchy="true">{escaped(text)}</mo>', _FENCE)


def _element(tag: str, children: Sequence[WrittenFormula], attributes: str = "") -> WrittenFormula:
    content = joined(children)
    return WrittenFormula(f"<{tag}{attributes}>{content.html}</{tag}>", content.width)
