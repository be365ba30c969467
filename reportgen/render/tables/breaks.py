"""Where a table parts: between its rows at a page's end, or between its columns if too wide."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from reportgen.document.nodes import Cell, Row, TableNode
from reportgen.render.tables.cells import column_count, placed

MOST_ROWS_KEPT_WHOLE, FEWEST_ROWS_APART = 24, 3


def is_kept_whole(table: TableNode) -> bool:
    return sum(row.kind == "body" for row in table.rows) <= MOST_ROWS_KEPT_WHOLE


def page_starts(rows: Sequence[Row]) -> set[int]:
    """The rows that may start a page: a group's first, or one that leaves a few on either side."""
    subheads = [index for index, row in enumerate(rows) if row.kind == "subhead"]
    starts = set(subheads)
    for first, end in pairwise([0, *subheads, len(rows)]):
        plain = [index for index in range(first, end) if rows[index].kind == "body"]
        last_start = len(plain) - FEWEST_ROWS_APART
        starts.update(plain[at] for at in range(FEWEST_ROWS_APART, last_start + 1))
    return starts


def column_runs(widths: Sequence[float], stub: int, room: float) -> list[list[int]]:
    """The fewest runs of columns that fit, about equally wide. Each repeats the stub."""
    while stub and sum(widths[:stub]) + max(widths[stub:], default=room) > room:
        stub -= 1

    def runs(limit: float) -> list[list[int]]:
        found: list[list[int]] = []
        for index in range(stub, len(widths)):
            if not found or sum(widths[i] for i in found[-1]) + widths[index] > limit:
                found.append(list(range(stub)))
            found[-1].append(index)
        return found

    fewest = len(runs(room))
    evener = (runs(room * percent / 100) for percent in range(50, 101, 5))
    return next(found for found in evener if len(found) <= fewest)


def span_within(run: Sequence[int], start: int, span: int) -> int:
    """How many of a cell's columns lie in a run."""
    return sum(index in run for index in range(start, start + span))


def with_columns(table: TableNode, run: Sequence[int]) -> TableNode:
    count = column_count(table)
    head = tuple(_cut(row, run, count) for row in table.head)
    return replace(table, head=head, rows=tuple(_cut(row, run, count) for row in table.rows))


def _cut(row: Row, run: Sequence[int], count: int) -> Row:
    cells = (Cell(c.text, span_within(run, start, c.span)) for start, c in placed(row, count))
    return replace(row, cells=tuple(cell for cell in cells if cell.span))
