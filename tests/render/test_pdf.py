import ctypes
import os
import random
import re
import subprocess
import sys
import unicodedata
from contextlib import closing
from dataclasses import replace
from io import BytesIO
from itertools import pairwise

import pytest
from PIL import Image
from pypdfium2 import PdfDocument, raw
from render.pdf_pages import lefts, lines, pdf, texts
from render.specimen import chart_of, document, page_of, row, wide_table

from reportgen.document import nodes as n
from reportgen.document.chart import Axis, Points
from reportgen.document.text import Footnote, Math, Number, Styled
from reportgen.problems import ReportError


def sentence(rng, words):
    return " ".join(rng.choices(["an", "age", "into", "the", "equation", "and", "jump"], k=words))


@pytest.fixture(scope="module")
def specimen():
    return pdf(document())


def test_the_pdf_is_tagged_and_has_bookmarks(specimen):
    with closing(PdfDocument(specimen)) as file:
        assert raw.FPDFCatalog_IsTagged(file.raw)
        marks = [mark.get_title() for mark in file.get_toc()]
    assert [unicodedata.normalize("NFKC", mark) for mark in marks] == [
        "1 The line and R2",
        "1.1 Step by step",
        "2 Tables and charts",
    ]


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
    marks = lefts(pdf(page_of(n.TableNode((), rows))), ".")
    assert len(marks) == 5
    assert max(marks) - min(marks) < 0.5


def test_a_long_table_repeats_its_head():
    table = n.TableNode((row("Country", "Value"),), tuple(row("a", Number(i)) for i in range(70)))
    assert [page.count("Country Value") for page in texts(pdf(page_of(table)))] == [1, 1]


def test_the_numbers_of_a_drawn_equation_are_text():
    [page] = texts(pdf(page_of(n.Equation((r"\frac{57{,}12}{66.24}",)))))
    assert "57,12" in page
    assert "66.24" in page


def test_a_logo_is_printed_even_without_alt_text():
    file = BytesIO()
    Image.new("RGB", (30, 10), "teal").save(file, "png")
    style = n.Style(logo=n.Image(file.getvalue(), "image/png"))
    with closing(PdfDocument(pdf(page_of(style=style)))) as printed:
        assert len([*printed[0].get_objects([raw.FPDF_PAGEOBJ_IMAGE])]) == 1


def small_report():
    chart = chart_of(Points((1, 2), (3, 5), labels=("a", "b")))
    return page_of(n.Figure(chart), n.Paragraph((Math(r"\sqrt{x}"), " ✓")))


def test_another_process_folder_and_time_zone_give_the_same_bytes(tmp_path):
    (tmp_path / "matplotlibrc").write_text("lines.markeredgewidth: 9\nfont.weight: bold\n")
    script = (
        "from render.test_pdf import pdf, small_report\n"
        "open('other.pdf', 'wb').write(pdf(small_report()))"
    )
    changed = {"TZ": "Pacific/Auckland", "PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, env=os.environ | changed, check=True
    )
    assert (tmp_path / "other.pdf").read_bytes() == pdf(small_report())


def test_a_short_caption_and_note_take_one_line_each():
    captions = ["The data", "The worked table for the athletes", "Residuals against fitted values"]
    tables = (n.TableNode((), (row("a"),), (c,), (f"{c}.",), label="Table 2") for c in captions)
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


def test_the_count_columns_of_a_two_way_table_are_equally_wide():
    head = (row("", n.Cell(("Mark",), 4)), row("Age", *"ZZZZ"))
    table = n.TableNode(head, (row("Ten", *map(Number, (1, 250, 7, 31))),))
    steps = [b - a for a, b in pairwise(lefts(pdf(page_of(table)), "Z"))]
    assert steps == pytest.approx([steps[0]] * 3, abs=0.5)


def test_a_table_to_fill_in_gives_its_room_equally_to_the_empty_columns():
    head = row("Z", "Q", "i Q i", "wide Q wide", "Q", "Q")
    data = pdf(page_of(n.TableNode((head,), (row("1.", *[()] * 5),), blank=True)))
    steps = [b - a for a, b in pairwise(lefts(data, "Q"))]
    assert steps == pytest.approx([steps[0]] * 4, abs=1)
    assert steps[0] > 80


def test_no_line_breaks_before_a_footnote_mark_or_at_a_relation():
    paragraphs = [
        n.Paragraph(("i " * count, *ending))
        for count in range(84, 102)
        for ending in [("word.", Footnote(7, ("Note",))), (Math("2"), " < ", Number(0.001, 3))]
    ]
    found = [line.replace("\u2060", "") for line in lines(pdf(page_of(*paragraphs)))]
    assert any(re.fullmatch("(i )?word.7", line) for line in found)  # the range spans a line's end
    assert sum("word.7" in line for line in found) == 18
    assert sum("2 < 0.001" in line for line in found) == 18


def filler(count):
    return [n.Paragraph(("Filler",))] * count


def units(count, **fields):
    rows = (*(row("unit", Number(i)) for i in range(count)), *[row("Sum", kind="total")] * 2)
    return n.TableNode((row("Name", "Value"),), rows, ("Units",), label="Table 1", **fields)


def test_a_table_never_leaves_its_last_rows_alone():
    body = [node for count in range(45, 56) for node in (units(count), n.Break("page"))]
    pages = [page for page in texts(pdf(page_of(*body))) if "Sum" in page]
    assert min(page.count("unit") for page in pages) == 3
    assert [page.count("Sum") for page in pages] == [2] * 11


def test_a_table_of_twenty_regions_stays_on_one_page():
    pages = texts(pdf(page_of(*filler(20), units(20))))
    assert [page.count("unit") for page in pages] == [0, 20]


@pytest.mark.parametrize(
    ("code", "foot", "head"),
    [("en", "The table continues", "(continued)"), ("it", "La tabella continua", "(segue)")],
)
def test_a_longer_table_says_that_it_continues(code, foot, head):
    pages = texts(pdf(page_of(units(120), *filler(30)), code=code))
    assert [foot in page for page in pages] == [True, True, False, False]
    assert [f"Table 1 {head}" in page for page in pages] == [False, True, True, False]


@pytest.mark.parametrize("count", [3, 12])
def test_rows_that_are_taller_than_a_page_lose_nothing(count):
    rows = tuple(row("a", "word " * (4000 // count)) for _ in range(count))
    pages = texts(pdf(page_of(n.TableNode((), rows))))
    assert sum(page.count("word") for page in pages) == 4000 // count * count


def test_steps_are_not_split_after_their_first_line_or_before_their_last():
    steps = [n.Equation(("x", "= 1"), ("Step",))] * 7
    body = [node for count in range(26, 36) for node in (*filler(count), *steps, n.Break("page"))]
    counts = {page.count("Step") for page in texts(pdf(page_of(n.Break("page"), *body)))}
    assert counts & {3, 4, 5}
    assert not counts & {1, 6}


def figure(number=1, **fields):
    chart = chart_of(Points((1, 2), (3, 5)))
    return n.Figure(chart, ("A chart",), f"chart-{number}", f"Figure {number}", **fields)


def test_a_figure_stays_in_place_where_it_fits():
    [page] = texts(pdf(page_of(n.Paragraph(("Before",)), figure(), n.Paragraph(("After",)))))
    assert page.index("Before") < page.index("Figure 1") < page.index("After")


def test_text_closes_the_gap_that_a_figure_would_leave():
    first, second = texts(pdf(page_of(*filler(22), figure(), n.Paragraph(("After",)))))
    assert "After" in first
    assert "Figure 1" in second


BEFORE, AFTER = n.Paragraph(("Before.",)), n.Paragraph(("After.",))
STEP = n.Equation(("x", "= 1"), ("Step",))


def outline(*body):
    """The words that mark each page's parts, in order."""
    pages = texts(pdf(page_of(*body)))
    return [re.findall("Before|After|Step|Part|Table|Figure", page) for page in pages]


def test_a_table_stays_in_place_where_it_fits():
    assert outline(BEFORE, units(20, id="t"), AFTER) == [["Before", "Table", "After"]]


def test_prose_closes_the_gap_that_a_whole_table_would_leave():
    pages = outline(*filler(20), BEFORE, units(20, id="t"), AFTER)
    assert pages == [["Before", "After"], ["Table"]]


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        (BEFORE, [STEP], [["Before"], ["Table", "Step"]]),
        (BEFORE, [AFTER, STEP], [["Before"], ["Table", "After", "Step"]]),
        (BEFORE, [AFTER, AFTER, STEP], [["Before", "After"], ["Table", "After", "Step"]]),
        (BEFORE, [AFTER, n.Heading(1, ("Part",))], [["Before", "After"], ["Table", "Part"]]),
        (n.Heading(1, ("Part",)), [AFTER], [[], ["Part", "Table", "After"]]),
        (n.Paragraph(("Before:",)), [AFTER], [["Before"], ["Table", "After"]]),
    ],
)
def test_a_table_keeps_its_place_by_its_heading_its_lead_and_its_steps(before, after, expected):
    assert outline(*filler(20), before, units(20, id="t"), *after) == expected


def test_a_table_passes_a_figure_only_if_no_page_holds_both():
    tall = outline(BEFORE, figure(), units(24, id="t"), AFTER)
    assert tall == [["Before", "Table", "After"], ["Figure"]]
    short = outline(BEFORE, figure(), units(5, id="t"), AFTER)
    assert short == [["Before", "Figure", "Table", "After"]]


def test_a_figure_fills_the_width_of_the_text_unless_it_has_a_size():
    def span(**fields):
        chart = chart_of(x=Axis(categories=("Q", "Q")))
        left, right = lefts(pdf(page_of(n.Figure(chart, **fields))), "Q")
        return right - left

    assert span() > 180  # two categories are half of the plot apart
    assert span(size=0.5) == pytest.approx(span() / 2, rel=0.02)


def test_the_text_of_an_enlarged_chart_is_no_larger_than_the_prose():
    chart = chart_of(x=Axis("HH"))
    with closing(PdfDocument(pdf(page_of(n.Paragraph(("H",)), n.Figure(chart))))) as file:
        text = file[0].get_textpage()
        boxes = [text.get_charbox(h.start()) for h in re.finditer("H", text.get_text_range())]
    prose, title, _ = (top - bottom for _, bottom, _, top in boxes)
    assert 0.85 * prose < title <= prose


def test_a_long_name_is_never_cut_in_the_running_head():
    name = "Copy 7 · " + "Maria Concetta Immacolata Delle Piane Buonaparte " * 3 + "Junior"
    body = n.Paragraph(("First",)), n.Break("page"), n.Paragraph(("Second",))
    report = n.Document("A long title of an examination " * 3, body, subtitle=name)
    assert name in texts(pdf(report), margin=60)[1]


@pytest.mark.parametrize(("paper", "margin"), [("a4", 61), ("a5", 38)])
def test_every_number_of_a_long_equation_lies_between_the_margins(paper, margin):
    numbers = [str(number) for number in range(70001, 70031)]
    wide = [
        " + ".join(numbers),
        rf"\frac{{{' + '.join(numbers)}}}{{2}}",
        rf"\begin{{bmatrix}}{' & '.join(numbers)}\end{{bmatrix}}",
    ]
    body = [n.Equation(("x", f"= {tex}"), label) for tex in wide for label in ((), ("Step",))]
    body += [n.Paragraph((Math(tex),)) for tex in wide]
    body += [n.TableNode((), (row("a", Math(tex)),)) for tex in wide]
    text = " ".join(texts(pdf(page_of(*body, style=n.Style(paper))), margin))
    assert [text.count(number) for number in numbers] == [12] * 30


def test_a_word_longer_than_the_line_wraps():
    word = "Q" * 150
    body = n.Heading(1, (word,)), n.Paragraph((word,)), n.Code(word), n.TableNode((), (row(word),))
    assert " ".join(texts(pdf(page_of(*body)), margin=61)).count("Q") == 4 * 150


@pytest.mark.parametrize(
    "text", ['"]) #panic() \\', "$a$ *b* _c_ <d> @e `f`", "// g /* h", "= i -- j ~k", "we import"]
)
def test_text_is_never_markup(text):
    body = n.Heading(1, (text,)), n.Paragraph((text,)), n.TableNode((), (row(text),)), n.Code(text)
    [page] = texts(pdf(n.Document(text, body, author=text, contents=True)))
    assert page.count(text) == 7


def test_an_image_cannot_pull_a_file_into_the_pdf(tmp_path):
    Image.new("RGB", (9, 9), "teal").save(other := tmp_path / "other.png")
    for target in (other.as_uri(), other, "../" * 12 + str(other)):
        link = f'<image href="{target}" width="9" height="9"/>'
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{link}</svg>'
        with pytest.raises(ReportError, match="cannot draw a picture"):
            pdf(page_of(n.Figure(n.Image(svg.encode(), "image/svg+xml", "A picture"))))


def test_a_damaged_picture_is_refused():
    with pytest.raises(ReportError, match="cannot draw a picture"):
        pdf(page_of(n.Figure(n.Image(b"\x89PNG\r\n\x1a\n", "image/png", "A picture"))))


def test_an_empty_table_list_or_formula_prints():
    body = n.TableNode((), ()), n.Listing(()), n.Listing(((),), 0), n.Equation(("",)), n.Quote(())
    assert "End" in texts(pdf(page_of(*body, n.Paragraph(("End",)))))[0]


def test_a_centred_column_has_its_words_in_the_middle_of_its_aligned_numbers():
    numbers = (row("a", Number(7111.5, 1)), row("b", Number(2.5117, 4)))
    centred = (replace(row(name, text), centred=True) for name, text in (("", "Q"), ("c", "wwQww")))
    data = pdf(page_of(n.TableNode((next(centred),), (*numbers, *centred))))
    upper, lower = lefts(data, "5")
    assert upper == pytest.approx(lower, abs=0.2)
    head, word = lefts(data, "Q")
    assert head == pytest.approx(word, abs=0.3)
    assert head == pytest.approx(sum(lefts(data, "7")) / 2, abs=1.5)


def test_a_head_that_is_wider_than_its_numbers_stays_on_one_line():
    table = n.TableNode((row("Name", "Std. error"),), (row("a", Number(0.5, 1)),))
    assert "Name Std. error" in lines(pdf(page_of(table)))
