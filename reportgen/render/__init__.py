"""A Document to files. The writer of a format is imported only when it is asked for."""

from importlib import import_module
from typing import TYPE_CHECKING

from reportgen.problems import ReportError

if TYPE_CHECKING:
    from reportgen.document.nodes import Document
    from reportgen.render.context import RenderContext
    from reportgen.resources import Templates

FORMATS = {
    "html": "html.page:render",
    "pdf": "pdf:render",
    "svg": "figures:svg_files",
    "png": "figures:png_files",
    "md": "markdown:render",
    "docx": "docx:render",
    "tex": "latex:render",
    "typ": "typst.source:render",
    "xlsx": "xlsx:render",
    "blank.xlsx": "xlsx:render_blank",
    "slides": "slides:render",
}
"""The module of this package, and the function in it, that writes each format."""
TYPST_TEMPLATE = "report.typ"
_CSS_TEMPLATES = ("custom.css", "base.css", "report.css", "print.css", "page.html")


class PdfUnavailable(ReportError):
    """A PDF styled with CSS needs Pango, which is missing. Other formats can still be written."""


def render(
    document: "Document", format: str, stem: str, context: "RenderContext"
) -> dict[str, bytes]:
    """The files of one format, by their paths relative to the report's folder."""
    module, function = FORMATS[format].split(":")
    write = getattr(import_module(f"{__name__}.{module}"), function)
    files: dict[str, bytes] = write(document, stem, context)
    return files


def is_styled_with_css(choice: str | None, templates: "Templates") -> bool:
    """Whether WeasyPrint makes the PDF, and not Typst. `choice` is the spec's `pdf`."""
    if choice:
        return choice == "css"
    return templates.has_own(*_CSS_TEMPLATES) and not templates.has_own(TYPST_TEMPLATE)
