"""ziamath's layout of MathML, with some of its nodes replaced. Importing it is slow."""

import logging
import warnings
from itertools import accumulate
from typing import Any
from xml.etree import ElementTree

# ziamath logs to the root logger, which would then give itself a handler that prints.
_quiet = logging.NullHandler()
logging.root.addHandler(_quiet)
with warnings.catch_warnings():
    warnings.simplefilter("ignore", DeprecationWarning)
    from ziafont.fonttypes import BBox
    from ziamath.config import config
    from ziamath.drawable import Glyph
    from ziamath.nodes.mfrac import Mfrac
    from ziamath.nodes.mnode import Mnode
    from ziamath.nodes.mnumber import Mnumber
    from ziamath.nodes.mrow import Mrow
    from ziamath.zmath import Math
logging.root.removeHandler(_quiet)

__all__ = ["Glyph", "lay_out"]


def lay_out(mathml: ElementTree.Element, size: float) -> Any:
    """A tree of nodes, each with its `bbox`, its child `nodes` and their offsets `nodexy`."""
    config.svg2, config.precision = False, 1
    logging.root.addHandler(_quiet)
    try:
        return Math(mathml, size=size).node
    finally:
        logging.root.removeHandler(_quiet)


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


class _Letters(Mnumber, tag="mn"):
    """Replaces ziamath's number, which strips spaces and slants whatever is not "normal"."""

    def _getstring(self) -> str:
        return str(self.element.text)

    def _setup(self, **kwargs: Any) -> None:
        # In a script it would measure the font's wider script letters, which we do not show.
        plain = {"sub": False, "sup": False} if any(map(str.isalnum, self.string)) else {}
        super()._setup(**kwargs | plain)


class _Fraction(Mfrac, tag="mfrac"):
    """Replaces ziamath's fraction, which has a space on its right alone."""

    def _setup(self, **kwargs: Any) -> None:
        super()._setup(**kwargs)
        self.bbox = self.bbox._replace(xmax=self.bbox.xmax - self.size_px("thinmathspace"))


class _AccentedLetter(_Letters, tag="maccented"):
    """Leaves the accent to the font, as in written mathematics, and makes room for it."""

    def __init__(self, element: ElementTree.Element, parent: Any, **kwargs: Any) -> None:
        super().__init__(element, parent, **kwargs)
        letter: Any = self.nodes[0]
        letter.char += element.get("mark")
        self.bbox = self.bbox._replace(ymax=self.bbox.ymax + 0.22 * letter.size)


def _advance(node: Any) -> float:
    return float(max(node.xadvance(), node.bbox.xmax))
