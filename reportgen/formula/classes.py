"""Numbers cut into classes, and the names of those classes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import numpy as np

from reportgen.formula.expressions import Evaluation, Expression
from reportgen.stats.exact import Floats


@dataclass(frozen=True)
class Classes:
    """[a, b) between ascending cut points, the last closed too; `closed="right"` mirrors that."""

    cuts: tuple[float, ...]
    closed: Literal["left", "right"] = "left"

    def names(self, write: Callable[[float], str] = "{:.15g}".format, mark: str = ",") -> list[str]:
        """Such as "[0, 10)". `write` spells a cut point, and `mark` parts the two."""
        names = []
        for low, high in pairwise(self.cuts):
            opening = "[" if self.closed == "left" or low == self.cuts[0] else "("
            closing = "]" if self.closed == "right" or high == self.cuts[-1] else ")"
            names.append(f"{opening}{write(low)}{mark} {write(high)}{closing}")
        return names

    def index(self, values: Floats) -> Floats:
        """Each value's class, from 0. NaN for a value that is missing, or outside them all."""
        inner = self.cuts[1:-1]
        found = np.searchsorted(inner, values, "right" if self.closed == "left" else "left")
        return np.where((values >= self.cuts[0]) & (values <= self.cuts[-1]), found, np.nan)


@dataclass(frozen=True, eq=False)
class ClassOf(Expression):
    value: Expression
    classes: Classes

    def compute(self, rows: Evaluation) -> Floats:
        return self.classes.index(rows[self.value])


@dataclass(frozen=True, eq=False)
class ByCode(Expression):
    """Each row takes the number that is listed for its level."""

    codes: Expression
    numbers: Sequence[float]

    def compute(self, rows: Evaluation) -> Floats:
        at = np.nan_to_num(rows[self.codes], nan=-1).astype(np.intp)
        return np.asarray(np.array([*self.numbers, np.nan])[at])
