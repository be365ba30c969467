"""What the data say of each assumption about the errors."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

import numpy as np

from reportgen.stats.distributions import t_critical

if TYPE_CHECKING:
    from reportgen.methods.regression.computing.fit import Fit

ALARM, MANY_UNITS, LARGEST_COOK = 0.05, 100, 1
Verdict = Literal["holds", "fails", "allowed_for", "unchecked"]


@dataclass(frozen=True)
class Influence:
    """The rows that stand out, by their numbers."""

    bound: float
    decisive: list[int]
    influential: list[int]
    outlying: list[int]

    @property
    def verdict(self) -> Verdict:
        return "fails" if self.decisive or self.influential or self.outlying else "holds"


def can_be_checked(fit: Fit) -> bool:
    return bool(fit.points and fit.sigma)


def verdicts(fit: Fit) -> dict[str, Verdict]:
    """By the name of each test."""
    errors = fit.plan.spec.se.kind
    allowed_for = {
        "reset": False,
        "breusch_pagan": errors != "classical",
        "breusch_godfrey": errors == "newey_west",
        "jarque_bera": (fit.n or 0) >= MANY_UNITS,
    }
    found: dict[str, Verdict] = {}
    for name, is_allowed_for in allowed_for.items():
        test = fit.tests.get(name)
        if test is None or test.p is None:
            found[name] = "unchecked"
        elif test.p >= ALARM:
            found[name] = "holds"
        else:
            found[name] = "allowed_for" if is_allowed_for else "fails"
    return found


def influence(fit: Fit) -> Influence:
    """A residual is outlying past the Bonferroni bound, so that large samples raise no alarm."""
    assert fit.points and fit.n and fit.df_residual
    rows, numbers = fit.points.residuals, fit.points.rows.numbers
    bound = t_critical(1 - ALARM / fit.n, fit.df_residual - 1)
    return Influence(
        bound,
        decisive=numbers[np.isnan(rows.freedom)].tolist(),
        influential=numbers[rows.cook > LARGEST_COOK].tolist(),
        outlying=numbers[np.abs(rows.studentized) > bound].tolist(),
    )
