"""What the residuals say: influence, robust covariances and tests of the assumptions."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from reportgen.stats.exact import Floats, dot
from reportgen.stats.inference import Test, chi2_test, f_test


@dataclass(frozen=True)
class Residuals:
    """Some rows of a fit. Each figure is that of one unit of its row."""

    coordinates: Floats
    values: Floats
    counts: Floats
    weights: Floats
    sse: float
    df: float
    exact_freedom: Callable[[NDArray[np.intp]], Floats]
    """1 - leverage of the rows at these positions, slowly."""
    periods: NDArray[np.int64] = field(default_factory=lambda: np.empty(0, np.int64))
    """For rows in time order: the period of each, rising."""

    @cached_property
    def weighted(self) -> Floats:
        return self.values * np.sqrt(self.weights)

    @cached_property
    def leverage(self) -> Floats:
        lengths: Floats = np.einsum("ij,ij->j", self.coordinates, self.coordinates)
        return np.minimum(lengths * self.weights, 1)

    @cached_property
    def freedom(self) -> Floats:
        """1 - leverage; NaN for a row that the fit must pass through."""
        found = 1 - self.leverage
        if len(tight := np.flatnonzero(found < 1e-4)):
            found[tight] = self.exact_freedom(tight)
        return np.where(found > 1e-28, found, np.nan)

    def in_time(self, order: NDArray[np.intp], periods: NDArray[np.int64]) -> "Residuals":
        arrays = (self.coordinates, self.values, self.counts, self.weights)
        coordinates, values, counts, weights = (array[..., order] for array in arrays)
        return replace(
            self,
            coordinates=coordinates,
            values=values,
            counts=counts,
            weights=weights,
            periods=periods,
            exact_freedom=lambda positions: self.exact_freedom(order[positions]),
        )

    @cached_property
    def studentized(self) -> Floats:
        """Infinite where the other rows fit perfectly."""
        with np.errstate(all="ignore"):
            others = self.sse - self.weighted**2 / self.freedom
            others = np.where(others <= 1e-13 * self.sse, 0, others)
            variance = others / (self.df - 1) if self.df > 1 and self.sse else np.nan
            return self.weighted / np.sqrt(variance * self.freedom)

    @cached_property
    def cook(self) -> Floats:
        scale = len(self.coordinates) * self.sse / self.df if self.df > 0 else 0
        return (self.weighted / self.freedom) ** 2 * self.leverage / (scale or np.nan)

    @property
    def scores(self) -> Floats:
        """What one unit of each row adds to the normal equations."""
        return self.coordinates * (self.weights * self.values)

    def meat(self, power: int) -> Floats:
        """White's sum, each square divided by (1 - leverage) to this power: 0, 1 or 2."""
        scaled = self.scores * np.sqrt(self.counts / self.freedom**power)
        return dot(scaled, scaled.T)


@dataclass(frozen=True)
class Checks:
    """The sums behind the tests of the assumptions. They add, chunk by chunk."""

    powers: Floats
    """Σ eᵏ for k = 0 to 4, with e in units of its root mean square."""
    spread: Floats
    """Sums of products of 1, the design and e²."""
    bends: Floats
    """R of the QR of the design, the squared and cubed fit, and e.

    Sums of products would not do: the powers of an almost straight parabola are almost dependent.
    """

    @staticmethod
    def of(rows: Residuals, bends: Floats, scale: float, total_weight: float) -> "Checks":
        """With the design, the two `bends` span the squared and the cubed fit."""
        e = rows.weighted / scale
        squares = e * e
        spread = np.vstack([np.ones_like(e), rows.coordinates, squares])
        spread[1:-1] *= np.sqrt(total_weight)
        counted = spread * rows.counts
        powers = [counted[0].sum(), dot(counted[0], e), dot(counted[0], squares)]
        powers += [dot(counted[-1], e), dot(counted[-1], squares)]
        wider = np.vstack([rows.coordinates, bends, rows.values])
        wider *= np.sqrt(rows.counts * rows.weights)
        return Checks(np.array(powers), dot(counted, spread.T), _triangle(wider.T))

    def __add__(self, other: "Checks") -> "Checks":
        bends = _triangle(np.vstack([self.bends, other.bends]))
        return Checks(self.powers + other.powers, self.spread + other.spread, bends)

    def jarque_bera(self) -> Test:
        n = self.powers[0]
        mean, m2, m3, m4 = self.powers[1:] / n
        variance = m2 - mean**2
        if variance < 1e-10:
            return Test()
        skewness = (m3 - 3 * mean * m2 + 2 * mean**3) / variance**1.5
        kurtosis = (m4 - 4 * mean * m3 + 6 * mean**2 * m2 - 3 * mean**4) / variance**2
        return chi2_test(float(n / 6 * (skewness**2 + (kurtosis - 3) ** 2 / 4)), 2)

    def breusch_pagan(self) -> Test:
        """Koenker's form: n R² of the squared residuals on the design."""
        n = self.spread[0, 0]
        centred = (self.spread - np.outer(self.spread[0], self.spread[0]) / n)[1:, 1:]
        if centred[-1, -1] < 1e-10 * n:
            return Test()
        gain, df = _explained(centred[:-1, :-1], centred[:-1, -1], n)
        return chi2_test(float(n * gain / centred[-1, -1]), df)

    def reset(self, sse: float, df: float) -> Test:
        """Ramsey's F for adding the square and the cube of the fitted values."""
        new, lengths = self.bends[-3:, -3:], np.linalg.norm(self.bends[:, -3:-1], axis=0)
        axes, sizes, _ = np.linalg.svd(new[:, :2] / np.where(lengths, lengths, 1))
        added, parts = int((sizes > 1e-9).sum()), (axes.T @ new[:, 2]) ** 2
        gain, left = float(parts[:added].sum()), float(parts[added:].sum())
        if left <= 1e-14 * sse and 0 < added < df:  # the powers explain everything: F is infinite
            return Test(None, 0.0, (added, int(df) - added))
        return f_test(gain, added, left, df - added)


def _triangle(columns: Floats) -> Floats:
    """R of their QR: square, even if there are fewer rows than columns."""
    # Cholesky is several times quicker, and as good where no column is close to the others.
    products = dot(columns.T, columns)
    with suppress(np.linalg.LinAlgError):
        found = np.linalg.cholesky(products, upper=True)
        if (found.diagonal() ** 2 > products.diagonal() / 100).all():
            return np.asarray(found)
    found = np.asarray(np.linalg.qr(columns, mode="r"))
    return np.pad(found, ((0, found.shape[1] - len(found)), (0, 0)))


def _explained(products: Floats, cross: Floats, scale: float) -> tuple[float, int]:
    """The sum of squares that some columns explain, and how many of them are independent."""
    sizes, axes = np.linalg.eigh(products)
    real = sizes > 1e-11 * scale
    return float(((axes.T @ cross)[real] ** 2 / sizes[real]).sum()), int(real.sum())
