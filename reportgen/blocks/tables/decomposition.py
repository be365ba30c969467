"""`decomposition`: total variance as explained plus residual, for the fit and the broken line."""

from collections.abc import Iterator
from dataclasses import dataclass

from reportgen.analysis.fit import Fit
from reportgen.analysis.notes import has_sparse_means
from reportgen.blocks.maths import SYMBOLS
from reportgen.blocks.names import Voice
from reportgen.blocks.tables.cells import Content, row
from reportgen.document.chart import Axis, Bars, Chart
from reportgen.document.nodes import Cell, Figure, Node, Table
from reportgen.document.text import Math, Text
from reportgen.language.digits import column, figure
from reportgen.problems import refusal
from reportgen.spec.models import Block, PlotSpec


@dataclass(frozen=True)
class _Split:
    name: str
    index: str
    share: float | None
    explained: float | None
    residual: float | None


def decomposition(fit: Fit, block: Block, voice: Voice) -> Iterator[Node]:
    splits = _splits(fit, voice, "eta2" in block.figures if block.figures else None)
    amounts = [value for split in splits for value in (split.explained, split.residual, fit.var_y)]
    numbers = iter(column(amounts, 6, 6))
    columns: list[list[Content]] = []
    for split in splits:
        parts = [split.explained, split.residual, fit.var_y]
        shares = [part / fit.var_y if part is not None and fit.var_y else None for part in parts]
        columns += [[next(numbers) for _ in parts], [voice.percent(share) for share in shares]]
    names = [voice.say(f"table.{name}") for name in ("explained", "residual", "total")]
    rows = [row(name, *cells) for name, *cells in zip(names, *columns, strict=True)]
    rows[-1] = row(*rows[-1].cells, kind="total")
    head = (
        row("", *(Cell(_titled(split), 2) for split in splits)),
        row("", *[voice.say("table.variance"), voice.say("table.share")] * len(splits)),
    )
    yield Table(
        head, tuple(rows), voice.caption("decomposition", fit), _note(fit, len(splits), voice)
    )
    if fit.var_explained is not None and fit.var_y:
        yield _figure(fit, splits, voice)


def decomposition_plot(fit: Fit, plot: PlotSpec, voice: Voice) -> Iterator[Figure]:
    if fit.var_explained is None or not fit.var_y:
        hint = "that takes an unconstrained fit, and a y that varies"
        raise refusal(f'the variance of the fit "{fit.name}" does not split', plot.place, hint)
    yield _figure(fit, _splits(fit, voice), voice)


def _splits(fit: Fit, voice: Voice, with_means: bool | None = None) -> list[_Split]:
    name = voice.word("table.line" if fit.is_line else "table.model")
    splits = [_Split(name, "r2", fit.r2, fit.var_explained, fit.var_residual)]
    if with_means is None:
        with_means = not (has_sparse_means(fit) or fit.plan.spec.on_means)
    if with_means and fit.eta2 is not None and fit.var_y:
        parts = (fit.eta2 * fit.var_y, (1 - fit.eta2) * fit.var_y)
        splits.append(_Split(voice.word("table.broken_line"), "eta2", fit.eta2, *parts))
    return splits


def _titled(split: _Split) -> Text:
    return (f"{split.name}: ", Math(SYMBOLS[split.index]), "\u00a0=\u00a0", figure(split.share))


def _note(fit: Fit, count: int, voice: Voice) -> Text:
    if fit.var_y is None:
        return voice.say("table.no_var_y")
    if not fit.var_y:
        return voice.say("summary.constant_y", y=voice.stressed(voice.response(fit)))
    if fit.var_explained is None:
        return voice.say("table.no_split")
    return voice.say("table.r2_below_eta2") * (count > 1)


def _figure(fit: Fit, splits: list[_Split], voice: Voice) -> Figure:
    total, heights = fit.var_y or 0, tuple(map(float, range(len(splits))))
    middles = tuple(split.explained or 0 for split in splits)

    def bars(
        part: str, series: int | None, start: tuple[float, ...], end: tuple[float, ...]
    ) -> Bars:
        shares = (voice.percent((b - a) / total) for a, b in zip(start, end, strict=True))
        labels = tuple(map(voice.language.plain, shares))
        return Bars(heights, start, end, series, voice.word(f"table.{part}"), labels)

    marks = (
        bars("explained", 0, (0.0,) * len(splits), middles),
        bars("residual", None, middles, (total,) * len(splits)),
    )
    y = voice.response(fit)
    chart = Chart(
        Axis(voice.word("chart.variance_of", y=y), limits=(0, total)),
        Axis(categories=tuple(split.name for split in splits)),
        marks,
        voice.word("alt.decomposition", y=y, share=voice.percent(fit.r2)),
        aspect=0.14 + 0.07 * len(splits),
    )
    return Figure(chart, voice.caption("decomposition_plot", fit))
