"""What a fit with `absorb` or `instruments` has in place of a plain fit's parts."""

from collections.abc import Iterator, Sequence

from reportgen.blocks.kinds import Item, Section
from reportgen.methods.regression.charts import terms
from reportgen.methods.regression.outline import has_tangled_terms
from reportgen.methods.regression.projected import charts, diagnostics, summary, tables
from reportgen.methods.regression.projected.computing.fit import ProjectedFit
from reportgen.methods.regression.projected.computing.fitting import fit_projected
from reportgen.methods.regression.projected.computing.plan import plan_projected
from reportgen.methods.regression.projected.declared import first_stage
from reportgen.methods.regression.spec import FitSpec
from reportgen.methods.regression.tables import compare, data, effects
from reportgen.methods.regression.variants import Variant
from reportgen.spec.layout import Block


def _mark(spec: FitSpec) -> str:
    return "has `absorb`" if spec.absorb else "has `instruments`"


def _outline(fit: ProjectedFit, level: int, plots: Sequence[Block]) -> Iterator[Item]:
    yield summary.summary.of(fit)
    yield from plots
    if not plots:
        yield charts.scatter.of(fit)
    if has_tangled_terms(fit):
        yield from (Section(level, "heading.effects"), effects.effects.of(fit))
    if fit.groups:
        yield from (Section(level, "heading.groups"), compare.groups.of(fit))
    if fit.predictions:
        yield from (Section(level, "heading.predictions"), tables.predictions.of(fit))
    if not fit.plan.settings.inference:
        return
    yield from (Section(level, "heading.coefficients"), tables.coefficients.of(fit))
    if fit.first_stages:
        yield from (Section(level, "heading.first_stage"), first_stage.of(fit))
    yield from (Section(level, "heading.diagnostics"), diagnostics.diagnostics.of(fit))


PROJECTED = Variant(
    mark=_mark,
    plan=plan_projected,
    compute=fit_projected,
    outline=_outline,
    findings=summary.findings,
    blocks=(
        summary.summary,
        tables.coefficients,
        first_stage,
        tables.predictions,
        diagnostics.diagnostics,
        data.data,
        compare.compare,
        compare.groups,
        effects.effects,
    ),
    plots=(charts.scatter, charts.partial, terms.coefficients, effects.effects_plot),
)
