"""DuckDB: a file that can reach nothing but itself, or a caller's relation."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any
from uuid import uuid4

import duckdb

from reportgen.data.engines.catalogue import ListedTable, find_table
from reportgen.data.engines.engine import BATCH, Engine, Field, Relation, Row, T
from reportgen.problems import Place, refusal
from reportgen.spec.located import Scalar

_WHOLE = ("tinyint", "smallint", "integer", "bigint", "utinyint", "usmallint", "uinteger")
_LOCKED_IN = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
}
_TABLES = """
SELECT table_schema, table_name, table_schema = 'main', table_type = 'BASE TABLE'
FROM system.information_schema.tables WHERE table_catalog = 'data'
"""


class DuckDB(Engine):
    dialect, errors, careful_sum = "duckdb", (duckdb.Error,), "FSUM"
    # ISNAN trusts the statistics of a Parquet file, which leave NaN out.
    without_nan = ("CASE WHEN CAST(", 0, " AS VARCHAR) NOT LIKE '%nan' THEN ", 0, " END")

    def _fields(self, result: Any) -> tuple[Field, ...]:
        return tuple(map(self._field, result.columns, result.types))

    def _field(self, name: str, declared: Any) -> Field:
        column, kind = f"t.{self.quoted(name)}", declared.id
        digits = dict(declared.children) if kind == "decimal" else {}
        if kind in _WHOLE or (digits.get("scale") == 0 and digits["precision"] <= 18):
            return Field(name, "whole", f"CAST({column} AS BIGINT)")
        if kind == "double" or (digits.get("scale") and digits["precision"] <= 15):
            return Field(name, "real", f"CAST({column} AS DOUBLE)")
        if kind == "float" or digits.get("scale"):
            return Field(name, "real", f"CAST(CAST({column} AS VARCHAR) AS DOUBLE)")
        if kind == "interval":
            return Field(name, "real", f"EPOCH({column})")
        if kind == "boolean":
            return Field(name, "boolean", column)
        if kind == "date" or kind.startswith("timestamp"):
            return Field(name, "time", f"EPOCH_US({column})")
        return Field(name, "text", f'(CAST({column} AS VARCHAR) COLLATE "binary")')

    def _run(self, select: str) -> Any:
        raise NotImplementedError

    def _rows(self, select: str) -> Sequence[Row]:
        rows: list[Row] = self._run(select).fetchall()
        return rows

    def _batches(self, select: str) -> Iterator[Sequence[Row]]:
        rows = iter(self._run(select).iter_rows())
        while batch := list(islice(rows, BATCH)):
            yield batch


class DuckFile(DuckDB):
    def __init__(self, path: Path, name: str, place: Place | None) -> None:
        super().__init__(name, place)
        self._path = path
        self._open()

    def _open(self) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        # In a database of our own: those of one file would share their settings with the caller's.
        settings: dict[str, Any] = {**_LOCKED_IN, "temp_directory": self._scratch.name}
        self._connection = duckdb.connect(config=settings)
        with self.explained():
            self._connection.execute(
                f"ATTACH {self.literal(str(self._path))} AS data (TYPE duckdb, READ_ONLY);"
                "SET enable_progress_bar = false; SET enable_external_access = false;"
                "USE data; SET lock_configuration = true; BEGIN"
            )

    def table(self, name: Scalar) -> Relation:
        found = find_table(name, self.tables(), self.title)
        sql = f"data.{self.quoted(found.schema)}.{self.quoted(found.name)}"
        relation = replace(self.view(f"SELECT * FROM {sql}", found.name), sql=sql)
        if found.is_stored and all(field.name.lower() != "rowid" for field in relation.fields):
            return replace(relation, identity="(t.rowid + 1)")
        return relation

    def tables(self) -> list[ListedTable]:
        return [ListedTable(*row) for row in self.rows(_TABLES)]

    def only_table(self) -> Relation:
        names = [one.name if one.is_at_hand else ".".join(one[:2]) for one in self.tables()]
        if len(names) != 1:
            listed = ", ".join(f'"{name}"' for name in sorted(names)[:60])
            hint = f"name one in `table`: {listed}" if names else ""
            raise refusal(f"{self.title} has {len(names)} tables", self.place, hint)
        return self.table(Scalar(names[0], self.place))

    def view(self, select: str, name: str) -> Relation:
        sql = f"({select})"
        fields = self.call(lambda: self._fields(self._run(f"SELECT * FROM {sql} AS t")))
        return Relation(self, self.title, sql, fields, path=self._path)

    def close(self) -> None:
        self._connection.close()
        self._scratch.cleanup()

    def _run(self, select: str) -> Any:
        return self._connection.sql(select)

    def _cancel(self) -> None:
        self._connection.interrupt()


class DuckRelation(DuckDB):
    """Its connection is the caller's, with the caller's settings."""

    def __init__(self, given: duckdb.DuckDBPyRelation) -> None:
        super().__init__("DuckDB", None)
        self._given, self._name = given, f"reportgen_{uuid4().hex}"

    def whole(self) -> Relation:
        fields = self.call(lambda: self._fields(self._run(f"SELECT * FROM {self._name}")))
        return Relation(self, "", self._name, fields)

    def release(self) -> None:
        """It holds no lock of its own."""

    def close(self) -> None:
        self._run(f"DROP VIEW {self._name}")

    def _run(self, select: str) -> Any:
        return self._given.query(self._name, select)

    def call(self, work: Callable[[], T]) -> T:
        """A relation cannot be told to stop, but on the main thread DuckDB hears Ctrl+C itself."""
        with self.explained():
            return work()
