"""Two columns of two values each, crossed: the four means and their difference of differences."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from reportgen.formula.expressions import UNIT, Expression, Quantity, Stack
from reportgen.methods.regression.computing.model.design import Indicator
from reportgen.sample.questions import Totals

if TYPE_CHECKING:
    from reportgen.methods.regression.computing.fit import Fit


@dataclass(frozen=True)
class TwoByTwo:
    term: str
    rows: Quantity | Indicator
    columns: Quantity | Indicator
    means: list[list[float]]
    counts: list[list[int]]

    @property
    def differences(self) -> list[float]:
        """Within each row: its second mean less its first."""
        return [second - first for first, second in self.means]

    @property
    def difference(self) -> float:
        return self.differences[1] - self.differences[0]


def two_by_two(fit: Fit, y: Expression) -> TwoByTwo | None:
    """For the first such interaction of the formula, if all its four cells have rows."""
    two_valued = {
        effect.change.piece
        for effect in fit.effects.values()
        if effect.change.values and len(fit.design.levels.get(effect.change.request, ())) <= 2
    }
    crossed = (r for r in fit.design.regressors if len(r.pieces) == 2)
    term = next((r for r in crossed if two_valued.issuperset(r.pieces)), None)
    if term is None or fit.sample is None:
        return None
    a, b = term.pieces
    cells = Stack([row * column for row in (UNIT - a, a) for column in (UNIT - b, b)])
    amounts = fit.sample.counts * fit.sample.weights
    asked = [Totals(cells, weight) for weight in (fit.sample.counts, amounts, amounts * y)]
    answers = fit.sample.ask(*asked)
    counts, weights, sums = (answers[question].reshape(2, 2) for question in asked)
    if not counts.all():
        return None
    return TwoByTwo(term.name, a, b, (sums / weights).tolist(), counts.astype(int).tolist())
