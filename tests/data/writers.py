"""One small table in each binary format."""

import openpyxl
import pandas as pd
import polars as pl
import pyreadstat
import xlwt


def write_xlsx(path, sheets, edit=lambda sheet: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        edit(sheet)
    book.save(path)


def write_xls(path, rows, number_format="General"):
    book = xlwt.Workbook()
    sheet, style = book.add_sheet("data"), xlwt.easyxf(num_format_str=number_format)
    for r, row in enumerate(rows):
        for c, value in enumerate(row):
            sheet.write(r, c, value, style)
    book.save(path)


def _rows(columns):
    return [list(columns), *zip(*columns.values(), strict=True)]


WRITERS = {
    "xlsx": lambda path, columns: write_xlsx(path, {"data": _rows(columns)}),
    "xls": lambda path, columns: write_xls(path, _rows(columns)),
    "ods": lambda path, columns: pd.DataFrame(columns).to_excel(path, index=False, engine="odf"),
    "parquet": lambda path, columns: pl.DataFrame(columns).write_parquet(path),
    "sav": lambda path, columns: pyreadstat.write_sav(pd.DataFrame(columns), path),
    "dta": lambda path, columns: pyreadstat.write_dta(pd.DataFrame(columns), path),
}
