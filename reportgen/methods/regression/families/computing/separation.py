"""Why the likelihood has no maximum, in terms that the user can act on."""

import math

import numpy as np

from reportgen.formula.expressions import UNIT, Stack, apply
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.methods.regression.families.computing.scoring import (
    MOST_PASSES,
    Model,
    NoMaximumError,
)
from reportgen.problems import ReportError, refusal
from reportgen.sample.questions import Range, SumsByLevel
from reportgen.sample.sample import Sample

MOST_NAMED = 5


def no_maximum(error: NoMaximumError, model: Model, sample: Sample, plan: FitPlan) -> ReportError:
    place, fit = plan.formula.source.place, f'the fit "{plan.name}"'
    cause = _pure_level(model, sample)
    if not cause and model.outcome.family.is_binary and plan.formula.has_intercept:
        cause = _dividing_term(model, sample)
    terms = _listed(_moving_terms(model, error))
    if not cause and error.is_separation:
        outcome = f'"{model.plain.design.response.name}"'
        what = outcome if model.outcome.family.is_binary else f"a 0 in {outcome}"
        hint = "remove or simplify one of these terms, or add rows"
        cause = f"in some or all of the rows, {what} is foretold without error by {terms}", hint
    if cause:
        return refusal(
            f"separation in {fit}: {cause[0]}, so no estimate is finite", place, cause[1]
        )
    message = f"{fit} does not converge in {MOST_PASSES} steps: the coefficients of {terms} drift"
    return refusal(message, place, "look for near separation or extreme values in these terms")


def _pure_level(model: Model, sample: Sample) -> tuple[str, str] | None:
    """A level in which the event never happens, or always does."""
    design, outcome = model.plain.design, model.outcome
    alone = [term[0].requests[0] for term in design.formula.terms if len(term) == 1]
    tallies = Stack([UNIT, outcome.y])
    asked = {one: SumsByLevel(one, tallies) for one in alone if one in design.levels}
    answers = sample.ask(*asked.values())
    for request, question in asked.items():
        rows, events = answers[question].sums
        is_pure = events == 0
        if outcome.family.is_binary:
            is_pure |= events == rows
        if levels := [design.levels[request][code] for code in answers[question].codes[is_pure]]:
            varies = "never varies" if outcome.family.is_binary else "is always 0"
            where = f'"{request.name}" is {_listed(levels, "or")}'
            hint = "merge such a level with another, or leave its rows out with `where`"
            return f'"{design.response.name}" {varies} where {where}', hint
    return None


def _dividing_term(model: Model, sample: Sample) -> tuple[str, str] | None:
    """One regressor with all the events on one side of some value."""
    design, y = model.plain.design, model.outcome.y
    asked = {
        (regressor.name, sign, side): Range(apply("if", among, regressor * sign, math.inf))
        for regressor in design.regressors
        for sign in (1, -1)
        for side, among in (("events", y), ("others", UNIT - y))
    }
    answers = sample.ask(*asked.values(), width=len(asked))
    for name in design.names[1:]:
        lows, highs = (
            [sign * answers[asked[name, sign, side]][0] + 0.0 for side in ("events", "others")]
            for sign in (1, -1)
        )
        if min(highs) <= max(lows):  # the events and the others overlap in one value at most
            where = f"above {min(highs):g}" if max(highs) > min(highs) else f"below {max(lows):g}"
            hint = "remove the term, or leave out the rows that it decides with `where`"
            return f'"{design.response.name}" never varies where "{name}" is {where}', hint
    return None


def _moving_terms(model: Model, error: NoMaximumError) -> list[str]:
    """Those whose coefficients account for the drift, the largest part first."""
    design, summary = model.plain.design, model.plain.summary
    changes = np.abs(model.coefficients(error.direction).astype(float))
    parts = {
        name: changes[at] * math.sqrt(summary.scatter(at, at))
        for at, name in enumerate(design.names)
        if at
    }
    largest = max(parts.values(), default=0)
    moving = [name for name, part in parts.items() if part >= largest / 100]
    return sorted(moving, key=lambda name: -parts[name]) or list(design.names)


def _listed(names: list[str], last: str = "and") -> str:
    *first, final = (f'"{name}"' for name in names[:MOST_NAMED])
    if len(names) > MOST_NAMED:
        first, final = [*first, final], f"{len(names) - MOST_NAMED} more"
    return f"{', '.join(first)} {last} {final}" if first else final
