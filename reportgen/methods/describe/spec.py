"""The fields of `describe`."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import Field, ValidatorFunctionWrapHandler, WrapValidator

from reportgen.problems import Problem
from reportgen.spec.analyses import AnalysisSpec
from reportgen.spec.located import Scalar
from reportgen.spec.parts import Many, Value

MOST_COLUMNS, MOST_CLASSES = 500, 1000


class OneColumn(tuple[Scalar, ...]):
    """A column that was typed without brackets: its figures are the analysis's own."""


def _one_or_list(typed: object, read: ValidatorFunctionWrapHandler) -> object:
    return read(typed) if isinstance(typed, list | tuple) else OneColumn(read(typed))


class DescribeSpec(AnalysisSpec):
    """The distribution of a column, or a summary table of several."""

    describe: Annotated[Many[Value], Field(max_length=MOST_COLUMNS), WrapValidator(_one_or_list)]
    """A column, or a list of them; `[]` is all. `C(x)` takes numbers as a category."""
    by: Value | None = None
    """A column of groups, each described too."""
    classes: Annotated[Many[float], Field(max_length=MOST_CLASSES)] = ()
    """Cut points for the table and the histogram, such as [0, 10, 20, 50]."""
    closed: Literal["left", "right"] = "left"
    """Which end belongs to each class."""
    percentiles: Annotated[Many[Annotated[float, Field(ge=0, le=100)]], Field(max_length=101)] = ()
    """Further ones to give, such as [10, 90]."""

    @property
    def has_groups(self) -> bool:
        return self.by is not None

    @property
    def is_list(self) -> bool:
        return not isinstance(self.describe, OneColumn)

    def mistakes(self) -> Iterator[Problem]:
        if len(self.classes) == 1 or any(a >= b for a, b in pairwise(self.classes)):
            message = '"classes" takes two or more cut points, in ascending order'
            yield Problem(message, self.place, "write them as in `classes: [0, 10, 20, 50]`")
