"""The fields of any analysis that gives an interval and a test."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import Discriminator, Field

from reportgen.problems import Problem
from reportgen.spec.analyses import AnalysisSpec
from reportgen.spec.parts import AnyCase, Share, Value, Wording

Amount = Annotated[float, Field(ge=-1e50, le=1e50)]
Spread = Annotated[float, Field(ge=1e-50, le=1e50)]
SampleSize = Annotated[int, Field(ge=1, le=10**15)]


def _shape(given: object) -> str:
    entries = given.values() if isinstance(given, Mapping) else ()
    return "groups" if any(isinstance(entry, Mapping) for entry in entries) else "one"


ONE_OR_GROUPS = Discriminator(_shape)
"""Tells the summary of one sample from a map of them."""


class InferenceSpec(AnalysisSpec):
    by: Value | None = None
    """A column of groups to compare. A difference is the first level less the second."""
    against: Amount | None = None
    """The value of the null hypothesis; for a difference, 0 by default."""
    alternative: Annotated[Literal["two-sided", "less", "greater"], AnyCase] = "two-sided"
    """The side of the test. The interval is always two-sided."""
    level: Share = 0.95
    """The confidence level. The test is at 1 − level."""
    given: Any = None

    @property
    def needs_data(self) -> bool:
        return self.given is None

    @property
    def has_groups(self) -> bool:
        return self.by is not None or isinstance(self.given, dict)

    @property
    def is_difference(self) -> bool:
        """Whether it is tested against 0 by default."""
        return self.has_groups

    def mistakes(self) -> Iterator[Problem]:
        if self.level < 0.5:
            hint = f"for a test at {self.level:g}, write `level: {1 - self.level:.12g}`"
            yield Problem('"level" is the confidence level, and is below 0.5', self.place, hint)
        if self.alternative != "two-sided" and self.against is None and not self.is_difference:
            hint = 'give the value of the null hypothesis as "against"'
            yield Problem('"alternative" has no test to apply to', self.place, hint)
        if self.given is None:
            return
        for key in ("data", "where", "exclude"):
            if getattr(self, key):
                yield Problem(f'"{key}" needs rows, and "given" has none', self.place, "keep one")
        if self.has_groups and (not isinstance(self.given, dict) or len(self.given) < 2):
            hint = "write `given: {A: {…}, B: {…}}`"
            yield Problem('"given" needs two groups to compare', self.place, hint)

    def text_mistakes(self, key: str, wording: Wording) -> Iterator[Problem]:
        """Only the name of what is `given` is prose."""
        if self.given is None and "" not in wording.versions:
            hint = 'write it once, and translate the names of columns under "columns" in "data"'
            yield Problem(f'"{key}" refers to the data, so it has no languages', self.place, hint)
