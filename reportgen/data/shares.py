"""A table split by the values of a column, each share as if it had been the whole file."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import pairwise
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray

from reportgen.data.categories import read_category
from reportgen.data.cells import Cells
from reportgen.data.loaded import LoadedTable
from reportgen.data.names import fold
from reportgen.data.numbers import Numbers
from reportgen.data.origin import Origin
from reportgen.data.source import LINE, number_of, text_of
from reportgen.data.spool import Floats, Spool
from reportgen.data.store import Stored
from reportgen.data.table import Column, LeftOut, Remark, Request
from reportgen.problems import Place
from reportgen.spec.located import Scalar


@dataclass(frozen=True)
class Shares:
    shares: dict[str, "Share"]
    homeless: int
    """How many rows have no value, those that the spec excludes aside."""
    first_homeless: Place | None


def split(table: LoadedTable, column: Column) -> Shares:
    """The column may be a derived one. A row whose code is -1 is wanted in no share."""
    spool, levels = table.spool, column.levels or ()
    code_of = {fold(level): code for code, level in enumerate(levels)}
    headers = spool.source.headers
    key = headers.index(column.header) if column.header in headers else None
    columns = [found for found in table.columns.values() if isinstance(found, Column)]
    if table.frequency:
        columns.append(table.frequency)
    gone = defaultdict(list)
    for row in table.left_out.values():
        gone[spool.locate(row.row - 1)[0]].append(row)

    blocks: dict[int, list[Stored]] = defaultdict(list)
    homeless, first_homeless = 0, None
    for index, start in enumerate(spool.starts[:-1]):
        codes = column.chunk(index)
        texts = None if key is None else spool.pieces[key][index].text()
        # A row that was left out keeps its value, so that this value's report can name it.
        for row in gone[index]:
            fallback = -1 if row.reason == "excluded" else np.nan
            at = row.row - 1 - start
            text = None if texts is None else texts[at]
            codes[at] = code_of.get(fold(text or ""), fallback)
        if len(blank := np.flatnonzero(np.isnan(codes))):
            homeless += len(blank)
            first_homeless = first_homeless or spool.place(start + int(blank[0]), key)
        block = _block(spool, columns, index).with_columns(code=codes)
        block = block.filter(pl.col("code").is_not_nan() & (pl.col("code") >= 0))
        for (code,), rows in block.partition_by("code", as_dict=True).items():
            blocks[int(code)].append(spool.store.put_frame(rows))
    shares = {levels[code]: Share(table, columns, blocks[code]) for code in sorted(blocks)}
    return Shares(shares, homeless, first_homeless)


def _block(spool: Spool, columns: Sequence[Column], index: int) -> pl.DataFrame:
    """A chunk's row numbers and cells; and, as further columns, what the cells were read as."""
    start, end = spool.starts[index : index + 2]
    block = {LINE: pl.int_range(start + 1, end + 1, eager=True)}
    for i, pieces in spool.pieces.items():
        piece = pieces[index]
        if any(other.stored_text for other in pieces):
            no_text = pl.repeat(None, end - start, dtype=pl.String, eager=True)
            block[text_of(i)] = piece.text() if piece.stored_text else no_text
        if i in spool.numeric:
            numbers = piece.numbers.get() if piece.numbers else np.full(end - start, np.nan)
            block[number_of(i)] = pl.Series(numbers, nan_to_null=True)
    for i, column in enumerate(columns, len(spool.source.headers)):
        block[number_of(i)] = pl.Series(column.chunk(index))
    return pl.DataFrame(block)


@dataclass(frozen=True, eq=False)
class Share:
    """The `Table` of one value's rows, which it numbers from 1.

    How numbers are written is the whole file's affair. Levels, spellings and remarks come from
    these rows alone.
    """

    whole: LoadedTable
    columns: Sequence[Column]
    """The whole table's, as `blocks` hold them."""
    blocks: Sequence[Stored]
    two_way: None = None

    @property
    def name(self) -> str:
        return self.whole.name

    @property
    def path(self) -> Path | None:
        return self.whole.path

    @cached_property
    def origin(self) -> Origin:
        return self.origin_of(None)

    def origin_of(self, rows: NDArray[np.int64] | None) -> Origin:
        """Of some of its rows, or of all."""
        if self.whole.origin_of is None:
            return self.whole.origin
        in_file = np.concatenate(list(map(self._spool.lines, range(len(self.chunk_sizes)))))
        return self.whole.origin_of(in_file if rows is None else in_file[rows - 1])

    @property
    def headers(self) -> tuple[str, ...]:
        return self.whole.headers

    @property
    def label_header(self) -> str | None:
        return self.whole.label_header

    @property
    def chunk_sizes(self) -> tuple[int, ...]:
        return tuple(end - start for start, end in pairwise(self._spool.starts))

    @property
    def frequency(self) -> Column | None:
        return self._own_rows_of(self.whole.frequency) if self.whole.frequency else None

    @cached_property
    def left_out(self) -> Mapping[int, LeftOut]:
        found = self._among(list(self.whole.left_out))
        pairs = zip(found, self._in_file(found), strict=True)
        return {row: self.whole.left_out[in_file] for row, in_file in pairs}

    @property
    def remarks(self) -> tuple[Remark, ...]:
        remarks = [r for r in self.whole.spool.source.remarks.values() if not r.counts_lines]
        for _, of_column in self._readings.values():
            remarks += [remark for remark in of_column[:20] if remark not in remarks]
        return tuple(remarks)

    def column(self, request: Request) -> Column:
        self.whole.column(request)  # raises its problems
        return self._readings[request][0]

    def labels(self, rows: Sequence[int]) -> list[str | int]:
        return self.whole.labels(self._in_file(rows))

    def rows_named(self, label: Scalar) -> list[int]:
        return self._among(self.whole.rows_named(label))

    def place(self, row: int) -> Place | None:
        return self._spool.place(row - 1)

    def _in_file(self, rows: Sequence[int]) -> list[int]:
        lines = lru_cache(2)(self._spool.lines)
        places = (self._spool.locate(int(row) - 1) for row in rows)
        return [int(lines(chunk)[at]) for chunk, at in places]

    def _among(self, file_rows: Sequence[int]) -> list[int]:
        """This share's numbers for those of the file's rows that it has."""
        found: list[int] = []
        for index, start in enumerate(self._spool.starts[:-1] if file_rows else ()):
            at = np.flatnonzero(np.isin(self._spool.lines(index), file_rows))
            found += (start + at + 1).tolist()
        return found

    @cached_property
    def _spool(self) -> Spool:
        whole = self.whole.spool
        width = len(whole.source.headers)

        def blocks(columns: Sequence[int]) -> Iterator[pl.DataFrame]:
            return (block.frame() for block in self.blocks)

        def place(row: int, column: int | None) -> Place | None:
            return whole.place(row - 1, column)

        headers = (*whole.source.headers, *("" for _ in self.columns))
        source = replace(whole.source, headers=headers, blocks=blocks, place=place)
        texts = [i for i, pieces in whole.pieces.items() if all(p.stored_text for p in pieces)]
        numbers = [*whole.numeric, *range(width, len(headers))]
        return Spool(source, whole.spec).fill(numbers, texts)

    @cached_property
    def _readings(self) -> dict[Request, tuple[Column, list[Remark]]]:
        found = self.whole.columns.items()
        return {key: self._read(key, column) for key, column in found if isinstance(column, Column)}

    def _read(self, request: Request, whole: Column) -> tuple[Column, list[Remark]]:
        cells = Cells(self._spool, self.whole.spool.source.index_of(request.name))
        column, left_out = self._own_rows_of(whole), [row - 1 for row in self.left_out]
        if whole.levels is None:
            if any(remark.values.get("column") == whole.header for remark in self.whole.remarks):
                return column, Numbers(cells).reading(left_out).remarks
            return column, []
        reading = read_category(cells, cells.described.levels, left_out)
        # A condition may name a level that only other values have, or in their spelling.
        aliases = dict.fromkeys([*whole.aliases, *whole.levels], -1)
        for index in range(len(self.chunk_sizes)):
            theirs, ours = column.chunk(index), reading.chunk(index)
            for at in np.unique(theirs, return_index=True)[1]:
                if not np.isnan(theirs[at] + ours[at]):
                    aliases[whole.levels[int(theirs[at])]] = int(ours[at])
        column = replace(whole, chunk=reading.chunk, levels=reading.levels, aliases=aliases)
        return column, reading.remarks

    def _own_rows_of(self, column: Column) -> Column:
        position = next(i for i, other in enumerate(self.columns) if other is column)
        pieces = self._spool.pieces[len(self.whole.spool.source.headers) + position]

        def chunk(index: int) -> Floats:
            numbers = pieces[index].numbers
            assert numbers is not None
            return numbers.get()

        return replace(column, chunk=chunk)
