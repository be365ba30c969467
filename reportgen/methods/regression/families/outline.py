"""The blocks that suit a fit with a `family`, for a spec that lists none."""

from collections.abc import Iterator, Sequence

from reportgen.blocks.kinds import Item, Section
from reportgen.methods.regression.families.charts import residuals, scatter
from reportgen.methods.regression.families.computing.fit import FamilyFit
from reportgen.methods.regression.families.diagnostics import diagnostics
from reportgen.methods.regression.families.steps import steps
from reportgen.methods.regression.families.summary import summary
from reportgen.methods.regression.families.tables import coefficients, groups, predictions
from reportgen.methods.regression.tables.effects import effects
from reportgen.spec.layout import Block

ENOUGH_FOR_RESIDUALS = 200


def outline(fit: FamilyFit, level: int, plots: Sequence[Block]) -> Iterator[Item]:
    settings = fit.plan.settings
    yield summary.of(fit)
    yield from plots
    if fit.design.regressors:
        if not plots:
            yield scatter.of(fit, show=("band", "predictions"))
        yield from (Section(level, "heading.effects"), effects.of(fit))
    if fit.groups:
        yield from (Section(level, "heading.groups"), groups.of(fit))
    if fit.predictions:
        yield from (Section(level, "heading.predictions"), predictions.of(fit))
    if settings.shows_working(fit.rows_used):
        yield from (Section(level, "heading.working"), steps.of(fit))
    if settings.inference:
        yield from (Section(level, "heading.coefficients"), coefficients.of(fit))
        yield from (Section(level, "heading.diagnostics"), diagnostics.of(fit))
        if fit.design.regressors and fit.rows_used >= ENOUGH_FOR_RESIDUALS:
            yield residuals.of(fit)
