"""A fit as lines on a scatter plot: solid over its data, dashed beyond them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from reportgen.blocks.names import Names
from reportgen.blocks.plotting import values
from reportgen.data.table import Request
from reportgen.document.chart import Band, Line, Mark, Points
from reportgen.formula.expressions import Quantity, Stack, evaluation_of
from reportgen.formula.tree import Name, write
from reportgen.methods.regression.charts.frame import is_lifted, lifted
from reportgen.methods.regression.charts.options import ScatterPlot
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.model.design import Indicator
from reportgen.methods.regression.computing.predictions import curve, fitted_at
from reportgen.methods.regression.names import response_of
from reportgen.methods.regression.words.equation import fitted_equation
from reportgen.sample.rows import Chunk, Mask
from reportgen.stats.exact import Floats

MOST_CURVES, _STEPS = 8, 120
_SUPERSCRIPT = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(frozen=True)
class Strand:
    """One curve: a fit, with any categories held at one level each."""

    fit: Fit
    name: str
    levels: tuple[tuple[Request, int], ...] = ()

    def holds(self, rows: Chunk) -> Mask:
        held = np.ones(len(rows), bool)
        for request, code in self.levels:
            held &= rows.values[request] == code
        return held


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
    fit = strand.fit
    low, high = _span(strand)
    asked = _predictions(strand) if "predictions" in plot.show else []
    reach = [x for x, _ in asked]
    # A line that is made to pass through the origin is drawn that far, if it is not far.
    starts_near_zero = low > 0 and low <= high - low
    if fit.is_constrained and fit.intercept == 0 and starts_near_zero:
        reach.append(0)
    grid, y, width = _trace(strand, low, high, with_band="band" in plot.show)
    y = _near_the_data(fit, y)
    if "band" in plot.show and np.isfinite(y).all() and np.isfinite(width).all():
        below, above = (values(lifted(fit, y + sign * width)) for sign in (-1, 1))
        band = names.word("chart.band", level=names.level(fit.plan.spec.level))
        yield Band(values(grid), below, above, series, band if series == 0 else "")
    yield Line(values(grid), values(lifted(fit, y)), series, name, faint=series is None)
    for start, end in ((min([low, *reach]), low), (high, max([high, *reach]))):
        if start < end:
            grid, y, _ = _trace(strand, start, end)
            yield Line(values(grid), values(lifted(fit, y)), series, extrapolated=True)
    if asked:
        at, predicted = (np.array(side) for side in zip(*asked, strict=True))
        heights, label = values(lifted(fit, predicted)), names.word("chart.predictions")
        yield Points(values(at), heights, series, label, predicted=True)


def _span(strand: Strand) -> tuple[float, float]:
    fit, variable = strand.fit, strand.fit.design.variables[0]
    if fit.points is None:
        reach = 2 * math.sqrt(fit.var_x or 0)
        return (fit.mean_x or 0) - reach, (fit.mean_x or 0) + reach
    if not strand.levels:
        return fit.estimate.ranges[variable]
    rows = fit.points.rows
    x = rows.values[variable][strand.holds(rows)]
    return float(x.min()), float(x.max())


def _trace(
    strand: Strand, low: float, high: float, with_band: bool = False
) -> tuple[Floats, Floats, Floats]:
    fit = strand.fit
    pieces = [piece for regressor in fit.design.regressors for piece in regressor.pieces]
    quantities = [piece for piece in pieces if isinstance(piece, Quantity)]
    straight = not is_lifted(fit) and all(isinstance(piece.tree, Name) for piece in quantities)
    grid = np.linspace(low, high, 2 if straight and not with_band else _STEPS)
    held = {request: np.full(len(grid), float(code)) for request, code in strand.levels}
    point = dict.fromkeys(fit.plan.formula.regressors, grid) | held
    # Such as 1/x at 0.
    defined = np.isfinite(evaluation_of(point)[Stack(quantities)]).all(axis=0)
    point, grid = {key: column[defined] for key, column in point.items()}, grid[defined]
    if not with_band:
        return grid, fitted_at(fit, point, len(grid)), np.zeros(len(grid))
    found = curve(fit, point, len(grid))
    return grid, found.values, found.reach


def _near_the_data(fit: Fit, y: Floats) -> Floats:
    """With a gap where the curve runs off to a pole, as 1/x does at 0."""
    if fit.points is None or len(y) == 2:
        return y
    seen = np.concatenate([fit.points.y, fit.points.fitted])
    room = np.ptp(seen)
    return np.where((y < seen.min() - room) | (y > seen.max() + room), np.nan, y)


def _predictions(strand: Strand) -> list[tuple[float, float]]:
    fit = strand.fit
    held = {str(r.name): fit.design.levels[r][code] for r, code in strand.levels}
    own = (p for p in fit.predictions if held.items() <= p.at.items())
    x = fit.design.variables[0].name
    return [(float(p.at[x]), p.value) for p in own if p.value is not None]


def _in_x(piece: Quantity) -> str:
    text = write(piece.tree, lambda _: "x")
    base, _, degree = text.rpartition("^")
    if base == "x" and degree.isdecimal():
        return base + degree.translate(_SUPERSCRIPT)
    return text if text == "x" or text.endswith(")") else f"({text})"
