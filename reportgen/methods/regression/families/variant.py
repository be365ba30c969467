"""What a fit with a `family` has in place of a plain fit's parts."""

from reportgen.methods.regression.charts import terms
from reportgen.methods.regression.families import charts, diagnostics, steps, summary, tables
from reportgen.methods.regression.families.computing.fitting import fit_family
from reportgen.methods.regression.families.computing.plan import plan_family
from reportgen.methods.regression.families.outline import outline
from reportgen.methods.regression.families.sheets import sheets
from reportgen.methods.regression.tables import compare, data, effects
from reportgen.methods.regression.variants import Variant

FAMILY = Variant(
    mark=lambda spec: f"is a {spec.family} model",
    plan=plan_family,
    compute=fit_family,
    outline=outline,
    findings=summary.findings,
    sheets=sheets,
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
