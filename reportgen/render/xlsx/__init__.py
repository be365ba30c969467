"""A workbook: each calculation with live formulas, then every table as plain values."""

from reportgen.document.nodes import Document, TableNode, walk
from reportgen.render.context import RenderContext
from reportgen.render.xlsx.book import Book
from reportgen.render.xlsx.calculation import write_calculations
from reportgen.render.xlsx.tables import write_table


def render(document: Document, stem: str, context: RenderContext) -> dict[str, bytes]:
    book = Book(document, context.language)
    tables = [node for node in walk(document.body) if isinstance(node, TableNode)]
    write_calculations(book, document.sheets)
    for table in tables:
        write_table(book, table)
    if not document.sheets and not tables:
        book.start(document.title or stem, document.title)
    return {f"{stem}.xlsx": book.content()}


def render_blank(document: Document, stem: str, context: RenderContext) -> dict[str, bytes]:
    """The students' workbook: the data and the headings, with every worked cell left empty."""
    book = Book(document, context.language)
    worked = [sheet for sheet in document.sheets if sheet.formulas]
    write_calculations(book, worked, is_blank=True)
    if not worked:
        book.start(document.title or stem, document.title, context.language.word("sheet.nothing"))
    return {f"{stem}.blank.xlsx": book.content()}
