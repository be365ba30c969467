"""`goodness_of_fit`: whether the counts of a category fit given shares."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from reportgen.blocks import chi_squared
from reportgen.blocks.cells import above_total, row
from reportgen.blocks.examining import Examining, RowDemands
from reportgen.blocks.kinds import Item, Section, view
from reportgen.blocks.maths import chosen_steps, equation, with_rule
from reportgen.blocks.names import Names
from reportgen.blocks.opening import Opening
from reportgen.blocks.phrasing import paragraphs, sentences
from reportgen.blocks.plotting import values
from reportgen.document.chart import Axis, Chart, VerticalBars
from reportgen.document.nodes import Figure, Node, TableNode
from reportgen.document.sheet import Sheet, SheetChart, SheetColumn, SheetResult, SheetSeries
from reportgen.document.text import Number, Text
from reportgen.language.digits import column, figure
from reportgen.methods.goodness_of_fit.computing import Goodness, GoodnessSpec, compute, plan
from reportgen.methods.method import Method
from reportgen.problems import refusal
from reportgen.sample.plan import Plan
from reportgen.spec.layout import Block, ColumnsBlock, PlotSpec, ResultBlock, StepsBlock
from reportgen.spec.messages import require_known

MOST_BARS = 30
_SYMBOLS = {
    "n": "n",
    "k": "k",
    "first_share": r"\pi_1",
    "first_observed": "n_1",
    "first_expected": r"\hat n_1",
    "first_part": "c_1",
    "chi2": r"\chi^2",
    "df": r"\nu",
}


def subject(result: Goodness, names: Names) -> str:
    return names.word("goodness.subject", x=_variable(result, names))


def _variable(result: Goodness, names: Names) -> str:
    return names.variable(result.dataset, result.plan.needs[0].name)


def _in_sentence(result: Goodness, names: Names) -> Text:
    return names.definite(result.dataset, result.plan.needs[0].name)


def _levels(result: Goodness, names: Names) -> tuple[str, ...]:
    name = result.plan.needs[0].name
    return tuple(names.label(result.dataset, name, level) for level in result.levels)


@Opening
def opening(result: Goodness, names: Names) -> Text:
    test, x = result.test, _in_sentence(result, names)
    if not test.df:
        return names.say("goodness.undefined", x=x)
    shares = names.say("goodness.equal" if result.is_uniform else "goodness.given", k=test.df + 1)
    key = "goodness.distance" if test.statistic else "goodness.perfect"
    found = [names.say(key, x=x, n=test.n, shares=shares, chi2=figure(test.statistic))]
    if result.plan.settings.inference:
        found.append(chi_squared.verdict("goodness", test, names))
    return sentences(found)


@view(ResultBlock)
def summary(result: Goodness, block: ResultBlock, names: Names) -> Iterator[Node]:
    """The result in words."""
    levels = [names.say("name.quoted", name=level) for level in _levels(result, names)]
    yield from paragraphs(opening.unless_said(result, names))
    yield from paragraphs(chi_squared.leading_cells(result.test, levels.__getitem__, names))


@view(ColumnsBlock)
def worksheet(result: Goodness, block: ColumnsBlock, names: Names) -> Iterator[Node]:
    """The table of the working."""
    test = result.test
    expected = chi_squared.expected_counts(test)
    decimals = expected[0].decimals
    columns = {  # each with its total
        "observed": [Number(count) for count in [*test.observed.tolist(), test.n]],
        "shares": column([*result.shares, 1], digits=5, exact=5),
        "expected": [*expected, Number(test.n, decimals)],
        "gaps": [Number(gap, decimals) for gap in [*test.gaps.tolist(), 0]],
        "parts": [Number(part, 3) for part in [*test.parts.tolist(), test.statistic]],
    }
    require_known(block.columns, list(columns), "no column")
    shown: Sequence[str] = block.columns or list(columns)
    head = row(_variable(result, names), *(names.say(f"goodness.{key}") for key in shown))
    labels = [*_levels(result, names), names.say("table.total")]
    yield TableNode(
        (head,),
        above_total(zip(labels, *(columns[key] for key in shown), strict=True), names),
        names.caption(names.say("goodness.caption", x=_in_sentence(result, names)), result),
        names.say("goodness.note") if "parts" in shown else (),
    )


@view(StepsBlock)
def steps(result: Goodness, block: StepsBlock, names: Names) -> Iterator[Node]:
    """The formulas, with the numbers put in."""
    symbols, inference = _SYMBOLS | dict.fromkeys(result.terms, "c"), result.plan.settings.inference
    for step in chosen_steps(result, block):
        if step.name == "df" and not (inference or block.figures):
            continue
        found = equation(step, symbols, names.say(f"goodness.{step.name}"), names.language)
        yield with_rule(found, r"\chi^2 = \sum_i c_i") if step.name == "chi2" else found
    if inference and not block.figures:
        yield from chi_squared.table_reading(result.test, names)


@view(PlotSpec)
def bars(result: Goodness, plot: PlotSpec, names: Names) -> Iterator[Node]:
    """Shares, as bars."""
    if len(result.levels) > MOST_BARS:
        raise refusal(f"these bars show at most {MOST_BARS} levels", plot.place)
    at, test = np.arange(len(result.levels), dtype=float), result.test
    seen, due = names.word("chi2.observed"), names.word("chi2.expected")
    marks = (
        VerticalBars(values(at - 0.38), values(at), values(test.observed), series=0, name=seen),
        VerticalBars(values(at), values(at + 0.38), values(test.expected), series=1, name=due),
    )
    caption = names.say("goodness.caption", x=_in_sentence(result, names))
    x = Axis(_variable(result, names), categories=_levels(result, names))
    y = Axis(names.word("table.count"), whole=True)
    chart = Chart(x, y, marks, names.language.plain(caption), aspect=0.45)
    yield Figure(chart, names.caption(caption, result))


def sheets(result: Goodness, names: Names) -> Iterator[Sheet]:
    test = result.test

    def numbers(key: str, cells: Sequence[float], formula: str = "") -> SheetColumn:
        return SheetColumn(key, names.word(f"chi2.{key}"), tuple(cells), formula)

    columns = (
        SheetColumn("label", _variable(result, names), _levels(result, names)),
        numbers("observed", test.observed.tolist()),
        numbers("share", result.shares),
        numbers("expected", test.expected.tolist(), "{n}*{share}/SUM({share:all})"),
        numbers("part", test.parts.tolist(), "({observed}-{expected})^2/{expected}"),
    )
    results = [
        SheetResult("n", names.word("goodness.n"), test.n, "SUM({observed:all})"),
        SheetResult("chi2", names.word("goodness.chi2"), test.statistic, "SUM({part:all})"),
    ]
    if result.plan.settings.inference:
        results.append(SheetResult("df", names.word("goodness.df"), test.df, "ROWS({part:all})-1"))
        results += chi_squared.test_results(test, names)
    series = (SheetSeries("observed", "bars"), SheetSeries("expected", "bars"))
    chart = SheetChart(("label",), series, columns[0].head)
    yield Sheet(names.title(result), columns, tuple(results), sums=("expected",), chart=chart)


def outline(result: Goodness, level: int, plots: Sequence[Block]) -> Iterator[Item]:
    yield summary.of(result)
    yield from plots
    if not plots and len(result.levels) <= MOST_BARS:
        yield bars.of(result)
    if result.test.df and result.plan.settings.shows_working(len(result.levels)):
        yield from (Section(level, "heading.working"), worksheet.of(result), steps.of(result))
    else:
        yield worksheet.of(result, columns=("observed", "expected"))


class _Examining(Examining):
    symbols = _SYMBOLS | {"p": "p", "critical": r"\chi^2_{\alpha}"}

    def layout(self, plan: Plan[Any]) -> RowDemands:
        return RowDemands(shares={plan.needs[0]: plan.spec.amounts})


METHOD = Method(
    spec=GoodnessSpec,
    plan=plan,
    compute=compute,
    blocks=(summary, worksheet, steps),
    plots=(bars,),
    notes=(chi_squared.SMALL_EXPECTED, chi_squared.ONE_LEVEL),
    outline=outline,
    subject=subject,
    findings=opening.findings,
    sheets=sheets,
    examining=_Examining(),
)
