"""A solution in doubles, for the work that is done on every row."""

from dataclasses import dataclass

import numpy as np

from reportgen.stats.exact import ONE, Floats, precisely
from reportgen.stats.solver import Solution
from reportgen.stats.summary import Summary


@dataclass(frozen=True)
class Geometry:
    """Everything is measured from the means: with x near 1e9, raw values would cancel."""

    centre: Floats
    centre_y: float
    slopes: Floats
    offset: float
    axes: Floats
    origin: Floats

    def fitted_about_mean(self, regressors: Floats) -> Floats:
        return self.slopes @ (regressors - self.centre[:, None]) + self.offset

    def coordinates(self, regressors: Floats) -> Floats:
        """The rows, one in each column, in an orthonormal basis of the design."""
        return self.axes @ (regressors - self.centre[:, None]) + self.origin[:, None]


@precisely
def geometry(summary: Summary, solution: Solution) -> Geometry:
    means = [float(summary.mean(j)) for j in range(1, len(summary.products))]
    *at, at_y = (ONE.from_float(mean) for mean in means)
    point = np.array([ONE, *at])
    return Geometry(
        centre=np.array(means[:-1]),
        centre_y=means[-1],
        slopes=solution.coefficients[1:].astype(float),
        offset=float(point @ solution.coefficients - at_y),
        axes=solution.root[1:].T.astype(float),
        origin=(point @ solution.root).astype(float),
    )
