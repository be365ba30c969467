"""`compare` and `groups`: several fits side by side."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from reportgen.blocks.cells import Content, cut, row
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import sentences, test_clause
from reportgen.document.nodes import Node, Paragraph, Row, Table
from reportgen.document.text import Number, Text
from reportgen.language.digits import alike, figure
from reportgen.methods.regression.computing.entries import STATISTICS, Coefficient, Prediction
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.notes import notes_on_comparison
from reportgen.methods.regression.names import (
    caption_of,
    figure_name,
    response_name,
    variables_line,
)
from reportgen.methods.regression.tables.coefficients import errors_note
from reportgen.methods.regression.tables.predictions import marked, point_text
from reportgen.methods.regression.terms import lined_up
from reportgen.problems import refusal
from reportgen.spec.layout import Block, FiguresBlock
from reportgen.spec.located import Scalar
from reportgen.spec.messages import require_known

MOST_ACROSS = 6
_OF_LINES = (
    "n",
    "mean_x",
    "mean_y",
    "var_x",
    "var_y",
    "cov",
    "r",
    "slope",
    "intercept",
    "r2",
    "predictions",
)
_Line = tuple[Text, list[Content]]


@view(FiguresBlock, together=True, notes=notes_on_comparison)
def compare(fits: Sequence[Fit], block: FiguresBlock, names: Names) -> Iterator[Node]:
    """Fits side by side."""
    titles = [names.title(fit) for fit in fits]
    yield _table(fits, titles, block.figures, names.say("caption.compare"), names)


@view(FiguresBlock)
def groups(fit: Fit, block: FiguresBlock, names: Names) -> Iterator[Node]:
    """The fit of each group."""
    by = require_groups(fit, block)
    fits = [*fit.groups.values(), fit]
    titles = [*map(names.title, fit.groups.values()), names.word("table.all")]
    caption = caption_of(names, "groups", fit, by=names.stressed(names.variable(fit.dataset, by)))
    if len(fits) <= MOST_ACROSS:
        yield _table(fits, titles, block.figures or _OF_LINES * fit.is_line, caption, names)
    else:
        yield _long_table(fits, titles, block.figures, caption, names)
    chow = fit.tests["chow"]
    if chow.p is not None and not block.figures:
        verdict = "differ" if chow.p < 1 - fit.plan.spec.level else "alike"
        test = test_clause("F", chow, names)
        yield Paragraph(names.say(f"summary.groups_{verdict}", test=test))


def require_groups(fit: Fit, block: Block) -> Scalar:
    if not (fit.groups and fit.plan.spec.by):
        hint = f'add `by: COLUMN` to the fit "{fit.plan.name}"'
        raise refusal(f"`{block.kind}` needs a fit with groups", block.place, hint)
    return fit.plan.spec.by


def _table(
    fits: Sequence[Fit], titles: list[str], wanted: Sequence[str], caption: Text, names: Names
) -> Table:
    """The named figures or, with none named, the models as a journal prints them."""
    notes = [names.say("table.too_small") * any(not fit.solved for fit in fits)]
    if wanted:
        rows = [row(name, *cells) for name, cells in _figure_lines(fits, wanted, names)]
        of_letters = any(re.search("_[xy]|cov", name) for name in wanted) and _share_variables(fits)
        notes += [variables_line(names, fits[0])] * of_letters
    else:
        rows = list(_models(fits, names))
        kinds = dict.fromkeys(errors_note(fit, names) for fit in fits if fit.sigma is not None)
        notes += [
            names.say("table.stars", a=Number(0.05, 2), b=Number(0.01, 2), c=Number(0.001, 3))
            * bool(kinds)
        ]
        notes += (
            list(kinds) if len(kinds) == 1 else [names.say("table.errors_differ") * bool(kinds)]
        )
    outside = (
        any(p.extrapolated for fit in fits for p in fit.predictions) and "predictions" in wanted
    )
    notes.append(names.say("table.dagger") * outside)
    return Table((row("", *titles),), tuple(rows), caption, sentences(notes))


def _long_table(
    fits: Sequence[Fit], titles: list[str], wanted: Sequence[str], caption: Text, names: Names
) -> Table:
    """Many groups go down the page, the pooled fit last."""
    lines = list(_figure_lines(fits, wanted or ["n", "r2", "sigma"], names))
    if not wanted:
        lines[1:1] = [
            ((name,), [*alike(own.get(fit, Coefficient()).estimate for fit in fits)])
            for _, name, own in lined_up([fits[-1], *fits], names)[: MOST_ACROSS + 1]
        ]
    rows = [row(title, *(cells[at] for _, cells in lines)) for at, title in enumerate(titles)]
    note = names.say("table.too_small") * any(not fit.solved for fit in fits)
    head = row("", *(name for name, _ in lines))
    return Table((head,), (*cut(rows[:-1], names), replace(rows[-1], kind="total")), caption, note)


def _figure_lines(fits: Sequence[Fit], wanted: Sequence[str], names: Names) -> Iterator[_Line]:
    require_known(wanted, [*STATISTICS, "predictions"], "no figure")
    for name in wanted:
        if name == "predictions":
            yield from _prediction_lines(fits, names)
        else:
            yield figure_name(names, name), [*alike(fit.figure(name) for fit in fits)]


def _prediction_lines(fits: Sequence[Fit], names: Names) -> Iterator[_Line]:
    found: dict[Text, dict[int, Prediction]] = {}
    for at, fit in enumerate(fits):
        for prediction in fit.predictions:
            name = names.say("table.prediction_at", point=point_text(fit, prediction, names))
            found.setdefault(name, {})[at] = prediction
    for name, own in found.items():
        cells = dict(zip(own, marked(list(own.values())), strict=True))
        yield name, [cells.get(at, "") for at in range(len(fits))]


def _models(fits: Sequence[Fit], names: Names) -> Iterator[Row]:
    if len({fit.plan.formula.response.name for fit in fits}) > 1:
        yield row(names.say("table.response"), *(response_name(names, fit) for fit in fits))
    for _, name, own in lined_up(fits, names):
        found = [own.get(fit) for fit in fits]
        yield row(name, *(_starred(c) if c else "" for c in found))
        if any(c and c.se is not None for c in found):
            yield row(
                "", *(("(", figure(c.se), ")") if c and c.se is not None else "" for c in found)
            )
    wanted = (
        ["n", "var_residual", "r2"]
        if all(fit.is_line for fit in fits)
        else ["n", "r2", "r2_adjusted", "sigma", "aic"]
    )
    for at, (label, cells) in enumerate(_figure_lines(fits, wanted, names)):
        yield row(label, *cells, kind="body" if at else "subtotal")


def _starred(coefficient: Coefficient) -> Text:
    p = 1 if coefficient.p is None else coefficient.p
    stars = "*" * sum(p < limit for limit in (0.05, 0.01, 0.001))
    return (figure(coefficient.estimate), *[stars] * bool(stars))


def _share_variables(fits: Sequence[Fit]) -> bool:
    return len({(fit.plan.formula.response.name, fit.design.names) for fit in fits}) == 1
