"""A table of the report, as plain values."""

import math
import re
from collections.abc import Sequence
from typing import Any

from reportgen.document.nodes import Row, TableNode
from reportgen.document.text import Number, Styled, Text
from reportgen.language import digits
from reportgen.render.tables.cells import placed
from reportgen.render.tables.estimate import breadth, measure
from reportgen.render.xlsx.book import HEAD, HEAD_ROW, TOTAL, Book

_WIDEST, _LINE_HEIGHT = 60, 15
_MARKS = re.compile(r"[\s()\[\]*†%]*")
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
        if typed := _typed_number(cell.text):
            value, code = typed
            book.put(index, start, value, num_format=code, **own)
        else:
            book.put(index, start, book.language.plain(cell.text), **own)


def _typed_number(text: Text) -> tuple[float, str] | None:
    """A cell that is one number, perhaps in brackets or starred: its value and its format."""
    pieces = [part for p in text for part in (p.text if isinstance(p, Styled) else (p,))]
    marks = [piece for piece in pieces if isinstance(piece, str) and _MARKS.fullmatch(piece)]
    rest = [piece for piece in pieces if piece not in marks]
    if len(rest) != 1 or not isinstance(number := rest[0], Number) or number.value is None:
        return None
    code = _code(number)
    sign = "-" if digits.printed(number).startswith("-") else ""
    rounds_to_zero = number.value < 0 and not sign
    if not marks and not rounds_to_zero:
        return number.value, code

    def section(figures: str) -> str:
        return "".join(f'"{piece}"' if piece in marks else figures for piece in pieces)

    # With one section, a spreadsheet puts the minus before the bracket, and may show -0.00.
    return number.value, f"{section(code)};{section(sign + code)}"


def _code(number: Number) -> str:
    has_thousands = re.match(r"-?\d{4}" if number.grouped else r"-?\d{5}", digits.printed(number))
    code = "#,##0" if has_thousands else "0"
    if number.decimals:
        code += "." + "0" * number.decimals
    if number.scientific:
        code += "E+00"
    return code
