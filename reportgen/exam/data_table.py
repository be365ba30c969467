"""A copy's data, as its paper prints them."""

from collections.abc import Sequence

from reportgen.blocks.cells import Content, row
from reportgen.blocks.names import Names
from reportgen.document.nodes import Cell, TableNode
from reportgen.language.digits import as_typed, column
from reportgen.sample.dataset import Dataset
from reportgen.sample.drawn import GROUP, DrawnTable

MOST_ACROSS = 12


def data_table(data: DrawnTable, dataset: Dataset, names: Names) -> TableNode:
    """A few rows without names run across the page."""
    if data.two_way:
        return _counts_table(data, dataset, names)
    size, caption = data.chunk_sizes[0], names.say("caption.data")
    columns: list[list[Content]] = []
    if size > MOST_ACROSS and len(data.cells) == 1 and not (data.label_header or data.levels):
        return _in_lines(data, dataset, names)
    # A line's rows keep their numbers, since a question may ask for the outlier's.
    is_tally = data.count_header and (len(data.cells) == 2 or data.levels.keys() - {GROUP})
    if not (data.label_header or is_tally):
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
    return TableNode((top,), tuple(body), caption)


def _in_lines(data: DrawnTable, dataset: Dataset, names: Names) -> TableNode:
    """One long column, ten values to a line."""
    [(header, cells)] = data.cells.items()
    numbers: list[Content] = [*column(map(float, cells), exact=12), *[""] * (-len(cells) % 10)]
    rows = (row(*numbers[at : at + 10]) for at in range(0, len(numbers), 10))
    head = row(Cell((names.column_head(dataset, header),), 10))
    return TableNode((head,), tuple(rows), names.say("caption.data"), stub=0)


def _counts_table(data: DrawnTable, dataset: Dataset, names: Names) -> TableNode:
    layout = data.two_way
    assert layout and data.count_header
    down, across = (
        names.column_head(dataset, n) for n in (layout.row_variable, layout.column_variable)
    )
    counts, width = list(map(float, data.cells[data.count_header])), len(layout.column_heads)

    def heads(variable: str, texts: Sequence[str]) -> list[str]:
        if variable in data.levels:
            return [names.label(dataset, variable, text) for text in texts]
        return [names.language.number(as_typed(float(text.replace("−", "-")))) for text in texts]

    top = row(down, *heads(layout.column_variable, layout.column_heads))
    head = (row("", Cell((across,), width)), top)
    rows = (
        row(name, *counts[at * width : (at + 1) * width])
        for at, name in enumerate(heads(layout.row_variable, layout.row_heads))
    )
    return TableNode(head, tuple(rows), names.say("exam.counts"))
