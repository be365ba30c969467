"""What the charts of a fit's rows share: when they are too many, and which get a label."""

import numpy as np
from numpy.typing import NDArray

from reportgen.blocks.names import Names
from reportgen.document.text import Text
from reportgen.methods.regression.charts.options import RowsPlot, ScatterPlot
from reportgen.methods.regression.computing.fit import Fit
from reportgen.sample.rows import LISTED, Chunk

MOST_LABELS = 80


def is_crowded(fit: Fit) -> bool:
    return fit.points is not None and (fit.points.total > LISTED or not fit.points.complete)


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
    labelled = np.zeros(len(rows), bool) | always
    if plot.labels:
        asked = [n for label in plot.labels for n in fit.dataset.table.rows_named(label)]
        labelled |= np.isin(rows.numbers, asked)
    elif "labels" in plot.show and fit.rows_used <= MOST_LABELS:
        labelled[:] = True
    chosen = np.flatnonzero(labelled)[:MOST_LABELS]
    texts = names.rows(fit.dataset, rows.numbers[chosen].tolist())
    named = dict(zip(chosen.tolist(), texts, strict=True))
    return tuple(named.get(at, "") for at in range(len(rows))) if named else ()
