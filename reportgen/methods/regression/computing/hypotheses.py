"""The covariance that a fit's `se` asks for, and the tests that follow from it."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.methods.regression.computing.clusters import side_by_side
from reportgen.methods.regression.computing.estimate import Estimate, equations, estimate_rows
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.inspection import Inspection, inspect, sampling_share
from reportgen.methods.regression.computing.numerics.constraints import (
    Constraint,
    ContradictionError,
    eliminate,
)
from reportgen.methods.regression.computing.numerics.uncertainty import (
    Uncertainty,
    against_narrower,
    flat_hypothesis,
    hypothesis,
    narrower_hypothesis,
)
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.methods.regression.computing.time_order import TimeOrder
from reportgen.problems import Problems, refusal
from reportgen.sample.rows import concatenate
from reportgen.sample.sample import Sample
from reportgen.spec.located import Scalar
from reportgen.stats.exact import ZERO, Floats, chop, precisely
from reportgen.stats.inference import Test, f_test

MOST_IN_A_WALD_TEST, MOST_SCORES = 2000, 50_000_000
BUILT_IN_TESTS = (
    "constraint", "chow", "breusch_pagan", "jarque_bera", "reset", "durbin_watson",
    "breusch_godfrey",
)  # fmt: skip


def uncertainty_of(estimate: Estimate, plan: FitPlan, seen: Inspection | None) -> Uncertainty:
    rank, sse, df = estimate.solution.rank, float(estimate.solution.sse), estimate.df
    if plan.spec.on_means or not df > 0:
        return Uncertainty(np.full((rank, rank), math.nan), df, plan.spec.level)
    if plan.spec.se.kind == "classical" or seen is None or not sse:
        return Uncertainty(np.eye(rank) * sse / df, df, plan.spec.level)
    n, meat = float(estimate.summary.n), seen.meat
    if seen.clusters is None:
        return _robust(meat, plan, n, df, sse)
    df = n - seen.clusters.parameters(estimate)
    found = _robust(meat, plan, n, df, sse, seen.clusters.fewest)
    return replace(found, blind=seen.clusters.blind_directions(estimate))


def _robust(
    meat: Floats, plan: FitPlan, n: float, df: float, sse: float, clusters: int = 0
) -> Uncertainty:
    factor = 1.0
    if plan.spec.se.kind == "hc1":
        factor = n / df
    elif plan.spec.se.kind == "cluster":
        factor = clusters / (clusters - 1) * (n - 1) / df if clusters > 1 and df > 0 else math.nan
        df = clusters - 1
    if np.abs(meat).max(initial=0) < 1e-20 * sse / n:
        # Scores that cancel exactly, as a dummy's do within its own cluster, leave only rounding.
        factor = math.nan
    return Uncertainty(meat * factor, df, plan.spec.level)


@precisely
def overall_test(estimate: Estimate, plan: FitPlan, uncertainty: Uncertainty) -> Test:
    """Whether the regressors explain anything."""
    if not estimate.splits or plan.spec.on_means:
        return Test()
    if plan.spec.se.kind == "classical":
        total, sse = estimate.summary.scatter(-1, -1), estimate.solution.sse
        return f_test(chop(total - sse, total), estimate.solution.rank - 1, sse, estimate.df)
    return uncertainty.wald(*flat_hypothesis(estimate.summary, estimate.solution))


def named_tests(
    estimate: Estimate, plan: FitPlan, uncertainty: Uncertainty, group: str | None
) -> dict[str, Test]:
    """A group may well lack a level that a hypothesis names, so its test is only left undefined."""
    problems, tests = Problems(), {str(name): Test() for name in plan.spec.test}
    for name, sources in plan.spec.test.items():
        with problems.gathered():
            if name in BUILT_IN_TESTS:
                raise refusal(f'"{name}" is the name of a built-in test', name.place, "rename it")
            typed = equations(sources, estimate)
            if plan.spec.absorb and any(equation.weights[0] for equation in typed):
                raise refusal("a fit with `absorb` has no intercept to test", name.place)
            claims = _open_claims(name, typed, estimate)
            tests[name] = uncertainty.wald(*hypothesis(estimate.solution, claims))
    if group is None:
        problems.stop_if_any()
    return tests


def _open_claims(
    name: Scalar, claims: Sequence[Constraint], estimate: Estimate
) -> list[Constraint]:
    """What a hypothesis adds to the fit's constraints."""
    held = eliminate(estimate.implied + estimate.constraints)
    try:
        solved = eliminate([*held.values(), *claims])
    except ContradictionError:
        solved = held
    if len(solved) == len(held):
        raise refusal(f'the test "{name}" asks about what the fit holds fixed', name.place)
    return [equation for index, equation in solved.items() if index not in held]


@precisely
def constraint_test(estimate: Estimate, plan: FitPlan, sample: Sample | None) -> Test:
    """Whether the data reject the constraints."""
    held, free = estimate.solution, replace(estimate, constraints=())
    if plan.spec.on_means:
        return Test()
    if plan.spec.se.kind == "classical" or sample is None:
        gain, lost = held.sse - free.solution.sse, free.solution.rank - held.rank
        return f_test(gain, lost, free.solution.sse, free.df)
    seen = _inspected(sample, free, plan)
    located = against_narrower(free.summary, free.solution, held)
    return uncertainty_of(free, plan, seen).wald(*narrower_hypothesis(located))


@precisely
def chow_test(pooled: Fit, groups: Sequence[Fit]) -> Test:
    """Whether each group needs its own coefficients. A small group spends what freedom it has."""
    whole, n = pooled.estimate.solution, float(pooled.estimate.summary.n)
    sse = sum((group.estimate.solution.sse for group in groups), ZERO)
    rank = sum(group.estimate.solution.rank for group in groups)
    if pooled.plan.spec.se.kind == "classical":
        return f_test(chop(whole.sse - sse, sse), rank - whole.rank, sse, n - rank)
    if not (sse and whole.rank < rank < min(n, MOST_IN_A_WALD_TEST + 1)):
        return Test()

    # The model with all the interactions is the groups' own fits, side by side.
    inspections, located = [], []
    for group in groups:
        assert group.sample is not None
        summary = estimate_rows(group.sample, pooled.dataset, pooled.design).summary
        own = replace(pooled.estimate, summary=summary)
        inspections.append(_inspected(group.sample, own, pooled.plan))
        located.append(against_narrower(summary, own.solution, whole))
    if any(seen.clusters and seen.clusters.nested for seen in inspections):
        return Test()  # the effects within the clusters have no errors to be compared by
    meat, clusters = _joint_meat(pooled, inspections)
    uncertainty = _robust(meat, pooled.plan, n, n - len(meat), float(sse), clusters)
    return uncertainty.wald(*narrower_hypothesis(np.vstack(located)))


def _inspected(sample: Sample, estimate: Estimate, plan: FitPlan) -> Inspection:
    share = sampling_share(sample.size, plan, len(estimate.design.names))
    return inspect(sample, estimate, plan, share)


def _joint_meat(pooled: Fit, groups: Sequence[Inspection]) -> tuple[Floats, int]:
    """Of all the groups' coefficients, and the number of clusters."""
    from scipy import linalg

    plan, ranks = pooled.plan, [group.points.estimate.solution.rank for group in groups]
    if clustered := [group.clusters for group in groups if group.clusters]:
        return side_by_side(clustered), min(pooled.clusters.values())
    if plan.spec.se.kind == "newey_west" and (pooled.in_time or plan.panel):
        # The groups may be stretches of one series, so neighbours may lie in two of them.
        if sum(ranks) * pooled.rows_used > MOST_SCORES:
            return np.eye(sum(ranks)) * np.nan, 0
        scores = linalg.block_diag(*(group.points.residuals.scores for group in groups))
        rows = concatenate([group.points.rows for group in groups])
        return TimeOrder(rows, plan).newey_west(scores), 0
    return linalg.block_diag(*(group.meat for group in groups)), 0
