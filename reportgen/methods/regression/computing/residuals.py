"""What a solved fit makes of a row: its residual, its leverage and its influence."""

import math
from dataclasses import dataclass
from functools import cached_property

from reportgen.formula.expressions import (
    UNIT,
    Evaluation,
    Expression,
    Fixed,
    Freedom,
    Linear,
    apply,
)
from reportgen.methods.regression.computing.estimate import Estimate
from reportgen.stats.exact import Floats


@dataclass(frozen=True)
class Residuals:
    """Some rows of a fit. Each figure is that of one unit of its row."""

    sse: float
    df: float
    coordinates: Floats
    """The rows, one in each column, in an orthonormal basis of the design."""
    values: Floats
    weights: Floats
    weighted: Floats
    leverage: Floats
    freedom: Floats
    """1 - leverage; NaN for a row that the fit must pass through."""
    studentized: Floats
    """Infinite where the other rows fit perfectly."""
    cook: Floats

    @property
    def scores(self) -> Floats:
        """What one unit of each row adds to the normal equations."""
        return self.coordinates * (self.weights * self.values)


class RowTerms:
    """The same figures, as expressions that a pass can evaluate on any row."""

    def __init__(
        self, estimate: Estimate, counts: Expression, weights: Expression, exact: bool = False
    ) -> None:
        """Doubles serve where they will do, unless `exact` asks for the last digit."""
        self.estimate, self.counts, self.weights = estimate, counts, weights
        self.sse, self.df = float(estimate.solution.sse), estimate.df
        self._exact = exact

    @cached_property
    def _needs_last_digit(self) -> bool:
        return self._exact or self.estimate.geometry.has_delicate_residuals

    @cached_property
    def about_mean(self) -> Expression:
        """The fitted value, less the mean of y."""
        space = self.estimate.geometry
        if self._needs_last_digit:
            return self.estimate.fitted(less=space.centre_y)
        return Linear(space.slopes, self.estimate.centred)

    @cached_property
    def residual(self) -> Expression:
        estimate = self.estimate
        if self._needs_last_digit:
            return estimate.misfit(estimate.solution)
        return estimate.design.response - estimate.geometry.centre_y - self.about_mean

    @cached_property
    def weighted(self) -> Expression:
        if self.weights is UNIT:
            return self.residual
        return self.residual * apply("sqrt", self.weights)

    @cached_property
    def leverage(self) -> Expression:
        return apply("min", apply("sum of squares", self.estimate.axes) * self.weights, 1)

    @cached_property
    def freedom(self) -> Expression:
        columns, root = self.estimate.design.columns, self.estimate.solution.root
        return Freedom(self.leverage, columns, root, self.weights)

    @cached_property
    def studentized(self) -> Expression:
        others = Fixed(self.sse) - self.weighted * self.weighted / self.freedom
        others = apply("if", apply("<=", others, 1e-13 * self.sse), 0, others)
        spare = self.df - 1 if self.df > 1 and self.sse else math.nan
        return self.weighted / apply("sqrt", others / spare * self.freedom)

    @cached_property
    def cook(self) -> Expression:
        scale = self.estimate.solution.rank * self.sse / self.df if self.df > 0 else 0
        left_out = self.weighted / self.freedom
        return left_out * left_out * self.leverage / (scale or math.nan)

    @cached_property
    def scores(self) -> Expression:
        """What it adds to the normal equations."""
        return self.estimate.axes * (self.weights * self.residual)

    def of(self, rows: Evaluation) -> Residuals:
        return Residuals(
            sse=self.sse,
            df=self.df,
            coordinates=rows[self.estimate.axes],
            values=rows[self.residual],
            weights=rows.in_full(self.weights),
            weighted=rows[self.weighted],
            leverage=rows[self.leverage],
            freedom=rows[self.freedom],
            studentized=rows[self.studentized],
            cook=rows[self.cook],
        )
