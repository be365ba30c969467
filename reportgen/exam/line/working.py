"""The working that a solution shows: whatever its questions lean on."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from reportgen.blocks.kinds import Item
from reportgen.document.nodes import Heading, Node, Paragraph
from reportgen.formula.parser import parse
from reportgen.formula.tree import Apply, Call, Member, Quoted, Tree
from reportgen.formula.values import evaluate, point_of
from reportgen.methods.catalogue import BLOCKS, PLOTS
from reportgen.methods.regression.computing.entries import Prediction
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.predictions import predict
from reportgen.methods.regression.tables.predictions import point_text, predictions
from reportgen.methods.regression.words.steps import worked
from reportgen.report.writer import Writer
from reportgen.spec.exam import ExamSpec
from reportgen.spec.layout import PlotBlock
from reportgen.study.study import Study
from reportgen.working.scope import ResultScope

_SHOWN_BY: dict[str, set[str]] = {
    "means": {"means", "eta2"},
    "decomposition": {"var_explained"},
    "between": {"between"},
    "coefficients": {"coefficients", "tests", "f", "f_p", "sigma", "sigma2", "aic", "bic"},
}
_WITHOUT_SUMS = {"groups", "between"}


@dataclass(frozen=True)
class _Use:
    """A figure that an answer names."""

    fit: Fit
    figure: str
    prediction: Prediction | None = None


def working(exam: ExamSpec, writer: Writer) -> Iterator[Node]:
    """The spec's `report`; or the picture, then each fit as the questions come to it."""
    study = writer.study
    trees = (parse(question.answer, paths=True) for question in exam.questions)
    uses = [use for tree in trees for use in _uses(tree, study)]
    own: dict[Fit, list[_Use]] = {}
    for use in uses:
        own.setdefault(use.fit, []).append(use)
    if study.spec.report is not None:
        yield from writer.write(study.spec.report, top_level=2)
        for fit, used in own.items():
            yield from _extrapolations(fit, _points(fit, used), writer)
        return
    yield from writer.write(list(_pictures(uses, study)))
    for fit, used in own.items():
        asked = {use.figure for use in used}
        sums: list[str] = []
        if asked - _WITHOUT_SUMS:
            sums = ["worksheet", "steps"] if fit.points else ["steps"]
        if not fit.is_line:
            asked.add("coefficients")
        further = [kind for kind, shown in _SHOWN_BY.items() if asked & shown]
        if len(own) > 1 and (sums or further):
            yield writer.labels.numbered(Heading(2, (writer.names.title(fit),)))
        yield from writer.write([BLOCKS[kind].of(fit) for kind in sums])
        yield from map(writer.labels.numbered, _predictions(fit, used, writer))
        yield from writer.write([BLOCKS[kind].of(fit) for kind in further])


def _points(fit: Fit, uses: list[_Use]) -> tuple[Prediction, ...]:
    """The predictions that the questions ask for, each once."""
    points = [use.prediction for use in uses if use.prediction]
    if any(use.figure == "predictions" for use in uses):
        points += fit.predictions
    return tuple({str(point.at): point for point in points}.values())


def _predictions(fit: Fit, uses: list[_Use], writer: Writer) -> list[Node]:
    points = _points(fit, uses)
    forecasts = fit.forecasts if any(use.figure == "forecasts" for use in uses) else ()
    if not (points or forecasts):
        return []
    asked = replace(fit, predictions=points, forecasts=forecasts, groups={})
    by_hand = list(worked(asked, ["predictions"], writer.names))
    if by_hand and not forecasts:
        return [*by_hand, *_extrapolations(fit, points, writer)]
    block = predictions.of(asked, columns=("value", "working"))
    return list(predictions([asked], block, writer.names))  # the table marks its extrapolations


def _extrapolations(fit: Fit, points: tuple[Prediction, ...], writer: Writer) -> Iterator[Node]:
    names = writer.names
    for point in points:
        if point.extrapolated:
            yield Paragraph(names.say("exam.extrapolation", point=point_text(fit, point, names)))


def _pictures(uses: list[_Use], study: Study) -> Iterator[Item]:
    """The spec's own plots; or else one for all the fits that have the same x and y."""
    if study.spec.plots:
        yield from (PlotBlock(kind="plot", plot=name) for name in study.spec.plots)
        return
    alike: dict[object, list[Fit]] = {}
    for fit in dict.fromkeys(use.fit for use in uses if use.fit.group is None):
        variables, y = fit.design.variables, fit.plan.formula.response.name
        axes = (fit.dataset, y, *variables) if len(variables) == 1 else fit
        alike.setdefault(axes, []).append(fit)
    asks_means = any(use.figure in _SHOWN_BY["means"] for use in uses)
    show = ("equation", "means") if asks_means else ("equation",)
    for fits in alike.values():
        if fits[0].design.regressors:
            yield PLOTS["scatter"].of(*fits, show=show)


def _fit_named(path: Tree, study: Study) -> Fit | None:
    found = evaluate(path, study.scope)
    if isinstance(found, ResultScope) and isinstance(found.result, Fit):
        return found.result
    return None


def _uses(tree: Tree, study: Study) -> Iterator[_Use]:
    match tree:
        case Call(Member(owner, Quoted("predict")), arguments):
            yield from _uses(owner, study)
            if fit := _fit_named(owner, study):
                point = point_of(arguments, study.scope)
                yield _Use(fit, "predict", predict(fit, point, None))
        case Member(owner, key):
            yield from _uses(owner, study)
            if fit := _fit_named(owner, study):
                yield _Use(fit, str(evaluate(key, study.scope)))
        case Apply(_, children) | Call(_, children):
            for child in children:
                yield from _uses(child, study)
