"""A fit as curves on a scatter plot, in the units of the data."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.data.table import Request
from reportgen.formula.arithmetic import Values
from reportgen.formula.expressions import Quantity, Stack, evaluation_of
from reportgen.formula.tree import Name
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.predictions import fitted_at, variances_at
from reportgen.sample.rows import Chunk, Mask
from reportgen.stats.exact import Floats

STEPS = 120


@dataclass(frozen=True)
class Curve:
    x: Floats
    y: Floats
    band: tuple[Floats, Floats] | None = None
    """The ends of the mean's interval, if it has one all along."""


@dataclass(frozen=True)
class Strand:
    """One curve: a fit, with any categories held at one level each."""

    fit: Fit
    name: str
    levels: tuple[tuple[Request, int], ...] = ()

    def holds(self, rows: Chunk) -> Mask:
        held = np.ones(len(rows), bool)
        for request, code in self.levels:
            held &= rows.values[request] == code
        return held

    def over_the_data(self, with_band: bool) -> Curve:
        fit = self.fit
        x, points = self._grid(*self._span, with_band)
        y, band = _near_the_data(fit, fitted_at(fit, points, len(x))), None
        if with_band and fit.uncertainty:
            reach = np.sqrt(variances_at(fit, points, len(x))) * fit.uncertainty.critical
            if np.isfinite([y, reach]).all():
                band = lifted(fit, y - reach), lifted(fit, y + reach)
        return Curve(x, lifted(fit, y), band)

    def beyond_the_data(self, as_far_as: Sequence[float]) -> Iterator[Curve]:
        """To the left and to the right, where these values of x lie outside the data."""
        fit, (low, high) = self.fit, self._span
        first, last = min([low, *as_far_as]), max([high, *as_far_as])
        # A line that is made to pass through the origin is drawn that far, if it is not far.
        if fit.is_constrained and fit.intercept == 0 and 0 < low <= high - low:
            first = min(first, 0)
        for start, end in ((first, low), (high, last)):
            if start < end:
                x, points = self._grid(start, end)
                yield Curve(x, lifted(fit, fitted_at(fit, points, len(x))))

    def predictions(self) -> tuple[list[float], list[float]]:
        """The x and the y of those that are at its levels."""
        fit = self.fit
        held = {str(r.name): fit.design.levels[r][code] for r, code in self.levels}
        own = [p for p in fit.predictions if held.items() <= p.at.items() and p.value is not None]
        x = [float(p.at[fit.design.variables[0].name]) for p in own]
        return x, lifted(fit, np.array([p.value for p in own])).tolist()

    @cached_property
    def _span(self) -> tuple[float, float]:
        fit, variable = self.fit, self.fit.design.variables[0]
        if fit.points is None:
            reach = 2 * math.sqrt(fit.var_x or 0)
            return (fit.mean_x or 0) - reach, (fit.mean_x or 0) + reach
        if not self.levels:
            return fit.estimate.ranges[variable]
        x = fit.points.rows.values[variable][self.holds(fit.points.rows)]
        return float(x.min()), float(x.max())

    def _grid(self, low: float, high: float, with_band: bool = False) -> tuple[Floats, Values]:
        """Enough values of x to draw it by, and the same as points to predict at."""
        fit = self.fit
        pieces = [piece for regressor in fit.design.regressors for piece in regressor.pieces]
        quantities = [piece for piece in pieces if isinstance(piece, Quantity)]
        straight = not is_lifted(fit) and all(isinstance(piece.tree, Name) for piece in quantities)
        x = np.linspace(low, high, 2 if straight and not with_band else STEPS)
        held = {request: np.full(len(x), float(code)) for request, code in self.levels}
        points = dict.fromkeys(fit.plan.formula.regressors, x) | held
        # A term may have no value somewhere, as 1/x has none at 0.
        has_value = np.isfinite(evaluation_of(points)[Stack(quantities)]).all(axis=0)
        return x[has_value], {key: column[has_value] for key, column in points.items()}


def fitted_heights(fit: Fit, rows: Chunk) -> Floats:
    """In doubles, which will do for a picture."""
    space = fit.estimate.geometry
    centred = space.centred(fit.design.matrix(rows.values, len(rows)))
    return lifted(fit, space.slopes @ centred + space.centre_y)


def lifted(fit: Fit, response: Floats) -> Floats:
    """From the scale of the formula's left side to that of the y axis."""
    if not is_lifted(fit):
        return response
    with np.errstate(all="ignore"):
        return np.asarray((fit.plan.formula.log_base or 0) ** response)


def is_lifted(fit: Fit) -> bool:
    return fit.plan.formula.logs_a_column


def _near_the_data(fit: Fit, y: Floats) -> Floats:
    """With a gap where the curve runs off to a pole, as 1/x does at 0."""
    if fit.points is None or len(y) == 2:
        return y
    seen = np.concatenate([fit.points.y, fit.points.fitted])
    room = np.ptp(seen)
    return np.where((y < seen.min() - room) | (y > seen.max() + room), np.nan, y)
