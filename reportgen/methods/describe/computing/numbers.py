"""The distribution of numbers: from their values, or from a table of classes."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, dataclass
from fractions import Fraction
from functools import cached_property, partial
from typing import Any

import numpy as np

from reportgen.formula.classes import Classes
from reportgen.methods.describe.computing import mistakes, quantiles, rules
from reportgen.methods.describe.computing.description import Description, frequencies
from reportgen.methods.describe.computing.quantiles import QUARTILES, Bin, Quantile, exactly
from reportgen.methods.describe.computing.sums import MOMENTS, DescriptionSums
from reportgen.problems import Place, refusal
from reportgen.result import Figures, Rule, Slip
from reportgen.sample.order import Batch, Ordered
from reportgen.sample.rows import LISTED
from reportgen.stats.between import Between
from reportgen.stats.exact import Floats, defined


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class NumberDescription(Description):
    sums: DescriptionSums | None
    """None if some units lie in an open class."""
    bins: tuple[Bin, ...]
    between: Between | None = None

    def quantile(self, share: Fraction) -> Quantile:
        raise NotImplementedError

    @property
    def batches(self) -> Iterable[Batch]:
        """Its values, or its midpoints."""
        raise NotImplementedError

    @property
    def modes(self) -> list[float] | list[str]:
        raise NotImplementedError

    @cached_property
    def head(self) -> Batch:
        """As many of the smallest values as a list may hold."""
        first = np.empty((2, 0))
        for batch in self.batches:
            first = np.hstack([first, [batch.values[:LISTED], batch.counts[:LISTED]]])
            if first.shape[1] >= LISTED:
                break
        return Batch(first[0, :LISTED], first[1, :LISTED])

    @property
    def counts(self) -> Floats:
        """Of each value of `head`, or of each class that has units."""
        return self.head.counts

    def cumulative_counts(self) -> tuple[Floats, Floats]:
        """The units before each of `counts`, and up to its end."""
        up_to = self.counts.cumsum()
        return up_to - self.counts, up_to

    @cached_property
    def percentiles(self) -> dict[str, str]:
        """The name of each one's step, by its key among the figures."""
        keys = (np.format_float_positional(p, trim="-") for p in self.plan.spec.percentiles)
        return {key: f"percentile_{key.replace('.', '_')}" for key in keys}

    @cached_property
    def quantiles(self) -> dict[str, Quantile]:
        shares = QUARTILES | {name: Fraction(key) / 100 for key, name in self.percentiles.items()}
        return {name: self.quantile(share) for name, share in shares.items()}

    @cached_property
    def known(self) -> dict[str, float | None]:
        """Every figure that is one number, and all else that a step names."""
        found: dict[str, float | None] = {"n": self.n, "half": self.n // 2}
        found |= self.sums.known if self.sums else dict.fromkeys(MOMENTS)
        for name, quantile in self.quantiles.items():
            found |= {name: quantile.value, f"{name}_position": float(quantile.position)}
        least, most = (self.quantile(Fraction(end)).value for end in (0, 1))
        q1, q3 = found["q1"], found["q3"]
        found |= {"min": least, "max": most, "range": _combined(most, -1, least)}
        found["iqr"] = iqr = _combined(q3, -1, q1)
        found |= {"fence_low": _combined(q1, -1.5, iqr), "fence_high": _combined(q3, 1.5, iqr)}
        found["from_deviations"] = found[self.in_convention("variance")]
        return found | (asdict(self.between) if self.between else {})

    def in_convention(self, name: str) -> str:
        """Of `variance`, `sd` and `cv`: the one that the pages show."""
        return name if self.plan.settings.conventions.variance == "n" else f"sample_{name}"

    def pulls(self, groups: Iterable["NumberDescription"]) -> list[float]:
        """Each group's part of the sum of squares between the groups."""
        assert self.sums is not None
        mean = self.sums.summary.mean(1)
        return [one.n * float(one.sums.summary.mean(1) - mean) ** 2 for one in groups if one.sums]

    @cached_property
    def class_lines(self) -> list[Figures]:
        heads = [{"low": defined(one.low), "high": defined(one.high)} for one in self.bins]
        lines = frequencies(heads, [one.count for one in self.bins], self.n)
        for line, one in zip(lines, self.bins, strict=True):
            line["density"] = line["share"] / one.width if one.width else None
        return lines

    @cached_property
    def densest(self) -> list[int]:
        """Which classes are modal. An open one has no density, and is passed over."""
        densities = {
            at: one.count / exactly(one.width)
            for at, one in enumerate(self.bins)
            if one.width and one.count
        }
        most = max(densities.values(), default=None)
        return [at for at, density in densities.items() if density == most]

    @property
    def lines(self) -> list[Figures]:
        return self.class_lines

    def figures(self) -> Figures:
        names = (*MOMENTS, "min", *QUARTILES, "max", "range", "iqr")
        found = {"n": self.n, "frequencies": self.lines, "modes": self.modes}
        found |= {name: self.known[name] for name in names}
        return found | self.consequences({})

    def consequences(self, changed: Figures) -> Figures:
        known = self.known | changed
        found: Figures = {
            "fences": [known["fence_low"], known["fence_high"]],
            "percentiles": {key: known[name] for key, name in self.percentiles.items()},
        }
        if self.between:
            found["between"] = {self.column: {name: known[name] for name in vars(self.between)}}
        return found

    def functions(self) -> Mapping[str, Callable[..., float | None]]:
        return {"quantile": self.callable(self.quantile)}

    @staticmethod
    def callable(rule: Callable[[Fraction], Quantile]) -> Callable[..., float | None]:
        """A rule for quantiles, as an expression calls it."""
        return partial(_called, rule)

    def quantities(self) -> Mapping[str, float | None]:
        return self.known

    def rules(self) -> list[Rule]:
        return [rule for topic in rules.by_topic(self).values() for rule in topic]

    def other_rules(self) -> list[Rule]:
        return rules.OTHERS if self.sums else []

    def reasons(self) -> list[str]:
        if self.sums is None:
            return ["open_class"]
        least = self.head.values[0]
        applies = {
            "one_unit": self.n == 1,
            "constant": self.n > 1 and self.known["sd"] == 0,
            "zero_mean": self.known["mean"] == 0,
            "negative": least < 0,
            "zero": least == 0 and self.known["mean"] != 0,
            "all_zero": least == 0 and self.known["mean"] == 0,
        }
        return [reason for reason, is_so in applies.items() if is_so]


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Values(NumberDescription):
    """`classes` shape its table and its histogram, and none of its figures."""

    ordered: Ordered
    classes: Classes
    has_few: bool
    """Whether its page counts each value, not classes."""

    def quantile(self, share: Fraction, convention: str = "") -> Quantile:
        convention = convention or self.plan.settings.conventions.quantiles
        return quantiles.of_values(self.ordered.at, self.n, share, convention)

    @property
    def batches(self) -> Iterable[Batch]:
        return self.ordered

    @cached_property
    def highest_count(self) -> int:
        return int(max(batch.counts.max() for batch in self.ordered))

    @cached_property
    def beyond_fences(self) -> int:
        """How many units lie there."""
        low, high = self.known["fence_low"] or 0, self.known["fence_high"] or 0
        beyond = (one.counts[(one.values < low) | (one.values > high)] for one in self.ordered)
        return sum(int(counts.sum()) for counts in beyond)

    @cached_property
    def modes(self) -> list[float]:
        found: list[float] = []
        for batch in self.ordered:
            found += batch.values[batch.counts == self.highest_count][
                : LISTED - len(found)
            ].tolist()
        return found

    @cached_property
    def lines(self) -> list[Figures]:
        if self.plan.spec.classes or self.ordered.distinct > LISTED:
            return self.class_lines
        heads = [{"value": value} for value in self.head.values.tolist()]
        return frequencies(heads, self.head.counts.astype(int).tolist(), self.n)

    def figures(self) -> Figures:
        return super().figures() | {"beyond_fences": self.beyond_fences}

    def mistakes(self) -> Mapping[str, Slip]:
        return mistakes.of_values(self)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Grouped(NumberDescription):
    labels: tuple[str, ...]
    """Of the classes, as they are typed."""

    def quantile(self, share: Fraction) -> Quantile:
        return quantiles.of_classes(self.bins, share)

    @property
    def batches(self) -> Iterable[Batch]:
        return [midpoints(self.bins)]

    @property
    def counts(self) -> Floats:
        return np.array([one.count for one in self.bins if one.count], float)

    @property
    def modes(self) -> list[str]:
        return [self.labels[at] for at in self.densest]

    def mistakes(self) -> Mapping[str, Slip]:
        return mistakes.of_classes(self)


def midpoints(bins: Iterable[Bin]) -> Batch:
    """Of the closed classes that have units."""
    filled = [one for one in bins if one.count and not one.is_open]
    return Batch(np.array([b.middle for b in filled]), np.array([b.count for b in filled], float))


def _combined(first: float | None, times: float, second: float | None) -> float | None:
    if first is None or second is None:
        return None
    return float(exactly(first) + exactly(times) * exactly(second))


def _called(
    rule: Callable[[Fraction], Quantile], point: Mapping[str | None, Any], place: Place | None
) -> float | None:
    try:
        share = float(point[None])
    except (KeyError, ValueError):
        share = math.nan
    if not 0 <= share <= 1:
        raise refusal("quantile takes a share from 0 to 1", place, "as in quantile(0.9)")
    return rule(exactly(share)).value
