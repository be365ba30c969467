"""The residuals of some rows, and the tests of the assumptions."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from reportgen.stats.exact import Floats
from reportgen.stats.inference import Test, chi2_test, f_test


@dataclass(frozen=True)
class Residuals:
    """Some rows of a fit. Each figure is that of one unit of its row."""

    sse: float
    df: float
    coordinates: Floats
    """The rows, one in each column, in an orthonormal basis of the design."""
    values: Floats
    counts: Floats
    weights: Floats
    weighted: Floats
    leverage: Floats
    freedom: Floats
    """1 - leverage; NaN for a row that the fit must pass through."""
    studentized: Floats
    """Infinite where the other rows fit perfectly."""
    cook: Floats
    periods: NDArray[np.int64] = field(default_factory=lambda: np.empty(0, np.int64))
    """For rows in time order: the period of each, rising."""

    @property
    def scores(self) -> Floats:
        """What one unit of each row adds to the normal equations."""
        return self.coordinates * (self.weights * self.values)

    def in_time(self, order: NDArray[np.intp], periods: NDArray[np.int64]) -> "Residuals":
        by_row = {k: v for k, v in vars(self).items() if k not in ("sse", "df", "periods")}
        reordered = {name: array[..., order] for name, array in by_row.items()}
        return Residuals(self.sse, self.df, **reordered, periods=periods)


@dataclass(frozen=True)
class AssumptionSums:
    """The sums behind the tests of the assumptions."""

    moments: Floats
    """The means of e, e², e³ and e⁴, with e in units of its root mean square."""
    design: Floats
    """Sums of products of 1 and the design's orthonormal basis, times the root of its weight."""
    against_squares: Floats
    """Those of that basis with e²."""
    bends: Floats
    """R of the QR of the design, the squared and cubed fit, and e.

    Sums of products would not do: the powers of an almost straight parabola are almost dependent.
    """

    def jarque_bera(self) -> Test:
        n, (mean, m2, m3, m4) = self.design[0, 0], self.moments
        variance = m2 - mean**2
        if variance < 1e-10:
            return Test()
        skewness = (m3 - 3 * mean * m2 + 2 * mean**3) / variance**1.5
        kurtosis = (m4 - 4 * mean * m3 + 6 * mean**2 * m2 - 3 * mean**4) / variance**2
        return chi2_test(float(n / 6 * (skewness**2 + (kurtosis - 3) ** 2 / 4)), 2)

    def breusch_pagan(self) -> Test:
        """Koenker's form: n R² of the squared residuals on the design."""
        n, sums, (_, m2, _, m4) = self.design[0, 0], self.design[0, 1:], self.moments
        spread = n * (m4 - m2**2)
        if spread < 1e-10 * n:
            return Test()
        centred = self.design[1:, 1:] - np.outer(sums, sums) / n
        gain, df = _explained(centred, self.against_squares - sums * m2, n)
        return chi2_test(float(n * gain / spread), df)

    def reset(self, sse: float, df: float) -> Test:
        """Ramsey's F for adding the square and the cube of the fitted values."""
        new, lengths = self.bends[-3:, -3:], np.linalg.norm(self.bends[:, -3:-1], axis=0)
        axes, sizes, _ = np.linalg.svd(new[:, :2] / np.where(lengths, lengths, 1))
        added, parts = int((sizes > 1e-9).sum()), (axes.T @ new[:, 2]) ** 2
        gain, left = float(parts[:added].sum()), float(parts[added:].sum())
        if left <= 1e-14 * sse and 0 < added < df:  # the powers explain everything: F is infinite
            return Test(None, 0.0, (added, int(df) - added))
        return f_test(gain, added, left, df - added)


def _explained(products: Floats, cross: Floats, scale: float) -> tuple[float, int]:
    """The sum of squares that some columns explain, and how many of them are independent."""
    sizes, axes = np.linalg.eigh(products)
    real = sizes > 1e-11 * scale
    return float(((axes.T @ cross)[real] ** 2 / sizes[real]).sum()), int(real.sum())
