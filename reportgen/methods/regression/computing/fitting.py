"""The one pipeline that every fit goes through, whatever fields it sets."""

from dataclasses import replace

from reportgen.methods.regression.computing import errors, groups, statistics
from reportgen.methods.regression.computing.entries import Coefficient
from reportgen.methods.regression.computing.estimate import (
    constrained,
    estimate_moments,
    estimate_rows,
    rank_problem,
)
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.inspection import Points, inspect, sampling_share
from reportgen.methods.regression.computing.means import MOST_CELLS, conditional_means, on_means
from reportgen.methods.regression.computing.outliers import exclude_by_rule
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.methods.regression.computing.predictions import forecast, predict_all
from reportgen.problems import ReportError, refusal
from reportgen.sample.dataset import Dataset
from reportgen.sample.rows import Rows
from reportgen.sample.sample import Sample, select
from reportgen.stats.exact import ZERO, defined
from reportgen.stats.inference import Test
from reportgen.stats.series import autocorrelation

MOST_GROUPS, MOST_ROWS_IN_TIME = 10_000, 2_000_000


def fit(dataset: Dataset, plan: FitPlan) -> Fit:
    if plan.data.moments:
        given = estimate_moments(plan)
        return _solve(Fit(plan=plan, dataset=dataset, estimate=given, of_rows=given), None, 1)
    sample = select(dataset, plan)
    _check_limits(sample, dataset, plan)
    sample = exclude_by_rule(sample, dataset, plan)
    start = _begin(sample, dataset, plan)
    share = sampling_share(sample.rows.size, plan, len(start.design.names))
    pooled = _solve(start, sample.rows, share)
    return _with_groups(pooled, sample, share) if plan.by else pooled


def _begin(sample: Sample, dataset: Dataset, plan: FitPlan, group: str | None = None) -> Fit:
    estimate = estimate_rows(sample.rows, dataset, plan)
    return Fit(
        plan=plan,
        dataset=dataset,
        estimate=estimate,
        of_rows=estimate,
        group=group,
        sample=sample,
    )


def _solve(start: Fit, rows: Rows | None, share: float) -> Fit:
    plan, estimate, means = start.plan, constrained(start.estimate, start.plan), None
    if estimate.solution.dependent:
        raise rank_problem(estimate, plan)
    if rows and (plan.spec.on_means or start.has_one_x):
        means = conditional_means(rows, estimate)
    if plan.spec.on_means:
        if means is None:
            message = f"`on_means` finds more values of x than the limit of {MOST_CELLS:,}"
            raise refusal(message, plan.place)
        rows, estimate = on_means(estimate, means)
        means, share = replace(means, within=ZERO, eta2=1.0 if means.eta2 else None), 1

    seen = inspect(rows, estimate, plan, share) if rows else None
    pooled = bool(plan.by) and start.group is None
    in_time = errors.in_time_order(seen.points, start.dataset, plan, pooled) if seen else None
    uncertainty = errors.uncertainty_of(estimate, plan, seen, in_time)
    overall = errors.overall_test(estimate, uncertainty)
    tests = errors.built_in_tests(estimate, plan, seen, in_time)
    named, problems = errors.named_tests(estimate, plan, uncertainty)
    if start.group is None:  # a group may well lack a level that a hypothesis names
        problems.stop_if_any()
    figures = statistics.moments(estimate) | statistics.goodness(estimate)
    solved = replace(
        start,
        **(figures if plan.spec.on_means else figures | statistics.likelihood(estimate)),
        estimate=estimate,
        points=seen.points if seen else None,
        in_time=in_time,
        broken_line=means,
        uncertainty=uncertainty,
        coefficients=statistics.coefficients(estimate, uncertainty),
        tests=tests | named,
        eta2=means.eta2 if means and start.has_one_x else None,
        f=overall.statistic,
        f_p=overall.p,
        rho=defined(autocorrelation(in_time, 1)) if in_time else None,
    )
    return _with_predictions(solved)


def _with_predictions(fit: Fit) -> Fit:
    return replace(
        fit, predictions=predict_all(fit, fit.plan.spec.predict), forecasts=forecast(fit)
    )


def _with_groups(pooled: Fit, sample: Sample, share: float) -> Fit:
    plan, dataset = pooled.plan, pooled.dataset
    assert plan.by is not None
    levels = dataset.column(plan.by).levels or ()
    fits, comparable = {}, not plan.spec.on_means
    for code, part in sample.groups(plan.by).items():
        start = _begin(part, dataset, plan, levels[code])
        try:
            start = replace(start, estimate=constrained(start.estimate, plan))
            can_solve = not start.estimate.solution.dependent
        except ReportError:  # a constraint on a level that this group lacks
            can_solve = comparable = False
        fits[levels[code]] = (
            _solve(start, part.rows, share) if can_solve else _unsolved(start, part.rows)
        )
    chow = (
        groups.chow(pooled.estimate, [fit.estimate for fit in fits.values()])
        if comparable
        else Test()
    )
    tests = {**pooled.tests, "chow": chow}
    return replace(
        pooled,
        groups=fits,
        between=groups.between(pooled.of_rows, [fit.of_rows for fit in fits.values()]),
        tests=tests,
    )


def _unsolved(start: Fit, rows: Rows) -> Fit:
    """A group too small for its coefficients keeps its moments, and its rows for the pictures."""
    names = [start.design.names[index] for index in statistics.term_indices(start.estimate)]
    first = rows.parts[0](rows.keys)[:1000]
    unsolved = replace(
        start,
        **statistics.moments(start.estimate),
        solved=False,
        points=Points(first, start.estimate, rows.size),
        coefficients=dict.fromkeys(names, Coefficient()),
    )
    return _with_predictions(unsolved)


def _check_limits(sample: Sample, dataset: Dataset, plan: FitPlan) -> None:
    if plan.by and len(dataset.column(plan.by).levels or ()) > MOST_GROUPS:
        message = f'"{plan.by.name}" has more groups than the limit of {MOST_GROUPS:,}'
        raise refusal(message, plan.by.name.place)
    if plan.order and sample.rows.size > MOST_ROWS_IN_TIME:
        message = f"with `order`, a fit has a limit of {MOST_ROWS_IN_TIME:,} rows"
        raise refusal(message, plan.order.name.place)
