"""The mean of y at each x: the broken line, η², and the rows of a fit `on_means`."""

from dataclasses import dataclass, replace

import numpy as np

from reportgen.analysis.estimate import Estimate, summary_of
from reportgen.analysis.rows import COUNTS, MEAN, WEIGHTS, Chunk, Rows, concatenate
from reportgen.formula.design import Quantity
from reportgen.formula.tree import Name
from reportgen.stats.exact import defined

MOST_CELLS = 100_000


@dataclass(frozen=True)
class Means:
    cells: Chunk
    """One row for each x, ascending: its variables, `COUNTS`, `MEAN`, and any mean `WEIGHTS`."""
    eta2: float | None


def conditional_means(rows: Rows, estimate: Estimate) -> Means | None:
    """None if x has more than `MOST_CELLS` values."""
    design, centre = estimate.design, float(estimate.summary.mean(-1))
    variables = design.formula.regressors

    def collapse(chunk: Chunk) -> Chunk:
        """Adds up the rows of each x. Until the end, `WEIGHTS` and `MEAN` hold sums."""
        x = design.matrix(chunk.values, len(chunk))
        order = np.lexsort(x[::-1]) if len(x) else np.arange(len(chunk))
        starts = np.flatnonzero(np.append(True, np.diff(x[:, order]).any(axis=0)))
        cells = chunk[order[starts]]
        sums = {k: np.add.reduceat(chunk.values[k][order], starts) for k in (COUNTS, WEIGHTS, MEAN)}
        return Chunk(cells.numbers, cells.values | sums)

    def reduce_chunk(chunk: Chunk) -> Chunk:
        weights = chunk.counts * chunk.weights
        deviations = weights * (design.response.floats(chunk.values) - centre)
        sums = {COUNTS: chunk.counts, WEIGHTS: weights, MEAN: deviations}
        return collapse(Chunk(chunk.numbers, {key: chunk.values[key] for key in variables} | sums))

    cells = None
    for more in rows.map(reduce_chunk, len(design.names)):
        cells = more if cells is None else collapse(concatenate([cells, more]))
        if len(cells) > MOST_CELLS:
            return None
    assert cells is not None
    weights, sums = cells.values[WEIGHTS], cells.values[MEAN]
    total = float(estimate.summary.scatter(-1, -1))
    between = (sums**2 / weights).sum() - sums.sum() ** 2 / weights.sum()
    # To 15 digits of the largest, so that a mean of 6.4 is the double nearest to 6.4.
    means = centre + sums / weights
    means = np.round(means, 14 - int(np.log10(np.abs(means).max() or 1) // 1))
    values = cells.values | {MEAN: means, WEIGHTS: weights / cells.counts}
    cells = Chunk(
        np.arange(1, len(cells) + 1),
        {k: v for k, v in values.items() if k in (*rows.keys, COUNTS, MEAN)},
    )
    return Means(cells, defined(min(1, round(between / total, 14))) if total else None)


def on_means(estimate: Estimate, means: Means) -> tuple[Rows, Estimate]:
    design = replace(estimate.design, response=Quantity(Name(MEAN.name), (MEAN,)))
    rows = Rows.of(means.cells)
    return rows, replace(estimate, design=design, summary=summary_of(means.cells, design))
