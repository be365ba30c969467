"""The tables of a projected fit: its coefficients, its first stage and its predictions."""

from collections.abc import Iterator

from reportgen.blocks.cells import cut, row, statistic
from reportgen.blocks.kinds import view
from reportgen.blocks.names import MOST_NAMED, Names
from reportgen.blocks.phrasing import p_value, sentences, test_clause
from reportgen.document.nodes import Node, Paragraph, TableNode
from reportgen.document.text import Math, Text
from reportgen.language.digits import figure, precise
from reportgen.methods.regression.names import caption_of, regressor_name
from reportgen.methods.regression.projected.computing.fit import ProjectedFit
from reportgen.methods.regression.projected.names import effects_of, term_names
from reportgen.methods.regression.tables import predictions as plain
from reportgen.methods.regression.tables.coefficients import (
    errors_note,
    estimates_table,
    tests_table,
)
from reportgen.problems import refusal
from reportgen.spec.layout import ColumnsBlock, TableBlock
from reportgen.stats.inference import Test


@view(TableBlock)
def coefficients(fit: ProjectedFit, block: TableBlock, names: Names) -> Iterator[Node]:
    """Estimates, standard errors, tests and intervals."""
    yield estimates_table(fit, names)
    if fit.sigma is not None:
        yield Paragraph(sentences(_overall(fit, names)))
    yield from tests_table(fit, names)


def _overall(fit: ProjectedFit, names: Names) -> Iterator[Text]:
    assert fit.n and fit.df_residual and fit.uncertainty
    yield names.say("projected.overall", n=fit.n, count=fit.df_residual, sigma=figure(fit.sigma))
    if fit.absorption:
        effects, count = effects_of(fit, names), fit.absorption.dummies.rank
        yield names.say("absorb.freedom", effects=effects, count=count)
    if fit.f is not None and len(fit.design.regressors) > 1:
        test = Test(fit.f, fit.f_p, fit.f_df)
        yield names.say("projected.slopes", test=test_clause("F", test, names, fit.plan.spec.level))


def first_stages(fit: ProjectedFit, block: TableBlock, names: Names) -> Iterator[Node]:
    if not fit.plan.instruments:
        message = f"`first_stage` needs `instruments`, which {fit.plan.mention} lacks"
        raise refusal(message, block.place)
    if not fit.solved:
        yield Paragraph(names.say("table.too_small"))
    level = fit.plan.spec.level
    titles = (names.say(key) for key in ("instruments.instrument", "table.estimate", "table.se"))
    head = row(*titles, Math("t"), Math("p"))
    for term, stage in list(fit.first_stages.items())[:MOST_NAMED]:
        rows = []
        for z in fit.instruments:
            c = stage.coefficients[z.name]
            figures = (precise(c.estimate, c.se), precise(c.se, c.se), statistic(c.t))
            rows.append(row(regressor_name(names, fit, z), *figures, p_value(c.p, level)))
        notes = [errors_note(fit, names)]
        if fit.absorption or len(fit.design.regressors) > len(fit.first_stages):
            notes.insert(0, names.say("instruments.rest_not_shown"))
        if stage.test.p is not None:
            test = test_clause("F", stage.test, names, level)
            notes.append(names.say("instruments.f", test=test))
        caption = caption_of(names, "first_stage", fit, x=term_names(fit, [term], names))
        yield TableNode((head,), cut(rows, names), caption, sentences(notes))


@view(ColumnsBlock)
def predictions(fit: ProjectedFit, block: ColumnsBlock, names: Names) -> Iterator[Node]:
    """The fit's predictions."""
    yield from plain.predictions([fit], block, names)
    if fit.first_stages:
        x = term_names(fit, fit.first_stages, names)
        yield Paragraph(names.say("instruments.predictions", x=x))
    if fit.absorption and fit.plan.spec.se.kind != "classical" and fit.plan.settings.inference:
        yield Paragraph(names.say("absorb.no_intervals"))
