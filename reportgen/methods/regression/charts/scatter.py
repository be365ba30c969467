"""The `scatter` plot: the rows, the fitted curves, and whatever `show` adds."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import sentences
from reportgen.document.chart import Chart, Guide, Line, Mark, Points, Segments
from reportgen.document.nodes import Figure
from reportgen.document.text import Text
from reportgen.language.digits import figure
from reportgen.methods.regression.charts.cloud import (
    counts_of,
    crowd_note,
    density,
    is_crowded,
    labels_for,
    values,
)
from reportgen.methods.regression.charts.curves import (
    MOST_CURVES,
    Strand,
    curve_marks,
    legend_entry,
    strands_of,
)
from reportgen.methods.regression.charts.frame import Frame, frame_for, is_lifted, lifted
from reportgen.methods.regression.charts.options import ScatterPlot
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.names import caption_of
from reportgen.problems import refusal
from reportgen.sample.rows import MEAN
from reportgen.stats.distributions import chi2_quantile

MOST_FAINT = 60


@view(ScatterPlot, together=True)
def scatter(fits: Sequence[Fit], plot: ScatterPlot, names: Names) -> Iterator[Figure]:
    """The rows and the fitted curves."""
    frame, first = frame_for(fits, names, plot.place), fits[0]
    strands = _strands(fits, frame, names)
    # Too many curves to tell apart are drawn faint and unnamed.
    styled: list[tuple[Strand, int | None, str]] = [
        (strand, at, legend_entry(strand, plot, names))
        if len(strands) <= MOST_CURVES
        else (strand, None, "")
        for at, strand in enumerate(strands[:MOST_FAINT])
    ]
    marks = [*_guides(first, plot, names), *_clouds(fits, styled, frame, plot, names)]
    marks += _excluded(fits, frame, plot, names)
    for strand, series, name in styled:
        if strand.fit.solved:
            marks += _fitted(strand, series, name, frame, plot, names)
    if "means" in plot.show:
        marks += _broken_line(first, frame, names)
    caption = _caption(fits, frame, len(strands), marks, names)
    yield Figure(Chart(frame.x, frame.y, tuple(marks), _alt(fits, frame, names)), caption)


def _strands(fits: Sequence[Fit], frame: Frame, names: Names) -> list[Strand]:
    strands = []
    for fit in fits:
        for one in (fit.groups.values() if frame.numeric else ()) or [fit]:
            name = names.title(one) if len(fits) > 1 or one is not fit else ""
            strands += strands_of(one, name, names)
    return strands


def _clouds(
    fits: Sequence[Fit],
    styled: list[tuple[Strand, int | None, str]],
    frame: Frame,
    plot: ScatterPlot,
    names: Names,
) -> Iterator[Mark]:
    """Each row once: in the colour of its group, or else of its data if the fits have several."""
    first = fits[0]
    if first.points and is_crowded(first):
        rows = first.points.rows
        yield density(frame.across(first, rows), frame.up(first, rows), rows.counts)
        return
    several = len({(fit.dataset, fit.plan.spec.on_means) for fit in fits}) > 1 or not (
        frame.numeric or frame.codes
    )
    apart = [
        (strand, series, name)
        for strand, series, name in styled
        if series is not None
        and (strand.levels or strand.fit.group is not None or (several and len(fits) > 1))
    ]
    taken: dict[object, set[int]] = {}
    for fit in fits:
        if not fit.plan.spec.on_means:
            taken.setdefault(_home(fit, frame), set()).update(
                fit.tally("excluded").first.numbers.tolist()
            )
    for strand, series, name in [*apart, *((Strand(fit, ""), None, "") for fit in fits)]:
        fit = strand.fit
        if fit.points is None:
            yield Points((fit.mean_x or 0,), (fit.mean_y or 0,), series, names.word("chart.centre"))
            continue
        rows, seen = fit.points.rows, taken.setdefault(_home(fit, frame), set())
        rows = rows[strand.holds(rows) & ~np.isin(rows.numbers, list(seen))]
        seen.update(rows.numbers.tolist())
        if len(rows):
            x, y = values(frame.across(fit, rows)), values(frame.up(fit, rows))
            yield Points(
                x,
                y,
                series,
                name,
                labels=labels_for(fit, rows, plot, names),
                counts=counts_of(rows),
            )


def _home(fit: Fit, frame: Frame) -> object:
    """Fits with the same home put a row at the same spot."""
    return fit.dataset if (frame.numeric or frame.codes) and not fit.plan.spec.on_means else fit


def _excluded(fits: Sequence[Fit], frame: Frame, plot: ScatterPlot, names: Names) -> Iterator[Mark]:
    drawn: dict[object, set[int]] = {}
    for fit in fits:
        rows, seen = fit.tally("excluded").first, drawn.setdefault(_home(fit, frame), set())
        if len(rows) and not fit.plan.spec.on_means:
            x, y = frame.across(fit, rows), frame.up(fit, rows)
            shown = np.flatnonzero(
                np.isfinite(x) & np.isfinite(y) & ~np.isin(rows.numbers, list(seen))
            )[:300]
            seen.update(rows.numbers.tolist())
            labels = labels_for(fit, rows[shown], plot, names, always=len(shown) <= 20)
            if len(shown):
                yield Points(
                    values(x[shown]),
                    values(y[shown]),
                    None,
                    names.word("chart.excluded"),
                    True,
                    labels,
                )


def _fitted(
    strand: Strand, series: int | None, name: str, frame: Frame, plot: ScatterPlot, names: Names
) -> Iterator[Mark]:
    fit = strand.fit
    if "residuals" in plot.show and fit.points and not is_crowded(fit):
        own = strand.holds(fit.points.rows)
        rows = fit.points.rows[own]
        x, ends = values(frame.across(fit, rows)), values(lifted(fit, fit.points.fitted[own]))
        yield Segments(x, values(frame.up(fit, rows)), x, ends, series)
    if frame.numeric:
        yield from curve_marks(strand, series, name, plot, names)
    elif fit.points and frame.codes:
        at, first = np.unique(frame.across(fit, fit.points.rows), return_index=True)
        heights = values(lifted(fit, fit.points.fitted[first]))
        yield Segments(
            values(at - 0.25),
            heights,
            values(at + 0.25),
            heights,
            series,
            name or names.word("chart.fitted"),
        )
    elif fit.points:
        fitted = frame.across(fit, fit.points.rows)
        diagonal = values([fitted.min(), fitted.max()])
        yield Line(diagonal, diagonal, series, name)


def _is_straight(fit: Fit) -> bool:
    """Whether it is y ~ x, with neither of them transformed."""
    variables = tuple(variable.name for variable in fit.design.variables)
    return len(variables) == 1 and fit.design.names[1:] == variables and not is_lifted(fit)


def _guides(fit: Fit, plot: ScatterPlot, names: Names) -> Iterator[Mark]:
    wanted = [feature for feature in ("quadrants", "ellipse") if feature in plot.show]
    if not wanted:
        return
    if not _is_straight(fit):
        hint = "it is drawn from the moments of x and y, so the first fit must be y ~ x"
        raise refusal(f'"{wanted[0]}" needs a straight line', plot.place, hint)
    mean_x, mean_y = fit.mean_x or 0, fit.mean_y or 0
    if "quadrants" in wanted:
        name = names.word("chart.quadrants")
        yield from (Guide(mean_x, True, name), Guide(mean_y, False, name))
    if "ellipse" in wanted and fit.var_x and fit.var_y and fit.r is not None:
        angles, radius = np.linspace(0, 2 * math.pi, 181), math.sqrt(chi2_quantile(plot.ellipse, 2))
        x = mean_x + radius * math.sqrt(fit.var_x) * np.cos(angles)
        y = mean_y + radius * math.sqrt(fit.var_y) * np.cos(angles - math.acos(fit.r))
        yield Line(
            values(x),
            values(y),
            name=names.word("chart.ellipse", level=names.level(plot.ellipse)),
            faint=True,
        )


def _broken_line(fit: Fit, frame: Frame, names: Names) -> Iterator[Mark]:
    if fit.broken_line and frame.numeric and len(cells := fit.broken_line.cells) <= 500:
        cells = cells[np.argsort(frame.across(fit, cells))]
        x, y = frame.across(fit, cells), lifted(fit, cells.values[MEAN])
        yield Line(values(x), values(y), name=names.word("chart.means"), marked=True)


def _caption(
    fits: Sequence[Fit], frame: Frame, curves: int, marks: list[Mark], names: Names
) -> Text:
    first = fits[0]
    variables = {"x": names.stressed(frame.x.title), "response": names.stressed(frame.y.title)}
    key = "scatter" if frame.numeric or frame.codes else "observed_fitted"
    lead = caption_of(
        replace(names, one_result=True) if len(fits) > 1 else names, key, first, **variables
    )
    remarks = [
        crowd_note(first, names),
        names.say("chart.dashed") * any(isinstance(m, Line) and m.extrapolated for m in marks),
        names.say("chart.area") * any(isinstance(m, Points) and bool(m.counts) for m in marks),
        names.say("chart.lifted") * any(map(is_lifted, fits)),
        names.say("chart.many_curves", count=min(curves, MOST_FAINT), total=curves)
        * (curves > MOST_CURVES),
    ]
    return (*lead, ". ", *said) if (said := sentences(remarks)) else lead


def _alt(fits: Sequence[Fit], frame: Frame, names: Names) -> str:
    lines = [
        names.say("alt.line", fit=names.title(one), a=figure(one.intercept), b=figure(one.slope))
        for fit in fits
        for one in list(fit.groups.values()) or [fit]
        if one.slope is not None and _is_straight(one)
    ]
    opening = names.say("alt.scatter", x=frame.x.title, y=frame.y.title)
    return names.language.plain(sentences([opening, *lines[:MOST_CURVES]]))
