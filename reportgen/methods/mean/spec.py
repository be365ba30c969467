"""The fields of `mean`."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field, Tag

from reportgen.problems import Problem
from reportgen.spec.parts import AnyCase, Many, Part, Value, Words
from reportgen.spec.significance import ONE_OR_GROUPS, Amount, InferenceSpec, SampleSize, Spread

MOST_GROUPS = 1000
_Deviation = Annotated[float, Field(ge=0, le=1e50)]


class GivenMean(Part):
    """What a problem says of a sample."""

    n: SampleSize
    """Its size."""
    mean: Amount
    """Its mean."""
    sample_sd: _Deviation | None = None
    """Its standard deviation, if that was divided by n − 1."""
    sd: _Deviation | None = None
    """Its standard deviation, if that was divided by n."""

    def mistakes(self) -> Iterator[Problem]:
        if self.sd is not None and self.sample_sd is not None:
            yield Problem('"given" has both "sd" and "sample_sd"', self.place, "keep one")
        if self.n == 1 and (self.sd or self.sample_sd):
            hint = 'that of the population is "sigma", beside "given"'
            yield Problem("a single value has no standard deviation", self.place, hint)


_Given = Annotated[
    Annotated[GivenMean, Tag("one")]
    | Annotated[dict[Value, GivenMean], Field(max_length=MOST_GROUPS), Tag("groups")],
    ONE_OR_GROUPS,
]


class MeanSpec(InferenceSpec):
    """The interval and the test for a mean, for a difference, or among several means."""

    mean: Words
    """The column; with `given`, a name for the quantity."""
    paired: Words | None = None
    """A second measurement of each unit, to subtract from the first."""
    sigma: Many[Spread] = ()
    """The population's standard deviation, or those of two groups: z then replaces t."""
    variances: Annotated[Literal["unequal", "equal"], AnyCase] | None = None
    """For two groups: `unequal` (Welch's test, the default), or `equal` (a pooled variance)."""
    given: _Given | None = None
    """In place of rows: `{n, mean, sample_sd}`, or one of these for each group by name."""

    @property
    def summaries(self) -> list[GivenMean]:
        if isinstance(self.given, dict):
            return list(self.given.values())
        return [self.given] if self.given else []

    @property
    def is_difference(self) -> bool:
        return self.has_groups or self.paired is not None

    def mistakes(self) -> Iterator[Problem]:
        yield from super().mistakes()
        yield from self.text_mistakes("mean", self.mean)
        if self.paired:
            yield from self.text_mistakes("paired", self.paired)
        if self.paired == self.mean:
            yield Problem('"paired" is the same as "mean"', self.place, "name the other column")
        if self.variances and not self.has_groups:
            yield Problem('"variances" is for comparing groups', self.place, 'add "by: COLUMN"')
        if self.variances and self.sigma:
            yield Problem('with "sigma" the variances are known', self.place, 'drop "variances"')
        if len(self.sigma) > (2 if self.has_groups else 1):
            hint = "give one, or one for each of two groups"
            yield Problem('"sigma" has too many values', self.place, hint)
        for given in self.summaries:
            if given.sd is None and given.sample_sd is None and given.n > 1 and not self.sigma:
                hint = 'add "sample_sd" (divided by n − 1) or "sd" (by n); '
                hint += 'that of the population is "sigma", beside "given"'
                yield Problem('"given" has no standard deviation', given.place, hint)
