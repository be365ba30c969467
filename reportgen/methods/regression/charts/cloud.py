"""Points for any chart of rows: named, counted, or turned into a density when there are many."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from reportgen.blocks.names import Names
from reportgen.document.chart import Density, Values
from reportgen.document.text import Text
from reportgen.methods.regression.charts.options import RowsPlot, ScatterPlot
from reportgen.methods.regression.computing.fit import Fit
from reportgen.sample.rows import LISTED, Chunk
from reportgen.stats.exact import Floats

MOST_LABELS, _BINS = 80, (90, 56)


def values(array: Floats | Sequence[float]) -> Values:
    """To ten digits of their spread, so that a chart does not depend on the last bits."""
    array = np.asarray(array, float)
    finite = array[np.isfinite(array)]
    spread = float(np.ptp(finite)) if finite.size else 0
    decimals = 9 - int(np.log10(spread) // 1) if 0 < spread < np.inf else 300
    return tuple((np.round(array, decimals) + 0.0 if abs(decimals) < 200 else array).tolist())


def is_crowded(fit: Fit) -> bool:
    return fit.points is not None and (fit.points.total > LISTED or not fit.points.complete)


def density(x: Floats, y: Floats, counts: Floats) -> Density:
    finite = np.isfinite(x) & np.isfinite(y)
    grid, across, up = np.histogram2d(x[finite], y[finite], _BINS, weights=counts[finite])
    ranges = [(float(edges[0]), float(edges[-1])) for edges in (across, up)]
    return Density(ranges[0], ranges[1], tuple(map(tuple, grid.T.tolist())))


def crowd_note(fit: Fit, names: Names) -> Text:
    """What a caption says of a density or a sample."""
    if not (fit.points and is_crowded(fit)):
        return ()
    key = "chart.density" if fit.points.complete else "chart.density_of_sample"
    return names.say(key, count=fit.points.total, sample=len(fit.points.rows))


def labels_for(
    fit: Fit,
    rows: Chunk,
    plot: RowsPlot | ScatterPlot,
    names: Names,
    always: NDArray[np.bool_] | bool = False,
) -> tuple[str, ...]:
    """The labels that the plot asks for, and those of the rows marked `always`."""
    if fit.dataset.table is None or fit.plan.spec.on_means:
        return ()
    wanted = np.zeros(len(rows), bool) | always
    if plot.labels:
        wanted |= np.isin(
            rows.numbers, [n for label in plot.labels for n in fit.dataset.table.rows_named(label)]
        )
    elif "labels" in plot.show and fit.rows_used <= MOST_LABELS:
        wanted[:] = True
    chosen = np.flatnonzero(wanted)[:MOST_LABELS]
    named = dict(
        zip(chosen.tolist(), names.rows(fit.dataset, rows.numbers[chosen].tolist()), strict=True)
    )
    return tuple(named.get(at, "") for at in range(len(rows))) if named else ()


def counts_of(rows: Chunk) -> Values:
    return tuple(rows.counts.tolist()) if (rows.counts != 1).any() else ()
