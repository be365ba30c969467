"""Several PDFs as one, to print on both sides."""

from collections.abc import Iterable
from io import BytesIO

from pypdf import PdfWriter


def stacked(pdfs: Iterable[tuple[str, bytes]], title: str) -> bytes:
    """Each starts on a new sheet, keeps its own page numbers, and gets a bookmark of its name."""
    stack, file = PdfWriter(), BytesIO()
    for name, pdf in pdfs:
        stack.append(BytesIO(pdf), outline_item=name, import_outline=False)
        if len(stack.pages) % 2:
            stack.add_blank_page()
    stack.add_metadata({"/Title": title})
    stack.write(file)
    return file.getvalue()
