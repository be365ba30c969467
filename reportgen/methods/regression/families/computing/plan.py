"""What a `family` adds to a fit's plan, and the fields that do not go with it."""

from collections.abc import Iterator
from dataclasses import replace

from reportgen.data.table import Request
from reportgen.formula.tree import Name
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.methods.regression.families.computing.family import FAMILIES
from reportgen.problems import Problems

OWN_TESTS = ("all_slopes", "link", "dispersion")


def plan_family(plan: FitPlan) -> FitPlan:
    spec, problems = plan.spec, Problems()
    assert spec.family is not None
    for message, hint in _clashes(plan):
        problems.add(message, plan.place, hint)
    problems.stop_if_any()
    formula, needs = plan.formula, plan.needs
    if FAMILIES[spec.family].is_binary and isinstance(formula.response.tree, Name):
        as_number = formula.response.requests[0]
        formula = replace(formula, response=replace(formula.response, role="either"))
        needs = (*formula.response.requests, *(need for need in needs if need != as_number))
    if exposure := exposure_of(plan):
        needs = (*needs, exposure)
    if spec.family == "poisson" and "se" not in spec.model_fields_set:
        # Real counts vary more than Poisson's law allows.
        spec = spec.model_copy(update={"se": spec.se.model_copy(update={"kind": "hc0"})})
    return replace(plan, spec=spec, formula=formula, needs=needs)


def exposure_of(plan: FitPlan) -> Request | None:
    return Request(plan.spec.exposure, "number") if plan.spec.exposure else None


def _clashes(plan: FitPlan) -> Iterator[tuple[str, str]]:
    spec = plan.spec
    if plan.data.moments:
        yield "`family` needs rows, and `moments` has none", "give the data as a file or `values`"
    if spec.absorb:
        reason = "subtracting each level's means removes its effect only from a linear model"
        hint = f"for a column of few levels, add C({spec.absorb[0]}) to the formula"
        yield f"`family` cannot go with `absorb`: {reason}", hint
    if spec.instruments:
        reason = "two stages give consistent estimates only of a linear model"
        yield f"`family` cannot go with `instruments`: {reason}", "remove `family`"
    if spec.on_means:
        yield "`family` cannot go with `on_means`: means are neither events nor counts", ""
    if spec.forecast:
        reason = "a forecast carries a least-squares residual forward"
        yield f"`family` cannot go with `forecast`: {reason}", "use `predict`"
    if spec.constrain:
        hint = "write the equations under `test`, or build them into the formula"
        yield "`constrain` is for least squares, and not available with `family`", hint
    if spec.exclude and (spec.exclude.studentized or spec.exclude.cook or spec.exclude.ellipse):
        reason = "its rules judge rows by least squares"
        yield f"with `family`, `exclude` takes only labels: {reason}", "name the rows"
    if spec.weights and spec.family != "poisson" and "se" not in spec.model_fields_set:
        # Poisson's errors are robust already. Classical ones take a weight of 2 for two rows.
        message = f'the weights "{spec.weights}" may be sampling weights or counts of rows'
        hint = "for sampling weights, add `se: hc0` or clusters to the fit; for counts, "
        hint += f"write `frequency: {spec.weights}` under `data` in place of `weights`"
        yield f"{message}, and the standard errors depend on which", hint
    for name in spec.test:
        if name in OWN_TESTS:
            yield f'"{name}" is the name of a built-in test', "rename it"
