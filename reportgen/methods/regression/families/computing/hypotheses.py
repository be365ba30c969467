"""A family's own tests: likelihood ratios, or Wald's where the errors are robust."""

from collections.abc import Sequence

import numpy as np

from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.methods.regression.families.computing.fit import FamilyFit
from reportgen.methods.regression.families.computing.inspection import FamilyInspection
from reportgen.methods.regression.families.computing.scoring import Peak
from reportgen.stats.exact import precisely
from reportgen.stats.inference import Test, chi2_test


def slopes_test(peak: Peak, checks: FamilyInspection, plan: FitPlan) -> Test:
    """Whether the regressors explain anything."""
    first = 1 if plan.formula.has_intercept else 0  # the first axis is then the constant
    if plan.spec.se.kind == "classical":
        return chi2_test(checks.null_deviance - peak.deviance, len(peak.position) - first)
    directions = peak.root.T[:, first:]
    return checks.uncertainty.wald(directions, peak.position[first:])


@precisely
def groups_test(pooled: FamilyFit, groups: Sequence[FamilyFit]) -> Test:
    """Whether each group needs its own coefficients."""
    kind, whole = pooled.plan.spec.se.kind, pooled.estimate.solution
    if not all(group.solved for group in groups):
        return Test()
    df = sum(group.estimate.solution.rank for group in groups) - whole.rank
    if kind == "classical":
        return chi2_test((pooled.deviance or 0) - sum(one.deviance or 0 for one in groups), df)
    are_alike = all(group.design.names == pooled.design.names for group in groups)
    if kind in ("cluster", "newey_west") or not are_alike:  # such groups may be correlated
        return Test()
    plain = pooled.of_rows
    to_axes = plain.solution.root.T @ plain.summary.products[:-1, :-1]
    precisions, gaps = [], []
    for group in groups:
        assert group.uncertainty is not None
        own, covariance = group.estimate.solution, group.uncertainty.covariance
        if not np.isfinite(covariance).all() or np.linalg.cond(covariance) > 1e12:
            return Test()
        root = (to_axes @ own.root).astype(float)
        precisions.append(np.linalg.inv(root @ covariance @ root.T))
        gaps.append((to_axes @ (own.coefficients - whole.coefficients)).astype(float))
    pulls = np.einsum("gij,gj->gi", precisions, gaps)
    common = np.linalg.solve(np.sum(precisions, axis=0), pulls.sum(axis=0))
    return chi2_test(float((pulls * gaps).sum() - common @ pulls.sum(axis=0)), df)
