"""The `expect` section of a spec."""

from collections.abc import Iterator

from reportgen.problems import Problem
from reportgen.spec.parts import Part, Value, Words


class ClaimSpec(Part):
    """A figure as it is stated elsewhere, or bounds on it."""

    short_form = "printed"

    printed: Value | None = None
    """The figure as printed. It is right if the exact value rounds to these digits."""
    min: Value | None = None
    """The least that the figure may be."""
    max: Value | None = None
    """The most that the figure may be."""
    rounding: Value | None = None
    """The hand calculation that gives the printed figure."""
    misprint: Words | None = None
    """Why the printed figure is wrong."""
    name: Words | None = None
    """What `errata` calls the figure."""

    def mistakes(self) -> Iterator[Problem]:
        if not (self.printed or self.min or self.max):
            yield Problem("this claim states no figure", self.place, "give printed, min or max")
        elif self.rounding and self.misprint:
            yield Problem('this claim has both "rounding" and "misprint"', self.place, "keep one")
        elif (self.rounding or self.misprint) and not self.printed:
            yield Problem('"rounding" and "misprint" need "printed"', self.place)
