"""The plots of single terms: their intervals, and each one net of the others."""

from collections.abc import Iterator, Sequence

import numpy as np

from reportgen.analysis.fit import Fit
from reportgen.blocks.charts.cloud import values
from reportgen.blocks.charts.residuals import cloud, framed, rows_of
from reportgen.blocks.names import Voice
from reportgen.blocks.terms import lined_up
from reportgen.document.chart import Axis, Chart, Guide, Line, Mark, Points, Segments
from reportgen.document.nodes import Figure
from reportgen.formula.restrictions import find_term
from reportgen.language.digits import figure
from reportgen.problems import refusal
from reportgen.spec.messages import require_known
from reportgen.spec.models import PlotSpec

MOST_INTERVALS, MOST_PARTIALS = 30, 8


def coefficients(fits: Sequence[Fit], plot: PlotSpec, voice: Voice) -> Iterator[Figure]:
    shown = [one for fit in fits for one in list(fit.groups.values()) or [fit] if one.solved][:8]
    terms = [line for line in lined_up(shown, voice) if line[0] != "intercept"]
    if not terms:
        raise refusal('the "coefficients" plot needs a fit with a regressor', plot.place)
    names = ("intercept", *dict.fromkeys(term for term, _, _ in terms))
    terms = [line for at in _chosen(plot, names) for line in terms if line[0] == names[at]] or terms
    order = terms[:MOST_INTERVALS]
    marks: list[Mark] = [Guide(0, vertical=True)]
    for series, fit in enumerate(shown):
        shift = 0.6 * ((series + 0.5) / len(shown) - 0.5)
        found = [(at + shift, own[fit]) for at, (_, _, own) in enumerate(order) if fit in own]
        spans = [(c.low, y, c.high or 0, y) for y, c in found if c.low is not None]
        if spans:
            x0, y0, x1, y1 = zip(*spans, strict=True)
            marks.append(Segments(x0, y0, x1, y1, series))
        name = voice.title(fit) * (len(shown) > 1)
        marks.append(
            Points(
                tuple(c.estimate or 0 for _, c in found), tuple(y for y, _ in found), series, name
            )
        )
    level = voice.level(fits[0].plan.spec.level)
    axes = (
        Axis(voice.word("table.estimate")),
        Axis(categories=tuple(name for _, name, _ in order)),
    )
    aspect = min(1.1, 0.16 + len(order) * (0.04 + 0.02 * len(shown)))
    chart = Chart(*axes, tuple(marks), voice.word("alt.coefficients", level=level), aspect)
    cut = (
        (". ", *voice.say("chart.first_terms", count=len(order))) if len(terms) > len(order) else ()
    )
    yield Figure(chart, voice.say("caption.coefficients_plot", level=level) + cut)


def partial(fit: Fit, plot: PlotSpec, voice: Voice) -> Iterator[Figure]:
    """The added-variable plot: its slope is the coefficient."""
    points, names = rows_of(fit, plot), fit.design.names
    if fit.estimate.constraints or len(names) < 2:
        raise refusal('the "partial" plot needs an unconstrained fit with a regressor', plot.place)
    for index in _chosen(plot, names) or range(1, min(len(names), MOST_PARTIALS + 1)):
        direction = fit.estimate.solution.root[index].astype(float)
        x = direction @ points.residuals.coordinates / (direction @ direction)
        b, term = fit.coefficients[names[index]].estimate or 0, voice.term(fit, names[index])
        ends = np.array([x.min(), x.max()])
        marks = (
            cloud(fit, x, points.residuals.values + b * x, points.residuals.cook, plot, voice),
            Line(values(ends), values(b * ends), 0, voice.word("chart.slope", b=figure(b))),
        )
        across, up = (
            Axis(voice.word("chart.net", name=name)) for name in (term, voice.response(fit))
        )
        yield framed("partial", fit, across, up, marks, voice, x=term)


def _chosen(plot: PlotSpec, names: tuple[str, ...]) -> list[int]:
    """Where the plot's terms stand among `names`, whose first is the intercept."""
    unmatched = [term for term in plot.term if not find_term(term, names)]
    require_known(unmatched, names[1:], "no regressor")
    return [find_term(term, names) or 0 for term in plot.term]
