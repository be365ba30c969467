"""From what a spec says, or a caller passes, to a table of some engine."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from reportgen.data.assembly.members import is_set
from reportgen.inputs import Inputs
from reportgen.problems import Place, refusal
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec

if TYPE_CHECKING:
    from reportgen.data.engines.engine import Engine, Relation


def relation_of(spec: DataSpec, folder: Path, inputs: Inputs, frame: object) -> Relation | None:
    """None if the data is in no engine, or is in several files."""
    if frame is not None:
        return _of_frame(frame, inputs)
    if spec.database:
        return _on_server(spec.database, spec, inputs)
    if not spec.file or is_set(spec, folder):
        return None
    path = inputs.find(spec.file[0], folder, spec.file[0].place)
    return _in_file(path, spec, inputs) if _is_duckdb(path) else None


def _is_duckdb(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(12)[8:] == b"DUCK"


def _in_file(path: Path, spec: DataSpec, inputs: Inputs) -> Relation:
    name, table, query = spec.file[0], spec.table, spec.query
    if query:
        inputs.databases.require_sql(query.place)
    with _installed("duckdb", name.place):
        from reportgen.data.engines.duck import DuckFile

    log = path.resolve()  # its latest changes may lie there alone
    inputs.find_optional(f"{log.name}.wal", log.parent, name.place)
    engine = inputs.connection(path, lambda: DuckFile(path, str(name), name.place))
    if query:
        return engine.query(query)
    return engine.table(table) if table else engine.only_table()


def _on_server(database: Scalar, spec: DataSpec, inputs: Inputs) -> Relation:
    if spec.query:
        inputs.databases.require_sql(spec.query.place)
    engine = inputs.connection(str(database), lambda: _connect(database, inputs))
    if spec.query:
        return engine.query(spec.query)
    assert spec.table is not None
    return engine.table(spec.table)


def _of_frame(frame: Any, inputs: Inputs) -> Relation | None:
    if type(frame).__name__ == "DuckDBPyRelation":
        with _installed("duckdb", None):
            from reportgen.data.engines.duck import DuckRelation

        return inputs.connection(id(frame), lambda: DuckRelation(frame)).whole()
    if type(frame).__module__.startswith("pyspark.sql."):
        with _installed("spark", None):
            from reportgen.data.engines.spark import Spark

        engine = inputs.connection(id(frame), lambda: Spark(frame.sparkSession, "Spark", None))
        return engine.call(lambda: engine.of_frame(frame, ""))
    return None


def _connect(database: Scalar, inputs: Inputs) -> Engine:
    address = inputs.databases.address(database, database.place)
    title, place = f'the database "{database}"', database.place
    if re.match("postgres(ql)?://", address):
        with _installed("postgres", place):
            from reportgen.data.engines.postgres import Postgres

        return Postgres(address, title, place)
    if address.startswith("sc://"):
        with _installed("spark", place):
            from reportgen.data.engines.spark import SparkServer

            return SparkServer(address, title, place)
    hint = "a DuckDB or SQLite file goes in the spec's `file`"
    raise refusal(
        f"the address of {title} starts with neither postgresql:// nor sc://", place, hint
    )


@contextmanager
def _installed(extra: str, place: Place | None) -> Iterator[None]:
    try:
        yield
    except ImportError:
        hint = f"run pip install 'reportgen[{extra}]'"
        raise refusal(f'this data needs the extra "{extra}"', place, hint) from None
