"""The fitted curve with the observed shares or means, and the binned residuals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reportgen.blocks.capitals import capitalised
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.plotting import values, with_remarks
from reportgen.data.table import Request
from reportgen.document.chart import Axis, Band, Chart, Guide, Line, Mark, Points, Segments
from reportgen.document.nodes import Figure
from reportgen.document.text import Text
from reportgen.methods.regression.charts.options import RowsPlot, ScatterPlot
from reportgen.methods.regression.families.computing.fit import FamilyFit
from reportgen.methods.regression.families.computing.plots import (
    binned,
    column_curve,
    predicted_points,
    score_curve,
    scores_of,
)
from reportgen.methods.regression.names import response_name
from reportgen.methods.regression.words.probabilities import probability_of
from reportgen.problems import refusal
from reportgen.sample.rows import Chunk
from reportgen.stats.exact import Floats

MOST_CURVES = 6
_FEATURES = ("band", "predictions")


@dataclass(frozen=True)
class _Series:
    name: str
    fit: FamilyFit
    rows: Chunk
    held: dict[Request, float]
    """The level that the curve is drawn for."""


@view(ScatterPlot, together=True)
def scatter(fits: Sequence[FamilyFit], plot: ScatterPlot, names: Names) -> Iterator[Figure]:
    _check(fits, plot, _FEATURES)
    columns = {_column_across(fit) for fit in fits}
    if len({_height(fit, names) for fit in fits}) > 1 or len(columns) > 1:
        message = "fits share a scatter plot only if they have the same x and y"
        raise refusal(message, plot.place, "give each its own")
    x, fit = columns.pop(), fits[0]
    every = [one for fit in fits for one in _series(fit, x, len(fits) > 1, names)]
    shown, marks = every[:MOST_CURVES], list[Mark]()
    for number, series in enumerate(shown):
        if x:
            marks += _along_a_column(series, x, number, plot, names)
        else:
            marks += _along_the_score(series, number, names)
    across = names.column_head(fit.dataset, x.name) if x else names.word("family.linear_score")
    height = _height(fit, names)
    up = Axis(height, limits=(-0.02, 1.02) if fit.event and _spans_much(marks) else None)
    alt = names.word("alt.family_curve", y=height, x=across)
    caption = names.say("caption.family_curve", y=height)
    remarks = [names.say("family.shares" if fit.event else "family.means"), _sampled(fit, names)]
    if not x:
        remarks.insert(0, names.say("family.score_axis"))
    if len(every) > len(shown):
        remarks.append(names.say("family.first_curves", count=len(shown)))
    caption = names.caption(caption, fit) if len(fits) == 1 else caption
    yield Figure(Chart(Axis(across), up, tuple(marks), alt), with_remarks(caption, remarks))


@view(RowsPlot)
def residuals(fit: FamilyFit, plot: RowsPlot, names: Names) -> Iterator[Figure]:
    _check([fit], plot, ())
    rows = _drawn(fit)
    bins = binned(fit, rows, scores_of(fit, rows))
    x, (low, high) = values(bins.x), map(values, bins.bars)
    marks = (Guide(0), Segments(x, low, x, high, 0), Points(x, values(bins.gaps), 0))
    axes = Axis(names.word("family.linear_score")), Axis(names.word("family.gap"))
    remarks = [names.say("family.residual_bars"), _sampled(fit, names)]
    caption = with_remarks(names.caption(names.say("caption.binned_residuals"), fit), remarks)
    yield Figure(Chart(*axes, marks, names.word("alt.binned_residuals")), caption)


def _check(fits: Sequence[FamilyFit], plot: ScatterPlot | RowsPlot, known: Sequence[str]) -> None:
    asked = ("labels",) if plot.labels else plot.show
    for feature in asked:
        if feature not in known:
            message = f'with a `family`, the "{plot.kind}" plot cannot show "{feature}"'
            hint = "its points are groups of rows, and its fit is no line"
            raise refusal(message, plot.place, hint)
    if not all(fit.solved and fit.design.regressors for fit in fits):
        raise refusal(f'the "{plot.kind}" plot needs a regressor and its coefficient', plot.place)


def _column_across(fit: FamilyFit) -> Request | None:
    """The one numeric column, unless more than one category of a few levels goes with it."""
    regressors, levels = fit.plan.formula.regressors, fit.design.levels
    categories = [levels[request] for request in regressors if request in levels]
    if len(fit.design.variables) != 1 or len(categories) > 1:
        return None
    if categories and (fit.groups or len(categories[0]) > MOST_CURVES):
        return None
    x = fit.design.variables[0]
    return None if fit.effects[x.name].change.values else x


def _series(fit: FamilyFit, x: Request | None, is_named: bool, names: Names) -> Iterator[_Series]:
    title = names.title(fit) if is_named else ""
    categories = [r for r in fit.plan.formula.regressors if r in fit.design.levels]
    groups = [group for group in fit.groups.values() if group.solved]
    if x and groups and not is_named:
        yield from (_Series(names.title(one), one, _drawn(one), {}) for one in groups)
    elif x and categories:
        request, rows = categories[0], _drawn(fit)
        for code, level in fit.design.levels[request].items():
            label = names.label(fit.dataset, request.name, level)
            name = f"{title} {names.variable(fit.dataset, request.name)} = {label}".strip()
            if len(own := rows[rows.values[request] == code]):
                yield _Series(name, fit, own, {request: code})
    else:
        yield _Series(title, fit, _drawn(fit), {})


def _along_a_column(
    series: _Series, x: Request, number: int, plot: ScatterPlot, names: Names
) -> Iterator[Mark]:
    fit, seen = series.fit, series.rows.values[x]
    curve = column_curve(fit, seen, series.held)
    if "band" in plot.show and curve.band and not series.name:
        low, high = map(values, curve.band)
        band = names.word("chart.band", level=names.level(fit.plan.spec.level))
        yield Band(values(curve.x), low, high, number, band)
    yield Line(values(curve.x), values(curve.y), number, series.name or names.word("chart.curve"))
    yield _observed(series, seen, number, names)
    if "predictions" in plot.show and not series.name:
        across, up = map(values, predicted_points(fit, x))
        if across:
            yield Points(across, up, name=names.word("chart.predictions"), predicted=True)


def _along_the_score(series: _Series, number: int, names: Names) -> Iterator[Mark]:
    scores = scores_of(series.fit, series.rows)
    observed = _observed(series, scores, number, names)
    curve = score_curve(series.fit, scores, observed.x)
    yield Line(values(curve.x), values(curve.y), number, series.name or names.word("chart.curve"))
    yield observed


def _observed(series: _Series, x: Floats, number: int, names: Names) -> Points:
    bins = binned(series.fit, series.rows, x)
    if series.name:
        return Points(values(bins.x), values(bins.observed), number, series.name)
    name = names.word("family.observed")
    return Points(values(bins.x), values(bins.observed), name=name)


def _spans_much(marks: Sequence[Mark]) -> bool:
    """Rare events would lie flat on an axis that runs to 1."""
    heights = [y for mark in marks if isinstance(mark, Line | Points) for y in mark.y]
    return max(heights) - min(heights) > 1 / 3


def _height(fit: FamilyFit, names: Names) -> str:
    if fit.event:
        return capitalised(probability_of(fit, names).name)
    y, exposure = response_name(names, fit), fit.plan.spec.exposure
    if exposure:
        return names.word("family.rate_of", y=y, exposure=names.variable(fit.dataset, exposure))
    return names.word("table.conditional_mean", y=y)


def _drawn(fit: FamilyFit) -> Chunk:
    assert fit.points is not None
    return fit.points.rows


def _sampled(fit: FamilyFit, names: Names) -> Text:
    if fit.points is None or fit.points.complete:
        return ()
    return names.say("family.sampled", sample=len(fit.points.rows), count=fit.points.total)
