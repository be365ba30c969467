import shutil
import subprocess

import docx
import pytest
from formats.sample import STEM, files, write
from openpyxl import Workbook, load_workbook


def converted(file):
    """As LibreOffice prints it. Its parts are installed separately."""
    if not (soffice := shutil.which("soffice")):
        pytest.skip("LibreOffice is not installed")
    profile = f"-env:UserInstallation={(file.parent / 'profile').as_uri()}"
    command = [soffice, profile, "--headless", "--convert-to", "pdf", file.name]
    subprocess.run(command, cwd=file.parent, capture_output=True, timeout=300)
    return file.with_suffix(".pdf")


def printed_by(part, file, save_blank):
    """A blank file tells a missing part from a file of ours that it cannot read."""
    if not converted(file).exists():
        save_blank(blank := file.with_stem("blank"))
        if not converted(blank).exists():
            pytest.skip(f"LibreOffice {part} is not installed")
    return file.with_suffix(".pdf")


@pytest.fixture(scope="session")
def printed_word(tmp_path_factory):
    folder = tmp_path_factory.mktemp("writer")
    write(folder, files("docx", stem="word"))
    return printed_by("Writer", folder / "word.docx", lambda file: docx.Document().save(str(file)))


@pytest.fixture(scope="session")
def printed_workbook(tmp_path_factory):
    """The sample's workbook, with one y changed."""
    folder = tmp_path_factory.mktemp("calc")
    write(folder, files("xlsx"))
    book = load_workbook(folder / f"{STEM}.xlsx")  # saving drops the stored values
    [cell] = [cell for cell in book.worksheets[0]["F"] if cell.value == 8]
    cell.value = 12
    book.save(folder / "changed.xlsx")
    return printed_by("Calc", folder / "changed.xlsx", Workbook().save)
