"""`diagnostics`: each assumption about the errors, what the data say of it, and what to do."""

from collections.abc import Iterator

import numpy as np

from reportgen.blocks.cells import row
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import bullets, sentences, test_clause
from reportgen.document.nodes import Node, Paragraph, TableNode
from reportgen.document.text import Number, Text
from reportgen.language.digits import alike, figure
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.verdicts import (
    can_be_checked,
    fails_by_design,
    influence,
    verdicts,
)
from reportgen.methods.regression.names import caption_of
from reportgen.spec.layout import TableBlock
from reportgen.stats.arrays import largest

MOST_INFLUENTIAL, FEW_UNITS, VERY_MANY_UNITS = 5, 30, 10_000


@view(TableBlock)
def diagnostics(fit: Fit, block: TableBlock, names: Names) -> Iterator[Node]:
    """What the data say of each assumption about the errors."""
    if not (fit.points and can_be_checked(fit)):
        yield Paragraph(names.say("check.impossible"))
        return
    n = fit.n or 0
    items = [
        _tested(fit, "reset", "F", names),
        _tested(fit, "breusch_pagan", r"\chi^2", names),
        _independence(fit, names),
        _tested(fit, "jarque_bera", r"\chi^2", names),
        assumption("check.exogeneity", "unchecked", names, names.say("check.exogeneity_unchecked")),
        _influence(fit, names),
    ]
    yield bullets(items)
    if not FEW_UNITS <= n <= VERY_MANY_UNITS:
        yield Paragraph(names.say("check.few_units" if n < FEW_UNITS else "check.many_units"))
    rows = fit.points.residuals
    weight = np.where(np.isnan(rows.freedom), np.inf, rows.cook)
    if len(top := largest(weight, MOST_INFLUENTIAL)) and np.isfinite(rows.cook).any():
        labels = names.rows(fit.dataset, fit.points.rows.numbers[top].tolist())
        measures = (rows.values, rows.studentized, rows.leverage, rows.cook)
        columns = (alike(measure[top].tolist()) for measure in measures)
        lines = [row(*cells) for cells in zip(labels, *columns, strict=True)]
        keys = ("row", "residual_value", "studentized", "leverage", "cook")
        head = row(*(names.say(f"table.{key}") for key in keys))
        yield TableNode((head,), tuple(lines), caption_of(names, "influential", fit))


def judged(topic: str, verdict: str, names: Names, *findings: Text) -> Text:
    """Its first words give the verdict, so that the assumption in doubt is found at a glance."""
    lead = names.say("check.lead", topic=names.say(topic), verdict=names.say(f"check.{verdict}"))
    return sentences([lead, *findings])


def assumption(topic: str, verdict: str, names: Names, *findings: Text) -> Text:
    """With the phrase `TOPIC_assumed`, which says what is assumed."""
    return judged(topic, verdict, names, names.say(f"{topic}_assumed"), *findings)


def _tested(fit: Fit, name: str, symbol: str, names: Names) -> Text:
    verdict = verdicts(fit)[name]
    if verdict == "unchecked":
        return assumption(f"check.{name}", "unchecked", names, names.say("check.untestable"))
    evidence = test_clause(symbol, fit.tests[name], names)
    lead = "harmless" if (name, verdict) == ("jarque_bera", "allowed_for") else verdict
    section = "binary_check" if fails_by_design(fit, name) else "check"
    found = names.say(f"{section}.{name}_{verdict}", test=evidence)
    return assumption(f"check.{name}", lead, names, found)


def _independence(fit: Fit, names: Names) -> Text:
    if fit.rho is None:
        why = "shared_times" if fit.plan.order else "no_order"
        if fit.plan.panel:
            why = "panel_newey_west" if fit.plan.spec.se.kind == "newey_west" else "panel"
        if fit.plan.spec.se.kind == "cluster":
            why = "clustered"
        return assumption("check.breusch_godfrey", "unchecked", names, names.say(f"check.{why}"))
    dw = figure(fit.tests["durbin_watson"].statistic)
    measured = names.say("check.rho", rho=figure(fit.rho), dw=dw)
    return sentences([_tested(fit, "breusch_godfrey", r"\chi^2", names), measured])


def _influence(fit: Fit, names: Names) -> Text:
    found, said = influence(fit), []
    for key in ("decisive", "influential", "outlying"):
        if numbers := getattr(found, key):
            rows = names.row_list(fit.dataset, numbers, len(numbers))
            said.append(names.say(f"check.{key}", rows=rows, bound=Number(found.bound, 2)))
    advice = names.say(f"check.influence_{found.verdict}")
    if fit.event and not said:
        advice = names.say("family_check.influence_holds")
    return assumption("check.influence", found.verdict, names, *said, advice)
