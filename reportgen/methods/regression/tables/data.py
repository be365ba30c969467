"""`data`: the rows that a fit uses."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from reportgen.blocks.cells import MOST_ROWS, Content, cut, row, with_gap
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.data.table import Request
from reportgen.document.nodes import Cell, Node, TableNode
from reportgen.document.text import Number
from reportgen.language.digits import column
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.inspection import EDGE, ShownRows
from reportgen.methods.regression.computing.sums import two_way_margins
from reportgen.methods.regression.names import caption_of, response_name
from reportgen.problems import refusal
from reportgen.sample.rows import COUNTS, MEAN, Chunk
from reportgen.spec.layout import Block, ColumnsBlock
from reportgen.spec.located import Scalar


class DataBlock(ColumnsBlock):
    @property
    def data_columns(self) -> tuple[Scalar, ...]:
        return self.columns


@view(DataBlock)
def data(fit: Fit, block: DataBlock, names: Names) -> Iterator[Node]:
    """The rows of a fit."""
    points, skipped = printed_rows(require_rows(fit, block))
    if counts := two_way_table(fit, names):
        yield counts
        return
    numbers, plan = points.rows.numbers.tolist(), fit.plan
    if plan.spec.on_means and fit.solved:  # a group that is too small keeps its rows
        keys, cells = [*plan.formula.regressors, MEAN, COUNTS], points.rows
        corner, labels = "", [""] * len(numbers)
    else:
        usual = [plan.by, *plan.formula.regressors, *plan.formula.response.requests, plan.weights]
        if plan.spec.is_projected:
            usual += plan.needs
        keys = [Request(name, "either") for name in block.columns] or [key for key in usual if key]
        cells = fit.dataset.cells(keys, numbers)
        keys = list(dict.fromkeys([*keys, COUNTS] if COUNTS in cells.values else keys))
        corner, labels = names.word("table.row"), names.rows(fit.dataset, numbers)
    if fit.dataset.spec.label:
        corner = names.variable(fit.dataset, fit.dataset.spec.label)
    head = row(corner, *(_head(fit, key, names) for key in keys))
    lines = zip(labels, *(_cells(fit, key, cells, names) for key in keys), strict=True)
    rows = with_gap([row(*line) for line in lines], skipped, names)
    yield TableNode((head,), tuple(rows), caption_of(names, "data", fit))


def require_rows(fit: Fit, block: Block) -> ShownRows:
    if fit.points is None:
        hint = "`steps` shows the working from moments"
        raise refusal(f"`{block.kind}` needs rows, and `moments` has none", block.place, hint)
    return fit.points


def printed_rows(
    points: ShownRows, edge: int = EDGE, most: int = MOST_ROWS
) -> tuple[ShownRows, int]:
    """The rows that a table prints, and how many it skips between the first and the last."""
    if points.complete and points.total <= most:
        return points, 0
    positions = np.arange(len(points.rows))
    ends = np.union1d(positions[:edge], positions[-edge:])
    return replace(points, rows=points.rows[ends]), points.total - len(ends)


def _head(fit: Fit, key: Request, names: Names) -> str:
    if key == MEAN:
        return names.word("table.conditional_mean", y=response_name(names, fit))
    if key == COUNTS:
        return names.word("table.count")
    return names.column_head(fit.dataset, key.name)


def _cells(fit: Fit, key: Request, cells: Chunk, names: Names) -> Sequence[Content]:
    levels = None if key in (MEAN, COUNTS) else fit.dataset.column(key).levels
    values = cells.values[key].tolist()
    if levels is None:
        return column(values, exact=12)
    return [
        None if np.isnan(code) else names.label(fit.dataset, key.name, levels[int(code)])
        for code in values
    ]


def two_way_table(fit: Fit, names: Names) -> TableNode | None:
    """The counts with their margins and the conditional means, if the data are such a table."""
    margins = two_way_margins(fit)
    if margins is None:
        return None
    assert fit.dataset.table and fit.dataset.table.two_way
    layout, total = fit.dataset.table.two_way, names.say("table.total")
    down = names.variable(fit.dataset, layout.row_variable)
    along = names.variable(fit.dataset, layout.column_variable)
    mean_head = names.say("table.conditional_mean", y=response_name(names, fit))
    means = column([*margins.means, fit.mean_y])

    lines: list[list[Content]] = [[down, *layout.column_heads, total]]
    for at, name in enumerate(layout.row_heads):
        lines.append([name, *map(Number, margins.counts[at]), Number(margins.row_totals[at])])
    lines.append([total, *map(Number, margins.column_totals), Number(fit.n)])
    if margins.means_by_row:
        lines[0].append(mean_head)
        for line, mean in zip(lines[1:], means, strict=True):
            line.append(mean)
    else:
        lines.append([mean_head, *means])

    width, foot = len(layout.column_heads), 1 + len(layout.row_heads)
    head = (row("", Cell((along,), width), Cell((), len(lines[0]) - width - 1)), row(*lines[0]))
    body = cut([row(*line) for line in lines[1:foot]], names)
    totals = (row(*line, kind="total") for line in lines[foot:])
    return TableNode(head, (*body, *totals), names.say("caption.two_way", a=down, b=along))
