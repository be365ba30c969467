"""The empty sheet into which the teacher types the students' answers."""

from collections.abc import Sequence
from datetime import datetime
from io import BytesIO


def answer_sheet(ids: Sequence[str], questions: int) -> bytes:
    """Every cell is text, or a spreadsheet would turn 007 into 7, and 3/4 into a date."""
    from xlsxwriter import Workbook

    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        workbook.set_properties({"created": datetime(1980, 1, 1)})
        sheet = workbook.add_worksheet()
        text = workbook.add_format({"num_format": "@"})
        head = workbook.add_format({"num_format": "@", "bold": True, "bottom": 1})
        sheet.set_column(0, 0, max(10, *(len(id) + 2 for id in ids)), text)
        sheet.set_column(1, questions, 10, text)
        sheet.freeze_panes(1, 1)
        sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
        for at, header in enumerate(["id", *(f"Q{number + 1}" for number in range(questions))]):
            sheet.write_string(0, at, header, head)
        for at, id in enumerate(ids, 1):
            sheet.write_string(at, 0, id, text)
    return file.getvalue()
