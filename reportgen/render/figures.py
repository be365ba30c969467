"""Each chart of a document as a file of its own."""

from functools import partial

from reportgen.document.chart import Chart
from reportgen.document.nodes import Document, Figure, walk
from reportgen.render.context import RenderContext
from reportgen.render.drawings import Picture


def _files(
    format: Picture, document: Document, stem: str, context: RenderContext
) -> dict[str, bytes]:
    figures = [node for node in walk(document.body) if isinstance(node, Figure)]
    files = {}
    for number, figure in enumerate(figures, 1):
        if isinstance(figure.content, Chart):
            name = figure.id or f"figure-{number}"
            files[f"{stem}-figures/{name}.{format}"] = context.picture(figure.content, format)
    return files


svg_files = partial(_files, "svg")
png_files = partial(_files, "png")
