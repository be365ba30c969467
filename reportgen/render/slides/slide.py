"""A slide, and its measures. They are points in the PDF and pixels in the page.

templates/slides.css and slides.typ set type of these sizes.
"""

from dataclasses import dataclass
from typing import Literal

from reportgen.document.nodes import Document, Node
from reportgen.document.text import Text

WIDTH, HEIGHT = 864, 478
"""Inside the margins of a 960 by 540 screen, from the top of the title down."""
TITLE, TEXT, STEP, TABLE, LABEL, SMALL = 28, 24, 22, 20, 19, 16
"""Type sizes. A `LABEL` says what a step finds."""
LEADING, GAP = 1.25, 14
INDENT, LABEL_WIDTH = 34, 200
CHART_SCALE = 1.7
"""By which a chart is enlarged, to give it text of about 18 points."""


@dataclass(frozen=True)
class Slide:
    title: Text
    body: tuple[Node, ...] = ()
    notes: tuple[Node, ...] = ()
    """For the speaker."""
    section: Text = ()
    """Where in the lecture it is, in small type above the title."""
    label: str = ""
    """The handout's name for its table or figure, or the number of a chapter."""
    kind: Literal["title", "chapter", "plain"] = "plain"
    zoom: float = 1
    """By which its body is enlarged, as a small table is."""


@dataclass(frozen=True)
class Deck:
    document: Document
    """For the style, and what the first slide says below the title."""
    slides: tuple[Slide, ...]
    pictures: dict[int, bytes]
    """Each chart's SVG, by the `id()` of the chart."""
