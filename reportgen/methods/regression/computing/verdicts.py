"""What the data say of each assumption about the errors."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from reportgen.methods.regression.computing.fit import Fit
from reportgen.stats.distributions import t_critical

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
        elif test.p >= ALARM and not fails_by_design(fit, name):
            found[name] = "holds"
        else:
            found[name] = "allowed_for" if is_allowed_for else "fails"
    return found


def fails_by_design(fit: Fit, name: str) -> bool:
    """An outcome of 0 or 1 has errors of two values, whose variance p(1 − p) moves with the fit."""
    # The weights may be there to even out that variance.
    if name == "breusch_pagan" and fit.plan.weights:
        return False
    return name in ("breusch_pagan", "jarque_bera") and fit.event is not None


def influence(fit: Fit) -> Influence:
    """A residual is outlying past the Bonferroni bound, so that large samples raise no alarm."""
    assert fit.points and fit.n and fit.df_residual
    rows, numbers = fit.points.residuals, fit.points.rows.numbers
    bound = t_critical(1 - ALARM / fit.n, fit.df_residual - 1)
    # A yes-or-no outcome has no outliers: a rare 1 has a large residual by nature.
    is_outlying = (np.abs(rows.studentized) > bound) & (fit.event is None)
    return Influence(
        bound,
        decisive=numbers[np.isnan(rows.freedom)].tolist(),
        influential=numbers[rows.cook > LARGEST_COOK].tolist(),
        outlying=numbers[is_outlying].tolist(),
    )
