"""Regression: the method of a spec's `fits`."""

from reportgen.methods.method import Method
from reportgen.methods.regression.charts import residuals, scatter, terms
from reportgen.methods.regression.computing.fitting import fit
from reportgen.methods.regression.computing.plan import plan_fit
from reportgen.methods.regression.exam import LineExamining
from reportgen.methods.regression.families import with_families
from reportgen.methods.regression.names import claimed_name, subject
from reportgen.methods.regression.outline import outline, overview
from reportgen.methods.regression.sheets import sheets
from reportgen.methods.regression.spec import FitSpec
from reportgen.methods.regression.tables import (
    anova,
    between,
    coefficients,
    compare,
    data,
    decomposition,
    effects,
    means,
    predictions,
    worksheet,
)
from reportgen.methods.regression.words import bias, diagnostics, matrices, notes, steps, summary

__all__ = ["METHOD", "FitSpec"]

_LEAST_SQUARES = Method(
    kind="formula",
    spec=FitSpec,
    plan=plan_fit,
    compute=fit,
    blocks=(
        summary.summary,
        data.data,
        worksheet.worksheet,
        steps.steps,
        compare.compare,
        compare.groups,
        means.means,
        between.between,
        decomposition.decomposition,
        predictions.predictions,
        coefficients.coefficients,
        effects.effects,
        anova.anova,
        diagnostics.diagnostics,
        matrices.matrices,
        bias.bias,
    ),
    plots=(
        scatter.scatter,
        residuals.residuals,
        residuals.qq,
        residuals.influence,
        residuals.autocorrelation,
        decomposition.decomposition_plot,
        terms.coefficients,
        effects.effects_plot,
        terms.partial,
    ),
    notes=notes.NOTES,
    outline=outline,
    overview=overview,
    subject=subject,
    findings=summary.findings,
    sheets=sheets,
    figure_name=claimed_name,
    examining=LineExamining(),
)
METHOD = with_families(_LEAST_SQUARES)
