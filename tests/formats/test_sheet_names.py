from io import BytesIO
from zipfile import ZipFile

from formats.sample import files

from reportgen.document.nodes import Document
from reportgen.document.sheet import Sheet


def test_a_sheet_called_true_is_quoted_where_the_workbook_refers_to_it():
    [content] = files("xlsx", Document("", (), sheets=(Sheet("TRUE", (), ()),))).values()
    assert b">'TRUE (2)'!$" in ZipFile(BytesIO(content)).read("xl/workbook.xml")
