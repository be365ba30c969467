"""The mean of y at each x: the broken line, η², and the rows of a fit `on_means`."""

from dataclasses import dataclass, replace
from decimal import Decimal

import numpy as np

from reportgen.data.table import Request
from reportgen.formula.design import Design, Quantity
from reportgen.formula.tree import Name
from reportgen.methods.regression.computing.estimate import Estimate, misfit
from reportgen.sample.rows import COUNTS, MEAN, WEIGHTS, Chunk, Rows, concatenate
from reportgen.spec.located import Scalar
from reportgen.stats.exact import ZERO, Floats, as_on_paper, chop, defined, precisely

MOST_CELLS = 100_000
_SIZE, _MISFIT = (Request(Scalar(f"\0{name}"), "number") for name in ("size", "misfit"))
_SUMS = (COUNTS, WEIGHTS, MEAN, _SIZE, _MISFIT)


@dataclass(frozen=True)
class Means:
    cells: Chunk
    """One row for each x, ascending: its variables, `COUNTS`, `MEAN`, and any mean `WEIGHTS`."""
    within: Decimal
    """The sum of squares of y about the mean of its own x."""
    eta2: float | None


@precisely
def conditional_means(rows: Rows, estimate: Estimate) -> Means | None:
    """None if x has more than `MOST_CELLS` values."""
    design, solution = estimate.design, estimate.unconstrained

    def reduce_chunk(chunk: Chunk) -> Chunk:
        weights, y = chunk.counts * chunk.weights, design.response.floats(chunk.values)
        terms = (y, np.abs(y), misfit(chunk, design, solution))
        sums = dict(zip(_SUMS, [chunk.counts, weights, *(weights * t for t in terms)], strict=True))
        variables = {key: chunk.values[key] for key in design.formula.regressors}
        return _collapsed(Chunk(chunk.numbers, variables | sums), design)

    cells = None
    for more in rows.map(reduce_chunk, len(design.names)):
        cells = more if cells is None else _collapsed(concatenate([cells, more]), design)
        if len(cells) > MOST_CELLS:
            return None
    assert cells is not None
    counts, weights, sums, sizes, misfits = (cells.values[key] for key in _SUMS)
    found = {MEAN: as_on_paper(sums / weights, sizes / weights), WEIGHTS: weights / counts}
    kept = {k: v for k, v in (cells.values | found).items() if k in (*rows.keys, COUNTS, MEAN)}
    within, total = _within(solution.sse, misfits, weights), estimate.summary.scatter(-1, -1)
    eta2 = defined(chop(total - within, total) / total)
    return Means(Chunk(np.arange(1, len(cells) + 1), kept), within, eta2)


@precisely
def on_means(estimate: Estimate, means: Means) -> tuple[Rows, Estimate]:
    """Averaging changes one sum alone, that of y²: the coefficients stay exactly as they are."""
    design = replace(estimate.design, response=Quantity(Name(MEAN.name), (MEAN,)))
    products = estimate.summary.products.copy()
    products[-1, -1] -= means.within
    summary = replace(estimate.summary, products=products)
    return Rows.of(means.cells), replace(estimate, design=design, summary=summary)


def _collapsed(chunk: Chunk, design: Design) -> Chunk:
    """Adds up the rows of each x. A line's x is its regressor, such as 1/x; else the columns'."""
    if len(design.regressors) != 1 and design.formula.has_one_variable:
        x = chunk.values[design.formula.regressors[0]][None]
    else:
        x = design.matrix(chunk.values, len(chunk))
    order = np.lexsort(x[::-1]) if len(x) else np.arange(len(chunk))
    starts = np.flatnonzero(np.append(True, np.diff(x[:, order]).any(axis=0)))
    cells = chunk[order[starts]]
    sums = {key: np.add.reduceat(chunk.values[key][order], starts) for key in _SUMS}
    return Chunk(cells.numbers, cells.values | sums)


def _within(sse: Decimal, misfits: Floats, weights: Floats) -> Decimal:
    """The residual sum of squares less that of the means, so that η² is never below R²."""
    lack_of_fit = Decimal(((misfits / weights) * misfits).sum())
    if lack_of_fit <= sse * Decimal("1e-28"):
        return sse
    return sse - lack_of_fit if sse - lack_of_fit > sse * Decimal("1e-14") else ZERO
