"""Passes over one table of an engine, and the few rows that come back from them."""

import logging
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import polars as pl

from reportgen.data.engines.engine import Relation, Row
from reportgen.data.engines.fetching import cells_of
from reportgen.data.notation import as_text
from reportgen.data.table import Request
from reportgen.problems import printable
from reportgen.pushdown.select import select
from reportgen.pushdown.terms import COUNT, ONE, Term, among, number
from reportgen.sample.rows import Chunk

MOST_ROWS = 100_000
"""The most groups or levels that come back. A table no longer than this is simply fetched."""
PILOT = 20_000
"""How many rows give a first impression of a table."""


def announce(relation: Relation, reason: str) -> None:
    """On standard error, unless a calling program has set up logging."""
    what = f'"{relation.name}"' if relation.name else "the data"
    line = f"fetching the rows of {what}, since {reason}"
    logging.getLogger("reportgen").warning(printable(line).replace("##[", "## ["))


class Scan:
    def __init__(self, relation: Relation, used: Collection[int], label: int | None) -> None:
        self.relation, self.engine, self._label = relation, relation.engine, label
        self.headers = tuple(field.name.strip() for field in relation.fields)
        self.fields = [Term((f.sql,), role="field", may_lack=True) for f in relation.fields]
        # Rows that tie in every column in use are as good as each other.
        order = ", ".join(relation.fields[at].sql for at in used)
        numbered = f"ROW_NUMBER() OVER ({f'ORDER BY {order}' if order else ''})"
        self.identity = Term((relation.identity or numbered,), role="field")
        self._name = None if label is None else self.fields[label]
        self._address = _joined(*relation.address) if relation.address else None
        self._names: dict[int, Any] = {}
        self._addresses: dict[int, Any] = {}
        self._positions: dict[int, int] = {}
        self._reasons: set[str] = set()

    def rows(self, outputs: Sequence[Term], where: Term = ONE, ending: str = "") -> Sequence[Row]:
        return self.engine.rows(select(self.relation, outputs, where, ending))

    def grouped(
        self, keys: Sequence[Term], sums: Sequence[Term], where: Term, most: int | None
    ) -> Sequence[Row] | None:
        """None if there are more groups than `most`. A look at some rows often shows it."""
        positions = ", ".join(str(at) for at in range(1, len(keys) + 1))
        if not keys or most is None:
            return self.rows([*keys, *sums], where, f"GROUP BY {positions}" if keys else "")
        some = select(self.relation, keys, where, f"LIMIT {2 * most + PILOT}")
        distinct = f"SELECT COUNT(*) FROM (SELECT DISTINCT * FROM ({some}) AS s) AS s"
        if self.engine.rows(distinct)[0][0] > most:
            return None
        rows = self.rows([*keys, *sums], where, f"GROUP BY {positions} LIMIT {most + 1}")
        return rows if len(rows) <= most else None

    def tally(self, term: Term, where: Term, most: int) -> dict[Any, int] | None:
        """The rows of each value, None among them."""
        rows = self.grouped([term], [COUNT], where, most)
        return None if rows is None else {row[0]: row[1] for row in rows}

    def chunk(self, columns: Mapping[Request, Term], where: Term, ending: str = "") -> Chunk:
        """Ascending by number. In `ending`, o1 is that number."""
        outputs = [self.identity, *map(number, columns.values())]
        called = self._name or self._address
        rows = self.rows([*outputs, called] if called else outputs, where, ending)
        if called:
            known = self._names if self._name else self._addresses
            known.update((row[0], row[-1]) for row in rows)
        chunk = _chunk_of(rows, columns)
        return chunk[np.argsort(chunk.numbers)]

    def stream(self, columns: Mapping[Request, Term], where: Term, reason: str) -> Iterator[Chunk]:
        if reason not in self._reasons:
            self._reasons.add(reason)
            announce(self.relation, reason)
        outputs = [self.identity, *map(number, columns.values())]
        batches = self.engine.batches(select(self.relation, outputs, where, "ORDER BY 1"))
        return (_chunk_of(batch, columns) for batch in batches)

    def numbered(self, numbers: Collection[int]) -> Term:
        return among(self.identity, map(int, numbers), self.engine)

    def labels(self, rows: Sequence[int]) -> list[str | int]:
        if self._label is None:
            return [*self.positions(rows)]
        if unknown := set(rows) - self._names.keys():
            self.chunk({}, self.numbered(unknown))
        texts = self.texts(self._label, [self._names[row] for row in rows])
        blank = [row for row, text in zip(rows, texts, strict=True) if not text]
        positions = iter(self.positions(blank))
        return [text or next(positions) for text in texts]

    def positions(self, rows: Sequence[int]) -> list[int]:
        """Where these rows stand in the table, from 1."""
        if self._address is None:
            return [int(row) for row in rows]
        if unknown := set(rows) - self._addresses.keys():
            for row, address in self.rows([self.identity, self._address], self.numbered(unknown)):
                self._addresses[row] = address
        if uncounted := list(set(rows) - self._positions.keys()):
            found = self.engine.positions(self.relation, [self._addresses[r] for r in uncounted])
            self._positions.update(zip(uncounted, found, strict=True))
        return [self._positions[row] for row in rows]

    def texts(self, column: int, values: Sequence[Any]) -> list[str | None]:
        """As the cells of a file would show these values."""
        cells = cells_of(column, self.relation.fields[column].kind, values)[0]
        texts = cells if cells.dtype == pl.String else as_text(cells)
        return texts.str.normalize("NFC").to_list()


def _joined(first: str, second: str) -> Term:
    """As text. It is slow, so it is no field: only the rows that come back are worth it."""
    parts = (Term((first,), role="field"), Term((second,), role="field"))
    return Term(("CONCAT(", 0, ", ", 1, ")"), parts)


def _chunk_of(rows: Sequence[Row], keys: Collection[Request]) -> Chunk:
    numbers, *columns = zip(*rows, strict=True) if rows else [()] * (1 + len(keys))
    values = {key: np.array(column, float) for key, column in zip(keys, columns, strict=False)}
    return Chunk(np.array(numbers, np.int64), values)
