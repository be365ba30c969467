"""The one pipeline that every least-squares fit goes through, whatever fields it sets."""

from dataclasses import replace

from reportgen.methods.regression.computing import hypotheses, statistics
from reportgen.methods.regression.computing.diagnosis import Diagnosis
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
    ShownRows,
    When,
    inspect,
    sampling_share,
)
from reportgen.methods.regression.computing.least_squares import LeastSquaresFit
from reportgen.methods.regression.computing.means import (
    MOST_CELLS,
    conditional_means,
    means_question,
    on_means,
)
from reportgen.methods.regression.computing.model.design import Design
from reportgen.methods.regression.computing.outliers import exclude_by_rule
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.methods.regression.computing.predictions import with_predictions
from reportgen.methods.regression.computing.time_order import Series
from reportgen.methods.regression.computing.variance import between
from reportgen.problems import ReportError, refusal
from reportgen.result import MOST_IN_FULL
from reportgen.sample.dataset import Dataset
from reportgen.sample.questions import First
from reportgen.sample.rows import Rows
from reportgen.sample.sample import Sample, select
from reportgen.stats.exact import ZERO, defined, precisely
from reportgen.stats.inference import Test

MOST_GROUPS, MOST_ROWS_IN_TIME = 10_000, 2_000_000
_FEW_ROWS = 100
"""One of very many groups keeps all its rows up to this size: sampling them would be slower."""


def fit(dataset: Dataset, plan: FitPlan) -> Fit:
    if plan.data.moments:
        given = estimate_moments(plan)
        return _solve(LeastSquaresFit(plan=plan, dataset=dataset, estimate=given, of_rows=given), 1)
    sample = select(dataset, plan)
    check_limits(sample, dataset, plan)
    sample = exclude_by_rule(sample, dataset, plan)
    start = _begin(sample, dataset, plan, design_for(sample, dataset, plan))
    share = sampling_share(sample.size, plan, len(start.design.names))
    pooled = _solve(start, share)
    return _with_groups(pooled, sample, share) if plan.by else pooled


def _begin(
    sample: Sample,
    dataset: Dataset,
    plan: FitPlan,
    design: Design,
    group: str | None = None,
    is_one_of_many: bool = False,
) -> Fit:
    estimate = estimate_rows(sample, dataset, design)
    return LeastSquaresFit(
        plan=plan,
        dataset=dataset,
        estimate=estimate,
        of_rows=estimate,
        group=group,
        is_one_of_many=is_one_of_many,
        sample=sample,
    )


def _solve(start: Fit, share: float) -> Fit:
    plan, estimate = start.plan, constrained(start.estimate, start.plan)
    if estimate.solution.dependent:
        raise rank_problem(estimate, plan)
    seen = in_time = None
    if start.sample and plan.spec.on_means:
        estimate, seen = _on_means(start, start.sample, estimate)
    elif start.sample:
        diagnosed: When = "later" if start.is_one_of_many else "now"
        seen = inspect(start.sample, estimate, plan, share, diagnosed)
        in_time = _in_time(seen, start) if plan.order else None
    uncertainty = hypotheses.uncertainty_of(estimate, plan, seen)
    overall = hypotheses.overall_test(estimate, plan, uncertainty)
    tests = {}
    if estimate.constraints:
        tests["constraint"] = hypotheses.constraint_test(estimate, plan, start.sample)
    named = hypotheses.named_tests(estimate, plan, uncertainty, start.group)
    figures = statistics.moments(estimate) | statistics.goodness(estimate)
    if not plan.spec.on_means:
        figures |= statistics.likelihood(estimate)
    solved = replace(
        start,
        **figures,
        estimate=estimate,
        points=seen.points if seen else None,
        in_time=in_time,
        diagnose=seen.diagnose if seen else Diagnosis,
        uncertainty=uncertainty,
        clusters=seen.cluster_counts if seen else {},
        coefficients=statistics.coefficients(estimate, uncertainty),
        other_tests=tests | named,
        f=overall.statistic,
        f_p=overall.p,
        f_df=overall.df,
        rho=defined(in_time.autocorrelation(1)) if in_time else None,
    )
    return with_predictions(solved)


def _in_time(seen: Inspection, start: Fit) -> Series | None:
    if not start.is_pooled:  # the groups may share their times
        seen.order.refuse_ties(start.dataset)
    return Series(seen.points.residuals, seen.order) if seen.order.is_one_series else None


def _on_means(start: Fit, sample: Sample, estimate: Estimate) -> tuple[Estimate, Inspection]:
    """The means take the place of the rows."""
    means = conditional_means(sample.answer(means_question(sample, estimate)), estimate)
    if means is None:
        message = f"`on_means` finds more values of x than the limit of {MOST_CELLS:,}"
        raise refusal(message, start.plan.place)
    estimate = on_means(estimate, means)
    cells = Sample(Rows.of(means.cells), start.plan, start.dataset)
    seen = inspect(cells, estimate, start.plan, share=1)
    diagnosis = Diagnosis(means=replace(means, within=ZERO, eta2=1.0 if means.eta2 else None))
    return estimate, replace(seen, diagnose=lambda: diagnosis)


@precisely
def _with_groups(pooled: Fit, sample: Sample, share: float) -> Fit:
    plan, dataset = pooled.plan, pooled.dataset
    parts = sample.named_groups()
    are_many = len(parts) > MOST_IN_FULL
    # Each stage runs over all the groups in turn, which is quicker than each group's whole fit.
    starts = {}
    for level, part in parts.items():
        design = design_for(part, dataset, plan) if pooled.design.levels else pooled.of_rows.design
        starts[level] = _begin(part, dataset, plan, design, level, are_many)

    solvable, comparable = set(), not plan.spec.on_means
    for level, start in starts.items():
        try:
            if plan.spec.constrain:
                start = starts[level] = replace(start, estimate=constrained(start.estimate, plan))
            if not start.estimate.solution.dependent:
                solvable.add(level)
        except ReportError:  # a constraint on a level that this group lacks
            comparable = False

    fits = {}
    for level, part in parts.items():
        if level in solvable:
            own_share = 1 if are_many and part.size <= _FEW_ROWS else share
            fits[level] = _solve(starts[level], own_share)
        else:
            fits[level] = _unsolved(starts[level], part)
    chow = hypotheses.chow_test(pooled, list(fits.values())) if comparable else Test()
    return replace(
        pooled,
        groups=fits,
        between=between(pooled.of_rows, [fit.of_rows for fit in fits.values()]),
        other_tests={**pooled.other_tests, "chow": chow},
    )


def _unsolved(start: Fit, sample: Sample) -> Fit:
    """A group too small for its coefficients keeps its moments, and its rows for the pictures."""
    first = sample.answer(First(1000))
    unsolved = replace(
        start,
        **statistics.moments(start.estimate),
        solved=False,
        points=ShownRows(first, start.estimate, sample.size),
        coefficients=statistics.unknown_coefficients(start.estimate),
    )
    return with_predictions(unsolved)


def check_limits(sample: Sample, dataset: Dataset, plan: FitPlan) -> None:
    if plan.by and len(dataset.column(plan.by).levels or ()) > MOST_GROUPS:
        message = f'"{plan.by.name}" has more groups than the limit of {MOST_GROUPS:,}'
        raise refusal(message, plan.by.name.place)
    if plan.order and sample.size > MOST_ROWS_IN_TIME:
        message = f"with `order`, a fit has a limit of {MOST_ROWS_IN_TIME:,} rows"
        raise refusal(message, plan.order.name.place)
