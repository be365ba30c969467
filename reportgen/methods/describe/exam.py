"""A description in an exam: the rule that its paper states, and the steps that were asked for."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from reportgen.blocks.examining import Asked, Examining
from reportgen.blocks.kinds import Item, View
from reportgen.blocks.names import Names
from reportgen.document.nodes import Node
from reportgen.document.text import Text
from reportgen.formula.tree import names_in
from reportgen.methods.describe.computing.numbers import NumberDescription, Values
from reportgen.methods.describe.tables import are_counted
from reportgen.methods.describe.working import OF_CATEGORY, OF_NUMBERS, steps
from reportgen.problems import Place, refusal
from reportgen.working.steps import formula

_BY_A_RULE = ("q1", "q3", "iqr", "fences", "percentiles", "quantile")
_COLUMNS = {
    "mean": ("product",),
    "mean_squares": ("square",),
    "variance": ("deviation", "squared_deviation"),
    "sample_variance": ("square", "deviation", "squared_deviation"),
    "geometric_mean": ("log",),
    "harmonic_mean": ("inverse",),
}
"""What each step reads from the worksheet."""
_BLOCKS = {"gini": "concentration", "eta2": "between"}


class DescribeExamining(Examining):
    symbols = OF_CATEGORY | OF_NUMBERS

    def check_answer(self, asked: Asked, place: Place | None) -> None:
        if asked.figure == "modes" and len(asked.result.figures()["modes"]) != 1:
            hint = "give the column fewer values, or the copies more rows"
            raise refusal("the exam's data have no single mode", place, hint)

    def remarks(self, asked: Sequence[Asked], names: Names) -> Iterable[Text]:
        result, figures = asked[0].result, {one.figure for one in asked}
        if isinstance(result, Values):
            if figures.intersection(_BY_A_RULE):
                yield names.say(f"describe_rule.{result.plan.settings.conventions.quantiles}")
        elif isinstance(result, NumberDescription):
            if _steps_towards(result, figures) & {*_COLUMNS, "gini"}:
                yield names.say("exam.midpoints")
            if figures.intersection(["median", *_BY_A_RULE]):
                yield names.say("exam.even_spread")

    def working(
        self, asked: Sequence[Asked], blocks: Mapping[str, View[Any]], names: Names
    ) -> Iterator[Item | Node]:
        result = asked[0].result
        if not isinstance(result, NumberDescription):
            if "frequencies" in result.figures():
                yield blocks["frequencies"].of(result)
            if {one.figure for one in asked} - {"frequencies", "modes", "n"}:
                yield from super().working(asked, blocks, names)
            return
        result = _with_percentiles(result, asked)
        wanted = {step for one in asked for step in _steps_of(one, result)}
        # The pages of a result follow one divisor, and a question may name the other.
        divisors = [_dividing_by(result, divisor) for divisor in ("n", "n-1")]
        needed = [_steps_towards(one, wanted) for one in divisors]
        every = needed[0] | needed[1]
        columns = [column for step, own in _COLUMNS.items() if step in every for column in own]
        needs_order = any(step.endswith("_position") for step in every) or "range" in every
        if wanted & {"frequencies", "modes"} or (needs_order and not isinstance(result, Values)):
            yield blocks["frequencies"].of(result)
        if result.sums and (columns or needs_order):
            first = ("value", "count", "rank") if are_counted(result) else ("rank", "value")
            yield blocks["worksheet"].of(result, columns=(*first, *dict.fromkeys(columns)))
        yield from (blocks[kind].of(result) for step, kind in _BLOCKS.items() if step in every)
        for one, own in zip(divisors, (needed[0], needed[1] - needed[0]), strict=True):
            if own:
                yield from steps([one], steps.of(one, figures=tuple(own)), names)
        if wanted - every - {"frequencies", "modes", "n"}:
            yield blocks["summary"].of(result)


def _steps_of(asked: Asked, result: NumberDescription) -> Iterable[str]:
    match asked.figure:
        case "fences":
            return "fence_low", "fence_high"
        case "percentiles" | "quantile":
            return result.percentiles.values()
        case "between":
            return [asked.name]
    return [asked.figure]


def _steps_towards(result: NumberDescription, figures: Iterable[str]) -> set[str]:
    wanted, found = set(figures), set()
    for rule in reversed(result.rules()):
        if rule.name in wanted:
            found.add(rule.name)
            wanted |= {*names_in(formula(rule.forms[0])), f"{rule.name}_position"}
    return found


def _dividing_by(result: NumberDescription, divisor: str) -> NumberDescription:
    settings = result.plan.settings
    conventions = settings.conventions.model_copy(update={"variance": divisor})
    plan = replace(result.plan, settings=replace(settings, conventions=conventions))
    return replace(result, plan=plan)


def _with_percentiles(result: NumberDescription, asked: Sequence[Asked]) -> NumberDescription:
    """Those that the questions name, as in `quantile(0.9)`, and no others."""
    called = [round(100 * float(one.point[None]), 9) for one in asked if one.point]
    named = [float(one.path[0]) for one in asked if one.figure == "percentiles" and one.path]
    spec = result.plan.spec.model_copy(update={"percentiles": tuple(sorted({*called, *named}))})
    return replace(result, plan=replace(result.plan, spec=spec))
