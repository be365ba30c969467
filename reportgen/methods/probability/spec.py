"""The fields of `probability`."""

import math
import re
from collections.abc import Iterator
from typing import Annotated

from pydantic import BeforeValidator, Field, WithJsonSchema

from reportgen.problems import Problem
from reportgen.spec.analyses import AnalysisSpec
from reportgen.spec.parts import Many, Part, Share
from reportgen.spec.significance import Amount, Spread

EVENTS = ("equal", "below", "at_most", "above", "at_least", "between", "quantile")
MOST_VALUES, LARGEST_COUNT = 1000, 10**9


def _divided(typed: object) -> object:
    found = re.fullmatch(r"(\d{1,15}) ?/ ?([1-9]\d{0,14})", str(typed))
    return int(found[1]) / int(found[2]) if found else typed


_Chance = Annotated[
    float,
    Field(ge=0, le=1),
    BeforeValidator(_divided),
    WithJsonSchema({"type": ["number", "string"]}),
]


class NormalSpec(Part):
    """The normal distribution; by default, the standard one."""

    mean: Amount = 0
    """Its mean."""
    sd: Spread = 1
    """Its standard deviation, not its variance."""


class BinomialSpec(Part):
    """The number of successes in independent trials."""

    n: Annotated[int, Field(ge=1, le=LARGEST_COUNT)]
    """How many trials."""
    p: _Chance
    """The probability of a success in each, such as 0.3 or 1/6."""


class PoissonSpec(Part):
    """The number of events that come at a steady rate."""

    mean: Annotated[float, Field(gt=0, le=LARGEST_COUNT)]
    """Its mean."""


class DegreesSpec(Part):
    """A distribution that its degrees of freedom settle."""

    df: Annotated[float, Field(ge=1, le=LARGEST_COUNT)]
    """The degrees of freedom."""


class DistributionSpec(Part):
    """One distribution."""

    normal: NormalSpec | None = None
    """`{mean, sd}`."""
    binomial: BinomialSpec | None = None
    """`{n, p}`."""
    poisson: PoissonSpec | None = None
    """`{mean}`."""
    t: DegreesSpec | None = None
    """Student's t: `{df}`."""
    chi2: DegreesSpec | None = None
    """χ²: `{df}`."""
    values: Many[Amount] = ()
    """The values of a distribution of your own."""
    chances: Many[_Chance] = ()
    """The probability of each, such as 0.25 or 1/6."""

    @property
    def kinds(self) -> list[str]:
        kinds = ("normal", "binomial", "poisson", "t", "chi2", "values")
        return [kind for kind in kinds if getattr(self, kind)]

    def mistakes(self) -> Iterator[Problem]:
        if len(self.values) != len(self.chances):
            message = f"there are {len(self.values)} values and {len(self.chances)} chances"
            yield Problem(message, self.place, "give one chance for each value")
        elif len(self.kinds) != 1:
            hint = "write, for example, `probability: {normal: {mean: 0, sd: 1}}`"
            yield Problem('"probability" takes one distribution', self.place, hint)
        elif len(self.values) > MOST_VALUES:
            yield Problem(f"there are more values than the limit of {MOST_VALUES}", self.place)
        elif len(set(self.values)) < len(self.values):
            yield Problem(
                "a value is listed twice", self.place, "list it once, and add its chances"
            )
        elif self.values and abs(math.fsum(self.chances) - 1) > 1e-12:
            message = f"the chances add up to {math.fsum(self.chances):.13g}, not 1"
            yield Problem(message, self.place, "a chance may be a fraction, such as 1/3")


class ProbabilitySpec(AnalysisSpec):
    """The probability of an event, or a quantile, in a given distribution."""

    probability: DistributionSpec
    """`normal`, `binomial`, `poisson`, `t`, `chi2`, or `values` with `chances`."""
    equal: Amount | None = None
    """The event X = this."""
    below: Amount | None = None
    """The event X < this."""
    at_most: Amount | None = None
    """The event X ≤ this."""
    above: Amount | None = None
    """The event X > this."""
    at_least: Amount | None = None
    """The event X ≥ this."""
    between: Many[Amount] | None = None
    """The event a ≤ X ≤ b, as `[a, b]`."""
    quantile: Share | None = None
    """Finds the least x for which P(X ≤ x) reaches this."""

    @property
    def needs_data(self) -> bool:
        return False

    @property
    def asked(self) -> list[str]:
        return [key for key in EVENTS if getattr(self, key) is not None]

    def mistakes(self) -> Iterator[Problem]:
        if len(self.asked) > 1:
            message = f'this analysis has both "{self.asked[0]}" and "{self.asked[1]}"'
            yield Problem(message, self.place, "keep one; a range is `between: [a, b]`")
        if self.between is not None and (
            len(self.between) != 2 or self.between[0] > self.between[1]
        ):
            yield Problem('"between" takes two ends, the lower first', self.place, "as in [2, 5]")
        for key in ("data", "where", "exclude"):
            if getattr(self, key):
                hint = "for a share of the rows, use `proportion`"
                yield Problem(
                    f'"probability" reads no rows, so "{key}" has no use', self.place, hint
                )
