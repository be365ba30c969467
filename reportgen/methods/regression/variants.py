"""The kinds of fit. They share their fields and their solver, and each has its own pages.

This is the one place where they part.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from reportgen.blocks.kinds import Item, View
from reportgen.blocks.names import Names
from reportgen.document.nodes import Node
from reportgen.document.sheet import Sheet
from reportgen.document.text import Text
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.plan import FitPlan, plan_fit
from reportgen.methods.regression.spec import FitSpec
from reportgen.problems import Place, refusal
from reportgen.result import Figures
from reportgen.sample.dataset import Dataset
from reportgen.sample.plan import Plan
from reportgen.sample.rows import LISTED
from reportgen.spec.layout import Block

MOST_GROUPS, MOST_REGRESSORS = 12, 16
"""In a workbook."""


@dataclass(frozen=True, kw_only=True)
class Variant:
    """A field without a docstring is as in `Method`."""

    mark: Callable[[FitSpec], str]
    """What makes a fit one of these, as in "has `absorb`"."""
    plan: Callable[[FitPlan], FitPlan] = lambda plan: plan
    """What it adds to the plan of any fit."""
    compute: Callable[[Dataset, Any], Fit]
    outline: Callable[[Any, int, Sequence[Block]], Iterable[Item]]
    findings: Callable[[Any, Names], Sequence[Text]]
    sheet: Callable[[Any, Names], Sheet] | None = None
    """Of one fit or group that is small enough."""
    blocks: Sequence[View[Any]]
    plots: Sequence[View[Any]]

    def views(self, noun: str) -> dict[str, View[Any]]:
        return {view.kind: view for view in (self.blocks if noun == "block" else self.plots)}


def _variant(spec: FitSpec) -> Variant:
    """Imported here, since each imports `Variant` and most runs need only least squares."""
    if spec.family:
        from reportgen.methods.regression.families.variant import FAMILY

        return FAMILY
    if spec.is_projected:
        from reportgen.methods.regression.projected.variant import PROJECTED

        return PROJECTED
    from reportgen.methods.regression.outline import LEAST_SQUARES

    return LEAST_SQUARES


def plan(basic: Plan[FitSpec]) -> FitPlan:
    return _variant(basic.spec).plan(plan_fit(basic))


def compute(dataset: Dataset, plan: FitPlan) -> Fit:
    return _variant(plan.spec).compute(dataset, plan)


def outline(fit: Fit, level: int, plots: Sequence[Block]) -> Iterable[Item]:
    return _variant(fit.plan.spec).outline(fit, level, plots)


def findings(fit: Fit, names: Names) -> Sequence[Text]:
    return _variant(fit.plan.spec).findings(fit, names)


def sheets(fit: Fit, names: Names) -> Iterator[Sheet]:
    sheet = _variant(fit.plan.spec).sheet
    for one in [fit, *(fit.groups.values() if len(fit.groups) <= MOST_GROUPS else ())]:
        is_listed = one.points and one.points.complete and one.points.total <= LISTED
        if sheet and one.solved and is_listed and len(one.design.regressors) <= MOST_REGRESSORS:
            yield sheet(one, names)


def for_all(first: View[Any], noun: str) -> View[Any]:
    """This kind of "block" or of "plot", for fits of any variant."""

    def own(fit: Fit) -> View[Any] | None:
        return _variant(fit.plan.spec).views(noun).get(first.kind)

    def required(fit: Fit, place: Place | None, is_mixed: bool) -> View[Any]:
        variant, view = _variant(fit.plan.spec), own(fit)
        what = f"{fit.plan.mention} {variant.mark(fit.plan.spec)}"
        if view is None:
            hint = f"its {noun}s are {', '.join(variant.views(noun))}"
            raise refusal(f'{what}, so it has no "{first.kind}" {noun}', place, hint)
        if is_mixed and first.together and view is not first:
            message = f'{what}, so it cannot share this "{first.kind}" {noun}'
            raise refusal(message, place, f"give it a {noun} of its own")
        return view

    def show(fits: Sequence[Fit], options: Any, names: Names) -> Iterator[Node]:
        is_mixed = len(set(map(own, fits))) > 1
        views = [required(fit, options.place, is_mixed) for fit in fits]
        if is_mixed:
            for fit, view in zip(fits, views, strict=True):
                yield from view([fit], options, names)
        else:
            yield from views[0](fits, options, names)

    def figures(fits: Sequence[Fit]) -> Figures:
        is_shown = all(own(fit) is first for fit in fits)
        return first.figures(fits) if first.figures and is_shown else {}

    return replace(first, show=show, together=True, figures=figures)
