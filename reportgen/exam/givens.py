"""What a paper gives the student: the data, a worksheet to fill in and a grid to draw on."""

from dataclasses import replace

from reportgen.blocks.cells import Content, row
from reportgen.blocks.names import Names
from reportgen.document.chart import Axis, Chart
from reportgen.document.nodes import Cell, Figure, Row, Table
from reportgen.exam.drawn import Drawn
from reportgen.language.digits import column
from reportgen.methods.regression.charts.frame import frame_for
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.tables.sums import columns_for, default_keys
from reportgen.methods.regression.tables.worksheet import worksheet
from reportgen.stats.exact import Floats

MOST_ACROSS = 12


def data_table(data: Drawn, fit: Fit, names: Names) -> Table:
    """A few rows without names run across the page."""
    if data.two_way:
        return _counts_table(data, fit, names)
    size, caption = data.chunk_sizes[0], names.say("caption.data")
    columns: list[list[Content]] = []
    if not data.label_header:
        columns.append([names.word("table.row"), *column(range(1, size + 1))])
    for header, cells in data.cells.items():
        texts = [names.label(fit.dataset, header, cell) for cell in cells if isinstance(cell, str)]
        numbers = (cell for cell in cells if not isinstance(cell, str))
        head = names.column_head(fit.dataset, header)
        if head == header:  # the spec gives it no name
            head = data.titles.get(header) or header
        columns.append([head, *(texts or column(numbers, exact=12))])
    across = size <= MOST_ACROSS and not (data.label_header or data.levels)
    top, *body = (row(*line) for line in (columns if across else zip(*columns, strict=True)))
    return Table((top,), tuple(body), caption)


def blank_worksheet(fit: Fit, names: Names) -> Table:
    """The worksheet with only the data in it."""
    *_, filled = worksheet([fit], worksheet.of(fit), names)
    assert isinstance(filled, Table)
    keys = [one.key for one in columns_for(fit, default_keys([fit]), names)]
    given = [True, *(key in ("x", "y", "n") for key in keys)]

    def blanked(line: Row) -> Row:
        kept = given if line.kind == "body" else [True] + [False] * len(keys)
        cells = (cell if keep else Cell() for cell, keep in zip(line.cells, kept, strict=False))
        return replace(line, cells=tuple(cells))

    rows = tuple(map(blanked, filled.rows))
    return replace(filled, rows=rows, caption=names.say("exam.worksheet"), blank=True)


def blank_grid(fit: Fit, names: Names) -> list[Figure]:
    """None where no single x runs across."""
    frame = frame_for([fit], names, None)
    if not (frame.numeric and fit.points):
        return []
    x = _spanning(frame.x, frame.across(fit, fit.points.rows))
    y = _spanning(frame.y, frame.up(fit, fit.points.rows))
    alt = names.word("exam.grid_alt", x=x.title, y=y.title)
    return [Figure(Chart(x, y, (), alt, aspect=0.75, grid=True), names.say("exam.grid"))]


def _spanning(axis: Axis, values: Floats) -> Axis:
    low, high = float(values.min()), float(values.max())
    air = (high - low) / 6 or 1
    start = 0 if 0 <= low <= high / 3 else low - air
    return replace(axis, limits=(start, high + air), whole=bool((values % 1 == 0).all()))


def _counts_table(data: Drawn, fit: Fit, names: Names) -> Table:
    layout = data.two_way
    assert layout and data.count_header
    down, across = (
        names.column_head(fit.dataset, n) for n in (layout.row_variable, layout.column_variable)
    )
    counts, width = list(map(float, data.cells[data.count_header])), len(layout.column_heads)
    head = (row("", Cell((across,), width)), row(down, *layout.column_heads))
    rows = (
        row(name, *counts[at * width : (at + 1) * width])
        for at, name in enumerate(layout.row_heads)
    )
    return Table(head, tuple(rows), names.say("exam.counts"))
