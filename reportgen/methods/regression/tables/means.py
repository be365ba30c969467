"""`means`: the mean of y at each x, and the correlation ratio worked from them."""

from collections.abc import Iterator

from reportgen.blocks.cells import MOST_ROWS, Content, above_total, row
from reportgen.blocks.kinds import view
from reportgen.blocks.maths import equation
from reportgen.blocks.names import Names
from reportgen.document.nodes import Node, TableNode
from reportgen.document.text import Math
from reportgen.language.digits import column
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.rules import means_rules
from reportgen.methods.regression.computing.variance import squares_of_means
from reportgen.methods.regression.names import SYMBOLS, caption_of, weight_symbol
from reportgen.problems import refusal
from reportgen.sample.rows import MEAN
from reportgen.spec.layout import TableBlock
from reportgen.working.steps import work_out


@view(TableBlock)
def means(fit: Fit, block: TableBlock, names: Names) -> Iterator[Node]:
    """The mean of y at each x, and the correlation ratio worked from them."""
    if fit.broken_line is None or fit.mean_y is None or not fit.plan.formula.has_one_variable:
        hint = "it needs rows of data, and regressors that all come from one column"
        raise refusal(f'the fit "{fit.name}" has no conditional means', block.place, hint)
    cells, x = fit.broken_line.cells, fit.plan.formula.regressors[0]
    sizes, squares = squares_of_means(fit)
    quantities, shown = fit.quantities(), slice(MOST_ROWS + 1)
    values, levels = cells.values[x][shown].tolist(), fit.design.levels.get(x)
    labels = [names.label(fit.dataset, x.name, levels[int(at)]) for at in values] if levels else []
    columns: list[list[Content]] = [
        [*(labels or column(values, exact=12)), names.say("table.all")],
        [*column([*sizes[shown].tolist(), quantities["weight"]])],
        [*column([*cells.values[MEAN][shown].tolist(), fit.mean_y], exact=6)],
        [*column([*squares[shown].tolist(), quantities.get("ss_means")], 6, 6)],
    ]
    size = "W_j" if fit.plan.weights else "n_j"
    term = f"{size} (m_j - m_Y)^2"
    yield TableNode(
        (row(names.column_head(fit.dataset, x.name), Math(size), Math("m_j"), Math(term)),),
        above_total(zip(*columns, strict=True), names, len(cells)),
        caption_of(names, "means", fit, x=names.stressed_variable(fit.dataset, x.name)),
        names.say("table.means"),
    )
    symbols = SYMBOLS | {
        "weight": rf"\sum {size}" if fit.plan.weights else "n",
        "var_means": "V_B",
        "ss_y": rf"\sum (y_i - m_Y)^2 {weight_symbol(fit)}",
        "ss_means": rf"\sum {term}",
    }
    for rule in means_rules(fit):
        if step := work_out(rule, quantities, block.decimals):
            yield equation(step, symbols, names.say(f"figure.{rule.name}"), names.language)
