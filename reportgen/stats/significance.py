"""What the table of z, t or F says of an interval and a test, and how it is misread."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from reportgen.language.digits import as_decimal, round_half_away
from reportgen.stats.laws import FisherLaw, Law, StandardNormal, StudentLaw

Misreadings = dict[str, dict[str, float | None]]
"""For each mistake, the figures that it gives."""


@dataclass(frozen=True)
class Significance:
    law: Law
    level: float
    alternative: str
    statistic: float | None = None

    @staticmethod
    def of(figures: Mapping[str, Any]) -> "Significance | None":
        """From a result's figures. None if there are no degrees of freedom."""
        law: Law
        if figures["distribution"] == "z":
            law = StandardNormal()
        elif figures["distribution"] == "t" and figures["df"]:
            law = StudentLaw(float(figures["df"]))
        elif figures["distribution"] == "F" and figures["df_within"]:
            law = FisherLaw(float(figures["df_between"]), float(figures["df_within"]))
        else:
            return None
        return Significance(law, figures["level"], figures["alternative"], figures.get("statistic"))

    @property
    def alpha(self) -> float:
        return float(1 - as_decimal(self.level))

    @property
    def critical(self) -> float:
        """That of the two-sided interval. F has no interval, and gives that of its test."""
        if isinstance(self.law, FisherLaw):
            return self.law.quantile(self.level)
        return -self.law.quantile(self.alpha / 2)

    @property
    def threshold(self) -> float:
        """The statistic at which the test starts to reject; in size, if it is two-sided."""
        if self.alternative == "two-sided":
            return self.critical
        return self.law.quantile(self.alpha if self.alternative == "less" else self.level)

    @property
    def p(self) -> float | None:
        if self.statistic is None:
            return None
        if self.alternative == "two-sided":
            return 2 * self.law.above(abs(self.statistic))
        tail = self.law.below if self.alternative == "less" else self.law.above
        return tail(self.statistic)

    @property
    def rejects(self) -> bool:
        return self.p is not None and self.p < self.alpha

    def readings(self) -> dict[str, float | None]:
        threshold = None if self.statistic is None else self.threshold
        return {"critical": self.critical, "threshold": threshold, "p": self.p}

    def roundings(self) -> Misreadings:
        """What a printed table gives, for want of digits."""
        found: Misreadings = {}
        for key, decimals in (("table_two_decimals", 2), ("table_three_decimals", 3)):
            values = {"critical": self.critical, "threshold": self.threshold}
            found[key] = {name: as_in_table(value, decimals) for name, value in values.items()}
        if isinstance(self.law, StandardNormal):
            before = math.floor(self.critical * 100) / 100
            found["table_next_entry"] = {"critical": before + 0.01}
            found["table_midway"] = {"critical": before + 0.005}
        if self.statistic is not None:
            p = replace(self, statistic=as_in_table(self.statistic, 2)).p or 0.0
            tails = 2 if self.alternative == "two-sided" else 1
            found["table_statistic"] = {"p": p}
            found["table_areas"] = {"p": tails * as_in_table(p / tails, 4)}
        if isinstance(self.law, StudentLaw) and self.law.df % 1:
            whole = math.floor(self.law.df)
            found["whole_df"] = {"df": whole, **replace(self, law=StudentLaw(whole)).readings()}
        return found

    def wrong_tails(self) -> Misreadings:
        if isinstance(self.law, FisherLaw):
            return {}
        found: Misreadings = {"one_tail": {"critical": self.law.quantile(self.level)}}
        if self.p is not None and self.alternative == "two-sided":
            found["one_tail"] |= {"p": self.p / 2, "threshold": self.law.quantile(self.level)}
        elif self.p is not None:
            found["two_tails"] = replace(self, alternative="two-sided").readings()
            found["other_tail"] = {"p": 1 - self.p}
        return found


def as_in_table(value: float, decimals: int) -> float:
    return float(round_half_away(as_decimal(value), decimals))


def p_after(figures: Mapping[str, Any], changed: Mapping[str, Any]) -> dict[str, float | None]:
    """The p that is read from the table once these figures have changed."""
    if "p" in changed or "statistic" not in changed:
        return {}
    test = Significance.of({**figures, **changed})
    return {"p": test.p if test else None}
