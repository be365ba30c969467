"""A distribution as a table and as a plot."""

from collections.abc import Iterator, Sequence

import numpy as np

from reportgen.blocks.cells import Content, row
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.plotting import values, with_remarks
from reportgen.document.chart import Axis, Band, Chart, Guide, Line, Mark, VerticalBars
from reportgen.document.nodes import Figure, Node, TableNode
from reportgen.document.text import Math, Number, Text
from reportgen.language.digits import alike, column
from reportgen.methods.probability.computing import TAIL, Probability, spaced
from reportgen.methods.probability.laws import Continuous, Discrete, Event, ListedLaw
from reportgen.methods.probability.words import answer, chance, law_name
from reportgen.spec.layout import ColumnsBlock, PlotSpec
from reportgen.spec.messages import require_known
from reportgen.stats.laws import ChiSquaredLaw

MOST_COLUMNS, _POINTS = 150, 241
_HEADS = {
    "x": "x",
    "z": "z",
    "chance": "P(X = x)",
    "cumulative": r"P(X \le x)",
    "above": "P(X > x)",
    "product": r"x\,P(X = x)",
    "square": r"x^2\,P(X = x)",
}


def _shaded_event(result: Probability) -> Event | None:
    return Event(high=result.figures()["value"]) if result.plan.spec.quantile else result.event


def _chances(shares: Sequence[float]) -> list[Number]:
    """To four decimals, as in a book; but what is not 0 is never printed as 0."""
    return [chance(p) if 0 < p < 5e-5 else Number(p, 4) for p in shares]


@view(ColumnsBlock)
def worksheet(result: Probability, block: ColumnsBlock, names: Names) -> Iterator[Node]:
    """The worked table, with its totals."""
    law, figures = result.law, result.figures()
    require_known(block.columns, list(result.table[0]), "no column")
    keys = list(block.columns or result.table[0])
    rows = [row(*cells) for cells in zip(*(_cells(result, key) for key in keys), strict=True)]
    if isinstance(law, ListedLaw):
        totals: dict[str, Content] = {"x": names.say("table.sum"), "chance": 1}
        totals |= {"product": figures["mean"], "square": figures["mean_square"]}
        rows.append(row(*(totals.get(key, "") for key in keys), kind="total"))
    note: Text = ()
    if isinstance(law, Discrete) and len(result.table) < len(law.values):
        is_spaced = result.tabulated.step > 1
        note = names.say("probability.spaced" if is_spaced else "probability.not_all")
    head = row(*(Math(_HEADS[key]) for key in keys))
    caption = names.say("probability.caption", law=law_name(result, names))
    yield TableNode((head,), tuple(rows), caption, note)


def _cells(result: Probability, key: str) -> list[Number]:
    found = [line[key] for line in result.table]
    are_quantiles = isinstance(result.law, Continuous) and not result.ends
    if key == "z" or (key == "x" and are_quantiles):
        return alike(found)
    if key == "x":
        return column(found)
    return column(found, 6, 6) if key in ("product", "square") else _chances(found)


@view(PlotSpec)
def distribution(result: Probability, plot: PlotSpec, names: Names) -> Iterator[Node]:
    """A distribution, with the event shaded."""
    law, event = result.law, _shaded_event(result)
    if isinstance(law, Continuous):
        marks, up = list(_curve(law, event)), names.word("inference.density")
        is_whole = False
    else:
        shown = result.likely
        marks, up = list(_columns(result, law, shown, event)), names.word("probability.label")
        is_whole = all(law.values[k] % 1 == 0 for k in shown[:MOST_COLUMNS])
    remarks: list[Text] = []
    if event:
        is_shaded = any(isinstance(m, Band | VerticalBars) and m.series == 0 for m in marks)
        key = "shaded_quantile" if result.plan.spec.quantile else "shaded"
        said = Math(answer(result, names))
        remarks.append(names.say(f"probability.{key if is_shaded else 'unseen'}", answer=said))
    caption = with_remarks(names.say("probability.caption", law=law_name(result, names)), remarks)
    axes = Axis("x", whole=is_whole), Axis(up)
    yield Figure(Chart(*axes, tuple(marks), names.language.plain(caption), 0.4), caption)


def _curve(law: Continuous, event: Event | None) -> Iterator[Mark]:
    table = law.law
    if isinstance(table, ChiSquaredLaw):
        # With under two degrees of freedom, the density has no bound at 0.
        first, last = (0.03 if table.df < 2 else table.quantile(1e-6)), table.quantile(0.999)
    else:
        last = min(6, table.quantile(1 - TAIL))
        first = -last
    low, high = (law.standardised(end) for end in (event.low, event.high)) if event else (0, 0)
    ends = [z for z in (low, high) if event and first - (last - first) / 2 < z < 2 * last - first]
    margin = (last - first) / 20
    last = max([last, *(z + margin for z in ends)])
    if not isinstance(table, ChiSquaredLaw):
        first = min([first, *(z - margin for z in ends)])

    def along(start: float, stop: float) -> tuple[tuple[float, ...], tuple[float, ...]]:
        z = np.linspace(start, stop, _POINTS)
        return values(law.centre + law.scale * z), values(table.density(z) / law.scale)

    if max(low, first) < min(high, last):
        x, y = along(max(low, first), min(high, last))
        yield Band(x, (0,) * len(x), y, 0, strong=True)
    for z in dict.fromkeys(ends):
        if first <= z:
            yield Guide(values([law.centre + law.scale * z])[0], vertical=True)
    yield Guide(0)
    yield Line(*along(first, last))


def _columns(
    result: Probability, law: Discrete, shown: range, event: Event | None
) -> Iterator[Mark]:
    inside = law.positions(event) if event else shown
    if result.kind != "values":
        shown = spaced(shown, MOST_COLUMNS)
    x = np.array([law.values[k] for k in shown], float)
    heights = np.array([law.chance(k) for k in shown])
    half = 0.4 * (np.diff(x).min() if len(x) > 1 else 1)
    is_inside = np.array([k in inside for k in shown])
    for these, series in ((~is_inside, None), (is_inside, 0)):
        if these.any():
            edges = values(x[these] - half), values(x[these] + half)
            yield VerticalBars(*edges, values(heights[these]), series=series)
