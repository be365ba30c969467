"""`summary`: percentage points or counts first, and ratios second."""

from collections.abc import Iterator
from functools import cached_property

from reportgen.blocks.estimates import Ratios
from reportgen.blocks.grammar import Noun
from reportgen.blocks.kinds import view
from reportgen.blocks.names import Names
from reportgen.blocks.phrasing import as_sentence, joined, sentences
from reportgen.document.nodes import Node, Paragraph, Quote
from reportgen.document.text import Text
from reportgen.language.digits import figure
from reportgen.methods.regression.families.computing.fit import FamilyFit
from reportgen.methods.regression.names import response_name
from reportgen.methods.regression.words.probabilities import event_text
from reportgen.methods.regression.words.readings import Readings
from reportgen.methods.regression.words.summary import (
    equation_of,
    first_findings,
    opening,
    other_findings,
)
from reportgen.spec.layout import ResultBlock


class _Effects(Readings):
    """A topic is the position of one of the fit's average effects."""

    fit: FamilyFit
    more = "family.more_effects"

    @cached_property
    def topics(self) -> list[int]:
        return list(range(len(self.fit.effects)))

    def is_within_data(self, index: int) -> bool:
        return True

    def text(self, index: int) -> Text:
        return _reading(self.fit, list(self.fit.effects)[index], self)


def findings(fit: FamilyFit, names: Names) -> list[Text]:
    """`summary` then omits them."""
    readings = _Effects(fit, names, names.say("summary.together") if fit.groups else ())
    return first_findings(readings, lambda: _overall(fit, readings))


@view(ResultBlock)
def summary(fit: FamilyFit, block: ResultBlock, names: Names) -> Iterator[Node]:
    if not fit.solved:
        yield Paragraph(names.say("family.no_estimate"))
        return
    model = names.say(f"family.{fit.plan.spec.family}")
    yield Paragraph(opening(fit, names, "family.opening", model=model))
    yield Quote((Paragraph(equation_of(fit, names, names.word("family.score"))),))
    yield Paragraph(_score_meaning(fit, names))
    readings, caveat = _Effects(fit, names), names.say("summary.association")
    yield from other_findings(readings, lambda: _overall(fit, readings), caveat)


def _score_meaning(fit: FamilyFit, names: Names) -> Text:
    """How the linear score gives a probability or a count."""
    spec = fit.plan.spec
    if fit.event:
        return names.say(f"family.{spec.family}_score", event=event_text(fit, names))
    y = names.stressed(response_name(names, fit))
    if spec.exposure:
        exposure = names.noun(fit.dataset, spec.exposure).bare
        return names.say("family.rate_score", y=y, exposure=exposure)
    return names.say("family.poisson_score", y=y)


def _reading(fit: FamilyFit, name: str, readings: Readings) -> Text:
    names, change = readings.names, fit.effects[name].change
    x = names.noun(fit.dataset, change.request.name)
    if name not in fit.differences:
        return sentences([names.say("family.no_effect", x=x.bare), _ratio(fit, name, readings)])
    held = [readings.comparisons.scope]
    if len({request.name for request in fit.plan.formula.regressors}) > 1:
        held.append(names.say("reading_of.others_equal"))
    said = readings.effect(change.piece, fit.differences[name], joined(held, ", "))
    if change.varies:
        return sentences([said, names.say("family.varies", x=x.definite)])
    return sentences([said, _ratio(fit, name, readings)])


def _ratio(fit: FamilyFit, name: str, readings: Readings) -> Text:
    if name not in fit.step_ratios:
        return ()
    names, change = readings.names, fit.effects[name].change
    value = Ratios(Noun(""), fit.plan.spec.level, names).value(fit.step_ratios[name])
    what = "count" if fit.family.ratio == "rate" else "odds"
    text = names.say(f"family.{what}_times", ratio=value)
    if change.only_term is not None:
        return as_sentence(text)
    piece = next(iter(change.terms.values())).pieces[0]
    return as_sentence(names.say("meaning.for", step=readings.comparisons.step(piece)), text)


def _overall(fit: FamilyFit, readings: Readings) -> Text:
    names = readings.names
    if fit.event:
        share = names.with_article(names.percent(fit.mean_y))
        level = names.say("family.share", event=event_text(fit, names), share=share)
    else:
        level = names.say("family.mean", y=readings.y.definite, mean=figure(fit.mean_y))
    said = [as_sentence(names.say("family.with_weights") if fit.plan.weights else (), level)]
    if fit.design.regressors and fit.pseudo_r2 is not None:
        said.append(names.say("family.pseudo_r2", value=figure(fit.pseudo_r2)))
    return sentences(said)
