"""A workbook's pages and cells."""

import math
import re
from datetime import datetime
from io import BytesIO
from typing import Any

from xlsxwriter import Workbook

from reportgen.document.nodes import Document
from reportgen.language import Language

HEAD_ROW = 3  # below the title, the remark and a blank row
HEAD: dict[str, Any] = {"bold": True, "bottom": 1, "text_wrap": True, "valign": "bottom"}
TOTAL: dict[str, Any] = {"bold": True, "top": 1}
_LONGEST_NAME = 31


class Book:
    def __init__(self, document: Document, language: Language) -> None:
        self._file = BytesIO()
        self.workbook = Workbook(self._file, {"in_memory": True, "use_future_functions": True})
        title, author = (re.sub(r"[\x00-\x1f]", " ", t) for t in (document.title, document.author))
        self.workbook.set_properties(
            {"title": title, "author": author, "created": datetime(1980, 1, 1)}
        )
        self.language, self.style = language, document.style
        # Excel keeps the first for itself, and XlsxWriter refers to the others without quotes.
        self.names = {"history", "true", "false"}
        self.formats: dict[frozenset[tuple[str, Any]], Any] = {}
        self.page: Any = None

    def start(self, name: str, title: str, remark: str = "") -> None:
        self.page = self.workbook.add_worksheet(self.free_name(name))
        self.page.hide_gridlines(2)
        self.page.set_paper({"letter": 1, "legal": 5, "a4": 9, "a5": 11}[self.style.paper])
        self.page.set_landscape()
        self.page.fit_to_pages(1, 0)
        self.page.set_row(0, 22)
        self.put(0, 0, title, bold=True, font_size=14, font_color=self.style.accent)
        self.remark(remark)

    def remark(self, text: str) -> None:
        self.put(1, 0, text, font_color="#555555")

    def free_name(self, wish: str) -> str:
        clean = " ".join(re.sub(r"[\[\]:*?/\\\x00-\x1f\U00010000-\U0010ffff]", " ", wish).split())
        # XlsxWriter would take SORT( in a reference to the sheet for a function.
        clean = re.sub(r"(?<=[A-Z0-9])\(", " (", clean)
        name, number = _shortened(clean, _LONGEST_NAME), 1
        while name.casefold() in self.names:
            number += 1
            ending = f" ({number})"
            name = _shortened(clean, _LONGEST_NAME - len(ending)) + ending
        self.names.add(name.casefold())
        return name

    def content(self) -> bytes:
        self.workbook.close()
        return self._file.getvalue()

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
