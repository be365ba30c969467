"""`decomposition`: total variance as explained plus residual, for the fit and the broken line."""

from collections.abc import Iterable, Iterator

from reportgen.blocks.cells import Content, above_total, row
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.document.chart import Axis, Bars, Chart
from reportgen.document.nodes import Cell, Figure, Node, TableNode
from reportgen.document.text import Math, Text
from reportgen.language.digits import column, figure
from reportgen.methods.regression.charts.options import RowsPlot
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.notes import means_are_telling
from reportgen.methods.regression.computing.variance import VarianceSplit, splits
from reportgen.methods.regression.names import SYMBOLS, caption_of, response_name
from reportgen.problems import refusal
from reportgen.spec.layout import FiguresBlock


@view(FiguresBlock)
def decomposition(fit: Fit, block: FiguresBlock, names: Names) -> Iterator[Node]:
    """Total variance as explained plus residual."""
    shown = _shown(fit, "eta2" in block.figures if block.figures else means_are_telling(fit))
    amounts = [value for split in shown.values() for value in _amounts(fit, split)]
    numbers = iter(column(amounts, 6, 6))
    columns: list[list[Content]] = []
    for split in shown.values():
        shares = (split.explained_share, split.residual_share, 1 if fit.var_y else None)
        columns += [[next(numbers) for _ in shares], [names.percent(share) for share in shares]]
    labels = [names.say(f"table.{name}") for name in ("explained", "residual", "total")]
    amount = names.say("table.ss" if fit.shows_sample_variances else "table.variance")
    head = (
        row("", *(Cell(_title(fit, kind, names), 2) for kind in shown)),
        row("", *[amount, names.say("table.share")] * len(shown)),
    )
    rows = above_total(zip(labels, *columns, strict=True), names)
    caption = caption_of(names, "decomposition", fit)
    yield TableNode(head, rows, caption, _note(fit, len(shown), names))
    if fit.var_explained is not None and fit.var_y:
        yield _figure(fit, shown, names)


@view(RowsPlot, kind="decomposition")
def decomposition_plot(fit: Fit, plot: RowsPlot, names: Names) -> Iterator[Figure]:
    """Total variance as one bar, explained and residual."""
    if fit.var_explained is None or not fit.var_y:
        hint = "that takes an unconstrained fit, and a y that varies"
        raise refusal(f'the variance of the fit "{fit.name}" does not split', plot.place, hint)
    yield _figure(fit, _shown(fit, means_are_telling(fit)), names)


def _shown(fit: Fit, with_means: bool) -> dict[str, VarianceSplit]:
    return {kind: split for kind, split in splits(fit).items() if kind == "fit" or with_means}


def _amounts(fit: Fit, split: VarianceSplit) -> tuple[float | None, ...]:
    """Explained, residual and total."""
    if fit.shows_sample_variances:
        return split.ss_explained, split.ss_residual, fit.quantities().get("ss_y")
    return split.explained, split.residual, fit.var_y


def _name(fit: Fit, kind: str, names: Names) -> str:
    if kind == "means":
        return names.word("table.broken_line")
    return names.word("table.line" if fit.is_line else "table.model")


def _title(fit: Fit, kind: str, names: Names) -> Text:
    index = "eta2" if kind == "means" else "r2"
    value = figure(fit.figure(index))
    return (f"{_name(fit, kind, names)}: ", Math(SYMBOLS[index]), "\u00a0=\u00a0", value)


def _note(fit: Fit, count: int, names: Names) -> Text:
    if fit.var_y is None:
        return names.say("table.no_var_y")
    if not fit.var_y:
        return names.say("summary.constant_y", y=names.stressed(response_name(names, fit)))
    if fit.var_explained is None:
        return names.say("table.no_split")
    return names.say("table.r2_below_eta2") if count > 1 else ()


def _figure(fit: Fit, shown: dict[str, VarianceSplit], names: Names) -> Figure:
    def labels(shares: Iterable[float | None]) -> tuple[str, ...]:
        return tuple(names.language.plain(names.percent(share)) for share in shares)

    total, count = _amounts(fit, shown["fit"])[-1] or 0, len(shown)
    heights = tuple(map(float, range(count)))
    middles = tuple(_amounts(fit, split)[0] or 0 for split in shown.values())
    explained = labels(split.explained_share for split in shown.values())
    residual = labels(split.residual_share for split in shown.values())
    marks = (
        Bars(heights, (0.0,) * count, middles, 0, names.word("table.explained"), explained),
        Bars(heights, middles, (total,) * count, None, names.word("table.residual"), residual),
    )
    y = response_name(names, fit)
    title = "chart.squares_of" if fit.shows_sample_variances else "chart.variance_of"
    across = Axis(names.word(title, y=y), limits=(0, total))
    up = Axis(categories=tuple(_name(fit, kind, names) for kind in shown))
    alt = names.word("alt.decomposition", y=y, share=names.percent(fit.r2))
    chart = Chart(across, up, marks, alt, aspect=0.14 + 0.07 * count)
    return Figure(chart, caption_of(names, "decomposition_plot", fit))
