"""What a fit with a `family` has in place of a plain fit's parts."""

from collections.abc import Iterator, Sequence

from reportgen.blocks.kinds import Item, Section
from reportgen.methods.regression.charts import terms
from reportgen.methods.regression.families import charts, diagnostics, steps, summary, tables
from reportgen.methods.regression.families.computing.fit import FamilyFit
from reportgen.methods.regression.families.computing.fitting import fit_family
from reportgen.methods.regression.families.computing.plan import plan_family
from reportgen.methods.regression.families.sheets import sheet
from reportgen.methods.regression.tables import compare, data, effects
from reportgen.methods.regression.variants import Variant
from reportgen.spec.layout import Block

ENOUGH_FOR_RESIDUALS = 200


def _outline(fit: FamilyFit, level: int, plots: Sequence[Block]) -> Iterator[Item]:
    settings = fit.plan.settings
    yield summary.summary.of(fit)
    yield from plots
    if fit.design.regressors:
        if not plots:
            yield charts.scatter.of(fit, show=("band", "predictions"))
        yield from (Section(level, "heading.effects"), effects.effects.of(fit))
    if fit.groups:
        yield from (Section(level, "heading.groups"), tables.groups.of(fit))
    if fit.predictions:
        yield from (Section(level, "heading.predictions"), tables.predictions.of(fit))
    if settings.shows_working(fit.rows_used):
        yield from (Section(level, "heading.working"), steps.steps.of(fit))
    if settings.inference:
        yield from (Section(level, "heading.coefficients"), tables.coefficients.of(fit))
        yield from (Section(level, "heading.diagnostics"), diagnostics.diagnostics.of(fit))
        if fit.design.regressors and fit.rows_used >= ENOUGH_FOR_RESIDUALS:
            yield charts.residuals.of(fit)


FAMILY = Variant(
    mark=lambda spec: f"is a {spec.family} model",
    plan=plan_family,
    compute=fit_family,
    outline=_outline,
    findings=summary.findings,
    sheet=sheet,
    blocks=(
        summary.summary,
        tables.coefficients,
        tables.groups,
        tables.predictions,
        steps.steps,
        diagnostics.diagnostics,
        data.data,
        compare.compare,
        effects.effects,
    ),
    plots=(charts.scatter, charts.residuals, terms.coefficients, effects.effects_plot),
)
