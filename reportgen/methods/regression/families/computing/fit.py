"""A finished logit, probit or Poisson fit."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from reportgen.formula.expressions import Expression
from reportgen.methods.regression.computing.effects import coefficient, step_of
from reportgen.methods.regression.computing.entries import FAMILY_FIGURES, Prediction
from reportgen.methods.regression.computing.estimate import Estimate
from reportgen.methods.regression.computing.figures import (
    cluster_figures,
    effect_figures,
    interval_figures,
    test_figures,
)
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.marginal import Effect, marginal_effects
from reportgen.methods.regression.computing.model.design import Indicator
from reportgen.methods.regression.computing.notes import collinear, extrapolations
from reportgen.methods.regression.computing.numerics.solver import Solution
from reportgen.methods.regression.computing.two_by_two import TwoByTwo, two_by_two
from reportgen.methods.regression.computing.verdicts import ALARM, Verdict
from reportgen.methods.regression.families.computing.family import Family
from reportgen.methods.regression.families.computing.inspection import FamilyInspection
from reportgen.methods.regression.families.computing.outcome import Outcome
from reportgen.methods.regression.families.computing.predictions import predict
from reportgen.methods.regression.families.computing.rules import Working, working
from reportgen.problems import Place
from reportgen.result import Figures, Note, Rule
from reportgen.sample.rows import LISTED
from reportgen.stats.intervals import Interval

EVENTS_PER_SLOPE = 10
_SHARED_FIGURES = ("n", "df_residual", "intercept", "slope", "mean_y", "log_likelihood", "aic")


@dataclass(frozen=True, eq=False)
class Reweighted(Estimate):
    """The last least-squares step. Its `summary` is still that of the plain rows."""

    found: Solution

    @cached_property
    def solution(self) -> Solution:
        return self.found

    @cached_property
    def unconstrained(self) -> Solution:
        return Estimate(self.design, self.summary, (), self.ranges).unconstrained


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class FamilyFit(Fit):
    """Its coefficients are on the linear scale. The figures of least squares are all None."""

    outcome: Outcome
    score: Expression | None = None
    """Each row's linear score, without its exposure."""
    checks: FamilyInspection | None = None
    deviance: float | None = None
    null_deviance: float | None = None
    pseudo_r2: float | None = None
    dispersion: float | None = None
    """Pearson's χ² over the degrees of freedom, for counts."""
    groups: Mapping[str, "FamilyFit"] = field(default_factory=dict)

    @property
    def family(self) -> Family:
        return self.outcome.family

    @property
    def event(self) -> str | None:
        return (self.outcome.level or "1") if self.family.is_binary else None

    @property
    def is_constrained(self) -> bool:
        return False

    @cached_property
    def effects(self) -> Mapping[str, Effect]:
        if self.score is None:
            return {}
        return marginal_effects(self, (self.family, self.outcome.with_exposure(self.score)))

    @cached_property
    def two_by_two(self) -> TwoByTwo | None:
        """Counts over unequal exposures have no means worth comparing."""
        return None if self.plan.spec.exposure else two_by_two(self, self.outcome.y)

    @cached_property
    def working(self) -> Working:
        return working(self)

    def ratio(self, term: str) -> Interval | None:
        """The exponential of a coefficient, where that has a meaning."""
        c = self.coefficients[term]
        if c.estimate is None or not self.family.ratio:
            return None
        return Interval(c.estimate, c.se, c.low, c.high).exp()

    @cached_property
    def differences(self) -> dict[str, Interval]:
        """Each effect, over the step in its column that the sentences take."""
        return {
            name: effect.found.times(step_of(self, effect.change.piece).size)
            for name, effect in self.effects.items()
            if effect.found
        }

    @cached_property
    def step_ratios(self) -> dict[str, Interval]:
        """The ratio over such a step, for each effect that comes from one term by itself."""
        found = {}
        for name, effect in self.effects.items():
            change = effect.change
            is_level = isinstance(change.piece, Indicator)
            index = change.only_term if is_level else next(iter(change.terms))
            if index is not None and not change.varies and self.family.ratio:
                step = step_of(self, change.terms[index].pieces[0])
                found[name] = coefficient(self, index).times(step.size).exp()
        return found

    def figures(self) -> Figures:
        names = (*_SHARED_FIGURES, "bic", *FAMILY_FIGURES, "r2")
        found: Figures = {name: self.figure(name) for name in names}
        found["family"] = self.plan.spec.family
        found["event"] = self.event
        found["coefficients"] = {term: self._coefficient(term) for term in self.coefficients}
        found["predictions"] = [self._prediction(one) for one in self.predictions]
        found["tests"] = test_figures(self.tests)
        if self.score and self.points and self.points.complete and self.rows_used <= LISTED:
            rows = self.points.rows.evaluation()
            fitted = rows[self.family.mean(self.outcome.with_exposure(self.score))]
            found["fitted"] = fitted.tolist()
            found["residuals"] = (rows[self.outcome.y] - fitted).tolist()
        found |= interval_figures({"differences": self.differences, "ratios": self.step_ratios})
        return found | cluster_figures(self) | effect_figures(self) | {"verdicts": verdicts(self)}

    def prediction_at(self, point: Mapping[str | None, str], place: Place | None) -> Prediction:
        return predict(self, point, place)

    def rules(self) -> list[Rule]:
        return self.working.rules

    def quantities(self) -> Mapping[str, float | None]:
        return self.working.quantities

    def notes(self) -> Iterator[Note]:
        if not self.solved:
            yield Note("no-estimate", self)
            return
        yield from extrapolations(self)
        yield from collinear(self)

    def _coefficient(self, term: str) -> Figures:
        found = dict(vars(self.coefficients[term]))
        if self.family.ratio:
            ratio = self.ratio(term)
            found["ratio"] = ratio.estimate if ratio else None
            found["ratio_low"] = ratio.low if ratio else None
            found["ratio_high"] = ratio.high if ratio else None
        return found

    def _prediction(self, one: Prediction) -> Figures:
        at = next(iter(one.at.values())) if len(one.at) == 1 else dict(one.at)
        keys = ("value", "se", "low", "high", "extrapolated")
        return {"at": at} | {key: getattr(one, key) for key in keys}


def verdicts(fit: FamilyFit) -> dict[str, Verdict]:
    """What the data say of its assumptions. `docs/methods.md` has the thresholds."""
    if fit.checks is None:
        return {}
    found = {"link": _of_test(fit.tests["link"].p)}
    if fit.family.is_binary and (slopes := len(fit.design.regressors)):
        found["events"] = "holds" if fit.checks.rarer >= EVENTS_PER_SLOPE * slopes else "fails"
    if not fit.family.is_binary:
        found["dispersion"] = _of_test(fit.tests["dispersion"].p)
        if found["dispersion"] == "fails" and fit.plan.spec.se.kind != "classical":
            found["dispersion"] = "allowed_for"
    found["influence"] = "holds" if (fit.checks.cook or 0) <= 1 else "fails"
    return found


def _of_test(p: float | None) -> Verdict:
    if p is None:
        return "unchecked"
    return "fails" if p < ALARM else "holds"
