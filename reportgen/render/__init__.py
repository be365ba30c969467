"""A Document to files. Each format is one module, imported only when it is asked for."""

from importlib import import_module
from typing import TYPE_CHECKING

from reportgen.problems import ReportError

if TYPE_CHECKING:
    from reportgen.document.nodes import Document
    from reportgen.render.context import RenderContext

FORMATS = {
    "html": "html",
    "pdf": "pdf",
    "svg": "svg",
    "png": "png",
    "md": "markdown",
    "docx": "docx",
    "tex": "latex",
    "typ": "typst",
    "xlsx": "xlsx",
    "blank.xlsx": "xlsx.blank",
    "slides": "slides",
}
"""The module of this package that writes each format."""


class PdfUnavailable(ReportError):
    """A PDF styled with CSS needs Pango, which is missing. Other formats can still be written."""


def render(
    document: "Document", format: str, stem: str, context: "RenderContext"
) -> dict[str, bytes]:
    """The files of one format, by their paths relative to the report's folder."""
    module = import_module(f"{__name__}.{FORMATS[format]}")
    files: dict[str, bytes] = module.render(document, stem, context)
    return files
