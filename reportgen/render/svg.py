"""Each chart of a document as its own SVG file."""

from reportgen.document.nodes import Document
from reportgen.render.context import RenderContext
from reportgen.render.figures import figure_files


def render(document: Document, stem: str, context: RenderContext) -> dict[str, bytes]:
    return figure_files(document, stem, context, "svg")
