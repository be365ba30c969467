"""The working of a family: one prediction from its linear score, and each ratio."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np

from reportgen.formula.expressions import evaluation_of
from reportgen.methods.regression.computing.predictions import locate
from reportgen.methods.regression.families.computing.predictions import mean_at
from reportgen.result import Rule

if TYPE_CHECKING:
    from reportgen.methods.regression.families.computing.fit import FamilyFit

MOST_RATIOS, MOST_TERMS = 3, 20


@dataclass(frozen=True)
class Working:
    at: dict[str, float | str] = field(default_factory=dict)
    """The point that is worked: the first of `predict`, or else the first row's."""
    rules: list[Rule] = field(default_factory=list)
    quantities: dict[str, float | None] = field(default_factory=dict)


def working(fit: FamilyFit) -> Working:
    if not fit.solved:
        return Working()
    at, exposure = _point(fit), 1.0
    if fit.plan.spec.exposure:
        exposure = float(at[fit.plan.spec.exposure])
    regressors = [str(request.name) for request in fit.plan.formula.regressors]
    values = locate(fit, {name: str(at[name]) for name in regressors}, None)[1]
    assert values is not None and fit.score is not None
    rows = evaluation_of(values, 1)
    b = fit.estimate.solution.coefficients.astype(float).tolist()
    x = {k: float(rows[one][0]) for k, one in enumerate(fit.design.regressors, 1)}
    used = [k for k in x if x[k]]
    score = float(rows[fit.score][0])
    mean = float(mean_at(fit, np.array([score]))[0]) * exposure

    known: dict[str, float | None] = {f"b{k}": value for k, value in enumerate(b)}
    known |= {"score": score, "prediction": mean}
    terms = [f"b{k} * x{k}" for k in used]
    if fit.plan.formula.has_intercept or not terms:
        terms.insert(0, "b0")
    rules = []
    if len(terms) <= MOST_TERMS:
        rules.append(Rule("score", (" + ".join(terms),), tuple((f"x{k}", x[k]) for k in used)))
    if fit.family.ratio == "odds" and abs(score) < fit.family.limit:
        known["odds"] = math.exp(score)
        rules += [Rule("odds", ("exp(score)",)), Rule("prediction", ("odds / (1 + odds)",))]
    elif fit.plan.spec.exposure:
        rules.append(Rule("prediction", ("exposure * exp(score)",), (("exposure", exposure),)))
    elif not fit.family.is_binary:
        rules.append(Rule("prediction", ("exp(score)",)))
    for k, term in enumerate(fit.design.names[1 : MOST_RATIOS + 1], 1):
        if ratio := fit.ratio(term):
            known[f"ratio{k}"] = ratio.estimate
            rules.append(Rule(f"ratio{k}", (f"exp(b{k})",)))
    return Working(at, rules, {name: v for name, v in known.items() if math.isfinite(v or 0)})


def _point(fit: FamilyFit) -> dict[str, float | str]:
    for prediction in fit.predictions:
        if prediction.value is not None:
            return dict(prediction.at)
    assert fit.points is not None
    at: dict[str, float | str] = {}
    for request in fit.plan.formula.regressors:
        value, levels = float(fit.points.rows.values[request][0]), fit.design.levels.get(request)
        at[str(request.name)] = levels[int(value)] if levels else value
    if fit.plan.spec.exposure:
        exposures = fit.points.rows[:1].evaluation()[fit.outcome.exposure]
        at[str(fit.plan.spec.exposure)] = float(exposures[0])
    return at
