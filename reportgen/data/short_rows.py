"""Rows with fewer cells than the header: a writer's habit, or damage."""

from collections.abc import Iterator, Mapping

import numpy as np
import polars as pl

from reportgen.data.source import CELLS, LINE, RawTable, Record, text_of
from reportgen.problems import Problem, ReportError

_EXCEL_RUN = 16
"""Excel leaves out the last cells where they are empty in a whole run of this many lines."""
_HABIT = 0.05
"""The share of short rows from which their writer is taken to omit empty last cells."""


def checked_for_short_rows(
    blocks: Iterator[pl.DataFrame], table: RawTable
) -> Iterator[pl.DataFrame]:
    """The same blocks. After the last, a few short rows among whole ones are refused."""
    width = Record(0, table.headers).span
    rows, last_line = 0, 0
    filled = np.zeros(width)
    short = []
    for block in blocks:
        yield block
        if CELLS in block and block.height:
            rows, last_line = rows + block.height, block[LINE][-1]
            present = set(block.columns)
            texts = {i: text_of(i) for i in range(width) if text_of(i) in present}
            filled[list(texts)] += [block[name].count() for name in texts.values()]
            if (block[CELLS] < width).any():
                short.append(_described(block.filter(pl.col(CELLS) < width), texts))
    if not short:
        return
    # A title between the rows holds no number that could stand in the wrong column.
    found = pl.concat(short).filter(pl.col("has_digits") | (pl.col(LINE) == last_line))
    if found.height >= max(2, _HABIT * rows):
        return
    usually_filled = int(np.flatnonzero(2 * filled > rows).max(initial=-1)) + 1
    lost = _not_excels(found, last_line).filter(
        (pl.col(CELLS) < usually_filled) | (pl.col("span") < pl.col(CELLS))
    )
    if lost.height:
        raise ReportError(*(_problem(table, line, width, last_line) for line in lost[LINE].head(3)))


def _described(short: pl.DataFrame, texts: Mapping[int, str]) -> pl.DataFrame:
    span = pl.max_horizontal(
        pl.when(pl.col(name).is_not_null()).then(i + 1) for i, name in texts.items()
    )
    cells = pl.col(*texts.values()).cast(pl.String)
    has_digits = pl.any_horizontal(cells.str.contains(r"^\W*\d"))
    return short.select(LINE, CELLS, span=span, has_digits=has_digits)


def _not_excels(short: pl.DataFrame, last_line: int) -> pl.DataFrame:
    run = (pl.col(LINE) - 1) // _EXCEL_RUN
    run_length = pl.min_horizontal(_EXCEL_RUN, last_line - run * _EXCEL_RUN)
    alike = pl.len().over(run, CELLS)
    return short.filter((alike < run_length) | (alike == 1))


def _problem(table: RawTable, line: int, width: int, last_line: int) -> Problem:
    message = f"this row has fewer cells than the {width} of the header"
    hint = "one may be lost: restore it, or add a separator for each empty cell"
    if line == last_line:
        hint = (
            "if the file breaks off here, fetch it again; else add a separator for each empty cell"
        )
    return Problem(message, table.place(line, None), hint)
