"""A line's main figures, without the checks and standard errors that take most of a fit's time."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from reportgen.methods.regression.computing import statistics
from reportgen.methods.regression.computing.estimate import constrained, design_for, estimate_rows
from reportgen.methods.regression.computing.fit import Fit
from reportgen.methods.regression.computing.means import conditional_means, means_question
from reportgen.methods.regression.computing.outliers import exclude_by_rule
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.methods.regression.computing.predictions import regressor_at
from reportgen.problems import Place, ReportError
from reportgen.sample.dataset import Dataset
from reportgen.sample.sample import Sample, select

_PLAIN = {"place", "spoilt", "data", "title", "formula", "where", "exclude", "by", "constrain"}
"""The fields of a fit whose line is the one that is sketched here."""


def sketch(dataset: Dataset, plan: FitPlan) -> Mapping[str, Any]:
    if plan.spec.model_fields_set - _PLAIN:
        return {}
    return _Sketch(exclude_by_rule(select(dataset, plan), dataset, plan), dataset, plan)


class _Sketch(Mapping[str, Any]):
    """Each figure is worked out when it is asked for."""

    def __init__(self, sample: Sample, dataset: Dataset, plan: FitPlan) -> None:
        self.sample, self.dataset, self.plan = sample, dataset, plan

    def __getitem__(self, key: str) -> Any:
        if key == "groups":
            return self._groups
        if key == "predict":
            return self._predict
        if key == "eta2":
            return self._eta2
        if key == "excluded":
            return self.dataset.labels(self.sample.tally("excluded").first.numbers.tolist())
        return self._figures[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._figures)

    def __len__(self) -> int:
        return len(self._figures)

    @cached_property
    def _fit(self) -> Fit:
        design = design_for(self.sample, self.dataset, self.plan)
        of_rows = estimate_rows(self.sample, self.dataset, design)
        estimate = constrained(of_rows, self.plan)
        if estimate.solution.dependent or len(design.regressors) != 1:
            raise ReportError()  # the whole fit is then tried
        return Fit(plan=self.plan, dataset=self.dataset, estimate=estimate, of_rows=of_rows)

    @cached_property
    def _figures(self) -> Mapping[str, Any]:
        return statistics.moments(self._fit.estimate) | statistics.goodness(self._fit.estimate)

    @cached_property
    def _groups(self) -> Mapping[str, "_Sketch"]:
        if self.plan.by is None:
            return {}
        levels, parts = self.dataset.column(self.plan.by).levels or (), self.sample.groups()
        return {levels[code]: _Sketch(own, self.dataset, self.plan) for code, own in parts.items()}

    @cached_property
    def _eta2(self) -> float | None:
        estimate = self._fit.estimate
        sums = self.sample.answer(means_question(self.sample, estimate))
        means = conditional_means(sums, estimate)
        return means.eta2 if means else None

    def _predict(self, point: Mapping[str | None, str], place: Place | None) -> float | None:
        x = regressor_at(self._fit, point, place)
        return None if x is None else float(self["intercept"] + self["slope"] * x)
