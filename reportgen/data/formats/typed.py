"""Columns whose cells have types, and the sources made of them: data frames and Parquet."""

import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import polars as pl

from reportgen.data import spool
from reportgen.data.formats.isolated import damaged
from reportgen.data.formats.native import Value, value_of
from reportgen.data.formats.splitting import BLANKS
from reportgen.data.source import LINE, Codebook, RawTable, number_of, text_of
from reportgen.inputs import Progress
from reportgen.problems import Place, refusal

MAX_ROWS = 2_000_000_000
_FAILURES = (pl.exceptions.PolarsError, pl.exceptions.PanicException, OSError, ValueError)
_WORDS = (pl.String, pl.Categorical, pl.Enum, pl.Object)


def from_frame(frame: Any) -> RawTable:
    if hasattr(frame, "iloc") and hasattr(frame, "columns"):
        return _from_pandas(frame)
    try:
        table = frame.collect() if isinstance(frame, pl.LazyFrame) else pl.DataFrame(frame)
    except (TypeError, ValueError, pl.exceptions.PolarsError) as error:
        hint = "pass a pandas or polars data frame, or a dict of columns"
        raise refusal(f"the data is not a data frame: {error}", None, hint) from None
    wordy = [dtype.base_type() in _WORDS for dtype in table.dtypes]
    columns = table.get_columns()
    raw = in_memory(table.columns, wordy, table.height, lambda i: typed_cells(i, columns[i]))
    return replace(raw, codebook=lambda i: _codebook(table.dtypes[i]))


def from_parquet(path: Path, name: str, progress: Progress) -> RawTable:
    @contextmanager
    def guarded() -> Iterator[None]:
        try:
            yield
        except _FAILURES as error:
            raise damaged(name, error) from None

    # Without this, polars panics at a zone such as +05:30. Times are only ever read as UTC.
    os.environ.setdefault("POLARS_IGNORE_TIMEZONE_PARSE_ERROR", "1")
    with guarded():
        ordered = _ordered_by_pandas(path)
        scan = pl.scan_parquet(path, glob=False, hive_partitioning=False)
        schema, rows = scan.collect_schema(), scan.select(pl.len()).collect().item()

    if rows > MAX_ROWS:
        raise refusal(f"more rows than the limit of {MAX_ROWS:,}", Place(name))

    def blocks(wanted: Sequence[int]) -> Iterator[pl.DataFrame]:
        if not schema:
            return
        wanted = wanted or [0]  # some column is needed to count the rows
        for start in range(0, rows, spool.CHUNK_ROWS):
            with guarded():
                part = scan.select(pl.nth(wanted)).slice(start, spool.CHUNK_ROWS).collect()
                columns = zip(wanted, part, strict=True)
                cells = [series for i, column in columns for series in typed_cells(i, column)]
            if not part.height:
                raise damaged(name, "it has fewer rows than it says")
            if rows > part.height:
                progress(f"reading {name}", (start + part.height) / rows)
            yield _block(cells, start, part.height)

    return RawTable(
        name=name,
        path=path,
        headers=tuple(header.strip() for header in schema),
        blocks=blocks,
        place=partial(cell_place, name),
        wordy=tuple(i for i, dtype in enumerate(schema.dtypes()) if dtype.base_type() in _WORDS),
        codebook=lambda i: replace(
            _codebook(schema.dtypes()[i]), order_is_lost=schema.names()[i] in ordered
        ),
    )


def _ordered_by_pandas(path: Path) -> set[str]:
    """The columns that pandas saved as ordered categories. polars does not keep their order."""
    with path.open("rb") as file:
        columns = json.loads(pl.read_parquet_metadata(file).get("pandas", "{}")).get("columns", [])
    return {column["name"] for column in columns if (column.get("metadata") or {}).get("ordered")}


def _from_pandas(frame: Any) -> RawTable:
    """Column by column, since pandas needs pyarrow to speak Arrow."""
    if any(frame.index.names):
        frame = frame.reset_index([n for n in frame.index.names if n not in frame.columns])

    def cells(i: int) -> list[pl.Series]:
        column = frame.iloc[:, i]
        if column.dtype.kind in "iuf" and (values := column.to_numpy()).dtype.kind in "iuf":
            return typed_cells(i, pl.Series(values.astype(values.dtype.newbyteorder("="))))
        given = zip(column.tolist(), column.isna().tolist(), strict=True)
        return mixed_column(i, ["" if absent else value_of(value) for value, absent in given])

    def codebook(i: int) -> Codebook:
        dtype = frame.dtypes.iloc[i]
        if not getattr(dtype, "ordered", False):
            return Codebook()
        levels = [shown(value_of(level)) for level in dtype.categories.tolist()]
        return Codebook(levels, measure="category")

    wordy = [dtype.kind in "OSUT" for dtype in frame.dtypes]
    raw = in_memory([str(header) for header in frame.columns], wordy, len(frame), cells)
    return replace(raw, codebook=codebook)


def in_memory(
    headers: Sequence[str],
    wordy: Sequence[bool],
    rows: int,
    cells: Callable[[int], list[pl.Series]],
    name: str = "",
) -> RawTable:
    return RawTable(
        name=name,
        headers=tuple(header.strip() for header in headers),
        blocks=lambda wanted: iter([_block([s for i in wanted for s in cells(i)], 0, rows)]),
        place=partial(cell_place, name or "data frame"),
        wordy=tuple(i for i, is_text in enumerate(wordy) if is_text),
    )


def cell_place(name: str, row: int, column: int | None) -> Place:
    return Place(name, row, None if column is None else column + 1)


def _block(cells: list[pl.Series], start: int, rows: int) -> pl.DataFrame:
    return pl.DataFrame([*cells, pl.int_range(start + 1, start + rows + 1, eager=True).alias(LINE)])


def typed_cells(index: int, column: pl.Series) -> list[pl.Series]:
    dtype = column.dtype
    if isinstance(dtype, pl.Duration):
        column = column.dt.total_microseconds() / 1e6
    if column.dtype.is_numeric():
        return [column.alias(number_of(index))]
    if dtype.is_nested() or dtype in (pl.Object, pl.Binary, pl.Boolean):
        return mixed_column(index, [value_of(value) for value in column.to_list()])
    if isinstance(dtype, pl.Datetime) and dtype.time_zone:
        column = column.dt.convert_time_zone("UTC").dt.replace_time_zone(None)
    text = column.cast(pl.String).str.strip_chars(BLANKS)
    if isinstance(dtype, pl.Datetime):
        text = text.str.replace(r"( 00:00:00)?\.0+$", "")
    return [text.replace("", None).alias(text_of(index))]


def _codebook(dtype: pl.DataType) -> Codebook:
    return Codebook(dtype.categories.to_list()) if isinstance(dtype, pl.Enum) else Codebook()


def shown(value: Value) -> str:
    return value.strip(BLANKS) if isinstance(value, str) else repr(value + 0.0).removesuffix(".0")


def mixed_column(index: int, values: Sequence[Value]) -> list[pl.Series]:
    """One that holds both numbers and text, as in a sheet."""
    numbers = [None if isinstance(value, str) else value for value in values]
    return [
        pl.Series(text_of(index), [shown(value) or None for value in values], pl.String),
        pl.Series(number_of(index), numbers, pl.Float64),
    ]
