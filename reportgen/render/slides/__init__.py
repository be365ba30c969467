"""A document as a deck, for a browser and as a PDF.

`ideas` says what belongs together, `fitting` where that continues on another slide, by the sizes
that `ruler` gives, and `deck` joins them. `page` and `pdf` only set the slides that they are given.
"""

from reportgen.document.nodes import Document
from reportgen.render.context import RenderContext
from reportgen.render.slides.deck import deck_of
from reportgen.render.slides.page import page_of
from reportgen.render.slides.pdf import TEMPLATE, source_of
from reportgen.render.typst.compiler import compile_pdf


def render(document: Document, stem: str, context: RenderContext) -> dict[str, bytes]:
    deck = deck_of(document, context)
    return {
        f"{stem}.slides.html": page_of(deck, context).encode(),
        f"{stem}.slides.pdf": compile_pdf(source_of(deck, context), TEMPLATE),
    }
