"""What a paper gives the student: the data, a worksheet to fill in and a grid to draw on."""

from dataclasses import replace

from reportgen.analysis.fit import Fit
from reportgen.blocks.charts.frame import frame_for
from reportgen.blocks.names import Voice
from reportgen.blocks.tables.cells import Content, row
from reportgen.blocks.tables.sums import columns_for, default_keys
from reportgen.blocks.tables.worksheet import worksheet
from reportgen.document.chart import Axis, Chart
from reportgen.document.nodes import Cell, Figure, Row, Table
from reportgen.exam.drawn import Drawn
from reportgen.language.digits import column
from reportgen.spec.models import Block
from reportgen.stats.exact import Floats

MOST_ACROSS = 12


def data_table(data: Drawn, fit: Fit, voice: Voice) -> Table:
    """A few rows without names run across the page."""
    if data.two_way:
        return _counts_table(data, fit, voice)
    size, caption = data.chunk_sizes[0], voice.say("caption.data")
    columns: list[list[Content]] = []
    if not data.label_header:
        columns.append([voice.word("table.row"), *column(range(1, size + 1))])
    for header, cells in data.cells.items():
        texts = [voice.label(fit, header, cell) for cell in cells if isinstance(cell, str)]
        numbers = (cell for cell in cells if not isinstance(cell, str))
        head = voice.column_head(fit, header)
        if head == header:  # the spec gives it no name
            head = data.titles.get(header) or header
        columns.append([head, *(texts or column(numbers, exact=12))])
    across = size <= MOST_ACROSS and not (data.label_header or data.levels)
    top, *body = (row(*line) for line in (columns if across else zip(*columns, strict=True)))
    return Table((top,), tuple(body), caption)


def blank_worksheet(fit: Fit, voice: Voice) -> Table:
    """The worksheet with only the data in it."""
    *_, filled = worksheet([fit], Block(kind="worksheet"), voice)
    assert isinstance(filled, Table)
    keys = [one.key for one in columns_for(fit, default_keys([fit]), voice)]
    given = [True, *(key in ("x", "y", "n") for key in keys)]

    def blanked(line: Row) -> Row:
        kept = given if line.kind == "body" else [True] + [False] * len(keys)
        cells = (cell if keep else Cell() for cell, keep in zip(line.cells, kept, strict=False))
        return replace(line, cells=tuple(cells))

    rows = tuple(map(blanked, filled.rows))
    return replace(filled, rows=rows, caption=voice.say("exam.worksheet"), blank=True)


def blank_grid(fit: Fit, voice: Voice) -> list[Figure]:
    """None where no single x runs across."""
    frame = frame_for([fit], voice, None)
    if not (frame.numeric and fit.points):
        return []
    x = _spanning(frame.x, frame.across(fit, fit.points.rows))
    y = _spanning(frame.y, frame.up(fit, fit.points.rows))
    alt = voice.word("exam.grid_alt", x=x.title, y=y.title)
    return [Figure(Chart(x, y, (), alt, aspect=0.75, grid=True), voice.say("exam.grid"))]


def _spanning(axis: Axis, values: Floats) -> Axis:
    low, high = float(values.min()), float(values.max())
    air = (high - low) / 6 or 1
    start = 0 if 0 <= low <= high / 3 else low - air
    return replace(axis, limits=(start, high + air), whole=bool((values % 1 == 0).all()))


def _counts_table(data: Drawn, fit: Fit, voice: Voice) -> Table:
    layout = data.two_way
    assert layout and data.count_header
    down, across = (
        voice.column_head(fit, n) for n in (layout.row_variable, layout.column_variable)
    )
    counts, width = list(map(float, data.cells[data.count_header])), len(layout.column_heads)
    head = (row("", Cell((across,), width)), row(down, *layout.column_heads))
    rows = (
        row(name, *counts[at * width : (at + 1) * width])
        for at, name in enumerate(layout.row_heads)
    )
    return Table(head, tuple(rows), voice.say("exam.counts"))
