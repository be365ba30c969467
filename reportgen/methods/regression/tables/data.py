"""`data`: the rows that a fit uses."""

from collections.abc import Iterator, Sequence

import numpy as np

from reportgen.blocks.cells import Content, row, with_gap
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.data.table import Request
from reportgen.document.nodes import Node, TableNode
from reportgen.language.digits import column
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.sums import two_way_margins
from reportgen.methods.regression.names import caption_of, response_name
from reportgen.methods.regression.tables.two_way import two_way_table
from reportgen.methods.regression.tables.worksheet import printed_rows, require_rows
from reportgen.sample.rows import COUNTS, MEAN, Chunk
from reportgen.spec.layout import ColumnsBlock
from reportgen.spec.located import Scalar


class DataBlock(ColumnsBlock):
    @property
    def data_columns(self) -> tuple[Scalar, ...]:
        return self.columns


@view(DataBlock)
def data(fit: Fit, block: DataBlock, names: Names) -> Iterator[Node]:
    """The rows of a fit."""
    points, skipped = printed_rows(require_rows(fit, block))
    if margins := two_way_margins(fit):
        yield two_way_table(fit, margins, names)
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
