"""What the data say of a family's assumptions. `docs/methods.md` has the thresholds."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from reportgen.methods.regression.families.computing.fit import FamilyFit

SIGNIFICANCE, EVENTS_PER_SLOPE = 0.05, 10


def verdicts(fit: FamilyFit) -> dict[str, str]:
    """Each is `holds`, `fails`, `allowed_for` or `unchecked`."""
    if fit.checks is None:
        return {}
    found = {"link": _of_test(fit.tests["link"].p)}
    if fit.family.is_binary and (slopes := len(fit.design.regressors)):
        found["events"] = "holds" if fit.checks.rarer >= EVENTS_PER_SLOPE * slopes else "fails"
    if not fit.family.is_binary:
        found["dispersion"] = _of_test(fit.tests["dispersion"].p)
        if found["dispersion"] == "fails" and fit.plan.spec.se.kind != "classical":
            found["dispersion"] = "allowed_for"
    found["influence"] = "holds" if (fit.checks.cook or 0) <= 1 else "fails"
    return found


def _of_test(p: float | None) -> str:
    if p is None:
        return "unchecked"
    return "fails" if p < SIGNIFICANCE else "holds"
