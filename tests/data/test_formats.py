import zipfile
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import numpy as np
import pandas as pd
import polars as pl
import pyreadstat
import pytest
from data.reading import XY, cells, read, remarks
from data.writers import WRITERS, write_xls, write_xlsx
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import CoveredTableCell, Table, TableCell, TableRow
from odf.text import P

from reportgen.data.table import Request
from reportgen.problems import ReportError
from reportgen.spec.located import Scalar

COLUMNS = {"who": ["NA", "Forlì", "010"], "x": [1.0, 2.0, 3.0], "y": [1.234, None, -0.1]}


@pytest.mark.parametrize("kind", WRITERS)
def test_each_format_gives_the_same_table_whatever_its_extension(tmp_path, kind):
    WRITERS[kind](tmp_path / f"d.{kind}", COLUMNS)
    (tmp_path / f"d.{kind}").rename(tmp_path / "d[1].csv")
    table = read(tmp_path, {"x": "category", "y": "number"}, file="d[1].csv", label="who")
    assert cells(table, "y") == COLUMNS["y"]
    assert cells(table, "x", "category") == ["1", "2", "3"]
    assert table.labels([1, 2, 3]) == COLUMNS["who"]


def test_a_sheet_is_read_as_it_is_shown(tmp_path):
    def edit(sheet):
        sheet.merge_cells("A3:A4")
        for row in 3, 4, 5:
            sheet[f"C{row}"].number_format = "0.0%"

    rows = [["Title"], ["g", "x", "y", "t"], ["a", 1.234, 0.07, date(1970, 1, 2)]]
    rows += [[None, "2,5", 0.01234, datetime(1970, 1, 1, 1)], ["b", "#N/A", 1]]
    write_xlsx(tmp_path / "d.xlsx", {"notes": [["Read me"]], "data": rows}, edit)
    table = read(tmp_path, {**XY, "g": "either", "t": "time"}, file="d.xlsx")
    assert (cells(table, "x"), cells(table, "y")) == ([1.234, 2.5, None], [7, 1.234, 100])
    assert cells(table, "g", "either") == ["a", "a", "b"]
    assert cells(table, "t", "time") == [86400, 3600, None]
    assert remarks(table)["sheet"] == {"sheet": "data"}
    assert remarks(table)["percent"] == {"column": "y"}


def test_xls_percentages_are_read_as_shown(tmp_path):
    write_xls(tmp_path / "d.xls", [["y"], [0.07], [0.5]], "0%")
    assert cells(read(tmp_path, {"y": "number"}, file="d.xls"), "y") == [7, 50]


def test_ods_percentages_and_merged_cells_are_read_as_shown(tmp_path):
    def word(text, **attributes):
        cell = TableCell(valuetype="string", **attributes)
        cell.addElement(P(text=text))
        return cell

    book, sheet = OpenDocumentSpreadsheet(), Table(name="data")
    for row in (
        [word("g"), word("y")],
        [word("a", numberrowsspanned=2), TableCell(valuetype="percentage", value=0.07)],
        [CoveredTableCell(), TableCell(valuetype="percentage", value=0.5)],
    ):
        sheet.addElement(line := TableRow())
        for cell in row:
            line.addElement(cell)
    book.spreadsheet.addElement(sheet)
    book.save(tmp_path / "d.ods")
    table = read(tmp_path, {"g": "category", "y": "number"}, file="d.ods")
    assert (cells(table, "g", "category"), cells(table, "y")) == (["a", "a"], [7, 50])


def test_an_error_or_a_formula_without_result_is_not_a_missing_value(tmp_path):
    write_xlsx(tmp_path / "d.xlsx", {"s": [["x", "y"], [1, 2], [2, "#DIV/0!"], [3, "=A4*2"]]})
    with pytest.raises(ReportError, match=r'(?s)d.xlsx:3:2: "#DIV/0!".*4:2.*never calculated'):
        cells(read(tmp_path, file="d.xlsx"), "y")


def test_the_spec_chooses_between_sheets_that_both_fit(tmp_path):
    write_xlsx(tmp_path / "d.xlsx", {str(y): [["x", "y"], [1, y]] for y in (2019, 2020)})
    assert cells(read(tmp_path, file="d.xlsx", sheet="2020"), "y") == [2020]
    with pytest.raises(ReportError, match="more than one sheet"):
        read(tmp_path, file="d.xlsx")
    with pytest.raises(ReportError, match='did you mean "2020"'):
        read(tmp_path, file="d.xlsx", sheet="20200")


def test_a_workbook_past_the_limits_is_refused(tmp_path):
    write_xlsx(tmp_path / "far.xlsx", {"s": [["x", "y"]]}, lambda s: s.cell(1048576, 16384, 1))
    with pytest.raises(ReportError, match="limit"):
        read(tmp_path, file="far.xlsx")
    with zipfile.ZipFile(tmp_path / "bomb.xlsx", "w") as archive:
        archive.writestr("xl/workbook.xml", "")
        archive.infolist()[0].file_size = 2**31 - 1
    with pytest.raises(ReportError, match="unpacks to more than the limit"):
        read(tmp_path, file="bomb.xlsx")


def test_spss_labels_name_the_levels_and_its_missing_codes_hold(tmp_path):
    pyreadstat.write_sav(
        pd.DataFrame({"x": [1.0, 2.0, 3.0, 9.0]}),
        tmp_path / "d.sav",
        column_labels=["Schooling"],
        variable_value_labels={"x": {1: "low", 2: "high", 9: "refused"}},
        missing_ranges={"x": [9]},
    )
    table = read(tmp_path, {"x": "either", "X": "category"}, file="d.sav")
    assert cells(table, "x", "either") == [1, 2, 3, None]
    assert cells(table, "X", "category") == ["low", "high", "3", None]
    assert table.column(Request(Scalar("x"), "either")).title == "Schooling"


@pytest.mark.parametrize("listed", [9, "refused"])
def test_an_spss_code_and_its_label_are_missing_together(tmp_path, listed):
    labels = {"x": {1: "low", 9: "refused"}}
    pyreadstat.write_sav(
        pd.DataFrame({"x": [1.0, 9.0]}), tmp_path / "d.sav", variable_value_labels=labels
    )
    table = read(tmp_path, {"x": "number", "X": "category"}, file="d.sav", missing=[listed])
    assert (cells(table, "x"), cells(table, "X", "category")) == ([1, None], ["low", None])


def test_a_duration_in_a_sheet_is_not_a_number(tmp_path):
    write_xlsx(tmp_path / "d.xlsx", {"s": [["x", "y"], [1, 2], [2, timedelta(hours=25.5)]]})
    with pytest.raises(ReportError, match='"25:30:00" in column "y" is not a number'):
        cells(read(tmp_path, file="d.xlsx"), "y")


def test_single_precision_becomes_the_decimal_that_was_typed(tmp_path):
    frame = pd.DataFrame({"x": np.float32([0.1, 3.58]), "y": [1, 2]})
    frame.to_stata(tmp_path / "d.dta")
    for table in read(tmp_path, file="d.dta"), read(tmp_path, frame=frame):
        assert cells(table, "x") == [0.1, 3.58]


@pytest.mark.parametrize(
    "make", [dict, pl.DataFrame, pl.LazyFrame, lambda c: pd.DataFrame(c).set_index("who"),
             lambda c: pd.DataFrame(c).convert_dtypes()],
)  # fmt: skip
def test_a_data_frame_takes_the_place_of_the_file(tmp_path, make):
    table = read(tmp_path, frame=make(COLUMNS), file="absent.csv", label="who")
    assert (cells(table, "y"), table.labels([1, 3]), table.name) == (
        COLUMNS["y"],
        ["NA", "010"],
        "",
    )


@pytest.mark.parametrize("make", [pl.DataFrame, pd.DataFrame])
def test_typed_columns_keep_their_meaning(tmp_path, make):
    columns = {
        "id": [2**53 + 1, 2**53],
        "price": [Decimal("0.10"), Decimal("1.25")],
        "t": [datetime(1970, 1, 2, tzinfo=UTC), None],
        "flag": [True, False],
        "z": [1.0, float("inf")],
    }
    roles = {"id": "category", "price": "number", "t": "time", "flag": "either", "z": "number"}
    table = read(tmp_path, roles, make(columns))
    assert cells(table, "id", "category") == [str(2**53 + 1), str(2**53)]
    assert (cells(table, "price"), cells(table, "t", "time")) == ([0.1, 1.25], [86400, None])
    assert cells(table, "flag", "either") == ["TRUE", "FALSE"]
    with pytest.raises(ReportError, match='data frame:2:5: "inf"'):
        cells(table, "z")
