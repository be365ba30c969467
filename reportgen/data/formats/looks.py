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

_PERCENT_FORMATS = ("9", "10")  # Excel's built-in 0% and 0.00%
_NO_RESULT = re.compile(rb"(?:</f>|<f [^>]*/>)\s*(?:<v ?/>|<v></v>)?\s*</c>")


@dataclass
class Look:
    """Cells, as rows and columns from 0."""

    percent: list[tuple[int, int]] = field(default_factory=list)
    uncomputed: list[tuple[int, int]] = field(default_factory=list)
    """Formulas that a library wrote and no spreadsheet has yet worked out."""
    merged: list[tuple[int, int, int]] = field(default_factory=list)
    """The first cell of each merged range, and its height."""


def looks_of(path: Path, kind: str, sheets: Sequence[str]) -> dict[str, Look]:
    reader = {"xlsx": _xlsx, "ods": _ods, "xls": _xls}[kind]
    return defaultdict(Look, reader(path, sheets))


def _is_percent(number_format: str) -> bool:
    return "%" in re.sub(r'"[^"]*"|[\\_*].', "", number_format)


def _attributes(element: ElementTree.Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def _xlsx(path: Path, sheets: Sequence[str]) -> Iterator[tuple[str, Look]]:
    with ZipFile(path) as archive:

        def find(part: str, tag: str) -> list[dict[str, str]]:
            if part not in archive.namelist():
                return []
            return list(map(_attributes, ElementTree.fromstring(archive.read(part)).iterfind(tag)))

        custom = find("xl/styles.xml", "{*}numFmts/{*}numFmt")
        formats = {
            *_PERCENT_FORMATS,
            *(f["numFmtId"] for f in custom if _is_percent(f["formatCode"])),
        }
        styles = enumerate(find("xl/styles.xml", "{*}cellXfs/{*}xf"))
        percent = {str(i) for i, style in styles if style.get("numFmtId") in formats}
        parts = {r["Id"]: r["Target"] for r in find("xl/_rels/workbook.xml.rels", "*")}
        for sheet in find("xl/workbook.xml", "{*}sheets/*"):
            if sheet["name"] in sheets:
                part = parts[sheet["id"]]
                xml = archive.read(part[1:] if part.startswith("/") else f"xl/{part}")
                if percent or _NO_RESULT.search(xml):
                    yield sheet["name"], _xlsx_sheet(xml, percent)


def _xlsx_sheet(xml: bytes, percent: set[str]) -> Look:
    look, row = Look(), -1
    for line in _elements(xml, "row"):
        row, column = int(line.get("r", row + 2)) - 1, -1
        for cell in line:
            letters = cell.get("r", "").rstrip("0123456789")[::-1]
            number = sum((ord(letter) - 64) * 26**i for i, letter in enumerate(letters))
            column = number - 1 if letters else column + 1
            if cell.findtext("{*}v"):
                look.percent += [(row, column)] * (cell.get("s", "0") in percent)
            elif cell.find("{*}f") is not None and cell.get("t") != "str":
                look.uncomputed.append((row, column))
    return look


def _ods(path: Path, sheets: Sequence[str]) -> Iterator[tuple[str, Look]]:
    with ZipFile(path) as archive:
        xml = archive.read("content.xml")
    if b'type="percentage"' not in xml and b"number-rows-spanned" not in xml:
        return
    for table in _elements(xml, "table"):
        look, row = Look(), 0
        for line in table.iterfind(".//{*}table-row"):
            rows, column = (
                range(row, row + int(_attributes(line).get("number-rows-repeated", 1))),
                0,
            )
            for cell in map(_attributes, line):
                columns = range(column, column + int(cell.get("number-columns-repeated", 1)))
                if cell.get("value-type") == "percentage":
                    look.percent += product(rows, columns)
                if "number-rows-spanned" in cell:
                    look.merged.append((row, column, int(cell["number-rows-spanned"])))
                column = columns.stop
            row = rows.stop
        yield _attributes(table).get("name", ""), look


def _xls(path: Path, sheets: Sequence[str]) -> Iterator[tuple[str, Look]]:
    import xlrd

    book = xlrd.open_workbook(
        path, formatting_info=True, on_demand=True, ignore_workbook_corruption=True
    )
    formats = {key for key, form in book.format_map.items() if _is_percent(form.format_str or "")}
    if percent := {i for i, style in enumerate(book.xf_list) if style.format_key in formats}:
        for name in sheets:
            sheet = book.sheet_by_name(name)
            cells = product(range(sheet.nrows), range(sheet.ncols))
            yield name, Look([cell for cell in cells if sheet.cell_xf_index(*cell) in percent])


def _elements(xml: bytes, tag: str) -> Iterator[ElementTree.Element]:
    """One at a time, since a whole sheet as a tree is many times its size."""
    for _, element in ElementTree.iterparse(BytesIO(xml)):
        if element.tag.rpartition("}")[2] == tag:
            yield element
            element.clear()
