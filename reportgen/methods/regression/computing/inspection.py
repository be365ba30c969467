"""The second pass: everything that needs the residuals."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Literal

import numpy as np

from reportgen.formula.expressions import Expression, apply
from reportgen.methods.regression.computing.clusters import Clusters, ScoresByCluster
from reportgen.methods.regression.computing.diagnosis import Diagnosis, DiagnosisQuestions
from reportgen.methods.regression.computing.estimate import Estimate
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.methods.regression.computing.residuals import Residuals, RowTerms
from reportgen.methods.regression.computing.time_order import TimeOrder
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
LEVERAGE_POWER = {"hc0": 0, "hc1": 0, "hc2": 1, "hc3": 2}
"""White's errors divide each squared score by this power of 1 - leverage."""
When = Literal["now", "later", "never"]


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
    plan: FitPlan
    points: ShownRows
    diagnose: Callable[[], Diagnosis]
    """It takes a pass of its own, if it was put off."""
    white: Floats | None
    """White's sum of squared scores, if the fit's `se` asks for it."""
    clusters: Clusters | None
    """The scores of each cluster, if it asks for those."""

    @property
    def cluster_counts(self) -> Mapping[str, int]:
        return self.clusters.counts if self.clusters else {}

    @cached_property
    def order(self) -> TimeOrder:
        return TimeOrder(self.points.rows, self.plan)

    @property
    def meat(self) -> Floats:
        """The spread of the scores for robust errors, before any correction for a small sample."""
        if self.clusters:
            return self.clusters.meat
        if self.white is not None:
            return self.white
        return self.order.newey_west(self.points.residuals.scores)


def sampling_share(size: int, plan: FitPlan, width: int) -> float:
    """Time order needs every row. Groups take the share of their pooled fit."""
    return 1 if plan.order else min(1, min(SAMPLE, max(10_000, 20 * SAMPLE // width)) / size)


def inspect(
    sample: Sample,
    estimate: Estimate,
    plan: FitPlan,
    share: float,
    diagnosed: When = "never",
    width: int | None = None,
) -> Inspection:
    """A share of the rows, and whatever the fit's `se` needs of them all.

    A fit that is to be diagnosed keeps its notable rows too. `width` is as in `Sample.ask`.
    """
    terms = RowTerms(estimate, sample.counts, sample.weights)
    notable: list[Expression] = []
    if diagnosed != "never" and share < 1:
        notable = [terms.cook, terms.leverage, apply("abs", terms.weighted)]
    shown = ShownQuestions(share, with_ends=bool(notable), largest_in=notable)
    diagnosis = DiagnosisQuestions(sample, terms)
    ways = () if plan.spec.on_means else plan.clusters
    clusters = ScoresByCluster(ways, terms.scores * sample.counts)
    asked, white = [*shown.questions, *clusters.questions], None
    if diagnosed == "now":
        asked += diagnosis.questions
    if plan.spec.se.kind in LEVERAGE_POWER:
        white = white_meat(terms.scores, terms.freedom, sample, plan)
        asked.append(white)
    answers = sample.ask(*asked, width=width or len(estimate.design.names))

    found = diagnosis.read(answers) if diagnosed == "now" else None
    return Inspection(
        plan=plan,
        points=ShownRows(shown.read(answers), estimate, sample.size, share),
        diagnose=(lambda: found) if found else cache(diagnosis.ask_alone),
        white=answers[white] if white else None,
        clusters=clusters.read(answers, sample, estimate),
    )


class ShownQuestions:
    """A share of the rows, with the first and the last, and those where some measure is largest."""

    def __init__(
        self, share: float, with_ends: bool, largest_in: Sequence[Expression] = ()
    ) -> None:
        self._drawn = RandomShare(share)
        self._ends: list[Question[Chunk]] = [First(EDGE), Last(EDGE)] if with_ends else []
        self._tops = [Largest(measure, EDGE) for measure in largest_in]
        self.questions: list[Question[Any]] = [self._drawn, *self._ends, *self._tops]

    def read(self, answers: Answers) -> Chunk:
        notable = [answers[end] for end in self._ends] + [answers[top].rows for top in self._tops]
        rows = concatenate([*answers[self._drawn], *notable])
        return rows[np.unique(rows.numbers, return_index=True)[1]] if notable else rows


def white_meat(scores: Expression, freedom: Expression, sample: Sample, plan: FitPlan) -> Products:
    """`freedom` is 1 less each row's leverage."""
    weight = sample.counts
    for _ in range(LEVERAGE_POWER[plan.spec.se.kind]):
        weight = weight / freedom
    return Products(scores, weight)
