"""The plots that check a fit: residuals, normal quantiles, influence, autocorrelation."""

import math
from collections.abc import Iterator

import numpy as np

from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.document.chart import Axis, Chart, Guide, Line, Mark, Points, Segments
from reportgen.document.nodes import Figure
from reportgen.language.digits import figure
from reportgen.methods.regression.charts.cloud import (
    counts_of,
    crowd_note,
    density,
    is_crowded,
    labels_for,
    values,
)
from reportgen.methods.regression.charts.options import RowsPlot
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.inspection import Points as FitPoints
from reportgen.methods.regression.names import caption_of, response_name
from reportgen.problems import refusal
from reportgen.sample.rows import LISTED
from reportgen.stats.arrays import largest
from reportgen.stats.distributions import normal_quantiles
from reportgen.stats.exact import Floats
from reportgen.stats.series import autocorrelation as correlation_at

NAMED, MOST_QUANTILES, MOST_LAGS = 3, 1000, 24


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
    """The residuals against normal quantiles.

    Of the units, so a row of several counts fills that many places in the order.
    """
    points = rows_of(fit, plot, studentized=True)
    t = points.residuals.studentized
    usable = np.flatnonzero(np.isfinite(t) & points.in_sample)
    order = usable[np.argsort(t[usable], kind="stable")]
    ends = np.cumsum(points.rows.counts[order])
    total = float(ends[-1])
    offset = 3 / 8 if total <= 10 else 1 / 2  # as R's ppoints
    ranks = np.arange(1, total + 1) if total <= MOST_QUANTILES else _spread_ranks(total)
    x, at = (
        normal_quantiles((ranks - offset) / (total + 1 - 2 * offset)),
        order[np.searchsorted(ends, ranks)],
    )
    named = np.isin(np.arange(len(at)), largest(np.abs(t[at]), NAMED)) & (np.abs(t[at]) > 2)
    labels = labels_for(fit, points.rows[at], plot, names, named)
    reach = values([x[0], x[-1]])
    marks = (Line(reach, reach, faint=True), Points(values(x), values(t[at]), 0, labels=labels))
    axes = (Axis(names.word("chart.normal_quantile")), Axis(names.word("chart.studentized")))
    alt = names.word("alt.qq", y=response_name(names, fit))
    caption = caption_of(names, "qq", fit)
    thinned = (
        (". ", *names.say("chart.quantiles", count=len(ranks))) if total > MOST_QUANTILES else ()
    )
    yield Figure(Chart(*axes, marks, alt), caption + thinned)


@view(RowsPlot)
def influence(fit: Fit, plot: RowsPlot, names: Names) -> Iterator[Figure]:
    """The studentized residuals against leverage."""
    rows = rows_of(fit, plot, studentized=True).residuals
    marks: list[Mark] = [
        Guide(0),
        cloud(fit, rows.leverage, rows.studentized, rows.cook, plot, names),
    ]
    # Where Cook's distance is 1, as far as that falls within the picture.
    h = np.linspace(0, min(0.99, rows.leverage.max() * 1.05), 200)[1:]
    with np.errstate(all="ignore"):
        internal = len(rows.coordinates) * (1 - h) / h
        t = np.sqrt(internal * (rows.df - 1) / (rows.df - internal))
    inside = t <= max(3, np.abs(rows.studentized[np.isfinite(rows.studentized)]).max() * 1.1)
    if inside.sum() > 1:
        marks += [
            Line(
                values(h[inside]), values(s * t[inside]), name=names.word("chart.cook"), faint=True
            )
            for s in (1, -1)
        ]
    axes = (Axis(names.word("chart.leverage")), Axis(names.word("chart.studentized")))
    yield framed("influence", fit, *axes, tuple(marks), names)


@view(RowsPlot)
def autocorrelation(fit: Fit, plot: RowsPlot, names: Names) -> Iterator[Figure]:
    """The correlogram of the residuals, and their course in time."""
    if fit.in_time is None or fit.rho is None:
        hint = "add `order: COLUMN` to the fit; with `by`, name one group, as in NAME.groups.LEVEL"
        raise refusal(
            "`autocorrelation` needs one series of residuals in time order", plot.place, hint
        )
    n = len(fit.in_time.values)
    lags = np.arange(1, max(1, min(MOST_LAGS, n // 3)) + 1)
    found = np.array([correlation_at(fit.in_time, lag) for lag in lags.tolist()])
    known = ~np.isnan(found)
    x, heights = values(lags[known].astype(float)), values(found[known])
    bound = 1.96 / math.sqrt(n)
    marks: tuple[Mark, ...] = (
        Guide(0),
        *(
            Line((0.5, len(lags) + 0.5), (b, b), name=names.word("chart.noise"), faint=True)
            for b in (bound, -bound)
        ),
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
        t, e = values(fit.in_time.periods + 1.0), values(fit.in_time.values)
        axes = (Axis(names.word("chart.period"), whole=True), Axis(names.word("chart.residual")))
        marks = (Guide(0), Segments(t, (0.0,) * n, t, e, 0), Points(t, e, 0))
        alt = names.word("alt.in_time", y=response_name(names, fit))
        yield Figure(Chart(*axes, marks, alt, aspect=0.4), caption_of(names, "in_time", fit))


def rows_of(fit: Fit, plot: RowsPlot, studentized: bool = False) -> FitPoints:
    if fit.points is None or not fit.solved:
        raise refusal(f'the "{plot.kind}" plot needs a fit on rows of data', plot.place)
    if studentized and (
        fit.plan.spec.on_means or not np.isfinite(fit.points.residuals.studentized).any()
    ):
        hint = "it needs an imperfect fit with two rows to spare, and not `on_means`"
        raise refusal(
            f'the fit "{fit.name}" has no studentized residuals to plot', plot.place, hint
        )
    return fit.points


def cloud(fit: Fit, x: Floats, y: Floats, notability: Floats, plot: RowsPlot, names: Names) -> Mark:
    """The rows at (x, y), with the few most notable named."""
    assert fit.points is not None
    rows = fit.points.rows
    if is_crowded(fit):
        return density(x, y, rows.counts)
    named = np.isin(np.arange(len(rows)), largest(notability, min(NAMED, len(rows) // 4))) & (
        notability > 0
    )
    shown = np.isfinite(x) & np.isfinite(y)
    labels = labels_for(fit, rows[shown], plot, names, named[shown])
    return Points(
        values(x[shown]), values(y[shown]), 0, labels=labels, counts=counts_of(rows[shown])
    )


def framed(
    key: str, fit: Fit, x: Axis, y: Axis, marks: tuple[Mark, ...], names: Names, /, **slots: str
) -> Figure:
    alt = names.word(f"alt.{key}", y=response_name(names, fit), **slots)
    note = crowd_note(fit, names)
    caption = caption_of(names, key, fit, **{k: names.stressed(v) for k, v in slots.items()})
    return Figure(
        Chart(x, y, marks, alt, aspect=0.55), (*caption, ". ", *note) if note else caption
    )


def _spread_ranks(total: float) -> Floats:
    """Evenly spaced on the normal scale, so that the tails keep their detail."""
    z = np.linspace(-1, 1, MOST_QUANTILES // 3) * normal_quantiles(np.array(1 - 0.5 / total))
    shares = np.array([math.erfc(-one / math.sqrt(2)) / 2 for one in z])
    return np.unique(np.clip(np.ceil(shares * total), 1, total))
