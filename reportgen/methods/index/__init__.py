"""`index`: index numbers of a series, or of the prices of a basket."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from reportgen.blocks.examining import Asked, Examining, RowDemands
from reportgen.blocks.kinds import Item, Section, view
from reportgen.blocks.names import Names
from reportgen.blocks.plotting import values
from reportgen.document.chart import Axis, Chart, Guide, Line, Mark, Points
from reportgen.document.nodes import Figure, Node
from reportgen.document.text import Text
from reportgen.methods.index.computing import Basket, Index
from reportgen.methods.index.reading import IndexPlan, IndexSpec, compute, plan
from reportgen.methods.index.tables import in_sentence, period, period_head, sheets, worksheet
from reportgen.methods.index.words import NOTES, SYMBOLS, opening, steps, subject, summary
from reportgen.methods.method import Method
from reportgen.sample.plan import Plan
from reportgen.spec.layout import Block, PlotSpec

MOST_NAMED = 40


@view(PlotSpec)
def series(index: Index, plot: PlotSpec, names: Names) -> Iterator[Node]:
    """Index numbers, period by period."""
    marks: list[Mark] = [Guide(100)]
    across, start = _axis(index, names)
    kinds = [kind for kind in index.entries[0] if kind != "value"]
    for colour, kind in enumerate(kinds):
        name = names.word(f"index.{kind}")
        points = [(t, own[kind]) for t, own in enumerate(index.entries, start)]
        for is_gap, stretch in groupby(points, lambda point: point[1] is None):
            if not is_gap:
                x, y = (values(one) for one in zip(*stretch, strict=True))
                marks.append(Line(x, y, colour, name))
                if len(points) <= MOST_NAMED or len(x) == 1:
                    marks.append(Points(x, y, colour, name))
    base = period(index, index.base, names)
    caption = names.say("index.caption", x=in_sentence(index, names), base=base)
    up = Axis(names.word("index.axis"))
    chart = Chart(across, up, tuple(marks), names.language.plain(caption), aspect=0.45)
    yield Figure(chart, names.caption(caption, index))


def _axis(index: Index, names: Names) -> tuple[Axis, int]:
    """With the position of the first period. Too many to name are numbered, as years are."""
    title, count, first = period_head(index, names), len(index.periods), index.periods[0]
    if count <= MOST_NAMED:
        return Axis(title, categories=tuple(period(index, t, names) for t in range(count))), 0
    if first.isdecimal() and index.periods == tuple(str(int(first) + t) for t in range(count)):
        return Axis(title, whole=True), int(first)
    return Axis(names.word("index.since", first=period(index, 0, names)), whole=True), 0


def outline(index: Index, level: int, plots: Sequence[Block]) -> Iterator[Item]:
    yield summary.of(index)
    yield from plots
    if not plots and len(index.periods) > 1:
        yield series.of(index)
    if not isinstance(index, Basket):
        yield worksheet.of(index)
    if index.rules() and index.plan.settings.shows_working(index.rows_used):
        yield Section(level, "heading.working")
        if isinstance(index, Basket):
            yield worksheet.of(index)
        yield steps.of(index)


class _Examining(Examining):
    symbols = SYMBOLS

    def layout(self, plan: Plan[Any]) -> RowDemands:
        assert isinstance(plan, IndexPlan)
        return RowDemands(keys=(plan.item, plan.period) if plan.item else (plan.period,))

    def remarks(self, asked: Sequence[Asked], names: Names) -> Iterator[Text]:
        yield names.say("exam.out_of_100")


METHOD = Method(
    spec=IndexSpec,
    plan=plan,
    compute=compute,
    blocks=(summary, worksheet, steps),
    plots=(series,),
    notes=NOTES,
    outline=outline,
    subject=subject,
    findings=opening.findings,
    sheets=sheets,
    examining=_Examining(),
)
