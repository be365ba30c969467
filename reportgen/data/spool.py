"""The one pass over a source: the wanted columns go into a store, in chunks.

What a cell means can depend on the last row of its column, so a chunk is kept as numbers only if
they leave no doubt, and otherwise as text, to be read once the whole column is known.
"""

from bisect import bisect_right
from collections.abc import Callable, Collection, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial

import numpy as np
import polars as pl
from numpy.typing import NDArray

from reportgen.data.bare_numbers import NotBareError
from reportgen.data.notation import MARKS, Witness, as_doubles, as_text, read_plain
from reportgen.data.source import LINE, WIDE, Mark, NoRowsError, RawTable, number_of, text_of
from reportgen.data.store import Store, Stored
from reportgen.problems import Place, Problem
from reportgen.spec.sources import DataSpec

CHUNK_ROWS, CHUNK_CELLS = 250_000, 2_500_000
_THREADS = 3

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Piece:
    """One chunk of one column."""

    start: int
    """The index of its first row."""
    numbers: Stored | None
    """Those that are beyond doubt."""
    stored_text: Stored | None
    settled: bool = False
    """Whether `numbers` holds every cell that is not missing."""
    count: int = 0
    ends: tuple[float, float] = (np.nan, np.nan)
    """The least and the largest of `numbers`, if none is missing."""
    proof: Mapping[Mark, Witness] = field(default_factory=dict)

    def text(self) -> pl.Series:
        assert self.stored_text is not None
        return self.stored_text.frame().to_series()


class Spool:
    """Rows are indexed from 0 here."""

    def __init__(self, source: RawTable, spec: DataSpec) -> None:
        self.source, self.spec, self.store = source, spec, Store()
        self.starts = [0]
        self.pieces: dict[int, list[Piece]] = {}
        self.numeric: Collection[int] = ()
        self._lines: list[range | Stored] = []

    def fill(
        self,
        numbers: Collection[int],
        texts: Collection[int],
        watch: Callable[[pl.DataFrame, Collection[int]], None] | None = None,
        quickly: bool = False,
    ) -> "Spool":
        """Keep some columns as numbers and some as text.

        `watch` is shown each chunk, and which of its columns are all numbers. `quickly` tries the
        source's `quick_blocks`.
        """
        self.numeric = numbers
        self.pieces = {column: [] for column in sorted({*numbers, *texts})}
        watched = self.source.wordy[:WIDE] if watch else ()
        columns = sorted({*self.pieces, *watched})
        if quickly and self.source.quick_blocks:
            blocks = self.source.quick_blocks(columns, set(numbers) - set(texts))
        else:
            blocks = self.source.blocks(columns)
        width = min(len(self.source.headers), WIDE + len(self.pieces))
        size = min(CHUNK_ROWS, CHUNK_CELLS // width)
        with ThreadPoolExecutor(_THREADS) as pool:
            for chunk in _ahead(_even(blocks, size), pool):
                # A small table is not worth a second thread.
                each = pool.map if chunk.height == size else map
                made = each(partial(self._piece, chunk, numbers, texts), self.pieces)
                for pieces, piece in zip(self.pieces.values(), made, strict=True):
                    pieces.append(piece)
                if watch:
                    watch(chunk, [c for c, p in self.pieces.items() if p[-1].settled])
                self._note_lines(chunk)
        if not self.rows:
            place = Place(self.source.name) if self.source.name else self.spec.place
            raise NoRowsError(Problem("there are no rows of data", place))
        return self

    @property
    def rows(self) -> int:
        return self.starts[-1]

    def locate(self, row: int) -> tuple[int, int]:
        """A row's chunk, and its index there."""
        chunk = bisect_right(self.starts, row) - 1
        return chunk, row - self.starts[chunk]

    def lines(self, chunk: int) -> NDArray[np.int64]:
        lines = self._lines[chunk]
        return np.arange(lines.start, lines.stop) if isinstance(lines, range) else lines.get()

    def line(self, row: int) -> int:
        chunk, at = self.locate(row)
        return int(self.lines(chunk)[at])

    def place(self, row: int, column: int | None = None) -> Place | None:
        return self.source.place(self.line(row), column)

    def _note_lines(self, chunk: pl.DataFrame) -> None:
        lines = range(chunk[LINE][0], chunk[LINE][-1] + 1)
        unbroken = len(lines) == chunk.height
        self._lines.append(lines if unbroken else self.store.put(chunk[LINE].to_numpy()))
        self.starts.append(self.rows + chunk.height)

    def _piece(
        self, chunk: pl.DataFrame, numeric: Collection[int], texts: Collection[int], column: int
    ) -> Piece:
        as_numbers, keep_text = column in numeric, column in texts
        chunk = _without_codes(chunk, column, self.spec.missing)
        text = chunk.get_column(text_of(column), default=None)
        numbers = chunk.get_column(number_of(column), default=None)
        proof: Mapping[Mark, Witness] = {}
        if not as_numbers:
            numbers, settled = None, False
        elif numbers is not None:
            numbers = as_doubles(numbers)
            untyped = text is not None and (text.is_not_null() & numbers.is_null()).any()
            irregular = column in self.source.dialects and self.source.dialects[column].is_irregular
            settled = not untyped and not irregular
        else:
            assert text is not None
            marks = [self.spec.decimal] if self.spec.decimal else MARKS
            plain = read_plain(without(text, self.spec.missing), marks)
            (numbers, proof), settled = plain or (None, proof), plain is not None
        values = None if numbers is None else numbers.to_numpy()
        ends = (np.nan, np.nan) if values is None else (values.min(), values.max())
        count = 0 if values is None else len(values)
        if values is not None and not np.isfinite(ends).all():
            if np.isinf(values).any():
                if text is None and self.source.quick_blocks:  # a message must quote the cell
                    raise NotBareError
                settled = False
            count -= int(np.isnan(values).sum())
        return Piece(
            start=self.rows,
            numbers=None if values is None else self.store.put_numbers(values, np.abs(ends).max()),
            stored_text=self.store.put_frame(_texts_in(chunk, column).to_frame())
            if keep_text or not settled
            else None,
            settled=settled,
            count=count,
            ends=ends,
            proof={mark: Witness(self.rows + row, cell) for mark, (row, cell) in proof.items()},
        )


def _without_codes(chunk: pl.DataFrame, column: int, codes: Collection[str]) -> pl.DataFrame:
    """A stored number and its label are missing together, whichever of them the spec lists."""
    forms = [text_of(column), number_of(column)]
    if not codes or not all(name in chunk for name in forms):
        return chunk
    text, numbers = chunk.select(forms)
    listed = list(map(str, codes))
    gone = (text.is_in(listed) | as_text(numbers).is_in(listed)) & numbers.is_not_null()
    return chunk.with_columns(pl.when(~gone.fill_null(False)).then(pl.col(forms)).name.keep())


def _texts_in(chunk: pl.DataFrame, column: int) -> pl.Series:
    if number_of(column) not in chunk:
        return chunk[text_of(column)]
    printed = as_text(chunk[number_of(column)])
    return chunk[text_of(column)].fill_null(printed) if text_of(column) in chunk else printed


def without(text: pl.Series, codes: Collection[str]) -> pl.Series:
    return text.set(text.is_in(list(map(str, codes))).fill_null(False), None) if codes else text


def _even(blocks: Iterator[pl.DataFrame], size: int) -> Iterator[pl.DataFrame]:
    """Chunks of one size, so that the sums made from them do not depend on the format."""
    held = None
    for block in blocks:
        held = block if held is None else pl.concat([held, block])
        while held.height >= size:
            yield held.head(size)
            held = held.slice(size)
    if held is not None and held.height:
        yield held


def _ahead(chunks: Iterator[pl.DataFrame], pool: ThreadPoolExecutor) -> Iterator[pl.DataFrame]:
    """Parse the next chunk on another core while this one is stored."""
    chunk = next(chunks, None)
    while chunk is not None:
        following = pool.submit(next, chunks, None)
        yield chunk
        chunk = following.result()
