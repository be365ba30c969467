"""TeX to Word's own editable equations, by way of MathML."""

import re
from collections.abc import Sequence
from functools import lru_cache
from xml.etree.ElementTree import Element

from reportgen.render.docx.markup import literal, m, w
from reportgen.render.mathtree import SIGNS, parse, text_of

_CLOSERS = {"(": ")", "[": "]", "{": "}", "⟨": "⟩", "|": "|", "‖": "‖"}
_ACCENTS = {"^": "\u0302", "¯": "\u0305", "―": "\u0305", "~": "\u0303", "˙": "\u0307"}
_SCRIPTS = {
    "msub": ("sub",),
    "msup": ("sup",),
    "msubsup": ("sub", "sup"),
}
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
    return m("oMath", _row(parse(tex)))


def _row(nodes: Element | Sequence[Element]) -> str:
    items = _numerals(_bracketed(list(nodes)))
    if not items:
        return _NOTHING
    written = _NOTHING * (text_of(items[0]) in SIGNS - set("+−±∓") or _is_sign(items))
    at = 0
    while at < len(items):
        end = at + 1
        if text_of(_base(items[at])) in ("∑", "∏", "∫"):  # Word nests the summand in the sum
            rest = range(at + 1, len(items))
            end = next((k for k in rest if text_of(items[k]) in SIGNS - set("·⋅×")), len(items))
            written += _sum(items[at], items[at + 1 : end])
        else:
            written += _convert(items[at])
        at = end
    return written + _NOTHING * (text_of(items[-1]) in SIGNS)


def _is_sign(items: Sequence[Element]) -> bool:
    return len(items) == 1 and text_of(items[0]) in SIGNS


def _base(node: Element) -> Element:
    return node[0] if node.tag in _SCRIPTS else node


def _bracketed(nodes: list[Element]) -> list[Element]:
    """With each pair of brackets as one `mfenced`, so that a power applies to the whole."""
    items: list[Element] = []
    opened: list[int] = []
    for node in nodes:
        mark = text_of(_base(node)) if _base(node).tag == "mo" else ""
        if opened and mark == _CLOSERS[text_of(items[opened[-1]])]:
            start = opened.pop()
            fenced = Element("mfenced", open=text_of(items[start]), close=mark)
            fenced.extend(items[start + 1 :])
            del items[start:]
            whole = Element(node.tag)
            whole.extend([fenced, *node[1:]])
            items.append(whole if node.tag in _SCRIPTS else fenced)
            continue
        if node.tag == "mo" and mark in _CLOSERS:
            opened.append(len(items))
        items.append(node)
    return items


def _numerals(items: list[Element]) -> list[Element]:
    """With the digits and marks of a number, or the letters of an upright word, in one token."""
    joined: list[Element] = []
    for item in items:
        last = joined[-1] if joined else Element("none")
        comma = item.tag == "mrow" and [text_of(child) for child in item] == [","]
        letters = item.tag == last.tag == "mi" and item.get("mathvariant") == "normal"
        if last.tag == "mn" and comma:
            last.text = f"{last.text},"
        elif (item.tag == last.tag == "mn" or letters) and item.attrib == last.attrib:
            last.text = f"{last.text}{item.text}"
        elif last.tag == "mn" and item.tag in _SCRIPTS and item[0].tag == "mn":
            item[0].text = f"{last.text}{item[0].text}"
            joined[-1] = item
        else:
            joined.append(item)
    return joined


def _convert(node: Element) -> str:
    match node.tag:
        case "mi" | "mn" | "mo" | "mtext" | "mspace":
            return _token(node)
        case "mfrac":
            kind = m("fPr", m("type", val="noBar")) * (node.get("linethickness") == "0")
            return m("f", kind, m("num", _row(node[:1])), m("den", _row(node[1:])))
        case "msqrt":
            return m("rad", m("radPr", m("degHide", val=1)), m("deg"), m("e", _row(node)))
        case "mroot":
            return m("rad", m("deg", _row(node[1:])), m("e", _row(node[:1])))
        case "mover":
            return _accented(node)
        case "mtable":
            return _matrix(node)
        case "mfenced":
            return _fenced(node.attrib["open"], node.attrib["close"], node[:])
        case "mrow" if len(node) and node[0].get("form") == "prefix":
            closed = node[-1].get("form") == "postfix"  # `cases` has no closing bracket
            inside = node[1 : len(node) - closed]
            return _fenced(text_of(node[0]), text_of(node[-1]) * closed, inside)
        case "msup" if text_of(node[-1]) in ("′", "″"):  # a prime is raised already
            return _row(node[:-1]) + _token(node[-1])
        case tag if tag in _SCRIPTS:
            return _scripted(node)
        case _:
            return _row(node)


def _token(node: Element) -> str:
    text = text_of(node)
    if node.tag == "mspace":
        size = re.match(r"[\d.]+(?=em)", node.get("width", ""))
        ems = float(size[0]) if size else 0
        text = "\u2003" * int(ems) or "\u2009" * bool(ems)
    word = len(text) > 1 and node.tag in ("mi", "mo")
    lone = text in (*_CLOSERS, *_CLOSERS.values(), "%", "′", "″", "∣", "⊤", "⊥")
    if node.tag in ("mtext", "mspace") or word or lone:
        look, text = m("nor"), text + "\u2009" * (word and "mathvariant" not in node.attrib)
    else:
        look = _VARIANTS.get(node.get("mathvariant", ""), "")
    return m("r", m("rPr", look) * bool(look), _FONT, literal(text, "m")) if text else ""


def _scripted(node: Element) -> str:
    kinds = _SCRIPTS[node.tag]
    base, scripts = node[: -len(kinds)], node[-len(kinds) :]
    parts = (m(kind, _row([script])) for kind, script in zip(kinds, scripts, strict=True))
    return m("s" + "".join(map(str.title, kinds)), m("e", _row(base)), *parts)


def _accented(node: Element) -> str:
    base, accent = m("e", _row(node[:-1])), _ACCENTS.get(text_of(node[-1]))
    if text_of(node[-1]) == "―":
        return m("bar", m("barPr", m("pos", val="top")), base)
    if accent:
        return m("acc", m("accPr", m("chr", val=accent)), base)
    return m("limUpp", base, m("lim", _row(node[-1:])))


def _sum(sign: Element, summand: Sequence[Element]) -> str:
    limits = dict(zip(_SCRIPTS.get(sign.tag, ()), sign[1:], strict=False))
    hidden = [m(f"{kind}Hide", val=1) for kind in ("sub", "sup") if kind not in limits]
    parts = [m(kind, _row([limits[kind]]) if kind in limits else "") for kind in ("sub", "sup")]
    look = m("naryPr", m("chr", val=text_of(_base(sign))), *hidden)
    return m("nary", look, *parts, m("e", _row(summand)))


def _fenced(left: str, right: str, inside: Sequence[Element]) -> str:
    return m("d", m("dPr", m("begChr", val=left), m("endChr", val=right)), m("e", _row(inside)))


def _matrix(table: Element) -> str:
    count = max(map(len, table), default=0)
    if not count:
        return _NOTHING
    side = next(table.iter("mtd")).get("columnalign", "center")
    look = m("mPr", m("mcs", m("mc", m("mcPr", m("count", val=count), m("mcJc", val=side)))))
    rows = ([*map(_row, row), *[_NOTHING] * (count - len(row))] for row in table)
    return m("m", look, *(m("mr", *(m("e", cell) for cell in row)) for row in rows))
