"""`compare` and `groups`: several fits side by side."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from reportgen.analysis.figures import STATISTICS
from reportgen.analysis.fit import Coefficient, Fit, Prediction
from reportgen.blocks.names import Voice
from reportgen.blocks.phrasing import sentences, test_clause
from reportgen.blocks.tables.cells import Content, cut, row
from reportgen.blocks.tables.coefficients import errors_note
from reportgen.blocks.tables.predictions import marked, point_text
from reportgen.blocks.terms import lined_up
from reportgen.document.nodes import Node, Paragraph, Row, Table
from reportgen.document.text import Number, Text
from reportgen.language.digits import alike, figure
from reportgen.problems import refusal
from reportgen.spec.located import Scalar
from reportgen.spec.messages import require_known
from reportgen.spec.models import Block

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


def compare(fits: Sequence[Fit], block: Block, voice: Voice) -> Iterator[Node]:
    titles = [voice.title(fit) for fit in fits]
    yield _table(fits, titles, block.figures, voice.say("caption.compare"), voice)


def groups(fit: Fit, block: Block, voice: Voice) -> Iterator[Node]:
    by = require_groups(fit, block)
    fits = [*fit.groups.values(), fit]
    titles = [*map(voice.title, fit.groups.values()), voice.word("table.all")]
    caption = voice.caption("groups", fit, by=voice.stressed(voice.variable(fit, by)))
    if len(fits) <= MOST_ACROSS:
        yield _table(fits, titles, block.figures or _OF_LINES * fit.is_line, caption, voice)
    else:
        yield _long_table(fits, titles, block.figures, caption, voice)
    chow = fit.tests["chow"]
    if chow.p is not None and not block.figures:
        verdict = "differ" if chow.p < 1 - fit.plan.spec.level else "alike"
        test = test_clause("F", chow, voice)
        yield Paragraph(voice.say(f"summary.groups_{verdict}", test=test))


def require_groups(fit: Fit, block: Block) -> Scalar:
    if not (fit.groups and fit.plan.spec.by):
        hint = f'add `by: COLUMN` to the fit "{fit.plan.name}"'
        raise refusal(f"`{block.kind}` needs a fit with groups", block.place, hint)
    return fit.plan.spec.by


def _table(
    fits: Sequence[Fit], titles: list[str], names: Sequence[str], caption: Text, voice: Voice
) -> Table:
    """The named figures or, with none named, the models as a journal prints them."""
    notes = [voice.say("table.too_small") * any(not fit.solved for fit in fits)]
    if names:
        rows = [row(name, *cells) for name, cells in _figure_lines(fits, names, voice)]
        of_letters = any(re.search("_[xy]|cov", name) for name in names) and _share_variables(fits)
        notes += [voice.variables_line(fits[0])] * of_letters
    else:
        rows = list(_models(fits, voice))
        kinds = dict.fromkeys(errors_note(fit, voice) for fit in fits if fit.sigma is not None)
        notes += [
            voice.say("table.stars", a=Number(0.05, 2), b=Number(0.01, 2), c=Number(0.001, 3))
            * bool(kinds)
        ]
        notes += (
            list(kinds) if len(kinds) == 1 else [voice.say("table.errors_differ") * bool(kinds)]
        )
    outside = (
        any(p.extrapolated for fit in fits for p in fit.predictions) and "predictions" in names
    )
    notes.append(voice.say("table.dagger") * outside)
    return Table((row("", *titles),), tuple(rows), caption, sentences(notes))


def _long_table(
    fits: Sequence[Fit], titles: list[str], names: Sequence[str], caption: Text, voice: Voice
) -> Table:
    """Many groups go down the page, the pooled fit last."""
    lines = list(_figure_lines(fits, names or ["n", "r2", "sigma"], voice))
    if not names:
        lines[1:1] = [
            ((name,), [*alike(own.get(fit, Coefficient()).estimate for fit in fits)])
            for _, name, own in lined_up([fits[-1], *fits], voice)[: MOST_ACROSS + 1]
        ]
    rows = [row(title, *(cells[at] for _, cells in lines)) for at, title in enumerate(titles)]
    note = voice.say("table.too_small") * any(not fit.solved for fit in fits)
    head = row("", *(name for name, _ in lines))
    return Table((head,), (*cut(rows[:-1], voice), replace(rows[-1], kind="total")), caption, note)


def _figure_lines(fits: Sequence[Fit], names: Sequence[str], voice: Voice) -> Iterator[_Line]:
    require_known(names, [*STATISTICS, "predictions"], "no figure")
    for name in names:
        if name == "predictions":
            yield from _prediction_lines(fits, voice)
        else:
            yield voice.figure_name(name), [*alike(fit.figure(name) for fit in fits)]


def _prediction_lines(fits: Sequence[Fit], voice: Voice) -> Iterator[_Line]:
    found: dict[Text, dict[int, Prediction]] = {}
    for at, fit in enumerate(fits):
        for prediction in fit.predictions:
            name = voice.say("table.prediction_at", point=point_text(fit, prediction, voice))
            found.setdefault(name, {})[at] = prediction
    for name, own in found.items():
        cells = dict(zip(own, marked(list(own.values())), strict=True))
        yield name, [cells.get(at, "") for at in range(len(fits))]


def _models(fits: Sequence[Fit], voice: Voice) -> Iterator[Row]:
    if len({fit.plan.formula.response.name for fit in fits}) > 1:
        yield row(voice.say("table.response"), *map(voice.response, fits))
    for _, name, own in lined_up(fits, voice):
        found = [own.get(fit) for fit in fits]
        yield row(name, *(_starred(c) if c else "" for c in found))
        if any(c and c.se is not None for c in found):
            yield row(
                "", *(("(", figure(c.se), ")") if c and c.se is not None else "" for c in found)
            )
    names = (
        ["n", "var_residual", "r2"]
        if all(fit.is_line for fit in fits)
        else ["n", "r2", "r2_adjusted", "sigma", "aic"]
    )
    for at, (label, cells) in enumerate(_figure_lines(fits, names, voice)):
        yield row(label, *cells, kind="body" if at else "subtotal")


def _starred(coefficient: Coefficient) -> Text:
    p = 1 if coefficient.p is None else coefficient.p
    stars = "*" * sum(p < limit for limit in (0.05, 0.01, 0.001))
    return (figure(coefficient.estimate), *[stars] * bool(stars))


def _share_variables(fits: Sequence[Fit]) -> bool:
    return len({(fit.plan.formula.response.name, fit.design.names) for fit in fits}) == 1
