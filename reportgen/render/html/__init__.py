"""One self-contained page, with no script. The PDF is the same page, printed."""

from reportgen.document.nodes import Document
from reportgen.render.context import RenderContext
from reportgen.render.html.page import compose


def render(document: Document, stem: str, context: RenderContext) -> dict[str, bytes]:
    return {f"{stem}.html": compose(document, "screen", context).encode()}
