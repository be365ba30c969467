"""`between`: how much of each variable's variance lies between the groups."""

from collections.abc import Iterator

from reportgen.blocks.cells import MOST_ROWS, above_total, row
from reportgen.blocks.kinds import view
from reportgen.blocks.maths import equation
from reportgen.blocks.names import Names
from reportgen.document.nodes import Cell, Node, TableNode
from reportgen.document.text import Math
from reportgen.language.digits import column
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.rules import between_rules
from reportgen.methods.regression.computing.variance import moments_of
from reportgen.methods.regression.names import caption_of, response_name, term_name
from reportgen.methods.regression.tables.compare import require_groups
from reportgen.spec.layout import TableBlock
from reportgen.working.steps import work_out

MOST_VARIABLES = 3


@view(TableBlock)
def between(fit: Fit, block: TableBlock, names: Names) -> Iterator[Node]:
    """The variance within and between the groups."""
    by = names.variable(fit.dataset, require_groups(fit, block))
    variables = list(fit.between)[:MOST_VARIABLES]
    titles = [response_name(names, fit), *(term_name(names, fit, name) for name in variables[1:])]
    everyone = [*list(fit.groups.values())[: MOST_ROWS + 1], fit]
    sizes = [moments_of(one, variables[0])["weight"] for one in everyone]
    variance = "sample_var" if fit.shows_sample_variances else "var"
    columns = [column(sizes)]
    for name in variables:
        moments = [moments_of(one, name) for one in everyone]
        columns += [
            column([one["mean"] for one in moments], exact=5),
            column([one[variance] for one in moments], 6, 6),
            column([*(one["ss"] for one in moments[:-1]), fit.between[name].ss_within], 6, 6),
        ]

    size = "W_g" if fit.plan.weights else "n_g"
    spread, squares = "V_g", f"{size} V_g"
    if fit.shows_sample_variances:
        spread, squares = "s_g^2", "D_g"
    head = (
        row(Cell((), 2), *(Cell((title,), 3) for title in titles)),
        row(by, Math(size), *[Math("m_g"), Math(spread), Math(squares)] * len(variables)),
    )
    labels = [*map(names.title, everyone[:-1]), names.say("table.all")]
    body = above_total(zip(labels, *columns, strict=True), names, len(fit.groups))
    caption = caption_of(names, "between", fit, by=names.stressed(by))
    note = names.say("table.between_squares" if fit.shows_sample_variances else "table.between")
    yield TableNode(head, body, caption, note)

    symbols = {
        "var_within": "V_W",
        "ss_within": rf"\sum {squares}",
        "ss_between": "D_B",
        "ss_total": "D",
        "var_between": "V_B",
        "var_total": "V",
        "eta2": r"\eta^2",
    }
    symbols["weight"] = rf"\sum {size}" if fit.plan.weights else "n"
    for name, title in zip(variables, titles, strict=True):
        quantities = vars(fit.between[name]) | {"weight": sizes[-1]}
        for rule in between_rules(fit):
            if step := work_out(rule, quantities):
                label = names.say(f"step.{step.name}_of", name=title)
                yield equation(step, symbols, label, names.language)
