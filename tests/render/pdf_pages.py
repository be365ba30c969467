"""A document's PDF, and what its pages show."""

import re
from contextlib import closing
from ctypes.util import find_library
from io import BytesIO

import pytest
from pypdf import PdfReader
from pypdfium2 import PdfDocument
from render.specimen import context

from reportgen.render import render
from reportgen.render.stack import PaperStack

needs_pango = pytest.mark.skipif(not find_library("pango-1.0"), reason="needs Pango")


def pdf(report, **options):
    return render(report, "pdf", "report", context(**options))["report.pdf"]


def stacked(papers):
    stack = PaperStack()
    for name, data in papers.items():
        stack.add(name, data)
    return stack.finish()


def texts(data, margin=0):
    """Of each page, between the side margins."""
    with closing(PdfDocument(data)) as file:
        pages = [(page.get_textpage(), page.get_width()) for page in file]
        found = [text.get_text_bounded(left=margin, right=wide - margin) for text, wide in pages]
    return [" ".join(text.split()) for text in found]


def lines(data):
    with closing(PdfDocument(data)) as file:
        found = [page.get_textpage().get_text_range() for page in file]
    return [" ".join(line.split()) for page in found for line in page.splitlines()]


def lefts(data, letter):
    """Where each such letter starts on the first page."""
    with closing(PdfDocument(data)) as file:
        text = file[0].get_textpage()
        found = re.finditer(re.escape(letter), text.get_text_range())
        return [text.get_charbox(one.start())[0] for one in found]


def with_template(home, name, source):
    (home / "templates").mkdir(exist_ok=True)
    (home / "templates" / name).write_text(source)
    return home


def declares_ua(data):
    root = PdfReader(BytesIO(data)).root_object
    return "/Metadata" in root and b"pdfuaid:part" in root["/Metadata"].get_data()
