"""A table, a view or a query of an SQLite file, which is opened for reading alone."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import polars as pl

from reportgen.data.formats.splitting import BLANKS
from reportgen.data.formats.typed import cell_place, mixed_column
from reportgen.data.hints import scalar
from reportgen.data.names import matches
from reportgen.data.source import LINE, RawTable, number_of, text_of
from reportgen.data.store import Store, Stored
from reportgen.inputs import Inputs
from reportgen.problems import Place, did_you_mean, refusal
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec

SECONDS, BYTES_A_SECOND = 60, 100_000
"""A view may never end, so reading has so long, and longer for a large file."""
_BATCH_CELLS, _LONGEST_VALUE = 500_000, 16 * 2**20
_READING = (
    sqlite3.SQLITE_SELECT,
    sqlite3.SQLITE_READ,
    sqlite3.SQLITE_FUNCTION,
    sqlite3.SQLITE_RECURSIVE,
)


def from_sqlite(path: Path, name: str, spec: DataSpec, inputs: Inputs) -> RawTable:
    """The rows are fetched once, since SQL may give them in another order each time."""
    if spec.query:
        inputs.databases.require_sql(spec.query.place)
    real = path.resolve()
    log = inputs.find_optional(f"{real.name}-wal", real.parent, spec.place)
    try:
        with closing(_connect(real, has_log=log is not None)) as connection:
            table = None if spec.query else _table_name(connection, name, spec.table)
            select = spec.query or 'SELECT * FROM "{}"'.format(str(table).replace('"', '""'))
            source = _fetch(connection.execute(str(select)), path, name)
    except sqlite3.Error as error:
        raise _failure(error, name, spec) from None
    if table:
        source.remark("table", table=table)
    else:
        source.remark("query")
    if log and log.stat().st_size:
        source.remark("write_ahead", checksum=inputs.checksum(log)[:12])
    return source


def _connect(path: Path, has_log: bool) -> sqlite3.Connection:
    with path.open("rb") as file:
        writes_ahead = file.read(19)[18:] == b"\x02"
    # Even a reader would leave a log beside such a file. Without one, nobody is writing.
    mode = "immutable=1" if writes_ahead and not has_log else "mode=ro"
    connection = sqlite3.connect(f"{path.as_uri()}?{mode}", uri=True)
    connection.execute("PRAGMA trusted_schema = OFF")
    connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST_VALUE)
    connection.set_authorizer(
        lambda action, *_: sqlite3.SQLITE_OK if action in _READING else sqlite3.SQLITE_DENY
    )
    deadline = time.monotonic() + SECONDS + path.stat().st_size / BYTES_A_SECOND
    connection.set_progress_handler(lambda: time.monotonic() > deadline, 100_000)
    return connection


def _table_name(connection: sqlite3.Connection, name: str, wanted: Scalar | None) -> str:
    listed = connection.execute("SELECT name FROM sqlite_master WHERE type IN ('table', 'view')")
    tables = sorted(table for (table,) in listed if not table.startswith("sqlite_"))
    found = tables if wanted is None else matches(wanted, tables)
    if len(found) == 1:
        return str(found[0])
    if wanted is not None:
        raise refusal(f'no table "{wanted}" in {name}', wanted.place, did_you_mean(wanted, tables))
    if not tables:
        raise refusal("this database has no tables", Place(name))
    hint = f"name one beside `file`, as in `table: {scalar(tables[0])}`; {did_you_mean('', tables)}"
    raise refusal("this database has more than one table", Place(name), hint)


def _fetch(cursor: sqlite3.Cursor, path: Path, name: str) -> RawTable:
    if cursor.description is None:
        raise sqlite3.ProgrammingError("it is no SELECT")
    headers = tuple(column[0].strip() for column in cursor.description)
    store, batches, rows = Store(), list[tuple[range, list[Stored]]](), 0
    types: dict[str, set[pl.DataType]] = {}
    while batch := cursor.fetchmany(_BATCH_CELLS // len(headers)):
        columns = [pl.DataFrame(_cells(*one)) for one in enumerate(zip(*batch, strict=True))]
        for form, dtype in (item for column in columns for item in column.schema.items()):
            types.setdefault(form, set()).add(dtype)
        batches.append((range(rows + 1, rows + len(batch) + 1), [*map(store.put_frame, columns)]))
        rows += len(batch)
    # Any cell may have any type, so a column's is known only now.
    schema = {form: next(iter(t)) if len(t) == 1 else pl.Float64() for form, t in types.items()}

    def blocks(wanted: Sequence[int]) -> Iterator[pl.DataFrame]:
        forms = [form(i) for i in wanted for form in (text_of, number_of) if form(i) in schema]
        for lines, columns in batches:
            cells = {series.name: series for i in wanted for series in columns[i].frame()}
            block = pl.DataFrame({LINE: pl.int_range(lines.start, lines.stop, eager=True)})
            yield block.with_columns(
                pl.lit(cells.get(form)).cast(schema[form]).alias(form) for form in forms
            )

    return RawTable(
        name=name,
        path=path,
        headers=headers,
        blocks=blocks,
        place=partial(cell_place, name),
        wordy=tuple(i for i in range(len(headers)) if text_of(i) in schema),
        is_unordered=True,
    )


def _cells(index: int, values: Sequence[Any]) -> list[pl.Series]:
    kinds = set(map(type, values)) - {type(None)}
    if kinds <= {int, float}:
        return [pl.Series(number_of(index), values, pl.Float64 if float in kinds else pl.Int64)]
    if kinds == {str}:
        text = pl.Series(text_of(index), values, pl.String)
        return [text.str.strip_chars(BLANKS).replace("", None)]
    plain = ["BLOB" if isinstance(value, bytes) else value for value in values]
    return mixed_column(index, ["" if value is None else value for value in plain])


def _failure(error: sqlite3.Error, name: str, spec: DataSpec) -> Exception:
    reason = {
        "SQLITE_AUTH": "only a SELECT may be run",
        "SQLITE_INTERRUPT": "it takes too long, or was interrupted",
    }.get(getattr(error, "sqlite_errorname", ""), str(error)[:200])
    if spec.query:
        return refusal(f"the query of {name} failed: {reason}", spec.query.place)
    return refusal(f"cannot read this database: {reason}", Place(name))
