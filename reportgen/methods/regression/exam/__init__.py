"""A line in an exam: data that suit it, tables to fill in, and its worked solution."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from reportgen.blocks.examining import Asked, Examining
from reportgen.blocks.kinds import Item, View
from reportgen.blocks.names import Names
from reportgen.data.table import Request
from reportgen.document.nodes import Node, Paragraph
from reportgen.methods.regression.charts.scatter import scatter
from reportgen.methods.regression.computing.entries import Prediction
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.methods.regression.exam.blanks import blank_working
from reportgen.methods.regression.names import SYMBOLS
from reportgen.methods.regression.tables.predictions import point_text, predictions
from reportgen.methods.regression.words.steps import worked
from reportgen.problems import refusal
from reportgen.result import Result
from reportgen.sample.dataset import Dataset
from reportgen.sample.drawn import Dealer
from reportgen.sample.plan import Plan
from reportgen.spec.exam import GenerateSpec

_SHOWN_BY: dict[str, set[str]] = {
    "means": {"means", "eta2"},
    "decomposition": {"var_explained"},
    "between": {"between"},
    "coefficients": {"coefficients", "tests", "f", "f_p", "sigma", "sigma2", "aic", "bic"},
}
_WITHOUT_SUMS = {"groups", "between"}


class LineExamining(Examining):
    def dealer(self, wishes: GenerateSpec, plan: Plan[Any]) -> Dealer:
        assert isinstance(plan, FitPlan)
        if plan.spec.family or plan.spec.is_projected:
            what = "a `family`" if plan.spec.family else "`absorb` or `instruments`"
            hint = 'draw the rows from data with "sample"'
            raise refusal(f'"generate" makes data for a line, not for {what}', plan.place, hint)
        from reportgen.methods.regression.exam.generate import Generator

        return Generator(wishes, plan)

    def columns(self, plan: Plan[Any]) -> list[Request]:
        assert isinstance(plan, FitPlan)
        if plan.order:
            raise refusal('"order" has no meaning for rows drawn at random', plan.place)
        return [*plan.formula.regressors, *plan.requests]

    def sketch(self, dataset: Dataset, plan: Plan[Any]) -> Mapping[str, Any]:
        assert isinstance(plan, FitPlan)
        from reportgen.methods.regression.exam.sketch import sketch

        return sketch(dataset, plan)

    def check(self, result: Result) -> None:
        assert isinstance(result, Fit)
        if not result.figure("df_residual"):
            plan = result.plan
            raise refusal(f"{plan.mention} has no row to spare", plan.place, "draw more")

    def conventions(self, asked: Asked) -> Mapping[str, str]:
        if asked.figure.startswith("sample_"):
            return {"variance": "n-1"}
        if asked.figure.startswith(("var_", "cov")):
            return {"variance": "n"}
        return {"variance": asked.result.plan.settings.conventions.variance}

    def symbol(self, asked: Asked) -> str:
        return SYMBOLS.get(asked.figure, "")

    def blanks(
        self, plan: Plan[Any], dataset: Dataset, wishes: GenerateSpec | None, names: Names
    ) -> Iterable[Node]:
        assert isinstance(plan, FitPlan)
        if not plan.spec.is_plain:
            return ()
        return blank_working(plan, dataset, bool(wishes and wishes.groups), names)

    def pictures(self, asked: Sequence[Asked]) -> Iterator[Item]:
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

    def working(
        self, asked: Sequence[Asked], blocks: Mapping[str, View[Any]], names: Names
    ) -> Iterator[Item | Node]:
        """Whatever the questions lean on."""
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

    def cautions(self, asked: Sequence[Asked], names: Names) -> Iterator[Node]:
        for point in _points(asked):
            if point.extrapolated:
                where = point_text(_fit(asked[0]), point, names)
                yield Paragraph(names.say("exam.extrapolation", point=where))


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
