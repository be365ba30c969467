"""The plots of single terms: their intervals, and each one net of the others."""

from collections.abc import Iterator, Sequence

import numpy as np

from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.document.chart import Axis, Chart, Guide, Line, Mark, Points, Segments
from reportgen.document.nodes import Figure
from reportgen.formula.restrictions import find_term
from reportgen.language.digits import figure
from reportgen.methods.regression.charts.cloud import values
from reportgen.methods.regression.charts.options import TermsPlot
from reportgen.methods.regression.charts.residuals import cloud, framed, rows_of
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.names import response_name, term_name
from reportgen.methods.regression.terms import lined_up
from reportgen.problems import refusal
from reportgen.spec.messages import require_known

MOST_INTERVALS, MOST_PARTIALS = 30, 8


@view(TermsPlot, together=True)
def coefficients(fits: Sequence[Fit], plot: TermsPlot, names: Names) -> Iterator[Figure]:
    """The estimates with their intervals."""
    shown = [one for fit in fits for one in list(fit.groups.values()) or [fit] if one.solved][:8]
    terms = [line for line in lined_up(shown, names) if line[0] != "intercept"]
    if not terms:
        raise refusal('the "coefficients" plot needs a fit with a regressor', plot.place)
    known = ("intercept", *dict.fromkeys(term for term, _, _ in terms))
    terms = [line for at in _chosen(plot, known) for line in terms if line[0] == known[at]] or terms
    order = terms[:MOST_INTERVALS]
    marks: list[Mark] = [Guide(0, vertical=True)]
    for series, fit in enumerate(shown):
        shift = 0.6 * ((series + 0.5) / len(shown) - 0.5)
        found = [(at + shift, own[fit]) for at, (_, _, own) in enumerate(order) if fit in own]
        spans = [(c.low, y, c.high or 0, y) for y, c in found if c.low is not None]
        if spans:
            x0, y0, x1, y1 = zip(*spans, strict=True)
            marks.append(Segments(x0, y0, x1, y1, series))
        name = names.title(fit) * (len(shown) > 1)
        marks.append(
            Points(
                tuple(c.estimate or 0 for _, c in found), tuple(y for y, _ in found), series, name
            )
        )
    level = names.level(fits[0].plan.spec.level)
    axes = (
        Axis(names.word("table.estimate")),
        Axis(categories=tuple(name for _, name, _ in order)),
    )
    aspect = min(1.1, 0.16 + len(order) * (0.04 + 0.02 * len(shown)))
    chart = Chart(*axes, tuple(marks), names.word("alt.coefficients", level=level), aspect)
    cut = (
        (". ", *names.say("chart.first_terms", count=len(order))) if len(terms) > len(order) else ()
    )
    yield Figure(chart, names.say("caption.coefficients_plot", level=level) + cut)


@view(TermsPlot)
def partial(fit: Fit, plot: TermsPlot, names: Names) -> Iterator[Figure]:
    """Each term, net of the others.

    The added-variable plot: its slope is the coefficient.
    """
    points, known = rows_of(fit, plot), fit.design.names
    if fit.estimate.constraints or len(known) < 2:
        raise refusal('the "partial" plot needs an unconstrained fit with a regressor', plot.place)
    for index in _chosen(plot, known) or range(1, min(len(known), MOST_PARTIALS + 1)):
        direction = fit.estimate.solution.root[index].astype(float)
        x = direction @ points.residuals.coordinates / (direction @ direction)
        b, term = fit.coefficients[known[index]].estimate or 0, term_name(names, fit, known[index])
        ends = np.array([x.min(), x.max()])
        marks = (
            cloud(fit, x, points.residuals.values + b * x, points.residuals.cook, plot, names),
            Line(values(ends), values(b * ends), 0, names.word("chart.slope", b=figure(b))),
        )
        across, up = (
            Axis(names.word("chart.net", name=name)) for name in (term, response_name(names, fit))
        )
        yield framed("partial", fit, across, up, marks, names, x=term)


def _chosen(plot: TermsPlot, known: tuple[str, ...]) -> list[int]:
    """Where the plot's terms stand among `names`, whose first is the intercept."""
    unmatched = [term for term in plot.term if not find_term(term, known)]
    require_known(unmatched, known[1:], "no regressor")
    return [find_term(term, known) or 0 for term in plot.term]
