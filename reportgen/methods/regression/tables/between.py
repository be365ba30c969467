"""`between`: how much of each variable's variance lies between the groups."""

from collections.abc import Iterator

from reportgen.blocks.cells import MOST_ROWS, Content, cut, row
from reportgen.blocks.kinds import view
from reportgen.blocks.maths import equation
from reportgen.blocks.names import Names
from reportgen.document.nodes import Cell, Node, Table
from reportgen.document.text import Math
from reportgen.language.digits import column
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.groups import column_of
from reportgen.methods.regression.names import caption_of, response_name, term_name
from reportgen.methods.regression.tables.compare import require_groups
from reportgen.result import Rule
from reportgen.spec.layout import TableBlock
from reportgen.working.steps import work_out

MOST_VARIABLES = 3
_RULES = (
    Rule("var_within", ("ss_within / weight",)),
    Rule("var_between", ("var_total - var_within",)),
    Rule("eta2", ("var_between / var_total",)),
)


@view(TableBlock)
def between(fit: Fit, block: TableBlock, names: Names) -> Iterator[Node]:
    """The variance within and between the groups."""
    by = names.variable(fit.dataset, require_groups(fit, block))
    variables = list(fit.between)[:MOST_VARIABLES]
    titles = [response_name(names, fit), *(term_name(names, fit, name) for name in variables[1:])]
    everyone = [*list(fit.groups.values())[: MOST_ROWS + 1], fit]
    sizes = [float(one.of_rows.summary.weight) for one in everyone]
    columns: list[list[Content]] = [list(column(sizes))]
    for name in variables:
        moments = [(one.of_rows.summary, column_of(one.of_rows, name)) for one in everyone]
        spreads = [float(summary.scatter(at, at)) for summary, at in moments[:-1]]
        columns.append(list(column([float(summary.mean(at)) for summary, at in moments], exact=5)))
        columns.append(
            list(column([float(summary.covariance(at, at)) for summary, at in moments], 6, 6))
        )
        columns.append(list(column([*spreads, fit.between[name].ss_within], 6, 6)))

    size = "W_g" if fit.plan.weights else "n_g"
    head = (
        row(Cell((), 2), *(Cell((title,), 3) for title in titles)),
        row(by, Math(size), *[Math("m_g"), Math("V_g"), Math(f"{size} V_g")] * len(variables)),
    )
    *lines, last = zip(*columns, strict=True)
    rows = [row(names.title(group), *cells) for group, cells in zip(everyone, lines, strict=False)]
    body = (
        *cut(rows, names, total=len(fit.groups)),
        row(names.say("table.all"), *last, kind="total"),
    )
    yield Table(
        head,
        body,
        caption_of(names, "between", fit, by=names.stressed(by)),
        names.say("table.between"),
    )

    symbols = {
        "var_within": "V_W",
        "ss_within": rf"\sum {size} V_g",
        "var_between": "V_B",
        "var_total": "V",
        "eta2": r"\eta^2",
    }
    symbols["weight"] = rf"\sum {size}" if fit.plan.weights else "n"
    for name, title in zip(variables, titles, strict=True):
        known = vars(fit.between[name]) | {"weight": sizes[-1]}
        for step in filter(None, (work_out(rule, known) for rule in _RULES)):
            yield equation(
                step, symbols, names.say(f"step.{step.name}_of", name=title), names.language
            )
