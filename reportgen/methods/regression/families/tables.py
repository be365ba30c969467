"""`coefficients`, `groups` and `predictions`, for a fit with a `family`."""

from collections.abc import Iterator
from dataclasses import replace

from reportgen.blocks.cells import Content, cut, row, statistic, with_intervals
from reportgen.blocks.estimates import visible, visible_ratio
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import p_value, sentences, test_clause
from reportgen.document.nodes import Node, Paragraph, TableNode
from reportgen.document.text import Math, Number, Text
from reportgen.language.digits import figure, printed
from reportgen.methods.regression.computing.entries import Prediction
from reportgen.methods.regression.families.computing.fit import FamilyFit
from reportgen.methods.regression.families.steps import worked_prediction
from reportgen.methods.regression.names import caption_of, term_name
from reportgen.methods.regression.precision import beside, estimates
from reportgen.methods.regression.tables import predictions as plain
from reportgen.methods.regression.tables.coefficients import estimates_note, tests_table
from reportgen.methods.regression.tables.compare import groups_table
from reportgen.methods.regression.words.probabilities import event_text, probability_of
from reportgen.spec.layout import ColumnsBlock, FiguresBlock, TableBlock
from reportgen.spec.messages import require_known
from reportgen.stats.inference import Test

MOST_DECIMALS = 8


@view(TableBlock)
def coefficients(fit: FamilyFit, block: TableBlock, names: Names) -> Iterator[Node]:
    level, ratio = fit.plan.spec.level, fit.family.ratio
    titles: list[Content] = ["", names.say("table.estimate"), names.say("table.se")]
    titles += [Math("z"), Math("p")]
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
    note = sentences([scale, estimates_note(fit, names)])
    head = with_intervals(titles, [names.say("table.confidence", level=names.level(level))], names)
    yield TableNode(head, tuple(rows), caption_of(names, "coefficients", fit), note)
    if fit.solved:
        yield Paragraph(_overall(fit, names))
    yield from tests_table(fit, names)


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


@view(FiguresBlock)
def groups(fit: FamilyFit, block: FiguresBlock, names: Names) -> Iterator[Node]:
    yield groups_table(fit, block, names)
    test = fit.tests["chow"]
    if test.p is not None and fit.plan.settings.inference and not block.figures:
        verdict = "differ" if test.p < 1 - fit.plan.spec.level else "alike"
        yield Paragraph(names.say(f"family.groups_{verdict}", test=_test(fit, test, names)))


@view(ColumnsBlock)
def predictions(fit: FamilyFit, block: ColumnsBlock, names: Names) -> Iterator[Node]:
    plain.require_points(fit, block)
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
    interval = names.say("table.interval", level=names.level(fit.plan.spec.level))
    head = with_intervals([*variables, value], [interval] if with_interval else [], names)
    rows = []
    for one in fit.predictions:
        cells: list[Content] = [plain.marked(one, _predicted(fit, one, one.value))]
        if with_interval:
            cells += [_predicted(fit, one, end) for end in (one.low, one.high)]
        rows.append(row(*plain.point_cells(fit, one, names), *cells))
    note = plain.predictions_note(fit.predictions, names)
    return TableNode(head, cut(rows, names), note=note, stub=len(variables))


def _predicted(fit: FamilyFit, prediction: Prediction, value: float | None) -> Number:
    """No probability is rounded to 0 or to 1."""
    if value is None:
        return Number(None)
    number = visible(value, prediction.se)
    while fit.event and float(printed(number)) == 1 and number.decimals < MOST_DECIMALS:
        number = replace(number, decimals=number.decimals + 1)
    return number


def _by_group(fit: FamilyFit, names: Names) -> TableNode:
    everyone = [*fit.groups.values(), fit]
    numbers = [[_predicted(one, p, p.value) for p in one.predictions] for one in everyone]
    return plain.by_group(fit, numbers, names)
