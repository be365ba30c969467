"""The fields of `proportion`."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field, Tag

from reportgen.problems import Problem
from reportgen.spec.parts import Part, Value, Words
from reportgen.spec.significance import ONE_OR_GROUPS, InferenceSpec, SampleSize

MORE_GROUPS = "`cross: [GROUPS, OUTCOME]` compares any number of them"


class GivenCounts(Part):
    """What a problem says of a sample."""

    successes: Annotated[int, Field(ge=0)]
    """How many of its units have the trait."""
    n: SampleSize
    """Its size."""

    def mistakes(self) -> Iterator[Problem]:
        if self.successes > self.n:
            yield Problem(f"there cannot be {self.successes} successes in {self.n}", self.place)


_Given = Annotated[
    Annotated[GivenCounts, Tag("one")] | Annotated[dict[Value, GivenCounts], Tag("groups")],
    ONE_OR_GROUPS,
]


class ProportionSpec(InferenceSpec):
    """The interval and the test for a proportion, or for the difference of two."""

    proportion: Words
    """What counts as a success, such as `vote == "yes"`; with `given`, a name for it."""
    given: _Given | None = None
    """In place of rows: `{successes, n}`, or one of these for each of two groups by name."""

    def mistakes(self) -> Iterator[Problem]:
        yield from super().mistakes()
        yield from self.text_mistakes("proportion", self.proportion)
        least = -1 if self.has_groups else 0
        if self.against is not None and not least < self.against < 1:
            message = f'"against" must be more than {least} and less than 1'
            yield Problem(message, self.place, "it is a share: write 40% as 0.4")
        if isinstance(self.given, dict) and len(self.given) > 2:
            yield Problem("a proportion compares two groups", self.place, MORE_GROUPS)
