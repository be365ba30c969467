"""The Word file and the LaTeX source, as their real readers print them."""

import shutil
import subprocess
from dataclasses import replace

import pytest
from formats.printed import Printed
from formats.sample import DOCUMENT, LABELS, STEM, files, write

from reportgen.document.nodes import Style


def compiled(engine, folder, written, stem=STEM):
    if not shutil.which(engine):
        pytest.skip(f"{engine} is not installed")
    write(folder, written)
    command = [engine, "-interaction=nonstopmode", "-jobname=out", f"{stem}.tex"]
    for _ in range(2):
        run = subprocess.run(command, cwd=folder, capture_output=True, timeout=300)
        log = (folder / "out.log").read_text(errors="replace")
        assert run.returncode == 0, log[log.find("\n!") :][:2000]
    for fault in ("Missing character", "Overfull", "undefined references"):
        assert fault not in log, log[log.find(fault) :][:400]
    return Printed(folder / "out.pdf")


@pytest.fixture(scope="module", params=["xelatex", "lualatex", "word"])
def printed(request, tmp_path_factory):
    if request.param == "word":
        return Printed(request.getfixturevalue("printed_word"))
    return compiled(request.param, tmp_path_factory.mktemp("tex"), files("tex"))


def test_labels_are_printed_as_typed(printed):
    assert [label for label in LABELS if not printed.has(label)] == []


def test_every_kind_of_passage_is_printed(printed):
    passages = ["Computers & phones", "May 2024", "Contents", "The slope", "Careful.", "3. Third"]
    passages += ["Quoted words.", r"\end{verbatim}", "See the site.", "A note in a caption."]
    passages += ["Figure 1. The cloud", "A broken drawing", "3 rows left out", "Fine print."]
    assert [passage for passage in passages if not printed.has(passage)] == []


def test_a_wide_table_loses_no_column(printed):
    assert all(printed.has(f"{7200.25 + column}") for column in range(16))
    assert printed.has("Table 2 (continued)")


def test_nothing_runs_into_the_margin(printed):
    assert printed.right_margin() > 60


def test_a_wide_matrix_loses_no_entry(printed):
    assert printed.text.replace(" ", "").count("0.123") == 3 * 14


def test_decimal_marks_are_in_line(printed):
    assert printed.mark_of("3.125") == pytest.approx(printed.mark_of("2.5"), abs=0.7)


def test_a_long_table_repeats_its_head(printed):
    assert sum("Position" in page for page in printed.pages) > 1


def test_a_new_sheet_starts_on_an_odd_page(printed):
    assert int(printed.pages[printed.page_of("Fine print") - 1].split()[-1]) % 2 == 1


def test_no_formula_is_misread(printed):
    assert "¿" not in printed.text  # LibreOffice's mark for a syntax error


def test_italian_on_small_paper_compiles_under_an_awkward_name(tmp_path):
    small = replace(DOCUMENT, style=Style("a5"), title="")
    page = compiled(
        "xelatex",
        tmp_path,
        {
            name.replace("5% #1.tex", "a.tex"): content
            for name, content in files("tex", small, "it", "5% #1").items()
        },
        "a",
    )
    assert page.width == pytest.approx(420, abs=1)
    assert page.has("12.345,678") or page.has("12 345,678")
