"""Sources whose columns have types, and so no layout: data frames and Parquet."""

import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import polars as pl

from reportgen.data import spool
from reportgen.data.formats.isolated import damaged
from reportgen.data.formats.mixed import mixed_column, shown
from reportgen.data.formats.native import value_of
from reportgen.data.formats.splitting import BLANKS
from reportgen.data.source import LINE, Codebook, RawTable, number_of, text_of
from reportgen.inputs import Progress
from reportgen.problems import Place, refusal

MAX_ROWS = 2_000_000_000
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
    raw = in_memory(
        table.columns, wordy, table.height, lambda i: typed_cells(i, table.to_series(i))
    )
    return replace(raw, codebook=lambda i: _codebook(table.dtypes[i]))


def from_parquet(path: Path, name: str, progress: Progress) -> RawTable:
    @contextmanager
    def guarded() -> Iterator[None]:
        try:
            yield
        except (
            pl.exceptions.PolarsError,
            pl.exceptions.PanicException,
            OSError,
            ValueError,
        ) as error:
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
        for start in range(0, rows if wanted else 0, spool.CHUNK_ROWS):
            with guarded():
                part = scan.select(pl.nth(wanted)).slice(start, spool.CHUNK_ROWS).collect()
                cells = [
                    s
                    for i, column in zip(wanted, part, strict=True)
                    for s in typed_cells(i, column)
                ]
            if not part.height:
                raise damaged(name, "it has fewer rows than it says")
            if rows > part.height:
                progress(f"reading {name}", (start + part.height) / rows)
            yield _block(cells, start, part.height)

    return RawTable(
        name=name,
        path=path,
        headers=tuple(header.strip() for header in schema),
        blocks=lambda wanted: blocks(wanted or range(len(schema))[:1]),
        place=lambda row, column: Place(name, row, None if column is None else column + 1),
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
        return Codebook(
            [shown(value_of(level)) for level in dtype.categories.tolist()], measure="category"
        )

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
    def place(row: int, column: int | None) -> Place:
        return Place(name or "data frame", row, None if column is None else column + 1)

    return RawTable(
        name=name,
        headers=tuple(header.strip() for header in headers),
        blocks=lambda wanted: iter([_block([s for i in wanted for s in cells(i)], 0, rows)]),
        place=place,
        wordy=tuple(i for i, is_text in enumerate(wordy) if is_text),
    )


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
