"""The blocks that suit a description, for a spec that lists none."""

from collections.abc import Iterator, Sequence

from reportgen.blocks.kinds import Item, Section
from reportgen.methods.describe.computing.category import Category
from reportgen.methods.describe.computing.description import DescribedColumns, Description
from reportgen.methods.describe.computing.numbers import NumberDescription, Values
from reportgen.methods.describe.computing.rules import by_topic
from reportgen.methods.describe.naming import Described, shown
from reportgen.methods.describe.plots import bars, box, cumulative, histogram, lorenz
from reportgen.methods.describe.summary import summary
from reportgen.methods.describe.tables import between, concentration, frequencies, worksheet
from reportgen.methods.describe.working import steps
from reportgen.spec.layout import Block

MOST_PICTURES = 12
VISIBLE_GINI = 0.15
"""Below it, a Lorenz curve hardly leaves the diagonal."""


def outline(result: Described, level: int, plots: Sequence[Block]) -> Iterator[Item]:
    result = shown(result)
    yield summary.of(result)
    yield from plots
    if isinstance(result, DescribedColumns):
        pictures = [one for column in result.columns.values() for one in _picture(column)]
        if pictures and not plots and len(pictures) <= MOST_PICTURES:
            yield from (Section(level, "describe_heading.columns"), *pictures)
        return
    if not plots:
        yield from _picture(result)
    shows_working = result.plan.settings.shows_working(result.rows_used)
    if isinstance(result, Category):
        if not result.groups:
            yield frequencies.of(result)
        if shows_working and len(result.counts) > 1:
            yield Section(level, "describe_heading.heterogeneity")
            yield from (worksheet.of(result), steps.of(result))
    elif isinstance(result, NumberDescription) and result.known["range"] != 0:
        yield from _of_numbers(result, level, shows_working, not plots)


def _picture(result: Description) -> Iterator[Item]:
    """The one that shows it best."""
    if isinstance(result, NumberDescription) and len(result.groups) > 1 and result.sums:
        yield box.of(result)
    elif isinstance(result, Category) or (isinstance(result, Values) and result.has_few):
        yield bars.of(result)
    elif isinstance(result, NumberDescription) and result.densest:
        yield histogram.of(result)


def _of_numbers(
    result: NumberDescription, level: int, shows_working: bool, draws: bool
) -> Iterator[Item]:
    rules = by_topic(result)

    def working(topic: str) -> Item:
        return steps.of(result, figures=tuple(rule.name for rule in rules[topic]))

    yield from (Section(level, "describe_heading.frequencies"), frequencies.of(result))
    if draws:
        yield cumulative.of(result)
    if shows_working and result.sums:
        yield Section(level, "describe_heading.moments")
        yield from (worksheet.of(result), working("moments"))
    has_box = draws and isinstance(result, Values) and len(result.groups) < 2
    if shows_working or has_box:
        yield Section(level, "describe_heading.quantiles")
    if shows_working:
        yield working("quantiles")
    if has_box:
        yield box.of(result)
    if result.between and len(result.groups) > 1:
        yield from (Section(level, "describe_heading.between"), between.of(result))
        if shows_working:
            yield working("between")
    if (result.known["gini"] or 0) >= VISIBLE_GINI and (shows_working or draws):
        yield Section(level, "describe_heading.concentration")
        if shows_working:
            yield from (concentration.of(result), working("concentration"))
        if draws:
            yield lorenz.of(result)
