"""Clustered errors, one way or two, and the effects that lie within the clusters."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from reportgen.data.table import Request
from reportgen.formula.expressions import Expression
from reportgen.methods.regression.computing.estimate import Estimate
from reportgen.methods.regression.computing.levels import SumsByPair, merged
from reportgen.sample.answers import Answers
from reportgen.sample.questions import LevelSums, Question, SumsByLevel
from reportgen.sample.sample import Sample
from reportgen.stats.exact import Floats, precisely

SIGNS = (1, 1, -1)
"""With two ways, the rows that share both clusters would otherwise count twice."""


@dataclass(frozen=True)
class Clusters:
    counts: Mapping[str, int]
    scores: Sequence[LevelSums]
    """For each way; after two, for their crossing."""
    nested: frozenset[Request]
    """The fit's categories whose every level lies within one cluster."""

    @property
    def fewest(self) -> int:
        return min(self.counts.values())

    @property
    def meat(self) -> Floats:
        ways = zip(SIGNS, self.scores, strict=False)
        return np.asarray(sum(sign * (way.sums @ way.sums.T) for sign, way in ways))

    def parameters(self, estimate: Estimate) -> int:
        """Less the nested effects, as fixest and reghdfe count them."""
        nested = (n - 1 for category, n in estimate.effects.items() if category in self.nested)
        return max(estimate.parameters - sum(nested), 1)

    @precisely
    def blind_directions(self, estimate: Estimate) -> Floats | None:
        """For `Uncertainty`.

        A cluster's residuals cancel along its own dummies, and so say nothing of their errors,
        nor of the reference level's, which the intercept holds.
        """
        design, blind = estimate.design, set()
        terms = [frozenset(regressor.term) for regressor in design.regressors]
        for term in terms:
            if own := {factor for factor in term if self.nested.intersection(factor.requests)}:
                blind |= {term, term - own}
        columns = [at for at, term in enumerate(terms, 1) if term in blind]
        if design.formula.has_intercept and frozenset() in blind:
            columns.append(0)
        if not columns:
            return None
        return np.asarray(estimate.summary.products[columns, :-1] @ estimate.solution.root, float)


class ScoresByCluster:
    """The questions that give `Clusters`: none, if there are no ways."""

    def __init__(self, ways: Sequence[Request], scores: Expression) -> None:
        self._ways = {way: SumsByLevel(way, scores) for way in ways}
        self._crossing = [SumsByPair(ways[0], ways[1], scores)] if len(ways) == 2 else []
        self.questions: list[Question[Any]] = [*self._ways.values(), *self._crossing]

    def read(self, answers: Answers, sample: Sample, estimate: Estimate) -> Clusters | None:
        if not self._ways:
            return None
        sums = {way: answers[question] for way, question in self._ways.items()}
        crossing = [merged(answers[question]) for question in self._crossing]
        counts = {way: len(found.codes) for way, found in sums.items()}
        written = {category: len(levels) for category, levels in estimate.design.levels.items()}
        nested = frozenset(
            category
            for category, levels in {**written, **estimate.effects}.items()
            for way, count in counts.items()
            if levels >= count and _is_within(category, levels, way, sample)
        )
        named = {str(way.name): count for way, count in counts.items()}
        return Clusters(named, [*sums.values(), *crossing], nested)


def side_by_side(groups: Sequence[Clusters]) -> Floats:
    """The meat of all the groups' coefficients. A cluster may reach into several groups."""
    from scipy import sparse

    meats = []
    for sign, parts in zip(SIGNS, zip(*(one.scores for one in groups), strict=True), strict=False):
        at = np.unique(np.concatenate([part.codes for part in parts]), return_inverse=True)[1]
        cluster_of = sparse.csr_array((np.ones(len(at)), (np.arange(len(at)), at)))
        sums = sparse.block_diag([sparse.csr_array(part.sums) for part in parts]) @ cluster_of
        meats.append(sign * (sums @ sums.T).toarray())
    return np.asarray(sum(meats))


def _is_within(category: Request, levels: int, way: Request, sample: Sample) -> bool:
    if category.name == way.name:
        return True
    return len(merged(sample.answer(SumsByPair(category, way))).codes) == levels
