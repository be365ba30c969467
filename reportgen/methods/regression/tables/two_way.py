"""A two-way table of counts, with its margins and the conditional means."""

from reportgen.blocks.cells import Content, cut, row
from reportgen.blocks.names import Names
from reportgen.document.nodes import Cell, TableNode
from reportgen.document.text import Number
from reportgen.language.digits import column
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.sums import TwoWayMargins
from reportgen.methods.regression.names import response_name


def two_way_table(fit: Fit, margins: TwoWayMargins, names: Names) -> TableNode:
    assert fit.dataset.table and fit.dataset.table.two_way
    layout, total = fit.dataset.table.two_way, names.say("table.total")
    down = names.variable(fit.dataset, layout.row_variable)
    along = names.variable(fit.dataset, layout.column_variable)
    mean_head = names.say("table.conditional_mean", y=response_name(names, fit))
    means = column([*margins.means, fit.mean_y])

    lines: list[list[Content]] = [[down, *layout.column_heads, total]]
    for name, counts, size in zip(
        layout.row_heads, margins.counts, margins.row_totals, strict=True
    ):
        lines.append([name, *map(Number, counts), Number(size)])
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
