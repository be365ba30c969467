"""What runs in the isolated process: binary files to plain Python values. It imports no polars."""

import zipfile
from datetime import date, time, timedelta
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from reportgen.data.formats.looks import SheetFormatting, looks_of
from reportgen.data.names import matches
from reportgen.data.source import UNCALCULATED

MAX_UNPACKED = 2**30
MAX_CELLS = 20_000_000

Value = str | float
"""A number is one that the file stores as such."""


class SheetContents(NamedTuple):
    rows: list[list[Value]]
    """From A1."""
    hidden_rows: list[int]
    filtered: bool


class Workbook(NamedTuple):
    names: list[str]
    sheets: dict[str, SheetContents]
    """The wanted sheet, or else every visible one."""


def read_workbook(path: Path, wanted: str | None) -> Workbook:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    kind = _kind(path)
    with path.open("rb") as file:
        book = CalamineWorkbook.from_filelike(file)
    found = [s for s in book.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet]
    names = [sheet.name for sheet in found]
    if wanted is None:
        chosen = [sheet.name for sheet in found if sheet.visible == SheetVisibleEnum.Visible]
    else:
        chosen = matches(wanted, names) or [n for i, n in enumerate(names, 1) if str(i) == wanted]
    looks = looks_of(path, kind, chosen)
    sheets, cells = {}, 0
    for name in chosen:
        sheet = book.get_sheet_by_name(name, load_merged_cells=kind != "ods")
        cells += (sheet.end[0] + 1) * (sheet.end[1] + 1) if sheet.end else 0
        if cells > MAX_CELLS:
            raise ValueError(f"its sheets span more than the limit of {MAX_CELLS:,} cells")
        stored = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        rows = [[_sheet_value(cell) for cell in row] for row in stored]
        look = looks[name]
        if kind != "ods":
            look.merged += [(r, c, last - r + 1) for (r, c), (last, _) in sheet.merged_cell_ranges]
        sheets[name] = SheetContents(_as_shown(rows, look), look.hidden_rows, look.filtered)
    return Workbook(names, sheets)


def value_of(cell: object) -> Value:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float | int | Decimal):
        return float(cell)
    if isinstance(cell, timedelta):
        return cell.total_seconds()
    if isinstance(cell, str | date | time):
        return str(cell)
    return "" if cell is None else str(getattr(cell, "value", cell))  # an error, such as #DIV/0!


def _sheet_value(cell: object) -> Value:
    """A duration stays text, like a time of day: Excel makes one of a 25.30 that is typed in."""
    if isinstance(cell, timedelta):
        return clock(cell.total_seconds())
    return value_of(cell)


def clock(seconds: float) -> str:
    minutes, seconds = divmod(seconds, 60)
    return f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:02.0f}"


def _kind(path: Path) -> str:
    with path.open("rb") as file:
        if file.read(2) != b"PK":
            return "xls"
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
            raise ValueError(f"it unpacks to more than the limit of {MAX_UNPACKED >> 30} GB")
        names = archive.namelist()
    for kind, part in ("ods", "content.xml"), ("xlsx", "xl/workbook.xml"):
        if part in names:
            return kind
    raise ValueError("it is an archive, but not an xlsx or ods workbook")


def _as_shown(rows: list[list[Value]], look: SheetFormatting) -> list[list[Value]]:
    def exists(row: int, column: int) -> bool:
        return row < len(rows) and column < len(rows[row])

    for (row, column), form in look.formats.items():
        if exists(row, column) and isinstance(number := rows[row][column], float):
            rows[row][column] = _formatted(number, form)
    for row, column in look.uncalculated:
        if exists(row, column):
            rows[row][column] = UNCALCULATED
    for row, column, height in look.merged:
        for below in range(row + 1, min(row + height, len(rows))):
            if exists(below, column):
                rows[below][column] = rows[row][column]
    return rows


def _formatted(number: float, form: str) -> Value:
    if form != "%":
        is_padded = number.is_integer() and 0 <= number < 10 ** (len(form) - 1)
        return f"{number:0{len(form)}.0f}" if is_padded else number
    text = f"{Decimal(repr(number)).scaleb(2):f}"
    if text[-4:-3] == ".":
        text += "0"  # a fourth decimal keeps 1.234% from looking like a thousand and more
    return text + "%"
