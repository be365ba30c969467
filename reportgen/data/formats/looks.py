"""What a sheet shows but calamine does not tell: a cell that stores 0.12 may read 12%."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from itertools import product
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

_BUILT_IN_FORMATS = {"9": "0%", "10": "0.00%"}
_FORMULA_OR_HIDDEN = re.compile(rb'<(?:\w+:)?f[ >]|hidden="(?:1|true)"')
_FILTER = re.compile(rb'<(?:\w+:)?filterColumn|filterMode="(?:1|true)"')
_ODS_LOOKS = re.compile(rb'type="percentage"|rows-spanned|:visibility=|:formula=|<text:p>0\d')

Cell = tuple[int, int]
"""A row and a column, from 0."""


@dataclass
class SheetFormatting:
    formats: dict[Cell, str] = field(default_factory=dict)
    """Those that change what a number means: "%", or the zeros that pad it, as in "00000"."""
    uncalculated: list[Cell] = field(default_factory=list)
    """Formulas that a library wrote and no spreadsheet has yet worked out."""
    merged: list[tuple[int, int, int]] = field(default_factory=list)
    """The first cell of each merged range, and its height."""
    hidden_rows: list[int] = field(default_factory=list)
    filtered: bool = False


def looks_of(path: Path, kind: str, sheets: Sequence[str]) -> dict[str, SheetFormatting]:
    reader = {"xlsx": _xlsx, "ods": _ods, "xls": _xls}[kind]
    return defaultdict(SheetFormatting, reader(path, sheets))


def _telling_format(code: str) -> str:
    if "%" in re.sub(r'"[^"]*"|[\\_*].', "", code):
        return "%"
    zeros = code.removesuffix(";@")
    return zeros if re.fullmatch("00+", zeros) else ""


def _attributes(element: ElementTree.Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def _xlsx(path: Path, sheets: Sequence[str]) -> Iterator[tuple[str, SheetFormatting]]:
    with ZipFile(path) as archive:

        def find(part: str, tag: str) -> list[dict[str, str]]:
            if part not in archive.namelist():
                return []
            return list(map(_attributes, ElementTree.fromstring(archive.read(part)).iterfind(tag)))

        custom = find("xl/styles.xml", "{*}numFmts/{*}numFmt")
        codes = _BUILT_IN_FORMATS | {form["numFmtId"]: form["formatCode"] for form in custom}
        formats = {
            str(i): telling
            for i, style in enumerate(find("xl/styles.xml", "{*}cellXfs/{*}xf"))
            if (telling := _telling_format(codes.get(style.get("numFmtId", ""), "")))
        }
        settings = find("xl/workbook.xml", "{*}calcPr")
        awaits_calculation = any(s.get("fullCalcOnLoad") in ("1", "true") for s in settings)
        tables = [name for name in archive.namelist() if name.startswith("xl/tables/")]
        filtered_table = any(_FILTER.search(archive.read(name)) for name in tables)
        parts = {r["Id"]: r["Target"] for r in find("xl/_rels/workbook.xml.rels", "*")}
        for sheet in find("xl/workbook.xml", "{*}sheets/*"):
            if sheet["name"] not in sheets:
                continue
            part = parts[sheet["id"]]
            xml = archive.read(part[1:] if part.startswith("/") else f"xl/{part}")
            if formats or _FORMULA_OR_HIDDEN.search(xml):
                look = _xlsx_sheet(xml, formats, awaits_calculation)
                has_filtered_table = filtered_table and b"tablePart" in xml
                look.filtered = has_filtered_table or bool(_FILTER.search(xml))
                yield sheet["name"], look


def _xlsx_sheet(xml: bytes, formats: dict[str, str], awaits_calculation: bool) -> SheetFormatting:
    look, row = SheetFormatting(), -1
    zeros, calculated_columns = [], set()
    for line in _elements(xml, "row"):
        row, column = int(line.get("r", row + 2)) - 1, -1
        if line.get("hidden") in ("1", "true"):
            look.hidden_rows.append(row)
        for cell in line:
            column = _column_of(cell.get("r", ""), default=column + 1)
            value = cell.findtext("{*}v")
            if value and (style := cell.get("s", "0")) in formats:
                look.formats[row, column] = formats[style]
            if cell.find("{*}f") is None:
                continue
            if value == "0":
                zeros.append((row, column))
            elif value or cell.get("t") == "str":
                calculated_columns.add(column)
            else:
                look.uncalculated.append((row, column))
    if awaits_calculation:  # some libraries store 0 as the result of every formula
        look.uncalculated += [cell for cell in zeros if cell[1] not in calculated_columns]
    return look


def _column_of(reference: str, default: int) -> int:
    number = 0
    for letter in reference.rstrip("0123456789"):
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1 if number else default


def _ods(path: Path, sheets: Sequence[str]) -> Iterator[tuple[str, SheetFormatting]]:
    with ZipFile(path) as archive:
        xml = archive.read("content.xml")
    if not _ODS_LOOKS.search(xml):
        return
    for table in _elements(xml, "table"):
        look, row = SheetFormatting(), 0
        for line in table.iterfind(".//{*}table-row"):
            about = _attributes(line)
            rows = range(row, row + int(about.get("number-rows-repeated", 1)))
            if about.get("visibility") in ("filter", "collapse"):
                look.hidden_rows += rows
                look.filtered |= about["visibility"] == "filter"
            _note_ods_row(look, line, rows)
            row = rows.stop
        yield _attributes(table).get("name", ""), look


def _note_ods_row(look: SheetFormatting, line: ElementTree.Element, rows: range) -> None:
    column = 0
    for element in line:
        cell, text = _attributes(element), element.findtext("{*}p")
        columns = range(column, column + int(cell.get("number-columns-repeated", 1)))
        if cell.get("value-type") == "percentage":
            look.formats |= dict.fromkeys(product(rows, columns), "%")
        elif text and re.fullmatch(r"0\d+", text):
            look.formats |= dict.fromkeys(product(rows, columns), "0" * len(text))
        elif "formula" in cell and text is None and "value-type" not in cell:
            look.uncalculated += product(rows, columns)
        if "number-rows-spanned" in cell:
            look.merged.append((rows.start, column, int(cell["number-rows-spanned"])))
        column = columns.stop


def _xls(path: Path, sheets: Sequence[str]) -> Iterator[tuple[str, SheetFormatting]]:
    import xlrd

    book = xlrd.open_workbook(
        path, formatting_info=True, on_demand=True, ignore_workbook_corruption=True
    )
    telling = {key: _telling_format(form.format_str or "") for key, form in book.format_map.items()}
    formats = [telling.get(style.format_key, "") for style in book.xf_list]
    for name in sheets:
        sheet = book.sheet_by_name(name)
        look = SheetFormatting(
            hidden_rows=[row for row, about in sheet.rowinfo_map.items() if about.hidden],
            filtered=("_filterdatabase", sheet.number) in book.name_and_scope_map,
        )
        if any(formats):
            for cell in product(range(sheet.nrows), range(sheet.ncols)):
                if form := formats[sheet.cell_xf_index(*cell)]:
                    look.formats[cell] = form
        yield name, look


def _elements(xml: bytes, tag: str) -> Iterator[ElementTree.Element]:
    """One at a time, since a whole sheet as a tree is many times its size."""
    for _, element in ElementTree.iterparse(BytesIO(xml)):
        if element.tag.rpartition("}")[2] == tag:
            yield element
            element.clear()
