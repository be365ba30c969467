"""`coefficients`, `groups` and `predictions`, for a fit with a `family`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from reportgen.blocks.cells import Content, cut, row, statistic
from reportgen.blocks.estimates import visible, visible_ratio
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import p_value, sentences, test_clause
from reportgen.document.nodes import Cell, Node, Paragraph, Row, TableNode
from reportgen.document.text import Math, Number, Styled, Text
from reportgen.language.digits import figure, printed
from reportgen.methods.regression.computing.entries import Prediction
from reportgen.methods.regression.families.computing.fit import FamilyFit
from reportgen.methods.regression.families.steps import worked_prediction
from reportgen.methods.regression.names import caption_of, term_name
from reportgen.methods.regression.precision import beside, estimates
from reportgen.methods.regression.tables.coefficients import errors_note, references, why_no_errors
from reportgen.methods.regression.tables.compare import groups_table
from reportgen.methods.regression.tables.predictions import (
    marked,
    point_cells,
    point_text,
    predictions_note,
)
from reportgen.methods.regression.words.probabilities import event_text, probability_of
from reportgen.problems import refusal
from reportgen.spec.layout import ColumnsBlock, FiguresBlock, TableBlock
from reportgen.spec.messages import require_known
from reportgen.stats.inference import Test

MOST_DECIMALS = 8


@view(TableBlock)
def coefficients(fit: FamilyFit, block: TableBlock, names: Names) -> Iterator[Node]:
    level, ratio = fit.plan.spec.level, fit.family.ratio
    estimate, se, low, high = (names.say(f"table.{k}") for k in ("estimate", "se", "from", "to"))
    interval = Cell(names.say("table.confidence", level=names.level(level)), 2)
    titles: list[Content] = ["", estimate, se, Math("z"), Math("p")]
    if ratio:
        titles.append(names.say(f"family.{ratio}_ratio"))
    rows = []
    for term, c in fit.coefficients.items():
        cells: list[Content] = [estimates(fit)[term], beside(fit, term, c.se), statistic(c.t)]
        cells.append(p_value(c.p, level))
        if ratio:
            cells += _ratio_cells(fit, term)
        else:
            cells += [beside(fit, term, end) for end in (c.low, c.high)]
        rows.append(row(term_name(names, fit, term), *cells))
    scale = names.say(f"family.{ratio}_note" if ratio else "family.probit_note")
    if fit.outcome.level:
        scale = sentences([names.say("family.event_is", event=event_text(fit, names)), scale])
    notes = [scale, errors_note(fit, names), *why_no_errors(fit, names), references(fit, names)]
    head = (row(Cell((), len(titles)), interval), row(*titles, low, high))
    yield TableNode(head, tuple(rows), caption_of(names, "coefficients", fit), sentences(notes))
    if fit.solved:
        yield Paragraph(_overall(fit, names))
    if lines := tuple(_hypotheses(fit, names)):
        symbols = (Math(r"\chi^2"), names.say("table.df"), Math("p"))
        head_of_tests = row(names.say("table.hypothesis"), *symbols)
        yield TableNode((head_of_tests,), lines, caption_of(names, "tests", fit))


def _ratio_cells(fit: FamilyFit, term: str) -> list[Content]:
    """The intercept's exponential is no ratio."""
    found = fit.ratio(term)
    if term == "intercept":
        return [""] * 3
    if found is None:
        return [None] * 3
    figures = (found.estimate, found.low, found.high)
    return [None if value is None else visible_ratio(value, found.se) for value in figures]


def _overall(fit: FamilyFit, names: Names) -> Text:
    keys = ("deviance", "null_deviance", "log_likelihood", "aic", "bic")
    values = {key: figure(fit.figure(key)) for key in keys}
    said = [names.say("family.deviance", n=fit.n or 0, **values)]
    if fit.tests["all_slopes"].p is not None:
        said.append(names.say("errors.f", test=_test(fit, fit.tests["all_slopes"], names)))
    return sentences([*said, names.say("errors.likelihood", **values)])


def _test(fit: FamilyFit, test: Test, names: Names) -> Text:
    key = "family.likelihood_ratio" if fit.plan.spec.se.kind == "classical" else "family.wald"
    return names.say(key, test=test_clause(r"\chi^2", test, names, fit.plan.spec.level))


def _hypotheses(fit: FamilyFit, names: Names) -> Iterator[Row]:
    for name, sources in fit.plan.spec.test.items():
        if test := fit.tests.get(name):
            claim = names.language.listing(Styled("code", (str(one),)) for one in sources)
            p = p_value(test.p, fit.plan.spec.level)
            yield row(claim, statistic(test.statistic), *(test.df or (None,)), p)


@view(FiguresBlock)
def groups(fit: FamilyFit, block: FiguresBlock, names: Names) -> Iterator[Node]:
    yield groups_table(fit, block, names)
    test = fit.tests["chow"]
    if test.p is not None and fit.plan.settings.inference and not block.figures:
        verdict = "differ" if test.p < 1 - fit.plan.spec.level else "alike"
        yield Paragraph(names.say(f"family.groups_{verdict}", test=_test(fit, test, names)))


@view(ColumnsBlock)
def predictions(fit: FamilyFit, block: ColumnsBlock, names: Names) -> Iterator[Node]:
    if not fit.predictions:
        hint = f'add `predict: [10, 20]` to the fit "{fit.plan.name}"'
        raise refusal("`predictions` needs points to predict at", block.place, hint)
    known = ("value", "interval", "working")
    require_known(block.columns, known, "with a `family`, `predictions` has no column")
    with_interval = "interval" in block.columns if block.columns else fit.plan.settings.inference
    if fit.event:
        caption = caption_of(names, "probabilities", fit, of=probability_of(fit, names).event)
    else:
        caption = caption_of(names, "predictions", fit)
    table = _by_group(fit, names) if fit.groups else _of_one_fit(fit, with_interval, names)
    yield replace(table, caption=caption)
    if "working" in block.columns:
        yield from worked_prediction(fit, names)


def _of_one_fit(fit: FamilyFit, with_interval: bool, names: Names) -> TableNode:
    variables = [names.column_head(fit.dataset, name) for name in fit.predictions[0].at]
    value = names.say("family.probability" if fit.event else "family.expected")
    head = [row(*variables, value)]
    if with_interval:
        span = Cell(names.say("table.interval", level=names.level(fit.plan.spec.level)), 2)
        ends = (names.say("table.from"), names.say("table.to"))
        head = [row(Cell((), len(variables) + 1), span), row(*head[0].cells, *ends)]
    rows = []
    for one in fit.predictions:
        cells: list[Content] = [marked(one, _predicted(fit, one, one.value))]
        if with_interval:
            cells += [_predicted(fit, one, end) for end in (one.low, one.high)]
        rows.append(row(*point_cells(fit, one, names), *cells))
    note = predictions_note(fit.predictions, names)
    return TableNode(tuple(head), cut(rows, names), note=note, stub=len(variables))


def _predicted(fit: FamilyFit, prediction: Prediction, value: float | None) -> Number:
    """No probability is rounded to 0 or to 1."""
    if value is None:
        return Number(None)
    number = visible(value, prediction.se)
    while fit.event and float(printed(number)) == 1 and number.decimals < MOST_DECIMALS:
        number = replace(number, decimals=number.decimals + 1)
    return number


def _by_group(fit: FamilyFit, names: Names) -> TableNode:
    everyone: Sequence[FamilyFit] = [*fit.groups.values(), fit]
    titles = [*map(names.title, fit.groups.values()), names.word("table.all")]
    *rows, pooled = (
        row(title, *(marked(p, _predicted(one, p, p.value)) for p in one.predictions))
        for title, one in zip(titles, everyone, strict=True)
    )
    head = row("", *(point_text(fit, p, names) for p in fit.predictions))
    note = predictions_note([p for one in everyone for p in one.predictions], names)
    return TableNode((head,), (*cut(rows, names), replace(pooled, kind="total")), note=note)
