"""Counts set against those that a hypothesis expects."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np

from reportgen.stats.distributions import chi2_quantile, chi2_tail
from reportgen.stats.exact import Floats

LEAST_EXPECTED = 5
"""Below it, the χ² distribution is a doubtful guide."""
MOST_FOR_FISHER = 10**9


@dataclass(frozen=True, eq=False)
class ChiSquared:
    """Its arrays have an entry for each cell."""

    observed: Floats
    expected: Floats
    gaps: Floats
    """Observed less expected, without rounding: a perfect fit has none."""
    df: int
    level: float
    yates: bool = False

    @staticmethod
    def of(
        observed: Sequence[int],
        expected: Sequence[Fraction],
        df: int,
        level: float,
        yates: bool = False,
    ) -> "ChiSquared":
        gaps = [seen - due for seen, due in zip(observed, expected, strict=True)]
        arrays = np.array([observed, expected, gaps], float)
        return ChiSquared(arrays[0], arrays[1], arrays[2], df, level, yates)

    @property
    def n(self) -> int:
        return int(self.observed.sum())

    @cached_property
    def parts(self) -> Floats:
        return self.gaps**2 / self.expected

    @cached_property
    def part_shares(self) -> Floats:
        """Of the uncorrected χ². All are 0 if it is."""
        return self.parts / (self.uncorrected or 1)

    @property
    def residuals(self) -> Floats:
        return self.gaps / np.sqrt(self.expected)

    @property
    def uncorrected(self) -> float:
        return math.fsum(self.parts)

    @property
    def corrected(self) -> float:
        """By Yates, who shortens each gap by a half, but never past 0."""
        return math.fsum(np.maximum(np.abs(self.gaps) - 0.5, 0) ** 2 / self.expected)

    @property
    def statistic(self) -> float:
        return self.corrected if self.yates else self.uncorrected

    @property
    def small_cells(self) -> int:
        return int((self.expected < LEAST_EXPECTED).sum())

    def test(
        self, statistic: float | None = None, df: float | None = None
    ) -> dict[str, float | None]:
        """`p` and `critical`, of its own statistic and degrees of freedom or of mistaken ones."""
        statistic = self.statistic if statistic is None else statistic
        df = self.df if df is None else df
        if df < 1:
            return {"p": None, "critical": None}
        return {"p": chi2_tail(statistic, df), "critical": chi2_quantile(self.level, df)}

    def leading_cells(self, most: int = 3) -> list[int]:
        """The largest parts, without any that ties with one left out, or that adds little."""
        order = np.argsort(-self.parts, kind="stable").tolist()
        floor = self.uncorrected / len(order)
        if len(order) > most:
            floor = max(floor, self.parts[order[most]])
        return [at for at in order[:most] if self.parts[at] > floor * (1 + 1e-9)]

    def with_expected(self, rounding: Callable[[float], float]) -> float:
        """The statistic of someone who rounds the expected counts."""
        expected = np.array([rounding(due) or due for due in self.expected.tolist()])
        rounded = ChiSquared(self.observed, expected, self.observed - expected, 0, 0, self.yates)
        return rounded.statistic

    def wrong_figures(self) -> dict[str, dict[str, float]]:
        """What the slips that every χ² test invites make of its figures."""
        found = {"whole_expected": {"chi2": self.with_expected(lambda due: math.floor(due + 0.5))}}
        if self.observed.all():
            found["over_observed"] = {"chi2": math.fsum(self.gaps**2 / self.observed)}
        found["shares_for_counts"] = {"chi2": self.uncorrected / self.n}
        found["percentages_for_counts"] = {"chi2": 100 * self.uncorrected / self.n}
        if self.df:
            tail = chi2_tail(self.statistic, self.df)
            found["chi2_left_tail"] = {
                "p": 1 - tail,
                "critical": chi2_quantile(1 - self.level, self.df),
            }
            found["chi2_two_tails"] = {
                "p": min(1, 2 * tail),
                "critical": chi2_quantile((1 + self.level) / 2, self.df),
            }
            for decimals in (2, 3):
                critical = round(chi2_quantile(self.level, self.df), decimals)
                found[f"chi2_table_{decimals}"] = {"critical": critical}
        return found


def fisher_p(a: int, b: int, c: int, d: int) -> float:
    """The chance, given the margins, of a 2 × 2 table that is no likelier than this one."""
    row, column, n = a + b, a + c, a + b + c + d
    centre = row * column // n
    spread = math.sqrt(row * column * (n - row) * (n - column) / n**3)
    reach = int(40 * spread) + 400  # further out, a double cannot hold the chance
    low, high = max(0, row + column - n, centre - reach), min(row, column, centre + reach)
    if not low <= a <= high:
        return 0.0
    k = np.arange(low, high, dtype=float)
    next_over_this = (row - k) * (column - k) / ((k + 1) * (n - row - column + k + 1))
    logs = np.append(0, np.cumsum(np.log(next_over_this)))
    chances = np.exp(logs - logs.max())
    no_likelier = logs <= logs[a - low] + 1e-7
    return float(chances[no_likelier].sum() / chances.sum())
