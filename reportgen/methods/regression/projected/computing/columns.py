"""Least squares on mixtures of a fit's columns. Every stage of a projected fit is one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from reportgen.data.table import Request
from reportgen.formula.expressions import Evaluation, Expression, Linear, Quantity, Stack
from reportgen.methods.regression.computing.estimate import Estimate
from reportgen.methods.regression.computing.model.design import Design, Regressor
from reportgen.methods.regression.projected.computing.absorption import Absorption, net_summary
from reportgen.methods.regression.projected.computing.plan import ProjectedPlan
from reportgen.sample.sample import Sample
from reportgen.stats.exact import ONE, ZERO, Decimals, Exact, Floats, defined, precisely
from reportgen.stats.summary import Summary

Mixture = Decimals
"""A weight for each column of the whole design: the constant, the regressors and the response."""


@dataclass(frozen=True, kw_only=True)
class _StandIn(Expression):
    """A term that keeps its name, and takes other values."""

    values: Expression

    def compute(self, rows: Evaluation) -> Floats:
        return rows[self.values]

    def compute_exactly(self, rows: Evaluation) -> Exact:
        return Exact(rows[self.values])


@dataclass(frozen=True)
class _ProjectedRegressor(_StandIn, Regressor):
    pass


@dataclass(frozen=True)
class _ProjectedResponse(_StandIn, Quantity):
    pass


@dataclass(frozen=True, eq=False)
class Stage(Estimate):
    absorption: Absorption | None = None

    @property
    def df(self) -> float:
        absorbed = self.absorption.dummies.rank if self.absorption else 0
        return super().df - absorbed

    @property
    def parameters(self) -> int:
        if self.absorption is None:
            return self.solution.rank
        return self.solution.rank + 1 + sum(n - 1 for n in self.absorption.levels.values())

    @property
    def effects(self) -> Mapping[Request, int]:
        return {**super().effects, **(self.absorption.levels if self.absorption else {})}


@dataclass(frozen=True, eq=False)
class ProjectedColumns:
    sample: Sample
    plan: ProjectedPlan
    raw: Estimate
    """Of the whole formula, as the rows have it."""
    absorption: Absorption | None

    @cached_property
    def values(self) -> Expression:
        """The stack of the regressors and the response."""
        stack = Stack([*self.raw.design.regressors, self.raw.design.response])
        return self.absorption.net(stack) if self.absorption else stack

    @cached_property
    def summary(self) -> Summary:
        if self.absorption:
            return net_summary(self.sample, self.values, self.raw.summary)
        return self.raw.summary

    @cached_property
    def design(self) -> Design:
        """Of the fit itself: no instruments, and no intercept beside absorbed effects."""
        whole, plan = self.raw.design, self.plan
        has_intercept = plan.formula.has_intercept and not plan.absorbed
        return replace(
            whole,
            formula=replace(plan.formula, has_intercept=has_intercept),
            regressors=tuple(r for r in whole.regressors if r.term not in plan.instruments),
        )

    def only(self, column: Regressor | Quantity) -> Mixture:
        design = self.raw.design
        columns = [None, *design.regressors, design.response]
        return np.array([ONE if one is column else ZERO for one in columns])

    @precisely
    def fitted(self, coefficients: Decimals, regressors: Sequence[Mixture]) -> Mixture:
        """The first coefficient is the intercept."""
        return np.asarray(coefficients @ np.array([self._constant, *regressors]))

    @precisely
    def regress(self, response: Mixture, on: Sequence[tuple[Regressor, Mixture]]) -> Stage:
        """Each mixture goes by the name of the regressor beside it."""
        mixtures = np.array([self._constant, *(mixture for _, mixture in on), response])
        summary = replace(self.summary, products=mixtures @ self.summary.products @ mixtures.T)
        y = self.design.response
        design = replace(
            self.design,
            response=_ProjectedResponse(y.tree, y.requests, values=self._of(response)),
            regressors=tuple(
                _ProjectedRegressor(x.pieces, x.term, values=self._of(mixture)) for x, mixture in on
            ),
        )
        return Stage(design, summary, (), self.raw.ranges, self.absorption)

    @precisely
    def within_shares(self) -> dict[str, float | None]:
        """How much of each regressor's variance the absorbed effects leave."""
        return {
            regressor.name: defined(self.summary.scatter(at, at) / self.raw.summary.scatter(at, at))
            for at, regressor in enumerate(self.design.regressors, 1)
        }

    def _of(self, mixture: Mixture) -> Expression:
        return Linear(mixture[1:].astype(float), self.values) + float(mixture[0])

    @cached_property
    def _constant(self) -> Mixture:
        return np.array([ONE, *[ZERO] * len(self.raw.design.names)])
