"""Columns net of fixed effects: one pass finds the effects, and another sums what they leave."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from reportgen.data.table import Request
from reportgen.formula.expressions import Expression, Fixed, Stack
from reportgen.methods.regression.computing.estimate import Estimate
from reportgen.methods.regression.computing.levels import (
    Codes,
    LookedUp,
    SumsByPair,
    merged,
    positions,
    unpaired,
)
from reportgen.methods.regression.projected.computing.fixed_effects import FixedEffects
from reportgen.sample.questions import LevelSums, ProductsRoot, SumsByLevel
from reportgen.sample.sample import Sample
from reportgen.stats.exact import ZERO, Floats, as_decimals, precisely
from reportgen.stats.summary import Summary

NOTHING_LEFT = 1e-8
"""Of a column's spread. Any less is the rounding of the effects."""


@dataclass(frozen=True, eq=False)
class Absorption:
    """Its stacks hold a design's regressors and then its response."""

    centre: Floats
    effects: Mapping[Request, LookedUp]
    """The category with the most levels first, as `dummies` has them."""
    dummies: FixedEffects
    alone: int
    """How many levels have one observation."""

    @property
    def levels(self) -> dict[Request, int]:
        return {category: len(found.codes) for category, found in self.effects.items()}

    def net(self, columns: Expression) -> Expression:
        left = columns - Fixed(self.centre)
        for effect in self.effects.values():
            left = left - effect
        return left

    def fitted(self, levels: Sequence[int]) -> Floats:
        """What the effects of the levels at these positions make of each column."""
        own = zip(self.effects.values(), levels, strict=True)
        return np.asarray(self.centre + sum(found.table[:, at] for found, at in own))


def absorb(sample: Sample, raw: Estimate, categories: Sequence[Request]) -> Absorption:
    columns = [*raw.design.regressors, raw.design.response]
    centre = np.array([float(raw.summary.mean(at)) for at in range(1, len(columns) + 1)])
    by_level, dummies = _sums(sample, Stack(columns) - Fixed(centre), categories, len(columns))
    solved = [
        dummies.solve([found.sums[2 + at] for found in by_level.values()], spread)
        for at, spread in enumerate(_spreads(raw.summary))
    ]
    effects = {
        category: LookedUp(category, found.codes, np.array([column[at] for column in solved]))
        for at, (category, found) in enumerate(by_level.items())
    }
    alone = sum(int((found.sums[0] == 1).sum()) for found in by_level.values())
    return Absorption(centre, effects, dummies, alone)


@precisely
def net_summary(sample: Sample, net: Expression, raw: Summary) -> Summary:
    """Of the columns that `Absorption.net` gives, whose means are 0."""
    question = ProductsRoot(net, sample.counts * sample.weights)
    root = sample.ask(question, width=len(raw.products))[question]
    rounding = NOTHING_LEFT * _spreads(raw)
    root[:, np.linalg.norm(root, axis=0) <= rounding] = 0
    root[np.diag(np.abs(root.diagonal()) <= rounding)] = 0  # what the earlier columns leave
    exact = as_decimals(root)
    products = np.full(raw.products.shape, ZERO)
    products[0, 0], products[1:, 1:] = raw.weight, exact.T @ exact
    return replace(raw, products=products)


def _spreads(raw: Summary) -> Floats:
    """A constant column has none, so rounding is measured against its size."""
    columns = range(1, len(raw.products))
    return np.array([math.sqrt(raw.scatter(at, at) or raw.sum(at, at) or 1) for at in columns])


def _sums(
    sample: Sample, centred: Expression, categories: Sequence[Request], width: int
) -> tuple[dict[Request, LevelSums], FixedEffects]:
    """For each level: its count, its weight, and the weighted sum of each column."""
    from scipy.sparse import csr_array

    weight = sample.counts * sample.weights
    stack = Stack([sample.counts, weight, centred * weight])
    asked = {category: SumsByLevel(category, stack) for category in categories}
    pairs = [SumsByPair(a, b, Stack([weight])) for a, b in combinations(categories, 2)]
    answers = sample.ask(*asked.values(), *pairs, width=width)

    order = sorted(categories, key=lambda category: -len(answers[asked[category]].codes))
    by_level = {category: answers[asked[category]] for category in order}
    shared = {}
    for pair in pairs:
        cells = merged(answers[pair])
        answers[pair].clear()  # they are as large as the data
        at: dict[Request, Codes] = {
            category: positions(codes, by_level[category].codes).astype(np.int32)
            for category, codes in zip(
                (pair.first, pair.second), unpaired(cells.codes), strict=True
            )
        }
        first, second = sorted(at, key=order.index)
        links = csr_array((cells.sums[0], (at[first], at[second])))
        shared[order.index(first), order.index(second)] = links
    return by_level, FixedEffects([found.sums[1] for found in by_level.values()], shared)
