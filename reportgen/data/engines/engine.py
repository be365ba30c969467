"""What the engines have in common: a read-only session, and a table's columns in five kinds."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeVar

import sqlglot
from sqlglot import exp

from reportgen.problems import Place, ReportError, refusal
from reportgen.spec.located import Scalar

Kind = Literal["whole", "real", "boolean", "time", "text"]
"""A time is microseconds since 1970 in UTC, as a whole number."""
Row = Sequence[Any]
T = TypeVar("T")

BATCH = 50_000
_LONGEST_WAIT = 0.1  # seconds; once polars is loaded, Ctrl+C does not end a wait


class OutOfRangeError(ReportError):
    """The engine stopped at a number too large or too small for a double."""


@dataclass(frozen=True)
class Field:
    name: str
    kind: Kind
    sql: str
    """Its value as that kind, from the table `t`. Text compares byte by byte."""


@dataclass(frozen=True, eq=False)
class Relation:
    """A table, a view or a query."""

    engine: "Engine"
    name: str
    sql: str
    """What stands between FROM and its alias `t`."""
    fields: tuple[Field, ...]
    identity: str | None = None
    """A whole number that tells a row from all others. With one, every scan has the same order."""
    address: tuple[str, str] | None = None
    """Where a row is stored, for `Engine.positions`, if its identity is not its position."""
    path: Path | None = None

    def has_more_rows_than(self, count: int) -> bool:
        some = f"SELECT 1 AS one FROM {self.sql} AS t LIMIT {count + 1}"
        return bool(self.engine.rows(f"SELECT COUNT(*) FROM ({some}) AS t")[0][0] > count)


class Engine:
    dialect: str
    """As sqlglot names it."""
    errors: tuple[type[Exception], ...]
    fence = ("", " OFFSET 0")
    """It stands around a subquery whose columns must not be spelt out wherever they are used."""
    fence_every = 6
    """A planner that sees through more subqueries takes a time that grows exponentially."""
    careful_sum: str | None = None
    """Its aggregate that makes up for rounding, if it has one."""
    without_nan: tuple[str | int, ...] = ("CASE WHEN NOT ISNAN(", 0, ") THEN ", 0, " END")
    """With a double in place of each 0."""

    def __init__(self, title: str, place: Place | None) -> None:
        """`title` is how messages mention it. It never holds the address."""
        self.title, self.place = title, place
        self._is_released, self._thread = False, ThreadPoolExecutor(1)

    def table(self, name: Scalar) -> Relation:
        raise NotImplementedError

    def view(self, select: str, name: str) -> Relation:
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError

    def release(self) -> None:
        """Hold no lock from now on. A later query opens a session of its own."""
        self._is_released = True
        self.close()

    def positions(self, relation: Relation, addresses: Sequence[str]) -> list[int]:
        """Of the rows at these addresses, from 1. Only for a relation that has an `address`."""
        raise NotImplementedError

    def pinned(self, relation: Relation, columns: Sequence[int]) -> Relation:
        """One whose many passes over these columns all see the same rows."""
        return relation

    def query(self, select: Scalar) -> Relation:
        try:
            statements = [s for s in sqlglot.parse(select, self.dialect) if s]
        except sqlglot.errors.SqlglotError as error:
            reason = str(error).partition("\n")[0]
            raise refusal(f"`query` cannot be read: {reason}", select.place) from None
        statements = [s for s in statements if not isinstance(s, exp.Semicolon)]
        is_select = len(statements) == 1 and isinstance(statements[0], exp.Query)
        if not is_select or statements[0].find(exp.DML, exp.Into):
            raise refusal("`query` must be one SELECT", select.place)
        tokens = sqlglot.tokenize(select, self.dialect)
        last = next(t for t in reversed(tokens) if t.token_type != sqlglot.TokenType.SEMICOLON)
        return self.view(select[: last.end + 1], "query")

    def quoted(self, name: str) -> str:
        return exp.to_identifier(name, quoted=True).sql(self.dialect)

    def literal(self, value: object) -> str:
        if isinstance(value, float):
            number = exp.Literal.string(repr(float(value)).replace("inf", "Infinity"))
            return f"CAST({number.sql()} AS {exp.DataType.build('double').sql(self.dialect)})"
        return exp.convert(value).sql(self.dialect)

    def rows(self, select: str) -> Sequence[Row]:
        with self._in_session():
            return self.call(lambda: self._rows(select))

    def batches(self, select: str) -> Iterator[Sequence[Row]]:
        """The rows of a long result, a few at a time."""
        with self._in_session():
            batches = self._batches(select)
            while batch := self.call(lambda: next(batches, None)):
                yield batch

    def call(self, work: Callable[[], T]) -> T:
        """On a thread of its own, so that Ctrl+C is heard and can cancel it."""
        running = self._thread.submit(work)
        try:
            while not wait([running], _LONGEST_WAIT).done:
                pass
        except KeyboardInterrupt:
            with suppress(*self.errors):
                self._cancel()
            wait([running], 5)
            raise
        with self.explained():
            return running.result()

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except self.errors as error:
            raise self._problem(error) from None

    def lost(self) -> ReportError:
        hint = "earlier outputs are as they were; build again once it is back"
        return refusal(f"the connection to {self.title} was lost", self.place, hint)

    @contextmanager
    def _in_session(self) -> Iterator[None]:
        if self._is_released:
            self._open()
        try:
            yield
        finally:
            if self._is_released:
                self.close()

    def _open(self) -> None:
        raise NotImplementedError

    def _problem(self, error: Exception) -> ReportError:
        reason = str(error).strip().partition("\n")[0][:300]
        return refusal(f"{self.title} says: {reason}", self.place)

    def _rows(self, select: str) -> Sequence[Row]:
        raise NotImplementedError

    def _batches(self, select: str) -> Iterator[Sequence[Row]]:
        raise NotImplementedError

    def _cancel(self) -> None:
        raise NotImplementedError
