"""The left side of a family's formula: an event or a count, checked on every row."""

from collections.abc import Iterator
from dataclasses import dataclass

from reportgen.formula.expressions import UNIT, Expression, HasLevel, ValueOf, apply
from reportgen.methods.regression.computing.model.design import Design
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.methods.regression.families.computing.family import FAMILIES, Family
from reportgen.methods.regression.families.computing.plan import exposure_of
from reportgen.problems import refusal
from reportgen.sample.dataset import Dataset
from reportgen.sample.questions import First
from reportgen.sample.sample import Sample

_YES_AND_NO = {
    *((yes, "no") for yes in ("yes", "sì", "si", "sí", "si'")),
    *(("true", "false"), ("vero", "falso"), ("wahr", "falsch"), ("vrai", "faux")),
    *(("y", "n"), ("t", "f"), ("oui", "non"), ("ja", "nein")),
}
"""Of these the event is the yes, whichever the file happens to have first."""


@dataclass(frozen=True, eq=False)
class Outcome:
    family: Family
    y: Expression
    level: str | None
    """The event, if the response is a category."""
    exposure: Expression

    def with_exposure(self, score: Expression) -> Expression:
        return score if self.exposure is UNIT else score + apply("log", self.exposure)


def outcome_of(sample: Sample, dataset: Dataset, plan: FitPlan, design: Design) -> Outcome:
    family, request = FAMILIES[plan.spec.family or ""], design.response.requests[0]
    exposure = exposure_of(plan)
    if request in design.levels and family.is_binary:
        return _of_category(family, design, dataset, plan)
    outcome = Outcome(family, design.response, None, ValueOf(exposure) if exposure else UNIT)
    faults = list(_faults(outcome, design.response.name, plan))
    asked = [First(1, is_wrong) for _, is_wrong, _, _ in faults]
    answers = sample.ask(*asked)
    for question, (values, _, message, hint) in zip(asked, faults, strict=True):
        if len(wrong := answers[question]):
            row, value = int(wrong.numbers[0]), wrong.evaluation()[values][0]
            place = dataset.place(row) or plan.formula.source.place
            message += f", but in row {dataset.position(row)} it is {value:g}"
            raise refusal(message, place, hint)
    return outcome


def _of_category(family: Family, design: Design, dataset: Dataset, plan: FitPlan) -> Outcome:
    request = design.response.requests[0]
    *others, (code, event) = design.levels[request].items()
    if len(others) > 1:
        message = f'a {plan.spec.family} needs two outcomes, and "{request.name}" has'
        name = request.name if request.name.isidentifier() else f"`{request.name}`"
        hint = f'name the event on the left of the formula, as in I({name} == "{event}")'
        raise refusal(f"{message} {len(others) + 1}", plan.formula.source.place, hint)
    is_listed = bool(dataset.described(request.name).levels)
    if others and not is_listed and (others[0][1].casefold(), event.casefold()) in _YES_AND_NO:
        code, event = others[0]
    return Outcome(family, HasLevel(request, code), event, UNIT)


def _faults(
    outcome: Outcome, name: str, plan: FitPlan
) -> Iterator[tuple[Expression, Expression, str, str]]:
    """The values, when they are wrong, what they must be, and a hint."""
    y, family = outcome.y, plan.spec.family
    if outcome.family.is_binary:
        hint = f"name the event on the left of the formula, as in I({name} > 1)"
        yield y, apply("!=", y * (y - 1), 0), f'a {family} needs "{name}" to be 0 or 1', hint
    else:
        yield y, apply("<", y, 0), f'"{name}" is a count, which cannot be negative', ""
    if plan.spec.exposure:
        message = f'the exposure "{plan.spec.exposure}" must be above 0'
        hint = "leave such rows out with `where`"
        yield outcome.exposure, apply("<=", outcome.exposure, 0), message, hint
