"""`diagnostics`: what a projected fit rests on, and what the data say of it."""

from collections.abc import Iterator

from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import bullets, sentences, test_clause
from reportgen.document.nodes import Node, Paragraph
from reportgen.document.text import Text
from reportgen.methods.regression.projected.computing.fit import ProjectedFit
from reportgen.methods.regression.projected.computing.instruments import WEAK
from reportgen.methods.regression.projected.names import term_names
from reportgen.methods.regression.words.diagnostics import judged
from reportgen.result import Note
from reportgen.spec.layout import TableBlock

FEW_CLUSTERS = 30
MANY_EFFECTS = 0.1
"""As a share of the observations. Sargan's n × R² is then too large by as much."""


@view(TableBlock)
def diagnostics(fit: ProjectedFit, block: TableBlock, names: Names) -> Iterator[Node]:
    """What the data say of each assumption."""
    if not fit.sigma:
        yield Paragraph(names.say("check.impossible"))
        return
    items = [_variation(fit, names)] if fit.absorption else []
    if fit.first_stages:
        items += [_relevance(fit, names), _validity(fit, names), _need(fit, names)]
    else:
        items.append(judged("check.exogeneity", "unchecked", names, names.say("absorb.exogeneity")))
    items.append(_errors(fit, names))
    yield bullets(items)


def strength(fit: ProjectedFit, names: Names) -> Text:
    """Each first stage, judged."""
    said = []
    for term, stage in fit.first_stages.items():
        x = term_names(fit, [term], names)
        if stage.test.statistic is None:
            said.append(names.say("instruments.unjudged", x=x))
        else:
            key = "instruments.weak" if stage.is_weak else "instruments.strong"
            said.append(names.say(key, x=x, f=test_clause("F", stage.test, names), least=WEAK))
    if len(said) > 1:
        said.append(names.say("instruments.several"))
    return sentences(said)


def _variation(fit: ProjectedFit, names: Names) -> Text:
    assert fit.absorption is not None
    shares = []
    for term, share in fit.within_shares.items():
        x, percent = term_names(fit, [term], names), names.with_article(names.percent(share))
        shares.append(names.say("absorb.share_of", share=percent, x=x))
    alone = fit.absorption.alone
    lone = names.say("absorb.alone", count=alone) if alone else ()
    return sentences([names.say("absorb.variation", shares=names.some(shares)), lone])


def _relevance(fit: ProjectedFit, names: Names) -> Text:
    stages, verdict = fit.first_stages.values(), "holds"
    if any(stage.is_weak for stage in stages):
        verdict = "fails"
    elif len(stages) > 1 or any(stage.test.statistic is None for stage in stages):
        verdict = "unchecked"
    return judged("instruments.relevance", verdict, names, strength(fit, names))


def _validity(fit: ProjectedFit, names: Names) -> Text:
    test, level = fit.tests["sargan"], fit.plan.spec.level
    if test.p is None:
        return judged("instruments.validity", "unchecked", names, names.say("instruments.no_spare"))
    verdict = "fails" if test.p < 1 - level else "holds"
    evidence = test_clause(r"\chi^2", test, names, level)
    said = [names.say(f"instruments.sargan_{verdict}", test=evidence)]
    if fit.plan.spec.se.kind != "classical":
        said.append(names.say("instruments.sargan_is_classical"))
    effects = fit.absorption.dummies.rank if fit.absorption else 0
    if verdict == "fails" and effects > MANY_EFFECTS * (fit.n or 0):
        said.append(names.say("instruments.sargan_with_effects"))
    return judged("instruments.validity", verdict, names, *said)


def _need(fit: ProjectedFit, names: Names) -> Text:
    test, level = fit.tests["wu_hausman"], fit.plan.spec.level
    if test.p is None:
        return sentences([names.say("instruments.need"), names.say("check.untestable")])
    key = "instruments.differs" if test.p < 1 - level else "instruments.agrees"
    x, evidence = term_names(fit, fit.first_stages, names), test_clause("F", test, names, level)
    return sentences([names.say("instruments.need"), names.say(key, x=x, test=evidence)])


def _errors(fit: ProjectedFit, names: Names) -> Text:
    """Whether the standard errors allow for what such data are known to do."""
    kind, verdict = fit.plan.spec.se.kind, "unchecked"
    if fit.clusters:
        said = [names.say("check.clustered")]
        if (fewest := min(fit.clusters.values())) < FEW_CLUSTERS:
            verdict = "fails"
            said.append(names.say("projected.few_clusters", count=fewest))
    elif kind == "newey_west":
        said = [names.say("projected.newey_west")]
    else:
        said = [names.say("projected.classical" if kind == "classical" else "projected.robust")]
        if fit.plan.absorbed:
            first = names.stressed_variable(fit.dataset, fit.plan.spec.absorb[0])
            said.append(names.say("absorb.cluster_advice", first=first))
    return judged("projected.errors", verdict, names, *said)


def weak_instruments(note: Note, names: Names) -> Text:
    fit = note.result
    assert isinstance(fit, ProjectedFit)
    x = term_names(fit, note.facts["terms"], names)
    return names.say("note.weak_instruments", x=x, least=WEAK)
