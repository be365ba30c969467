"""`diagnostics`: each assumption about the errors, what the data say of it, and what to do."""

from collections.abc import Iterator

import numpy as np

from reportgen.blocks.cells import row
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import sentences, test_clause
from reportgen.document.nodes import Listing, Node, Paragraph, TableNode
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
        _assumption(fit, "reset", "F", names),
        _assumption(fit, "breusch_pagan", r"\chi^2", names),
        _independence(fit, names),
        _assumption(fit, "jarque_bera", r"\chi^2", names),
        _item("exogeneity", "unchecked", names, names.say("check.exogeneity_unchecked")),
        _influence(fit, names),
    ]
    yield Listing(tuple((Paragraph(text),) for text in items))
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


def _item(name: str, verdict: str, names: Names, *findings: Text) -> Text:
    return judged(f"check.{name}", verdict, names, names.say(f"check.{name}_assumed"), *findings)


def _assumption(fit: Fit, name: str, symbol: str, names: Names) -> Text:
    verdict = verdicts(fit)[name]
    if verdict == "unchecked":
        return _item(name, "unchecked", names, names.say("check.untestable"))
    evidence = test_clause(symbol, fit.tests[name], names)
    lead = "harmless" if (name, verdict) == ("jarque_bera", "allowed_for") else verdict
    section = "binary_check" if fails_by_design(fit, name) else "check"
    return _item(name, lead, names, names.say(f"{section}.{name}_{verdict}", test=evidence))


def _independence(fit: Fit, names: Names) -> Text:
    if fit.rho is None:
        why = "shared_times" if fit.plan.order else "no_order"
        if fit.plan.panel:
            why = "panel_newey_west" if fit.plan.spec.se.kind == "newey_west" else "panel"
        if fit.plan.spec.se.kind == "cluster":
            why = "clustered"
        return _item("breusch_godfrey", "unchecked", names, names.say(f"check.{why}"))
    measured = names.say(
        "check.rho", rho=figure(fit.rho), dw=figure(fit.tests["durbin_watson"].statistic)
    )
    return sentences([_assumption(fit, "breusch_godfrey", r"\chi^2", names), measured])


def _influence(fit: Fit, names: Names) -> Text:
    found, said = influence(fit), []
    kinds = {
        "decisive": found.decisive,
        "influential": found.influential,
        "outlying": found.outlying,
    }
    for key, numbers in kinds.items():
        if numbers:
            rows = names.row_list(fit.dataset, numbers, len(numbers))
            said.append(names.say(f"check.{key}", rows=rows, bound=Number(found.bound, 2)))
    advice = names.say(f"check.influence_{found.verdict}")
    if fit.event and not said:
        advice = names.say("family_check.influence_holds")
    return _item("influence", found.verdict, names, *said, advice)
