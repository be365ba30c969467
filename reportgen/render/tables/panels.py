"""A table fitted to the page, for the formats whose readers will not fit it by themselves.

One that is too wide wraps its words, then takes smaller type, and at last is split into panels.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from reportgen.document.nodes import Cell, Row, TableNode
from reportgen.document.text import Styled, Text
from reportgen.language import Language
from reportgen.render.tables.breaks import column_runs, span_within
from reportgen.render.tables.cells import column_count, placed
from reportgen.render.tables.estimate import GUTTER, ColumnWidths, measure


@dataclass(frozen=True)
class Panel:
    table: TableNode
    columns: tuple[ColumnWidths, ...]
    size: int
    """Of the type, in points."""
    widths: tuple[float, ...]
    """In points, gutters included."""


def panels(table: TableNode, language: Language, room: float, digit: float) -> list[Panel]:
    """The table fitted to `room` points, in a font whose digits are `digit` ems wide."""
    columns = measure(table, language)
    needs = [column.least + GUTTER for column in columns]
    fitting = [size for size in (10, 9, 8) if sum(needs) * digit * size <= room]
    size = max(fitting, default=9)
    unit = digit * size
    runs = [[*range(len(columns))]] if fitting else column_runs(needs, table.stub, room / unit)
    found = []
    for index, run in enumerate(runs):
        kept = tuple(columns[at] for at in run)
        part = replace(with_columns(table, run), note=table.note if index == len(runs) - 1 else ())
        if index:
            part = replace(part, id="", caption=continued(table, language), label="")
        widths = tuple(width * unit for width in _share(kept, room / unit))
        found.append(Panel(part, kept, size, widths))
    return found


def continued(table: TableNode, language: Language) -> Text:
    name = (Styled("strong", (table.label,)), " ") if table.label else ()
    return (*name, "(", *language.say("page.continued"), ")")


def with_columns(table: TableNode, run: Sequence[int]) -> TableNode:
    count = column_count(table)
    head = tuple(_cut(row, run, count) for row in table.head)
    return replace(table, head=head, rows=tuple(_cut(row, run, count) for row in table.rows))


def _cut(row: Row, run: Sequence[int], count: int) -> Row:
    cells = (Cell(c.text, span_within(run, start, c.span)) for start, c in placed(row, count))
    return replace(row, cells=tuple(cell for cell in cells if cell.span))


def _share(columns: Sequence[ColumnWidths], room: float) -> list[float]:
    """Each column gets its least, and the rest of the room goes to those that would wrap."""
    needed = sum(column.least + GUTTER for column in columns)
    wished = sum(column.width - column.least for column in columns)
    granted = max(0.0, min(1.0, (room - needed) / wished)) if wished else 0.0
    squeeze = min(1.0, room / needed)
    return [(c.least + granted * (c.width - c.least) + GUTTER) * squeeze for c in columns]
