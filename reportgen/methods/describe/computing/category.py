"""The distribution of a category."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from reportgen.methods.describe.computing.description import Description, frequencies
from reportgen.result import Figures, Rule, Slip
from reportgen.sample.rows import LISTED


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Category(Description):
    counts: dict[str, int]
    """By level, in the levels' order."""

    @cached_property
    def modes(self) -> list[str]:
        most = max(self.counts.values())
        return [level for level, count in self.counts.items() if count == most]

    @cached_property
    def shares(self) -> dict[str, float]:
        return {level: count / self.n for level, count in self.counts.items()}

    @property
    def levels_seen(self) -> int:
        return sum(count > 0 for count in self.counts.values())

    def together(self, levels: Iterable[str]) -> tuple[int, float]:
        """The count and the share of the units that have any of them."""
        count = sum(self.counts[level] for level in levels)
        return count, count / self.n

    @cached_property
    def terms(self) -> dict[str, list[float]]:
        """The columns of the worked table."""
        shares = list(self.shares.values())
        return {
            "share": shares,
            "square": [share * share for share in shares],
            "entropy": [share * math.log(1 / share) if share else 0.0 for share in shares],
        }

    def figures(self) -> Figures:
        heads = [{"value": level} for level in self.counts][:LISTED]
        lines = frequencies(heads, list(self.counts.values())[:LISTED], self.n)
        found = {"n": self.n, "frequencies": lines, "modes": self.modes[:LISTED]}
        return found | {"levels_seen": self.levels_seen} | self._indices

    def quantities(self) -> dict[str, float | None]:
        return {"k": len(self.counts), "sum_squares": self._squares / self.n**2, **self._indices}

    def rules(self) -> list[Rule]:
        return [
            Rule("heterogeneity", ("1 - sum_squares",)),
            Rule("heterogeneity_normalised", ("heterogeneity * k / (k - 1)",)),
            Rule("entropy_normalised", ("entropy / ln(k)",)),
        ]

    def mistakes(self) -> dict[str, Slip]:
        known = self._indices
        plain = {name: known[name] for name in ("heterogeneity", "entropy")}
        entropy = plain["entropy"] or 0
        return {
            "index_not_normalised": Slip(
                {f"{k}_normalised": v for k, v in plain.items()}, carried=False
            ),
            "index_normalised": Slip({k: known[f"{k}_normalised"] for k in plain}, carried=False),
            "sum_of_squared_shares": Slip({"heterogeneity": self._squares / self.n**2}),
            "log_base_2": Slip({"entropy": entropy / math.log(2)}, carried=False),
            "log_base_10": Slip({"entropy": entropy / math.log(10)}, carried=False),
        }

    def reasons(self) -> list[str]:
        return ["one_level"] if len(self.counts) == 1 else []

    @cached_property
    def _squares(self) -> int:
        return sum(count * count for count in self.counts.values())

    @cached_property
    def _indices(self) -> dict[str, float | None]:
        k, pairs = len(self.counts), self.n**2
        unlike, entropy = pairs - self._squares, math.fsum(self.terms["entropy"])
        return {
            "heterogeneity": unlike / pairs,
            "heterogeneity_normalised": unlike * k / (pairs * (k - 1)) if k > 1 else None,
            "entropy": entropy,
            "entropy_normalised": min(entropy / math.log(k), 1.0) if k > 1 else None,
        }
