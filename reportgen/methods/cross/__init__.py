"""`cross`: the two-way table of two categories, and their association."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from reportgen.blocks.chi_squared import ONE_LEVEL, SMALL_EXPECTED
from reportgen.blocks.examining import Asked, Examining
from reportgen.blocks.kinds import Item, NoteKind, Section, View, view
from reportgen.blocks.names import Names
from reportgen.blocks.plotting import values
from reportgen.document.chart import Axis, Bars, Chart
from reportgen.document.nodes import Figure, Node
from reportgen.document.text import Text
from reportgen.methods.cross.computing import Cross, CrossSpec, compute, plan
from reportgen.methods.cross.tables import heads, in_sentence, sheets, variables, worksheet
from reportgen.methods.cross.words import SYMBOLS, figure_name, opening, steps, subject, summary
from reportgen.methods.method import Method
from reportgen.problems import refusal
from reportgen.result import Result
from reportgen.spec.layout import Block, PlotSpec

MOST_BARS, MOST_COLOURS, MOST_COLUMNS = 30, 7, 30
LEAST_LABELLED = 9
"""The percentage whose piece of a bar has room for a label."""
_SHARES = {
    "row_shares": {"row_shares", "column_total_shares"},
    "column_shares": {"column_shares", "row_total_shares"},
}
"""The figures that each table of shares shows."""


@view(PlotSpec)
def bars(cross: Cross, plot: PlotSpec, names: Names) -> Iterator[Node]:
    """Shares, as bars."""
    if not _can_be_drawn(cross):
        message = f"these bars show at most {MOST_BARS} rows and {MOST_COLOURS} columns"
        raise refusal(message, plot.place, "swap the two columns, or keep fewer levels by `where`")
    said, (down, along) = variables(cross, names), heads(cross, names)
    shares = 100 * cross.row_shares
    ends = shares.cumsum(axis=1)
    marks = []
    for j, level in enumerate(along):
        labels = tuple(
            names.language.plain(names.percent(share / 100, 0)) if share >= LEAST_LABELLED else ""
            for share in shares[:, j].tolist()
        )
        start, end = values(ends[:, j] - shares[:, j]), values(ends[:, j])
        marks.append(Bars(values(range(len(shares))), start, end, j, level, labels))
    caption = names.say("cross.bars", **in_sentence(cross, names))
    chart = Chart(
        Axis(names.word("cross.bars_axis", **said), limits=(0, 100)),
        Axis(said["a"], categories=(*down, names.word("table.all"))),
        tuple(marks),
        alt=names.language.plain(caption),
        aspect=min(1.1, 0.14 + 0.06 * len(shares)),
    )
    yield Figure(chart, names.caption(caption, cross))


def _can_be_drawn(cross: Cross) -> bool:
    return len(cross.row_levels) <= MOST_BARS and len(cross.column_levels) <= MOST_COLOURS


def outline(cross: Cross, level: int, plots: Sequence[Block]) -> Iterator[Item]:
    yield summary.of(cross)
    if len(cross.column_levels) <= MOST_COLUMNS:
        yield worksheet.of(cross, columns=("observed", "row_shares", "column_shares"))
    yield from plots
    if not cross.test.df:
        return
    if not plots and _can_be_drawn(cross):
        yield bars.of(cross)
    if cross.plan.settings.shows_working(cross.counts.size):
        yield Section(level, "heading.working")
        yield worksheet.of(cross, columns=("expected", "parts", "residuals"))
        yield steps.of(cross)


class _Examining(Examining):
    symbols = SYMBOLS | {"p": "p", "critical": r"\chi^2_{\alpha}"}

    def check(self, result: Result) -> None:
        if not result.figures()["df"]:
            raise refusal(f"{result.plan.mention} has one row or one column", result.plan.place)

    def remarks(self, asked: Sequence[Asked], names: Names) -> Iterator[Text]:
        result = asked[0].result
        assert isinstance(result, Cross)
        if result.is_two_by_two and {one.figure for one in asked} & {"chi2", "p"}:
            yield names.say("exam.yates" if result.test.yates else "exam.no_yates")

    def working(
        self, asked: Sequence[Asked], blocks: Mapping[str, View[Any]], names: Names
    ) -> Iterator[Item | Node]:
        result, figures = asked[0].result, {one.figure for one in asked}
        shown = ["observed", *(table for table, own in _SHARES.items() if figures & own)]
        if figures.difference({"observed", "n", "row_totals", "column_totals"}, *_SHARES.values()):
            shown += ["expected", "parts", *(figures & {"residuals"})]
        yield worksheet.of(result, columns=tuple(shown))
        if "expected" in shown:
            yield steps.of(result)
        if figures & {"p", "fisher_p"}:
            yield summary.of(result)


METHOD = Method(
    spec=CrossSpec,
    plan=plan,
    compute=compute,
    blocks=(summary, worksheet, steps),
    plots=(bars,),
    notes=(SMALL_EXPECTED, ONE_LEVEL, NoteKind("no-odds-ratio"), NoteKind("no-exact-test")),
    outline=outline,
    subject=subject,
    findings=opening.findings,
    sheets=sheets,
    figure_name=figure_name,
    examining=_Examining(),
)
