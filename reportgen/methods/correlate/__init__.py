"""`correlate`: Pearson's and Spearman's correlation of each pair of columns."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from reportgen.blocks.examining import Asked, Examining, RowDemands
from reportgen.blocks.kinds import Item, NoteKind, Section, view
from reportgen.blocks.names import Names
from reportgen.blocks.plotting import density, values, with_remarks
from reportgen.document.chart import Axis, Chart, Guide, Heatmap, Mark, Points
from reportgen.document.nodes import Figure, Node
from reportgen.document.text import Text
from reportgen.methods.correlate.computing import CorrelateSpec, Correlation, compute, plan
from reportgen.methods.correlate.tables import coefficient, in_sentence, sheets, titles, worksheet
from reportgen.methods.correlate.words import SYMBOLS, opening, steps, subject, summary
from reportgen.methods.method import Method
from reportgen.sample.plan import Plan
from reportgen.spec.layout import Block, PlotSpec


@view(PlotSpec)
def pairs(result: Correlation, plot: PlotSpec, names: Names) -> Iterator[Node]:
    """The points of two columns, or the correlation matrix of more."""
    yield _scatter(result, names) if len(result.pairs) == 1 else _matrix(result, names)


def _scatter(result: Correlation, names: Names) -> Figure:
    pair, rows = result.pairs[0], result.rows
    x, y = (rows.values[request] for request in result.columns)
    caption = names.say("correlate.scatter", **in_sentence(result, pair, names))
    points, position = np.unique([x, y], axis=1, return_inverse=True)
    units = np.bincount(position.ravel(), rows.counts)
    counts = values(units.tolist()) if units.max() > 1 else ()
    cloud: Mark = Points(values(points[0]), values(points[1]), 0, counts=counts)
    remarks = [names.say("correlate.guides")]
    if not result.has_all_rows:
        cloud = density(x, y, rows.counts)
        remarks.append(names.say("correlate.drawn", sample=len(rows), count=result.rows_used))
    elif counts:
        remarks.append(names.say("correlate.sizes"))
    means = Guide(pair.values["mean_x"] or 0, vertical=True), Guide(pair.values["mean_y"] or 0)
    across, up = (Axis(names.column_head(result.dataset, one.name)) for one in result.columns)
    chart = Chart(across, up, (*means, cloud), names.language.plain(caption))
    return Figure(chart, with_remarks(names.caption(caption, result), remarks))


def _matrix(result: Correlation, names: Names) -> Figure:
    """Below the diagonal only, so the first row and the last column would be empty."""
    known = tuple(titles(result, names))
    found = {(pair.x, pair.y): pair.values.get("pearson") for pair in result.pairs}
    size = len(known) - 1
    shades = tuple(tuple(found.get((x, y + 1)) for x in range(size)) for y in range(size))
    labels = tuple(
        tuple("" if r is None else names.language.number(coefficient(r, 2)) for r in line)
        for line in shades
    )
    caption = names.say("correlate.picture")
    chart = Chart(
        Axis(categories=known[:-1]),
        Axis(categories=known[1:]),
        (Heatmap(shades, labels),),
        names.language.plain(caption),
        aspect=min(0.9, 0.16 + 0.08 * size),
    )
    return Figure(chart, names.caption(caption, result))


def outline(result: Correlation, level: int, plots: Sequence[Block]) -> Iterator[Item]:
    yield summary.of(result)
    yield from plots
    if not plots:
        yield pairs.of(result)
    settings = result.plan.settings
    # The working of a matrix is pages long, so it must be asked for.
    shown = settings.shows_working(result.rows_used) if len(result.pairs) == 1 else settings.working
    if shown and result.rules():
        yield from (Section(level, "heading.working"), worksheet.of(result), steps.of(result))


class _Examining(Examining):
    symbols = SYMBOLS | {"p": "p"}

    def layout(self, plan: Plan[Any]) -> RowDemands:
        return RowDemands(distinct=tuple(plan.columns))

    def remarks(self, asked: Sequence[Asked], names: Names) -> Iterator[Text]:
        result = asked[0].result
        assert isinstance(result, Correlation)
        if any(one.name == "spearman" for one in asked) and any(p.has_ties for p in result.pairs):
            yield names.say("exam.mid_ranks")


METHOD = Method(
    spec=CorrelateSpec,
    plan=plan,
    compute=compute,
    blocks=(summary, worksheet, steps),
    plots=(pairs,),
    notes=(NoteKind("no-correlation"), NoteKind("two-points")),
    outline=outline,
    subject=subject,
    findings=opening.findings,
    sheets=sheets,
    examining=_Examining(),
)
