"""`summary`: the result in words, as an association and never as a cause."""

from collections.abc import Callable, Iterator
from itertools import islice

from reportgen.blocks.grammar import Article
from reportgen.blocks.kinds import view
from reportgen.blocks.names import MOST_NAMED, Names
from reportgen.blocks.phrasing import bullets, joined, paragraphs, sentences
from reportgen.document.nodes import Node, Paragraph, Quote
from reportgen.document.text import Text
from reportgen.language.digits import figure
from reportgen.language.words import Value
from reportgen.methods.regression.computing.effects import contrasts, group_effects
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.names import (
    noun_of,
    regressor_name,
    response_name,
    response_of,
    size_of,
)
from reportgen.methods.regression.words.equation import constraint_text, fitted_equation
from reportgen.methods.regression.words.readings import Readings
from reportgen.spec.layout import ResultBlock

MOST_FINDINGS = 4


def findings(fit: Fit, names: Names) -> list[Text]:
    """The first terms, how the groups differ, and how well it fits. `summary` then omits them."""
    if not fit.solved:
        return []
    readings = Readings(fit, names, names.say("summary.together") if fit.groups else ())
    return first_findings(readings, lambda: _overall(readings))


def first_findings(readings: Readings, overall: Callable[[], Text]) -> list[Text]:
    fit, names = readings.fit, readings.names
    worth_telling = filter(readings.is_within_data, readings.topics)
    topics = list(islice(worth_telling, MOST_FINDINGS if names.one_result else 1))
    names.said.update((fit, topic) for topic in (*topics, "overall"))
    said = [readings.text(topic) for topic in topics]
    closing = [overall()]
    more = len(readings.topics) - len(topics)
    if more > MOST_NAMED:
        closing.append(names.say("summary.some_below", count=more, shown=MOST_NAMED))
    elif more:
        closing.append(names.say("summary.more_below", count=more))
    return [*said, sentences(closing)]


@view(ResultBlock)
def summary(fit: Fit, block: ResultBlock, names: Names) -> Iterator[Node]:
    """The result in words."""
    if not fit.solved:
        yield Paragraph(names.say("table.too_small"))
        return
    shape = "line" if fit.is_line else "model"
    key = f"summary.{shape}" if fit.estimate.solution.rank else f"summary.given_{shape}"
    yield Paragraph(opening(fit, names, key))
    yield Quote((Paragraph(equation_of(fit, names)),))
    readings, caveat = Readings(fit, names), names.say("summary.association")
    yield from other_findings(readings, lambda: _overall(readings), caveat)


def equation_of(fit: Fit, names: Names, left: str = "") -> Text:
    """By default, the response is on its left."""
    terms = [names.stressed(regressor_name(names, fit, one)) for one in fit.design.regressors]
    y = names.stressed(response_name(names, fit))
    return fitted_equation(fit, left or y, terms, "\u00a0×\u00a0")


def other_findings(readings: Readings, overall: Callable[[], Text], caveat: Text) -> Iterator[Node]:
    """Those that `first_findings` has not given."""
    fit, names = readings.fit, readings.names
    topics = [topic for topic in readings.topics if (fit, topic) not in names.said]
    said = [readings.text(topic) for topic in topics[:MOST_NAMED]]
    if len(topics) > MOST_NAMED:
        said.append(names.say(readings.more, count=len(topics) - MOST_NAMED))
    if len(said) > 1:
        yield bullets(said)
        said = []
    if (fit, "overall") not in names.said:
        said.append(overall())
    if readings.topics:
        said.append(names.once(caveat))
    yield from paragraphs(sentences(said))


def opening(fit: Fit, names: Names, key: str, **values: Value) -> Text:
    """A phrase that says which fit this is, and of which rows."""
    spec = fit.plan.spec
    if fit.plan.data.moments:
        basis = names.say("summary.from_moments")
    elif spec.on_means and fit.points:
        basis = names.say("summary.from_means", count=fit.points.total, n=fit.n or 0)
    else:
        basis = size_of(names, fit)
    if spec.where:
        basis = sentences([basis, names.say("summary.where", condition=names.where(fit))])
    if fit.groups:  # its title names the groups' own fits
        name = (" ", *names.say("summary.pooled"))
    elif fit.group or (spec.title and not names.one_result):
        name = (" ", *names.quoted(fit))
    else:
        name = ()
    basis = joined([basis, *_details(fit, names)], ", ")
    return names.say(key, name=name, basis=basis, **values)


def _details(fit: Fit, names: Names) -> Iterator[Text]:
    spec, gone = fit.plan.spec, fit.tally("excluded")
    if gone.count:
        rows = names.row_list(fit.dataset, gone.first.numbers.tolist(), gone.count)
        yield names.say("summary.without", rows=rows)
    if spec.weights:
        yield names.say("summary.weighted", by=names.noun(fit.dataset, spec.weights).definite)
    if (constraints := fit.estimate.constraints) and fit.estimate.solution.rank:
        listed = names.language.listing(constraint_text(fit, one, names) for one in constraints)
        yield names.say("summary.constrained", count=len(constraints), constraints=listed)


def _overall(readings: Readings) -> Text:
    if not (readings.fit.design.regressors or readings.fit.is_constrained):
        return readings.constant()
    return sentences([_goodness(readings.fit, readings.names), _groups(readings)])


def _goodness(fit: Fit, names: Names) -> Text:
    y = noun_of(names, fit, response_of(fit)).definite
    if fit.plan.spec.on_means:
        y = Article.before(names.word("summary.means_article"), names.say("name.means_of", y=y))
    if fit.r2 is None:
        return names.say("summary.constant_y" if fit.var_y == 0 else "table.no_var_y", y=y)
    if fit.is_constrained:
        key = "worse_than_mean" if fit.r2 < 0 else "constrained_fit"
        residual, total = figure(fit.var_residual), figure(fit.var_y)
        if fit.shows_sample_variances:
            sums = fit.quantities()
            key, residual, total = f"{key}_squares", figure(sums["sse"]), figure(sums["ss_y"])
        return names.say(f"summary.{key}", y=y, residual=residual, total=total)
    share = names.with_article(names.percent(fit.r2))
    return names.say("summary.share", y=y, share=share, r2=figure(fit.r2))


def _groups(readings: Readings) -> Text:
    """The range of the groups' slopes, on the scale of the pooled one."""
    fit, names = readings.fit, readings.names
    found = group_effects(fit)
    if len(found) < 2:
        return ()
    piece, *others = contrasts(fit.design.regressors[0])
    if others:
        return ()
    low, *_, high = sorted(found, key=lambda level: found[level].estimate)
    text = names.say(
        "summary.gaps",
        by=names.noun(fit.dataset, fit.plan.spec.by or "").bare,
        gap=readings.comparisons.gap(piece),
        low=names.title(fit.groups[low]),
        high=names.title(fit.groups[high]),
        least=readings.estimates.signed(found[low]),
        most=readings.estimates.signed(found[high]),
    )
    exact = [names.title(fit.groups[end]) for end in (low, high) if not fit.groups[end].df_residual]
    doubt = names.say("summary.no_spare_rows", groups=names.some(exact)) if exact else ()
    is_reversed = all((group.slope or 0) * (fit.slope or 0) < 0 for group in fit.groups.values())
    return sentences([text, doubt, names.say("summary.reversal") if is_reversed else ()])
