"""Mathematics laid out by ziamath, as SVG. Letters and digits stay text, in the page's own font."""

from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from typing import Any
from xml.etree import ElementTree

from reportgen.language.tex.parser import parse
from reportgen.language.tex.plain import spelled
from reportgen.problems import refusal
from reportgen.render.characters import clean
from reportgen.render.fonts import MATH, SANS, SYMBOLS, advances, width
from reportgen.render.maths.layout import Glyph, lay_out
from reportgen.render.maths.mathml import mathml

EM = 100
_MARGIN, _DISPLAY_AIR = 2, 20
_STYLES = {"math": "", "math-italic": ' font-style="italic"', "math-bold": ' font-weight="bold"'}


@dataclass
class _Run:
    text: str
    face: str
    size: float
    x: float
    y: float

    def continues_at(self, other: "_Run") -> bool:
        end = self.x + width(self.text, self.face) * self.size
        alike = (self.face, self.size, self.y) == (other.face, other.size, other.y)
        return alike and abs(end - other.x) < 0.02 * self.size

    def __str__(self) -> str:
        size = f' font-size="{self.size:.0f}"' if self.size != EM else ""
        place = f'x="{self.x:.1f}" y="{self.y:.1f}"'
        return f"<text {place}{size}{_STYLES[self.face]}>{escape(self.text)}</text>"


def typeset(tex: str, display: bool, decimal: str = ".") -> str:
    tree = parse(clean(tex), decimal)
    try:
        root = lay_out(mathml(tree, display), EM)
        body = "".join(_elements(root))
    except Exception:  # its errors have no common base
        raise refusal(f'cannot typeset the mathematics "{tex[:80]}"', hint="simplify it") from None
    box = root.bbox
    air = _DISPLAY_AIR if display else _MARGIN
    left, top = min(box.xmin, 0) - _MARGIN, -box.ymax - air
    across, down = box.xmax + _MARGIN - left, box.ymax - box.ymin + 2 * air
    return (
        f'<svg class="drawn" role="img" viewBox="{left:.0f} {top:.0f} {across:.0f} {down:.0f}" '
        f'style="width:{across / EM:.2f}em;vertical-align:{-(top + down) / EM:.2f}em">'
        f"<title>{escape(spelled(tree))}</title>"
        f'<g font-family="{MATH}, {SANS}, {SYMBOLS}" font-size="{EM}" fill="currentColor">'
        f"{body}</g></svg>"
    )


def _elements(root: Any) -> Iterator[str]:
    runs: list[_Run] = []
    shapes = ElementTree.Element("g")
    for leaf, x, y in _leaves(root, 0, 0):
        if not (run := _as_text(leaf, x, y)):
            leaf.draw(x, y, shapes)
        elif runs and runs[-1].continues_at(run):
            runs[-1].text += run.text
        else:
            runs.append(run)
    yield from map(str, runs)
    for shape in shapes:
        shape.attrib.pop("fill", None)
        yield ElementTree.tostring(shape, "unicode")


def _leaves(node: Any, x: float, y: float) -> Iterator[tuple[Any, float, float]]:
    if not node.nodes:
        yield node, x, y
    for (right, down), child in zip(getattr(node, "nodexy", ()), node.nodes, strict=False):
        yield from _leaves(child, x + right, y + down)


def _as_text(leaf: Any, x: float, y: float) -> _Run | None:
    """None for a rule, an accent, or a sign that was stretched."""
    if not isinstance(leaf, Glyph) or leaf.phantom:
        return None
    letter, variant = leaf.char[0], leaf.style.mathvariant
    if variant.style != "serif" or (variant.bold and variant.italic) or letter.isspace():
        return None
    face = "math-bold" if variant.bold else "math-italic" if variant.italic else "math"
    natural = letter.isalnum() or leaf.glyph.index == leaf.glyph.font.glyphindex(letter)
    lacking = not leaf.glyph.index  # one of the page's other fonts may have it
    if lacking or (natural and advances(face).get(letter)):
        return _Run(leaf.char, face, leaf.size, x, y)
    return None
