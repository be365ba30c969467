"""What a spec says about its PDF."""

import hashlib

import pytest
from pypdf import PdfReader
from render.pdf_pages import needs_pango

import reportgen
from reportgen.problems import ReportError

DATA = b"x,y\n1,2\n2,5\n3,5\n4,9\n"


def build(folder, more="", to="pdf"):
    (folder / "data.csv").write_bytes(DATA)
    (folder / "a.yaml").write_text(f"data: data.csv\nformula: y ~ x\n{more}")
    reportgen.build(folder / "a.yaml", folder / "out", to=to)
    return folder / f"out/a.{to}"


@pytest.mark.parametrize(
    ("line", "is_css"), [("", False), pytest.param("pdf: css", True, marks=needs_pango)]
)
def test_the_spec_chooses_the_engine_and_both_record_the_datas_checksum(tmp_path, line, is_css):
    metadata = PdfReader(build(tmp_path, line)).metadata
    assert ("WeasyPrint" in (metadata.producer or "")) == is_css
    assert metadata.keywords == f"data.csv sha256:{hashlib.sha256(DATA).hexdigest()}"


@pytest.mark.parametrize(("size", "width"), [("Small", "50.0%"), ("60%", "60.0%"), ("full", "100")])
def test_a_plot_takes_a_size(tmp_path, size, width):
    source = build(tmp_path, f"plots:\n  line:\n    size: {size}", to="typ").read_text()
    figures = [line for line in source.splitlines() if line.startswith("#report-figure")]
    assert f"width: {width}" in figures[0]


@pytest.mark.parametrize("size", ["huge", "5%", "120%", "60", "0.6"])
def test_another_size_is_refused_with_the_choices(tmp_path, size):
    with pytest.raises(ReportError, match="small, medium, full"):
        build(tmp_path, f"plots:\n  line:\n    size: {size}")
