"""The one true picture of a projected fit: a term net of all the rest, whose slope is its own."""

from collections.abc import Iterator

import numpy as np

from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.plotting import values, with_remarks
from reportgen.document.chart import Axis, Chart, Line
from reportgen.document.nodes import Figure
from reportgen.methods.regression.charts.cloud import crowd_note
from reportgen.methods.regression.charts.options import RowsPlot, ScatterPlot, TermsPlot
from reportgen.methods.regression.charts.residuals import cloud
from reportgen.methods.regression.charts.terms import partial_terms
from reportgen.methods.regression.computing.plots import added_line, added_variable
from reportgen.methods.regression.names import caption_of, response_name, term_name
from reportgen.methods.regression.precision import estimates
from reportgen.methods.regression.projected.computing.fit import ProjectedFit
from reportgen.methods.regression.projected.names import effects_of
from reportgen.problems import refusal


@view(ScatterPlot)
def scatter(fit: ProjectedFit, plot: ScatterPlot, names: Names) -> Iterator[Figure]:
    """The first instrumented term, or else the first term."""
    for feature in plot.show:
        if feature not in ("labels", "equation"):
            message = f'the plot of {fit.plan.mention} cannot show "{feature}"'
            raise refusal(message, plot.place, "its points are projections, not the raw values")
    term = next(iter(fit.first_stages), fit.design.names[1])
    yield _net(fit, fit.design.names.index(term), plot, names)


@view(TermsPlot)
def partial(fit: ProjectedFit, plot: TermsPlot, names: Names) -> Iterator[Figure]:
    """Each term, net of the others."""
    for index in partial_terms(plot, fit.design.names):
        yield _net(fit, index, plot, names)


def _net(fit: ProjectedFit, index: int, plot: RowsPlot | ScatterPlot, names: Names) -> Figure:
    if fit.second_stage is None or not index:
        raise refusal(f'the "{plot.kind}" plot needs a regressor with a coefficient', plot.place)
    term = fit.design.names[index]
    x, y = added_variable(fit.second_stage, index)
    b, (ends, heights) = estimates(fit)[term], added_line(fit, index, x)
    marks = (
        cloud(fit, x, y, np.zeros(len(x)), plot, names),
        Line(values(ends), values(heights), 0, names.word("chart.slope", b=b)),
    )
    across, up = term_name(names, fit, term), response_name(names, fit)
    if term in fit.first_stages:
        across = names.word("instruments.predicted", x=across)
    removed = [names.say("projected.other_terms")] if len(fit.design.regressors) > 1 else []
    if fit.absorption:
        removed.append(effects_of(fit, names))
    remarks = [crowd_note(fit, names)]
    if removed or fit.design.formula.has_intercept:
        what = names.language.listing(removed or [names.say("projected.means")])
        remarks.insert(0, names.say("projected.net_of", what=what))
    x_axis, y_axis = (Axis(names.word("projected.axis", name=name)) for name in (across, up))
    caption = caption_of(names, "projected", fit, x=names.stressed(across))
    chart = Chart(x_axis, y_axis, marks, names.word("alt.projected", x=across, y=up), aspect=0.55)
    return Figure(chart, with_remarks(caption, remarks))
