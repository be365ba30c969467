"""`compare` and `groups`: several fits side by side."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from reportgen.blocks.cells import MOST_ROWS, Content, above_total, centred, row, statistic
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import sentences, test_clause
from reportgen.document.nodes import Node, Paragraph, Row, TableNode
from reportgen.document.text import Text
from reportgen.language.digits import alike, figure, printed
from reportgen.methods.regression.computing.entries import FAMILY_FIGURES, STATISTICS, Coefficient
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.notes import notes_on_comparison
from reportgen.methods.regression.names import (
    MOMENTS,
    caption_of,
    figure_name,
    lined_up,
    title_beside_others,
    variables_line,
)
from reportgen.methods.regression.precision import estimates, together
from reportgen.methods.regression.tables.journal import CompareBlock, Journal, Line
from reportgen.methods.regression.tables.predictions import marked, point_text, predicted
from reportgen.problems import refusal
from reportgen.spec.layout import Block, FiguresBlock
from reportgen.spec.located import Scalar
from reportgen.spec.messages import require_known

MOST_ACROSS = 6
_OF_LINES = ("n", *MOMENTS, "r", "slope", "intercept", "r2", "predictions")
_SHARES = ("r", "r2", "r2_adjusted", "r2_uncentred", "r2_within", "eta2", "pseudo_r2")


@view(CompareBlock, together=True, notes=notes_on_comparison)
def compare(fits: Sequence[Fit], block: CompareBlock, names: Names) -> Iterator[Node]:
    """Fits side by side."""
    titles = [title_beside_others(names, fit) for fit in fits]
    yield _table(fits, titles, block, names.say("caption.compare"), names)


@view(FiguresBlock)
def groups(fit: Fit, block: FiguresBlock, names: Names) -> Iterator[Node]:
    """The fit of each group."""
    yield groups_table(fit, block, names)
    chow = fit.tests["chow"]
    if chow.p is not None and fit.plan.settings.inference and not block.figures:
        verdict = "differ" if chow.p < 1 - fit.plan.spec.level else "alike"
        test = test_clause("F", chow, names, fit.plan.spec.level)
        yield Paragraph(names.say(f"summary.groups_{verdict}", test=test))


def groups_table(fit: Fit, block: FiguresBlock, names: Names) -> TableNode:
    by = require_groups(fit, block)
    shown = list(fit.groups.values())[: MOST_ROWS + 1]
    fits, titles = [*shown, fit], [*map(names.title, shown), names.word("table.all")]
    caption = caption_of(names, "groups", fit, by=names.stressed_variable(fit.dataset, by))
    if len(fits) > MOST_ACROSS:
        return _long_table(fits, titles, block.figures, caption, names)
    usual = []
    if fit.is_line and not fit.plan.spec.family:
        usual = [fit.in_convention(name) for name in _OF_LINES]
    asked = CompareBlock.model_construct(figures=block.figures or usual)
    return _table(fits, titles, asked, caption, names)


def require_groups(fit: Fit, block: Block) -> Scalar:
    if not (fit.groups and fit.plan.spec.by):
        hint = f'add `by: COLUMN` to the fit "{fit.plan.name}"'
        raise refusal(f"`{block.kind}` needs a fit with groups", block.place, hint)
    return fit.plan.spec.by


def _table(
    fits: Sequence[Fit], titles: list[str], block: CompareBlock, caption: Text, names: Names
) -> TableNode:
    """The named figures or, with none named, the models as a journal prints them."""
    notes, figures = [_too_small(fits, names)], block.figures
    if block.shows_models:
        journal = Journal(fits, block, names)
        rows = [*journal.head(), *journal.coefficients(), *_foot(journal, figures)]
        notes += journal.notes()
    else:
        counts = (figure_name(names, "n"), figure_name(names, "observations"))
        lines = _figure_lines(fits, figures, names)
        rows = [replace(row(name, *cells), centred=name in counts) for name, cells in lines]
        if any(re.search("_[xy]|cov", name) for name in figures) and _share_variables(fits):
            notes.append(variables_line(names, fits[0]))
    if "predictions" in figures and any(p.extrapolated for fit in fits for p in fit.predictions):
        notes.append(names.say("table.dagger"))
    head = centred(row("", *titles))
    return TableNode((head,), tuple(rows), caption, sentences(dict.fromkeys(notes)))


def _too_small(fits: Sequence[Fit], names: Names) -> Text:
    if all(fit.solved for fit in fits):
        return ()
    return names.say("family.no_estimate" if fits[0].plan.spec.family else "table.too_small")


def _long_table(
    fits: Sequence[Fit], titles: list[str], figures: Sequence[str], caption: Text, names: Names
) -> TableNode:
    """Many groups go down the page, the pooled fit last."""
    usual = ["n", "r2", "sigma"] if fits[0].plan.settings.inference else ["n", "r2"]
    if fits[0].plan.spec.family:
        usual = ["n", "pseudo_r2"]
    lines = list(_figure_lines(fits, figures or usual, names))
    if not figures:
        lines[1:1] = [
            ((name,), _one_column(fits, [own.get(fit, Coefficient()) for fit in fits]))
            for _, name, own in lined_up([fits[-1], *fits], names)[: MOST_ACROSS + 1]
        ]
    by_fit = zip(titles, *(cells for _, cells in lines), strict=True)
    head = row("", *(name for name, _ in lines))
    body = above_total(by_fit, names, len(fits[-1].groups))
    return TableNode((head,), body, caption, _too_small(fits, names))


def _figure_lines(fits: Sequence[Fit], figures: Sequence[str], names: Names) -> Iterator[Line]:
    require_known(figures, [*STATISTICS, *FAMILY_FIGURES, "r2_within", "predictions"], "no figure")
    for name in figures:
        if name == "predictions":
            yield from _prediction_lines(fits, names)
        elif name == "n" and not all(fit.plan.spec.rows_are_units for fit in fits):
            yield figure_name(names, "observations"), _statistics(fits, name)
        elif name in ("intercept", "slope"):
            yield figure_name(names, name), _estimates(fits, name)
        else:
            yield figure_name(names, name), _statistics(fits, name)


def _statistics(fits: Sequence[Fit], name: str) -> list[Content]:
    """A share has the digits that the sentences give it, unless those hide a difference."""
    values = [fit.figure(name) for fit in fits]
    if name == "f":
        return [*map(statistic, values)]
    known = {value for value in values if value is not None}
    are_told_apart = len({printed(figure(value)) for value in known}) == len(known)
    if name in _SHARES and are_told_apart and not _run_down_the_page(fits):
        return list(values)
    return [*alike(values)]


def _run_down_the_page(fits: Sequence[Fit]) -> bool:
    return len(fits) > MOST_ACROSS and fits[0].group is not None


def _estimates(fits: Sequence[Fit], name: str) -> list[Content]:
    """The intercepts or the slopes: in a column of groups, or else each under its own fit."""
    if not fits[0].plan.settings.inference:
        return [*alike(fit.figure(name) for fit in fits)]
    terms = {fit: fit.design.names[-1] if name == "slope" else "intercept" for fit in fits}
    own = {
        fit: fit.coefficients[term]
        for fit, term in terms.items()
        if term in fit.coefficients and fit.figure(name) is not None
    }
    if _run_down_the_page(fits):
        return _one_column(fits, [own.get(fit, Coefficient(fit.figure(name))) for fit in fits])
    return [estimates(fit)[terms[fit]] if fit in own else fit.figure(name) for fit in fits]


def _one_column(fits: Sequence[Fit], found: Sequence[Coefficient]) -> list[Content]:
    errors = [c.se for c in found] if fits[0].plan.settings.inference else []
    return [*together([c.estimate for c in found], errors)]


def _prediction_lines(fits: Sequence[Fit], names: Names) -> Iterator[Line]:
    """With the digits that `predictions` gives them."""
    are_groups = fits[0].group is not None
    numbers = predicted(fits) if are_groups else [predicted([fit])[0] for fit in fits]
    lines: dict[Text, list[Content]] = {}
    for at, fit in enumerate(fits):
        for prediction, number in zip(fit.predictions, numbers[at], strict=True):
            name = names.say("table.prediction_at", point=point_text(fit, prediction, names))
            lines.setdefault(name, [""] * len(fits))[at] = marked(prediction, number)
    yield from lines.items()


def _foot(journal: Journal, figures: Sequence[str]) -> Iterator[Row]:
    fits, names = journal.fits, journal.names
    if figures:
        lines = list(_figure_lines(fits, figures, names))
    else:
        within = ["r2_within"] if any(fit.plan.spec.absorb for fit in fits) else []
        usual = _figure_lines(fits, [*_closing_figures(fits), *within], names)
        lines = [*usual, *journal.first_stages()]
    for at, (label, cells) in enumerate([*journal.methods(), *lines]):
        yield centred(row(label, *cells, kind="body" if at else "subtotal"))


def _closing_figures(fits: Sequence[Fit]) -> list[str]:
    # Likelihoods of different families are not on one scale, so a mixed table has none.
    families = {fit.plan.spec.family for fit in fits}
    if None in families and len(families) > 1:
        return ["n", "r2", "pseudo_r2"]
    if None not in families:
        is_mixed = "poisson" in families and len(families) > 1
        return ["n", "pseudo_r2"] if is_mixed else ["n", "log_likelihood", "pseudo_r2", "aic"]
    if any(fit.plan.spec.is_projected for fit in fits):
        return ["n", "r2"]
    if all(fit.is_line and not fit.shows_sample_variances for fit in fits):
        return ["n", "var_residual", "r2"]
    if fits[0].plan.settings.inference:
        return ["n", "r2", "r2_adjusted", "sigma", "aic"]
    return ["n", "r2"]


def _share_variables(fits: Sequence[Fit]) -> bool:
    return len({(fit.plan.formula.response.name, fit.design.names) for fit in fits}) == 1
