"""A workbook: each worksheet with live formulas, then every table as plain values."""

import math
import re
from collections.abc import Sequence
from datetime import datetime
from io import BytesIO
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_range_abs, xl_rowcol_to_cell

from reportgen.document.nodes import Document, Row, Table, walk
from reportgen.document.sheet import Sheet, SheetColumn
from reportgen.language import Language
from reportgen.render.context import RenderContext
from reportgen.render.tables.cells import placed
from reportgen.render.tables.estimate import breadth, measure
from reportgen.render.xlsx.number_formats import datum_format, live_format, typed_number

_HEAD_ROW = 3  # below the title, the remark and a blank row
_FIRST_COLUMN = 3  # right of the results and a blank column
_LONGEST_NAME = 31
_REFERENCE = re.compile(r"\{([^{}]+?)(:all)?\}")
_HEAD: dict[str, Any] = {"bold": True, "bottom": 1, "text_wrap": True, "valign": "bottom"}
# Blue on pale yellow is how spreadsheets usually mark what may be typed over.
_DATUM: dict[str, Any] = {
    "font_color": "#0000c0",
    "bg_color": "#fff8dc",
    "border": 1,
    "border_color": "#d9d9d9",
}
_ROWS: dict[str, dict[str, Any]] = {
    "subhead": {"bold": True},
    "subtotal": {"italic": True, "top": 4},
    "total": {"bold": True, "top": 1},
}


def render(document: Document, stem: str, context: RenderContext) -> dict[str, bytes]:
    file = BytesIO()
    book = _Book(file, document, context.language)
    tables = [node for node in walk(document.body) if isinstance(node, Table)]
    for sheet in document.sheets:
        book.calculation(sheet)
    for table in tables:
        book.table(table)
    if not document.sheets and not tables:
        book.start(document.title or stem, document.title, "")
    book.workbook.close()
    return {f"{stem}.xlsx": file.getvalue()}


class _Book:
    def __init__(self, file: BytesIO, document: Document, language: Language) -> None:
        self.workbook = Workbook(file, {"in_memory": True, "use_future_functions": True})
        title, author = (re.sub(r"[\x00-\x1f]", " ", t) for t in (document.title, document.author))
        self.workbook.set_properties(
            {"title": title, "author": author, "created": datetime(1980, 1, 1)}
        )
        self.language, self.style = language, document.style
        # Excel keeps the first for itself, and XlsxWriter refers to the others without quotes.
        self.names = {"history", "true", "false"}
        self.formats: dict[frozenset[tuple[str, Any]], Any] = {}
        self.page: Any = None

    def start(self, name: str, title: str, remark: str) -> None:
        self.page = self.workbook.add_worksheet(self.free_name(name))
        self.page.hide_gridlines(2)
        self.page.set_paper({"letter": 1, "legal": 5, "a4": 9, "a5": 11}[self.style.paper])
        self.page.set_landscape()
        self.page.fit_to_pages(1, 0)
        self.page.set_row(0, 22)
        self.put(0, 0, title, bold=True, font_size=14, font_color=self.style.accent)
        self.put(1, 0, remark, font_color="#555555")

    def free_name(self, wish: str) -> str:
        clean = " ".join(re.sub(r"[\[\]:*?/\\\x00-\x1f\U00010000-\U0010ffff]", " ", wish).split())
        name, number = _shortened(clean, _LONGEST_NAME), 1
        while name.casefold() in self.names:
            number += 1
            ending = f" ({number})"
            name = _shortened(clean, _LONGEST_NAME - len(ending)) + ending
        self.names.add(name.casefold())
        return name

    def calculation(self, sheet: Sheet) -> None:
        """Results on the left and rows on the right, so that both show on opening."""
        self.start(sheet.name, sheet.name, sheet.remark)
        for row, result in enumerate(sheet.results, _HEAD_ROW + 1):
            self.put(row, 0, result.label, bottom=4)
            look: dict[str, Any] = {
                "bottom": 4,
                "num_format": live_format([result.value]),
                "align": "right",
            }
            look |= {"bold": True} if result.formula else _DATUM
            self.put(row, 1, result.value, _resolved(result.formula, sheet, None), **look)
        labels = max((breadth(result.label) for result in sheet.results), default=0)
        for index, width in enumerate([min(labels, 60) + 1, 16, 3]):
            self.page.set_column(index, index, width)
        for index, column in enumerate(sheet.columns, _FIRST_COLUMN):
            self.column(index, column, sheet)
        self.page.freeze_panes(_HEAD_ROW + 1, 0)
        self.page.repeat_rows(_HEAD_ROW)

    def column(self, index: int, column: SheetColumn, sheet: Sheet) -> None:
        words = [value for value in column.values if isinstance(value, str)]
        numbers = [value for value in column.values if not isinstance(value, str | None)]
        look: dict[str, Any] = {"align": "left" if words and not numbers else "right"}
        self.put(_HEAD_ROW, index, column.head, **_HEAD, **look)
        look["num_format"] = live_format(numbers) if column.formula else datum_format(numbers)
        if numbers and not column.formula:
            look |= _DATUM
        for row, value in enumerate(column.values, _HEAD_ROW + 1):
            self.put(row, index, value, _resolved(column.formula, sheet, row), **look)
        whole = len(f"{max(map(abs, numbers), default=0):.0f}"[:15])
        needs = [min(breadth(column.head), 20), *map(breadth, words)]
        if numbers:
            needs.append(whole + len(look["num_format"]))
        self.page.set_column(index, index, min(max(needs), 40) + 2)

    def table(self, table: Table) -> None:
        caption = self.language.plain(table.caption)
        title = ". ".join(filter(None, [table.label, caption]))
        name = table.label or caption or self.language.word("page.table", number="")
        self.start(name, title, self.language.plain(table.note))
        columns = measure(table, self.language)
        sides = ["right" if column.numeric else "left" for column in columns]
        for index, row in enumerate(table.head, _HEAD_ROW):
            self.row(index, row, sides, _HEAD)
        for index, row in enumerate(table.rows, _HEAD_ROW + len(table.head)):
            look = {"border": 4} if table.blank else {}
            self.row(index, row, sides, {"valign": "top"} | look | _ROWS.get(row.kind, {}))
        for index, column in enumerate(columns):
            self.page.set_column(index, index, min(column.width, 60) + 3)
        self.page.freeze_panes(_HEAD_ROW + len(table.head), 0)

    def row(self, index: int, row: Row, sides: Sequence[str], look: dict[str, Any]) -> None:
        for start, cell in placed(row, len(sides)):
            own: dict[str, Any] = look | {"align": sides[start], "text_wrap": True}
            if cell.span > 1:
                own["align"] = "center" if look is _HEAD else "left"
                self.page.merge_range(
                    index, start, index, start + cell.span - 1, "", self.format(own)
                )
            if typed := typed_number(cell.text):
                value, code = typed
                self.put(index, start, value, num_format=code, **own)
            else:
                self.put(index, start, self.language.plain(cell.text), **own)

    def put(
        self, row: int, column: int, value: float | str | None, formula: str = "", **look: Any
    ) -> None:
        """Never XlsxWriter's `write`, which takes a label for a formula or a link."""
        if isinstance(value, float) and not math.isfinite(value):
            value = None
        if formula:
            stored = "" if value is None else value
            self.page.write_formula(row, column, f"={formula}", self.format(look), stored)
        elif value is None or value == "":
            self.page.write_blank(row, column, None, self.format(look))
        elif not isinstance(value, str):
            self.page.write_number(row, column, value, self.format(look))
        elif value.startswith("<r>"):  # XlsxWriter would copy it into the file as XML
            self.page.write_rich_string(row, column, "<", "r", value[2:], self.format(look))
        else:  # the prefix keeps it text when the reader edits the cell
            self.page.write_string(row, column, value, self.format(look | {"quote_prefix": True}))

    def format(self, properties: dict[str, Any]) -> Any:
        key = frozenset(properties.items())
        if key not in self.formats:
            self.formats[key] = self.workbook.add_format(properties)
        return self.formats[key]


def _shortened(name: str, length: int) -> str:
    return name[:length].strip("' ") or "1"


def _resolved(formula: str, sheet: Sheet, row: int | None) -> str:
    """The formula with addresses for its keys, in a column's `row` or (None) among the results."""
    first = _HEAD_ROW + 1

    def address(found: re.Match[str]) -> str:
        key, whole = found.groups()
        for index, column in enumerate(sheet.columns, _FIRST_COLUMN):
            if column.key == key and whole:
                return str(xl_range_abs(first, index, _HEAD_ROW + len(column.values), index))
            if column.key == key and row is not None:
                return str(xl_rowcol_to_cell(row, index))
        return f"$B${first + 1 + [result.key for result in sheet.results].index(key)}"

    return _REFERENCE.sub(address, formula)
