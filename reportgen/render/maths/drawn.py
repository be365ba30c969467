"""Mathematics laid out by ziamath, as SVG. Letters and digits stay text, in the page's own font."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import Any
from xml.etree import ElementTree

from reportgen.language.tex import tex_to_text
from reportgen.problems import refusal
from reportgen.render.characters import escaped
from reportgen.render.fonts import MATH, SANS, SYMBOLS, advances, math_letter, width
from reportgen.render.maths.mathml import mathml
from reportgen.render.maths.tree import parse

# ziamath logs to the root logger, which would then give itself a handler that prints.
logging.root.addHandler(logging.NullHandler())

import ziamath  # noqa: E402
from ziafont.fonttypes import BBox  # noqa: E402
from ziamath.drawable import Glyph  # noqa: E402
from ziamath.nodes import Mnode  # noqa: E402
from ziamath.nodes.mrow import Mrow  # noqa: E402

EM = 100
_MARGIN = 4
_STYLES = {"math": "", "math-italic": ' font-style="italic"', "math-bold": ' font-weight="bold"'}


class _Row(Mrow, tag="mrow"):
    """Replaces ziamath's row, which lays its children out twice: 2ⁿ times at depth n."""

    def _setup_single_line(self, line: list[ElementTree.Element], **kwargs: Any) -> None:
        fences = [child for child in line if child.get("stretchy") == "true"]
        nodes = {c: Mnode.fromelement(c, self, **kwargs) for c in line if c not in fences}
        boxes = [node.bbox for node in nodes.values()] or [BBox(0, 0, 0, 0)]
        reach = {"rowymin": min(b.ymin for b in boxes), "rowymax": max(b.ymax for b in boxes)}
        nodes |= {fence: Mnode.fromelement(fence, self, **kwargs | reach) for fence in fences}
        self.nodes = [nodes[child] for child in line]
        *starts, self._xadvance = accumulate(map(_advance, self.nodes), initial=0.0)
        self.nodexy = [(start, 0) for start in starts]
        boxes = [node.bbox for node in self.nodes] or boxes
        self.bbox = BBox(0, self._xadvance, min(b.ymin for b in boxes), max(b.ymax for b in boxes))


def _advance(node: Any) -> float:
    return float(max(node.xadvance(), node.bbox.xmax))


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
        size = f' font-size="{self.size:.0f}"' * (self.size != EM)
        place = f'x="{self.x:.1f}" y="{self.y:.1f}"'
        return f"<text {place}{size}{_STYLES[self.face]}>{escaped(self.text)}</text>"


def typeset(tex: str, display: bool) -> str:
    ziamath.config.svg2, ziamath.config.precision = False, 1
    try:
        root = ziamath.Math(mathml(parse(tex), display), size=EM).node
        body = "".join(_elements(root))
    except Exception:  # its errors have no common base
        raise refusal(f'cannot typeset the mathematics "{tex[:80]}"', hint="simplify it") from None
    box = root.bbox
    left, top = min(box.xmin, 0) - _MARGIN, -box.ymax - _MARGIN
    across, down = box.xmax + _MARGIN - left, box.ymax - box.ymin + 2 * _MARGIN
    return (
        f'<svg class="drawn" role="img" viewBox="{left:.0f} {top:.0f} {across:.0f} {down:.0f}" '
        f'style="width:{across / EM:.2f}em;vertical-align:{-(top + down) / EM:.2f}em">'
        f"<title>{escaped(tex_to_text(tex))}</title>"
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
    yield from (ElementTree.tostring(shape, "unicode") for shape in shapes)


def _leaves(node: Any, x: float, y: float) -> Iterator[tuple[Any, float, float]]:
    if not node.nodes:
        yield node, x, y
    for (right, down), child in zip(getattr(node, "nodexy", ()), node.nodes, strict=False):
        yield from _leaves(child, x + right, y + down)


def _as_text(leaf: Any, x: float, y: float) -> _Run | None:
    """None for a rule, an accent, or a sign that was stretched."""
    if not isinstance(leaf, Glyph) or leaf.phantom or len(leaf.char) != 1:
        return None
    face, letter = math_letter(leaf.char)
    natural = leaf.glyph.index == leaf.glyph.font.glyphindex(leaf.char)
    shown = advances(face).get(letter) and not letter.isspace() and (natural or letter.isalnum())
    return _Run(letter, face, leaf.size, x, y) if shown or not leaf.glyph.index else None
