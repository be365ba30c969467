import time
from io import BytesIO
from zipfile import ZipFile

import pytest
from formats.sample import SVG, files, png, words
from PIL import Image as Pillow

from reportgen.document.nodes import Document, Image
from reportgen.render.bitmap import bitmap

FORMATS = ["md", "docx", "tex", "xlsx"]


@pytest.mark.parametrize("format", FORMATS)
def test_another_day_gives_the_same_bytes(format, monkeypatch):
    first, later = files(format), time.time() + 4e6
    monkeypatch.setattr(time, "time", lambda: later)
    assert files(format) == first


@pytest.mark.parametrize("format", FORMATS)
def test_an_empty_document_is_one_file(format):
    assert [*files(format, Document("", (), contents=True), stem="a.b")] == [f"a.b.{format}"]


@pytest.mark.parametrize("format", ["md", "docx", "tex"])
def test_the_colophon_is_printed_after_the_body(format):
    document = Document("", (words("Opening"),), colophon=(words("Closing"),))
    [content] = files(format, document).values()
    if format == "docx":
        with ZipFile(BytesIO(content)) as package:
            content = package.read("word/document.xml")
    assert content.index(b"Opening") < content.index(b"Closing")


def colours(svg):
    picture = Pillow.open(BytesIO(bitmap(Image(svg, "image/svg+xml")).data)).convert("RGB")
    return {colour for _, colour in picture.getcolors(1 << 16)}


def test_a_drawing_keeps_its_words():
    assert {(0, 0, 0), (0xCC, 0xDD, 0xEE)} <= colours(SVG)


def test_a_drawing_reads_no_other_file(tmp_path):
    (tmp_path / "other.png").write_bytes(png("red"))
    image = f'<image href="{tmp_path}/other.png" width="90" height="30"/></svg>'
    assert (255, 0, 0) not in colours(SVG.replace(b"</svg>", image.encode()))
