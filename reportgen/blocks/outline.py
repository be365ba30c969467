"""What a report holds when the spec does not say: the blocks that suit its fits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from reportgen.analysis.fit import Fit
from reportgen.analysis.notes import has_sparse_means
from reportgen.analysis.study import Study
from reportgen.spec.located import Scalar
from reportgen.spec.models import Block, BlockKind, PlotSpec

MOST_IN_FULL, ENOUGH_TO_CHECK = 12, 20


@dataclass(frozen=True)
class Section:
    """A heading: the phrase `heading.KEY`, or a fit's title."""

    level: int
    key: str = ""
    fit: Fit | None = None


Item = Block | PlotSpec | Section


def outline(study: Study) -> list[Item]:
    spec, fits = study.spec, list(study.fits.values())
    if spec.report is not None:
        return list(spec.report)
    plots = [Block(kind="plot", plot=name) for name in spec.plots]
    if len(fits) == 1:
        items = list(_one_fit(fits[0], 1, plots))
    else:
        items = list(_overview(fits, plots))
        for fit in fits:
            items += [
                Section(1, fit=fit),
                *(
                    _one_fit(fit, 2, [])
                    if len(fits) <= MOST_IN_FULL
                    else [block_of("summary", fit)]
                ),
            ]
    if any(claim.rounding or claim.misprint for claims in spec.expect.values() for claim in claims):
        items += [Section(1, "errata"), Block(kind="errata")]
    return items


def _overview(fits: Sequence[Fit], plots: list[Block]) -> Iterator[Item]:
    """Fits of one response side by side, and on one plot if they share their x."""
    families: dict[str, list[Fit]] = {}
    for fit in fits:
        families.setdefault(fit.plan.formula.response.name, []).append(fit)
    compared = [family for family in families.values() if len(family) > 1]
    if compared or plots:
        yield Section(1, "overview")
    for family in compared:
        yield block_of("compare", *family)
        axes = {
            tuple(str(request.name) for request in fit.plan.formula.regressors) for fit in family
        }
        simple = all(
            len(fit.design.variables) == len(fit.plan.formula.regressors) == 1 for fit in family
        )
        if not plots and len(axes) == 1 and simple and len(family) <= 6:
            yield plot_of("scatter", family, show=("equation",))
    yield from plots


def _one_fit(fit: Fit, level: int, plots: list[Block]) -> Iterator[Item]:
    if level == 1:
        yield Section(level, "result")
    yield block_of("summary", fit)
    yield from plots
    if not plots and fit.design.regressors:
        yield plot_of("scatter", [fit], show=tuple(_features(fit)))
    if fit.groups:
        yield from (Section(level, "groups"), block_of("groups", fit), block_of("between", fit))
    if fit.is_line:
        yield Section(level, "working")
        yield from [block_of("worksheet", fit)] * bool(fit.points) + [block_of("steps", fit)]
        if fit.var_explained is not None and fit.var_y:
            yield from (Section(level, "decomposition"), block_of("decomposition", fit))
    if fit.predictions or fit.forecasts:
        everything = tuple(map(Scalar, ("interval", "new_interval", "working")))
        yield Section(level, "predictions")
        yield Block(kind="predictions", fits=(Scalar(fit.name),), columns=everything)
    if not fit.is_line or any(c.se is not None for c in fit.coefficients.values()):
        yield from (Section(level, "coefficients"), block_of("coefficients", fit))
    if len(fit.design.regressors) > 1 and fit.sigma and not fit.estimate.constraints:
        yield block_of("anova", fit)
    if (
        fit.points
        and fit.sigma
        and (not fit.is_line or fit.plan.order or fit.rows_used >= ENOUGH_TO_CHECK)
    ):
        yield from (
            Section(level, "diagnostics"),
            block_of("diagnostics", fit),
            plot_of("residuals", [fit]),
        )
        yield from [plot_of("autocorrelation", [fit])] * (fit.rho is not None)


def _features(fit: Fit) -> Iterator[str]:
    yield from ("equation", "predictions")
    if fit.source.spec.label and fit.rows_used <= 30:
        yield "labels"
    few_means = fit.broken_line and len(fit.broken_line.cells) <= 30 and not has_sparse_means(fit)
    if few_means and not fit.groups and not fit.plan.spec.on_means:
        yield "means"


def block_of(kind: BlockKind, *fits: Fit) -> Block:
    return Block(kind=kind, fits=tuple(Scalar(fit.name) for fit in fits))


def plot_of(kind: Any, fits: Sequence[Fit], show: tuple[Any, ...] = ()) -> PlotSpec:
    return PlotSpec(kind=kind, fits=tuple(Scalar(fit.name) for fit in fits), show=show)
