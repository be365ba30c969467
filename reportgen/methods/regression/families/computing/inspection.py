"""The last pass: the covariance that `se` asks for, and the checks of the model."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from reportgen.formula.expressions import UNIT, Linear, Stack, apply
from reportgen.methods.regression.computing.clusters import ScoresByCluster
from reportgen.methods.regression.computing.inspection import LEVERAGE_POWER, white_meat
from reportgen.methods.regression.computing.numerics.uncertainty import Uncertainty
from reportgen.methods.regression.computing.plan import FitPlan
from reportgen.methods.regression.computing.time_order import TimeOrder
from reportgen.methods.regression.families.computing.family import saturated_likelihood
from reportgen.methods.regression.families.computing.scoring import Model, Peak
from reportgen.sample.questions import Largest, Products, Totals
from reportgen.sample.sample import Sample
from reportgen.stats.exact import Floats, defined
from reportgen.stats.inference import Test, chi2_test


@dataclass(frozen=True)
class FamilyInspection:
    uncertainty: Uncertainty
    clusters: Mapping[str, int]
    link: Test
    """The score test for adding the square of the linear score."""
    pearson: float
    saturated: float
    """The log-likelihood of a model that fits every row."""
    null_deviance: float
    rarer: int
    """For a yes-or-no outcome: how many units have the less common one."""
    influential_row: int
    cook: float | None
    """Of that row, which has the largest."""


def inspect(
    model: Model, peak: Peak, flat: Floats, sample: Sample, order: TimeOrder | None, plan: FitPlan
) -> FamilyInspection:
    """`flat` is the position of the model without regressors. `order` is for Newey-West errors."""
    amounts, rank = sample.counts * sample.weights, len(peak.position)
    misfit, outcome, kind = model.misfit(peak.position), model.outcome, plan.spec.se.kind
    axes = Linear(peak.root.T, model.plain.axes) * misfit.root_weight
    shift = flat if plan.formula.has_intercept else 0
    score = model.score(peak.position - shift)
    extended = Stack([axes, score * score * misfit.root_weight])
    scores = extended * (misfit.pearson * sample.weights)
    leverage = apply("sum of squares", axes) * sample.weights
    freedom, squared = apply("clip", UNIT - leverage, 1e-10, 1), misfit.pearson * misfit.pearson
    cook = squared * sample.weights * leverage / (freedom * freedom * rank)

    sums = [squared, saturated_likelihood(outcome.family, outcome.y), model.misfit(flat).deviance]
    totals, top = Totals(Stack(sums), amounts), Largest(cook, 1)
    information = Products(Stack([extended, misfit.pearson]), amounts)
    events = Totals(outcome.y, sample.counts)
    white = white_meat(scores, freedom, sample, plan) if kind in LEVERAGE_POWER else None
    by_cluster = ScoresByCluster(plan.clusters, scores * sample.counts)
    spread = [white] if white else by_cluster.questions
    answers = sample.ask(totals, events, top, information, *spread, width=3 * rank)

    n, blind = float(model.plain.summary.n), None
    if clusters := by_cluster.read(answers, sample, model.plain):
        count = clusters.fewest
        meat = clusters.meat * (count / (count - 1) if count > 1 else math.nan)
        if (of_plain := clusters.blind_directions(model.plain)) is not None:
            blind = np.asarray(np.linalg.solve(peak.root, of_plain.T).T, float)
    elif white:
        meat = answers[white]
    elif order:
        meat = order.newey_west(order.rows.evaluation()[scores])
    else:
        meat = answers[information][:-1, :-1]
    if kind == "hc1":
        meat = meat * (n / (n - rank) if n > rank else math.nan)
    if np.abs(meat[:-1, :-1]).max() < 1e-14:  # scores that cancel exactly leave only rounding
        meat = meat * math.nan
    covariance = np.eye(rank) if kind == "classical" else meat[:-1, :-1]
    pearson, saturated, null_deviance = answers[totals].tolist()
    largest = float(answers[top].values[0])
    if kind != "classical" and not outcome.family.is_binary and n > rank:
        largest /= max(1, pearson / (n - rank))  # as robust errors do, it allows for dispersion
    return FamilyInspection(
        Uncertainty(covariance, math.inf, plan.spec.level, blind),
        clusters.counts if clusters else {},
        _link_test(answers[information], meat),
        pearson,
        saturated,
        max(null_deviance, 0),
        int(min(answers[events], n - answers[events])),
        int(answers[top].rows.numbers[0]),
        defined(largest),
    )


def _link_test(products: Floats, meat: Floats) -> Test:
    """`products` are those of the orthonormal axes, the square and the residual."""
    net = np.append(-products[:-2, -2], 1)  # the square, less what the design holds of it
    is_new = net @ products[:-1, :-1] @ net > 1e-9 * products[-2, -2] + 1e-18
    variance = float(net @ meat @ net)
    if not (is_new and variance > 0):
        return Test()
    return chi2_test(float(net @ products[:-1, -1]) ** 2 / variance, 1)
