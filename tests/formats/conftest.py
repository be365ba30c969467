import shutil
import subprocess

import pytest
from formats.sample import STEM, files, write
from openpyxl import load_workbook


@pytest.fixture(scope="session")
def office(tmp_path_factory):
    """The sample's Word file, and its workbook with one y changed, as LibreOffice prints them."""
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice is not installed")
    folder = tmp_path_factory.mktemp("office")
    write(folder, files("docx", stem="word") | files("xlsx"))
    book = load_workbook(folder / f"{STEM}.xlsx")  # saving drops the stored values
    [cell] = [cell for cell in book.worksheets[0]["F"] if cell.value == 8]
    cell.value = 12
    book.save(folder / "changed.xlsx")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", "word.docx", "changed.xlsx"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=300)
    return folder
