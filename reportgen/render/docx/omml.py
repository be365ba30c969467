"""Mathematics as Word's own editable equations."""

from collections.abc import Sequence
from functools import lru_cache

from reportgen.language.tex import tree as t
from reportgen.language.tex.parser import parse
from reportgen.language.tex.plain import styled
from reportgen.language.tex.vocabulary import ACCENTS
from reportgen.render.docx.markup import literal, m, w

_CLOSERS = {"(": ")", "[": "]", "{": "}", "⟨": "⟩", "|": "|", "‖": "‖"}
# LibreOffice takes these for operators that lack their operands, unless they are text.
_LONE = {*_CLOSERS, *_CLOSERS.values(), *"%′∣⊤⊥ "}
_SUMS = ("∑", "∏", "∫")
_VARIANTS = {
    "normal": m("sty", val="p"),
    "bold": m("sty", val="b"),
    "bold-italic": m("sty", val="bi"),
    "script": m("scr", val="script"),
    "double-struck": m("scr", val="double-struck") + m("sty", val="p"),
}
_FONT = w("rPr", w("rFonts", ascii="Cambria Math", hAnsi="Cambria Math"))
# Gives an operator at the edge of a formula the operand that LibreOffice demands.
_NOTHING = m("r", m("rPr", m("nor")), literal("\u200b", "m"))


@lru_cache(maxsize=1024)
def equation(tex: str) -> str:
    return m("oMath", _convert(parse(tex)))


def _convert(tree: t.Tree) -> str:
    match tree:
        case t.Letters():
            return _run(tree)
        case t.Group(items):
            return _row(_grouped([item for item in items if t.nucleus(item).kind != "gap"]))
        case t.Scripted():
            return _scripted(tree)
        case t.Accented(base, "overline"):
            return m("bar", m("barPr", m("pos", val="top")), _part("e", base))
        case t.Accented(base, accent):
            mark = "\u0305" if accent == "bar" else ACCENTS[accent]
            return m("acc", m("accPr", m("chr", val=mark)), _part("e", base))
        case t.Fraction(above, below, command):
            look = m("fPr", m("type", val="noBar")) if command == "\\binom" else ""
            return m("f", look, _part("num", above), _part("den", below))
        case t.Root(body, index):
            degree = _part("deg", index) if index else m("radPr", m("degHide", val=1)) + m("deg")
            return m("rad", degree, _part("e", body))
        case t.Fenced(left, body, right):
            look = m("dPr", m("begChr", val=left), m("endChr", val=right))
            return m("d", look, _part("e", body))
        case t.Matrix():
            return _matrix(tree)


def _part(tag: str, tree: t.Tree) -> str:
    return m(tag, _convert(tree if isinstance(tree, t.Group) else t.Group((tree,))))


def _row(items: Sequence[t.Tree]) -> str:
    if not items:
        return _NOTHING
    signed = len(items) > 1 and t.nucleus(items[0]).text in ("+", "−", "±", "∓")
    written = _NOTHING if _is_sign(items[0]) and not signed else ""
    at = 0
    while at < len(items):
        end = at + 1
        if t.nucleus(items[at]).text in _SUMS:  # Word nests the summand in the sum
            while end < len(items) and not _ends_a_term(items[end]):
                end += 1
            written += _sum(items[at], items[at + 1 : end])
        else:
            written += _convert(items[at])
        at = end
    if _is_sign(items[-1]):
        written += _NOTHING
    return written


def _is_sign(tree: t.Tree) -> bool:
    return isinstance(tree, t.Letters) and (tree.kind in ("relation", "binary") or tree.text == "/")


def _ends_a_term(tree: t.Tree) -> bool:
    return _is_sign(tree) and t.nucleus(tree).text not in ("⋅", "·", "×")


def _grouped(items: Sequence[t.Tree]) -> list[t.Tree]:
    """With each number, word and pair of brackets as one item, so a power applies to it all."""
    grouped: list[t.Tree] = []
    opened: list[int] = []
    for item in items:
        letters = t.nucleus(item)
        if opened and letters.text == _CLOSERS[t.nucleus(grouped[opened[-1]]).text]:
            start = opened.pop()
            opener, *inside = grouped[start:]
            fenced = t.Fenced(t.nucleus(opener).text, t.Group(tuple(inside)), letters.text)
            grouped[start:] = [t.rebased(item, fenced)]
        elif grouped and (token := t.run_together(grouped[-1], item)):
            grouped[-1] = token
        else:
            if isinstance(item, t.Letters) and item.text in _CLOSERS:
                opened.append(len(grouped))
            grouped.append(item)
    return grouped


def _run(letters: t.Letters) -> str:
    text, look = letters.text, _VARIANTS.get(letters.variant, "")
    if not text:
        return ""
    if letters.kind == "space":
        quads = len(text) // 4
        text, look = "\u2003" * quads if quads else t.THIN, m("nor")
    elif letters.kind == "operator":
        text, look = text + t.THIN, m("nor")
    elif text in _LONE or (len(text) > 1 and not t.NUMERAL.fullmatch(text)):
        look = m("nor")
    elif letters.variant == "normal" and not text.isalpha():
        look = ""  # digits and signs are upright anyway
    elif letters.variant not in ("normal", "italic"):
        text = styled(text, letters.variant)  # LibreOffice ignores a run's style
    return m("r", m("rPr", look) if look else "", _FONT, literal(text, "m"))


def _scripted(tree: t.Scripted) -> str:
    if tree.scripts == {"sup": t.Letters(t.PRIME)}:  # a prime is raised already
        return _convert(t.Group((tree.base, t.Letters(t.PRIME))))
    places = sorted(tree.scripts)
    parts = (_part(place, tree.scripts[place]) for place in places)
    return m("s" + "".join(map(str.title, places)), _part("e", tree.base), *parts)


def _sum(sign: t.Tree, summand: Sequence[t.Tree]) -> str:
    limits = sign.scripts if isinstance(sign, t.Scripted) else {}
    hidden = [m(f"{place}Hide", val=1) for place in ("sub", "sup") if place not in limits]
    parts = [_part(at, limits[at]) if at in limits else m(at) for at in ("sub", "sup")]
    look = m("naryPr", m("chr", val=t.nucleus(sign).text), *hidden)
    return m("nary", look, *parts, m("e", _row(summand)))


def _matrix(matrix: t.Matrix) -> str:
    count = max(map(len, matrix.rows))
    side = "left" if matrix.align == "left" else "center"
    look = m("mPr", m("mcs", m("mc", m("mcPr", m("count", val=count), m("mcJc", val=side)))))
    rows = ([*row, *[t.Group(())] * (count - len(row))] for row in matrix.rows)
    return m("m", look, *(m("mr", *(_part("e", cell) for cell in row)) for row in rows))
