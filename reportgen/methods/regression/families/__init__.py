"""Logit, probit and Poisson: fits that have a `family`.

They share the fields, the design and the solver of least squares, and have their own pages.
`with_families` is the one place where the two part.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from reportgen.blocks.kinds import View
from reportgen.blocks.names import Names
from reportgen.document.nodes import Node
from reportgen.methods.method import Method
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.methods.regression.families import charts, diagnostics, steps, summary, tables
from reportgen.methods.regression.families.computing.fit import FamilyFit
from reportgen.methods.regression.families.computing.fitting import fit_family
from reportgen.methods.regression.families.computing.plan import plan_family
from reportgen.methods.regression.families.outline import outline
from reportgen.methods.regression.families.sheets import sheets
from reportgen.methods.regression.spec import FitSpec
from reportgen.problems import refusal
from reportgen.result import Result
from reportgen.sample.dataset import Dataset
from reportgen.sample.plan import Plan

_BLOCKS = (summary.summary, tables.coefficients, tables.groups, tables.predictions)
_OWN = {
    "block": (*_BLOCKS, steps.steps, diagnostics.diagnostics),
    "plot": (charts.scatter, charts.residuals),
}
_SHARED = {"block": ("data", "compare", "effects"), "plot": ("coefficients", "effects")}
"""Those of least squares that serve any fit. All others are refused."""

T = TypeVar("T")


def with_families(least_squares: Method) -> Method:
    def plan(basic: Plan[FitSpec]) -> Plan[Any]:
        planned = least_squares.plan(basic)
        assert isinstance(planned, FitPlan)
        return plan_family(planned) if basic.spec.family else planned

    def compute(dataset: Dataset, plan: FitPlan) -> Result:
        if plan.spec.family:
            return fit_family(dataset, plan)
        return least_squares.compute(dataset, plan)

    return replace(
        least_squares,
        plan=plan,
        compute=compute,
        blocks=[_for_both(view, "block") for view in least_squares.blocks],
        plots=[_for_both(view, "plot") for view in least_squares.plots],
        outline=_either(least_squares.outline, outline),
        findings=_either(least_squares.findings, summary.findings),
        sheets=_either(least_squares.sheets, sheets),
    )


def _either(plain: Callable[..., T], of_family: Callable[..., T]) -> Callable[..., T]:
    def chosen(fit: Result, *rest: object) -> T:
        return of_family(fit, *rest) if isinstance(fit, FamilyFit) else plain(fit, *rest)

    return chosen


def _for_both(plain: View[Any], noun: str) -> View[Any]:
    if plain.kind in _SHARED[noun]:
        return plain
    own: dict[str, View[Any]] = {view.kind: view for view in _OWN[noun]}

    def show(fits: Sequence[Result], options: Any, names: Names) -> Iterable[Node]:
        families = [fit for fit in fits if isinstance(fit, FamilyFit)]
        if not families:
            return plain(fits, options, names)
        if plain.kind not in own:
            plan = families[0].plan
            message = f'the "{plain.kind}" {noun} belongs to least squares, and {plan.mention}'
            hint = f"its {noun}s are {', '.join([*own, *_SHARED[noun]])}"
            raise refusal(f"{message} is a {plan.spec.family} model", options.place, hint)
        if len(families) == len(fits):
            return own[plain.kind](fits, options, names)
        if plain.together:
            message = f'this "{plain.kind}" {noun} mixes least squares with a `family`'
            raise refusal(message, options.place, f"give each a {noun} of its own")
        return [node for fit in fits for node in show([fit], options, names)]

    def of_plain_fits(work: Callable[[Any], T] | None, nothing: T) -> Callable[[Any], T] | None:
        if work is None:
            return None
        return lambda fits: nothing if any(isinstance(f, FamilyFit) for f in fits) else work(fits)

    notes, figures = of_plain_fits(plain.notes, ()), of_plain_fits(plain.figures, {})
    return replace(plain, show=show, together=True, notes=notes, figures=figures)
