"""Typst itself, shut off from the network and from every file but the source's own pictures."""

import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import typst

from reportgen.problems import Place, ReportError, refusal
from reportgen.render import TYPST_TEMPLATE
from reportgen.render.fonts import FOLDER
from reportgen.render.typst.source import TypstSource
from reportgen.render.typst.syntax import LOADING_WORD

_NO_EVAL = "#let (eval, std) = (none, none);"
"""`eval` could spell an import that the source does not show, and `std` holds it too."""


def compile_pdf(source: TypstSource, template: str = TYPST_TEMPLATE) -> bytes:
    """It declares PDF/UA unless Typst finds that it falls short, as with a missing alt text."""
    place = Place(f"templates/{template}")
    if found := LOADING_WORD.search(source.text):
        hint = f'a report loads no package or file; for the word, write #"\\u{{69}}{found[0][1:]}"'
        raise refusal(f'a template cannot use "{found[0]}"', place, hint)
    with TemporaryDirectory() as root:
        for path, data in source.pictures.items():
            Path(root, path).parent.mkdir(exist_ok=True)
            Path(root, path).write_bytes(data)
        main = Path(root, TYPST_TEMPLATE)
        main.write_bytes((_NO_EVAL + source.text).encode())
        compiler = typst.Compiler(main, root=root, font_paths=fonts(source.needs_other_fonts))
        with suppress(typst.TypstError):
            return _bytes(compiler.compile(pdf_standards="ua-1", timestamp=0))
        try:
            return _bytes(compiler.compile(timestamp=0))
        except typst.TypstError as error:
            raise _refusal(error, root, place) from None


def compile_svg(text: str) -> list[str]:
    """Each page of a source of our own."""
    pages = typst.Compiler(text.encode(), root=FOLDER, font_paths=fonts(False)).compile(
        format="svg"
    )
    return [page.decode() for page in (pages if isinstance(pages, list) else [_bytes(pages)])]


@cache
def fonts(of_the_machine: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=of_the_machine, font_paths=[str(FOLDER)])


def _bytes(output: object) -> bytes:
    assert isinstance(output, bytes)
    return output


def _refusal(error: typst.TypstError, root: str, place: Place) -> ReportError:
    message = error.message.replace(root, "")
    if re.match("failed to .*(image|SVG|PNG|JPEG)", message):
        hint = "an SVG image must hold all that it shows, as data: URLs"
        return refusal(f"cannot draw a picture in the PDF: {message}", hint=hint)
    lines = [line.partition("│")[2].strip() for line in error.diagnostic.splitlines()]
    near = next((f', in "{line[:100]}"' for line in lines if line), "")
    hint = "; ".join([*error.hints, "--to typ writes the source"])
    return refusal(f"Typst cannot set the PDF: {message}{near}", place, hint)
