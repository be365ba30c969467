"""The plots of single terms: their intervals, and each one net of the others."""

from collections.abc import Iterator, Mapping, Sequence

from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.plotting import values, with_remarks
from reportgen.document.chart import Axis, Chart, Guide, Line, Mark, Points, Segments
from reportgen.document.nodes import Figure
from reportgen.document.text import Text
from reportgen.methods.regression.charts.options import TermsPlot
from reportgen.methods.regression.charts.residuals import cloud, framed, rows_of
from reportgen.methods.regression.computing.entries import Coefficient
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.model.restrictions import find_term
from reportgen.methods.regression.computing.plots import added_line, added_variable
from reportgen.methods.regression.names import lined_up, response_name, term_name
from reportgen.methods.regression.precision import estimates
from reportgen.problems import refusal
from reportgen.spec.messages import require_known
from reportgen.stats.intervals import Interval

MOST_FITS, MOST_INTERVALS, MOST_PARTIALS = 8, 30, 8
_Line = tuple[str, Mapping[Fit, Coefficient | Interval]]
"""A term's name, and its estimate in the fits that have it."""


@view(TermsPlot, together=True)
def coefficients(fits: Sequence[Fit], plot: TermsPlot, names: Names) -> Iterator[Figure]:
    """The estimates with their intervals."""
    shown = fits_to_draw(fits)
    terms = [line for line in lined_up(shown, names) if line.term != "intercept"]
    if not terms:
        raise refusal('the "coefficients" plot needs a fit with a regressor', plot.place)
    columns = ("intercept", *dict.fromkeys(line.term for line in terms))
    if plot.term:
        asked = [columns[at] for at in _chosen_terms(plot, columns)]
        terms = [line for term in asked for line in terms if line.term == term]
    level = names.level(fits[0].plan.spec.level)
    lines = [(line.name, line.coefficients) for line in terms]
    across, alt = names.word("table.estimate"), names.word("alt.coefficients", level=level)
    chart, remark = interval_chart(shown, lines, across, alt, names)
    yield Figure(chart, with_remarks(names.say("caption.coefficients_plot", level=level), [remark]))


def fits_to_draw(fits: Sequence[Fit]) -> list[Fit]:
    """A fit with `by` stands for its groups."""
    each = (one for fit in fits for one in fit.groups.values() or [fit])
    return [one for one in each if one.solved][:MOST_FITS]


def interval_chart(
    fits: Sequence[Fit], lines: Sequence[_Line], across: str, alt: str, names: Names
) -> tuple[Chart, Text]:
    """The first lines, with a colour for each fit; and a remark if there are more."""
    shown = lines[:MOST_INTERVALS]
    marks: list[Mark] = [Guide(0, vertical=True)]
    for series, fit in enumerate(fits):
        shift = 0.6 * ((series + 0.5) / len(fits) - 0.5)
        found = {at + shift: own[fit] for at, (_, own) in enumerate(shown) if fit in own}
        if spans := [(c.low, y, c.high or 0, y) for y, c in found.items() if c.low is not None]:
            x0, y0, x1, y1 = zip(*spans, strict=True)
            marks.append(Segments(x0, y0, x1, y1, series))
        centres = tuple(c.estimate or 0.0 for c in found.values())
        title = names.title(fit) if len(fits) > 1 else ""
        marks.append(Points(centres, tuple(found), series, title))
    up = Axis(categories=tuple(name for name, _ in shown))
    aspect = min(1.1, 0.16 + len(shown) * (0.04 + 0.02 * len(fits)))
    remark = names.say("chart.first_terms", count=len(shown)) if len(lines) > len(shown) else ()
    return Chart(Axis(across), up, tuple(marks), alt, aspect), remark


@view(TermsPlot)
def partial(fit: Fit, plot: TermsPlot, names: Names) -> Iterator[Figure]:
    """Each term, net of the others.

    The added-variable plot: its slope is the coefficient.
    """
    points, columns = rows_of(fit, plot), fit.design.names
    if fit.estimate.constraints or len(columns) < 2:
        raise refusal('the "partial" plot needs an unconstrained fit with a regressor', plot.place)
    for index in partial_terms(plot, columns):
        x, y = added_variable(points, index)
        b = estimates(fit)[columns[index]]
        term = term_name(names, fit, columns[index])
        ends, heights = added_line(fit, index, x)
        marks = (
            cloud(fit, x, y, points.residuals.cook, plot, names),
            Line(values(ends), values(heights), 0, names.word("chart.slope", b=b)),
        )
        across, up = (
            Axis(names.word("chart.net", name=name)) for name in (term, response_name(names, fit))
        )
        yield framed("partial", fit, across, up, marks, names, term)


def partial_terms(plot: TermsPlot, columns: tuple[str, ...]) -> Sequence[int]:
    """By default, the first regressors."""
    return _chosen_terms(plot, columns) or range(1, len(columns))[:MOST_PARTIALS]


def _chosen_terms(plot: TermsPlot, columns: tuple[str, ...]) -> list[int]:
    """Where the plot's terms stand among `columns`, whose first is the intercept."""
    unmatched = [term for term in plot.term if not find_term(term, columns)]
    require_known(unmatched, columns[1:], "no regressor")
    return [find_term(term, columns) or 0 for term in plot.term]
