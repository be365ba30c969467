"""The charts of a document, and their files."""

from reportgen.document.chart import Chart
from reportgen.document.nodes import Document, Figure, walk
from reportgen.render.context import RenderContext
from reportgen.render.drawings import Picture


def charts_of(document: Document) -> list[tuple[str, Chart]]:
    """Each chart, in reading order, with a name for its file."""
    figures = [node for node in walk(document.body) if isinstance(node, Figure)]
    return [
        (figure.id or f"figure-{number}", figure.content)
        for number, figure in enumerate(figures, 1)
        if isinstance(figure.content, Chart)
    ]


def figure_files(
    document: Document, stem: str, context: RenderContext, format: Picture
) -> dict[str, bytes]:
    return {
        f"{stem}-figures/{name}.{format}": context.picture(chart, format)
        for name, chart in charts_of(document)
    }
