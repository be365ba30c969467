"""The pictures of a distribution."""

from collections.abc import Iterator, Sequence

import numpy as np

from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.plotting import values, with_remarks
from reportgen.document import chart
from reportgen.document.chart import Axis, Bars, Box, Chart, Line, Mark, Points
from reportgen.document.nodes import Figure, Node
from reportgen.document.text import Text
from reportgen.methods.describe import naming
from reportgen.methods.describe.computing import shapes
from reportgen.methods.describe.computing.category import Category
from reportgen.methods.describe.computing.numbers import Grouped, NumberDescription, Values
from reportgen.methods.describe.naming import Described, each_column, numbers_among
from reportgen.methods.describe.tables import with_concentration
from reportgen.problems import refusal
from reportgen.spec.layout import PlotSpec

MOST_BARS, MOST_BOXES, MOST_SERIES = 30, 30, 7
_Named = list[tuple[str, NumberDescription]]


def _numbers(result: Described, plot: PlotSpec) -> list[NumberDescription]:
    if found := numbers_among(each_column(result)):
        return found
    message = f'the "{plot.kind}" plot needs numbers, and {result.plan.mention} has none'
    raise refusal(message, plot.place, "for a category, write `kind: bars`")


def _figure(
    axes: tuple[Axis, Axis],
    marks: Sequence[Mark],
    caption: Text,
    remarks: Sequence[Text],
    names: Names,
    aspect: float = 0.52,
) -> Figure:
    drawn = Chart(*axes, tuple(marks), names.language.plain(caption), aspect)
    return Figure(drawn, with_remarks(caption, remarks))


@view(PlotSpec)
def histogram(result: Described, plot: PlotSpec, names: Names) -> Iterator[Node]:
    """The density of each class: a bar's area is its share."""
    for one in _numbers(result, plot):
        lines = [line for line in one.class_lines if line["density"] is not None]
        left, right, top = ([line[key] for line in lines] for key in ("low", "high", "density"))
        mark = chart.VerticalBars(tuple(left), tuple(right), tuple(top), series=0)
        across = Axis(naming.head(one, names), ticks=tuple(sorted({*left, *right})))
        axes = across, Axis(names.word("describe_axis.density"))
        remarks = [names.once(names.say("describe_caption.areas"))]
        if one.sums is None:
            remarks.append(names.say("describe_caption.open_class"))
        yield _figure(axes, [mark], naming.caption("histogram", one, names), remarks, names)


@view(PlotSpec)
def bars(result: Described, plot: PlotSpec, names: Names) -> Iterator[Node]:
    """A bar for each level or value; with groups, their shares side by side."""
    for one in each_column(result):
        if isinstance(one, Category):
            yield _level_bars(one, names)
        elif isinstance(one, Values) and one.ordered.distinct <= 10 * MOST_BARS:
            yield _value_bars(one, names)
        elif isinstance(one, NumberDescription) and one is result:
            message = f'"{one.column}" has classes or too many values for a bar each'
            raise refusal(message, plot.place, "write `kind: histogram`")


def _value_bars(result: Values, names: Names) -> Figure:
    x, counts = result.head.values, result.head.counts
    half = 0.3 * float(np.diff(x).min()) if len(x) > 1 else 0.3
    mark = chart.VerticalBars(values(x - half), values(x + half), values(counts), series=0)
    limits = (x[0] - 2.5 * half, x[-1] + 2.5 * half) if len(x) <= 2 else None
    across = Axis(naming.head(result, names), limits=limits, whole=bool((x % 1 == 0).all()))
    axes = across, Axis(names.word("describe_axis.count"), whole=True)
    return _figure(axes, [mark], naming.caption("bars", result, names), [], names)


def _level_bars(result: Category, names: Names) -> Figure:
    levels, remarks = list(result.counts), []
    groups = [group for group in result.groups.values() if isinstance(group, Category)]
    if len(levels) > MOST_BARS:
        levels = sorted(levels, key=lambda level: -result.counts[level])[:MOST_BARS]
        remarks.append(names.say("describe_caption.commonest", count=MOST_BARS))
    labels = tuple(naming.level_name(result, level, names) for level in levels)
    named, at = Axis(naming.head(result, names), labels), np.arange(len(levels), dtype=float)
    if not 1 < len(groups) <= MOST_SERIES:
        counts = tuple(float(result.counts[level]) for level in levels)
        mark = Bars(values(at), (0,) * len(levels), counts, series=0)
        axes = Axis(names.word("describe_axis.count"), whole=True), named
        caption = naming.caption("bars", result, names)
        return _figure(axes, [mark], caption, remarks, names, 0.18 + 0.05 * len(levels))
    width, marks = 0.8 / len(groups), []
    for series, group in enumerate(groups):
        left, name = at - 0.4 + series * width, names.title(group)
        top = values([100 * group.shares[level] for level in levels])
        marks.append(chart.VerticalBars(values(left), values(left + width), top, (), series, name))
    axes = named, Axis(names.word("describe_axis.within_group"))
    return _figure(axes, marks, naming.caption("bars_by", result, names), remarks, names)


def _comparisons(
    results: Sequence[Described],
    found: Sequence[NumberDescription],
    key: str,
    most: int,
    names: Names,
) -> Iterator[tuple[_Named, Text]]:
    """What each figure sets side by side, and its caption: several analyses, or one's groups."""
    if len(results) > 1 and len(results) == len(found):
        named = [(names.title(one), one) for one in found]
        if len(dict(named)) < len(named):  # columns of one analysis
            named = [(naming.head(one, names), one) for one in found]
        variables = dict.fromkeys(naming.variable(one, names) for one in found)
        yield named, names.say(f"describe_caption.{key}", x=names.language.listing(variables))
        return
    for one in found:
        groups = [(names.title(group), group) for group in numbers_among(one.groups.values())]
        if 1 < len(groups) <= most:
            yield groups, naming.caption(f"{key}_by", one, names)
        else:
            yield [("", one)], naming.caption(key, one, names)


def _across(named: _Named, names: Names) -> Axis:
    return Axis(", ".join(dict.fromkeys(naming.head(one, names) for _, one in named)))


@view(PlotSpec, together=True)
def box(results: Sequence[Described], plot: PlotSpec, names: Names) -> Iterator[Node]:
    """Quartiles, whiskers and outliers, of each group or analysis."""
    found = [one for result in results for one in _numbers(result, plot)]
    for named, caption in _comparisons(results, found, "box", MOST_BOXES, names):
        marks: list[Mark] = []
        for at, (_, one) in enumerate(named):
            tails = shapes.tails(one)
            if tails is None:
                message = f'"{one.column}" has an open class, so its box plot has no end'
                raise refusal(message, plot.place, "write `kind: histogram`, or close the class")
            q1, median, q3 = (one.known[name] or 0.0 for name in ("q1", "median", "q3"))
            marks.append(Box(at, tails.whiskers, (q1, median, q3), 0))
            beyond = tuple(tails.outliers.tolist())
            marks.append(Points(beyond, (at,) * len(beyond), 0, hollow=True))
        axes = _across(named, names), Axis(categories=tuple(name for name, _ in named))
        whiskers = "whiskers_of_classes" if isinstance(named[0][1], Grouped) else "whiskers"
        remarks = [names.once(names.say(f"describe_caption.{whiskers}"))]
        yield _figure(axes, marks, caption, remarks, names, 0.2 + 0.08 * len(named))


@view(PlotSpec, together=True)
def cumulative(results: Sequence[Described], plot: PlotSpec, names: Names) -> Iterator[Node]:
    """The share of the units up to each value."""
    found = [one for result in results for one in _numbers(result, plot)]
    for named, caption in _comparisons(results, found, "cumulative", MOST_SERIES, names):
        marks = []
        for series, (name, one) in enumerate(named):
            x, y = shapes.cumulative_curve(one)
            stepped = isinstance(one, Values)
            if stepped:  # level before the first value and after the last
                air = 0.04 * (x[-1] - x[0]) or 0.5
                x, y = np.array([x[0] - air, *x, x[-1] + air]), np.array([0, *y, 1])
            marks.append(Line(values(x), values(y), series, name, stepped=stepped))
        axes = _across(named, names), Axis(names.word("describe_axis.cumulative"))
        yield _figure(axes, marks, caption, [], names)


@view(PlotSpec, together=True)
def lorenz(results: Sequence[Described], plot: PlotSpec, names: Names) -> Iterator[Node]:
    """The share of the total that the smallest units hold."""
    found = [one for result in results for one in with_concentration(result, plot.place)]
    for named, caption in _comparisons(results, found, "lorenz", MOST_SERIES, names):
        marks = [Line((0, 1), (0, 1), name=names.word("describe_axis.equality"), faint=True)]
        for series, (name, one) in enumerate(named):
            if one.known["gini"] is not None:
                x, y = shapes.lorenz_curve(one)
                marks.append(Line(values(x), values(y), series, name))
        x_title, y_title = names.word("describe_axis.units"), names.word("describe_axis.held")
        axes = Axis(x_title, limits=(0, 1)), Axis(y_title, limits=(0, 1))
        yield _figure(axes, marks, caption, [], names, 0.7)
