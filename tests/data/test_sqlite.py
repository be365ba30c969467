"""SQLite files. The data is invented."""

import sqlite3
from contextlib import closing

import pytest

from reportgen.data.formats import sqlite
from reportgen.data.read import read_table
from reportgen.data.table import Request
from reportgen.inputs import Databases, Inputs
from reportgen.problems import ReportError
from reportgen.spec.located import Scalar
from tests.data.reading import XY, cells, data_spec, read, remarks

SHOP = """
CREATE TABLE "sales ""24" (x, y REAL, zone TEXT, photo BLOB);
INSERT INTO "sales ""24"
  VALUES (1, 0.1, 'top', x'00'), (2.5, NULL, ' low', NULL), ('3', 7, '', NULL);
CREATE TABLE zones (zone TEXT, rent INTEGER);
INSERT INTO zones VALUES ('low', 3), ('top', 9);
CREATE VIEW dear AS SELECT rent AS x, 2 * rent AS y FROM zones WHERE rent > 5;
CREATE VIEW endless AS WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x FROM n)
  SELECT max(x) AS x, 1 AS y FROM n;
"""


@pytest.fixture
def shop(tmp_path):
    with closing(sqlite3.connect(tmp_path / "my shop#.db")) as connection:
        connection.executescript(SHOP)
    return tmp_path / "my shop#.db"


def queried(shop, query, allow_sql=True):
    inputs = Inputs([shop.parent], databases=Databases(allow_sql=allow_sql))
    spec = data_spec(file=shop.name, query=query)
    return read_table(spec, [Request(Scalar("x"), "number")], shop.parent, inputs)


@pytest.mark.parametrize("cells_at_once", [4, 1000])
def test_a_table_with_cells_of_any_type_and_a_lookup_beside_it(shop, monkeypatch, cells_at_once):
    monkeypatch.setattr(sqlite, "_BATCH_CELLS", cells_at_once)
    roles, join = XY | {"zone": "category", "rent": "number"}, [{"table": "zones", "key": "zone"}]
    table = read(shop.parent, roles, file=shop.name, table='Sales "24', join=join)
    assert (cells(table, "x"), cells(table, "y")) == ([1, 2.5, 3], [0.1, None, 7])
    assert cells(table, "rent") == [9, 3, None]
    assert table.column(Request(Scalar("zone"), "category")).levels == ("low", "top")
    assert remarks(table)["table"] == {"table": 'sales "24'}


def test_a_view_is_a_table(shop):
    assert cells(read(shop.parent, file=shop.name, table="dear"), "y") == [18]


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({}, "more than one table"),
        ({"table": "zone"}, 'did you mean "zones"'),
        ({"table": "zones; DROP TABLE zones"}, "no table"),
        ({"table": "endless"}, "it takes too long"),
    ],
)
def test_a_table_that_cannot_be_read(shop, monkeypatch, fields, said):
    monkeypatch.setattr(sqlite, "SECONDS", 0)
    with pytest.raises(ReportError, match=said):
        read(shop.parent, file=shop.name, **fields)


def test_a_query_needs_leave(shop):
    with pytest.raises(ReportError, match="--allow-sql"):
        queried(shop, "SELECT sum(rent) AS x FROM zones", allow_sql=False)
    assert cells(queried(shop, "SELECT sum(rent) AS x FROM zones;"), "x") == [12]


@pytest.mark.parametrize(
    "query",
    [
        "DELETE FROM zones RETURNING rent AS x",
        "SELECT 1 AS x; DROP TABLE zones",
        "ATTACH '{folder}/other.db' AS other",
        "VACUUM INTO '{folder}/other.db'",
        "PRAGMA journal_mode = WAL",
        "-- nothing",
    ],
)
def test_a_query_only_reads(shop, query):
    before = shop.read_bytes()
    with pytest.raises(ReportError, match="failed"):
        queried(shop, query.format(folder=shop.parent))
    assert (shop.read_bytes(), list(shop.parent.iterdir())) == (before, [shop])


def test_changes_in_the_log_are_read_and_a_reader_leaves_none(shop):
    with closing(sqlite3.connect(shop)) as writer:
        writer.executescript("PRAGMA journal_mode = WAL; INSERT INTO zones VALUES ('far', 6);")
        table = read(shop.parent, file=shop.name, table="dear")
        assert (cells(table, "x"), "write_ahead" in remarks(table)) == ([9, 6], True)
    assert cells(read(shop.parent, file=shop.name, table="dear"), "x") == [9, 6]
    assert list(shop.parent.iterdir()) == [shop]


def test_only_a_database_has_tables(tmp_path):
    (tmp_path / "d.csv").write_text("x,y\n1,2\n")
    with pytest.raises(ReportError, match="is not a database"):
        read(tmp_path, file="d.csv", table="sales")
