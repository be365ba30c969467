"""What the residuals say of a model's form: the sums behind its checks, and the broken line."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from reportgen.formula.expressions import UNIT, Expression, Stack
from reportgen.methods.regression.computing.estimate import Estimate
from reportgen.methods.regression.computing.means import Means, conditional_means, means_question
from reportgen.methods.regression.computing.numerics.residuals import AssumptionSums
from reportgen.methods.regression.computing.residuals import RowTerms
from reportgen.sample.answers import Answers
from reportgen.sample.questions import Products, ProductsRoot, Question, SumsByValue, Totals
from reportgen.sample.sample import Sample
from reportgen.stats.exact import Floats, precisely


@dataclass(frozen=True)
class Shape:
    checks: AssumptionSums | None = None
    means: Means | None = None


class ShapeQuestions:
    def __init__(self, sample: Sample, terms: RowTerms, with_means: bool) -> None:
        self._sample, self._terms, self._with_means = sample, terms, with_means

    @property
    def questions(self) -> list[Question[Any]]:
        return [*self._checks.values(), self._means] if self._means else [*self._checks.values()]

    def read(self, answers: Answers) -> Shape:
        estimate = self._terms.estimate
        sums = {name: answers[question] for name, question in self._checks.items()}
        return Shape(
            _checks_from(sums, estimate) if sums else None,
            conditional_means(answers[self._means], estimate) if self._means else None,
        )

    def ask_alone(self) -> Shape:
        width = len(self._terms.estimate.design.names)
        return self.read(self._sample.ask(*self.questions, width=width))

    @cached_property
    def _means(self) -> SumsByValue | None:
        return means_question(self._sample, self._terms.estimate) if self._with_means else None

    @cached_property
    def _checks(self) -> dict[str, Question[Floats]]:
        terms, estimate = self._terms, self._terms.estimate
        if not terms.sse:
            return {}
        e = terms.weighted / math.sqrt(terms.sse / float(estimate.summary.n))
        squares = e * e
        counted_squares = terms.counts * squares
        bends = Stack([estimate.axes, *_bends(terms.about_mean, estimate), terms.residual])
        asked: dict[str, Question[Floats]] = {
            "e": Totals(e, terms.counts),
            "e²": Totals(e, terms.counts * e),
            "e³": Totals(e, counted_squares),
            "e⁴": Totals(squares, counted_squares),
            "against_squares": Totals(estimate.axes, counted_squares),
            "bends": ProductsRoot(bends, terms.counts * terms.weights),
        }
        if terms.weights is not UNIT:
            asked["design"] = Products(Stack([UNIT, estimate.axes]), terms.counts)
        return asked


def _checks_from(sums: dict[str, Floats], estimate: Estimate) -> AssumptionSums:
    design = sums["design"] if "design" in sums else _unweighted_design(estimate)
    scale = math.sqrt(estimate.summary.weight)
    scales = np.append(1, np.full(len(design) - 1, scale))
    against = sums["against_squares"] * scale
    moments = np.array([sums[power] for power in ("e", "e²", "e³", "e⁴")]) / design[0, 0]
    return AssumptionSums(moments, design * np.outer(scales, scales), against, sums["bends"])


@precisely
def _unweighted_design(estimate: Estimate) -> Floats:
    """The sums of products of 1 and the axes. These are orthonormal, so no row is needed."""
    sums = estimate.summary.products[0, :-1] @ estimate.solution.root
    design = np.eye(len(sums) + 1)
    design[0] = design[:, 0] = [float(estimate.summary.n), *map(float, sums)]
    return design


def _bends(about_mean: Expression, estimate: Estimate) -> tuple[Expression, Expression]:
    """The squared and cubed fit, taken about the mean as far as the model absorbs the shift."""
    summary, centre = estimate.summary, estimate.geometry.centre_y
    left = float(estimate.solution.sse / summary.weight) if estimate.splits else 0
    spread = math.sqrt(max(float(summary.covariance(-1, -1)) - left, 0)) or 1
    standard, whole = about_mean / spread, (about_mean + centre) / math.hypot(spread, centre)
    if estimate.splits:
        square = standard * standard
    elif any(equation.value for equation in estimate.constraints):
        square = whole * whole
    else:
        square = whole * standard
    return square, square * standard
