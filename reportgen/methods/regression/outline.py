"""The blocks and plots of plain least squares, and which suit a spec that lists none."""

from collections.abc import Iterator, Sequence

from reportgen.blocks.kinds import Item, Section
from reportgen.methods.regression.charts import terms
from reportgen.methods.regression.charts.residuals import autocorrelation, influence, qq, residuals
from reportgen.methods.regression.charts.scatter import scatter
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.fitting import fit as least_squares
from reportgen.methods.regression.computing.notes import means_are_telling
from reportgen.methods.regression.computing.verdicts import can_be_checked
from reportgen.methods.regression.sheets import sheet
from reportgen.methods.regression.tables.anova import anova
from reportgen.methods.regression.tables.between import between
from reportgen.methods.regression.tables.coefficients import coefficients
from reportgen.methods.regression.tables.compare import compare, groups
from reportgen.methods.regression.tables.data import data
from reportgen.methods.regression.tables.decomposition import decomposition, decomposition_plot
from reportgen.methods.regression.tables.effects import effects, effects_plot
from reportgen.methods.regression.tables.means import means
from reportgen.methods.regression.tables.predictions import predictions, usual_intervals
from reportgen.methods.regression.tables.worksheet import worksheet
from reportgen.methods.regression.variants import Variant
from reportgen.methods.regression.words.bias import bias
from reportgen.methods.regression.words.diagnostics import diagnostics
from reportgen.methods.regression.words.matrices import matrices
from reportgen.methods.regression.words.steps import steps
from reportgen.methods.regression.words.summary import findings, summary
from reportgen.spec.layout import Block

ENOUGH_TO_CHECK, MOST_ON_ONE_PLOT, MOST_LABELLED, MOST_MEANS = 20, 6, 30, 30


def overview(fits: Sequence[Fit], has_plots: bool) -> Iterator[Item]:
    """Fits of one response side by side, and on one plot if they share their x."""
    by_response: dict[str, list[Fit]] = {}
    for fit in fits:
        by_response.setdefault(fit.plan.formula.response.name, []).append(fit)
    for rivals in by_response.values():
        if len(rivals) > 1:
            yield compare.of(*rivals)
            if not has_plots and len(rivals) <= MOST_ON_ONE_PLOT and _share_one_x(rivals):
                yield scatter.of(*rivals, show=() if rivals[0].plan.spec.family else ("equation",))


def _outline(fit: Fit, level: int, plots: Sequence[Block]) -> Iterator[Item]:
    yield summary.of(fit)
    yield from plots
    if not plots and fit.design.regressors:
        yield scatter.of(fit, show=tuple(_features(fit)))
    if has_tangled_terms(fit):
        yield from (Section(level, "heading.effects"), effects.of(fit))
    if fit.groups:
        yield from (Section(level, "heading.groups"), groups.of(fit), between.of(fit))
    settings = fit.plan.settings
    is_worked = settings.shows_working(fit.points.total if fit.points else 0)
    if fit.is_line and is_worked:
        yield Section(level, "heading.working")
        if fit.points:
            yield worksheet.of(fit)
        yield steps.of(fit)
    if fit.is_line and fit.var_explained is not None and fit.var_y:
        yield from (Section(level, "heading.decomposition"), decomposition.of(fit))
    if fit.predictions or fit.forecasts:
        yield Section(level, "heading.predictions")
        columns = usual_intervals(fit) if settings.inference else ["value"]
        yield predictions.of(fit, columns=(*columns, "working") if is_worked else tuple(columns))
    if settings.inference:
        yield from _inference(fit, level)


def _inference(fit: Fit, level: int) -> Iterator[Item]:
    if not fit.is_line or any(c.se is not None for c in fit.coefficients.values()):
        yield from (Section(level, "heading.coefficients"), coefficients.of(fit))
    if len(fit.design.regressors) > 1 and fit.sigma and not fit.estimate.constraints:
        yield anova.of(fit)
    worth_checking = not fit.is_line or fit.plan.order or fit.rows_used >= ENOUGH_TO_CHECK
    if can_be_checked(fit) and worth_checking:
        yield from (Section(level, "heading.diagnostics"), diagnostics.of(fit), residuals.of(fit))
        if fit.rho is not None:
            yield autocorrelation.of(fit)


def has_tangled_terms(fit: Fit) -> bool:
    """Whether some column has no one coefficient, as in a parabola or an interaction."""
    return fit.solved and any(effect.change.varies for effect in fit.effects.values())


def _share_one_x(fits: Sequence[Fit]) -> bool:
    if any(fit.plan.spec.is_projected for fit in fits):
        return False
    columns = {tuple(request.name for request in fit.plan.formula.regressors) for fit in fits}
    is_one_number = all(
        len(fit.plan.formula.regressors) == 1 and fit.design.variables for fit in fits
    )
    scales = {(fit.plan.spec.family is None, fit.plan.spec.exposure) for fit in fits}
    return len(columns) == 1 and is_one_number and len(scales) == 1


def _features(fit: Fit) -> Iterator[str]:
    yield from ("equation", "predictions")
    if fit.dataset.spec.label and fit.rows_used <= MOST_LABELLED:
        yield "labels"
    few_means = fit.broken_line and len(fit.broken_line.cells) <= MOST_MEANS
    if few_means and means_are_telling(fit) and not fit.groups:
        yield "means"


LEAST_SQUARES = Variant(
    mark=lambda spec: "is plain least squares",
    compute=least_squares,
    outline=_outline,
    findings=findings,
    sheet=sheet,
    blocks=(
        summary,
        data,
        worksheet,
        steps,
        compare,
        groups,
        means,
        between,
        decomposition,
        predictions,
        coefficients,
        effects,
        anova,
        diagnostics,
        matrices,
        bias,
    ),
    plots=(
        scatter,
        residuals,
        qq,
        influence,
        autocorrelation,
        decomposition_plot,
        terms.coefficients,
        effects_plot,
        terms.partial,
    ),
)
