"""The kinds of fit. They share their fields and their solver, and each has its own pages.

`Variants` is the one place where they part.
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
from reportgen.problems import refusal
from reportgen.sample.dataset import Dataset
from reportgen.sample.plan import Plan
from reportgen.spec.layout import Block


@dataclass(frozen=True, kw_only=True)
class Variant:
    """Its fields are those of `Method`, but for the first two."""

    mark: Callable[[FitSpec], str]
    """What makes a fit one of these, as in "has `absorb`"."""
    plan: Callable[[FitPlan], FitPlan] = lambda plan: plan
    """What it adds to the plan of any fit."""
    compute: Callable[[Dataset, Any], Fit]
    outline: Callable[[Any, int, Sequence[Block]], Iterable[Item]]
    findings: Callable[[Any, Names], Sequence[Text]]
    sheets: Callable[[Any, Names], Iterable[Sheet]] = lambda fit, names: ()
    blocks: Sequence[View[Any]]
    plots: Sequence[View[Any]]

    def views(self, noun: str) -> dict[str, View[Any]]:
        return {view.kind: view for view in (self.blocks if noun == "block" else self.plots)}


class Variants:
    """A variant is imported when a fit needs it."""

    def __init__(self, least_squares: Variant) -> None:
        self._least_squares = least_squares

    def of(self, spec: FitSpec) -> Variant:
        if spec.family:
            from reportgen.methods.regression.families.variant import FAMILY

            return FAMILY
        if spec.is_projected:
            from reportgen.methods.regression.projected.variant import PROJECTED

            return PROJECTED
        return self._least_squares

    def plan(self, basic: Plan[FitSpec]) -> FitPlan:
        return self.of(basic.spec).plan(plan_fit(basic))

    def compute(self, dataset: Dataset, plan: FitPlan) -> Fit:
        return self.of(plan.spec).compute(dataset, plan)

    def outline(self, fit: Fit, level: int, plots: Sequence[Block]) -> Iterable[Item]:
        return self.of(fit.plan.spec).outline(fit, level, plots)

    def findings(self, fit: Fit, names: Names) -> Sequence[Text]:
        return self.of(fit.plan.spec).findings(fit, names)

    def sheets(self, fit: Fit, names: Names) -> Iterable[Sheet]:
        return self.of(fit.plan.spec).sheets(fit, names)

    def for_all(self, views: Iterable[View[Any]], noun: str) -> list[View[Any]]:
        """These kinds of "block" or of "plot", for fits of any variant."""
        return [self._for_all(view, noun) for view in views]

    def _for_all(self, first: View[Any], noun: str) -> View[Any]:
        def own(fit: Fit) -> View[Any] | None:
            return self.of(fit.plan.spec).views(noun).get(first.kind)

        def shared(fits: Sequence[Fit]) -> View[Any] | None:
            view, *others = dict.fromkeys(map(own, fits))
            return None if others else view

        def show(fits: Sequence[Fit], options: Any, names: Names) -> Iterator[Node]:
            if view := shared(fits):
                yield from view(fits, options, names)
                return
            for fit in fits:
                variant, view = self.of(fit.plan.spec), own(fit)
                what = f"{fit.plan.mention} {variant.mark(fit.plan.spec)}"
                if view is None:
                    hint = f"its {noun}s are {', '.join(variant.views(noun))}"
                    message = f'{what}, so it has no "{first.kind}" {noun}'
                    raise refusal(message, options.place, hint)
                if first.together and view is not first:
                    message = f'{what}, so it cannot share this "{first.kind}" {noun}'
                    raise refusal(message, options.place, f"give it a {noun} of its own")
            for fit in fits:
                if view := own(fit):
                    yield from view([fit], options, names)

        def notes(fits: Sequence[Fit]) -> Any:
            return view.notes(fits) if (view := shared(fits)) and view.notes else ()

        def figures(fits: Sequence[Fit]) -> Any:
            return view.figures(fits) if (view := shared(fits)) and view.figures else {}

        return replace(
            first,
            show=show,
            together=True,
            notes=notes if first.notes else None,
            figures=figures if first.figures else None,
        )
