"""Regression: the method of a spec's `fits`."""

from reportgen.methods.method import Method
from reportgen.methods.regression.charts import residuals, scatter, terms
from reportgen.methods.regression.computing.fitting import fit
from reportgen.methods.regression.exam import LineExamining
from reportgen.methods.regression.names import claimed_name, subject
from reportgen.methods.regression.outline import outline, overview
from reportgen.methods.regression.projected.declared import WEAK_INSTRUMENTS, first_stage
from reportgen.methods.regression.sheets import sheet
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
from reportgen.methods.regression.variants import Variant, Variants
from reportgen.methods.regression.words import bias, diagnostics, matrices, notes, steps, summary

__all__ = ["METHOD", "FitSpec"]

_LEAST_SQUARES = Variant(
    mark=lambda spec: "is plain least squares",
    compute=fit,
    outline=outline,
    findings=summary.findings,
    sheet=sheet,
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
)
_FITS = Variants(_LEAST_SQUARES)
METHOD = Method(
    spec=FitSpec,
    plan=_FITS.plan,
    compute=_FITS.compute,
    blocks=[_FITS.for_all(view, "block") for view in (*_LEAST_SQUARES.blocks, first_stage)],
    plots=[_FITS.for_all(view, "plot") for view in _LEAST_SQUARES.plots],
    notes=(*notes.NOTES, WEAK_INSTRUMENTS),
    outline=_FITS.outline,
    overview=overview,
    subject=subject,
    findings=_FITS.findings,
    sheets=_FITS.sheets,
    figure_name=claimed_name,
    examining=LineExamining(),
)
