"""A deck as Typst source: a page for each slide, with all its steps and columns."""

from itertools import groupby

from reportgen.document.chart import Chart
from reportgen.document.nodes import Figure, Image, Node, TableNode
from reportgen.render.context import RenderContext
from reportgen.render.glyphs import lacking
from reportgen.render.slides.slide import TABLE, WIDTH, Deck, Slide
from reportgen.render.typst.blocks import BlockWriter
from reportgen.render.typst.source import TypstSource, preamble_of
from reportgen.render.typst.syntax import call, string
from reportgen.render.typst.table import TableWriter
from reportgen.render.typst.text import InlineTypst

TEMPLATE = "slides.typ"
_ALREADY_FITTED = 10_000  # points in a line


def source_of(deck: Deck, context: RenderContext) -> TypstSource:
    document, language, style = deck.document, context.language, deck.document.style
    writer = _Writer(deck, InlineTypst(language, set()))
    heads = ("title", "subtitle", "author", "date")
    words = {key: text for key, text in language.phrases.items() if key.startswith("page.")}
    text = context.template(TEMPLATE).render(
        **{key: writer.inline.optional(getattr(document, key)) or "none" for key in heads},
        logo=writer.blocks.picture(style.logo) if style.logo else "none",
        accent=call("rgb", string(style.accent)),
        margin="48pt",
        contents="",
        colophon="",
        words={key.removeprefix("page."): string(text) for key, text in words.items()},
        language=language.code,
        body="\n\n".join(map(writer.slide, deck.slides)),
    )
    needs_fonts = bool(lacking(document, language))
    return TypstSource(preamble_of(document, language) + text, writer.blocks.pictures, needs_fonts)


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
            code += [] if are_exhibits else [self.blocks.flow(nodes)]
        return "\n\n".join(code)

    def _exhibit(self, node: TableNode | Figure, room: float) -> str:
        if isinstance(node, TableNode):
            return "".join(f"#{c}" for c in TableWriter(node, self.inline, room / TABLE).calls())
        image = node.content
        if isinstance(image, Chart):
            image = Image(self._deck.pictures[id(image)], "image/svg+xml", image.alt)
        alt = string(image.alt) if image.alt else None
        return "#" + call("slide-picture", self.blocks.picture(image), alt=alt)
