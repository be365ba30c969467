"""A distribution as a table and as a plot."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from reportgen.blocks.cells import MOST_ROWS, Content, row
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.plotting import values, with_remarks
from reportgen.document.chart import Axis, Band, Chart, Guide, Line, Mark, VerticalBars
from reportgen.document.nodes import Figure, Node, TableNode
from reportgen.document.text import Math, Number, Text
from reportgen.language.digits import alike, column
from reportgen.methods.probability.computing import Probability
from reportgen.methods.probability.laws import Continuous, Discrete, Event, ListedLaw
from reportgen.methods.probability.words import answer, chance, law_name
from reportgen.spec.layout import ColumnsBlock, PlotSpec
from reportgen.spec.messages import require_known
from reportgen.stats.laws import ChiSquaredLaw

MOST_COLUMNS, _POINTS, _TAIL = 150, 241, 1e-4
_USUAL_SHARES = (0.025, 0.05, 0.25, 0.5, 0.75, 0.95, 0.975)
_HEADS = {
    "x": "x",
    "z": "z",
    "chance": "P(X = x)",
    "cumulative": r"P(X \le x)",
    "above": "P(X > x)",
    "product": r"x\,P(X = x)",
    "square": r"x^2\,P(X = x)",
}


def likely(result: Probability, law: Discrete) -> range:
    """The positions worth showing."""
    if result.kind == "values" or len(law.values) <= 13:
        return range(len(law.values))
    share = result.plan.spec.quantile or 0.5
    return range(law.position_of(min(_TAIL, share)), law.position_of(max(1 - _TAIL, share)) + 1)


def _shaded_event(result: Probability) -> Event | None:
    return Event(high=result.figures()["value"]) if result.plan.spec.quantile else result.event


def _spaced(positions: range, most: int) -> range:
    return positions[:: math.ceil(len(positions) / most)]


def _chances(shares: Sequence[float]) -> list[Number]:
    """To four decimals, as in a book; but what is not 0 is never printed as 0."""
    return [chance(p) if 0 < p < 5e-5 else Number(p, 4) for p in shares]


@view(ColumnsBlock)
def worksheet(result: Probability, block: ColumnsBlock, names: Names) -> Iterator[Node]:
    """The worked table, with its totals."""
    law, figures = result.law, result.figures()
    totals: dict[str, Content] = {}
    note: Text = ()
    if isinstance(law, Continuous):
        columns = _areas(result, law)
    else:
        shown = _spaced(likely(result, law), MOST_ROWS)
        x, p = [law.values[k] for k in shown], [law.chance(k) for k in shown]
        columns = {"x": column(x), "chance": _chances(p)}
        columns["cumulative"] = _chances([law.cumulative(k) for k in shown])
        if len(shown) < len(law.values):
            note = names.say("probability.not_all" if shown.step == 1 else "probability.spaced")
        if isinstance(law, ListedLaw):
            products, squares = zip(*map(law.terms, shown), strict=True)
            columns |= {"product": column(products, 6, 6), "square": column(squares, 6, 6)}
            totals = {"x": names.say("table.sum"), "chance": 1}
            totals |= {"product": figures["mean"], "square": figures["mean_square"]}
    require_known(block.columns, list(columns), "no column")
    keys = list(block.columns or columns)
    rows = [row(*cells) for cells in zip(*(columns[key] for key in keys), strict=True)]
    if totals:
        rows.append(row(*(totals.get(key, "") for key in keys), kind="total"))
    head = row(*(Math(_HEADS[key]) for key in keys))
    caption = names.say("probability.caption", law=law_name(result, names))
    yield TableNode((head,), tuple(rows), caption, note)


def _areas(result: Probability, law: Continuous) -> dict[str, list[Number]]:
    """At the ends of the event, or else at some quantiles."""
    shares = [result.plan.spec.quantile] if result.plan.spec.quantile else _USUAL_SHARES
    typed = list(result.ends.values())
    x = typed or [law.quantile(share) for share in shares]
    z = [law.standardised(one) for one in x]
    columns = {"x": column(x) if typed else alike(x), "z": alike(z)}
    if result.kind != "normal":
        del columns["z"]
    columns["cumulative"] = _chances([law.law.below(one) for one in z])
    return columns | {"above": _chances([law.law.above(one) for one in z])}


@view(PlotSpec)
def distribution(result: Probability, plot: PlotSpec, names: Names) -> Iterator[Node]:
    """A distribution, with the event shaded."""
    law, event = result.law, _shaded_event(result)
    if isinstance(law, Continuous):
        marks, up = list(_curve(law, event)), names.word("inference.density")
        is_whole = False
    else:
        shown = likely(result, law)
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
        last = min(6, table.quantile(1 - _TAIL))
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
        shown = _spaced(shown, MOST_COLUMNS)
    x = np.array([law.values[k] for k in shown], float)
    heights = np.array([law.chance(k) for k in shown])
    half = 0.4 * (np.diff(x).min() if len(x) > 1 else 1)
    is_inside = np.array([k in inside for k in shown])
    for these, series in ((~is_inside, None), (is_inside, 0)):
        if these.any():
            edges = values(x[these] - half), values(x[these] + half)
            yield VerticalBars(*edges, values(heights[these]), series=series)
