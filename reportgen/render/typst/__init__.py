"""A document as Typst source, from which the PDF is made.

This package says what is on the page, as calls to functions. The template defines them, and so
decides the look.
"""

from reportgen.document.nodes import Document
from reportgen.render.context import RenderContext
from reportgen.render.typst.source import source_of


def render(document: Document, stem: str, context: RenderContext) -> dict[str, bytes]:
    source = source_of(document, context, f"{stem}-typst")
    return {f"{stem}.typ": source.text.encode(), **source.pictures}
