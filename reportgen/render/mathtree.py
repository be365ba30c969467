"""A formula as a MathML tree, and where it breaks for the readers that cannot break it."""

import re
from collections.abc import Sequence
from html import unescape
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element

from reportgen.render.respell import respell

SIGNS = set("=≈≃≡∼∝<>≤≥≠+−±∓×·⋅÷*∗/→⇒⇔")
_BRACKETS = {"matrix": "..", "pmatrix": "()", "bmatrix": "[]", "vmatrix": "||"}
# The converter leaves a matrix's brackets loose, lacks \arg and makes \sim a plain tilde.
_SPELLINGS = {
    **{rf"\begin{{{name}}}": rf"\left{p[0]}\begin{{matrix}}" for name, p in _BRACKETS.items()},
    **{rf"\end{{{name}}}": rf"\end{{matrix}}\right{p[1]}" for name, p in _BRACKETS.items()},
    r"\arg": r"\operatorname{arg}",
    r"\sim": "∼",
}
_MATRIX = re.compile(r"([^{}]*)\\begin\{([pbv]?matrix)\}((?:(?!\\begin).)*)\\end\{\2\}(.*)", re.S)
_DOTS = 10  # digits, for the dots that continue a matrix


def parse(tex: str) -> Element:
    return convert_to_element(respell(tex, _SPELLINGS).strip() or r"\,")


def text_of(node: Element) -> str:
    return unescape(node.text or "")


def lines(parts: Sequence[str], room: float) -> list[str]:
    """The parts, joined into lines of about `room` digits."""
    found: list[str] = []
    for piece in (piece for part in parts for piece in _pieces(part, room)):
        if found and _breadth(parse(f"{found[-1]} {piece}")) <= room:
            found[-1] += f" {piece}"
        else:
            found.append(piece)
    return found


def _pieces(part: str, room: float) -> list[str]:
    """The part or, if it is a matrix too wide for a line, a few of its columns at a time."""
    matrix = _MATRIX.fullmatch(part)
    if not matrix or _breadth(parse(part)) <= room or "\\left" in matrix[1]:
        return [part]
    before, name, body, after = matrix.groups()
    rows = [row.split("&") for row in body.split("\\\\")]
    widest = max(_breadth(cell) for cell in parse(part).iter("mtd")) + 2
    step, count = max(1, int((room - _DOTS) / widest)), max(map(len, rows))
    pieces = []
    for start in range(0, count, step):
        first, last = start == 0, start + step >= count
        cells = r" \\ ".join(" & ".join(row[start : start + step]) for row in rows)
        left = rf"{before}\left{_BRACKETS[name][0]}" if first else r"\left. \cdots"
        right = rf"\right{_BRACKETS[name][1]}{after}" if last else r"\cdots \right."
        pieces.append(rf"{left} \begin{{matrix}}{cells}\end{{matrix}} {right}")
    return pieces


def _breadth(node: Element) -> float:
    if node.tag == "mtable":
        columns = zip(*([_breadth(cell) for cell in row] for row in node), strict=False)
        return sum(max(column) + 2 for column in columns)
    if node.tag == "mfrac":
        return max(map(_breadth, node)) + 0.5
    own = 2 if text_of(node) in SIGNS else len(text_of(node))
    return own + sum(map(_breadth, node)) + 2 * (node.tag == "msqrt")
