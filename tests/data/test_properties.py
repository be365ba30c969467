"""Seeded: one table in many dialects, in chunks of any size, and with its bytes damaged."""

import random
from contextlib import suppress

import polars as pl
import pytest
from data.reading import XY, cells, data_spec, read, read_text, remarks
from data.writers import WRITERS

from reportgen.data import spool
from reportgen.data.formats import decoding
from reportgen.data.read import read_table
from reportgen.data.table import Request
from reportgen.inputs import Inputs
from reportgen.problems import ReportError
from reportgen.spec.located import Scalar

ROLES = {**XY, "area": "either"}
AREAS = ["Nord", "Città, alta", 'the "deep" south', "a;b"]


def random_table(rng):
    def numbers(n):
        scale, decimals = rng.choice([10, 1000, 10**7]), rng.choice([0, 1, 3])
        return [round(rng.uniform(-scale, scale), decimals) for _ in range(n)], decimals

    n = rng.randint(3, 25)
    (x, x_decimals), (y, y_decimals) = numbers(n), numbers(n)
    y[rng.randrange(1, n)] = None
    columns = {"area": [rng.choice(AREAS) for _ in range(n)], "x": x, "y": y}
    return columns, {"x": x_decimals, "y": y_decimals}


def in_some_dialect(rng, columns, decimals):
    separator, decimal = rng.choice(",;\t| "), rng.choice(".,")
    thousands = rng.choice(["", "", "'", "\u00a0", "," if decimal == "." else "."])
    if separator == "," and thousands == ".":
        thousands = ""  # a bare 1.200 between commas is taken for a decimal, by design
    marks = str.maketrans({",": thousands, ".": decimal, "-": rng.choice("-–")})
    absent = "NA" if separator == " " else rng.choice(["", "NA", "n.d."])
    quote_all, padding = rng.random() < 0.3, rng.choice(["", separator])

    def line(texts):
        plain = (t and not quote_all and separator not in t and '"' not in t for t in texts)
        quoted = ('"' + text.replace('"', '""') + '"' for text in texts)
        parts = (t if bare else q for t, bare, q in zip(texts, plain, quoted, strict=True))
        return separator.join(parts) + padding

    def row(area, *numbers):
        texts = (f"{v:,.{d}f}".translate(marks) if v is not None else absent
                 for v, d in zip(numbers, decimals.values(), strict=True))  # fmt: skip
        return line([area, *texts])

    lines = [line([rng.choice([str, str.upper])(name) for name in columns])]
    lines += [row(*cells) for cells in zip(*columns.values(), strict=True)]
    lines.insert(rng.randint(1, len(lines)), rng.choice(["", separator * 2]))
    if rng.random() < 0.4:
        lines.append(row("Totale", *(sum(filter(None, columns[name])) for name in "xy")))
    lines = rng.choice([[], ["Survey of 2026", ""]]) + lines + rng.choice([[], ["", "Source: us"]])
    text = rng.choice(["\n", "\r\n", "\r"]).join(lines) + rng.choice(["", "\n"])
    return text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))


def outcome(folder, content, roles=ROLES):
    """Everything that a caller can see of a file."""
    try:
        table = read_text(folder, content, roles, label="area")
        rows = range(1, sum(table.chunk_sizes) + 1)
        found = {name: cells(table, name, role) for name, role in roles.items()}
        return found, table.left_out, remarks(table), table.labels(rows), table.place(rows[-1])
    except ReportError as error:
        return str(error)


def test_every_dialect_gives_the_same_columns_or_names_the_ambiguity(tmp_path):
    rng, refusals = random.Random(4), 0
    for _ in range(200):
        columns, decimals = random_table(rng)
        content = in_some_dialect(rng, columns, decimals)
        result = outcome(tmp_path, content)
        if isinstance(result, str):
            assert "is ambiguous" in result, content
            refusals += 1
        else:
            found, left_out, *_ = result
            assert found == {n: c + [None] * len(left_out) for n, c in columns.items()}, content
    assert refusals < 20


LATE_SURPRISES = [
    "area,x,y\n" + "a,1,1.200\n" * 9 + 'é,2,"0,5"\n',
    "area;x;y\n" + "a;1;1.5\n" * 9 + "b;2;2,5\n",
    "area,x,y\n" + "010,1,2\n" * 4 + '"a\n\nb",2,3\n' * 9,
    "area,x,y\n" + "a,1,2\nb,2,5O\n" * 9,
    "area,x,y\n" + "a,1,2\nb,2,4\nSubtotal,3,6\n" * 50 + "Total,150,300\n\nnotes\nmore notes\n",
]


def test_any_chunk_size_gives_the_same_table(tmp_path, monkeypatch):
    rng = random.Random(7)
    files = [text.encode() for text in LATE_SURPRISES]
    files += [in_some_dialect(rng, *random_table(rng)) for _ in range(15)]
    at_once = [outcome(tmp_path, content) for content in files]
    for rows, size in (2, 60), (7, 300):
        monkeypatch.setattr(spool, "CHUNK_ROWS", rows)
        monkeypatch.setattr(decoding, "BLOCK_BYTES", size)
        assert [outcome(tmp_path, content) for content in files] == at_once


@pytest.mark.parametrize("kind", ["csv", "parquet"])
def test_a_long_file_streams_and_reports_progress(tmp_path, monkeypatch, kind):
    monkeypatch.setattr(spool, "CHUNK_ROWS", 2000)
    monkeypatch.setattr(decoding, "BLOCK_BYTES", 500)
    getattr(pl.DataFrame({"x": range(5000)}), f"write_{kind}")(tmp_path / "d")
    shares = []
    inputs = Inputs([tmp_path], lambda task, share: shares.append(share))
    table = read_table(data_spec(file="d"), [Request(Scalar("x"), "number")], tmp_path, inputs)
    assert (table.chunk_sizes, cells(table, "x")) == ((2000, 2000, 1000), list(range(5000)))
    assert shares == sorted(shares)
    assert shares[0] < shares[-1] == 1


def damage(rng, content):
    content = bytearray(content)
    for _ in range(rng.choice([1, 3, 10])):
        at = rng.randrange(len(content))
        content[at : at + 1] = rng.choice([rng.randbytes(1), b"\xff", b"\0", b'"', b"\n", b","])
    return bytes(content[: rng.choice([None, None, None, rng.randrange(len(content))])])


def read_everything(folder, content, roles, **fields):
    """Whether it could be read. Anything but a ReportError escapes."""
    (folder / "damaged").write_bytes(content)
    with suppress(ReportError):
        table = read(folder, roles, file="damaged", **fields)
        for name, role in roles.items():
            with suppress(ReportError):
                cells(table, name, role)
        return table.labels([1]) is not None and table.place(1) is not None
    return False


def test_damaged_text_gives_a_table_or_a_message(tmp_path):
    rng, results = random.Random(11), set()
    for _ in range(200):
        content = damage(rng, in_some_dialect(rng, *random_table(rng)))
        roles = {name: rng.choice(["number", "either", "category", "time"]) for name in ROLES}
        fields = rng.choice([{}, {"label": "area"}, {"two_way": "y"}, {"frequency": "x"}])
        results.add(read_everything(tmp_path, content, roles, **fields))
    assert results == {True, False}


@pytest.mark.parametrize("kind", WRITERS)
def test_a_damaged_binary_file_gives_a_table_or_a_message(tmp_path, kind):
    rng = random.Random(kind)
    WRITERS[kind](tmp_path / f"d.{kind}", random_table(rng)[0])
    content = (tmp_path / f"d.{kind}").read_bytes()
    assert not read_everything(tmp_path, content[: len(content) // 3], ROLES)
    for _ in range(5):
        read_everything(tmp_path, damage(rng, content), ROLES)
