"""`summary`: percentage points or counts first, and ratios second."""

from collections.abc import Iterator

from reportgen.blocks.estimates import Ratios
from reportgen.blocks.grammar import Noun
from reportgen.blocks.kinds import view
from reportgen.blocks.names import MOST_NAMED, Names
from reportgen.blocks.phrasing import as_sentence, joined, sentences
from reportgen.document.nodes import Listing, Node, Paragraph, Quote
from reportgen.document.text import Text
from reportgen.language.digits import figure
from reportgen.methods.regression.families.computing.fit import FamilyFit
from reportgen.methods.regression.names import regressor_name, response_name, size_of
from reportgen.methods.regression.words.equation import fitted_equation
from reportgen.methods.regression.words.probabilities import event_text
from reportgen.methods.regression.words.readings import Readings
from reportgen.spec.layout import ResultBlock

MOST_FINDINGS = 4


def findings(fit: FamilyFit, names: Names) -> list[Text]:
    """`summary` then omits them."""
    readings = Readings(fit, names, names.say("summary.together") if fit.groups else ())
    told = list(fit.effects)[: MOST_FINDINGS if names.one_result else 1]
    names.said.update((fit, topic) for topic in (*told, None))
    said = [_reading(fit, name, readings) for name in told]
    closing = [_overall(fit, readings)]
    if more := len(fit.effects) - len(told):
        closing.append(names.say("summary.more_below", count=more))
    return [*said, sentences(closing)]


@view(ResultBlock)
def summary(fit: FamilyFit, block: ResultBlock, names: Names) -> Iterator[Node]:
    if not fit.solved:
        yield Paragraph(names.say("family.no_estimate"))
        return
    yield Paragraph(_opening(fit, names))
    terms = [names.stressed(regressor_name(names, fit, one)) for one in fit.design.regressors]
    left = names.word("family.score")
    yield Quote((Paragraph(fitted_equation(fit, left, terms, "\u00a0×\u00a0")),))
    yield Paragraph(score_meaning(fit, names))

    readings = Readings(fit, names)
    untold = [name for name in fit.effects if (fit, name) not in names.said]
    said = [_reading(fit, name, readings) for name in untold[:MOST_NAMED]]
    if len(untold) > MOST_NAMED:
        said.append(names.say("family.more_effects", count=len(untold) - MOST_NAMED))
    if len(said) > 1:
        yield Listing(tuple((Paragraph(text),) for text in said))
        said = []
    if (fit, None) not in names.said:
        said.append(_overall(fit, readings))
    if fit.effects:
        said.append(names.once(names.say("summary.association")))
    if closing := sentences(said):
        yield Paragraph(closing)


def model_name(fit: FamilyFit, names: Names) -> Text:
    return names.say(f"family.{fit.plan.spec.family}")


def score_meaning(fit: FamilyFit, names: Names) -> Text:
    """How the linear score gives a probability or a count."""
    spec = fit.plan.spec
    if fit.event:
        return names.say(f"family.{spec.family}_score", event=event_text(fit, names))
    y = names.stressed(response_name(names, fit))
    if spec.exposure:
        exposure = names.noun(fit.dataset, spec.exposure).bare
        return names.say("family.rate_score", y=y, exposure=exposure)
    return names.say("family.poisson_score", y=y)


def _opening(fit: FamilyFit, names: Names) -> Text:
    spec, gone = fit.plan.spec, fit.tally("excluded")
    basis = size_of(names, fit)
    if spec.where:
        basis = sentences([basis, names.say("summary.where", condition=names.where(fit))])
    details = [basis]
    if gone.count:
        rows = names.row_list(fit.dataset, gone.first.numbers.tolist(), gone.count)
        details.append(names.say("summary.without", rows=rows))
    if spec.weights:
        by = names.noun(fit.dataset, spec.weights).definite
        details.append(names.say("summary.weighted", by=by))
    name: Text = ()
    if fit.groups:
        name = (" ", *names.say("summary.pooled"))
    elif fit.group or (spec.title and not names.one_result):
        name = (" ", *names.quoted(fit))
    model = model_name(fit, names)
    return names.say("family.opening", model=model, name=name, basis=joined(details, ", "))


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
        said = [names.say("family.share", event=event_text(fit, names), share=share)]
    else:
        said = [names.say("family.mean", y=readings.y.definite, mean=figure(fit.mean_y))]
    if fit.plan.weights:
        said = [as_sentence(names.say("family.with_weights"), said[0])]
    if fit.design.regressors and fit.pseudo_r2 is not None:
        said.append(names.say("family.pseudo_r2", value=figure(fit.pseudo_r2)))
    return sentences([as_sentence(said[0]), *said[1:]])
