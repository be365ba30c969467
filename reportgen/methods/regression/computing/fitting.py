"""The one pipeline that every fit goes through, whatever fields it sets."""

from dataclasses import replace

from reportgen.methods.regression.computing import errors, groups, hypotheses, statistics
from reportgen.methods.regression.computing.entries import Coefficient
from reportgen.methods.regression.computing.estimate import (
    Estimate,
    constrained,
    design_for,
    estimate_moments,
    estimate_rows,
    rank_problem,
)
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.inspection import (
    Inspection,
    Points,
    inspect,
    sampling_share,
)
from reportgen.methods.regression.computing.means import (
    MOST_CELLS,
    Means,
    conditional_means,
    means_question,
    on_means,
)
from reportgen.methods.regression.computing.outliers import exclude_by_rule
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.methods.regression.computing.predictions import forecast, predict_all
from reportgen.problems import ReportError, refusal
from reportgen.sample.dataset import Dataset
from reportgen.sample.questions import First
from reportgen.sample.rows import Rows
from reportgen.sample.sample import Sample, select
from reportgen.stats.exact import ZERO, defined
from reportgen.stats.inference import Test
from reportgen.stats.series import autocorrelation

MOST_GROUPS, MOST_ROWS_IN_TIME = 10_000, 2_000_000


def fit(dataset: Dataset, plan: FitPlan) -> Fit:
    if plan.data.moments:
        given = estimate_moments(plan)
        return _solve(Fit(plan=plan, dataset=dataset, estimate=given, of_rows=given), 1)
    sample = select(dataset, plan)
    check_limits(sample, dataset, plan)
    sample = exclude_by_rule(sample, dataset, plan)
    start = _begin(sample, dataset, plan)
    share = sampling_share(sample.size, plan, len(start.design.names))
    pooled = _solve(start, share)
    return _with_groups(pooled, sample, share) if plan.by else pooled


def _begin(sample: Sample, dataset: Dataset, plan: FitPlan, group: str | None = None) -> Fit:
    estimate = estimate_rows(sample, dataset, design_for(sample, dataset, plan))
    return Fit(
        plan=plan,
        dataset=dataset,
        estimate=estimate,
        of_rows=estimate,
        group=group,
        sample=sample,
    )


def _solve(start: Fit, share: float) -> Fit:
    plan, estimate = start.plan, constrained(start.estimate, start.plan)
    if estimate.solution.dependent:
        raise rank_problem(estimate, plan)
    seen = in_time = means = None
    if start.sample and plan.spec.on_means:
        estimate, seen, means = _on_means(start, start.sample, estimate)
    elif start.sample:
        seen = inspect(start.sample, estimate, plan, share, with_means=start.has_one_x)
        in_time = errors.in_time_order(seen.points, start.dataset, plan, start.is_pooled)
        means = seen.means
    uncertainty = errors.uncertainty_of(estimate, plan, seen, in_time)
    overall = hypotheses.overall_test(estimate, uncertainty)
    tests = hypotheses.assumption_tests(estimate, plan, seen, in_time)
    if estimate.constraints:
        tests["constraint"] = hypotheses.constraint_test(replace(start, estimate=estimate))
    named, problems = hypotheses.named_tests(estimate, plan, uncertainty)
    if start.group is None:  # a group may well lack a level that a hypothesis names
        problems.stop_if_any()
    figures = statistics.moments(estimate) | statistics.goodness(estimate)
    if not plan.spec.on_means:
        figures |= statistics.likelihood(estimate)
    solved = replace(
        start,
        **figures,
        estimate=estimate,
        points=seen.points if seen else None,
        in_time=in_time,
        broken_line=means,
        uncertainty=uncertainty,
        clusters=seen.cluster_counts if seen else {},
        coefficients=statistics.coefficients(estimate, uncertainty),
        tests=tests | named,
        eta2=means.eta2 if means and start.has_one_x else None,
        f=overall.statistic,
        f_p=overall.p,
        rho=defined(autocorrelation(in_time, 1)) if in_time else None,
    )
    return _with_predictions(solved)


def _on_means(start: Fit, sample: Sample, estimate: Estimate) -> tuple[Estimate, Inspection, Means]:
    """The means take the place of the rows."""
    means = conditional_means(sample.answer(means_question(sample, estimate)), estimate)
    if means is None:
        message = f"`on_means` finds more values of x than the limit of {MOST_CELLS:,}"
        raise refusal(message, start.plan.place)
    estimate = on_means(estimate, means)
    cells = Sample(Rows.of(means.cells), start.plan, start.dataset)
    seen = inspect(cells, estimate, start.plan, share=1)
    return estimate, seen, replace(means, within=ZERO, eta2=1.0 if means.eta2 else None)


def _with_predictions(fit: Fit) -> Fit:
    return replace(
        fit, predictions=predict_all(fit, fit.plan.spec.predict), forecasts=forecast(fit)
    )


def _with_groups(pooled: Fit, sample: Sample, share: float) -> Fit:
    plan, dataset = pooled.plan, pooled.dataset
    assert plan.by is not None
    levels = dataset.column(plan.by).levels or ()
    fits, comparable = {}, not plan.spec.on_means
    for code, part in sample.groups().items():
        start = _begin(part, dataset, plan, levels[code])
        try:
            start = replace(start, estimate=constrained(start.estimate, plan))
            can_solve = not start.estimate.solution.dependent
        except ReportError:  # a constraint on a level that this group lacks
            can_solve = comparable = False
        fits[levels[code]] = _solve(start, share) if can_solve else _unsolved(start, part)
    chow = hypotheses.chow_test(pooled, list(fits.values())) if comparable else Test()
    tests = {**pooled.tests, "chow": chow}
    return replace(
        pooled,
        groups=fits,
        between=groups.between(pooled.of_rows, [fit.of_rows for fit in fits.values()]),
        tests=tests,
    )


def _unsolved(start: Fit, sample: Sample) -> Fit:
    """A group too small for its coefficients keeps its moments, and its rows for the pictures."""
    names = [start.design.names[index] for index in statistics.term_indices(start.estimate)]
    first = sample.answer(First(1000))
    unsolved = replace(
        start,
        **statistics.moments(start.estimate),
        solved=False,
        points=Points(first, start.estimate, sample.size),
        coefficients=dict.fromkeys(names, Coefficient()),
    )
    return _with_predictions(unsolved)


def check_limits(sample: Sample, dataset: Dataset, plan: FitPlan) -> None:
    if plan.by and len(dataset.column(plan.by).levels or ()) > MOST_GROUPS:
        message = f'"{plan.by.name}" has more groups than the limit of {MOST_GROUPS:,}'
        raise refusal(message, plan.by.name.place)
    if plan.order and sample.size > MOST_ROWS_IN_TIME:
        message = f"with `order`, a fit has a limit of {MOST_ROWS_IN_TIME:,} rows"
        raise refusal(message, plan.order.name.place)
