"""`decomposition`: total variance as explained plus residual, for the fit and the broken line."""

from collections.abc import Iterator
from dataclasses import dataclass

from reportgen.blocks.cells import Content, row
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.document.chart import Axis, Bars, Chart
from reportgen.document.nodes import Cell, Figure, Node, Table
from reportgen.document.text import Math, Text
from reportgen.language.digits import column, figure
from reportgen.methods.regression.charts.options import RowsPlot
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.notes import means_are_telling
from reportgen.methods.regression.names import SYMBOLS, caption_of, response_name
from reportgen.problems import refusal
from reportgen.spec.layout import FiguresBlock


@dataclass(frozen=True)
class _Split:
    name: str
    index: str
    share: float | None
    explained: float | None
    residual: float | None


@view(FiguresBlock)
def decomposition(fit: Fit, block: FiguresBlock, names: Names) -> Iterator[Node]:
    """Total variance as explained plus residual."""
    splits = _splits(fit, names, "eta2" in block.figures if block.figures else None)
    amounts = [value for split in splits for value in (split.explained, split.residual, fit.var_y)]
    numbers = iter(column(amounts, 6, 6))
    columns: list[list[Content]] = []
    for split in splits:
        parts = [split.explained, split.residual, fit.var_y]
        shares = [part / fit.var_y if part is not None and fit.var_y else None for part in parts]
        columns += [[next(numbers) for _ in parts], [names.percent(share) for share in shares]]
    labels = [names.say(f"table.{name}") for name in ("explained", "residual", "total")]
    rows = [row(name, *cells) for name, *cells in zip(labels, *columns, strict=True)]
    rows[-1] = row(*rows[-1].cells, kind="total")
    head = (
        row("", *(Cell(_titled(split), 2) for split in splits)),
        row("", *[names.say("table.variance"), names.say("table.share")] * len(splits)),
    )
    yield Table(
        head, tuple(rows), caption_of(names, "decomposition", fit), _note(fit, len(splits), names)
    )
    if fit.var_explained is not None and fit.var_y:
        yield _figure(fit, splits, names)


@view(RowsPlot, kind="decomposition")
def decomposition_plot(fit: Fit, plot: RowsPlot, names: Names) -> Iterator[Figure]:
    """Total variance as one bar, explained and residual."""
    if fit.var_explained is None or not fit.var_y:
        hint = "that takes an unconstrained fit, and a y that varies"
        raise refusal(f'the variance of the fit "{fit.name}" does not split', plot.place, hint)
    yield _figure(fit, _splits(fit, names), names)


def _splits(fit: Fit, names: Names, with_means: bool | None = None) -> list[_Split]:
    name = names.word("table.line" if fit.is_line else "table.model")
    splits = [_Split(name, "r2", fit.r2, fit.var_explained, fit.var_residual)]
    if with_means is None:
        with_means = means_are_telling(fit)
    if with_means and fit.eta2 is not None and fit.var_y:
        parts = (fit.eta2 * fit.var_y, (1 - fit.eta2) * fit.var_y)
        splits.append(_Split(names.word("table.broken_line"), "eta2", fit.eta2, *parts))
    return splits


def _titled(split: _Split) -> Text:
    return (f"{split.name}: ", Math(SYMBOLS[split.index]), "\u00a0=\u00a0", figure(split.share))


def _note(fit: Fit, count: int, names: Names) -> Text:
    if fit.var_y is None:
        return names.say("table.no_var_y")
    if not fit.var_y:
        return names.say("summary.constant_y", y=names.stressed(response_name(names, fit)))
    if fit.var_explained is None:
        return names.say("table.no_split")
    return names.say("table.r2_below_eta2") * (count > 1)


def _figure(fit: Fit, splits: list[_Split], names: Names) -> Figure:
    total, heights = fit.var_y or 0, tuple(map(float, range(len(splits))))
    middles = tuple(split.explained or 0 for split in splits)

    def bars(
        part: str, series: int | None, start: tuple[float, ...], end: tuple[float, ...]
    ) -> Bars:
        shares = (names.percent((b - a) / total) for a, b in zip(start, end, strict=True))
        labels = tuple(map(names.language.plain, shares))
        return Bars(heights, start, end, series, names.word(f"table.{part}"), labels)

    marks = (
        bars("explained", 0, (0.0,) * len(splits), middles),
        bars("residual", None, middles, (total,) * len(splits)),
    )
    y = response_name(names, fit)
    chart = Chart(
        Axis(names.word("chart.variance_of", y=y), limits=(0, total)),
        Axis(categories=tuple(split.name for split in splits)),
        marks,
        names.word("alt.decomposition", y=y, share=names.percent(fit.r2)),
        aspect=0.14 + 0.07 * len(splits),
    )
    return Figure(chart, caption_of(names, "decomposition_plot", fit))
