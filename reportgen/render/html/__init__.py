"""One self-contained page, with no script. The PDF is the same page, printed."""

from reportgen.document.nodes import Document
from reportgen.render.html.page import compose
from reportgen.render.studio import Studio


def render(document: Document, stem: str, studio: Studio) -> dict[str, bytes]:
    return {f"{stem}.html": compose(document, "screen", studio).encode()}
