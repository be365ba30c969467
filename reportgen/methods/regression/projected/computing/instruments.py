"""Two-stage least squares, and the tests that go with it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from reportgen.methods.regression.computing import statistics
from reportgen.methods.regression.computing.entries import Coefficient
from reportgen.methods.regression.computing.model.design import Regressor
from reportgen.methods.regression.computing.numerics.constraints import Constraint
from reportgen.methods.regression.computing.numerics.uncertainty import Uncertainty, hypothesis
from reportgen.methods.regression.projected.computing.columns import (
    Mixture,
    ProjectedColumns,
    Stage,
)
from reportgen.stats.exact import precisely
from reportgen.stats.inference import Test, chi2_test

WEAK = 10
"""A first-stage F below this: Staiger and Stock's rule of thumb."""
Errors = Callable[[Stage], Uncertainty]


@dataclass(frozen=True)
class FirstStage:
    coefficients: Mapping[str, Coefficient]
    """Of the instruments that the formula leaves out."""
    test: Test
    """That they are all 0."""

    @property
    def is_weak(self) -> bool:
        return self.test.statistic is not None and self.test.statistic < WEAK


class TwoStages:
    """With nothing instrumented there is no first stage, and the second is plain least squares."""

    def __init__(self, columns: ProjectedColumns) -> None:
        self.columns, plan = columns, columns.plan
        everything = columns.raw.design.regressors
        self.instrumented = [r for r in everything if r.term in plan.instrumented]
        self.instruments = [r for r in everything if r.term in plan.instruments]
        self._exogenous = self._own(r for r in everything if r.term not in plan.instrumented)
        self._regressors = self._own(columns.design.regressors)
        self._y = columns.only(columns.design.response)
        self.first = {
            x: columns.regress(columns.only(x), self._exogenous) for x in self.instrumented
        }

    @cached_property
    def plain(self) -> Stage:
        """Least squares, with no instruments."""
        return self.columns.regress(self._y, self._regressors)

    @cached_property
    def second(self) -> Stage:
        """The response on the predicted regressors. Its residuals are not the model's."""
        return self.columns.regress(self._y, self._predicted) if self.first else self.plain

    @cached_property
    @precisely
    def final(self) -> Stage:
        """The same coefficients with the model's residuals, so that any kind of error is right."""
        if not self.first:
            return self.second
        fitted = self._fitted(self.second, self._predicted)
        return self.columns.regress(fitted + self._residual, self._predicted)

    def first_stages(self, errors: Errors) -> dict[str, FirstStage]:
        found = {}
        for x, stage in self.first.items():
            uncertainty = errors(stage)
            everything = statistics.coefficients(stage, uncertainty)
            own = {z.name: everything[z.name] for z in self.instruments}
            found[x.name] = FirstStage(own, last_are_zero(len(own), stage, uncertainty))
        return found

    @precisely
    def wu_hausman(self, errors: Errors) -> Test:
        """Whether the first stages' fitted values add anything to plain least squares."""
        added = [(x, mixture) for x, mixture in self._predicted if x in self.first]
        stage = self.columns.regress(self._y, [*self._regressors, *added])
        return last_are_zero(len(added), stage, errors(stage))

    @precisely
    def sargan(self) -> Test:
        """Whether the instruments explain the residuals. It needs an instrument to spare."""
        total = self.final.solution.sse
        if not total:
            return Test()
        left = self.columns.regress(self._residual, self._exogenous).solution.sse
        statistic = self.final.summary.n * (1 - left / total)
        return chi2_test(float(statistic), len(self.instruments) - len(self.instrumented))

    @cached_property
    def _predicted(self) -> list[tuple[Regressor, Mixture]]:
        return [
            (x, self._fitted(self.first[x], self._exogenous) if x in self.first else own)
            for x, own in self._regressors
        ]

    @cached_property
    @precisely
    def _residual(self) -> Mixture:
        return self._y - self._fitted(self.second, self._regressors)

    def _fitted(self, stage: Stage, on: list[tuple[Regressor, Mixture]]) -> Mixture:
        return self.columns.fitted(stage.solution.coefficients, [mixture for _, mixture in on])

    def _own(self, regressors: Iterable[Regressor]) -> list[tuple[Regressor, Mixture]]:
        return [(regressor, self.columns.only(regressor)) for regressor in regressors]


def last_are_zero(count: int, stage: Stage, uncertainty: Uncertainty) -> Test:
    """Less any of them that the earlier columns determine."""
    size = len(stage.design.names)
    tested = [at for at in range(size - count, size) if at in stage.solution.gains]
    if not tested:
        return Test()
    return uncertainty.wald(
        *hypothesis(stage.solution, [Constraint.zero(at, size) for at in tested])
    )
