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
    """What is taken from each column: 0 from the constant, and its mean from a regressor."""
    centre_y: float
    slopes: Floats
    """Times the centred columns, these give the fitted value less the mean of y."""
    axes: Floats
    """Times the centred columns, these give a row in an orthonormal basis of the design."""
    delicate_axes: Mapping[int, Sequence[Decimal]]
    """The axes that cancel too much for doubles, each with its exact weights on the columns."""
    has_delicate_residuals: bool

    def centred(self, regressors: Floats) -> Floats:
        return np.vstack([np.ones(regressors.shape[1]), regressors - self.centre[1:, None]])


@precisely
def geometry(summary: Summary, solution: Solution) -> Geometry:
    *means, mean_y = (float(summary.mean(j)) for j in range(1, len(summary.products)))
    point = np.array([ONE, *map(Decimal, means)])
    axes, slopes = solution.rounded_root.T.copy(), solution.coefficients.astype(float)
    *lengths, length_y = np.sqrt(summary.products.diagonal()[1:].astype(float))
    delicate = np.flatnonzero(np.abs(axes[:, 1:]) @ lengths > _CANCELLATION).tolist()
    terms = np.abs(slopes[1:]) @ lengths + length_y
    axes[:, 0] = point @ solution.root
    slopes[0] = point @ solution.coefficients - Decimal(mean_y)
    return Geometry(
        centre=np.array([0, *means]),
        centre_y=mean_y,
        slopes=slopes,
        axes=axes,
        delicate_axes={axis: list(solution.root[:, axis]) for axis in delicate},
        has_delicate_residuals=terms > _CANCELLATION * np.sqrt(float(solution.sse)),
    )
