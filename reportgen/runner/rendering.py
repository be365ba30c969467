"""A document in each format that was asked for."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field

from pydantic_core import to_json

from reportgen.document.nodes import Document
from reportgen.problems import Problem
from reportgen.render import FORMATS, PdfUnavailable, render
from reportgen.render.context import RenderContext
from reportgen.render.glyphs import missing_characters


@dataclass
class Rendering:
    render_context: RenderContext
    files: dict[str, bytes] = field(default_factory=dict)
    shortfalls: tuple[Problem, ...] = ()
    """Why a format is lacking. The others are still written."""

    def add(self, document: Document, formats: Iterable[str], stem: str) -> None:
        """Formats that are not made from a document, such as json, are passed over."""
        for warning in missing_characters(document, self.render_context.language):
            self.render_context.warn(warning)
        for format in formats:
            if format not in FORMATS:
                continue
            try:
                self.files |= render(document, format, stem, self.render_context)
            except PdfUnavailable as error:
                self.shortfalls = error.problems


def strict_json(value: object) -> bytes:
    """Python's own encoder is ten times slower once it has to indent."""
    text = to_json(value, indent=1)
    if b"NaN" in text or b"Infinity" in text:
        json.dumps(value, allow_nan=False)  # raises, unless they are only words in a string
    return text + b"\n"
