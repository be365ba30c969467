"""A fit as lines on a scatter plot: solid over its data, dashed beyond them."""

from collections.abc import Iterator

import numpy as np

from reportgen.blocks.names import Names
from reportgen.blocks.plotting import values
from reportgen.document.chart import Band, Line, Mark, Points
from reportgen.formula.expressions import Quantity
from reportgen.formula.tree import write
from reportgen.methods.regression.charts.options import ScatterPlot
from reportgen.methods.regression.computing.curves import Strand, is_lifted
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.model.design import Indicator
from reportgen.methods.regression.names import response_of
from reportgen.methods.regression.words.equation import fitted_equation

MOST_CURVES = 8
_SUPERSCRIPT = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def strands_of(fit: Fit, name: str, names: Names) -> list[Strand]:
    """One for each combination of levels that the rows have."""
    categories = list(fit.design.levels)
    if not (categories and fit.points and len(fit.design.variables) == 1):
        return [Strand(fit, name)]
    present = np.unique([fit.points.rows.values[request] for request in categories], axis=1)
    strands = []
    for codes in present.T.astype(int).tolist():
        levels = tuple(zip(categories, codes, strict=True))
        labels = [
            names.label(fit.dataset, r.name, fit.design.levels[r][code]) for r, code in levels
        ]
        strands.append(Strand(fit, ", ".join(filter(None, [name, *labels])), levels))
    return strands


def legend_entry(strand: Strand, plot: ScatterPlot, names: Names) -> str:
    fit = strand.fit
    if "equation" not in plot.show or not fit.solved or len(fit.design.variables) != 1:
        shares_the_legend = "means" in plot.show or "band" in plot.show
        if strand.name or not shares_the_legend:
            return strand.name
        return names.worded(fit.plan.spec.title) or names.word("chart.curve")
    left = write(response_of(fit).tree, lambda _: "y") if is_lifted(fit) else "ŷ"
    # At the strand's levels, each regressor is 0, a constant or a function of x.
    # Coefficients of the same function are added up, and the constants join the intercept.
    sums = {"": [0]}
    for index, regressor in enumerate(fit.design.regressors, 1):
        levels = {(p.request, p.code) for p in regressor.pieces if isinstance(p, Indicator)}
        if levels <= set(strand.levels):
            term = " ".join(_in_x(p) for p in regressor.pieces if isinstance(p, Quantity))
            sums.setdefault(term, []).append(index)
    terms = [term for term in sums if term]
    text = names.language.plain(fitted_equation(fit, left, terms, "\u202f", list(sums.values())))
    return f"{strand.name}: {text}" if strand.name else text


def curve_marks(
    strand: Strand, series: int | None, name: str, plot: ScatterPlot, names: Names
) -> Iterator[Mark]:
    at, predicted = strand.predictions() if "predictions" in plot.show else ([], [])
    curve = strand.over_the_data(with_band="band" in plot.show)
    if curve.band:
        below, above = map(values, curve.band)
        band = names.word("chart.band", level=names.level(strand.fit.plan.spec.level))
        yield Band(values(curve.x), below, above, series, band if series == 0 else "")
    yield Line(values(curve.x), values(curve.y), series, name, faint=series is None)
    for part in strand.beyond_the_data(at):
        yield Line(values(part.x), values(part.y), series, extrapolated=True)
    if at:
        label = names.word("chart.predictions")
        yield Points(values(at), values(predicted), series, label, predicted=True)


def _in_x(piece: Quantity) -> str:
    text = write(piece.tree, lambda _: "x")
    base, _, degree = text.rpartition("^")
    if base == "x" and degree.isdecimal():
        return base + degree.translate(_SUPERSCRIPT)
    return text if text == "x" or text.endswith(")") else f"({text})"
