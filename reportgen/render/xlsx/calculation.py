"""A calculation: results and a chart on the left, rows and their sums on the right."""

import math
import re
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, NamedTuple

from xlsxwriter.utility import xl_range_abs, xl_rowcol_to_cell

from reportgen.document.sheet import Sheet, SheetColumn
from reportgen.language import digits
from reportgen.render.tables.estimate import breadth
from reportgen.render.xlsx.book import HEAD, HEAD_ROW, TOTAL, Book
from reportgen.render.xlsx.charts import WIDTH_IN_LETTERS, draw

_FIRST_ROW = HEAD_ROW + 1
_FIRST_COLUMN = 3  # right of the results and a blank column
_RESULT_WIDTH, _ON_ONE_PAGE = 16, 50
_REFERENCE = re.compile(r"\{([^{}]+?)(:all)?\}")
_SUM = re.compile(r"\bSUM\(\{([^{}]+?):all\}\)")
# Blue on pale yellow is how spreadsheets usually mark what may be typed over.
_DATUM: dict[str, Any] = {
    "font_color": "#0000c0",
    "bg_color": "#fff8dc",
    "border": 1,
    "border_color": "#d9d9d9",
}
_TO_FILL: dict[str, Any] = {"border": 1, "border_color": "#808080", "num_format": "General"}


class _Home(NamedTuple):
    """The one cell that holds a datum."""

    page: str
    cell: str
    value: float | str | None

    @property
    def reference(self) -> str:
        return "'{}'!{}".format(self.page.replace("'", "''"), self.cell)


def write_calculations(book: Book, sheets: Iterable[Sheet], is_blank: bool = False) -> None:
    """A datum stands on the first sheet that has it, and the later ones refer to it there."""
    homes: dict[tuple[Hashable, str], _Home] = {}
    for sheet in sheets:
        _Calculation(book, sheet, homes, is_blank).write()


class _Calculation:
    def __init__(
        self, book: Book, sheet: Sheet, homes: dict[tuple[Hashable, str], _Home], is_blank: bool
    ) -> None:
        self.book, self.sheet, self.homes, self.is_blank = book, sheet, homes, is_blank
        self.index_of = {column.key: i for i, column in enumerate(sheet.columns, _FIRST_COLUMN)}
        self.last_row = HEAD_ROW + max((len(c.values) for c in sheet.columns), default=0)
        self.summed = {*sheet.sums, *_SUM.findall(" ".join(sheet.formulas))}
        self.lenders: dict[str, None] = {}

    def write(self) -> None:
        book, sheet = self.book, self.sheet
        book.start(sheet.name, sheet.name)
        self.results()
        for column in sheet.columns:
            self.column(column)
        if self.summed and sheet.columns[0].key in self.summed:
            book.put(self.last_row + 1, _FIRST_COLUMN - 1, "Σ", bold=True, align="right")
        if sheet.chart:
            chart = draw(book, sheet, sheet.chart, self.index_of, self.last_row)
            top = _FIRST_ROW + len(sheet.results) + 1
            book.page.insert_chart(top, 0, chart, {"description": sheet.name, "object_position": 2})
        book.remark(self.remark())
        book.page.freeze_panes(_FIRST_ROW, 0)
        book.page.repeat_rows(HEAD_ROW)
        if self.last_row <= _ON_ONE_PAGE:  # or the chart may be cut in two
            book.page.fit_to_pages(1, 1)

    def remark(self) -> str:
        """Known only once the cells are written, since it names the sheets that hold the data."""
        language, own = self.book.language, self.sheet.remark
        more = [language.word("sheet.fill_in")] if self.is_blank else []
        if self.lenders:
            pages = language.listing(language.say("name.quoted", name=p) for p in self.lenders)
            more.append(language.word("sheet.data_in", count=len(self.lenders), sheets=pages))
        if own and more and not own.endswith("."):
            own += "."
        return " ".join(filter(None, [own, *more]))

    def results(self) -> None:
        for row, result in enumerate(self.sheet.results, _FIRST_ROW):
            self.book.put(row, 0, result.label, bottom=4)
            look: dict[str, Any] = {"bottom": 4, "align": "right"}
            look["num_format"] = _live_format([result.value])
            if result.formula:
                formula = self.resolved(result.formula, None)
                self.worked(row, 1, result.value, formula, look | {"bold": True})
            else:
                self.book.put(row, 1, result.value, **look | _DATUM)
        labels = min(max((breadth(result.label) for result in self.sheet.results), default=0), 60)
        least = WIDTH_IN_LETTERS - _RESULT_WIDTH if self.sheet.chart else 0
        for index, width in enumerate([max(labels + 1, least), _RESULT_WIDTH, 3]):
            self.book.page.set_column(index, index, width)

    def column(self, column: SheetColumn) -> None:
        index = self.index_of[column.key]
        words = [value for value in column.values if isinstance(value, str)]
        numbers = [v for v in column.values if not isinstance(v, str | None) and math.isfinite(v)]
        look: dict[str, Any] = {"align": "left" if words and not numbers else "right"}
        self.book.put(HEAD_ROW, index, column.head, **HEAD, **look)
        look["num_format"] = _live_format(numbers) if column.formula else _datum_format(numbers)
        for row, value in enumerate(column.values, _FIRST_ROW):
            if column.formula:
                self.worked(row, index, value, self.resolved(column.formula, row), look)
            elif home := self.home_elsewhere(column, row):
                self.book.put(row, index, value, home.reference, **look)
            else:
                self.book.put(row, index, value, **look | (_DATUM if numbers else {}))
        if column.key in self.summed:
            numbers.append(math.fsum(numbers))
            formula = f"SUM({self.whole(index)})"
            self.worked(self.last_row + 1, index, numbers[-1], formula, look | TOTAL)
        elif self.summed:
            words.append(self.book.language.word("table.total") if index == _FIRST_COLUMN else "")
            self.book.put(self.last_row + 1, index, words[-1], align=look["align"], **TOTAL)
        needs = [min(breadth(column.head), 20), *map(breadth, words)]
        if numbers:
            needs.append(len(f"{max(map(abs, numbers)):.0f}"[:15]) + len(look["num_format"]))
        self.book.page.set_column(index, index, min(max(needs), 40) + 2)

    def worked(
        self, row: int, index: int, value: float | str | None, formula: str, look: dict[str, Any]
    ) -> None:
        if self.is_blank:
            sides = {key: one for key, one in look.items() if key not in ("top", "bottom")}
            self.book.put(row, index, None, **sides | _TO_FILL)
        else:
            self.book.put(row, index, value, formula, **look)

    def home_elsewhere(self, column: SheetColumn, row: int) -> _Home | None:
        if not (column.variable and self.sheet.rows):
            return None
        cell = xl_rowcol_to_cell(row, self.index_of[column.key], row_abs=True, col_abs=True)
        own = _Home(self.book.page.get_name(), cell, column.values[row - _FIRST_ROW])
        home = self.homes.setdefault((self.sheet.rows[row - _FIRST_ROW], column.variable), own)
        if home is own or home.value != own.value:
            return None
        if home.page != own.page:
            self.lenders[home.page] = None
        return home

    def whole(self, index: int) -> str:
        return str(xl_range_abs(_FIRST_ROW, index, self.last_row, index))

    def resolved(self, formula: str, row: int | None) -> str:
        """With addresses for its keys, in a column's `row` or (None) among the results."""

        def total(found: re.Match[str]) -> str:
            return str(xl_rowcol_to_cell(self.last_row + 1, self.index_of[found[1]], True, True))

        def address(found: re.Match[str]) -> str:
            key, whole = found.groups()
            if key in self.index_of and whole:
                return self.whole(self.index_of[key])
            if key in self.index_of and row is not None:
                return str(xl_rowcol_to_cell(row, self.index_of[key]))
            return f"$B${_FIRST_ROW + 1 + [result.key for result in self.sheet.results].index(key)}"

        return _REFERENCE.sub(address, _SUM.sub(total, formula))


def _live_format(values: Sequence[float | None]) -> str:
    """Whole numbers are left General, so that they show their decimals once the data change."""
    sizes = [abs(value) for value in values if value and math.isfinite(value)]
    if all(size < 1e11 and not digits.decimals_needed(size) for size in sizes):
        return "General"
    largest = max(sizes)
    if not 1e-5 <= largest < 1e11:
        return "0.0000E+00"
    within_seven_digits = min(4, 7 - len(f"{largest:.0f}"))
    for_four_digits = 3 - math.floor(math.log10(largest))
    return "0." + "0" * max(2, within_seven_digits, for_four_digits)


def _datum_format(values: Sequence[float]) -> str:
    """Every digit of the data, and room for two more in what the reader types."""
    decimals = max(map(digits.decimals_needed, values), default=0)
    return f"0.{'0' * decimals}##" if 0 < decimals <= 6 else "General"
