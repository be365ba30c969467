"""A table of the report, as plain values."""

import math
from collections.abc import Sequence
from typing import Any

from reportgen.document.nodes import Row, TableNode
from reportgen.render.tables.cells import placed
from reportgen.render.tables.estimate import breadth, measure
from reportgen.render.xlsx.book import HEAD, HEAD_ROW, TOTAL, Book
from reportgen.render.xlsx.number_formats import typed_number

_WIDEST, _LINE_HEIGHT = 60, 15
_ROWS: dict[str, dict[str, Any]] = {
    "subhead": {"bold": True},
    "subtotal": {"italic": True, "top": 4},
    "total": TOTAL,
}


def write_table(book: Book, table: TableNode) -> None:
    caption = book.language.plain(table.caption)
    title = ". ".join(filter(None, [table.label, caption]))
    name = table.label or caption or book.language.word("page.table", number="")
    book.start(name, title, book.language.plain(table.note))
    columns = measure(table, book.language)
    sides = ["right" if column.numeric else "left" for column in columns]
    for index, row in enumerate(table.head, HEAD_ROW):
        _row(book, index, row, sides, HEAD)
    for index, row in enumerate(table.rows, HEAD_ROW + len(table.head)):
        look = {"border": 4} if table.blank else {}
        _row(book, index, row, sides, {"valign": "top"} | look | _ROWS.get(row.kind, {}))
        texts = (book.language.plain(cell.text) for cell in row.cells if cell.span == 1)
        if (lines := math.ceil(max(map(breadth, texts), default=0) / _WIDEST)) > 1:
            book.page.set_row(index, _LINE_HEIGHT * lines)  # LibreOffice may not fit it by itself
    for index, column in enumerate(columns):
        book.page.set_column(index, index, min(column.width, _WIDEST) + 3)
    book.page.freeze_panes(HEAD_ROW + len(table.head), 0)


def _row(book: Book, index: int, row: Row, sides: Sequence[str], look: dict[str, Any]) -> None:
    for start, cell in placed(row, len(sides)):
        own: dict[str, Any] = look | {"align": sides[start], "text_wrap": True}
        if cell.span > 1:
            own["align"] = "center" if look is HEAD else "left"
            book.page.merge_range(index, start, index, start + cell.span - 1, "", book.format(own))
        if typed := typed_number(cell.text):
            value, code = typed
            book.put(index, start, value, num_format=code, **own)
        else:
            book.put(index, start, book.language.plain(cell.text), **own)
