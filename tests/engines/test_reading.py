"""Where SQL differs from us, and the rules of files on a table's rows."""

import json
from pathlib import Path

import polars as pl
import pytest
from engines import random_specs

from reportgen import ReportError
from reportgen.cli import run


@pytest.fixture(params=["fetched", "in the engine"])
def table(engine, request):
    """Makes a table of 300 rows, numbered by i, and gives the `data` that reads it."""
    if request.param == "in the engine":
        request.getfixturevalue("large")

    def make(columns, further=""):
        engine.run("DROP TABLE IF EXISTS typed")
        rows = f"SELECT {columns} FROM generate_series(1, 300) AS s(i) {further}"
        engine.run(f"CREATE TABLE typed AS {rows}")
        return engine.data("typed")

    return make


def described(engine, data, column, **more):
    spec = {"data": data | more, "analyses": {"a": {"describe": column}}}
    return engine.results(spec)["analyses"]["a"]


def counts(description):
    return [tuple(line.values())[:2] for line in description["frequencies"]]


def test_null_nan_and_the_codes_of_the_spec_are_missing(engine, table):
    cases = "WHEN 1 THEN NULL WHEN 2 THEN CAST('NaN' AS FLOAT8) WHEN 3 THEN -999 ELSE 2.5"
    found = described(engine, table(f"CASE i {cases} END AS x"), "x", missing=[-999])
    assert (found["n"], found["mean"]) == (297, 2.5)


@pytest.mark.parametrize(
    ("value", "said"), [("-999", "may stand for no answer"), ("'Infinity'", "is not a number")]
)
def test_a_stray_value_stops_the_build(engine, table, value, said):
    data = table(f"CASE i WHEN 250 THEN CAST({value} AS FLOAT8) ELSE i % 50 END AS x")
    with pytest.raises(ReportError, match=said):
        described(engine, data, "x")


def test_whole_numbers_divide_as_on_paper(engine, table):
    data = table("1 AS a, 2 + 2 * (i % 2) AS b")
    assert described(engine, data, "r", derive={"r": "a / b"})["mean"] == 0.375


def test_a_derived_column_without_a_value_is_refused(engine, table):
    with pytest.raises(ReportError, match="divides by 0"):
        described(engine, table("i % 7 AS b"), "r", derive={"r": "1 / b"})


@pytest.mark.parametrize("kind", ["REAL", "DECIMAL(6, 2)", "DECIMAL(30, 12)"])
def test_decimals_are_what_they_print_as(engine, table, kind):
    data = table(f"CAST(10.1 + i % 3 * 0.1 AS {kind}) AS x")
    found = described(engine, data, "x", where="x - 10.2 == 0.1")
    assert (found["n"], found["max"]) == (100, 10.3)


def test_times_are_read_in_utc(engine, table):
    data = table("TIMESTAMPTZ '2024-01-01 00:30:00+01' + i % 2 * INTERVAL '1 hour' AS at")
    found = described(engine, data, "C(m)", derive={"m": "year(at) * 100 + month(at)"})
    assert counts(found) == [("202312", 150), ("202401", 150)]


def test_levels_are_sorted_and_spellings_joined(engine, table):
    cases = "WHEN 0 THEN 'nord ' WHEN 1 THEN 'Sud' WHEN 2 THEN 'l''Est \\' WHEN 3 THEN 'n/a'"
    found = described(engine, table(f'CASE i % 6 {cases} ELSE \'Nord\' END AS "a ""b"'), 'a "b')
    assert counts(found) == [("l'Est \\", 50), ("Nord", 150), ("Sud", 50)]


def test_true_and_false_are_levels(engine, table):
    found = described(engine, table("i % 3 = 0 AS flag"), "flag")
    assert counts(found) == [("FALSE", 200), ("TRUE", 100)]


def test_a_collation_that_ignores_case_joins_nothing(duckdb, large):
    duckdb.run("CREATE TABLE t (g TEXT COLLATE NOCASE)")
    duckdb.run("INSERT INTO t SELECT IF(i % 3 = 0, 'A', 'a') FROM range(300) AS s(i)")
    found = described(duckdb, duckdb.data("t"), "g", columns={"g": {"levels": ["A", "a"]}})
    assert counts(found) == [("A", 100), ("a", 200)]


def test_a_row_of_totals_is_no_unit(engine, table):
    data = table("'shop ' || i AS shop, i AS x", "UNION ALL SELECT 'Total', 45150")
    results = engine.results({"data": data, "analyses": {"a": {"describe": "x"}}})
    assert results["analyses"]["a"]["mean"] == 150.5
    assert [(row["label"], row["reason"]) for row in results["left_out"]] == [("Total", "total")]


def test_a_total_among_many_labels_is_found_and_can_be_settled(engine, large, monkeypatch, caplog):
    monkeypatch.setattr("reportgen.pushdown.units.MOST_LABELS", 50)
    names = [*(f"shop {i}" for i in range(300)), "Totale Nord"]
    data = engine.put(pl.DataFrame({"shop": names, "x": [*range(100)] * 3 + [400]}))
    assert described(engine, data, "x", exclude=["totale nord"])["n"] == 300
    assert not caplog.messages
    with pytest.raises(ReportError, match="labelled as a total"):
        described(engine, data, "x")
    assert "Totale Nord" in caplog.messages[0]


def test_a_sum_under_any_label_is_in_doubt(engine, table):
    data = table("i * 1.37 AS x, i * i AS y", "UNION ALL SELECT 45150 * 1.37, 9045050")
    with pytest.raises(ReportError, match="sums or means of other rows"):
        engine.results({"data": data, "formula": "y ~ x"})


def test_rows_have_no_numbers_to_exclude_them_by(engine, table):
    fit = {"formula": "y ~ x", "exclude": [3]}
    with pytest.raises(ReportError, match="no fixed numbers"):
        engine.results({"data": table("i AS x, i % 7 AS y"), "fits": {"f": fit}})


def test_each_report_shows_its_own_rows_alone(engine, large, project, monkeypatch):
    frame = random_specs.table(6).with_columns(name=pl.format("{}-{}", "zone", "name"))
    data = engine.put(frame) | {"label": "name"}
    monkeypatch.setenv("REPORTGEN_DATABASE_WAREHOUSE", getattr(engine, "address", ""))
    project.save("s.yaml", json.dumps({"data": data, "each": "zone", "formula": "y ~ x"}))
    assert project.run("build s.yaml --to json").status == 0
    text = Path("output/s-low.json").read_text()
    assert "low-unit" in text and "mid-unit" not in text and "top-unit" not in text
    own = frame.filter((pl.col("zone") == "low") & pl.col("y").is_not_nan())
    assert project.fit("s-low")["n"] == own.height


@pytest.mark.parametrize("label", [{}, {"label": "name"}])
def test_a_large_table_makes_every_page(engine, large, project, monkeypatch, caplog, label):
    data = engine.put(random_specs.table(7)) | label
    fits = {"a": {"formula": "y ~ x"}, "b": {"formula": "event ~ x + zone", "family": "logit"}}
    monkeypatch.setenv("REPORTGEN_DATABASE_WAREHOUSE", getattr(engine, "address", ""))
    project.save("s.yaml", json.dumps({"data": data, "fits": fits, "lang": ["en", "it"]}))
    ran = project.run("build s.yaml --to md,xlsx")
    assert ran.status == 0, ran.err
    assert "900 rows" in Path("output/s.md").read_text()
    assert not caplog.messages


@pytest.mark.parametrize(
    ("where", "said"),
    [
        ("shop != 9", ["30 rows", "the key “8”", "outside the selection"]),
        ("shop < 8", None),
        ("area > 1 and x <= 100", ["20 rows", "“8” and “9”"]),
    ],
)
def test_rows_that_where_leaves_out_need_no_match(engine, table, where, said):
    Path("shops.csv").write_text("shop,area\n" + "".join(f"{n},{n * n}\n" for n in range(8)))
    data = table("i % 10 AS shop, i AS x, i * i % 17 AS y")
    data |= {"join": {"file": "shops.csv", "key": "shop"}, "where": where}
    notes = engine.results({"data": data, "formula": "y ~ x"})["notes"]
    texts = [note["text"] for note in notes if note["code"] == "unmatched"]
    assert [[part for part in said if part in text] for text in texts] == ([said] if said else [])


def test_a_row_without_a_label_goes_by_its_position(engine, table):
    name = "CASE WHEN i != 250 THEN CONCAT('unit ', i) END AS name"
    data = table(f"{name}, ABS(i - 120) AS x, NULLIF(NULLIF(i, 7), 250) AS y")
    for more, dropped in (({}, {7, 250}), ({"label": "name"}, {"unit 7", 250})):
        fit = engine.results({"data": data | more, "formula": "y ~ x"})["fits"]["fit"]
        assert set(fit["dropped"]) == dropped
        with pytest.raises(ReportError, match="in row 120, where x is 0"):
            engine.results({"data": data | more, "formula": "y ~ log(x)"})


def test_positions_run_through_partitions_and_pass_over_deleted_rows(postgres, large):
    postgres.run("""
        CREATE TABLE parted (x INT, y INT) PARTITION BY RANGE (x);
        CREATE TABLE early PARTITION OF parted FOR VALUES FROM (1) TO (301);
        CREATE TABLE late PARTITION OF parted FOR VALUES FROM (301) TO (601);
        INSERT INTO parted SELECT i, NULLIF(i % 300, 20) FROM generate_series(1, 600) AS s(i);
        DELETE FROM parted WHERE x <= 5""")
    fit = postgres.results({"data": postgres.data("parted"), "formula": "y ~ x"})["fits"]["fit"]
    assert set(fit["dropped"]) == {15, 315}


def test_the_report_says_which_table_of_a_file_it_read(duckdb):
    duckdb.run("CREATE TABLE sales AS SELECT i AS x, i * i AS y FROM range(9) AS s(i)")
    spec = {"data": duckdb.data("sales"), "formula": "y ~ x", "report": ["summary"]}
    Path("s.yaml").write_text(json.dumps(spec))
    assert run(["build", "s.yaml", "--to", "md"]) == 0
    assert "The table read is “sales”." in Path("output/s.md").read_text()
