"""Whether a fit's conclusion hangs on one row."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from reportgen.methods.regression.computing.estimate import Estimate, summary_of
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.inspection import ShownRows
from reportgen.methods.regression.computing.residuals import Residuals
from reportgen.methods.regression.computing.statistics import goodness
from reportgen.sample.rows import COUNTS, Chunk
from reportgen.stats.arrays import largest
from reportgen.stats.distributions import f_tail
from reportgen.stats.exact import precisely

R2_SHIFT, GOOD_R2 = 0.3, 0.5
# Among several p-values one will often tip over 0.05, so there a clear slope takes more.
CLEAR_ALONE, CLEAR_AMONG_MANY, UNCLEAR = 0.05, 0.001, 0.1
_COOK, _LEVERAGE, _RESIDUAL = 1, 0.9, 4
"""Past one of these, a row stands out. The residual is studentized."""


def decisive_row(fit: Fit) -> dict[str, Any] | None:
    """The row without which a slope's verdict changes or R² shifts, and the fit without it."""
    estimate = fit.estimate
    if not (fit.points and estimate.df >= 2 and estimate.solution.sse) or fit.plan.spec.on_means:
        return None
    for unit in _suspects(fit.points):
        without = replace(estimate, summary=estimate.summary - summary_of(unit, fit.design))
        if without.solution.dependent or not (before := _t_values(estimate)):
            continue
        after, r2 = _t_values(without), goodness(without)["r2"]
        clear = CLEAR_ALONE if len(before) == 1 else CLEAR_AMONG_MANY
        changed = []
        for at in before:
            old = _verdict(before[at], estimate.df, clear)
            new = _verdict(after[at], without.df, clear)
            if old is not None and new is not None and old != new:
                changed.append(at)
        if changed or _shifts(fit.r2, r2):
            at = max(changed or before, key=lambda at: abs(after[at] - before[at]))
            term, value = fit.design.names[at], float(without.solution.coefficients[at])
            return {"row": int(unit.numbers[0]), "term": term, "estimate": value, "r2": r2}
    return None


def _shifts(before: float | None, after: float | None) -> bool:
    """A fit that is poor either way has no conclusion to lose."""
    low, high = sorted((before or 0, after or 0))
    return high > GOOD_R2 and high - low > R2_SHIFT


def _suspects(points: ShownRows) -> Iterator[Chunk]:
    """One unit of each row that stands out by its influence, its leverage or its residual."""
    if _are_all_ordinary(points):
        return
    rows = points.residuals
    limits = ((rows.cook, _COOK), (rows.leverage, _LEVERAGE), (np.abs(rows.studentized), _RESIDUAL))
    found = (at for values, limit in limits for at in largest(values, 2) if values[at] > limit)
    for at in dict.fromkeys(found):
        if rows.freedom[at] > 0 and _may_matter(rows, at):
            row = points.rows[at : at + 1]
            yield Chunk(row.numbers, {key: v for key, v in row.values.items() if key != COUNTS})


def _are_all_ordinary(points: ShownRows) -> bool:
    """A first look in doubles, which spares most of 10,000 groups their exact residuals."""
    estimate, weights = points.estimate, points.rows.weights
    space, df = estimate.geometry, estimate.df
    if space.delicate_axes or space.has_delicate_residuals:
        return False
    centred = space.centred(points.x)
    residuals = points.y - space.centre_y - space.slopes @ centred
    share = weights * residuals**2 / float(estimate.solution.sse)
    leverage = weights * ((space.axes @ centred) ** 2).sum(axis=0)
    freedom, sure = 1 - leverage, 0.999
    return bool(
        (leverage < sure * _LEVERAGE).all()
        and (share * leverage * df < sure * _COOK * estimate.solution.rank * freedom**2).all()
        and (share * (df - 1) < sure * _RESIDUAL**2 * (freedom - share)).all()
    )


def _may_matter(rows: Residuals, at: int) -> bool:
    """Spares a new solution for a row that can move no t from clear to unclear, nor shift R².

    No coefficient moves by more than √(k × Cook's distance) of its standard errors.
    """
    k = len(rows.coordinates)
    reach = math.sqrt(k * rows.cook[at]) / (0.15 if k <= 2 else 0.8)
    return not (reach < 1 and rows.leverage[at] < 0.05 and rows.weighted[at] ** 2 < rows.sse / 100)


@precisely
def _t_values(estimate: Estimate) -> dict[int, float]:
    """The classical t of each free slope, by its column: infinite in a perfect fit."""
    solution = estimate.solution
    sigma = (solution.sse / (estimate.summary.n - solution.rank)).sqrt()
    return {
        at: float(value / (sigma * (row @ row).sqrt())) if value else 0.0
        for at, (value, row) in enumerate(zip(solution.coefficients, solution.root, strict=True))
        if at and row.any()
    }


def _verdict(t: float, df: float, clear: float) -> float | None:
    """The sign of a clear slope, 0 for an unclear one, and None for one between the two."""
    p = f_tail(t * t, 1, df)
    if p < clear:
        return math.copysign(1, t)
    return 0 if p > UNCLEAR else None
