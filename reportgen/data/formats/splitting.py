"""Lines to cells. polars splits the blocks that are regular, and `csv` the rest."""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

import numpy as np
import polars as pl

from reportgen.data.bare_numbers import NotBareError, require_bare
from reportgen.data.parallel import in_parallel
from reportgen.data.source import CELLS, EXTRA, LINE, UNREAD, BareColumns, Record, text_of
from reportgen.problems import Place, refusal

if TYPE_CHECKING:
    from _csv import Reader

BLANKS = " \t\n\v\f\0\x1a\u00a0\u2007\u2009\u200b\u200e\u200f\u202f\u2060\u3000"
_SLOW_ROWS = 50_000
_GAPS = {" ": r"[ \t]+", "  ": r"[ \t]{2,}|\t"}


def first_records(lines: bytes, separator: str) -> list[Record]:
    """The rows that are not empty, as far as they can be split. Faults are met later."""
    lines, separator = _tabbed(lines, separator)
    reader = _reader((line + "\n" for line in lines.decode().split("\n")), separator)
    records, line = [], 1
    try:
        for cells in reader:
            records.append(Record(line, [cell.strip(BLANKS) for cell in cells]))
            line = reader.line_num + 1
    except csv.Error:
        pass
    return [record for record in records if any(record.cells)]


def split(
    blocks: Iterator[bytes],
    line: int,
    separator: str,
    width: int,
    columns: Sequence[int],
    bare: BareColumns,
    place: Callable[[int], Place],
) -> Iterator[pl.DataFrame]:
    single = "\t" if separator in _GAPS else separator

    def attempt(raw: bytes) -> tuple[bytes, pl.DataFrame | None]:
        block = _tabbed(raw, separator)[0]
        return block, _split_regular(block, single, width, columns, bare)

    attempts = in_parallel(attempt, blocks)
    following = (block for block, _ in attempts)
    for block, frame in attempts:
        if frame is not None:
            lines = pl.int_range(line, line + frame.height, eager=True)
            yield frame.hstack([lines.alias(LINE)])
            line += frame.height
            continue
        if bare:
            raise NotBareError
        records = []
        for count, cells in _irregular_rows(block, following, single):
            if cells is None:
                hint = 'close the quote, or write a quote inside a quoted cell twice: "5"" disk"'
                raise refusal("a quote opens here and swallows what follows", place(line), hint)
            records.append(Record(line, [cell.strip(BLANKS) for cell in cells]))
            line += count
            if len(records) == _SLOW_ROWS:
                yield block_of(records, width, columns)
                records = []
        yield block_of(records, width, columns)


def block_of(records: Sequence[Record], width: int, columns: Sequence[int]) -> pl.DataFrame:
    texts = {text_of(i): [record.cell(i) or None for record in records] for i in columns}
    texts[EXTRA] = ["".join(record.cells[width:]) or None for record in records]
    lines = pl.Series(LINE, [record.line for record in records], pl.Int64)
    counts = pl.Series(CELLS, [len(record.cells) for record in records], pl.UInt32)
    series = [pl.Series(name, cells, pl.String) for name, cells in texts.items()]
    series.append(counts)
    if len(columns) < width:
        series.append(pl.Series(UNREAD, [any(record.cells) for record in records], pl.Boolean))
    return pl.DataFrame([*series, lines])


def offset_of(column: int, line: str, separator: str) -> int:
    """Where in its line a cell starts."""
    gap = _GAPS.get(separator, re.escape(separator))
    start = len(line) - len(line.lstrip()) if separator in _GAPS else 0
    found = re.compile(f'"[^"]*"|({gap})').finditer(line, start)
    starts = [start, *(match.end() for match in found if match[1])]
    return starts[min(column, len(starts) - 1)]


def _tabbed(block: bytes, separator: str) -> tuple[bytes, str]:
    """Runs of spaces between cells become one tab."""
    if not (gap := _GAPS.get(separator)):
        return block, separator
    text = pl.first().str.replace_all(r"(?m)^#+[ \t]+", "#")
    if b'"' in block:
        text = text.str.replace_all(rf'(?m)((?:"[^"\n]*")+)(?:{gap}|$)|{gap}', "${1}\t")
    else:
        text = text.str.replace_all(gap, "\t")
    text = text.str.replace_all(r"(?m)^[ \t]+|[ \t]+$", "")
    return pl.DataFrame([[block.decode()]]).select(text).item().encode(), "\t"


def _split_regular(
    block: bytes, separator: str, width: int, columns: Sequence[int], bare: BareColumns
) -> pl.DataFrame | None:
    """None unless each line is one row, with quotes only round whole cells."""
    if quoted := b'"' in block:
        code = rf"\x{ord(separator):02x}"
        regular = rf'^(?:(?:"(?:[^"\n]|"")*"|[^"\n{code}]*)[\n{code}])*$'
        if not pl.Series([block.decode()]).str.contains(regular).item():
            return None
    try:
        frame = _parsed(block, separator, width, columns, bare)
    except pl.exceptions.ComputeError:
        return None
    if bare:
        require_bare(block, separator, [frame[text_of(i)] for i in bare])
    blanks = (
        blank.encode() for blank in BLANKS if blank.isascii() and blank not in separator + "\n"
    )
    has_text = any(column.dtype == pl.String and column.count() for column in frame)
    if has_text and (quoted or not block.isascii() or any(blank in block for blank in blanks)):
        texts = pl.col(pl.String)
        frame = frame.with_columns(texts.str.strip_chars(BLANKS))
        frame = frame.with_columns(pl.when(texts != "").then(texts))
    if len(columns) < width:
        counts = _cell_counts(block, separator)
        if (counts > width + 1).any():  # polars does not see the cells that it skips
            return None
        if not all(frame[text_of(i)].has_nulls() for i in columns):  # so no line is blank
            return frame.with_columns(counts, pl.lit(True).alias(UNREAD))
        nothing = f'{separator}" \t'.encode()
        filled = pl.Series(UNREAD, [bool(row.strip(nothing)) for row in block.split(b"\n")[:-1]])
        return frame.with_columns(counts, filled)
    if not frame[text_of(width - 1)].has_nulls():
        return frame.with_columns(pl.lit(width, pl.UInt32).alias(CELLS))
    return frame.with_columns(_cell_counts(block, separator))


def _parsed(
    block: bytes, separator: str, width: int, columns: Sequence[int], bare: BareColumns
) -> pl.DataFrame:
    types: dict[str, type[pl.DataType]] = {text_of(i): bare.get(i, pl.String) for i in range(width)}
    some = None if len(columns) == width else [*columns, width]
    if bare and not some and not block.startswith(b"\n"):  # older polars would skip that line
        # Quicker without a header. That fails if some line has too many cells or the first too few,
        # and if the block starts with "x^", which polars takes for the mark of compressed data.
        with suppress(pl.exceptions.PolarsError, OSError):
            frame = pl.read_csv(block, separator=separator, schema=types, has_header=False)
            return frame.with_columns(pl.lit(None, pl.String).alias(EXTRA))
    types[EXTRA] = pl.String
    header = separator.join(f'"{name}"' for name in types).encode() + b"\n"
    return pl.read_csv(header + block, separator=separator, schema=types, columns=some)


def _cell_counts(block: bytes, separator: str) -> pl.Series:
    """For each line of a regular block."""
    codes = np.frombuffer(block, np.uint8)
    separates = codes == ord(separator)
    if b'"' in block:
        separates &= ~np.logical_xor.accumulate(codes == ord('"'))
    before_each_end = np.flatnonzero(separates).searchsorted(np.flatnonzero(codes == ord("\n")))
    return pl.Series(CELLS, np.diff(before_each_end, prepend=0) + 1, pl.UInt32)


def _irregular_rows(
    block: bytes, more: Iterator[bytes], separator: str
) -> Iterator[tuple[int, list[str] | None]]:
    """Each row's number of lines and its cells (None if a quote runs away), to a block's end."""
    waiting = deque(block.decode().split("\n")[:-1])
    taken: list[str] = []

    def lines() -> Iterator[str]:
        while True:
            waiting.extend(() if waiting else next(more, b"").decode().split("\n")[:-1])
            if not waiting:
                raise csv.Error
            taken.append(waiting.popleft() + "\n")
            yield taken[-1]

    reader = _reader(lines(), separator)
    while waiting:
        taken.clear()
        try:
            cells = next(reader)
            if len(taken) > 1:
                next(_reader(taken, separator, strict=True))
        except csv.Error:
            yield 1, None
        # Two stray quotes, such as ditto marks, are valid CSV that joins whole rows into one.
        each_is_a_row = all(line.count(separator) + 1 == len(cells) for line in taken)
        joined = len(taken) > 1 and len(cells) > 2 and each_is_a_row
        yield len(taken), None if joined else cells


def _reader(lines: Iterable[str], separator: str, strict: bool = False) -> "Reader":
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
