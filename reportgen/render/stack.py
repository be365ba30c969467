"""Several PDFs as one, to print on both sides."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO

from reportgen.document.nodes import Document
from reportgen.render.context import RenderContext
from reportgen.render.pdf_engine import is_styled_with_css
from reportgen.render.typst.compiler import compile_pdf
from reportgen.render.typst.source import Source, joined, source_of

MOST_SET_TOGETHER = 600
"""Pages. Typst holds them all in memory, at about 3 MB each."""


@dataclass(frozen=True)
class Stackable:
    name: str
    pdf: bytes
    source: Source | None
    """None if it is styled with CSS."""


def stackable(name: str, document: Document, pdf: bytes, context: RenderContext) -> Stackable:
    if is_styled_with_css(document.style.pdf, context.templates):
        return Stackable(name, pdf, None)
    return Stackable(name, pdf, source_of(document, context, name=name))


def stacked(papers: Sequence[Stackable], title: str) -> bytes:
    """Each starts on a new sheet, keeps its own page numbers, and gets a bookmark of its name."""
    sources = [paper.source for paper in papers if paper.source]
    if sources and len(sources) * _pages(papers[0].pdf) <= MOST_SET_TOGETHER:
        return compile_pdf(joined(sources))
    return _merged(papers, title)


def _pages(pdf: bytes) -> int:
    return len(re.findall(rb"/Type ?/Page\b", pdf))


def _merged(papers: Sequence[Stackable], title: str) -> bytes:
    """It loses the tags, and so does not declare PDF/UA."""
    from pypdf import PdfWriter

    stack, file = PdfWriter(), BytesIO()
    for paper in papers:
        stack.append(BytesIO(paper.pdf), outline_item=paper.name, import_outline=False)
        if len(stack.pages) % 2:
            stack.add_blank_page()
    stack.add_metadata({"/Title": title})
    stack.write(file)
    return file.getvalue()
