"""Each chart of a document as its own SVG file."""

from reportgen.document.nodes import Document
from reportgen.render.figures import figure_files
from reportgen.render.studio import Studio


def render(document: Document, stem: str, studio: Studio) -> dict[str, bytes]:
    return figure_files(document, stem, studio, "svg")
