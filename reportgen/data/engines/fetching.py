"""A table's rows brought to this machine, to be read like those of a file."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import polars as pl

from reportgen.data.engines.engine import Kind, Relation
from reportgen.data.evidence import MOST_COLUMNS
from reportgen.data.formats.typed import typed_cells
from reportgen.data.source import LINE, WIDE, RawTable
from reportgen.data.store import Store, Stored
from reportgen.problems import Place

_TYPES: dict[Kind, Any] = {
    "whole": pl.Int64,
    "real": pl.Float64,
    "boolean": pl.Boolean,
    "time": pl.Int64,
    "text": pl.String,
}


def cells_of(column: int, kind: Kind, values: Sequence[Any]) -> list[pl.Series]:
    series = pl.Series(values, dtype=_TYPES[kind])
    if kind == "time":
        series = series.cast(pl.Datetime("us"))
    elif kind == "boolean":
        series = series.cast(pl.String).str.to_uppercase()
    return typed_cells(column, series)


def block_of(cells: list[pl.Series], start: int = 0) -> pl.DataFrame:
    return pl.DataFrame(cells).with_columns(
        pl.int_range(start + 1, start + pl.len() + 1).alias(LINE)
    )


def fetched(relation: Relation) -> RawTable:
    fields, engine = relation.fields, relation.engine

    def blocks(wanted: Sequence[int]) -> Iterator[pl.DataFrame]:
        columns, start = wanted or [0], 0
        listed = ", ".join(f"{fields[at].sql} AS o{at}" for at in columns)
        for batch in engine.batches(f"SELECT {listed} FROM {relation.sql} AS t"):
            found = zip(columns, zip(*batch, strict=True), strict=True)
            yield block_of([s for at, v in found for s in cells_of(at, fields[at].kind, v)], start)
            start += len(batch)

    @cache
    def kept() -> list[Stored]:
        store = Store()
        return [store.put_frame(block) for block in blocks(sorted(upfront))]

    upfront = set(range(min(len(fields), WIDE + MOST_COLUMNS)))

    def blocks_of_view(wanted: Sequence[int]) -> Iterator[pl.DataFrame]:
        """Its order may change between queries, so all that could be needed comes at once."""
        upfront.update(wanted)
        return (stored.frame() for stored in kept())

    return RawTable(
        name=relation.name,
        path=relation.path,
        headers=tuple(field.name.strip() for field in fields),
        blocks=blocks if relation.identity else blocks_of_view,
        place=lambda row, column: Place(relation.name or "data frame"),
        wordy=tuple(at for at, field in enumerate(fields) if field.kind == "text"),
        is_unordered=True,
    )
