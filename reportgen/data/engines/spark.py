"""Spark: through Spark Connect, or in the session of a caller's DataFrame."""

import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any
from uuid import uuid4

from py4j.protocol import Py4JError
from pyspark.errors import PySparkException

from reportgen.data.engines.engine import BATCH, Engine, Field, Relation, Row
from reportgen.problems import Place, ReportError, refusal
from reportgen.spec.located import Scalar

_WHOLE = ("byte", "short", "integer", "long")
_EPOCH = "TIMESTAMP_NTZ '1970-01-01 00:00:00'"


class Spark(Engine):
    dialect, errors = "spark", (PySparkException, Py4JError, ConnectionError)
    fence, fence_every = ("SELECT INLINE(ARRAY(STRUCT(*))) FROM (", ") AS s"), 5

    def __init__(self, session: Any, title: str, place: Place | None) -> None:
        super().__init__(title, place)
        self._session, self._tag = session, f"reportgen_{uuid4().hex}"
        self._frames: dict[str, Any] = {}

    def table(self, name: Scalar) -> Relation:
        parts = ".".join(map(self.quoted, name.split(".")))
        # Spark would take parquet.`/some/path` for a table, and fill in ${env:NAME}.
        if "${" in name or not self.call(lambda: self._session.catalog.tableExists(parts)):
            raise refusal(f'no table "{name}" in {self.title}', name.place)
        return self.call(lambda: self.of_frame(self._session.table(parts), str(name)))

    def view(self, select: str, name: str) -> Relation:
        return self.call(lambda: self.of_frame(self._session.sql(select), name))

    def of_frame(self, frame: Any, name: str) -> Relation:
        """Its columns are renamed, so that no name of the user's stands in our SQL."""
        declared = frame.schema.fields
        fields = tuple(
            _field(one.name, f"t.c{at}", one.dataType) for at, one in enumerate(declared)
        )
        frame = frame.toDF(*(f"c{at}" for at in range(len(fields))))
        return Relation(self, name, self._registered(frame), fields)

    def pinned(self, relation: Relation, columns: Sequence[int]) -> Relation:
        """Spark has no snapshots, so the executors keep a copy of these columns."""
        numbered = [*(f"c{at}" for at in columns), "monotonically_increasing_id() + 1 AS id"]
        frame = self._frames[relation.sql].selectExpr(*numbered)
        sql = self.call(lambda: self._registered(self._tagged(frame).localCheckpoint()))
        return replace(relation, sql=sql, identity="t.id")

    def literal(self, value: object) -> str:
        return super().literal(value).replace("${", "$\\{")

    def release(self) -> None:
        """It holds no lock."""

    def close(self) -> None:
        for name in self._frames:
            self._session.catalog.dropTempView(name)

    def _registered(self, frame: Any) -> str:
        name = f"{self._tag}_{len(self._frames)}"
        frame.createTempView(name)
        self._frames[name] = frame
        return name

    def _tagged(self, frame: Any) -> Any:
        self._session.addTag(self._tag)  # it holds for this thread alone
        return frame

    def _rows(self, select: str) -> Sequence[Row]:
        rows: list[Row] = self._tagged(self._session.sql(select)).collect()
        return rows

    def _batches(self, select: str) -> Iterator[Sequence[Row]]:
        rows = self._tagged(self._session.sql(select)).toLocalIterator()
        while batch := list(islice(rows, BATCH)):
            yield batch

    def _cancel(self) -> None:
        self._session.interruptTag(self._tag)


class SparkServer(Spark):
    def __init__(self, address: str, title: str, place: Place | None) -> None:
        with warnings.catch_warnings():  # on the version of pandas, which we never ask it for
            warnings.simplefilter("ignore", FutureWarning)
            from pyspark.sql.connect.client.retries import DefaultPolicy
            from pyspark.sql.connect.session import SparkSession

        super().__init__(None, title, place)
        try:  # on our thread, where a checkpoint looks for the active session
            session = self._thread.submit(SparkSession.builder.remote(address).create).result()
        except (PySparkException, ValueError):
            hint = "write sc://HOST:PORT, or sc://HOST:PORT/;token=TOKEN"
            raise refusal(f"the address of {title} is malformed", place, hint) from None
        # By default it would try again for ten minutes. We say ourselves that it gave up.
        warnings.filterwarnings("ignore", r"\[RETRIES_EXCEEDED\]")
        session.client.set_retry_policies([DefaultPolicy(max_retries=4)])
        self._session = session
        self._secrets = re.findall(r"=([^;]{6,})", address)
        self._is_lost = False
        try:
            self.call(lambda: session.version)
        except ReportError:
            session.client.close()
            hint = "check its address and its token, and that Spark Connect runs there"
            raise refusal(f"cannot connect to {title}", place, hint) from None

    def close(self) -> None:
        if self._is_lost:
            self._session.client.close()
        else:
            self._session.stop()

    def _problem(self, error: Exception) -> ReportError:
        reason = str(error)
        if re.search("RETRIES_EXCEEDED|UNAVAILABLE|INVALID_HANDLE", reason):
            self._is_lost = True
            return self.lost()
        for secret in self._secrets:
            reason = reason.replace(secret, "…")
        return super()._problem(Exception(reason))


def _field(name: str, column: str, declared: Any) -> Field:
    kind = declared.typeName()
    is_whole = kind == "decimal" and declared.scale == 0
    if kind in _WHOLE or (is_whole and declared.precision <= 18):
        return Field(name, "whole", f"CAST({column} AS BIGINT)")
    if kind in ("double", "decimal") and not is_whole:
        return Field(name, "real", f"CAST({column} AS DOUBLE)")
    if kind == "float":
        return Field(name, "real", f"CAST(CAST({column} AS STRING) AS DOUBLE)")
    if kind == "boolean":
        return Field(name, "boolean", column)
    times = {
        "date": f"UNIX_DATE({column}) * 86400000000",
        "timestamp": f"UNIX_MICROS({column})",
        "timestamp_ntz": f"TIMESTAMPDIFF(MICROSECOND, {_EPOCH}, {column})",
    }
    if kind in times:
        return Field(name, "time", f"({times[kind]})")
    return Field(name, "text", f"(CAST({column} AS STRING) COLLATE UTF8_BINARY)")
