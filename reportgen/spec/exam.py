"""The `exam` section of a spec."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from reportgen.problems import Problem
from reportgen.spec import limits
from reportgen.spec.located import Scalar
from reportgen.spec.messages import Mistake
from reportgen.spec.parts import AnyCase, Many, Part, Value, Words

_Whole = Annotated[int, Field(ge=-limits.EXAM_VALUE, le=limits.EXAM_VALUE)]
_Step = Annotated[int, Field(ge=1, le=limits.EXAM_VALUE)]
_CLASHES = (
    ("groups", "outlier"),
    ("two_way", "groups"),
    ("two_way", "outlier"),
    ("two_way", "counts"),
)


def _ordered(ends: tuple[float, ...]) -> tuple[float, ...]:
    if len(ends) != 2:
        raise Mistake("is a range of two numbers", "write [least, most]")
    if ends[0] > ends[1]:
        raise Mistake("is a range, from the least to the most", f"write {[ends[1], ends[0]]}")
    return ends


def _two(names: tuple[Scalar, ...]) -> tuple[Scalar, ...]:
    if len(names) != 2:
        raise Mistake("takes the names of two groups", "write [north, south]")
    return names


def _expression(typed: Scalar) -> Scalar:
    if "{{" in typed:
        raise Mistake("is an expression, and needs no {{ }}", "write it like fit.slope")
    return typed


def _tolerance(typed: Scalar) -> Scalar:
    if not re.fullmatch(r"[0-9]{0,15}\.?[0-9]{1,15} ?%?", typed):
        raise Mistake(f'takes a distance from the answer, not "{typed}"', "write 0.05, or 2%")
    return typed


_RANGE = AfterValidator(_ordered)


class GenerateSpec(Part):
    """Whole numbers whose means, variance of x, covariance and line end within two decimals."""

    n: Annotated[int, Field(ge=3, le=limits.EXAM_UNITS)] = 8
    """The number of rows; for a two-way table, of units."""
    x: Annotated[Many[_Whole], _RANGE] = (1, 12)
    """The least and the most that x may be."""
    y: Annotated[Many[_Whole], _RANGE] = (1, 40)
    """The least and the most that y may be."""
    x_step: _Step = 1
    """x goes up from its least in steps of this size."""
    y_step: _Step = 1
    """y goes up from its least in steps of this size."""
    r2: Annotated[Many[Annotated[float, Field(ge=0, le=1)]], _RANGE] = (0.5, 0.95)
    """The range of R²: within each group, and without the outlier."""
    slope: Annotated[Literal["positive", "negative", "any"], AnyCase] = "any"
    """The sign of the slope."""
    groups: Annotated[Many[Value], AfterValidator(_two)] | None = None
    """The names of two groups, which share the rows. Their column is `group`."""
    outlier: bool = False
    """Whether one row lies far from the line of the others. `exclude: outlier` leaves it out."""
    counts: Annotated[Many[Annotated[int, Field(ge=1)]], _RANGE] | None = None
    """The range of each row's count. Their column is `count`."""
    two_way: bool = False
    """Whether the units are given as a table of counts, x down and y across."""

    def mistakes(self) -> Iterator[Problem]:
        return (Problem(message, self.place, hint) for message, hint in self._faults())

    def values(self, axis: str) -> range:
        """The values that "x" or "y" may take."""
        low, high = getattr(self, axis)
        return range(low, high + 1, getattr(self, f"{axis}_step"))

    def _faults(self) -> Iterator[tuple[str, str]]:
        for axis in ("x", "y"):
            if len(self.values(axis)) < 2:
                yield f'"{axis}" has only one value', "widen its range, or shorten its step"
        for first, second in _CLASHES:
            if getattr(self, first) and getattr(self, second):
                yield f'"{first}" does not go with "{second}"', "keep one, or set two exams"
        if self.groups and self.groups[0].casefold() == self.groups[1].casefold():
            yield "the two groups have the same name", ""
        for key, least in (("groups", 6), ("outlier", 5)):
            if getattr(self, key) and self.n < least:
                yield f'these wishes need "n" to be at least {least}', ""
        rows = len(self.values("x")) * len(self.values("y")) if self.two_way else self.n
        if rows > limits.EXAM_ROWS:
            hint = 'use "x_step" and "y_step"' if self.two_way else 'use "counts" or "two_way"'
            yield f"a paper has a limit of {limits.EXAM_ROWS} rows or cells, not {rows}", hint
        if self.counts and self.n * self.counts[1] > limits.EXAM_UNITS:
            yield f"the counts could pass the limit of {limits.EXAM_UNITS} units", "lower them"


class QuestionSpec(Part):
    """A question whose answer is one number."""

    ask: Words
    """The question: one paragraph of Markdown, with $mathematics$ and {{ live.values }}."""
    answer: Annotated[Value, AfterValidator(_expression)]
    """Any figure of any fit, or arithmetic on them, such as `fit.predict(20)`."""
    points: Annotated[Decimal, Field(gt=0, le=1000, decimal_places=2)] = Decimal(1)
    """What the question is worth."""
    tolerance: Annotated[Value, AfterValidator(_tolerance)] | None = None
    """How far off an answer may be, such as 0.05 or 2%; by default, what rounding explains."""


class ExamSpec(Part):
    """Exercises, on different data for each student."""

    story: Words | None = None
    """What the data are about, in Markdown."""
    generate: GenerateSpec | None = None
    """Data made for hand calculation."""
    sample: Annotated[int, Field(ge=3, le=limits.EXAM_ROWS)] | None = None
    """How many rows of `data` to draw for each copy, in place of `generate`."""
    questions: Annotated[Many[QuestionSpec], Field(min_length=1, max_length=limits.QUESTIONS)]
    """The questions, in order."""
    seed: Value = Field(default_factory=lambda: Scalar("1"))
    """Any text. With a copy's id, it decides that copy's data. `--seed` changes it."""

    def mistakes(self) -> Iterator[Problem]:
        if (self.generate is None) == (self.sample is None):
            hint = 'as in "generate: {n: 6, x: [1, 12], y: [1, 40]}" or "sample: 8"'
            yield Problem('an exam takes either "generate" or "sample"', self.place, hint)
