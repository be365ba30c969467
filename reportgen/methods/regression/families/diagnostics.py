"""`diagnostics`: the assumptions of a family, what the data say of each, and what to do."""

from collections.abc import Iterator

from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import bullets, test_clause
from reportgen.document.nodes import Node, Paragraph
from reportgen.document.text import Text
from reportgen.language.digits import figure
from reportgen.language.words import Value
from reportgen.methods.regression.families.computing.fit import FamilyFit, verdicts
from reportgen.methods.regression.words.diagnostics import VERY_MANY_UNITS, assumption
from reportgen.spec.layout import TableBlock


@view(TableBlock)
def diagnostics(fit: FamilyFit, block: TableBlock, names: Names) -> Iterator[Node]:
    if fit.checks is None:
        yield Paragraph(names.say("family.no_estimate"))
        return
    facts: dict[str, Value] = {
        "rarer": fit.checks.rarer,
        "count": len(fit.design.regressors),
        "dispersion": figure(fit.dispersion),
        "row": names.row_list(fit.dataset, [fit.checks.influential_row], 1),
        "cook": figure(fit.checks.cook),
    }
    items = []
    for name, verdict in verdicts(fit).items():
        if verdict == "unchecked":
            found = names.say("check.untestable")
        else:
            test = test_clause(r"\chi^2", fit.tests[name], names) if name in fit.tests else ()
            found = names.say(f"family_check.{name}_{verdict}", test=test, **facts)
        items.append(assumption(f"family_check.{name}", verdict, names, found))
    independence = _independence(fit, names)
    items.append(assumption("family_check.independence", "unchecked", names, independence))
    omitted = names.say("family_check.omitted_unchecked")
    items.append(assumption("family_check.omitted", "unchecked", names, omitted))
    yield bullets(items)
    if fit.plan.weights and fit.plan.spec.se.kind == "classical":
        yield Paragraph(names.say("family_check.weights"))
    if (fit.n or 0) > VERY_MANY_UNITS:
        yield Paragraph(names.say("check.many_units"))


def _independence(fit: FamilyFit, names: Names) -> Text:
    keys = {"cluster": "check.clustered", "newey_west": "family_check.newey_west"}
    return names.say(keys.get(fit.plan.spec.se.kind, "family_check.independence_unchecked"))
