"""What a careful reader should be told about a fit. `docs/methods.md` has the thresholds."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from reportgen.formula.expressions import Quantity, apply
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.fragility import decisive_row
from reportgen.result import Note
from reportgen.sample.questions import Fingerprint, Totals

MOST_BY_CHANCE = 0.1
_ROUNDING = 1e-12


def notes_on(fit: Fit) -> Iterator[Note]:
    if not fit.solved:
        yield Note("small-group", fit)
        return
    if fit.group is None:
        yield from _of_the_plan(fit)
    yield from extrapolations(fit)
    if fit.var_residual == 0 and not fit.plan.spec.on_means:
        yield Note("perfect-fit", fit)
    yield from _narrow_x(fit)
    if change := decisive_row(fit):
        yield Note("fragile", fit, change)
    if not fit.is_one_of_many:  # its η² is not reported
        yield from _sparse_means(fit)
    yield from collinear(fit)
    yield from _of_probabilities(fit)


def notes_on_comparison(fits: Sequence[Fit]) -> Iterator[Note]:
    responses = len({fit.plan.formula.response.name for fit in fits}) > 1
    if responses or not _share_their_rows(fits):
        # Rows that differ by `where` or `exclude` are the point of the comparison.
        # Those that one fit loses for a column that another does without are not.
        lost = {fit.tally("dropped").first.numbers.tobytes() for fit in fits}
        columns = {frozenset(request.name for request in fit.plan.columns) for fit in fits}
        intended = not responses and (len(lost) == 1 or len(columns) == 1)
        facts = {"fits": fits, "responses": responses}
        yield Note("different-rows", fits[0], facts, "info" if intended else "warning")


def _share_their_rows(fits: Sequence[Fit]) -> bool:
    def origin(fit: Fit) -> object:
        table, data = fit.dataset.table, fit.dataset.spec
        paths = tuple(file.path for file in table.origin.files) if table else ()
        return (paths, data.sheet, data.table, data.query) if paths else fit.dataset

    sizes = {(origin(fit), fit.n, fit.rows_used) for fit in fits}
    if len(sizes) > 1:
        return False
    return len({fit.sample.answer(Fingerprint()) for fit in fits if fit.sample}) <= 1


def _of_the_plan(fit: Fit) -> Iterator[Note]:
    if fit.plan.spec.on_means:
        yield Note("means-r2", fit)
    if fit.is_constrained:
        yield Note("constrained-r2", fit, level="info")


def extrapolations(fit: Fit) -> Iterator[Note]:
    if outside := [p for p in (*fit.predictions, *fit.forecasts) if p.extrapolated]:
        yield Note("extrapolation", fit, {"points": outside}, "info")


def _of_probabilities(fit: Fit) -> Iterator[Note]:
    if not (fit.event and fit.sample and fit.design.regressors):
        return
    yield from impossible_probabilities(fit)
    if fit.group is None:
        is_outside = apply(">", apply("abs", fit.estimate.fitted(less=0.5)), 0.5 + _ROUNDING)
        count = int(fit.sample.answer(Totals(is_outside, fit.sample.counts)))
        yield Note("linear-probability", fit, {"count": count}, "info")


def impossible_probabilities(fit: Fit) -> Iterator[Note]:
    found = (*fit.predictions, *fit.forecasts) if fit.event else ()
    if impossible := [p for p in found if abs((p.value or 0) - 0.5) > 0.5 + _ROUNDING]:
        yield Note("impossible-probability", fit, {"points": impossible})


def _narrow_x(fit: Fit) -> Iterator[Note]:
    """x spans under a tenth of its size, and hardly ever leaves one value or spans at most 1."""
    slope = fit.coefficients.get(fit.design.names[-1])
    if not (fit.is_line and fit.points and fit.design.variables and slope) or fit.is_constrained:
        return
    low, high = fit.of_rows.ranges[fit.design.variables[0]]
    if high - low >= max(-low, high) / 10 or not fit.broken_line:
        return
    cells = fit.broken_line.cells
    x = cells.values[fit.design.variables[0]]
    span, commonest = np.ptp(x), cells.counts.max()
    others = cells.counts.sum() - commonest
    hangs_on_few = commonest >= max(others, 2) and others < 5
    blurred = span <= 1 and others < 30 and (slope.p or 0) > 0.05
    if 0 < span < abs(x.mean()) / 10 and (hangs_on_few or blurred):
        yield Note("narrow-x", fit, {"low": float(x.min()), "high": float(x.max())})


def means_are_telling(fit: Fit) -> bool:
    """Whether η² and the broken line deserve showing unasked.

    With k values of x among n units, shuffled data gives η² = (k − 1) / (n − 1) on average.
    """
    if not (fit.broken_line and fit.n) or fit.eta2 is None or fit.plan.spec.on_means:
        return False
    distinct = len(fit.broken_line.cells)
    if distinct <= 2:  # the broken line is the straight one
        return False
    return (distinct - 1) / (fit.n - 1) <= MOST_BY_CHANCE and not any(_sparse_means(fit))


def _sparse_means(fit: Fit) -> Iterator[Note]:
    if fit.broken_line and fit.eta2 is not None and not fit.plan.spec.on_means:
        counts = fit.broken_line.cells.counts
        if (single := int((counts == 1).sum())) > len(counts) / 2:
            yield Note("sparse-means", fit, {"single": single, "distinct": len(counts)}, "info")


def collinear(fit: Fit) -> Iterator[Note]:
    """Powers and interactions of one column are collinear by construction, and harmlessly."""
    regressors = fit.design.regressors
    uses = Counter(request.name for regressor in regressors for request in regressor.requests)
    inflated = {
        regressor.name: vif
        for regressor in regressors
        if isinstance(regressor.pieces[0], Quantity)
        and all(uses[request.name] == 1 for request in regressor.requests)
        and (vif := fit.coefficients[regressor.name].vif or 0) > 10
    }
    if inflated:
        yield Note("collinear", fit, {"terms": list(inflated), "vif": max(inflated.values())})
