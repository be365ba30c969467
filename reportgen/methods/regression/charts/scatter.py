"""The `scatter` plot: the rows, the fitted curves, and whatever `show` adds."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import sentences
from reportgen.blocks.plotting import counts_of, density, values, with_remarks
from reportgen.document.chart import Band, Chart, Guide, Line, Mark, Points, Segments
from reportgen.document.nodes import Figure
from reportgen.document.text import Text
from reportgen.formula.expressions import Quantity
from reportgen.formula.tree import write
from reportgen.methods.regression.charts.cloud import crowd_note, is_crowded, labels_for
from reportgen.methods.regression.charts.frame import PlotAxes, frame_for
from reportgen.methods.regression.charts.options import ScatterPlot
from reportgen.methods.regression.computing.curves import Strand, is_lifted, lifted
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.model.design import Indicator
from reportgen.methods.regression.computing.plots import ellipse
from reportgen.methods.regression.names import caption_of, response_of
from reportgen.methods.regression.precision import equation_numbers
from reportgen.methods.regression.words.equation import fitted_equation
from reportgen.problems import refusal
from reportgen.sample.rows import MEAN

MOST_CURVES, MOST_FAINT, MOST_MEANS = 8, 60, 500
MOST_EXCLUDED, MOST_EXCLUDED_NAMED = 300, 20
_SUPERSCRIPT = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class _Drawn(NamedTuple):
    """A strand with its colour and its entry in the legend, if it has them."""

    strand: Strand
    series: int | None = None
    legend: str = ""


@view(ScatterPlot, together=True)
def scatter(fits: Sequence[Fit], plot: ScatterPlot, names: Names) -> Iterator[Figure]:
    """The rows and the fitted curves."""
    frame, first = frame_for(fits, names, plot.place), fits[0]
    strands = _strands(fits, frame, names)
    remark: Text = ()
    if len(strands) <= MOST_CURVES:
        curves = [_Drawn(s, at, _legend_entry(s, plot, names)) for at, s in enumerate(strands)]
    else:  # too many to tell apart: they are drawn faint and unnamed
        solved = [strand for strand in strands if strand.fit.solved]
        curves = [_Drawn(strand) for strand in solved[:MOST_FAINT]]
        if len(solved) > MOST_FAINT:
            remark = names.say("chart.many_curves", count=MOST_FAINT, total=len(solved))
        elif solved:
            remark = names.say("chart.grey_curves", count=len(solved))
    marks = [*_guides(first, plot, names), *_clouds(fits, curves, frame, plot, names)]
    marks += _excluded(fits, frame, plot, names)
    for curve in curves:
        if curve.strand.fit.solved:
            marks += _fitted(curve, frame, plot, names)
    if "means" in plot.show:
        marks += _broken_line(first, frame, names)
    caption = _caption(fits, frame, remark, marks, names)
    yield Figure(Chart(frame.x, frame.y, tuple(marks), _alt(fits, frame, names)), caption)


def _strands(fits: Sequence[Fit], frame: PlotAxes, names: Names) -> list[Strand]:
    strands = []
    for fit in fits:
        drawn = fit.groups.values() if fit.groups and frame.numeric else [fit]
        for one in drawn:
            name = names.title(one) if len(fits) > 1 or one is not fit else ""
            strands += _strands_of(one, name, names)
    return strands


def _strands_of(fit: Fit, name: str, names: Names) -> list[Strand]:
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


def _legend_entry(strand: Strand, plot: ScatterPlot, names: Names) -> str:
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


def _in_x(piece: Quantity) -> str:
    text = write(piece.tree, lambda _: "x")
    base, _, degree = text.rpartition("^")
    if base == "x" and degree.isdecimal():
        return base + degree.translate(_SUPERSCRIPT)
    return text if text == "x" or text.endswith(")") else f"({text})"


def _clouds(
    fits: Sequence[Fit], curves: list[_Drawn], frame: PlotAxes, plot: ScatterPlot, names: Names
) -> Iterator[Mark]:
    """Each row once: in the colour of its group, or else of its data if the fits have several."""
    first = fits[0]
    if first.points and is_crowded(first):
        rows = first.points.rows
        yield density(frame.across(first, rows), frame.up(first, rows), rows.counts)
        return
    sources = {(fit.dataset, fit.plan.spec.on_means) for fit in fits}
    have_own_rows = len(fits) > 1 and (len(sources) > 1 or not frame.shows_x)
    coloured = [
        curve
        for curve in curves
        if curve.series is not None
        and (have_own_rows or curve.strand.levels or curve.strand.fit.group is not None)
    ]
    taken: dict[object, set[int]] = {_home(fit, frame): set() for fit in fits}
    for fit in fits:
        if not fit.plan.spec.on_means:
            taken[_home(fit, frame)].update(fit.tally("excluded").first.numbers.tolist())
    for strand, series, name in [*coloured, *(_Drawn(Strand(fit, "")) for fit in fits)]:
        fit = strand.fit
        if fit.points is None:
            yield Points((fit.mean_x or 0,), (fit.mean_y or 0,), series, names.word("chart.centre"))
            continue
        rows, seen = fit.points.rows, taken.setdefault(_home(fit, frame), set())
        rows = rows[strand.holds(rows) & ~np.isin(rows.numbers, list(seen))]
        seen.update(rows.numbers.tolist())
        if len(rows):
            x, y = values(frame.across(fit, rows)), values(frame.up(fit, rows))
            labels = labels_for(fit, rows, plot, names)
            yield Points(x, y, series, name, labels=labels, counts=counts_of(rows))


def _home(fit: Fit, frame: PlotAxes) -> object:
    """Fits with the same home put a row at the same spot."""
    return fit.dataset if frame.shows_x and not fit.plan.spec.on_means else fit


def _excluded(
    fits: Sequence[Fit], frame: PlotAxes, plot: ScatterPlot, names: Names
) -> Iterator[Mark]:
    drawn: dict[object, set[int]] = {}
    for fit in fits:
        rows, seen = fit.tally("excluded").first, drawn.setdefault(_home(fit, frame), set())
        if not len(rows) or fit.plan.spec.on_means:
            continue
        x, y = frame.across(fit, rows), frame.up(fit, rows)
        is_new = ~np.isin(rows.numbers, list(seen))
        shown = np.flatnonzero(np.isfinite(x) & np.isfinite(y) & is_new)[:MOST_EXCLUDED]
        seen.update(rows.numbers.tolist())
        if len(shown):
            labels = labels_for(fit, rows[shown], plot, names, len(shown) <= MOST_EXCLUDED_NAMED)
            name = names.word("chart.excluded")
            yield Points(values(x[shown]), values(y[shown]), name=name, hollow=True, labels=labels)


def _fitted(drawn: _Drawn, frame: PlotAxes, plot: ScatterPlot, names: Names) -> Iterator[Mark]:
    strand, series, name = drawn
    fit = strand.fit
    if "residuals" in plot.show and fit.points and not is_crowded(fit):
        own = strand.holds(fit.points.rows)
        rows = fit.points.rows[own]
        x, ends = values(frame.across(fit, rows)), values(lifted(fit, fit.points.fitted[own]))
        yield Segments(x, values(frame.up(fit, rows)), x, ends, series)
    if frame.numeric:
        yield from _curve_marks(drawn, plot, names)
    elif fit.points and frame.codes:
        at, first = np.unique(frame.across(fit, fit.points.rows), return_index=True)
        heights = values(lifted(fit, fit.points.fitted[first]))
        name = name or names.word("chart.fitted")
        yield Segments(values(at - 0.25), heights, values(at + 0.25), heights, series, name)
    elif fit.points:
        fitted = frame.across(fit, fit.points.rows)
        diagonal = values([fitted.min(), fitted.max()])
        yield Line(diagonal, diagonal, series, name)


def _curve_marks(drawn: _Drawn, plot: ScatterPlot, names: Names) -> Iterator[Mark]:
    """Solid over the data, and dashed beyond them."""
    strand, series, name = drawn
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


def _is_straight(fit: Fit) -> bool:
    """Whether it is y ~ x, with neither of them transformed."""
    variables = tuple(variable.name for variable in fit.design.variables)
    return len(variables) == 1 and fit.design.names[1:] == variables and not is_lifted(fit)


def _guides(fit: Fit, plot: ScatterPlot, names: Names) -> Iterator[Mark]:
    asked = [feature for feature in ("quadrants", "ellipse") if feature in plot.show]
    if asked and not _is_straight(fit):
        hint = "it is drawn from the moments of x and y, so the first fit must be y ~ x"
        raise refusal(f'"{asked[0]}" needs a straight line', plot.place, hint)
    if "quadrants" in asked:
        name = names.word("chart.quadrants")
        yield from (Guide(fit.mean_x or 0, True, name), Guide(fit.mean_y or 0, False, name))
    if "ellipse" in asked and (outline := ellipse(fit, plot.ellipse)):
        name = names.word("chart.ellipse", level=names.level(plot.ellipse))
        yield Line(values(outline[0]), values(outline[1]), name=name, faint=True)


def _broken_line(fit: Fit, frame: PlotAxes, names: Names) -> Iterator[Mark]:
    if fit.broken_line and frame.numeric and len(cells := fit.broken_line.cells) <= MOST_MEANS:
        cells = cells[np.argsort(frame.across(fit, cells))]
        x, y = frame.across(fit, cells), lifted(fit, cells.values[MEAN])
        yield Line(values(x), values(y), name=names.word("chart.means"), marked=True)


def _caption(
    fits: Sequence[Fit], frame: PlotAxes, on_curves: Text, marks: list[Mark], names: Names
) -> Text:
    first = fits[0]
    axes = {"x": names.stressed(frame.x.title), "response": names.stressed(frame.y.title)}
    if len(fits) > 1:  # the legend names them
        names = replace(names, one_result=True)
    caption = caption_of(names, "scatter" if frame.shows_x else "observed_fitted", first, **axes)
    remarks = [crowd_note(first, names)]
    if any(isinstance(mark, Line) and mark.extrapolated for mark in marks):
        remarks.append(names.say("chart.dashed"))
    if any(isinstance(mark, Points) and mark.counts for mark in marks):
        remarks.append(names.say("chart.area"))
    if any(map(is_lifted, fits)):
        remarks.append(names.say("chart.lifted"))
    return with_remarks(caption, [*remarks, on_curves])


def _alt(fits: Sequence[Fit], frame: PlotAxes, names: Names) -> str:
    each = (one for fit in fits for one in fit.groups.values() or [fit])
    lines = [one for one in each if one.slope is not None and _is_straight(one)]
    said = [names.say("alt.scatter", x=frame.x.title, y=frame.y.title)]
    for one in lines[:MOST_CURVES]:
        a, b = equation_numbers(one, [[0], [1]])
        said.append(names.say("alt.line", fit=names.title(one), a=a, b=b))
    return names.language.plain(sentences(said))
