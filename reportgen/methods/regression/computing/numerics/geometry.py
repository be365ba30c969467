"""A solution in doubles, for the work that is done on every row."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

import numpy as np

from reportgen.methods.regression.computing.numerics.solver import Solution
from reportgen.stats.exact import ONE, Floats, precisely
from reportgen.stats.summary import Summary

# A sum whose terms are this many times its own size keeps only 11 digits in doubles.
_CANCELLATION = 1e5


@dataclass(frozen=True)
class Geometry:
    """Everything is measured from the means: with x near 1e9, raw values would cancel."""

    centre: Floats
    centre_y: float
    slopes: Floats
    offset: float
    axes: Floats
    origin: Floats
    delicate_axes: Mapping[int, Sequence[Decimal]]
    """The axes that cancel too much for doubles, each with its exact weights on the columns."""
    has_delicate_residuals: bool

    def fitted_about_mean(self, regressors: Floats) -> Floats:
        return self.slopes @ (regressors - self.centre[:, None]) + self.offset

    def coordinates(self, regressors: Floats) -> Floats:
        """In an orthonormal basis of the design. Only as good as its `delicate_axes` allow."""
        return self.axes @ (regressors - self.centre[:, None]) + self.origin[:, None]


@precisely
def geometry(summary: Summary, solution: Solution) -> Geometry:
    means = [float(summary.mean(j)) for j in range(1, len(summary.products))]
    *at, at_y = (ONE.from_float(mean) for mean in means)
    point = np.array([ONE, *at])
    axes, slopes = solution.root[1:].T.astype(float), solution.coefficients[1:].astype(float)
    lengths = np.array([float(square.sqrt()) for square in summary.products.diagonal()[1:]])
    delicate = np.flatnonzero(np.abs(axes) @ lengths[:-1] > _CANCELLATION).tolist()
    terms = np.abs(slopes) @ lengths[:-1] + lengths[-1]
    return Geometry(
        centre=np.array(means[:-1]),
        centre_y=means[-1],
        slopes=slopes,
        offset=float(point @ solution.coefficients - at_y),
        axes=axes,
        origin=(point @ solution.root).astype(float),
        delicate_axes={axis: list(solution.root[:, axis]) for axis in delicate},
        has_delicate_residuals=terms > _CANCELLATION * float(solution.sse.sqrt()),
    )
