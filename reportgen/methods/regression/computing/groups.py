"""How groups differ in their means."""

from collections.abc import Sequence
from decimal import Decimal

from reportgen.formula.expressions import Quantity
from reportgen.methods.regression.computing.entries import Between
from reportgen.methods.regression.computing.estimate import Estimate
from reportgen.stats.exact import ZERO, chop, defined, precisely
from reportgen.stats.inference import f_test


def between(pooled: Estimate, groups: Sequence[Estimate]) -> dict[str, Between]:
    """For the response and each numeric regressor."""
    found = {
        pooled.design.response.name: _split(pooled, -1, [g.summary.scatter(-1, -1) for g in groups])
    }
    for index, regressor in enumerate(pooled.design.regressors, 1):
        if all(isinstance(piece, Quantity) for piece in regressor.pieces):
            within = [scatter_of(group, regressor.name) for group in groups]
            found[regressor.name] = _split(pooled, index, within)
    return found


def column_of(estimate: Estimate, name: str) -> int:
    """Where a numeric regressor or the response stands in the summary."""
    return estimate.design.names.index(name, 1) if name in estimate.design.names[1:] else -1


def scatter_of(estimate: Estimate, name: str) -> Decimal:
    index = column_of(estimate, name)
    return estimate.summary.scatter(index, index)


@precisely
def _split(pooled: Estimate, index: int, parts: list[Decimal]) -> Between:
    summary = pooled.summary
    total, within = summary.scatter(index, index), sum(parts, ZERO)
    across = chop(total - within, total)
    test = f_test(across, len(parts) - 1, within, float(summary.n) - len(parts))
    return Between(
        ss_within=defined(within),
        ss_between=defined(across),
        var_within=defined(within / summary.weight),
        var_between=defined(across / summary.weight),
        var_total=defined(total / summary.weight),
        eta2=defined(across / total),
        f=test.statistic,
        p=test.p,
    )
