"""The plots that check a fit: residuals, normal quantiles, influence, autocorrelation."""

from collections.abc import Iterator

import numpy as np

from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.plotting import counts_of, density, values, with_remarks
from reportgen.document.chart import Axis, Chart, Guide, Line, Mark, Points, Segments
from reportgen.document.nodes import Figure
from reportgen.language.digits import figure
from reportgen.methods.regression.charts.cloud import crowd_note, is_crowded, labels_for
from reportgen.methods.regression.charts.options import RowsPlot, ScatterPlot
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.inspection import ShownRows
from reportgen.methods.regression.computing.plots import cook_contour, correlogram, normal_scores
from reportgen.methods.regression.names import caption_of, response_name
from reportgen.problems import refusal
from reportgen.sample.rows import LISTED
from reportgen.stats.arrays import largest
from reportgen.stats.exact import Floats

MOST_NAMED = 3


@view(RowsPlot)
def residuals(fit: Fit, plot: RowsPlot, names: Names) -> Iterator[Figure]:
    """The residuals against the fitted values."""
    points = rows_of(fit, plot)
    e = points.residuals.weighted
    marks = (Guide(0), cloud(fit, points.fitted, e, np.abs(e), plot, names))
    y = Axis(names.word("chart.weighted_residual" if fit.plan.weights else "chart.residual"))
    yield framed("residuals", fit, Axis(names.word("chart.fitted")), y, marks, names)


@view(RowsPlot)
def qq(fit: Fit, plot: RowsPlot, names: Names) -> Iterator[Figure]:
    """The residuals against normal quantiles."""
    points = _studentized_rows(fit, plot)
    scores = normal_scores(points)
    x, t = scores.quantiles, points.residuals.studentized[scores.positions]
    named = np.isin(np.arange(len(t)), largest(np.abs(t), MOST_NAMED)) & (np.abs(t) > 2)
    labels = labels_for(fit, points.rows[scores.positions], plot, names, named)
    reach = values([x[0], x[-1]])
    marks = (Line(reach, reach, faint=True), Points(values(x), values(t), 0, labels=labels))
    axes = (Axis(names.word("chart.normal_quantile")), Axis(names.word("chart.studentized")))
    alt = names.word("alt.qq", y=response_name(names, fit))
    remarks = [names.say("chart.quantiles", count=len(x))] if scores.thinned else []
    yield Figure(Chart(*axes, marks, alt), with_remarks(caption_of(names, "qq", fit), remarks))


@view(RowsPlot)
def influence(fit: Fit, plot: RowsPlot, names: Names) -> Iterator[Figure]:
    """The studentized residuals against leverage."""
    rows = _studentized_rows(fit, plot).residuals
    marks: list[Mark] = [
        Guide(0),
        cloud(fit, rows.leverage, rows.studentized, rows.cook, plot, names),
    ]
    h, t = cook_contour(rows)
    if len(h) > 1:
        name = names.word("chart.cook")
        marks += [Line(values(h), values(side), name=name, faint=True) for side in (t, -t)]
    axes = (Axis(names.word("chart.leverage")), Axis(names.word("chart.studentized")))
    yield framed("influence", fit, *axes, tuple(marks), names)


@view(RowsPlot)
def autocorrelation(fit: Fit, plot: RowsPlot, names: Names) -> Iterator[Figure]:
    """The correlogram of the residuals, and their course in time."""
    if fit.in_time is None or fit.rho is None:
        hint = "add `order: COLUMN` to the fit; with `by`, name one group, as in NAME.groups.LEVEL"
        if fit.plan.panel:
            hint = "a panel has many: choose one unit with `where`, in a fit without `panel`"
        message = "`autocorrelation` needs one series of residuals in time order"
        raise refusal(message, plot.place, hint)
    n = len(fit.in_time.values)
    lags, correlations, bound = correlogram(fit.in_time)
    x, heights = values(lags), values(correlations)
    ends, noise = (0.5, x[-1] + 0.5), names.word("chart.noise")
    marks: tuple[Mark, ...] = (
        Guide(0),
        Line(ends, (bound, bound), name=noise, faint=True),
        Line(ends, (-bound, -bound), name=noise, faint=True),
        Segments(x, (0.0,) * len(x), x, heights, 0),
        Points(x, heights, 0),
    )
    axes = (
        Axis(names.word("chart.lag"), whole=True),
        Axis(names.word("chart.autocorrelation"), limits=(-1, 1)),
    )
    alt = names.word("alt.autocorrelation", rho=figure(fit.rho))
    yield Figure(Chart(*axes, marks, alt, aspect=0.45), caption_of(names, "autocorrelation", fit))
    if n <= LISTED:
        t, e = values(fit.in_time.periods.astype(float) + 1), values(fit.in_time.values)
        axes = (Axis(names.word("chart.period"), whole=True), Axis(names.word("chart.residual")))
        marks = (Guide(0), Segments(t, (0.0,) * n, t, e, 0), Points(t, e, 0))
        alt = names.word("alt.in_time", y=response_name(names, fit))
        yield Figure(Chart(*axes, marks, alt, aspect=0.4), caption_of(names, "in_time", fit))


def rows_of(fit: Fit, plot: RowsPlot) -> ShownRows:
    if fit.points is None or not fit.solved:
        raise refusal(f'the "{plot.kind}" plot needs a fit on rows of data', plot.place)
    return fit.points


def _studentized_rows(fit: Fit, plot: RowsPlot) -> ShownRows:
    points = rows_of(fit, plot)
    if fit.plan.spec.on_means or not np.isfinite(points.residuals.studentized).any():
        message = f'the fit "{fit.name}" has no studentized residuals to plot'
        hint = "it needs an imperfect fit with two rows to spare, and not `on_means`"
        raise refusal(message, plot.place, hint)
    return points


def cloud(
    fit: Fit, x: Floats, y: Floats, notability: Floats, plot: RowsPlot | ScatterPlot, names: Names
) -> Mark:
    """The rows at (x, y), with the few most notable named."""
    assert fit.points is not None
    rows = fit.points.rows
    if is_crowded(fit):
        return density(x, y, rows.counts)
    notable = largest(notability, min(MOST_NAMED, len(rows) // 4))
    named = np.isin(np.arange(len(rows)), notable) & (notability > 0)
    shown = np.isfinite(x) & np.isfinite(y)
    labels = labels_for(fit, rows[shown], plot, names, named[shown])
    counts = counts_of(rows[shown])
    return Points(values(x[shown]), values(y[shown]), 0, labels=labels, counts=counts)


def framed(
    key: str, fit: Fit, x: Axis, y: Axis, marks: tuple[Mark, ...], names: Names, term: str = ""
) -> Figure:
    """With the phrases `alt.KEY` and `caption.KEY`."""
    alt = names.word(f"alt.{key}", y=response_name(names, fit), x=term)
    caption = caption_of(names, key, fit, x=names.stressed(term))
    chart = Chart(x, y, marks, alt, aspect=0.55)
    return Figure(chart, with_remarks(caption, [crowd_note(fit, names)]))
