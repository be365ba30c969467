"""Standard errors, intervals and tests, from one covariance whatever its kind."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from reportgen.methods.regression.computing.numerics.constraints import Constraint
from reportgen.methods.regression.computing.numerics.solver import Solution, to_decimals
from reportgen.stats import distributions
from reportgen.stats.exact import ONE, ZERO, Floats, chop, precisely
from reportgen.stats.inference import Test, chi2_test, f_test
from reportgen.stats.summary import Summary


@dataclass(frozen=True)
class Uncertainty:
    """The covariance of the estimates, in the orthonormal basis of `Solution.root`.

    There it is well scaled however collinear the design: classically, σ² times the identity.
    """

    covariance: Floats
    df: float
    """Infinite for maximum likelihood, whose tests are then z and χ²."""
    level: float
    blind: Floats | None = None
    """A row for each direction in which the error cannot be estimated."""

    @cached_property
    def critical(self) -> float:
        return distributions.t_critical(self.level, self.df) if self.df > 0 else math.nan

    def variances(self, directions: Floats) -> Floats:
        """Of linear combinations, one in each column. NaN where the errors give only rounding."""
        found = (directions * (self.covariance @ directions)).sum(axis=0)
        rounding = 1e-15 * np.abs(self.covariance).max(initial=0) * (directions**2).sum(axis=0)
        return np.where((found < rounding) | self.is_blind_to(directions), np.nan, found)

    def is_blind_to(self, directions: Floats) -> NDArray[np.bool_]:
        if self.blind is None:
            return np.zeros(directions.shape[1:], bool)
        lengths = np.outer(np.linalg.norm(self.blind, axis=1), np.linalg.norm(directions, axis=0))
        return np.asarray((np.abs(self.blind @ directions) > 1e-10 * lengths).any(axis=0))

    def p(self, t: float) -> float:
        if math.isinf(self.df):
            return distributions.chi2_tail(t * t, 1)
        return distributions.f_tail(t * t, 1, self.df)

    def wald(self, directions: Floats, distances: Floats) -> Test:
        """Whether combinations that lie at `distances` from a hypothesis could be on it."""
        count = len(distances)
        if not (0 < count <= len(directions) and np.isfinite(self.covariance).all()):
            return Test()
        if self.is_blind_to(directions).any():
            return Test()
        basis, triangle = np.linalg.qr(directions)
        sizes, axes = np.linalg.eigh(basis.T @ self.covariance @ basis)
        if sizes[0] <= 1e-12 * np.abs(self.covariance).max():
            return Test()
        along = axes.T @ np.linalg.solve(triangle.T, distances)
        squared = float(along**2 @ (1 / sizes))
        if math.isinf(self.df):
            return chi2_test(squared, count)
        return f_test(squared, count, self.df, self.df)


@precisely
def against_narrower(summary: Summary, wide: Solution, narrow: Solution) -> Floats:
    """In the wide fit's basis: the narrow fit's own basis and, last, how far apart the two lie."""
    gap = wide.coefficients - narrow.coefficients
    found = wide.root.T @ summary.products[:-1, :-1] @ np.column_stack([narrow.root, gap])
    return np.asarray(found, float)


def narrower_hypothesis(located: Floats) -> tuple[Floats, Floats]:
    """For `Uncertainty.wald`, from `against_narrower`: that the narrow fit is the true one."""
    basis = located[:, :-1]
    beyond = np.linalg.qr(basis, mode="complete").Q[:, basis.shape[1] :]
    return beyond, beyond.T @ located[:, -1]


@precisely
def hypothesis(solution: Solution, equations: Sequence[Constraint]) -> tuple[Floats, Floats]:
    """The directions and distances of independent equations, for `Uncertainty.wald`."""
    rows = to_decimals([[*equation.weights, equation.value] for equation in equations])
    distances = rows[:, :-1] @ solution.coefficients - rows[:, -1]
    distances = np.array(list(map(chop, distances, rows[:, -1])))
    directions = rows[:, :-1] @ solution.root
    # Made orthonormal in full precision: an intercept's and a slope's may be all but parallel.
    for at, direction in enumerate(directions):
        length = (direction @ direction).sqrt()
        direction /= length
        distances[at] /= length
        overlaps = directions[at + 1 :] @ direction
        directions[at + 1 :] -= np.outer(overlaps, direction)
        distances[at + 1 :] -= overlaps * distances[at]
    return directions.T.astype(float), distances.astype(float)


@precisely
def flat_hypothesis(summary: Summary, solution: Solution) -> tuple[Floats, Floats]:
    """The same for "all fitted values are equal", in a design that spans the constant."""
    constant, fit = (summary.products[side, :-1] @ solution.root for side in (0, -1))
    pivot = int(np.argmax(np.abs(constant)))
    others = [at for at in range(solution.rank) if at != pivot]
    shares = constant[others] / constant[pivot]
    directions = np.eye(solution.rank)[:, others]
    directions[pivot] = -shares.astype(float)
    return directions, (fit[others] - shares * fit[pivot]).astype(float)


@precisely
def spans_constant(summary: Summary, solution: Solution) -> bool:
    reach = sum((summary.products[0, :-1] @ solution.root) ** 2, ZERO)
    return not chop(ONE - reach / summary.weight, ONE)
