import ctypes
import os
import random
import re
import subprocess
import sys
from contextlib import closing
from io import BytesIO
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image
from pypdfium2 import PdfDocument, raw
from render.specimen import chart_of, context, document, page_of, row, wide_table

from reportgen.document import nodes as n
from reportgen.document.chart import Points
from reportgen.document.text import Footnote, Math, Number, Styled
from reportgen.problems import ReportError
from reportgen.render import PdfUnavailable, render


def pdf(report, **options):
    return render(report, "pdf", "report", context(**options))["report.pdf"]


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


def sentence(rng, words):
    return " ".join(rng.choices(["an", "age", "into", "the", "equation", "and", "jump"], k=words))


@pytest.fixture(scope="module")
def specimen():
    return pdf(document())


def test_the_pdf_is_tagged_and_has_bookmarks(specimen):
    with closing(PdfDocument(specimen)) as file:
        assert raw.FPDFCatalog_IsTagged(file.raw)
        marks = [mark.get_title() for mark in file.get_toc()]
    assert marks == ["1 The line and R²", "1.1 Step by step", "2 Tables and charts"]


def test_the_contents_give_the_page_of_each_chapter(specimen):
    pages = texts(specimen)
    number = int(re.search(r"2 Tables and charts (\d+)", pages[0])[1])
    assert "Tables and charts Table 2" in pages[number - 1]


def test_a_footnote_is_on_the_page_that_cites_it(specimen):
    [page] = [text for text in texts(specimen) if "least squares" in text]
    assert "After Legendre" in page
    assert "Ελλάδα" in page
    assert "Россия" in page


def test_every_font_in_the_pdf_is_one_of_ours(specimen):
    names = set()
    with closing(PdfDocument(specimen)) as file:
        for page in file:
            text, name = page.get_textpage(), ctypes.create_string_buffer(99)
            for index in range(text.count_chars()):
                if raw.FPDFText_GetFontInfo(text.raw, index, name, 99, None):
                    names.add(name.value.decode())
    assert names
    assert all("Reportgen" in name for name in names), names


@pytest.mark.parametrize(("paper", "margin"), [("a4", 61), ("a5", 38)])
def test_every_number_of_a_wide_table_lies_between_the_margins(paper, margin):
    table = wide_table(columns=20, rows=2, stub="Unbreakable" * 9)
    text = " ".join(texts(pdf(page_of(table, style=n.Style(paper))), margin))
    for column in range(20):
        assert f"Province{column}" in text
        assert f"{column + 11},001.25" in text
    assert text.count("Year") == text.count("(continued)") + 1 > 1


def test_decimal_marks_line_up():
    numbers = [Number(1234.5, 1), Number(0.125, 3), (Number(-7.25, 2), "**")]
    rows = (*(row("a", number) for number in numbers), row("b", Number(10.75, 2), kind="total"))
    rows += (row("c", ("(", Number(0.357, 3), ")")),)
    marks = lefts(pdf(page_of(n.Table((), rows))), ".")
    assert len(marks) == 5
    assert max(marks) - min(marks) < 0.5


def test_a_long_table_repeats_its_head():
    table = n.Table((row("Country", "Value"),), tuple(row("a", Number(i)) for i in range(70)))
    assert [page.count("Country Value") for page in texts(pdf(page_of(table)))] == [1, 1]


def test_a_new_sheet_starts_on_a_right_hand_page():
    first, second = n.Paragraph(("First",)), n.Paragraph(("Second",))
    pages = texts(pdf(page_of(first, n.Break("sheet"), second)))
    assert len(pages) == 3
    assert pages[1] == ""
    assert "Second" in pages[2]


def test_the_numbers_of_a_drawn_equation_are_text():
    [page] = texts(pdf(page_of(n.Equation((r"\frac{57{,}12}{66.24}",)))))
    assert "57,12" in page
    assert "66.24" in page


def test_an_image_cannot_pull_a_file_into_the_pdf(tmp_path):
    (tmp_path / "other.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    link = f'<image href="{(tmp_path / "other.svg").as_uri()}" width="9" height="9"/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{link}</svg>'
    with pytest.raises(ReportError, match="cannot draw a picture"):
        pdf(page_of(n.Figure(n.Image(svg.encode(), "image/svg+xml", "A picture"))))


def test_a_logo_is_printed_even_without_alt_text():
    file = BytesIO()
    Image.new("RGB", (30, 10), "teal").save(file, "png")
    style = n.Style(logo=n.Image(file.getvalue(), "image/png"))
    with closing(PdfDocument(pdf(page_of(style=style)))) as printed:
        assert len([*printed[0].get_objects([raw.FPDF_PAGEOBJ_IMAGE])]) == 1


def test_without_pango_the_message_gives_the_install_commands(monkeypatch):
    def lacking(name):
        if name.endswith("press"):
            raise OSError("cannot load library 'libpango-1.0-0'")

    monkeypatch.setattr("reportgen.render.worker.import_module", lacking)
    with pytest.raises(PdfUnavailable, match=r"apt install.*brew install.*Windows"):
        pdf(page_of())


def test_an_error_while_printing_is_not_blamed_on_pango(monkeypatch):
    def failing(page):
        raise OSError("No space left on device")

    monkeypatch.setattr("reportgen.render.press.print_pdf", failing)
    with pytest.raises(OSError, match="No space"):
        pdf(page_of())


def small_report():
    chart = chart_of(Points((1, 2), (3, 5), labels=("a", "b")))
    return page_of(n.Figure(chart), n.Paragraph((Math(r"\sqrt{x}"), " ✓")))


def test_another_process_folder_and_time_zone_give_the_same_bytes(tmp_path):
    (tmp_path / "matplotlibrc").write_text("lines.markeredgewidth: 9\nfont.weight: bold\n")
    script = (
        "from reportgen.render.drawings import Drawings\n"
        "drawings = Drawings(); drawings.warm(['pdf'])\n"
        "from render.test_pdf import pdf, small_report\n"
        "open('other.pdf', 'wb').write(pdf(small_report(), drawings=drawings)); drawings.close()"
    )
    changed = {"TZ": "Pacific/Auckland", "PYTHONPATH": str(Path(__file__).parents[1])}
    subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, env=os.environ | changed, check=True
    )
    assert (tmp_path / "other.pdf").read_bytes() == pdf(small_report())


def test_a_short_caption_and_note_take_one_line_each():
    captions = ["The data", "The worked table for the athletes", "Residuals against fitted values"]
    tables = (n.Table((), (row("a"),), (c,), (f"{c}.",), label="Table 2") for c in captions)
    found = lines(pdf(page_of(*tables)))
    assert {*(f"Table 2 {c}" for c in captions), *(f"{c}." for c in captions)} <= set(found)


def test_only_the_last_line_of_a_paragraph_is_short():
    rng = random.Random(3)
    paragraphs = [
        n.Paragraph((sentence(rng, words) + " ", Styled("emphasis", ("jump",)), ", the end."))
        for words in [*range(18, 30)] * 8
    ]
    found = [line for line in lines(pdf(page_of(*paragraphs))) if re.match("[a-z]", line)]
    assert len(found) > len(paragraphs)
    assert [line for line in found if len(line) < 70 and not line.endswith("end.")] == []


def test_no_line_breaks_before_a_footnote_mark_or_at_a_relation():
    paragraphs = [
        n.Paragraph(("i " * count, *ending))
        for count in range(88, 106)
        for ending in [("word.", Footnote(7, ("Note",))), (Math("p"), " < ", Number(0.001, 3))]
    ]
    found = [line.replace("\u2060", "") for line in lines(pdf(page_of(*paragraphs)))]
    assert {"word.7", "p < 0.001"} <= set(found)
    assert sum("word.7" in line for line in found) == 18
    assert sum("p < 0.001" in line for line in found) == 18


def test_a_stylesheet_that_gives_a_marker_content_still_prints(tmp_path):
    (tmp_path / "templates").mkdir()
    (tmp_path / "templates/custom.css").write_text('li::marker { content: "-" }')
    listing = n.Listing(((n.Paragraph(("First",)),),), start=4)
    [page] = texts(pdf(page_of(listing), home=tmp_path))
    assert "First" in page
    assert "4." in page


def test_the_running_head_names_the_chapter_at_the_top_of_the_page():
    one, two, three = (n.Heading(1, (name,)) for name in ("One", "Two", "Three"))
    text, turn = n.Paragraph(("Text",)), n.Break("page")
    pages = texts(pdf(page_of(one, text, turn, text, two, text, turn, three, text, contents=True)))
    assert (pages[1].count("One"), pages[1].count("Two")) == (1, 1)
    assert (pages[2].count("Two"), pages[2].count("Three")) == (0, 2)


def test_without_chapters_the_subtitle_heads_the_later_pages():
    body = n.Paragraph(("First",)), n.Break("page"), n.Paragraph(("Second",))
    assert [page.count("Copy 7") for page in texts(pdf(page_of(*body, subtitle="Copy 7")))] == [
        1,
        1,
    ]


def test_a_wrapped_heading_hangs_under_its_words():
    starts = lefts(pdf(page_of(n.Heading(1, ("Wide " * 20,), number="12.3"))), "W")
    assert starts[0] == pytest.approx(min(starts[1:]), abs=0.5)


def test_a_table_never_leaves_its_last_rows_alone():
    body = []
    for count in range(44, 50):
        rows = (*(row("unit", Number(i)) for i in range(count)), *[row("Sum", kind="total")] * 2)
        body += [n.Table((), rows), n.Break("page")]
    pages = [page for page in texts(pdf(page_of(*body))) if "Sum" in page]
    assert 3 <= min(page.count("unit") for page in pages) < 10
    assert [page.count("Sum") for page in pages] == [2] * 6


def test_the_count_columns_of_a_two_way_table_are_equally_wide():
    head = (row("", n.Cell(("Mark",), 4)), row("Age", *"ZZZZ"))
    table = n.Table(head, (row("Ten", *map(Number, (1, 250, 7, 31))),))
    steps = [b - a for a, b in pairwise(lefts(pdf(page_of(table)), "Z"))]
    assert steps == pytest.approx([steps[0]] * 3, abs=0.5)


def test_a_table_to_fill_in_gives_its_room_equally_to_the_empty_columns():
    head = row("Z", "Q", "i Q i", "wide Q wide", "Q", "Q")
    data = pdf(page_of(n.Table((head,), (row("1.", *[()] * 5),), blank=True)))
    steps = [b - a for a, b in pairwise(lefts(data, "Q"))]
    assert steps == pytest.approx([steps[0]] * 4, abs=1)
    assert steps[0] > 85
