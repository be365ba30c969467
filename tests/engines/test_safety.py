"""A spec from a pull request can read the tables that it is allowed, and do nothing else."""

import json
import signal
import sys
import time
from pathlib import Path

import polars as pl
import pytest

from reportgen import ReportError, analyse
from tools.servers import PASSWORD, free_port

LINE = pl.DataFrame({"x": [1, 2, 3, 4, 5], "y": [2, 4, 5, 4, 5]})


def slope(engine, data, **options):
    return engine.results({"data": data, "formula": "y ~ x"}, **options)["fits"]["fit"]["slope"]


def query(engine, text):
    return {key: value for key, value in engine.data("").items() if value} | {"query": text}


def save(project, data):
    project.save("s.yaml", json.dumps({"data": data, "formula": "y ~ x"}))


def test_a_query_needs_leave(engine):
    data = query(engine, f"SELECT x, 2 * y AS y FROM {engine.put(LINE)['table']}; -- twice")
    with pytest.raises(ReportError, match="--allow-sql"):
        slope(engine, data)
    assert slope(engine, data, allow_sql=True) == 1.2


@pytest.mark.parametrize("text", ["DELETE FROM t", "SELECT 1; SELECT 2", "SELECT 1 INTO u"])
def test_a_query_is_one_select(engine, text):
    engine.put(LINE)
    with pytest.raises(ReportError, match="must be one SELECT"):
        slope(engine, query(engine, text), allow_sql=True)


@pytest.mark.parametrize("name", ["pg_catalog.pg_class", "d.csv", "(SELECT 1 AS x, 2 AS y)"])
def test_a_table_is_only_ever_a_name(engine, name):
    engine.put(LINE)
    with pytest.raises(ReportError, match="no table"):
        slope(engine, engine.data(name))


def test_a_duckdb_file_reaches_no_other_file(duckdb):
    duckdb.run("CREATE VIEW outside AS FROM read_csv('d.csv')")
    for data in (duckdb.data("outside"), query(duckdb, "SELECT * FROM read_csv('d.csv')")):
        with pytest.raises(ReportError, match="disabled by configuration"):
            slope(duckdb, data, allow_sql=True)


def test_a_duckdb_file_is_skipped_until_it_changes(duckdb, project):
    table = duckdb.put(LINE)["table"]
    save(project, "d.duckdb")
    before = Path("d.duckdb").read_bytes()
    assert "wrote" in project.run("build s.yaml --to json").out
    assert Path("d.duckdb").read_bytes() == before
    assert "unchanged" in project.run("build s.yaml --to json").out
    duckdb.run(f"UPDATE {table} SET y = 2 * y")
    project.run("build s.yaml --to json")
    assert project.fit("s")["slope"] == 1.2


def test_the_connection_is_read_only(postgres):
    postgres.run("CREATE SEQUENCE IF NOT EXISTS counter")
    with pytest.raises(ReportError, match="read-only transaction"):
        slope(postgres, query(postgres, "SELECT nextval('counter') AS x, 1 AS y"), allow_sql=True)


def test_an_analysis_that_is_kept_locks_nothing(engine, large):
    data = engine.put(pl.concat([LINE] * 60))
    fit = analyse({"data": data, "formula": "y ~ x"}, databases=engine.databases).fits["fit"]
    patience = "SET lock_timeout = '5s';" if engine.databases else ""
    engine.run(f"{patience} ALTER TABLE {data['table']} ADD note TEXT")
    assert "0.6" in fit._repr_html_()


def test_all_passes_see_one_snapshot(postgres, large, monkeypatch):
    from reportgen.data.engines.postgres import Postgres

    data, plain = postgres.put(pl.concat([LINE] * 60)), Postgres.rows

    def with_a_writer(self, select):
        found = plain(self, select)
        postgres.run(f"INSERT INTO {data['table']} VALUES (6, 0)")
        return found

    monkeypatch.setattr(Postgres, "rows", with_a_writer)
    fit = postgres.results({"data": data, "formula": "y ~ x"})["fits"]["fit"]
    assert (fit["n"], fit["slope"]) == (300, 0.6)


def test_a_report_from_a_server_is_always_built_and_holds_no_password(postgres, project, tmp_path):
    data = postgres.put(LINE)
    save(project, data)
    for expected in (0.6, 1.2):
        ran = project.run("build s.yaml --to json,md --database", f"warehouse={postgres.address}")
        assert project.fit("s")["slope"] == expected
        postgres.run(f"UPDATE {data['table']} SET y = 2 * y")
    assert "of the database **warehouse**, 5 rows" in Path("output/s.md").read_text()
    files = [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()]
    assert not any(PASSWORD.encode() in text for text in [*files, (ran.out + ran.err).encode()])


def test_no_message_repeats_a_password(postgres, project):
    save(project, postgres.put(LINE))
    for address, said in {
        postgres.address.replace(PASSWORD, "sesame"): "did not accept",
        postgres.address.replace(PASSWORD, "sesame%zz"): "malformed",
        f"postgresql://me:sesame@127.0.0.1:{free_port()}/shop": "nothing listens",
        "mysql://me:sesame@127.0.0.1/shop": "neither postgresql:// nor sc://",
    }.items():
        ran = project.run("build s.yaml --database", f"warehouse={address}")
        assert said in ran.err and "sesame" not in ran.out + ran.err


def test_a_database_without_an_address_says_how_to_give_one(project):
    save(project, {"database": "my-shop", "table": "t"})
    assert "REPORTGEN_DATABASE_MY_SHOP" in project.run("build s.yaml").err


@pytest.mark.parametrize(
    ("scheme", "driver", "extra"), [("postgresql", "psycopg", "postgres"), ("sc", "py4j", "spark")]
)
def test_a_missing_extra_gets_its_command(monkeypatch, scheme, driver, extra):
    monkeypatch.delitem(sys.modules, f"reportgen.data.engines.{extra}", raising=False)
    for name in (driver, f"{driver}.protocol"):
        monkeypatch.setitem(sys.modules, name, None)
    spec = {"data": {"database": "w", "table": "t"}, "formula": "y ~ x"}
    with pytest.raises(ReportError, match=rf"pip install 'reportgen\[{extra}\]'"):
        analyse(spec, databases={"w": f"{scheme}://127.0.0.1:{free_port()}"})


@pytest.fixture
def stalled(postgres, project):
    """A second build that waits for a locked table, and the server's process for it."""
    data = postgres.put(LINE)
    save(project, data)
    line = f"build s.yaml --to json --database warehouse={postgres.address}"
    assert project.run(line).status == 0
    earlier = project.outputs()
    with postgres.connect() as holder, holder.transaction():
        holder.execute(f"LOCK {data['table']}")
        with project.start(line) as build:
            while not (found := waiting(postgres)):
                assert build.poll() is None
                time.sleep(0.1)
            yield build, found[0][0]
    assert project.outputs() == earlier


def waiting(postgres):
    return postgres.run("SELECT pid FROM pg_locks WHERE NOT granted")


def test_a_lost_connection_leaves_the_outputs_whole(postgres, stalled):
    build, process = stalled
    postgres.run(f"SELECT pg_terminate_backend({process})")
    assert 'the connection to the database "warehouse" was lost' in build.communicate()[1]
    assert build.returncode == 1


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_ctrl_c_cancels_the_query(postgres, stalled):
    build, _ = stalled
    build.send_signal(signal.SIGINT)
    build.communicate()
    assert build.returncode == 130
    assert not waiting(postgres)
