"""A deck as Typst source: a page for each slide, with all its steps and columns."""

from itertools import groupby

from reportgen.document.chart import Chart
from reportgen.document.nodes import Figure, Image, Node, TableNode
from reportgen.render.context import RenderContext
from reportgen.render.slides.slide import TABLE, WIDTH, Deck, Slide
from reportgen.render.typst.blocks import BlockWriter
from reportgen.render.typst.source import TypstSource, fill
from reportgen.render.typst.syntax import call, string
from reportgen.render.typst.table import TableWriter
from reportgen.render.typst.text import InlineTypst

TEMPLATE = "slides.typ"
_ALREADY_FITTED = 10_000  # points in a line


def source_of(deck: Deck, context: RenderContext) -> TypstSource:
    writer = _Writer(deck, InlineTypst(context.language, set()))
    body = "\n\n".join(map(writer.slide, deck.slides))
    values = {"margin": "48pt", "body": body, "contents": "", "colophon": ""}
    return fill(TEMPLATE, deck.document, values, writer.blocks, context)


class _Writer:
    def __init__(self, deck: Deck, inline: InlineTypst) -> None:
        self._deck, self.inline = deck, inline
        self.blocks = BlockWriter(inline, {}, "pictures", _ALREADY_FITTED)

    def slide(self, slide: Slide) -> str:
        optional = self.inline.optional
        return "#" + call(
            f"{slide.kind}-slide",
            self.inline.content(slide.title),
            f"[{self._flow(slide.body, WIDTH / slide.zoom)}]",
            section=optional(slide.section),
            name=optional(slide.label),
            zoom=slide.zoom,
        )

    def _flow(self, body: tuple[Node, ...], room: float) -> str:
        code: list[str] = []
        for are_exhibits, run in groupby(body, lambda node: isinstance(node, TableNode | Figure)):
            nodes = list(run)
            code += [self._exhibit(n, room) for n in nodes if isinstance(n, TableNode | Figure)]
            if not are_exhibits:
                code.append(self.blocks.flow(nodes))
        return "\n\n".join(code)

    def _exhibit(self, node: TableNode | Figure, room: float) -> str:
        if isinstance(node, TableNode):
            return "".join(f"#{c}" for c in TableWriter(node, self.inline, room / TABLE).calls())
        image = node.content
        if isinstance(image, Chart):
            image = Image(self._deck.pictures[id(image)], "image/svg+xml", image.alt)
        alt = string(image.alt) if image.alt else None
        return "#" + call("slide-picture", self.blocks.picture(image), alt=alt)
