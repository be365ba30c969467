"""Small pieces that every chart is built from."""

from collections.abc import Iterable, Sequence

import numpy as np

from reportgen.blocks.phrasing import sentences
from reportgen.document.chart import Density, Values
from reportgen.document.text import Text
from reportgen.sample.rows import Chunk
from reportgen.stats.exact import Floats

_BINS = (90, 56)


def values(array: Floats | Sequence[float]) -> Values:
    """To ten digits of their spread, so that a chart does not depend on the last bits."""
    array = np.asarray(array, float)
    finite = array[np.isfinite(array)]
    spread = float(np.ptp(finite)) if finite.size else 0
    if 1e-190 < spread < 1e190:
        array = np.round(array, 9 - int(np.log10(spread) // 1)) + 0.0  # the sum turns -0 into 0
    return tuple(array.tolist())


def density(x: Floats, y: Floats, counts: Floats) -> Density:
    """In place of points that are too many to draw."""
    finite = np.isfinite(x) & np.isfinite(y)
    grid, across, up = np.histogram2d(x[finite], y[finite], _BINS, weights=counts[finite])
    ranges = [(float(edges[0]), float(edges[-1])) for edges in (across, up)]
    return Density(ranges[0], ranges[1], tuple(map(tuple, grid.T.tolist())))


def counts_of(rows: Chunk) -> Values:
    """Empty where every row is one unit."""
    return tuple(rows.counts.tolist()) if (rows.counts != 1).any() else ()


def with_remarks(caption: Text, remarks: Iterable[Text]) -> Text:
    said = sentences(remarks)
    return (*caption, ". ", *said) if said else caption
