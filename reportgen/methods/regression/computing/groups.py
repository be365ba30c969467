"""How groups differ in their means."""

from collections.abc import Sequence
from decimal import Decimal

from reportgen.formula.expressions import Quantity
from reportgen.methods.regression.computing.estimate import Estimate
from reportgen.stats.between import Between, split_variance


def between(pooled: Estimate, groups: Sequence[Estimate]) -> dict[str, Between]:
    """For the response and each numeric regressor."""
    found = {
        pooled.design.response.name: split_variance(
            pooled.summary, -1, [g.summary.scatter(-1, -1) for g in groups]
        )
    }
    for index, regressor in enumerate(pooled.design.regressors, 1):
        if all(isinstance(piece, Quantity) for piece in regressor.pieces):
            within = [scatter_of(group, regressor.name) for group in groups]
            found[regressor.name] = split_variance(pooled.summary, index, within)
    return found


def column_of(estimate: Estimate, name: str) -> int:
    """Where a numeric regressor or the response stands in the summary."""
    return estimate.design.names.index(name, 1) if name in estimate.design.names[1:] else -1


def scatter_of(estimate: Estimate, name: str) -> Decimal:
    index = column_of(estimate, name)
    return estimate.summary.scatter(index, index)
