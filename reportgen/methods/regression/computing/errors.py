"""The covariance that a fit's `se` asks for, and the tests that follow from it."""

import math
from collections.abc import Sequence

import numpy as np

from reportgen.data.periods import period_numbers
from reportgen.methods.regression.computing.estimate import Estimate, equations
from reportgen.methods.regression.computing.inspection import Inspection, Points
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.problems import Problems, refusal
from reportgen.sample.dataset import Dataset
from reportgen.spec.located import Scalar
from reportgen.stats import series
from reportgen.stats.constraints import ContradictionError, Equation, eliminate
from reportgen.stats.exact import precisely
from reportgen.stats.inference import Test, Uncertainty, f_test, flat_hypothesis, hypothesis
from reportgen.stats.residuals import Residuals
from reportgen.stats.solver import least_squares

BUILT_IN_TESTS = (
    "constraint", "chow", "breusch_pagan", "jarque_bera", "reset", "durbin_watson",
    "breusch_godfrey",
)  # fmt: skip


def in_time_order(
    points: Points, dataset: Dataset, plan: FitPlan, pooled: bool
) -> Residuals | None:
    """None for the pooled fit of groups that share their times, as a panel's do."""
    if plan.order is None:
        return None
    times = points.rows.values[plan.order]
    order = np.argsort(times, kind="stable")
    if len(ties := np.flatnonzero(np.diff(times[order]) == 0)):
        if pooled:
            return None
        first, second = points.rows.numbers[order[ties[0] : ties[0] + 2]].tolist()
        message = (
            f'rows {first} and {second} have the same "{plan.order.name}", so they have no order'
        )
        hint = "each time may occur once; for several series, add `by` or `where`"
        raise refusal(message, dataset.place(second) or plan.order.name.place, hint)
    periods = period_numbers(times[order])
    return points.residuals.in_time(order, np.arange(len(order)) if periods is None else periods)


def uncertainty_of(
    estimate: Estimate, plan: FitPlan, seen: Inspection | None, in_time: Residuals | None
) -> Uncertainty:
    kind, n, df = plan.spec.se.kind, float(estimate.summary.n), estimate.df
    identity, sse = np.eye(estimate.solution.rank), float(estimate.solution.sse)
    if plan.spec.on_means or not df > 0:
        covariance = identity * math.nan
    elif kind == "classical" or seen is None or not sse:
        covariance = identity * sse / df
    elif kind == "cluster":
        groups = seen.clusters
        covariance = seen.meat * (groups / (groups - 1) if groups > 1 else math.nan) * (n - 1) / df
        df = groups - 1
    elif kind == "newey_west":
        lags = plan.spec.se.newey_west or 0
        covariance = series.newey_west(in_time, lags) if in_time else identity * math.nan
    else:
        covariance = seen.meat * (n / df if kind == "hc1" else 1)
    if np.abs(covariance).max(initial=0) < 1e-20 * sse / n:
        # Scores that cancel exactly, as a dummy's do within its own cluster, leave only rounding.
        covariance = identity * 0
    return Uncertainty(covariance, df, plan.spec.level)


def overall_test(estimate: Estimate, uncertainty: Uncertainty) -> Test:
    """Whether the regressors explain anything."""
    if not estimate.splits:
        return Test()
    return uncertainty.wald(*flat_hypothesis(estimate.summary, estimate.solution))


def named_tests(
    estimate: Estimate, plan: FitPlan, uncertainty: Uncertainty
) -> tuple[dict[str, Test], Problems]:
    """A test that has a problem is left undefined."""
    problems, tests = Problems(), {str(name): Test() for name in plan.spec.test}
    for name, sources in plan.spec.test.items():
        with problems.gathered():
            if name in BUILT_IN_TESTS:
                raise refusal(f'"{name}" is the name of a built-in test', name.place, "rename it")
            claims = _open_claims(name, equations(sources, estimate), estimate)
            tests[name] = uncertainty.wald(*hypothesis(estimate.solution, claims))
    return tests, problems


def _open_claims(name: Scalar, claims: Sequence[Equation], estimate: Estimate) -> list[Equation]:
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
def built_in_tests(
    estimate: Estimate, plan: FitPlan, seen: Inspection | None, in_time: Residuals | None
) -> dict[str, Test]:
    solution, checks = estimate.solution, seen.checks if seen else None
    tests = {
        "breusch_pagan": checks.breusch_pagan() if checks else Test(),
        "jarque_bera": checks.jarque_bera() if checks else Test(),
        "reset": checks.reset(float(solution.sse), estimate.df) if checks else Test(),
    }
    if estimate.constraints:
        free = least_squares(estimate.summary, estimate.implied)
        lost, df = free.rank - solution.rank, float(estimate.summary.n) - free.rank
        tests["constraint"] = f_test(solution.sse - free.sse, lost, free.sse, df)
    if plan.order:
        tests["durbin_watson"] = series.durbin_watson(in_time) if in_time else Test()
        tests["breusch_godfrey"] = series.breusch_godfrey(in_time) if in_time else Test()
    return dict.fromkeys(tests, Test()) if plan.spec.on_means else tests
