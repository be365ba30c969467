"""An address in the wrong place is never connected to, and its password is never repeated."""

from contextlib import suppress
from pathlib import Path

import pytest

from reportgen.cli import run

ADDRESSES = [
    "postgresql://me:SECRET@db.invalid/shop",
    "postgresql://me@corp:p@ss/SECRET@db.invalid/shop",
    "postgresql://db.invalid/shop?user=me&password=SECRET",
    "sc://db.invalid:15002/;token=SECRET",
]


@pytest.mark.parametrize("address", ADDRESSES)
@pytest.mark.parametrize(
    "line", ["check . --db w={}", "build w={}", "build --allow {}", "init {}", "check s.yaml"]
)
def test_a_misplaced_address_loses_its_password(project, capsys, monkeypatch, line, address):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    Path("s.yaml").write_text(f"data: {{file: '{address}', table: t}}\n")
    with suppress(SystemExit):
        run(line.format(address).split())
    said = "".join(capsys.readouterr())
    assert "db.invalid" in said and "SECRET" not in said
