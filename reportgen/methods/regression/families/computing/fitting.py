"""The pipeline of a fit that has a `family`."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal

import numpy as np

from reportgen.formula.expressions import UNIT, Stack
from reportgen.methods.regression.computing import statistics
from reportgen.methods.regression.computing.estimate import design_for, estimate_rows, rank_problem
from reportgen.methods.regression.computing.fitting import check_limits
from reportgen.methods.regression.computing.hypotheses import named_tests
from reportgen.methods.regression.computing.inspection import (
    ShownQuestions,
    ShownRows,
    sampling_share,
)
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.methods.regression.computing.predictions import with_predictions
from reportgen.methods.regression.computing.time_order import TimeOrder
from reportgen.methods.regression.families.computing.fit import FamilyFit, Reweighted
from reportgen.methods.regression.families.computing.inspection import FamilyInspection, inspect
from reportgen.methods.regression.families.computing.outcome import outcome_of
from reportgen.methods.regression.families.computing.scoring import (
    Model,
    NoMaximumError,
    Peak,
    climb,
)
from reportgen.methods.regression.families.computing.separation import no_maximum
from reportgen.problems import refusal
from reportgen.sample.dataset import Dataset
from reportgen.sample.questions import Totals
from reportgen.sample.rows import Rows
from reportgen.sample.sample import Sample, select
from reportgen.stats.exact import Floats, as_decimals, defined, precisely
from reportgen.stats.inference import Test, chi2_test

_TOLERANCE, _TOLERANCE_FOR_A_START = 1e-10, 1e-3


def fit_family(dataset: Dataset, plan: FitPlan) -> FamilyFit:
    sample = select(dataset, plan)
    check_limits(sample, dataset, plan)
    design = design_for(sample, dataset, plan)
    plain = estimate_rows(sample, dataset, design)
    outcome = outcome_of(sample, dataset, plan, design)
    if plain.solution.dependent:
        raise rank_problem(plain, plan)
    share = sampling_share(sample.size, plan, len(design.names))
    start, exposed = _begin(Model(plain, outcome), sample, dataset, plan, share)
    if _is_constant(start):
        message = f'"{design.response.name}" is the same in every row of the fit "{plan.name}"'
        raise refusal(message, plan.formula.source.place, "there is nothing to explain")
    try:
        pooled = _solve(start, exposed)
    except NoMaximumError as error:
        raise no_maximum(error, Model(plain, outcome), sample, plan) from None
    if plan.by is None:
        return pooled
    parts = sample.named_groups()
    groups = {level: _group(pooled, part, level, share) for level, part in parts.items()}
    tests = {**pooled.tests, "chow": _groups_test(pooled, list(groups.values()))}
    return replace(pooled, groups=groups, other_tests=tests)


def _begin(
    model: Model, sample: Sample, dataset: Dataset, plan: FitPlan, share: float
) -> tuple[FamilyFit, float]:
    """The fit before it is solved, and its rows' mean exposure."""
    plain, outcome = model.plain, model.outcome
    shown = ShownQuestions(share, with_ends=True)
    stack = Stack([outcome.y, UNIT - outcome.y, outcome.exposure])
    totals = Totals(stack, sample.counts * sample.weights)
    answers = sample.ask(*shown.questions, totals)
    events, others, exposure = answers[totals].tolist()
    weight = events + others if outcome.family.is_binary else float(plain.summary.weight)
    start = FamilyFit(
        plan=plan,
        dataset=dataset,
        sample=sample,
        estimate=plain,
        of_rows=plain,
        outcome=outcome,
        solved=False,
        points=ShownRows(shown.read(answers), plain, sample.size, share),
        coefficients=statistics.unknown_coefficients(plain),
        n=int(plain.summary.n),
        mean_y=events / weight,
    )
    return start, exposure / weight


def _is_constant(fit: FamilyFit) -> bool:
    return fit.mean_y == 0 or (fit.family.is_binary and fit.mean_y == 1)


def _group(pooled: FamilyFit, sample: Sample, level: str, share: float) -> FamilyFit:
    """One that has no estimate keeps its size and its mean."""
    dataset, plan = pooled.dataset, pooled.plan
    plain = estimate_rows(sample, dataset, design_for(sample, dataset, plan))
    start, exposed = _begin(Model(plain, pooled.outcome), sample, dataset, plan, share)
    start = replace(start, group=level)
    if not (plain.solution.dependent or _is_constant(start)):
        with suppress(NoMaximumError):
            return _solve(start, exposed)
    return with_predictions(start)


def _solve(start: FamilyFit, mean_exposure: float) -> FamilyFit:
    assert start.sample and start.points and start.mean_y and start.n
    plan, model = start.plan, Model(start.of_rows, start.outcome)
    order = TimeOrder(start.points.rows, plan) if plan.spec.se.kind == "newey_west" else None
    if order and not start.is_pooled:
        order.refuse_ties(start.dataset)
    flat = model.flat(start.family.score_of(start.mean_y / mean_exposure))
    peak = _peak(model, start.sample, start, flat)
    null = flat if plan.formula.has_intercept else np.zeros_like(flat)
    checks = inspect(model, peak, null, start.sample, order, plan)
    estimate = _reweighted(model, peak)
    named = named_tests(estimate, plan, checks.uncertainty, start.group)

    rank, deviance = len(flat), max(peak.deviance, 0)
    df, slopes = start.n - rank, estimate.solution.coefficients.astype(float).tolist()
    likelihood, null_likelihood = (
        checks.saturated - one / 2 for one in (deviance, checks.null_deviance)
    )
    tests = {"all_slopes": _slopes_test(peak, checks, plan), "link": checks.link}
    if not start.family.is_binary:
        tests["dispersion"] = chi2_test(checks.pearson, df)
    solved = replace(
        start,
        solved=True,
        estimate=estimate,
        score=model.score(peak.position),
        checks=checks,
        uncertainty=checks.uncertainty,
        clusters=checks.clusters,
        coefficients=statistics.coefficients(estimate, checks.uncertainty),
        other_tests=tests | named,
        df_residual=df,
        intercept=slopes[0],
        slope=slopes[1] if start.is_line else None,
        deviance=deviance,
        null_deviance=checks.null_deviance,
        pseudo_r2=defined(1 - likelihood / null_likelihood) if len(slopes) > 1 else 0.0,
        dispersion=checks.pearson / df if df and not start.family.is_binary else None,
        log_likelihood=likelihood,
        aic=2 * rank - 2 * likelihood,
        bic=math.log(start.n) * rank - 2 * likelihood,
    )
    return with_predictions(solved)


def _peak(model: Model, sample: Sample, start: FamilyFit, flat: Floats) -> Peak:
    """Many rows start from the fit to a few of them, which saves most of the passes."""
    assert start.points is not None
    if start.points.complete:
        return climb(model, sample, flat, _TOLERANCE)
    few = Sample(Rows.of(start.points.rows), start.plan, start.dataset)
    try:
        near = climb(model, few, flat, _TOLERANCE_FOR_A_START).position
    except NoMaximumError:  # the few may lack a rare level or event
        near = flat
    try:
        return climb(model, sample, near, _TOLERANCE)
    except NoMaximumError as error:
        if error.is_separation or near is flat:
            raise
    # A stray row that the few lack can make theirs a hopeless start.
    return climb(model, sample, flat, _TOLERANCE)


@precisely
def _reweighted(model: Model, peak: Peak) -> Reweighted:
    plain = model.plain
    found = replace(
        plain.solution,
        coefficients=model.coefficients(peak.position),
        root=plain.solution.root @ as_decimals(peak.root),
        sse=Decimal(peak.deviance),
    )
    return Reweighted(plain.design, plain.summary, (), plain.ranges, found)


def _slopes_test(peak: Peak, checks: FamilyInspection, plan: FitPlan) -> Test:
    """Whether the regressors explain anything: by likelihood ratio, or Wald's if robust."""
    first = 1 if plan.formula.has_intercept else 0  # the first axis is then the constant
    if plan.spec.se.kind == "classical":
        return chi2_test(checks.null_deviance - peak.deviance, len(peak.position) - first)
    directions = peak.root.T[:, first:]
    return checks.uncertainty.wald(directions, peak.position[first:])


@precisely
def _groups_test(pooled: FamilyFit, groups: Sequence[FamilyFit]) -> Test:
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
