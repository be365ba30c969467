"""`data`: the rows that a fit uses."""

from collections.abc import Iterator, Sequence

import numpy as np

from reportgen.analysis.fit import Fit
from reportgen.analysis.rows import COUNTS, MEAN, Chunk
from reportgen.blocks.names import Voice
from reportgen.blocks.tables.cells import Content, row
from reportgen.blocks.tables.two_way import two_way_table
from reportgen.blocks.tables.worksheet import printed_rows, require_rows, with_gap
from reportgen.data.table import Request
from reportgen.document.nodes import Node, Table
from reportgen.language.digits import column
from reportgen.spec.models import Block


def data(fit: Fit, block: Block, voice: Voice) -> Iterator[Node]:
    points, skipped = printed_rows(require_rows(fit, block))
    numbers, plan = points.rows.numbers.tolist(), fit.plan
    if fit.source.spec.two_way and not plan.spec.on_means:
        yield two_way_table(fit, voice)
        return
    if plan.spec.on_means:
        keys, cells, labels = (
            [*plan.formula.regressors, MEAN, COUNTS],
            points.rows,
            [""] * len(numbers),
        )
    else:
        usual = [
            *filter(None, [plan.by]),
            *plan.formula.regressors,
            *plan.formula.response.requests,
        ]
        keys = [Request(name, "either") for name in block.columns] or [
            *usual,
            *filter(None, [plan.weights]),
        ]
        cells, labels = fit.source.cells(keys, numbers), voice.rows(fit, numbers)
        keys = list(dict.fromkeys(keys + [COUNTS] * (COUNTS in cells.values)))
    label = fit.source.spec.label
    corner = (
        voice.variable(fit, label) if label else voice.word("table.row") * (not plan.spec.on_means)
    )
    head = row(corner, *(_head(fit, key, voice) for key in keys))
    lines = zip(labels, *(_cells(fit, key, cells, voice) for key in keys), strict=True)
    rows = with_gap([row(*line) for line in lines], skipped, voice)
    yield Table((head,), tuple(rows), voice.caption("data", fit))


def _head(fit: Fit, key: Request, voice: Voice) -> str:
    if key == MEAN:
        return voice.word("table.conditional_mean", y=voice.response(fit))
    if key == COUNTS:
        return voice.word("table.count")
    return voice.column_head(fit, key.name)


def _cells(fit: Fit, key: Request, cells: Chunk, voice: Voice) -> Sequence[Content]:
    levels = None if key in (MEAN, COUNTS) else fit.source.column(key).levels
    values = cells.values[key].tolist()
    if levels is None:
        return column(values, exact=12)
    return [
        None if np.isnan(code) else voice.label(fit, key.name, levels[int(code)]) for code in values
    ]
