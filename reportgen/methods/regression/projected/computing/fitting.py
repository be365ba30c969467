"""The pipeline of a projected fit: absorb the effects, then fit in one stage or two."""

from dataclasses import replace
from decimal import Decimal
from typing import Any

from reportgen.methods.regression.computing import statistics
from reportgen.methods.regression.computing.estimate import Estimate, design_for, estimate_rows
from reportgen.methods.regression.computing.fitting import check_limits
from reportgen.methods.regression.computing.hypotheses import named_tests, uncertainty_of
from reportgen.methods.regression.computing.inspection import Inspection, inspect, sampling_share
from reportgen.methods.regression.computing.numerics.uncertainty import Uncertainty
from reportgen.methods.regression.computing.predictions import with_predictions
from reportgen.methods.regression.projected.computing.absorption import absorb
from reportgen.methods.regression.projected.computing.columns import ProjectedColumns, Stage
from reportgen.methods.regression.projected.computing.fit import ProjectedFit
from reportgen.methods.regression.projected.computing.fixed_effects import TangledError
from reportgen.methods.regression.projected.computing.identification import require_identified
from reportgen.methods.regression.projected.computing.instruments import TwoStages, last_are_zero
from reportgen.methods.regression.projected.computing.plan import ProjectedPlan
from reportgen.problems import ReportError, refusal
from reportgen.sample.dataset import Dataset
from reportgen.sample.sample import Sample, select
from reportgen.stats.exact import NAN, defined, precisely
from reportgen.stats.inference import Test

_OF_THE_RESPONSE = ("n", "sum_y", "mean_y", "mean_yy", "var_y", "sample_var_y")


def fit_projected(dataset: Dataset, plan: ProjectedPlan) -> ProjectedFit:
    sample = select(dataset, plan)
    try:
        pooled = _fit(sample, dataset, plan)
        if plan.by is None:
            return pooled
        parts = sample.named_groups()
        groups = {name: _fit(part, dataset, plan, name) for name, part in parts.items()}
    except TangledError:
        message = f"the absorbed effects of {plan.mention} are too entangled to be told apart"
        raise refusal(message, plan.place, "absorb fewer columns") from None
    return replace(pooled, groups=groups, other_tests={**pooled.tests, "chow": Test()})


def _fit(
    sample: Sample, dataset: Dataset, plan: ProjectedPlan, group: str | None = None
) -> ProjectedFit:
    whole = design_for(sample, dataset, replace(plan, formula=plan.whole_formula))
    raw = estimate_rows(sample, dataset, whole)
    check_limits(sample, dataset, plan)
    absorption = absorb(sample, raw, plan.absorbed) if plan.absorbed else None
    stages = TwoStages(ProjectedColumns(sample, plan, raw, absorption))
    of_rows, moments = _without_instruments(stages.columns), statistics.moments(raw)
    figures: dict[str, Any] = {name: moments[name] for name in _OF_THE_RESPONSE}
    fit = ProjectedFit(
        plan=plan,
        dataset=dataset,
        sample=sample,
        group=group,
        estimate=of_rows,
        of_rows=of_rows,
        absorption=absorption,
        instruments=tuple(stages.instruments),
        **figures,
    )
    try:
        require_identified(stages)
    except ReportError:
        if group is None:
            raise
        fit = replace(fit, solved=False, coefficients=statistics.unknown_coefficients(of_rows))
    else:
        fit = _solved(fit, stages)
    return with_predictions(fit)


def _without_instruments(columns: ProjectedColumns) -> Estimate:
    raw, kept = columns.raw, [*range(len(columns.design.names)), -1]
    return replace(raw, design=columns.design, summary=raw.summary.of_columns(kept))


def _solved(fit: ProjectedFit, stages: TwoStages) -> ProjectedFit:
    columns, final, plan = stages.columns, stages.final, fit.plan
    share = sampling_share(columns.sample.size, plan, len(final.design.names))

    def inspected(stage: Stage) -> Inspection:
        seen = inspect(columns.sample, stage, plan, share, width=len(columns.raw.design.names))
        if plan.spec.se.kind == "newey_west" and not fit.is_pooled:
            seen.order.refuse_ties(fit.dataset)
        return seen

    def errors(stage: Stage) -> Uncertainty:
        return uncertainty_of(stage, plan, inspected(stage))

    seen = inspected(final)
    uncertainty = uncertainty_of(final, plan, seen)
    # Predictions use the formula's own terms, not their projections.
    estimate = replace(final, design=columns.design)
    tests = named_tests(estimate, plan, uncertainty, fit.group)
    coefficients = statistics.coefficients(estimate, uncertainty)
    first_stages = stages.first_stages(errors)
    if first_stages:
        tests |= {f"first_stage_{term}": stage.test for term, stage in first_stages.items()}
        tests |= {"wu_hausman": stages.wu_hausman(errors), "sargan": stages.sargan()}
        coefficients = {term: replace(c, vif=None) for term, c in coefficients.items()}
    slopes = last_are_zero(len(final.design.regressors), final, uncertainty)
    return replace(
        fit,
        **_goodness(final, columns),
        estimate=estimate,
        uncertainty=uncertainty,
        coefficients=coefficients,
        clusters=seen.cluster_counts,
        points=seen.points,
        second_stage=replace(seen.points, estimate=stages.second),
        within_shares=columns.within_shares(),
        first_stages=first_stages,
        other_tests=tests,
        f=slopes.statistic,
        f_p=slopes.p,
        f_df=slopes.df,
    )


@precisely
def _goodness(final: Stage, columns: ProjectedColumns) -> dict[str, Any]:
    """As `lm` with the dummies has them, or `ivreg`, which has no likelihood."""
    raw, sse, df = columns.raw.summary, final.solution.sse, Decimal(final.df)
    total, sigma2 = raw.scatter(-1, -1), sse / df if df > 0 else NAN
    found = {
        "r2": 1 - sse / total,
        "r2_adjusted": 1 - sigma2 * (raw.n - 1) / total,
        "var_residual": sse / raw.weight,
        "sigma2": sigma2,
        "sigma": sigma2.sqrt(),
    }
    if columns.absorption:
        found["r2_within"] = 1 - sse / columns.summary.sum(-1, -1)
    else:
        found["intercept"] = final.solution.coefficients[0]
    if len(final.design.regressors) == 1:
        found["slope"] = final.solution.coefficients[1]
    if not columns.plan.instruments:
        found |= statistics.criteria(raw, sse, int(raw.n - df))
    return {name: defined(value) for name, value in found.items()} | {"df_residual": int(df)}
