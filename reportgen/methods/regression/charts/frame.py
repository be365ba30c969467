"""What the two axes of a scatter plot measure, and where a fit's rows fall on them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.blocks.names import Names
from reportgen.document.chart import Axis
from reportgen.formula.expressions import Quantity
from reportgen.methods.regression.computing.curves import fitted_heights, is_lifted, lifted
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.names import response_of, with_unit
from reportgen.problems import Place, refusal
from reportgen.sample.rows import MEAN, Chunk
from reportgen.stats.exact import Floats

MOST_LEVELS = 30


@dataclass(frozen=True)
class PlotAxes:
    """x is the one numeric column of the regressors, else their one category, else the fit.

    y is the response; a logarithm is undone, so that the data keep their own units.
    """

    x: Axis
    y: Axis
    numeric: bool = True
    codes: tuple[int, ...] = ()
    """The levels along the x axis, if it is a category."""

    @property
    def shows_x(self) -> bool:
        """Whether a column runs across, and not the fitted values."""
        return self.numeric or bool(self.codes)

    def across(self, fit: Fit, rows: Chunk) -> Floats:
        if self.numeric:
            return rows.values[fit.design.variables[0]]
        if self.codes:
            request = fit.plan.formula.regressors[0]
            return np.asarray(np.searchsorted(self.codes, rows.values[request]), float)
        return fitted_heights(fit, rows)

    def up(self, fit: Fit, rows: Chunk) -> Floats:
        y = rows.values[MEAN] if MEAN in rows.values else response_of(fit).floats(rows.values)
        return lifted(fit, y)


def frame_for(fits: Sequence[Fit], names: Names, place: Place | None) -> PlotAxes:
    frames = [_frame(fit, names) for fit in fits]
    shapes = set()
    for fit, frame in zip(fits, frames, strict=True):
        x = fit.design.variables[0].name if frame.numeric else None
        shapes.add((_shown_response(fit).name, x, frame.codes))
    if len(shapes) > 1:
        message = "fits share a scatter plot only if they have the same x and y"
        raise refusal(message, place, "give each its own")
    return frames[0]


def _shown_response(fit: Fit) -> Quantity:
    response = response_of(fit)
    return Quantity.of_column(response.requests[0]) if is_lifted(fit) else response


def _frame(fit: Fit, names: Names) -> PlotAxes:
    y, variables = Axis(with_unit(names, fit, _shown_response(fit))), fit.design.variables
    regressors = fit.plan.formula.regressors
    if len(variables) == 1:
        return PlotAxes(Axis(with_unit(names, fit, Quantity.of_column(variables[0]))), y)
    if len(regressors) == 1 and len(levels := fit.design.levels[regressors[0]]) <= MOST_LEVELS:
        name = regressors[0].name
        labels = tuple(names.label(fit.dataset, name, level) for level in levels.values())
        return PlotAxes(Axis(names.variable(fit.dataset, name), labels), y, False, tuple(levels))
    return PlotAxes(Axis(names.word("chart.fitted")), y, numeric=False)
