"""The second pass: everything that needs the residuals."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import truediv

import numpy as np

from reportgen.formula.expressions import UNIT, Expression, Stack, apply
from reportgen.methods.regression.computing.clusters import Clusters, ScoresByCluster
from reportgen.methods.regression.computing.estimate import Estimate
from reportgen.methods.regression.computing.means import Means, conditional_means, means_question
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.methods.regression.computing.residuals import RowTerms
from reportgen.sample.questions import (
    Drawn,
    First,
    Largest,
    Last,
    Products,
    ProductsRoot,
    Question,
    is_drawn,
)
from reportgen.sample.rows import Chunk, Mask, concatenate
from reportgen.sample.sample import Sample, amounts
from reportgen.stats.exact import Floats
from reportgen.stats.residuals import Checks, Residuals

SAMPLE = 100_000
"""About how many rows of a larger fit are kept for its pictures."""
EDGE = 10
"""How many of the first, the last and the most influential rows are always kept."""
_LEVERAGE_POWER = {"hc0": 0, "hc1": 0, "hc2": 1, "hc3": 2}


@dataclass(frozen=True, eq=False)
class Points:
    """The rows that a report can show, in file order: all of them, or a sample."""

    rows: Chunk
    estimate: Estimate
    total: int
    """How many rows the fit has."""
    share: float = 1

    @property
    def complete(self) -> bool:
        return len(self.rows) == self.total

    @property
    def in_sample(self) -> Mask:
        """The rows that were drawn by chance, not kept for being extreme."""
        return is_drawn(self.rows.numbers, self.share) | self.complete

    @cached_property
    def x(self) -> Floats:
        return self.estimate.design.matrix(self.rows.values, len(self.rows))

    @cached_property
    def y(self) -> Floats:
        return self.estimate.design.response.floats(self.rows.values)

    @cached_property
    def fitted(self) -> Floats:
        return self.rows.evaluation()[self.estimate.fitted()]

    @cached_property
    def residuals(self) -> Residuals:
        terms = RowTerms(self.estimate, *amounts(self.rows.values), exact=True)
        return terms.of(self.rows.evaluation())


@dataclass(frozen=True)
class Inspection:
    points: Points
    checks: Checks | None
    means: Means | None
    meat: Floats | None
    """White's sum of squared scores, if the fit's `se` asks for it."""
    clusters: Clusters | None
    """The scores of each cluster, if it asks for those."""

    @property
    def cluster_counts(self) -> Mapping[str, int]:
        return self.clusters.counts if self.clusters else {}


def sampling_share(size: int, plan: FitPlan, width: int) -> float:
    """Time order needs every row. Groups take the share of their pooled fit."""
    return 1 if plan.order else min(1, min(SAMPLE, max(10_000, 20 * SAMPLE // width)) / size)


def inspect(
    sample: Sample, estimate: Estimate, plan: FitPlan, share: float, with_means: bool = False
) -> Inspection:
    terms = RowTerms(estimate, sample.counts, sample.weights)
    drawn, notable = Drawn(share), _notable_rows(terms) if share < 1 else []
    checks = _checks(terms) if terms.sse else ()
    means = means_question(sample, estimate) if with_means else None
    meat, ways = white_meat(terms, plan), () if plan.spec.on_means else plan.clusters
    clusters = ScoresByCluster(ways, terms.scores * sample.counts)
    further = [*(question for question in (means, meat) if question), *clusters.questions]
    answers = sample.ask(drawn, *notable, *checks, *further, width=len(estimate.design.names))

    shown = concatenate([*answers[drawn], *(answers[question] for question in notable)])
    if notable:
        shown = shown[np.unique(shown.numbers, return_index=True)[1]]
    return Inspection(
        points=Points(shown, estimate, sample.size, share),
        checks=Checks(*(answers[question] for question in checks)) if checks else None,
        means=conditional_means(answers[means], estimate) if means else None,
        meat=answers[meat] if meat else None,
        clusters=clusters.read(answers, sample, estimate),
    )


def white_meat(terms: RowTerms, plan: FitPlan) -> Products | None:
    if plan.spec.se.kind not in _LEVERAGE_POWER:
        return None
    freedoms = [terms.freedom] * _LEVERAGE_POWER[plan.spec.se.kind]
    return Products(terms.scores, reduce(truediv, freedoms, terms.counts))


def _notable_rows(terms: RowTerms) -> list[Question[Chunk]]:
    measures = (terms.cook, terms.leverage, apply("abs", terms.weighted))
    return [First(EDGE), Last(EDGE), *(Largest(measure, EDGE) for measure in measures)]


def _checks(terms: RowTerms) -> tuple[Question[Floats], ...]:
    """For the fields of `Checks`."""
    estimate, summary = terms.estimate, terms.estimate.summary
    e = terms.weighted / math.sqrt(terms.sse / float(summary.n))
    spread = Stack([UNIT, estimate.axes * math.sqrt(summary.weight), e * e, e])
    bends = Stack([estimate.axes, *_bends(terms.about_mean, estimate), terms.residual])
    return Products(spread, terms.counts), ProductsRoot(bends, terms.counts * terms.weights)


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
