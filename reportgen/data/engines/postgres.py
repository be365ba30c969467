"""PostgreSQL, in one read-only transaction, so that every pass sees the same snapshot."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

import psycopg
from psycopg.conninfo import conninfo_to_dict

from reportgen.data.engines.catalogue import ListedTable, find_table
from reportgen.data.engines.engine import BATCH, Engine, Field, OutOfRangeError, Relation, Row
from reportgen.problems import Place, Problem, ReportError, refusal
from reportgen.spec.located import Scalar

_DEFAULTS = {
    "connect_timeout": 10,
    "application_name": "reportgen",
    "keepalives_idle": 30,
    "keepalives_interval": 10,
    "keepalives_count": 3,
}
_SESSION = """
BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
SET LOCAL standard_conforming_strings = on; SET LOCAL extra_float_digits = 3;
SET LOCAL synchronize_seqscans = off; SET LOCAL enable_indexonlyscan = off;
SET LOCAL cursor_tuple_fraction = 1; SAVEPOINT sound
"""
# The system's own tables, some of which hold passwords, are left out.
_TABLES = """
SELECT n.nspname, c.relname, pg_table_is_visible(c.oid), c.relkind IN ('r', 'm', 'p')
FROM pg_catalog.pg_class AS c JOIN pg_catalog.pg_namespace AS n ON n.oid = c.relnamespace
WHERE c.relkind IN ('r', 'm', 'p', 'v', 'f') AND n.nspname !~ '^(pg_|information_schema$)'
AND has_schema_privilege(n.oid, 'USAGE') AND has_any_column_privilege(c.oid, 'SELECT')
"""
# 52 bits, which a double holds. The place itself is many times slower to turn into a number.
_IDENTITY = "(hashtidextended(t.ctid, CAST(t.tableoid AS BIGINT)) & 4503599627370495)"
_ADDRESS = ("t.tableoid", "t.ctid")  # the partition, and (page,slot) in it
_STRETCHES = """
SELECT CAST(t.tableoid AS BIGINT), width_bucket(t.ctid, CAST(ARRAY[{starts}] AS TID[])), COUNT(*)
FROM {table} AS t GROUP BY t.tableoid, 2 ORDER BY 1, 2
"""
# The driver's own words may repeat a part of the address.
_CAUSES = {
    "password": "it did not accept the user and the password",
    "does not exist": "it has no such database or user",
    "refused": "nothing listens at its address",
    "timeout": "it did not answer in time",
    "host": "its host is unknown, or does not admit this machine",
    "SSL": "no secure connection could be made",
    "too many": "it has too many connections",
}


class Postgres(Engine):
    dialect, errors, fence_every = "postgres", (psycopg.Error,), 1
    fence = ("", " OFFSET '0'")  # a bare 0 needs a cast, which rules out parallel workers
    without_nan = ("NULLIF(", 0, ", 'NaN')")

    def __init__(self, address: str, title: str, place: Place | None) -> None:
        super().__init__(title, place)
        self._address, self._cursors = address, count()
        self._open()

    def _open(self) -> None:
        self._connection = self._connect(self._address)
        with self.explained():
            self._connection.execute(_SESSION)

    def _connect(self, address: str) -> psycopg.Connection[Row]:
        try:
            given = conninfo_to_dict(address)
        except (psycopg.Error, ValueError):
            hint = "write postgresql://USER:PASSWORD@HOST/NAME, with %40 for an @ and %25 for a %"
            raise refusal(f"the address of {self.title} is malformed", self.place, hint) from None
        settings = {**_DEFAULTS, **given, "client_encoding": "utf8"}
        try:
            return psycopg.connect(
                psycopg.conninfo.make_conninfo("", **settings),  # type: ignore[arg-type]
                autocommit=True,
                prepare_threshold=None,
            )
        except (psycopg.Error, ValueError) as error:
            causes = (cause for word, cause in _CAUSES.items() if word in str(error))
            hint = next(causes, "check its address with psql")
        raise refusal(f"cannot connect to {self.title}", self.place, hint)

    def table(self, name: Scalar) -> Relation:
        found = find_table(name, (ListedTable(*row) for row in self.rows(_TABLES)), self.title)
        sql = f"{self.quoted(found.schema)}.{self.quoted(found.name)}"
        relation = replace(self.view(f"SELECT * FROM {sql}", found.name), sql=sql)
        if found.is_stored:
            return replace(relation, identity=_IDENTITY, address=_ADDRESS)
        return relation

    def view(self, select: str, name: str) -> Relation:
        sql = f"({select})"
        empty = f"SELECT * FROM {sql} AS t LIMIT 0"
        columns = self.call(lambda: self._connection.execute(empty, binary=True).description)
        return Relation(self, name, sql, tuple(map(self._field, columns or ())))

    def positions(self, relation: Relation, addresses: Sequence[str]) -> list[int]:
        """One pass counts the rows from each address to the next, so nothing is sorted."""
        places = [tuple(map(int, re.findall(r"\d+", address))) for address in addresses]
        starts = sorted({place[1:] for place in places})
        listed = ", ".join(f"'({page},{slot})'" for page, slot in starts)
        first, before = {}, 0
        for part, at, size in self.rows(_STRETCHES.format(starts=listed, table=relation.sql)):
            if at:
                first[(part, *starts[at - 1])] = before + 1
            before += size
        return [first[place] for place in places]

    def close(self) -> None:
        self._connection.close()

    def _field(self, described: psycopg.Column) -> Field:
        name, known = described.name, psycopg.postgres.types.get(described.type_code)
        column = f"t.{self.quoted(name)}"
        kind = known.name if known and known.oid == described.type_code else ""
        is_whole = kind == "numeric" and described.scale == 0
        if kind in ("int2", "int4", "int8"):
            return Field(name, "whole", column)
        if is_whole and (described.precision or 0) <= 18:
            return Field(name, "whole", f"CAST(NULLIF({column}, 'NaN') AS BIGINT)")
        if kind == "float8":
            return Field(name, "real", column)
        if kind == "numeric" and not is_whole:
            return Field(name, "real", f"CAST({column} AS FLOAT8)")
        if through := {"float4": "TEXT", "money": "NUMERIC"}.get(kind):
            return Field(name, "real", f"CAST(CAST({column} AS {through}) AS FLOAT8)")
        if kind == "interval":
            return Field(name, "real", f"CAST(EXTRACT(EPOCH FROM {column}) AS FLOAT8)")
        if kind == "bool":
            return Field(name, "boolean", column)
        if kind in ("date", "timestamp", "timestamptz"):
            micros = f"CAST(EXTRACT(EPOCH FROM {column}) * 1000000 AS BIGINT)"
            return Field(name, "time", f"CASE WHEN isfinite({column}) THEN {micros} END")
        return Field(name, "text", f'(CAST({column} AS TEXT) COLLATE "C")')

    def _rows(self, select: str) -> Sequence[Row]:
        return self._connection.execute(select, binary=True).fetchall()

    def _batches(self, select: str) -> Iterator[Sequence[Row]]:
        name = f"rows_{next(self._cursors)}"
        self._connection.execute(f"DECLARE {name} NO SCROLL CURSOR FOR {select}", binary=True)
        while batch := self._rows(f"FETCH {BATCH} FROM {name}"):
            yield batch
        self._connection.execute(f"CLOSE {name}")

    def _cancel(self) -> None:
        self._connection.cancel_safe(timeout=5)

    def _problem(self, error: Exception) -> ReportError:
        try:
            self._connection.execute("ROLLBACK TO SAVEPOINT sound")  # the snapshot stays
        except psycopg.Error:
            return self.lost()
        if isinstance(error, psycopg.errors.NumericValueOutOfRange):
            message = f"{self.title} met a number too large or too small to work with"
            return OutOfRangeError(Problem(message, self.place))
        return super()._problem(error)
