"""What a careful reader should be told about a fit. `docs/methods.md` has the thresholds."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np

from reportgen.analysis.estimate import Estimate, summary_of
from reportgen.analysis.fit import Fit
from reportgen.analysis.inspection import largest
from reportgen.analysis.rows import COUNTS, MEAN, Chunk
from reportgen.analysis.statistics import coefficients, goodness
from reportgen.formula.design import Quantity
from reportgen.stats.inference import Uncertainty

_INFORMATIVE = ("missing-rows", "extrapolation", "constrained-r2", "sparse-means")


@dataclass(frozen=True)
class Note:
    code: str
    fit: Fit
    facts: Mapping[str, Any] = field(default_factory=dict)

    @property
    def level(self) -> Literal["info", "warning"]:
        return "info" if self.code in _INFORMATIVE or self.facts.get("intended") else "warning"


def notes_on(fit: Fit) -> Iterator[Note]:
    if not fit.solved:
        yield Note("small-group", fit)
        return
    if fit.group is None:
        yield from _of_the_plan(fit)
    if outside := [p for p in (*fit.predictions, *fit.forecasts) if p.extrapolated]:
        yield Note("extrapolation", fit, {"points": outside})
    if fit.var_residual == 0 and not fit.plan.spec.on_means:
        yield Note("perfect-fit", fit)
    for check in (_narrow_x, _fragile, _sparse_means, _collinear):
        yield from check(fit)
    for group in fit.groups.values():
        yield from notes_on(group)


def notes_on_comparison(fits: Sequence[Fit]) -> Iterator[Note]:
    def rows(fit: Fit) -> tuple[object, ...]:
        aside = (
            fit.tally(why).first.numbers
            for why in ("filtered", "weightless", "dropped", "excluded")
        )
        return fit.source, fit.group, fit.rows_used, np.sort(np.concatenate(list(aside))).tobytes()

    responses = len({fit.plan.formula.response.name for fit in fits}) > 1
    if responses or len(set(map(rows, fits))) > 1:
        # Rows that differ by `where` or `exclude` are the point of the comparison.
        intended = not responses and len({fit.tally("dropped").count for fit in fits}) == 1
        facts = {"fits": fits, "responses": responses, "intended": intended}
        yield Note("different-rows", fits[0], facts)


def _of_the_plan(fit: Fit) -> Iterator[Note]:
    if fit.tally("dropped").count:
        yield Note("missing-rows", fit)
    if fit.plan.spec.on_means:
        yield Note("means-r2", fit)
    if fit.is_constrained:
        yield Note("constrained-r2", fit)


def _narrow_x(fit: Fit) -> Iterator[Note]:
    """x spans under a tenth of its size, and hardly ever leaves one value or spans at most 1."""
    slope = fit.coefficients.get(fit.design.names[-1])
    if (
        not (fit.is_line and fit.broken_line and fit.design.variables and slope)
        or fit.is_constrained
    ):
        return
    cells = fit.broken_line.cells
    x = cells.values[fit.design.variables[0]]
    span, commonest = np.ptp(x), cells.counts.max()
    others = cells.counts.sum() - commonest
    hangs_on_few = commonest >= max(others, 2) and others < 5
    blurred = span <= 1 and others < 30 and (slope.p or 0) > 0.05
    if span < abs(x.mean()) / 10 and (hangs_on_few or blurred):
        yield Note("narrow-x", fit, {"low": float(x.min()), "high": float(x.max())})


def _fragile(fit: Fit) -> Iterator[Note]:
    """Without one influential unit, a coefficient's verdict changes or R² moves by 0.3."""
    points, estimate = fit.points, fit.estimate
    if points is None or MEAN in points.rows.values or estimate.df < 2 or not estimate.solution.sse:
        return
    rows = points.residuals
    influence = np.where(rows.leverage > 0.9, np.maximum(rows.cook, 1.01), rows.cook)
    for at in (at for at in largest(influence, 2) if influence[at] > 1):
        row = points.rows[at : at + 1]
        unit = Chunk(row.numbers, {key: v for key, v in row.values.items() if key != COUNTS})
        summary = estimate.summary - summary_of(unit, fit.design)
        without = Estimate(fit.design, summary, estimate.constraints, estimate.ranges)
        if without.solution.dependent:
            continue
        after, before, r2 = (
            _verdicts(without, fit),
            _verdicts(estimate, fit),
            goodness(without)["r2"],
        )
        changed = [term for term in before if before[term][0] != after[term][0]]
        if before and (changed or abs((r2 or 0) - (fit.r2 or 0)) > 0.3):
            term = (changed or list(before))[0]
            facts = {"row": int(row.numbers[0]), "term": term, "estimate": after[term][1], "r2": r2}
            yield Note("fragile", fit, facts)
            return


def _verdicts(estimate: Estimate, fit: Fit) -> dict[str, tuple[int, float | None]]:
    """For each free slope, whether its classical interval lies above 0, below it or across it."""
    covariance = np.eye(estimate.solution.rank) * float(estimate.solution.sse) / estimate.df
    found = coefficients(estimate, Uncertainty(covariance, estimate.df, fit.plan.spec.level))
    return {
        term: ((c.low > 0) - (c.high < 0), c.estimate)
        for term, c in found.items()
        if term in fit.design.names[1:] and c.low is not None and c.high is not None
    }


def has_sparse_means(fit: Fit) -> bool:
    return any(_sparse_means(fit))


def _sparse_means(fit: Fit) -> Iterator[Note]:
    if fit.broken_line and fit.eta2 is not None and not fit.plan.spec.on_means:
        counts = fit.broken_line.cells.counts
        if (single := int((counts == 1).sum())) > len(counts) / 2:
            yield Note("sparse-means", fit, {"single": single, "distinct": len(counts)})


def _collinear(fit: Fit) -> Iterator[Note]:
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
