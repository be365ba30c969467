"""The charts of a document, and their files."""

from reportgen.document.chart import Chart
from reportgen.document.nodes import Document, Figure, walk
from reportgen.render.easel import Picture
from reportgen.render.studio import Studio


def charts_of(document: Document) -> list[tuple[str, Chart]]:
    """Each chart, in reading order, with a name for its file."""
    figures = [node for node in walk(document.body) if isinstance(node, Figure)]
    return [
        (figure.id or f"figure-{number}", figure.content)
        for number, figure in enumerate(figures, 1)
        if isinstance(figure.content, Chart)
    ]


def figure_files(
    document: Document, stem: str, studio: Studio, format: Picture
) -> dict[str, bytes]:
    return {
        f"{stem}-figures/{name}.{format}": studio.picture(chart, format)
        for name, chart in charts_of(document)
    }
