"""The page, printed by WeasyPrint."""

from reportgen.document.nodes import Document
from reportgen.problems import Problem
from reportgen.render import PdfUnavailable
from reportgen.render.context import RenderContext
from reportgen.render.html.page import compose

INSTALL_PANGO = (
    "on Debian or Ubuntu, `sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0`; "
    "on macOS, `brew install pango`; "
    "on Windows, `pacman -S mingw-w64-ucrt-x86_64-pango` in an MSYS2 shell"
)


def render(document: Document, stem: str, context: RenderContext) -> dict[str, bytes]:
    try:
        from reportgen.render.press import print_pdf
    except OSError as error:
        problem = Problem("cannot write a PDF: the Pango library is missing", hint=INSTALL_PANGO)
        raise PdfUnavailable(problem) from error
    return {f"{stem}.pdf": print_pdf(compose(document, "print", context))}
