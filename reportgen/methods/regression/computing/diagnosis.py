"""What the residuals say of a model: the tests of its assumptions, and the broken line."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from reportgen.formula.expressions import UNIT, Expression, Stack
from reportgen.methods.regression.computing.estimate import Estimate
from reportgen.methods.regression.computing.means import Means, conditional_means, means_question
from reportgen.methods.regression.computing.residuals import RowTerms
from reportgen.sample.answers import Answers
from reportgen.sample.questions import Products, ProductsRoot, Question, SumsByValue, Totals
from reportgen.sample.sample import Sample
from reportgen.stats.exact import Floats, precisely
from reportgen.stats.inference import Test, chi2_test, f_test


@dataclass(frozen=True)
class AssumptionSums:
    """The sums behind the tests of the assumptions."""

    moments: Floats
    """The means of e, e², e³ and e⁴, with e in units of its root mean square."""
    design: Floats
    """Sums of products of 1 and the design's orthonormal basis, times the root of its weight."""
    against_squares: Floats
    """Those of that basis with e²."""
    bends: Floats
    """R of the QR of the design, the squared and cubed fit, and e.

    Sums of products would not do: the powers of an almost straight parabola are almost dependent.
    """

    def jarque_bera(self) -> Test:
        n, (mean, m2, m3, m4) = self.design[0, 0], self.moments
        variance = m2 - mean**2
        if variance < 1e-10:
            return Test()
        skewness = (m3 - 3 * mean * m2 + 2 * mean**3) / variance**1.5
        kurtosis = (m4 - 4 * mean * m3 + 6 * mean**2 * m2 - 3 * mean**4) / variance**2
        return chi2_test(float(n / 6 * (skewness**2 + (kurtosis - 3) ** 2 / 4)), 2)

    def breusch_pagan(self) -> Test:
        """Koenker's form: n R² of the squared residuals on the design."""
        n, sums, (_, m2, _, m4) = self.design[0, 0], self.design[0, 1:], self.moments
        spread = n * (m4 - m2**2)
        if spread < 1e-10 * n:
            return Test()
        centred = self.design[1:, 1:] - np.outer(sums, sums) / n
        gain, df = _explained(centred, self.against_squares - sums * m2, n)
        return chi2_test(float(n * gain / spread), df)

    def reset(self, sse: float, df: float) -> Test:
        """Ramsey's F for adding the square and the cube of the fitted values."""
        new, lengths = self.bends[-3:, -3:], np.linalg.norm(self.bends[:, -3:-1], axis=0)
        axes, sizes, _ = np.linalg.svd(new[:, :2] / np.where(lengths, lengths, 1))
        added, parts = int((sizes > 1e-9).sum()), (axes.T @ new[:, 2]) ** 2
        gain, left = float(parts[:added].sum()), float(parts[added:].sum())
        if left <= 1e-14 * sse and 0 < added < df:  # the powers explain everything: F is infinite
            return Test(None, 0.0, (added, int(df) - added))
        return f_test(gain, added, left, df - added)


@dataclass(frozen=True)
class Diagnosis:
    sums: AssumptionSums | None = None
    """None without residuals: for a perfect fit, or one on moments or on means."""
    means: Means | None = None

    def tests(self, estimate: Estimate) -> dict[str, Test]:
        if self.sums is None:
            return dict.fromkeys(("breusch_pagan", "jarque_bera", "reset"), Test())
        return {
            "breusch_pagan": self.sums.breusch_pagan(),
            "jarque_bera": self.sums.jarque_bera(),
            "reset": self.sums.reset(float(estimate.solution.sse), estimate.df),
        }


class DiagnosisQuestions:
    """They are built only if they are asked, which among very many groups is seldom."""

    def __init__(self, sample: Sample, terms: RowTerms) -> None:
        self._sample, self._terms = sample, terms

    @property
    def questions(self) -> list[Question[Any]]:
        means = [self._means] if self._means else []
        return [*self._checks.values(), *means]

    def read(self, answers: Answers) -> Diagnosis:
        estimate = self._terms.estimate
        sums = {name: answers[question] for name, question in self._checks.items()}
        return Diagnosis(
            _assumption_sums(sums, estimate) if sums else None,
            conditional_means(answers[self._means], estimate) if self._means else None,
        )

    def ask_alone(self) -> Diagnosis:
        width = len(self._terms.estimate.design.names)
        return self.read(self._sample.ask(*self.questions, width=width))

    @cached_property
    def _means(self) -> SumsByValue | None:
        estimate = self._terms.estimate
        return means_question(self._sample, estimate) if estimate.design.has_one_x else None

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


def _assumption_sums(sums: dict[str, Floats], estimate: Estimate) -> AssumptionSums:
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


def _explained(products: Floats, cross: Floats, scale: float) -> tuple[float, int]:
    """The sum of squares that some columns explain, and how many of them are independent."""
    sizes, axes = np.linalg.eigh(products)
    real = sizes > 1e-11 * scale
    return float(((axes.T @ cross)[real] ** 2 / sizes[real]).sum()), int(real.sum())
