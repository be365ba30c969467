"""`summary`: the result in words, as an association and never as a cause."""

from collections.abc import Iterator

from reportgen.blocks.kinds import view
from reportgen.blocks.names import MOST_NAMED, Names
from reportgen.blocks.phrasing import sentences
from reportgen.document.nodes import Listing, Node, Paragraph, Quote
from reportgen.document.text import Styled, Text
from reportgen.language.digits import figure
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.names import regressor_name, response_name
from reportgen.methods.regression.words.equation import fitted_equation
from reportgen.methods.regression.words.readings import readings
from reportgen.spec.layout import ResultBlock


@view(ResultBlock)
def summary(fit: Fit, block: ResultBlock, names: Names) -> Iterator[Node]:
    """The result in words."""
    if not fit.solved:
        yield Paragraph(names.say("table.too_small"))
        return
    yield Paragraph(_opening(fit, names))
    terms = [
        names.stressed(regressor_name(names, fit, regressor)) for regressor in fit.design.regressors
    ]
    yield Quote(
        (
            Paragraph(
                fitted_equation(
                    fit, names.stressed(response_name(names, fit)), terms, "\u00a0×\u00a0"
                )
            ),
        )
    )
    said = list(readings(fit, names))
    closing = [
        _goodness(fit, names),
        _groups(fit, names),
        names.say("summary.association") * bool(said),
    ]
    if len(said) > 1:
        more = [names.say("summary.more_terms", count=len(said) - MOST_NAMED)] * (
            len(said) > MOST_NAMED
        )
        yield Listing(tuple((Paragraph(text),) for text in said[:MOST_NAMED] + more))
    else:
        closing = said + closing
    yield Paragraph(sentences(closing))


def _opening(fit: Fit, names: Names) -> Text:
    spec, gone = fit.plan.spec, fit.tally("excluded")
    shape = "line" if fit.is_line else "model"
    if fit.plan.data.moments:
        basis = names.say("summary.from_moments")
    elif spec.on_means and fit.points:
        basis = names.say("summary.from_means", count=fit.points.total, n=fit.n or 0)
    else:
        basis = names.say("summary.from_units", count=fit.n or 0)
    conditions = [
        names.say("summary.where", condition=Styled("code", (str(spec.where),)))
        if spec.where
        else (),
        names.say(
            "summary.without",
            rows=names.row_list(fit.dataset, gone.first.numbers.tolist(), gone.count),
        )
        if gone.count
        else (),
        names.say("summary.weighted", by=names.stressed(names.variable(fit.dataset, spec.weights)))
        if spec.weights
        else (),
    ]
    if spec.constrain and fit.estimate.solution.rank:
        equations = names.language.listing(Styled("code", (str(text),)) for text in spec.constrain)
        conditions.append(names.say("summary.constrained", constraints=equations))
    details = tuple(piece for text in conditions if text for piece in (", ", *text))
    kind = shape if fit.estimate.solution.rank else f"given_{shape}"
    name = (" ", *names.quoted(fit)) if fit.group or (spec.title and not names.one_result) else ()
    return names.say(f"summary.{kind}", name=name, basis=(*basis, *details))


def _goodness(fit: Fit, names: Names) -> Text:
    y: Text = (names.stressed(response_name(names, fit)),)
    if fit.plan.spec.on_means:
        y = names.say("name.means_of", y=y)
    if fit.r2 is None:
        return names.say("summary.constant_y" if fit.var_y == 0 else "table.no_var_y", y=y)
    if fit.is_constrained:
        key = "worse_than_mean" if fit.r2 < 0 else "constrained_fit"
        return names.say(
            f"summary.{key}", y=y, residual=figure(fit.var_residual), total=figure(fit.var_y)
        )
    return names.say("summary.share", y=y, share=names.percent(fit.r2), r2=figure(fit.r2))


def _groups(fit: Fit, names: Names) -> Text:
    slopes = {names.title(g): g.slope for g in fit.groups.values() if g.slope is not None}
    if len(slopes) < 2:
        return ()
    low, high = min(slopes, key=slopes.__getitem__), max(slopes, key=slopes.__getitem__)
    by = names.stressed(names.variable(fit.dataset, fit.plan.spec.by or ""))
    text = names.say(
        "summary.slopes" if slopes[low] != slopes[high] else "summary.same_slope",
        by=by,
        low=low,
        high=high,
        least=figure(slopes[low]),
        most=figure(slopes[high]),
    )
    reversed_ = all(slope * (fit.slope or 0) < 0 for slope in slopes.values())
    return sentences([text, names.say("summary.reversal") * reversed_])
