"""The mean of y at each x: the broken line, η², and the rows of a fit `on_means`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

import numpy as np

from reportgen.formula.expressions import Expression, Quantity, Stack, ValueOf, apply
from reportgen.methods.regression.computing.estimate import Estimate
from reportgen.sample.questions import SumsByValue, ValueSums
from reportgen.sample.rows import COUNTS, MEAN, WEIGHTS, Chunk
from reportgen.sample.sample import Sample
from reportgen.stats.exact import ZERO, Floats, as_on_paper, chop, defined, precisely

MOST_CELLS = 100_000


@dataclass(frozen=True)
class Means:
    cells: Chunk
    """One row for each x, ascending: its variables, `COUNTS`, `MEAN`, and any mean `WEIGHTS`."""
    within: Decimal
    """The sum of squares of y about the mean of its own x."""
    eta2: float | None


def means_question(sample: Sample, estimate: Estimate) -> SumsByValue:
    """A line's x is its regressor, such as 1/x; a curve's is the column that it is made from."""
    design = estimate.design
    x: Sequence[Expression] = design.regressors
    if len(x) != 1 and design.formula.has_one_variable:
        x = [ValueOf(design.formula.regressors[0])]
    weight, y = sample.counts * sample.weights, design.response
    misfit = estimate.misfit(estimate.unconstrained)
    sums = [sample.counts, weight, weight * y, weight * apply("abs", y), weight * misfit]
    return SumsByValue(Stack(x), Stack(sums), MOST_CELLS)


@precisely
def conditional_means(found: ValueSums | None, estimate: Estimate) -> Means | None:
    """From the answer to `means_question`. None if x has more than `MOST_CELLS` values."""
    if found is None:
        return None
    counts, weights, sums, sizes, misfits = found.sums
    cells = {request: found.first.values[request] for request in estimate.design.formula.regressors}
    cells |= {COUNTS: counts, MEAN: as_on_paper(sums / weights, sizes / weights)}
    if WEIGHTS in found.first.values:
        cells[WEIGHTS] = weights / counts
    within = _within(estimate.unconstrained.sse, misfits, weights)
    total = estimate.summary.scatter(-1, -1)
    eta2 = defined(chop(total - within, total) / total)
    return Means(Chunk(np.arange(1, len(counts) + 1), cells), within, eta2)


@precisely
def on_means(estimate: Estimate, means: Means) -> Estimate:
    """Averaging changes one sum alone, that of y²: the coefficients stay exactly as they are."""
    design = replace(estimate.design, response=Quantity.of_column(MEAN))
    products = estimate.summary.products.copy()
    products[-1, -1] -= means.within
    summary = replace(estimate.summary, products=products)
    return replace(estimate, design=design, summary=summary)


def _within(sse: Decimal, misfits: Floats, weights: Floats) -> Decimal:
    """The residual sum of squares less that of the means, so that η² is never below R²."""
    lack_of_fit = Decimal(((misfits / weights) * misfits).sum())
    if lack_of_fit <= sse * Decimal("1e-28"):
        return sse
    return sse - lack_of_fit if sse - lack_of_fit > sse * Decimal("1e-14") else ZERO
