"""The working that a solution shows of a fit: whatever its questions lean on."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from reportgen.blocks.examining import Asked
from reportgen.blocks.kinds import Item, View
from reportgen.blocks.names import Names
from reportgen.document.nodes import Node, Paragraph
from reportgen.methods.regression.charts.scatter import scatter
from reportgen.methods.regression.computing.entries import Prediction
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.tables.predictions import point_text, predictions
from reportgen.methods.regression.words.steps import worked

_SHOWN_BY: dict[str, set[str]] = {
    "means": {"means", "eta2"},
    "decomposition": {"var_explained"},
    "between": {"between"},
    "coefficients": {"coefficients", "tests", "f", "f_p", "sigma", "sigma2", "aic", "bic"},
}
_WITHOUT_SUMS = {"groups", "between"}


def of_fit(
    asked: Sequence[Asked], blocks: Mapping[str, View[Any]], names: Names
) -> Iterator[Item | Node]:
    fit, figures = _fit(asked[0]), {one.figure for one in asked}
    if not fit.plan.spec.is_plain:
        yield from _without_sums(asked, blocks, names)
        return
    if figures - _WITHOUT_SUMS:
        if fit.points:
            yield blocks["worksheet"].of(fit)
        yield blocks["steps"].of(fit)
    yield from _predictions(asked, names)
    if not fit.is_line:
        figures.add("coefficients")
    yield from (blocks[kind].of(fit) for kind, shown in _SHOWN_BY.items() if figures & shown)


def _without_sums(
    asked: Sequence[Asked], blocks: Mapping[str, View[Any]], names: Names
) -> Iterator[Item | Node]:
    """A fit that nobody works by hand is read from its tables."""
    fit = _fit(asked[0])
    yield blocks["coefficients"].of(fit)
    if any(one.figure == "effects" for one in asked):
        yield blocks["effects"].of(fit)
    if points := _points(asked):
        shown = replace(fit, predictions=points, groups={})
        yield from blocks["predictions"]([shown], blocks["predictions"].of(shown), names)


def extrapolations(asked: Sequence[Asked], names: Names) -> Iterator[Node]:
    for point in _points(asked):
        if point.extrapolated:
            where = point_text(_fit(asked[0]), point, names)
            yield Paragraph(names.say("exam.extrapolation", point=where))


def pictures(asked: Sequence[Asked]) -> Iterator[Item]:
    """One for all the fits that have the same x and y."""
    alike: dict[object, list[Fit]] = {}
    for fit in dict.fromkeys(map(_fit, asked)):
        variables, y = fit.design.variables, fit.plan.formula.response.name
        has_one_x = len(variables) == 1 and fit.plan.spec.is_plain
        alike.setdefault((fit.dataset, y, *variables) if has_one_x else fit, []).append(fit)
    asks_means = any(one.figure in _SHOWN_BY["means"] for one in asked)
    show = ("equation", "means") if asks_means else ("equation",)
    for fits in alike.values():
        if fits[0].design.regressors:
            yield scatter.of(*fits, show=show if fits[0].plan.spec.is_plain else ())


def _fit(asked: Asked) -> Fit:
    assert isinstance(asked.result, Fit)
    return asked.result


def _points(asked: Sequence[Asked]) -> tuple[Prediction, ...]:
    """The predictions that the questions ask for, each once."""
    fit = _fit(asked[0])
    points = [fit.prediction_at(one.point, None) for one in asked if one.point]
    if any(one.figure == "predictions" for one in asked):
        points += fit.predictions
    return tuple({str(point.at): point for point in points}.values())


def _predictions(asked: Sequence[Asked], names: Names) -> list[Node]:
    fit, points = _fit(asked[0]), _points(asked)
    forecasts = fit.forecasts if any(one.figure == "forecasts" for one in asked) else ()
    if not (points or forecasts):
        return []
    shown = replace(fit, predictions=points, forecasts=forecasts, groups={})
    by_hand: list[Node] = list(worked(shown, ["predictions"], names))
    if by_hand and not forecasts:
        return by_hand
    return list(predictions([shown], predictions.of(shown, columns=("value", "working")), names))
