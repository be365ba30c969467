"""`summary`: what is compared with what, and on which assumptions."""

from collections.abc import Iterator

from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import joined, sentences
from reportgen.document.nodes import Node, Paragraph, Quote
from reportgen.document.text import Text
from reportgen.language.digits import figure
from reportgen.methods.regression.names import noun_of, response_of
from reportgen.methods.regression.projected.computing.fit import ProjectedFit
from reportgen.methods.regression.projected.diagnostics import strength
from reportgen.methods.regression.projected.names import (
    absorbed_names,
    effects_of,
    instrument_names,
    term_names,
)
from reportgen.methods.regression.words.readings import Readings
from reportgen.methods.regression.words.summary import (
    equation_of,
    first_findings,
    opening,
    other_findings,
)
from reportgen.spec.layout import ResultBlock


def findings(fit: ProjectedFit, names: Names) -> list[Text]:
    if not fit.solved:
        return []
    together = names.say("summary.together") if fit.groups else ()
    readings = Readings(fit, names, joined([together, _scope(fit, names)], ", "))
    return first_findings(readings, lambda: _overall(fit, names))


@view(ResultBlock)
def summary(fit: ProjectedFit, block: ResultBlock, names: Names) -> Iterator[Node]:
    """The result in words."""
    if not fit.solved:
        yield Paragraph(names.say("table.too_small"))
        return
    key = "summary.two_stages" if fit.first_stages else "summary.model"
    yield Paragraph(opening(fit, names, key))
    equation = equation_of(fit, names)
    if fit.absorption:
        equation = (*equation, " +\u00a0", *names.say("absorb.in_equation"))
    yield Quote((Paragraph(equation),))
    if fit.absorption:
        yield Paragraph(_effects(fit, names))
    readings = Readings(fit, names, _scope(fit, names))
    caveat = () if fit.first_stages else names.say("absorb.association")
    yield from other_findings(readings, lambda: _overall(fit, names), caveat)
    if fit.first_stages and (assumptions := names.once(_assumptions(fit, names))):
        yield Paragraph(assumptions)


def _scope(fit: ProjectedFit, names: Names) -> Text:
    """It opens each sentence about a term."""
    clauses = []
    if fit.instruments:
        clauses.append(names.say("instruments.if_valid", count=len(fit.instruments)))
    if fit.absorption:
        first, *others = absorbed_names(fit, names)
        key = "absorb.within_and_net" if others else "absorb.within"
        clauses.append(names.say(key, first=first, others=names.language.listing(others)))
    return joined(clauses, ", ")


def _effects(fit: ProjectedFit, names: Names) -> Text:
    counted = zip(absorbed_names(fit, names), fit.levels.values(), strict=True)
    levels = (names.say("absorb.levels", of=name, count=count) for name, count in counted)
    return names.say("absorb.not_printed", levels=names.language.listing(levels))


def _overall(fit: ProjectedFit, names: Names) -> Text:
    """Instruments do not aim at a close fit, and their R² is no share of anything."""
    if fit.first_stages:
        x, z = term_names(fit, fit.first_stages, names), instrument_names(fit, names)
        used = names.say("instruments.used", x=x, z=z, count=len(fit.instruments))
        return sentences([used, strength(fit, names) if fit.plan.settings.inference else ()])
    y = noun_of(names, fit, response_of(fit)).definite
    if fit.r2 is None or fit.r2_within is None:
        return names.say("absorb.nothing_left", y=y, effects=effects_of(fit, names))
    return names.say(
        "absorb.shares",
        y=y,
        within=names.with_article(names.percent(max(fit.r2_within, 0))),
        r2_within=figure(fit.r2_within),
        share=names.with_article(names.percent(fit.r2)),
        r2=figure(fit.r2),
    )


def _assumptions(fit: ProjectedFit, names: Names) -> Text:
    has_controls = fit.absorption or len(fit.design.regressors) > len(fit.first_stages)
    return names.say(
        "instruments.assumptions",
        count=len(fit.instruments),
        x=term_names(fit, fit.first_stages, names),
        y=noun_of(names, fit, response_of(fit)).definite,
        given=(" ", *names.say("instruments.given")) if has_controls else (),
    )
