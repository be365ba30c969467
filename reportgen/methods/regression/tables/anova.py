"""`anova`: what each term adds to those before it."""

from collections.abc import Iterator

from reportgen.blocks.cells import row, statistic
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import p_value, sentences
from reportgen.document.nodes import Node, TableNode
from reportgen.document.text import Math
from reportgen.formula.expressions import Quantity
from reportgen.language.digits import column
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.model.design import Indicator, Regressor
from reportgen.methods.regression.computing.variance import regressors_by_term, sequential_anova
from reportgen.methods.regression.names import caption_of, quantity_name
from reportgen.problems import refusal
from reportgen.spec.layout import TableBlock


@view(TableBlock)
def anova(fit: Fit, block: TableBlock, names: Names) -> Iterator[Node]:
    """The sequential analysis of variance."""
    found = sequential_anova(fit)
    if found is None:
        hint = "it needs an unconstrained fit with more rows than coefficients, and not `on_means`"
        raise refusal(f'the fit "{fit.name}" has no analysis of variance', block.place, hint)
    terms, residual, total = list(found.terms.values()), found.residual, found.total
    titles = [_title(fit, regressors, names) for regressors in regressors_by_term(fit).values()]
    squares = column([line.ss for line in (*terms, residual, total)], 6, 6)
    means = column([line.ms for line in (*terms, residual)], 6, 6)
    rows = []
    for at, line in enumerate(terms):
        test = statistic(line.f), p_value(line.p, fit.plan.spec.level)
        rows.append(row(titles[at], line.df, squares[at], means[at], *test))
    rows.append(row(names.say("table.residual"), residual.df, squares[-2], means[-1], "", ""))
    rows.append(row(names.say("table.total"), total.df, squares[-1], "", "", "", kind="total"))
    head = row("", *(names.say(f"table.{key}") for key in ("df", "ss", "ms")), Math("F"), Math("p"))
    notes = [names.say("table.sequential")]
    if not fit.plan.formula.has_intercept:
        notes.append(names.say("table.about_zero"))
    if fit.plan.spec.se.kind != "classical":
        notes.append(names.say("table.wald_f"))
    if fit.uncertainty and fit.uncertainty.blind is not None:
        notes.append(names.say("errors.nested"))
    yield TableNode((head,), tuple(rows), caption_of(names, "anova", fit), sentences(notes))


def _title(fit: Fit, regressors: list[Regressor], names: Names) -> str:
    def name(piece: Quantity | Indicator) -> str:
        if isinstance(piece, Indicator):
            return names.variable(fit.dataset, piece.request.name)
        return quantity_name(names, fit, piece)

    factors = zip(*(regressor.pieces for regressor in regressors), strict=True)
    return " × ".join(", ".join(dict.fromkeys(map(name, pieces))) for pieces in factors)
