"""A long file's columns of bare numbers are parsed apart, and give what their text would."""

import random

import pytest
from data.reading import cells, read_text, remarks

from reportgen.data import spool
from reportgen.data.formats import decoding
from reportgen.data.table import Request
from reportgen.problems import ReportError
from reportgen.spec.located import Scalar

ROLES = {"x": "either", "y": "number"}
RANDOM = random.Random(3)
X = [RANDOM.randint(10, 900) for _ in range(400)]
Y = [RANDOM.randint(-9000, 9000) / 100 for _ in X]
ROWS = [f"{x},{y},u{at}\n" for at, (x, y) in enumerate(zip(X, Y, strict=True))]


def in_blocks(monkeypatch):
    monkeypatch.setattr(spool, "CHUNK_ROWS", 150)
    monkeypatch.setattr(decoding, "BLOCK_BYTES", 1000)


def outcome(folder, content, **fields):
    try:
        table = read_text(folder, content, ROLES, **fields)
        found = {name: cells(table, name, role) for name, role in ROLES.items()}
        doubt = table.column(Request(Scalar("x"), "either")).doubt
        return found, doubt, table.left_out, remarks(table), table.place(len(found["x"]))
    except ReportError as error:
        return str(error)


def test_a_clean_file_is_never_seen_as_text(tmp_path, monkeypatch):
    in_blocks(monkeypatch)
    monkeypatch.delattr(spool, "read_plain")
    assert outcome(tmp_path, "x,y,name\n" + "".join(ROWS))[0] == {"x": X, "y": Y}


@pytest.mark.parametrize("at", [350, 400])
@pytest.mark.parametrize(
    "line",
    [
        "007,1.5,a",
        '"007",1.5,a',
        "1.200,1.5,a",
        "2.5,1.5,a",
        '5,"1,5",a',
        "5,1.200,a",
        "5,12%,a",
        "5,NA,a",
        "5,nan,a",
        "5,inf,a",
        "5,Infinity,a",
        "5,1e999,a",
        "5,,a",
        "5,-999,a",
        "5, 1.5 ,a",
        "5,1.5",
        "5",
        "5,1.5,a,b",
        '5,1.5,"two\nlines"',
        ",,",
        "",
        "x,y,name",
        "\nx,z,other",
        "Source: a survey",
        ",2020,Source: a survey",
        f"{sum(X)},{sum(Y):.2f},Total",
        f"{sum(X)},{sum(Y):.2f},Italia",
    ],
)
def test_a_late_surprise_is_read_as_in_a_short_file(tmp_path, monkeypatch, line, at):
    content = "".join(["x,y,name\n", *ROWS[:at], line + "\n", *ROWS[at:]])
    at_once = outcome(tmp_path, content)
    in_blocks(monkeypatch)
    assert outcome(tmp_path, content) == at_once


@pytest.mark.parametrize("line", ["", "5,1.5", "5,1.5,a,", "5,1.5,a,b", "5,1.5,a,,b"])
def test_a_ragged_line_may_start_a_block(tmp_path, monkeypatch, line):
    start = "".join(["x,y,name\n", *ROWS[:350]])
    content = "".join([start, line + "\n", *ROWS[350:]])
    at_once = outcome(tmp_path, content, label="name")
    monkeypatch.setattr(decoding, "BLOCK_BYTES", len(start) - 1)
    assert outcome(tmp_path, content, label="name") == at_once


def test_a_block_may_start_like_compressed_data(tmp_path, monkeypatch):
    rows = [f"x^{at},{x},{y}\n" for at, (x, y) in enumerate(zip(X, Y, strict=True))]
    in_blocks(monkeypatch)
    assert outcome(tmp_path, "name,x,y\n" + "".join(rows), label="name")[0] == {"x": X, "y": Y}


def test_a_stated_decimal_comma_makes_the_point_a_mark_of_thousands(tmp_path, monkeypatch):
    in_blocks(monkeypatch)
    content = "x;y\n" + "".join(f"{x};1.{x:03}\n" for x in X)
    assert outcome(tmp_path, content, decimal=",")[0]["y"] == [1000 + x for x in X]
