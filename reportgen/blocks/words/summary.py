"""`summary`: the result in words, as an association and never as a cause."""

from collections.abc import Iterator

from reportgen.analysis.fit import Fit
from reportgen.blocks.names import MOST_NAMED, Voice
from reportgen.blocks.phrasing import sentences
from reportgen.blocks.words.equation import fitted_equation
from reportgen.blocks.words.readings import readings
from reportgen.document.nodes import Listing, Node, Paragraph, Quote
from reportgen.document.text import Styled, Text
from reportgen.language.digits import figure
from reportgen.spec.models import Block


def summary(fit: Fit, block: Block, voice: Voice) -> Iterator[Node]:
    if not fit.solved:
        yield Paragraph(voice.say("table.too_small"))
        return
    yield Paragraph(_opening(fit, voice))
    terms = [voice.stressed(voice.regressor(fit, regressor)) for regressor in fit.design.regressors]
    yield Quote(
        (
            Paragraph(
                fitted_equation(fit, voice.stressed(voice.response(fit)), terms, "\u00a0×\u00a0")
            ),
        )
    )
    said = list(readings(fit, voice))
    closing = [
        _goodness(fit, voice),
        _groups(fit, voice),
        voice.say("summary.association") * bool(said),
    ]
    if len(said) > 1:
        more = [voice.say("summary.more_terms", count=len(said) - MOST_NAMED)] * (
            len(said) > MOST_NAMED
        )
        yield Listing(tuple((Paragraph(text),) for text in said[:MOST_NAMED] + more))
    else:
        closing = said + closing
    yield Paragraph(sentences(closing))


def _opening(fit: Fit, voice: Voice) -> Text:
    spec, gone = fit.plan.spec, fit.tally("excluded")
    shape = "line" if fit.is_line else "model"
    if fit.plan.data.moments:
        basis = voice.say("summary.from_moments")
    elif spec.on_means and fit.points:
        basis = voice.say("summary.from_means", count=fit.points.total, n=fit.n or 0)
    else:
        basis = voice.say("summary.from_units", count=fit.n or 0)
    conditions = [
        voice.say("summary.where", condition=Styled("code", (str(spec.where),)))
        if spec.where
        else (),
        voice.say(
            "summary.without", rows=voice.row_list(fit, gone.first.numbers.tolist(), gone.count)
        )
        if gone.count
        else (),
        voice.say("summary.weighted", by=voice.stressed(voice.variable(fit, spec.weights)))
        if spec.weights
        else (),
    ]
    if spec.constrain and fit.estimate.solution.rank:
        equations = voice.language.listing(Styled("code", (str(text),)) for text in spec.constrain)
        conditions.append(voice.say("summary.constrained", constraints=equations))
    details = tuple(piece for text in conditions if text for piece in (", ", *text))
    kind = shape if fit.estimate.solution.rank else f"given_{shape}"
    name = (" ", *voice.quoted(fit)) if fit.group or (spec.title and not voice.one_fit) else ()
    return voice.say(f"summary.{kind}", name=name, basis=(*basis, *details))


def _goodness(fit: Fit, voice: Voice) -> Text:
    y: Text = (voice.stressed(voice.response(fit)),)
    if fit.plan.spec.on_means:
        y = voice.say("name.means_of", y=y)
    if fit.r2 is None:
        return voice.say("summary.constant_y" if fit.var_y == 0 else "table.no_var_y", y=y)
    if fit.is_constrained:
        key = "worse_than_mean" if fit.r2 < 0 else "constrained_fit"
        return voice.say(
            f"summary.{key}", y=y, residual=figure(fit.var_residual), total=figure(fit.var_y)
        )
    return voice.say("summary.share", y=y, share=voice.percent(fit.r2), r2=figure(fit.r2))


def _groups(fit: Fit, voice: Voice) -> Text:
    slopes = {voice.title(g): g.slope for g in fit.groups.values() if g.slope is not None}
    if len(slopes) < 2:
        return ()
    low, high = min(slopes, key=slopes.__getitem__), max(slopes, key=slopes.__getitem__)
    by = voice.stressed(voice.variable(fit, fit.plan.spec.by or ""))
    text = voice.say(
        "summary.slopes" if slopes[low] != slopes[high] else "summary.same_slope",
        by=by,
        low=low,
        high=high,
        least=figure(slopes[low]),
        most=figure(slopes[high]),
    )
    reversed_ = all(slope * (fit.slope or 0) < 0 for slope in slopes.values())
    return sentences([text, voice.say("summary.reversal") * reversed_])
