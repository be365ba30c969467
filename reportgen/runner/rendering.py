"""A document in each format that was asked for."""

import json
from collections.abc import Iterable
from concurrent.futures import Executor, Future
from dataclasses import dataclass, field

from pydantic_core import to_json

from reportgen.document.nodes import Document
from reportgen.problems import Problem
from reportgen.render import FORMATS, PdfUnavailable, is_styled_with_css, render
from reportgen.render.context import RenderContext
from reportgen.render.glyphs import missing_characters


@dataclass
class Rendering:
    render_context: RenderContext
    threads: Executor | None = None
    """Where Typst may work. Its files are then empty until `finish`."""
    files: dict[str, bytes] = field(default_factory=dict)
    shortfalls: tuple[Problem, ...] = ()
    """Why a format is lacking. The others are still written."""
    _unfinished: dict[str, Future[bytes]] = field(default_factory=dict)

    def add(self, document: Document, formats: Iterable[str], stem: str) -> None:
        """Formats that are not made from a document, such as json, are passed over."""
        for warning in missing_characters(document, self.render_context.language):
            self.render_context.warn(warning)
        made: dict[str, dict[str, bytes]] = {format: {} for format in formats if format in FORMATS}
        # The PDF first, so that Typst sets it while the others are written.
        for format in sorted(made, key=lambda format: format != "pdf"):
            try:
                made[format] = self._files(document, format, stem)
            except PdfUnavailable as error:
                self.shortfalls = error.problems
        for files in made.values():
            self.files |= files

    def finish(self) -> None:
        self.files |= {name: file.result() for name, file in self._unfinished.items()}

    def _files(self, document: Document, format: str, stem: str) -> dict[str, bytes]:
        context, choice = self.render_context, document.style.pdf
        if format != "pdf" or not self.threads or is_styled_with_css(choice, context.templates):
            return render(document, format, stem, context)
        from reportgen.render.pdf import begun

        self._unfinished[f"{stem}.pdf"] = begun(document, context, self.threads)
        return {f"{stem}.pdf": b""}


def strict_json(value: object) -> bytes:
    """Python's own encoder is ten times slower once it has to indent."""
    text = to_json(value, indent=1)
    if b"NaN" in text or b"Infinity" in text:
        # This raises for a real NaN, and not for a text that holds the word.
        json.dumps(value, allow_nan=False)
    return text + b"\n"
