"""The tree as the MathML that ziamath lays out best. Every space is explicit."""

from itertools import zip_longest
from xml.etree.ElementTree import Element

from reportgen.language.tex.plain import spelled
from reportgen.language.tex.tree import (
    WITH_LIMITS,
    Accented,
    Fenced,
    Fraction,
    Letters,
    Matrix,
    Root,
    Row,
    Scripted,
    Tree,
)
from reportgen.language.tex.vocabulary import ACCENTS
from reportgen.render.fonts import width

_OVERLINE = "\u0305"
_UNSPACED = {"lspace": "0", "rspace": "0"}


def mathml(tree: Tree, display: bool) -> Element:
    return _element("math", _convert(tree, display), display="block" if display else "inline")


def _convert(tree: Tree, display: bool) -> Element:
    match tree:
        case Letters("∑" | "∏" | "∫" as sign) if display:
            return _element("mo", text=sign, largeop="true", stretchy="false", **_UNSPACED)
        case Letters():
            return _letters(tree)
        case Row((only,)):
            return _convert(only, display)
        case Row(items):
            return _element("mrow", *(_convert(item, display) for item in items or [Letters("")]))
        case Scripted():
            return _scripted(tree, display)
        case Accented(base, accent):
            return _accented(_convert(base, display), accent)
        case Fraction(above, below, command):
            style = {"\\dfrac": {"displaystyle": "true"}, "\\tfrac": {"displaystyle": "false"}}
            style["\\binom"] = {"linethickness": "0"}
            halves = _convert(above, False), _convert(below, False)
            return _padded(_element("mfrac", *halves, **style.get(command, {})), 0.12)
        case Root(body, index):
            inside = _element("mrow", _convert(body, display))
            return (
                _element("mroot", inside, _convert(index, False))
                if index
                else _element("msqrt", inside)
            )
        case Fenced(left, body, right):
            fenced = _element("mrow", _fence(left), _convert(body, display), _fence(right))
            return _padded(fenced, 0.08) if isinstance(body, Matrix) else fenced
        case Matrix():
            return _matrix(tree)


def _letters(letters: Letters) -> Element:
    text, variant = letters.text, letters.variant.removesuffix("-struck")
    if not text.strip():
        return _space(width(text, "math"))
    return _element("mn", text=text.replace(" ", "\xa0"), mathvariant=variant)


def _accented(base: Element, accent: str) -> Element:
    if (
        base.tag == "mn"
        and len(base.text or "") == 1
        and base.get("mathvariant") in ("normal", "italic", "bold")
    ):
        return _element("maccented", text=base.text, mark=ACCENTS[accent], **base.attrib)
    mark = _OVERLINE if accent in ("bar", "overline") else ACCENTS[accent]
    return _element("mover", base, _element("mo", text=mark, **_UNSPACED), accent="true")


def _scripted(tree: Scripted, display: bool) -> Element:
    limits = display and isinstance(tree.base, Letters) and tree.base.text in WITH_LIMITS
    places = sorted(tree.scripts)
    tag = "".join({"sub": "under", "sup": "over"}[p] if limits else p for p in places)
    scripts = (_convert(tree.scripts[place], False) for place in places)
    return _element(f"m{tag}", _convert(tree.base, display), *scripts)


def _matrix(matrix: Matrix) -> Element:
    columns = [
        _column(cells, matrix.align) for cells in zip_longest(*matrix.rows, fillvalue=Row(()))
    ]
    rows = (_element("mtr", *cells) for cells in zip(*columns, strict=True))
    return _padded(_element("mtable", *rows, columnspacing="0.9em", rowspacing="0.55em"), 0.15)


def _column(cells: tuple[Tree, ...], align: str) -> list[Element]:
    if align in ("left", "center"):
        return [_element("mtd", _convert(cell, False), columnalign=align) for cell in cells]
    texts = [spelled(cell) for cell in cells]
    tails = [width(text[len(text.partition(align)[0]) :], "math") for text in texts]
    return [
        _element("mtd", _convert(cell, False), _space(max(tails) - tail), columnalign="right")
        for cell, tail in zip(cells, tails, strict=True)
    ]


def _space(ems: float) -> Element:
    return _element("mspace", width=f"{ems * 0.75:.4f}em")  # ziamath's em is 4/3 of the size


def _padded(element: Element, ems: float) -> Element:
    return _element("mrow", _space(ems), element, _space(ems))


def _fence(text: str) -> Element:
    return (
        _element("mo", text=text, stretchy="true", **_UNSPACED) if text else _letters(Letters(""))
    )


def _element(tag: str, *children: Element, text: str | None = None, **attributes: str) -> Element:
    element = Element(tag, attributes)
    element.text = text
    element.extend(children)
    return element
