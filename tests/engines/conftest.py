"""The same rows in a file and in each engine."""

import math
from contextlib import closing
from itertools import count
from pathlib import Path

import polars as pl
import pytest

import reportgen
from tools import servers

_SERIAL = count()
_BY_ROW = {"fitted", "residuals", "leverage", "studentized", "cook"}
"""Lists in the order of the rows, which a table lacks."""
_QUICK_TO_START = {
    "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
    "spark.sql.adaptive.enabled": False,
    "spark.sql.codegen.wholeStage": False,
    "spark.sql.codegen.factoryMode": "NO_CODEGEN",
}
_POSTGRES_TYPES = {pl.Float64: "FLOAT8", pl.Float32: "REAL", pl.Int64: "BIGINT", pl.String: "TEXT"}
_POSTGRES_TYPES |= {pl.Boolean: "BOOL", pl.Date: "DATE"}


class Engine:
    """`put` stores a frame, and gives what a spec's `data` says to read it."""

    databases = None

    def results(self, spec, frame=None, **options):
        return reportgen.analyse(spec, frame, databases=self.databases, **options).results


class Duck(Engine):
    def run(self, sql):
        with closing(pytest.importorskip("duckdb").connect("d.duckdb")) as connection:
            connection.execute(sql)

    def data(self, table):
        return {"file": "d.duckdb", "table": table}

    def put(self, frame):
        name = f"t{next(_SERIAL)}"
        frame.write_parquet(f"{name}.parquet")
        self.run(f"CREATE TABLE {name} AS FROM '{name}.parquet'")
        return self.data(name)


class Postgres(Engine):
    def __init__(self, address):
        self.address, self.databases = address, {"warehouse": address}

    def connect(self):
        return pytest.importorskip("psycopg").connect(self.address, autocommit=True)

    def run(self, sql):
        with self.connect() as connection:
            cursor = connection.execute(sql)
            return cursor.fetchall() if cursor.description else None

    def data(self, table):
        return {"database": "warehouse", "table": table}

    def put(self, frame):
        name = f"t{next(_SERIAL)}"
        columns = (f'"{c}" {_POSTGRES_TYPES[kind.base_type()]}' for c, kind in frame.schema.items())
        self.run(f"CREATE TABLE {name} ({', '.join(columns)})")
        with (
            self.connect() as connection,
            connection.cursor().copy(f"COPY {name} FROM STDIN") as to,
        ):
            for row in frame.iter_rows():
                to.write_row(row)
        return self.data(name)


class Spark(Engine):
    def __init__(self, session, address):
        self.session, self.databases = session, {"warehouse": address}

    def put(self, frame):
        name = f"t{next(_SERIAL)}"
        frame.write_parquet(f"{name}.parquet")
        rows = self.session.read.parquet(str(Path(f"{name}.parquet").absolute()))
        rows.repartition(2).write.saveAsTable(name)
        return {"database": "warehouse", "table": name}


@pytest.fixture
def duckdb(project):
    pytest.importorskip("duckdb", reason="DuckDB is not installed")
    return Duck()


@pytest.fixture(scope="session")
def postgres_address():
    if not servers.postgres_programs():
        pytest.skip("PostgreSQL or psycopg is not installed")
    with servers.postgres() as address:
        yield address


@pytest.fixture
def postgres(project, postgres_address):
    return Postgres(postgres_address)


@pytest.fixture(scope="session")
def spark_server():
    if not servers.has_spark():
        pytest.skip("Spark or Java is not installed")
    with servers.spark(further=_QUICK_TO_START) as server:
        yield server


@pytest.fixture
def spark(project, spark_server):
    return Spark(*spark_server)


@pytest.fixture(params=["duckdb", "postgres"])
def engine(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def large(monkeypatch):
    """A table of over 200 rows counts as large, and a fit keeps about 100 for its pictures."""
    pytest.importorskip("sqlglot", reason="sqlglot is not installed")
    monkeypatch.setattr("reportgen.pushdown.scan.MOST_ROWS", 200)
    monkeypatch.setattr("reportgen.methods.regression.computing.inspection.SAMPLE", 100)


@pytest.fixture
def same():
    """Asserts that two results files have the same figures, to 8 digits."""

    def check(ours, theirs):
        pairs = [(ours.get(key), theirs.get(key), key) for key in ("fits", "analyses")]
        differences = [line for pair in pairs for line in _differences(*pair)]
        assert not differences, "\n".join(differences[:10])
        assert [n["code"] for n in ours["notes"]] == [n["code"] for n in theirs["notes"]]

    return check


def _differences(ours, theirs, path, scale=0):
    if isinstance(ours, dict) and isinstance(theirs, dict):
        ours, theirs = ({k: v for k, v in d.items() if k not in _BY_ROW} for d in (ours, theirs))
    if isinstance(ours, dict) and isinstance(theirs, dict) and list(ours) == list(theirs):
        # A family's steps work through one row, and a table has no first.
        for key in ours.keys() - {"definition", "steps" if ours.get("deviance") else ""}:
            # The end of an interval is a difference, whose digits are those of its width.
            scale = (ours.get("se") or 0) if key in ("low", "high") else 0
            yield from _differences(ours[key], theirs[key], f"{path}.{key}", scale)
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        if all(isinstance(label, str) for label in ours + theirs):  # a table has no row order
            ours, theirs = sorted(ours), sorted(theirs)
        for at, pair in enumerate(zip(ours, theirs, strict=True)):
            yield from _differences(*pair, f"{path}.{at}")
    elif isinstance(ours, float) and isinstance(theirs, float):
        if not math.isclose(ours, theirs, rel_tol=1e-8, abs_tol=1e-12 + 1e-8 * scale):
            yield f"{path}: {ours} != {theirs}"
    elif ours != theirs:
        yield f"{path}: {str(ours)[:200]} != {str(theirs)[:200]}"
