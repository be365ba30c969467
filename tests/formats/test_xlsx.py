from io import BytesIO

from formats.printed import Printed
from formats.sample import DOCUMENT, LABELS, SHEET, files
from openpyxl import load_workbook

from reportgen.document.nodes import Cell, Document, Row, TableNode
from reportgen.document.sheet import Sheet
from reportgen.document.text import Number


def book(document=DOCUMENT, **options):
    [content] = files("xlsx", document).values()
    return load_workbook(BytesIO(content), **options)


def test_the_results_follow_a_changed_y(printed_workbook):
    # By hand, for y = 2, 3.5, 7, 12: Sxy = 16.75 and Sxx = 5.
    page = Printed(printed_workbook)
    for result in ("Mean of y 6.1250", "Slope 3.3500", "Intercept -2.2500", "48 11.1500"):
        assert page.has(result)


def test_values_are_stored_for_viewers_that_do_not_calculate():
    sheet = book(data_only=True).worksheets[0]
    stored = {label.value: value.value for label, value in zip(sheet["A"], sheet["B"], strict=True)}
    assert all(stored[result.label] == result.value for result in SHEET.results)


def test_only_the_data_are_shaded():
    cells = [cell for row in book().worksheets[0] for cell in row if cell.fill.patternType]
    assert [cell.value for cell in cells] == [1, 2, 2, 3.5, 3, 7, 4, 8]


def test_labels_stay_text():
    sheets = book()
    cells = sheets["Table 3"]["A"][4:] + sheets.worksheets[0]["D"][4:8]
    assert [cell.value for cell in cells] == LABELS * 3 + [*SHEET.columns[0].values]
    assert {(cell.data_type, cell.hyperlink) for cell in cells} == {("s", None)}


def test_tables_hold_numbers_with_the_reports_decimals():
    cells = {cell.value: cell.number_format for row in book()["Table 1"] for cell in row}
    assert cells[12345.678] == "#,##0.000"
    assert cells[6e-8] == "0.0E+00"
    assert cells[-0.12] == '"("0.00")";"("-0.00")"'


def test_sheet_names_are_ones_that_excel_accepts():
    wishes = ["a/b", "A?B", "History", "'quoted'", "", "x" * 40, "x" * 41]
    names = book(Document("", (), sheets=tuple(Sheet(name, (), ()) for name in wishes))).sheetnames
    assert names == ["a b", "A B (2)", "History (2)", "quoted", "1", "x" * 31, "x" * 27 + " (2)"]


def test_four_digits_are_grouped_only_on_request_and_five_always():
    numbers = Number(2024), Number(3816, grouped=True), Number(44944), Number(9999.7)
    table = TableNode(
        (), (Row(tuple(Cell((number,)) for number in numbers)),), stub=0, label="Table 1"
    )
    cells = {c.value: c.number_format for row in book(Document("", (table,))).active for c in row}
    assert [cells[number.value] for number in numbers] == ["0", "#,##0", "#,##0", "#,##0"]
