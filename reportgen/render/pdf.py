"""The PDF: set by Typst or, for those who style it with CSS, our HTML printed by WeasyPrint."""

from concurrent.futures import Executor, Future

from reportgen.document.nodes import Document
from reportgen.problems import Problem
from reportgen.render import PdfUnavailable, is_styled_with_css
from reportgen.render.context import RenderContext
from reportgen.render.typst.compiler import compile_pdf
from reportgen.render.typst.source import source_of

_INSTALL_PANGO = (
    'write "pdf: typst" in the spec, which needs nothing but ignores CSS; or install Pango: '
    "on Debian or Ubuntu, `sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0`; "
    "on macOS, `brew install pango`; "
    "on Windows, `pacman -S mingw-w64-ucrt-x86_64-pango` in an MSYS2 shell"
)


def render(document: Document, stem: str, context: RenderContext) -> dict[str, bytes]:
    if is_styled_with_css(document.style.pdf, context.templates):
        return {f"{stem}.pdf": _printed(document, context)}
    return {f"{stem}.pdf": compile_pdf(source_of(document, context))}


def begun(document: Document, context: RenderContext, threads: Executor) -> Future[bytes]:
    """Typst sets it in another thread, and leaves Python free meanwhile."""
    return threads.submit(compile_pdf, source_of(document, context))


def _printed(document: Document, context: RenderContext) -> bytes:
    from reportgen.render.html.page import compose

    try:
        from reportgen.render.printing import print_pdf
    except OSError as error:
        message = "cannot write a PDF styled with CSS: the Pango library is missing"
        raise PdfUnavailable(Problem(message, hint=_INSTALL_PANGO)) from error
    return print_pdf(compose(document, "print", context), document.checksums)
