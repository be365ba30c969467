"""The covariance that a fit's `se` asks for, and the tests that follow from it."""

import math
from dataclasses import replace

import numpy as np

from reportgen.analysis.estimate import Estimate, equations
from reportgen.analysis.inspection import Inspection, Points
from reportgen.analysis.plan import Plan
from reportgen.analysis.source import Source
from reportgen.problems import Problems, refusal
from reportgen.stats import series
from reportgen.stats.exact import precisely
from reportgen.stats.inference import Test, Uncertainty, f_test, flat_hypothesis, hypothesis
from reportgen.stats.residuals import Residuals
from reportgen.stats.solver import least_squares

BUILT_IN_TESTS = (
    "constraint", "chow", "breusch_pagan", "jarque_bera", "reset", "durbin_watson",
    "breusch_godfrey",
)  # fmt: skip


def in_time_order(points: Points, source: Source, plan: Plan, pooled: bool) -> Residuals | None:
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
        raise refusal(message, source.place(second) or plan.order.name.place, hint)
    rows = points.residuals
    moved = {name: getattr(rows, name)[..., order] for name in ("coordinates", "values", "weights")}
    return replace(rows, **moved)


def uncertainty_of(
    estimate: Estimate, plan: Plan, seen: Inspection | None, in_time: Residuals | None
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
    return Uncertainty(covariance, df, plan.spec.level)


def overall_test(estimate: Estimate, uncertainty: Uncertainty) -> Test:
    """Whether the regressors explain anything."""
    if not estimate.splits:
        return Test()
    return uncertainty.wald(*flat_hypothesis(estimate.summary, estimate.solution))


def named_tests(estimate: Estimate, plan: Plan, uncertainty: Uncertainty) -> dict[str, Test]:
    problems, tests = Problems(), {}
    for name, sources in plan.spec.test.items():
        with problems.gathered():
            if name in BUILT_IN_TESTS:
                raise refusal(f'"{name}" is the name of a built-in test', name.place, "rename it")
            directions, distances = hypothesis(estimate.solution, equations(sources, estimate))
            if not directions.any(axis=0).all():
                raise refusal(f'the test "{name}" asks about what the fit holds fixed', name.place)
            tests[str(name)] = uncertainty.wald(directions, distances)
    problems.stop_if_any()
    return tests


@precisely
def built_in_tests(
    estimate: Estimate, plan: Plan, seen: Inspection | None, in_time: Residuals | None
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
