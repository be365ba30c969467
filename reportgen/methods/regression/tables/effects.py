"""`effects`: average marginal effects, as a table and as a plot."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from reportgen.blocks.cells import Content, cut, row, with_intervals
from reportgen.blocks.estimates import visible
from reportgen.blocks.kinds import view
from reportgen.blocks.maths import operand
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import p_value, sentences
from reportgen.blocks.plotting import with_remarks
from reportgen.document.chart import Segments
from reportgen.document.nodes import Equation, Figure, Node, Paragraph, TableNode
from reportgen.document.text import Math, Number, Text
from reportgen.formula.expressions import Quantity
from reportgen.language.digits import alike, precise, printed, significant
from reportgen.methods.regression.charts.options import EffectsPlot
from reportgen.methods.regression.charts.terms import fits_to_draw, interval_chart
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.marginal import Effect
from reportgen.methods.regression.computing.model.design import Indicator
from reportgen.methods.regression.computing.two_by_two import TwoByTwo
from reportgen.methods.regression.names import caption_of, response_name
from reportgen.methods.regression.tables.coefficients import errors_note
from reportgen.methods.regression.words.probabilities import probability_of
from reportgen.problems import Place, refusal
from reportgen.spec.layout import TableBlock
from reportgen.spec.messages import require_known
from reportgen.spec.parts import Many, Value
from reportgen.stats.intervals import Interval


class EffectsBlock(TableBlock):
    terms: Many[Value] = ()
    """Which effects to show, in order. A category stands for all its levels."""


@view(EffectsBlock)
def effects(fit: Fit, block: EffectsBlock, names: Names) -> Iterator[Node]:
    """The average marginal effect of each column."""
    _require_effects([fit], block.place)
    shown = [fit.effects[name] for name in _chosen([fit], block.terms)]
    has_errors = any(one.found and one.found.se for one in shown)
    level = fit.plan.spec.level
    titles: list[Content] = ["", names.say("effects.change"), names.say("effects.effect")]
    intervals = []
    if has_errors:
        titles += [names.say("table.se"), Math("p")]
        intervals.append(names.say("table.confidence", level=names.level(level)))
    rows = []
    for effect in shown:
        found = _as_shown(fit, effect)
        cells: list[Content] = [visible(found.estimate, found.se) if found else None]
        if has_errors and found:
            se_shown, *ends = (precise(v, found.se) for v in (found.se, found.low, found.high))
            cells += [se_shown, p_value(effect.p, level), *ends]
        elif has_errors:
            cells += [None] * 4
        column = names.variable(fit.dataset, effect.change.request.name)
        rows.append(row(column, _change(fit, effect, names), *cells))
    notes = [names.say("effects.note")]
    if any(effect.found is None for effect in shown):
        notes.append(names.say("effects.undefined"))
    if has_errors:
        notes.append(errors_note(fit, names))
    caption = caption_of(names, "effects", fit, on=_scale(fit, names))
    head = with_intervals(titles, intervals, names)
    yield TableNode(head, cut(rows, names), caption, sentences(notes), stub=2)
    if fit.two_by_two:
        yield from _two_by_two(fit, fit.two_by_two, names)


@view(EffectsPlot, kind="effects", together=True)
def effects_plot(fits: Sequence[Fit], plot: EffectsPlot, names: Names) -> Iterator[Figure]:
    """The average marginal effects with their intervals."""
    shown = fits_to_draw(fits)
    _require_effects(shown, plot.place)
    if len({_scale(fit, names) for fit in shown}) > 1:
        message = "fits share a plot of effects only if they have the same response"
        raise refusal(message, plot.place, "give each its own")
    lines: dict[str, dict[Fit, Interval]] = {}
    for name in _chosen(shown, plot.term):
        for fit in shown:
            if name in fit.effects and (found := _as_shown(fit, effect := fit.effects[name])):
                lines.setdefault(_tick(fit, effect, names), {})[fit] = found
    across = names.word("effects.points" if shown[0].event else "effects.effect")
    alt = names.word("alt.effects")
    chart, remark = interval_chart(shown, list(lines.items()), across, alt, names)
    level = names.with_article(names.level(shown[0].plan.spec.level))
    has_bars = any(isinstance(mark, Segments) for mark in chart.marks)
    remarks = [names.say("effects.bars", level=level) if has_bars else (), remark]
    caption = names.say("caption.effects", on=_scale(shown[0], names))
    yield Figure(chart, with_remarks(caption, remarks))


def _require_effects(fits: Sequence[Fit], place: Place | None) -> None:
    if not any(fit.effects for fit in fits):
        raise refusal("`effects` needs a fit that has a regressor and its coefficient", place)


def _chosen(fits: Sequence[Fit], asked: Sequence[str]) -> list[str]:
    """The names of the effects that are asked for by their own or by their column's; else all."""
    columns = {name: one.change.request.name for fit in fits for name, one in fit.effects.items()}
    require_known(asked, list(dict.fromkeys([*columns, *columns.values()])), "no effect")
    chosen = (name for one in asked for name in columns if one in (name, columns[name]))
    return list(dict.fromkeys(chosen if asked else columns))


def _as_shown(fit: Fit, effect: Effect) -> Interval | None:
    return effect.found.times(100) if effect.found and fit.event else effect.found


def _scale(fit: Fit, names: Names) -> Text:
    if fit.event:
        return names.say("effects.in_points", y=probability_of(fit, names).definite)
    return (names.stressed(response_name(names, fit)),)


def _change(fit: Fit, effect: Effect, names: Names) -> Text:
    change = effect.change
    if change.values:
        start, end = _values(fit, change.piece, names)
        return names.say("effects.from_to", start=start, end=end)
    x = names.noun(fit.dataset, change.request.name)
    return names.say("effects.per", unit=x.singular or names.say("change.unit"))


def _tick(fit: Fit, effect: Effect, names: Names) -> str:
    """Shorter than in the table, since an axis has little room."""
    column = names.variable(fit.dataset, effect.change.request.name)
    if not effect.change.values:
        return f"{column}: {names.language.plain(_change(fit, effect, names))}"
    start, end = _values(fit, effect.change.piece, names)
    if (start, end) == ("0", "1"):
        return column
    return names.word("effects.against", x=column, start=start, end=end)


def _values(fit: Fit, piece: Quantity | Indicator, names: Names) -> list[str]:
    levels = (piece.reference or "", piece.level) if isinstance(piece, Indicator) else ("0", "1")
    return [names.label(fit.dataset, piece.requests[0].name, level) for level in levels]


def _two_by_two(fit: Fit, table: TwoByTwo, names: Names) -> Iterator[Node]:
    def heads(piece: Quantity | Indicator) -> list[str]:
        column = names.variable(fit.dataset, piece.requests[0].name)
        return [f"{column} = {value}" for value in _values(fit, piece, names)]

    def less(second: Number, first: Number) -> Number:
        """From the printed digits, so that the reader's subtraction comes out."""
        gap = round(float(printed(second)) - float(printed(first)), decimals)
        return Number(gap + 0.0, decimals, fixed=True)

    flat = [mean for line in table.means for mean in line]
    decimals = max(n.decimals for n in (*alike(flat), significant(table.difference, 2)))
    a, b, c, d = (Number(mean, decimals, fixed=True) for mean in flat)
    first, second, gap = less(b, a), less(d, c), names.say("effects.difference")
    both, labels = less(second, first), heads(table.rows)
    rows = (
        row(labels[0], a, b, first),
        row(labels[1], c, d, second),
        row(gap, less(c, a), less(d, b), both, kind="total"),
    )
    counts = names.language.listing(Number(n) for line in table.counts for n in line)
    caption = caption_of(names, "two_by_two", fit)
    note = names.say("effects.cell_counts", counts=counts)
    if fit.plan.spec.weights:
        note = sentences([note, names.say("effects.weighted_means")])
    yield TableNode((row("", *heads(table.columns), gap),), rows, caption, note)
    ta, tb, tc, td, before, after = (
        operand(n, names.language) for n in (a, b, c, d, first, second)
    )
    parts = (f"({td} - {tc}) - ({tb} - {ta})", f"= {after} - {before}")
    label = names.say("effects.difference_of_differences")
    yield Equation((*parts, f"= {names.language.tex(both)}"), label)
    yield Paragraph(names.say(f"effects.{_kinship(fit, table, both)}"))


def _kinship(fit: Fit, table: TwoByTwo, worked: Number) -> str:
    """How the raw difference of differences stands to the interaction's coefficient."""
    if fit.plan.spec.family:
        return "other_scale"
    coefficient = fit.coefficients[table.term].estimate or 0
    size = max(abs(mean) for line in table.means for mean in line)
    if abs(coefficient - table.difference) > 1e-11 * size:
        return "is_not_coefficient"
    is_exact = printed(replace(worked, value=coefficient)) == printed(worked)
    return "is_coefficient" if is_exact else "is_rounded_coefficient"
