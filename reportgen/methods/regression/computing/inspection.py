"""The second pass: everything that needs the residuals."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

import numpy as np

from reportgen.formula.expressions import Expression, apply
from reportgen.methods.regression.computing.clusters import Clusters, ScoresByCluster
from reportgen.methods.regression.computing.estimate import Estimate
from reportgen.methods.regression.computing.numerics.residuals import Residuals
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.methods.regression.computing.residuals import RowTerms
from reportgen.methods.regression.computing.shape import Shape, ShapeQuestions
from reportgen.sample.answers import Answers
from reportgen.sample.questions import (
    First,
    Largest,
    Last,
    Products,
    Question,
    RandomShare,
    is_drawn,
)
from reportgen.sample.rows import Chunk, Mask, concatenate
from reportgen.sample.sample import Sample, amounts
from reportgen.stats.exact import Floats

SAMPLE = 100_000
"""About how many rows of a larger fit are kept for its pictures."""
EDGE = 10
"""How many of the first, the last and the most influential rows are always kept."""
_LEVERAGE_POWER = {"hc0": 0, "hc1": 0, "hc2": 1, "hc3": 2}


@dataclass(frozen=True, eq=False)
class ShownRows:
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
    points: ShownRows
    shape: Callable[[], Shape]
    """It takes a pass of its own, if it was put off."""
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
    sample: Sample,
    estimate: Estimate,
    plan: FitPlan,
    share: float,
    with_means: bool = False,
    puts_off_shape: bool = False,
) -> Inspection:
    terms, width = RowTerms(estimate, sample.counts, sample.weights), len(estimate.design.names)
    shown = _ShownQuestions(terms, share)
    shape = ShapeQuestions(sample, terms, with_means)
    meat, ways = white_meat(terms, plan), () if plan.spec.on_means else plan.clusters
    clusters = ScoresByCluster(ways, terms.scores * sample.counts)
    asked = [*shown.questions, *clusters.questions]
    if not puts_off_shape:
        asked += shape.questions
    if meat:
        asked.append(meat)
    answers = sample.ask(*asked, width=width)

    found = None if puts_off_shape else shape.read(answers)
    return Inspection(
        points=ShownRows(shown.read(answers), estimate, sample.size, share),
        shape=lambda: found or shape.ask_alone(),
        meat=answers[meat] if meat else None,
        clusters=clusters.read(answers, sample, estimate),
    )


class _ShownQuestions:
    """All the rows, or a share of them with the first, the last and the most influential."""

    def __init__(self, terms: RowTerms, share: float) -> None:
        self._drawn = RandomShare(share)
        self._ends: list[Question[Chunk]] = []
        self._tops: list[Largest] = []
        if share < 1:
            measures = (terms.cook, terms.leverage, apply("abs", terms.weighted))
            self._ends = [First(EDGE), Last(EDGE)]
            self._tops = [Largest(measure, EDGE) for measure in measures]
        self.questions: list[Question[Any]] = [self._drawn, *self._ends, *self._tops]

    def read(self, answers: Answers) -> Chunk:
        notable = [answers[end] for end in self._ends] + [answers[top].rows for top in self._tops]
        rows = concatenate([*answers[self._drawn], *notable])
        return rows[np.unique(rows.numbers, return_index=True)[1]] if notable else rows


class Scored(Protocol):
    """What White's errors need of each row: its scores, its units, and 1 less its leverage."""

    @property
    def scores(self) -> Expression: ...
    @property
    def counts(self) -> Expression: ...
    @property
    def freedom(self) -> Expression: ...


def white_meat(terms: Scored, plan: FitPlan) -> Products | None:
    if plan.spec.se.kind not in _LEVERAGE_POWER:
        return None
    weight = terms.counts
    for _ in range(_LEVERAGE_POWER[plan.spec.se.kind]):
        weight = weight / terms.freedom
    return Products(terms.scores, weight)
