"""All that the rest of the program knows of any method's outcome."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from reportgen.language.digits import as_decimal, round_half_away
from reportgen.sample.dataset import Dataset
from reportgen.sample.plan import Plan
from reportgen.sample.rows import Tally
from reportgen.sample.sample import Sample
from reportgen.spec.analyses import AnalysisSpec

Figures = dict[str, Any]
"""Numbers by name, in plain maps and lists. None is undefined."""
MEMBER = re.compile(r"\.(groups|columns)\.")
"""What parts a result's name from that of one of its `members`."""
MOST_IN_FULL = 1000
"""Past so many groups, the results file has only the `brief_figures` of each."""


@dataclass(frozen=True)
class Rule:
    """How one figure follows from others. Later forms serve where the first cancels too much."""

    name: str
    forms: tuple[str, ...]
    given: tuple[tuple[str, float], ...] = ()


@dataclass(frozen=True)
class Note:
    """What a careful reader should be told. Its method words it."""

    code: str
    result: "Result"
    facts: Mapping[str, Any] = field(default_factory=dict)
    level: Literal["info", "warning"] = "warning"


@dataclass(frozen=True)
class Rounding:
    """How someone working by hand shortens a figure before going on with it."""

    decimals: int
    digits: int = 1
    """The fewest significant digits that it leaves."""
    sensible: bool = False
    """Whether it is given up where it would plainly spoil the working."""

    def __call__(self, value: float) -> float:
        number = as_decimal(value)
        places = max(self.decimals, self.digits - 1 - number.adjusted())
        return float(round_half_away(number, places))


@dataclass(frozen=True)
class Slip:
    """A way to go wrong: some figures are mistaken, and the rules are followed from there."""

    wrong: Mapping[str, Any] = field(default_factory=dict)
    rounding: Rounding | None = None
    rounded: Collection[str] | None = None
    """The figures that `rounding` applies to; by default, every step's."""
    carried: bool = True
    """False for a slip in the last answer alone, which no later step repeats."""


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Result:
    """A method extends it with `figures`, and overrides whatever else it has."""

    plan: Plan[AnalysisSpec]
    dataset: Dataset
    sample: Sample | None = None
    """None where figures are given in place of rows."""
    group: str | None = None
    """The level, if this is one group of another result."""
    groups: Mapping[str, "Result"] = field(default_factory=dict)

    def figures(self) -> Figures:
        """Its entry in the results file, but for its steps, members and rows left out."""
        raise NotImplementedError

    def brief_figures(self) -> Figures:
        """The main ones, for one group among very many."""
        return self.figures()

    def members(self) -> Mapping[str, Mapping[str, "Result"]]:
        """The results inside it, by their heading in the results file: `groups` or `columns`."""
        return {"groups": self.groups} if self.groups else {}

    def definition(self) -> Figures:
        """What its figures depend on beyond the fields of its spec, such as reference levels."""
        return {}

    def functions(self) -> Mapping[str, Callable[..., float | None]]:
        """What an expression may call, such as `predict`. Each takes a point and its place."""
        return {}

    def rules(self) -> list[Rule]:
        """How its figures follow from one another, in the order of the working."""
        return []

    def other_rules(self) -> list[Rule]:
        """Further right ways to its figures. No step shows them, but marking allows for them."""
        return []

    def quantities(self) -> Mapping[str, float | None]:
        """Everything that a rule may name."""
        return {name: v for name, v in self.figures().items() if isinstance(v, int | float)}

    def mistakes(self) -> Mapping[str, Slip]:
        """The usual ones, the likeliest first. The phrase `mistake.KEY` says each in words."""
        return {}

    def roundings(self, rounding: Rounding) -> list[Slip]:
        """The ways in which people apply a rounding to the working."""
        return [Slip(rounding=rounding)]

    def consequences(self, changed: Figures) -> Figures:
        """What else changes with these figures, beyond what the rules say."""
        return {}

    def notes(self) -> Iterator[Note]:
        """Its own, not its groups'. That rows lack values is noted for every method."""
        return iter(())

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name}>"

    @property
    def name(self) -> str:
        """As a spec refers to it."""
        return self.plan.name + ("" if self.group is None else f".groups.{self.group}")

    @property
    def rows_used(self) -> int:
        return self.sample.size if self.sample else 0

    def tally(self, reason: str) -> Tally:
        """The rows that its sample set aside for this reason."""
        return self.sample.tally(reason) if self.sample else Tally()
