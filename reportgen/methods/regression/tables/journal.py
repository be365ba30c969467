"""The parts of a journal's table of models: its terms with their stars, and what each model is."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import Field

from reportgen.blocks.cells import Content, centred, row
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import joined, statistic_of
from reportgen.document.nodes import Row
from reportgen.document.text import Styled, Text
from reportgen.language.digits import as_typed
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.model.restrictions import find_term
from reportgen.methods.regression.names import TermRow, lined_up, response_name, term_name
from reportgen.methods.regression.precision import beside, estimates
from reportgen.methods.regression.tables.coefficients import (
    errors_note,
    unclustered_errors,
    why_no_errors,
)
from reportgen.spec.layout import FiguresBlock
from reportgen.spec.messages import require_known
from reportgen.spec.parts import Many, Share, Value

Line = tuple[Text, list[Content]]


class CompareBlock(FiguresBlock):
    terms: Many[Value] = ()
    """Which coefficients to show, in order. A category stands for all its levels."""
    stars: Many[Share] = Field((0.05, 0.01, 0.001), max_length=4)
    """A coefficient gets a star for each of these that its p-value is under; `[]` for none."""

    @property
    def shows_models(self) -> bool:
        """Otherwise it shows only its `figures`."""
        return not self.figures or bool({"terms", "stars"} & self.model_fields_set)


class Journal:
    def __init__(self, fits: Sequence[Fit], block: CompareBlock, names: Names) -> None:
        self.fits, self.names = fits, names
        self.has_errors = fits[0].plan.settings.inference
        self.limits = sorted(set(block.stars), reverse=True) if self.has_errors else []
        self.every_term = sorted(lined_up(fits, names), key=lambda line: line.term != "intercept")
        self.terms = _chosen(self.every_term, block.terms) if block.terms else self.every_term
        measured = [fit for fit in fits if fit.sigma is not None or fit.figure("deviance")]
        notes = {errors_note(fit, names, counted=False) for fit in measured}
        self.kinds_of_errors = list(notes) if self.has_errors else []

    def head(self) -> Iterator[Row]:
        fits, names = self.fits, self.names
        if len({fit.plan.formula.response.name for fit in fits}) > 1:
            responses = (response_name(names, fit) for fit in fits)
            yield centred(row(names.say("table.response"), *responses))
        models = [names.say(_model(fit)) for fit in fits]
        if len(set(models)) > 1:
            yield centred(row(names.say("family.model"), *models))

    def coefficients(self) -> Iterator[Row]:
        for term, name, own in self.terms:
            yield row(name, *(self._starred(fit, term) if fit in own else "" for fit in self.fits))
            if self.has_errors and any(c.se is not None for c in own.values()):
                # With an empty first cell, a pasted row would slip under the wrong fit.
                stub = Styled("emphasis", self.names.say("table.se_below"))
                errors = (_error(fit, term) if fit in own else "" for fit in self.fits)
                yield replace(row(stub, *errors), continues=True)

    def methods(self) -> Iterator[Line]:
        """Each fit's absorbed effects, its errors unless one note says them, and its clusters."""
        fits, names = self.fits, self.names
        absorbed = {str(c): fit for fit in fits for c in fit.plan.spec.absorb}
        for column, owner in absorbed.items():
            keys = ("compare.yes" if _has_effects(fit, column) else "compare.no" for fit in fits)
            name = names.say("compare.absorbed", of=names.variable(owner.dataset, column))
            yield name, [names.say(key) for key in keys]
        if len(self.kinds_of_errors) > 1:
            yield names.say("compare.errors"), [_errors(fit, names) for fit in fits]
        for column, owner in {c: fit for fit in fits for c in fit.clusters}.items():
            if self.has_errors:
                name = names.say("compare.clusters", by=names.variable(owner.dataset, column))
                yield name, [fit.clusters.get(column, "") for fit in fits]

    def first_stages(self) -> Iterator[Line]:
        fits, names = self.fits, self.names
        for term, owner in {t: fit for fit in fits for t in fit.coefficients}.items():
            tests = [fit.tests.get(f"first_stage_{term}") for fit in fits]
            if any(tests) and self.has_errors:
                name = names.say("compare.first_stage", x=term_name(names, owner, term))
                yield name, [statistic_of(test) if test else "" for test in tests]

    def notes(self) -> Iterator[Text]:
        names, kinds = self.names, self.kinds_of_errors
        if kinds:
            yield names.say("compare.parentheses")
            if self.limits:
                legend = (
                    names.say("compare.star", stars="*" * count, limit=as_typed(limit))
                    for count, limit in enumerate(self.limits, 1)
                )
                yield (*joined(legend, "; "), ".")
            if len(kinds) == 1:
                yield kinds[0]
            for fit in self.fits:
                shown = [line.term for line in self.terms if fit in line.coefficients]
                yield from why_no_errors(fit, names, shown)
        if hidden := [line.name for line in self.every_term if line not in self.terms]:
            yield names.say("compare.not_shown", terms=names.some(hidden))

    def _starred(self, fit: Fit, term: str) -> Text:
        p, number = fit.coefficients[term].p, estimates(fit)[term]
        stars = "*" * sum(p is not None and p < limit for limit in self.limits)
        return (number, stars) if stars else (number,)


def _chosen(lines: Sequence[TermRow], asked: Sequence[str]) -> list[TermRow]:
    terms = list(dict.fromkeys(line.term for line in lines))
    levels = {term: re.sub(r"\[.*?\](?=:|$)", "", term) for term in terms}
    known = list(dict.fromkeys([*terms, *levels.values()]))
    places = [find_term(name, known) for name in asked]
    require_known([n for n, at in zip(asked, places, strict=True) if at is None], known, "no term")
    chosen = [known[at] for at in places if at is not None]
    shown = dict.fromkeys(t for name in chosen for t in terms if name in (t, levels[t]))
    return [line for term in shown for line in lines if line.term == term]


def _model(fit: Fit) -> str:
    if fit.plan.spec.instruments:
        return "compare.two_stages"
    return f"family.{fit.plan.spec.family or 'least_squares'}"


def _has_effects(fit: Fit, column: str) -> bool:
    """Absorbed, or written as dummies."""
    return column in (*fit.plan.spec.absorb, *(one.name for one in fit.estimate.effects))


def _errors(fit: Fit, names: Names) -> Text:
    if fit.plan.spec.se.kind == "cluster":
        return names.say("compare.clustered")
    return unclustered_errors(fit, "compare", names)


def _error(fit: Fit, term: str) -> Content:
    se = fit.coefficients[term].se
    return None if se is None else ("(", beside(fit, term, se), ")")
