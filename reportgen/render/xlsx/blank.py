"""The students' workbook: the data and the headings, with every worked cell left empty."""

from reportgen.document.nodes import Document
from reportgen.render.context import RenderContext
from reportgen.render.xlsx.book import Book
from reportgen.render.xlsx.calculation import write_calculations


def render(document: Document, stem: str, context: RenderContext) -> dict[str, bytes]:
    book = Book(document, context.language)
    worked = [sheet for sheet in document.sheets if sheet.formulas]
    write_calculations(book, worked, is_blank=True)
    if not worked:
        book.start(document.title or stem, document.title, context.language.word("sheet.nothing"))
    return {f"{stem}.blank.xlsx": book.content()}
