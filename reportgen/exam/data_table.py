"""A copy's data, as its paper prints them."""

from reportgen.blocks.cells import Content, row
from reportgen.blocks.names import Names
from reportgen.document.nodes import Cell, Table
from reportgen.language.digits import column
from reportgen.sample.dataset import Dataset
from reportgen.sample.drawn import Drawn

MOST_ACROSS = 12


def data_table(data: Drawn, dataset: Dataset, names: Names) -> Table:
    """A few rows without names run across the page."""
    if data.two_way:
        return _counts_table(data, dataset, names)
    size, caption = data.chunk_sizes[0], names.say("caption.data")
    columns: list[list[Content]] = []
    if not data.label_header:
        columns.append([names.word("table.row"), *column(range(1, size + 1))])
    for header, cells in data.cells.items():
        texts = [names.label(dataset, header, cell) for cell in cells if isinstance(cell, str)]
        numbers = (cell for cell in cells if not isinstance(cell, str))
        head = names.column_head(dataset, header)
        if head == header:  # the spec gives it no name
            head = data.titles.get(header) or header
        columns.append([head, *(texts or column(numbers, exact=12))])
    runs_across = size <= MOST_ACROSS and not (data.label_header or data.levels)
    lines = columns if runs_across else zip(*columns, strict=True)
    top, *body = (row(*line) for line in lines)
    return Table((top,), tuple(body), caption)


def _counts_table(data: Drawn, dataset: Dataset, names: Names) -> Table:
    layout = data.two_way
    assert layout and data.count_header
    down, across = (
        names.column_head(dataset, n) for n in (layout.row_variable, layout.column_variable)
    )
    counts, width = list(map(float, data.cells[data.count_header])), len(layout.column_heads)
    head = (row("", Cell((across,), width)), row(down, *layout.column_heads))
    rows = (
        row(name, *counts[at * width : (at + 1) * width])
        for at, name in enumerate(layout.row_heads)
    )
    return Table(head, tuple(rows), names.say("exam.counts"))
