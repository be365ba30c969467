"""A PDF that declares PDF/UA passes its validator, and one that could not does not declare it."""

import shutil
import subprocess
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from render.pdf_pages import declares_ua, needs_pango, pdf, stacked, texts
from render.specimen import chart_of, document, page_of, row

from reportgen.cli import run
from reportgen.document import nodes as n
from reportgen.document.chart import Axis
from reportgen.document.text import Footnote, Link, Math, Number, Styled

SPECS = Path(__file__).parents[2] / "specs"


def picture(alt=""):
    file = BytesIO()
    Image.new("RGB", (30, 10), "teal").save(file, "png")
    return n.Image(file.getvalue(), "image/png", alt)


def awkward():
    link = Link("https://example.org", ("a link", Footnote(1, ("A note",))))
    long = tuple(row((link,), Number(count)) for count in range(70))
    body = (
        n.Heading(1, (link, Styled("emphasis", (Math("x"),))), "top"),
        n.Listing(((n.Figure(picture("Teal")), n.TableNode((), long[:2])),)),
        n.TableNode((row((Link("#top", ("Top",)),), Math("x")),), long, (link,), label="Table 1"),
        n.Break("page"),
        n.Figure(picture(), ("Its caption describes it",), label="Figure 1"),
    )
    return page_of(*body, contents=True, style=n.Style(logo=picture()))


@pytest.mark.skipif(not shutil.which("verapdf"), reason="needs veraPDF")
def test_the_shipped_reports_and_an_exam_pass_verapdf(tmp_path):
    exam = SPECS / "exams/regression.yaml"
    assert run(["build", str(SPECS), "--to", "pdf", "-o", str(tmp_path / "r")]) == 0
    options = ["--copies", "2", "--seed", "1", "--to", "pdf", "-o", str(tmp_path / "e")]
    assert run(["exam", str(exam), *options]) == 0
    (tmp_path / "specimen.pdf").write_bytes(pdf(document()))
    (tmp_path / "awkward.pdf").write_bytes(pdf(awkward()))
    mixed = {file.name: file.read_bytes() for file in sorted(tmp_path.glob("*.pdf"))}
    (tmp_path / "stack.pdf").write_bytes(stacked(mixed | {"again": mixed["awkward.pdf"]}))
    files = sorted(tmp_path.rglob("*.pdf"))
    assert tmp_path / "e/regression-papers.pdf" in files
    assert [file.name for file in files if not declares_ua(file.read_bytes())] == []
    command = ["verapdf", "--flavour", "ua1", "--format", "text", "--verbose", *files]
    verdicts = subprocess.run(command, capture_output=True, text=True).stdout
    assert verdicts.count("PASS ") == len(files), verdicts


@pytest.mark.parametrize(
    "report",
    [
        page_of(n.Figure(picture())),
        page_of(n.Heading(1, ("One",)), n.Heading(3, ("Three",))),
        page_of(n.Paragraph(("\U0010fffd",))),
        page_of(n.Figure(chart_of(x=Axis("\U0010fffd")))),
        pytest.param(page_of(n.Paragraph(("Text",)), style=n.Style(pdf="css")), marks=needs_pango),
    ],
    ids=["no alt text", "a level skipped", "no glyph", "no glyph in a chart", "css"],
)
def test_a_pdf_that_falls_short_is_written_without_the_claim(report):
    data = pdf(report)
    assert "A title" in texts(data)[0]
    assert not declares_ua(data)


@pytest.mark.skipif(not Path("/usr/share/fonts/truetype/dejavu").is_dir(), reason="needs DejaVu")
def test_a_character_that_our_fonts_lack_comes_from_a_font_of_the_machine():
    letter = "\U0001d670"  # only DejaVu Sans Mono has it
    data = pdf(page_of(n.Paragraph((letter,))))
    assert letter in texts(data)[0]
    assert declares_ua(data)
