"""The tree as the MathML that ziamath lays out best. Every space is explicit."""

from xml.etree.ElementTree import Element

from reportgen.language.tex import ACCENTS
from reportgen.render.fonts import width
from reportgen.render.maths.tree import (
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

_WIDE_ACCENTS = {"overline": "\u0305", "widehat": "\u0302"}
_WITH_LIMITS = ("∑", "∏", "lim", "min", "max")
_UNSPACED = {"lspace": "0", "rspace": "0"}


def mathml(tree: Tree, display: bool) -> Element:
    return _element("math", _convert(tree, display), display="block" if display else "inline")


def _convert(tree: Tree, display: bool) -> Element:
    match tree:
        case Letters():
            return _letters(tree)
        case Row((only,)):
            return _convert(only, display)
        case Row(items):
            return _element("mrow", *(_convert(item, display) for item in items or [Letters("")]))
        case Scripted():
            return _scripted(tree, display)
        case Accented(base, accent):
            mark = _element("mo", text=_WIDE_ACCENTS.get(accent, ACCENTS[accent]), **_UNSPACED)
            mark.set("stretchy", str(accent in _WIDE_ACCENTS).lower())
            return _element("mover", _convert(base, display), mark, accent="true")
        case Fraction(above, below, command):
            style = {"\\dfrac": {"displaystyle": "true"}, "\\tfrac": {"displaystyle": "false"}}
            style["\\binom"] = {"linethickness": "0"}
            halves = _convert(above, False), _convert(below, False)
            return _element("mfrac", *halves, **style.get(command, {}))
        case Root(body, index):
            inside = _element("mrow", _convert(body, display))
            return (
                _element("mroot", inside, _convert(index, False))
                if index
                else _element("msqrt", inside)
            )
        case Fenced(left, body, right):
            return _element("mrow", _fence(left), _convert(body, display), _fence(right))
        case Matrix():
            return _matrix(tree)


def _letters(letters: Letters) -> Element:
    text = letters.text
    if not text.strip():
        return _element("mspace", width=f"{width(text, 'math')}em")
    if text in ("∑", "∏", "∫"):
        return _element("mo", text=text, largeop="true", stretchy="false", **_UNSPACED)
    return _element("mtext" if len(text) > 1 else "mn", text=text, mathvariant=letters.variant)


def _scripted(tree: Scripted, display: bool) -> Element:
    limits = display and isinstance(tree.base, Letters) and tree.base.text in _WITH_LIMITS
    places = sorted(tree.scripts)
    tag = "".join({"sub": "under", "sup": "over"}[p] if limits else p for p in places)
    scripts = (_convert(tree.scripts[place], False) for place in places)
    return _element(f"m{tag}", _convert(tree.base, display), *scripts)


def _matrix(matrix: Matrix) -> Element:
    count = max(map(len, matrix.rows))
    filled = (row + [Row(())] * (count - len(row)) for row in matrix.rows)
    rows = (
        _element(
            "mtr",
            *(_element("mtd", _convert(cell, False), columnalign=matrix.align) for cell in row),
        )
        for row in filled
    )
    return _element("mtable", *rows, columnspacing="0.9em", rowspacing="0.55em")


def _fence(text: str) -> Element:
    return (
        _element("mo", text=text, stretchy="true", **_UNSPACED) if text else _letters(Letters(""))
    )


def _element(tag: str, *children: Element, text: str | None = None, **attributes: str) -> Element:
    element = Element(tag, attributes)
    element.text = text
    element.extend(children)
    return element
