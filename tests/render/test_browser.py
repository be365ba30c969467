"""The HTML page, as Chromium shows, copies and prints it."""

import re
import shutil
import subprocess
from dataclasses import replace
from io import BytesIO

import numpy as np
import openpyxl
import pypdfium2
import pytest
from PIL import Image
from render.specimen import chart_of, cloud, context, document, page_of, row, wide_table

from reportgen.document import nodes as n
from reportgen.document.chart import Points
from reportgen.document.text import Math, Number
from reportgen.render import render

PHONE = {"viewport": {"width": 390, "height": 800}}
FRACTION = n.Equation((r"\frac{1+2}{\sqrt{3}}",))


@pytest.fixture
def tab(browser):
    """Opens a file."""

    def opened(file, **options):
        page = browser.new_page(permissions=["clipboard-read"], **options)
        page.goto(file.resolve().as_uri())
        page.evaluate("document.fonts.ready")
        return page

    yield opened
    for window in browser.contexts:
        window.close()


@pytest.fixture
def show(tab, tmp_path):
    """Opens a document, made with the templates in `tmp_path`."""

    def shown(report, code="en", **options):
        html = render(report, "html", "a", context(tmp_path, code))["a.html"]
        (tmp_path / "a.html").write_bytes(html)
        return tab(tmp_path / "a.html", **options)

    return shown


def copied(page, selector, kind="text/plain"):
    page.locator(selector).first.evaluate("node => getSelection().selectAllChildren(node)")
    page.keyboard.press("ControlOrMeta+c")
    read = "async kind => (await (await navigator.clipboard.read())[0].getType(kind)).text()"
    return page.evaluate(read, kind)


def printed(page, **options):
    """The text inside the margins."""
    margin = dict.fromkeys(("top", "right", "bottom", "left"), "20mm")
    sheets = pypdfium2.PdfDocument(page.pdf(margin=margin, **options))
    texts = (s.get_textpage().get_text_bounded(right=s.get_width() - 55) for s in sheets)
    return " ".join(texts)


def greys(page, selector):
    """The background's, and the darkest and the lightest."""
    picture = Image.open(BytesIO(page.locator(selector).first.screenshot()))
    pixels = np.array(picture.convert("L"))
    return np.median(pixels), pixels.min(), pixels.max()


def models():
    error = ("(", Number(0.25, 2), ")")
    head = (row("", n.Cell(("Old",), 2), "New"), row("", "A", "B", "C"))
    rows = (
        row(
            "A name so long that it has to wrap", (Number(-1.5, 1), "***"), "", Number(-12345.6, 1)
        ),
        row("", error, "", error),
        row("", "", "", Number(-6e-8, 2, scientific=True)),
    )
    return page_of(n.TableNode(head, rows))


@pytest.mark.parametrize(
    ("code", "numbers"),
    [
        ("en", [["-1.5", "", "-12,345.6"], ["0.25", "", "0.25"], ["", "", "-6.00E-8"]]),
        ("it", [["-1,5", "", "-12345,6"], ["0,25", "", "0,25"], ["", "", "-6,00E-8"]]),
    ],
)
def test_a_table_copied_as_text_has_bare_numbers_under_their_heads(show, code, numbers):
    lines = copied(show(models(), code), ".scroll").strip("\n").split("\n")
    cells = [[cell.strip(" ") for cell in line.split("\t")[1:]] for line in lines]
    assert cells == [["Old", "", "New"], ["A", "B", "C"], *numbers]


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_a_spreadsheet_reads_the_copied_table_as_numbers(show, tmp_path):
    (tmp_path / "paste.html").write_text(copied(show(models()), ".scroll", "text/html"), "utf-8")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    convert = ["--infilter=calc_HTML_WebQuery", "--convert-to", "xlsx", "paste.html"]
    subprocess.run(["soffice", profile, "--headless", *convert], cwd=tmp_path, check=True)
    rows = openpyxl.load_workbook(tmp_path / "paste.xlsx").active.values
    assert [cells[1:] for cells in rows][2:] == [
        (-1.5, None, -12345.6),
        (0.25, None, 0.25),
        (None, None, -6e-8),
    ]


def test_a_reader_still_sees_the_minus_the_stars_and_the_power(show):
    text = printed(show(models())).replace(" ", "").replace("\u202f", "")
    assert all(shown in text for shown in ("−1.5***", "(0.25)", "−6.00×10"))
    assert "E-8" not in text


def test_a_copied_formula_keeps_its_powers_and_fractions(show):
    step = n.Equation(("V", "= 386 - 19.6^2", r"= \frac{1+2}{10}"), ("Variance",))
    page = show(page_of(step, n.Paragraph((Math("19.6^2 + 2^{n-1}"),))))
    assert copied(page, ".equation").strip() == "V = 386 − 19.6² = (1 + 2)/10"
    assert copied(page, "main p").split() == ["19.6^2", "+", "2^(n−1)"]


@pytest.mark.parametrize("paper", ["A4", "A5"])
@pytest.mark.parametrize("columns", [8, 40])
def test_printing_cuts_no_column_of_a_table_or_a_matrix(show, paper, columns):
    cells = [f"{700 + column}.125" for column in range(columns)]
    line = " & ".join(cells)
    matrix = n.Equation(("X", rf"= \begin{{bmatrix}}{line}\\{line}\end{{bmatrix}}"))
    page = show(page_of(wide_table(columns, rows=1), matrix))
    assert page.locator("table:visible").count() == page.locator("mtable:visible").count() == 1
    text = printed(page, format=paper)
    assert [text.count(f"{column + 11},000.25") for column in range(columns)] == [1] * columns
    assert [text.count(cell) for cell in cells] == [2] * columns


@pytest.mark.parametrize("forced", [False, True])
def test_text_charts_and_formulas_are_light_on_dark(show, forced):
    chart = n.Figure(chart_of(Points(*cloud(9))))
    report = page_of(n.Paragraph(("Words",)), FRACTION, chart, wide_table(3))
    page = show(report, color_scheme="null" if forced else "dark")
    if forced:
        darken(page)
    for selector in ("h1", "main p", "math", ".figure svg", "svg text", ".table table"):
        background, _, lightest = greys(page, selector)
        assert background < 60, selector
        assert lightest > 150, selector


def darken(page):
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})


def test_a_page_with_colours_of_its_own_stays_light_even_when_darkened(show, tmp_path):
    (tmp_path / "templates").mkdir()
    (tmp_path / "templates/custom.css").write_text("p { color: #222 }")
    page = show(page_of(n.Paragraph(("Words",)), FRACTION), color_scheme="dark")
    darken(page)
    for selector in ("main p", "math"):
        background, darkest, _ = greys(page, selector)
        assert background > 200
        assert darkest < 100


def test_stylesheets_that_know_nothing_of_copying_show_each_thing_once(show, tmp_path):
    (tmp_path / "templates").mkdir()
    for name in ("report.css", "screen.css"):
        (tmp_path / "templates" / name).write_text("body { margin: 1em }")
    page = show(page_of(wide_table(), n.Paragraph((Math("x^2"),))))
    assert page.locator("table:visible").count() == 1
    assert page.locator("main > p .copied").bounding_box()["width"] == 0


def test_on_a_phone_row_names_stay_while_a_table_scrolls(show):
    page = show(page_of(wide_table()), **PHONE)
    name, number = page.get_by_text("Row1").first, page.get_by_text("11,001.25").first
    before = name.bounding_box()["x"], number.bounding_box()["x"]
    page.locator(".scroll").first.evaluate("box => box.scrollTo(500, 0)")
    assert name.bounding_box()["x"] == pytest.approx(before[0], abs=1)
    assert number.bounding_box()["x"] == pytest.approx(before[1] - 500, abs=1)


@pytest.mark.parametrize("width", [320, 360, 390, 430, 520, 1280])
def test_chart_text_has_11_pixels_and_the_page_never_scrolls_sideways(show, width):
    page = show(document(), viewport={"width": width, "height": 800})
    sizes = """texts => texts.map(text => {
        const {a, b} = text.getScreenCTM();
        return parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
    })"""
    assert min(page.locator("svg text").evaluate_all(sizes)) >= 11
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_a_figure_takes_its_size_but_a_chart_stays_legible(show):
    chart = chart_of(Points(*cloud(9)))
    page = show(page_of(n.Figure(chart, size=0.9), n.Figure(chart, size=0.2)))
    large, small = (svg.bounding_box()["width"] for svg in page.locator("svg").all())
    assert large == pytest.approx(0.9 * page.locator("main").bounding_box()["width"], abs=1)
    assert small * 9 / 372 >= 11


def test_a_drag_over_a_step_selects_it(show):
    page = show(page_of(n.Equation(("V", "= 19.6^2"), ("Variance",))))
    first, last = (part.bounding_box() for part in page.locator(".part").all())
    page.mouse.move(first["x"], first["y"] + 10)
    page.mouse.down()
    page.mouse.move(last["x"] + last["width"], first["y"] + 10)
    page.mouse.up()
    assert page.evaluate("getSelection().toString()").strip() == "V = 19.6²"


def test_a_long_equation_wraps_on_a_phone(show):
    long = "+".join(rf"\frac{{{number}}}{{7}} x_{{{number}}}" for number in range(100, 120))
    page = show(page_of(n.Equation(("y", f"= {long}"))), **PHONE)
    assert page.locator(".equation").evaluate("line => line.scrollWidth <= line.clientWidth")
    assert page.locator("svg").count() == 0


def test_the_numbers_of_a_matrix_line_up_and_its_brackets_stretch(show):
    matrix = r"\begin{bmatrix}1{,}5\\2{,}125\\3\\-10\end{bmatrix}"
    page = show(page_of(n.Equation((matrix,))), "it")
    starts = [number.bounding_box()["x"] for number in page.locator("mn").all()[:3]]
    assert starts == pytest.approx([starts[0]] * 3, abs=1)
    bracket, table = (page.locator(tag).first.bounding_box() for tag in ("mo", "mtable"))
    assert bracket["height"] > 0.9 * table["height"]


def test_the_contents_are_a_click_away_from_the_middle_of_a_long_report(show):
    page = show(document(), **PHONE)
    page.evaluate("scrollTo(0, 2500)")
    link = page.locator(".to-contents").bounding_box()
    page.mouse.click(link["x"] + 5, link["y"] + 5)
    assert abs(page.get_by_role("navigation", name="Contents").bounding_box()["y"]) < 100


def test_a_reader_goes_from_the_index_to_a_report_its_translation_and_back(project, tab, tmp_path):
    project.save("s/week/d.csv", project.rows)
    head = "title: {en: Lines, it: Rette}\nsubtitle: Week 2\nauthor: The author\nlang: [en, it]\n"
    project.save("s/week/a #1.yaml", head + project.spec)
    assert project.run("build s --to html,json").status == 0
    page = tab(tmp_path / "work/output/index.html")
    [listed] = page.locator(".reports li").all_inner_texts()
    assert re.search("Lines.*Week 2.*The author.*Rette", listed, re.DOTALL)
    for link, title in [("Lines", "Lines"), ("Italiano", "Rette"), ("Tutti i rapporti", "Reports")]:
        page.get_by_role("link", name=link).click()
        assert page.title() == title


def test_a_centred_column_has_its_words_in_the_middle_of_its_aligned_numbers(show):
    numbers = (row("a", Number(7111.5, 1)), row("b", Number(2.5117, 4)))
    head, word = (replace(row("c", text), centred=True) for text in ("Fit", "yes"))
    page = show(page_of(n.TableNode((head,), (*numbers, word))))
    edges = """cells => cells.map(cell => {
        const range = new Range();
        range.selectNodeContents(cell.querySelector("span") ?? cell);
        const box = range.getBoundingClientRect();
        return [box.left, box.right];
    })"""
    title, upper, lower, below = page.locator("tr > :last-child").evaluate_all(edges)
    middle = pytest.approx((upper[0] + lower[1]) / 2, abs=1)
    assert sum(title) / 2 == middle and sum(below) / 2 == middle
    assert lower[0] - upper[0] == pytest.approx(lower[1] - upper[1], abs=1)  # three digits each
    assert lower[0] > upper[0] + 15
