"""A two-way table of counts, with its margins and the conditional means."""

import numpy as np

from reportgen.blocks.cells import Content, cut, row
from reportgen.blocks.names import Names
from reportgen.data.names import fold
from reportgen.document.nodes import Cell, Table
from reportgen.document.text import Number
from reportgen.language.digits import column
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.names import response_name, response_of


def two_way_table(fit: Fit, names: Names) -> Table:
    """It holds the cells that the fit uses."""
    assert fit.dataset.table and fit.dataset.table.two_way and fit.points
    layout, cells = fit.dataset.table.two_way, fit.points.rows
    shape = (len(layout.row_heads), len(layout.column_heads))
    counts, totals = np.zeros(shape), np.zeros(shape)
    at = np.divmod(cells.numbers - 1, shape[1])
    counts[at] = cells.counts
    totals[at] = cells.counts * response_of(fit).floats(cells.values)
    # The means of y run along the other variable.
    along = int(fold(fit.plan.formula.response.requests[0].name) == fold(layout.column_variable))
    with np.errstate(all="ignore"):
        means = column([*(totals.sum(along) / counts.sum(along)).tolist(), fit.mean_y])
    mean_head = names.say("table.conditional_mean", y=response_name(names, fit))

    def whole(values: list[float]) -> list[Content]:
        return [Number(value) for value in [*values, sum(values)]]

    variables = [
        names.variable(fit.dataset, name) for name in (layout.row_variable, layout.column_variable)
    ]
    total = names.say("table.total")
    head = (
        row("", Cell((variables[1],), shape[1]), Cell((), 1 + along)),
        row(variables[0], *layout.column_heads, total, *[mean_head] * along),
    )
    rows = [
        row(name, *whole(counts[i].tolist()), *means[i : i + along])
        for i, name in enumerate(layout.row_heads)
    ]
    margins = [row(total, *whole(counts.sum(0).tolist()), *means[-1:] * along, kind="total")]
    margins += [] if along else [row(mean_head, *means, kind="total")]
    return Table(
        head,
        (*cut(rows, names), *margins),
        names.say("caption.two_way", a=variables[0], b=variables[1]),
    )
