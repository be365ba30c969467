"""The counts of one category against the shares that a hypothesis gives its levels."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from reportgen.data.names import matches
from reportgen.data.table import Request
from reportgen.formula.expressions import Stack
from reportgen.problems import Problem, did_you_mean, refusal
from reportgen.result import Figures, Note, Result, Rounding, Rule, Slip
from reportgen.sample.dataset import Dataset
from reportgen.sample.plan import Plan
from reportgen.sample.questions import SumsByLevel
from reportgen.sample.sample import Sample, select
from reportgen.spec.analyses import AnalysisSpec
from reportgen.spec.located import Scalar
from reportgen.spec.parts import Share, Value
from reportgen.stats.chi_squared import ChiSquared

MOST_LEVELS, MOST_TERMS = 1000, 12
_AMOUNT = re.compile(r"(\d{0,20}\.?\d{1,20}(?:e-?\d{1,2})?) ?(?:(%)|/ ?([1-9]\d{0,20}))?")
_ROUNDING_OF_SHARES = Fraction(1, 100)


class GoodnessSpec(AnalysisSpec):
    """Whether the counts of a category fit given shares."""

    goodness_of_fit: Value
    """The column."""
    against: dict[Value, Value] | None = None
    """For each level, a share (0.25, 1/4, 25%) or a count. By default they are equal."""
    level: Share = 0.95
    """1 less the test's significance level."""

    @property
    def amounts(self) -> dict[str, float]:
        """Of `against`, as numbers."""
        return {level: float(_amount(text)) for level, text in (self.against or {}).items()}

    def mistakes(self) -> Iterator[Problem]:
        typed = self.against or {}
        amounts = [_amount(text) for text in typed.values()]
        for (level, text), amount in zip(typed.items(), amounts, strict=True):
            if not amount:
                hint = "write it as 0.25, 1/4, 25% or a count; `where` leaves a level out"
                message = f'the share of "{level}" must be a number above 0, not "{text}"'
                yield Problem(message, text.place, hint)
        total = sum(amounts, Fraction())
        are_shares = typed and all(0 < amount < 1 for amount in amounts)
        if are_shares and abs(total - 1) > _ROUNDING_OF_SHARES:
            message = f"the shares of `against` add up to {float(total):g}, not to 1"
            yield Problem(message, self.place, "give every level its share, or give counts")


def _amount(text: str) -> Fraction:
    """0 if it is not one."""
    found = _AMOUNT.fullmatch(text.strip())
    if not found:
        return Fraction()
    return Fraction(found[1]) / (100 if found[2] else int(found[3] or 1))


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Goodness(Result):
    levels: tuple[str, ...]
    shares: tuple[float, ...]
    """Those of the hypothesis."""
    test: ChiSquared

    @property
    def is_uniform(self) -> bool:
        return len(set(self.shares)) == 1

    def figures(self) -> Figures:
        test = self.test
        return {
            "n": test.n,
            "levels": list(self.levels),
            "shares": list(self.shares),
            "observed": test.observed.astype(int).tolist(),
            "expected": test.expected.tolist(),
            "parts": test.parts.tolist(),
            "part_shares": test.part_shares.tolist(),
            "residuals": test.residuals.tolist(),
            "chi2": test.statistic,
            "df": test.df,
            **test.test(),
        }

    @property
    def terms(self) -> dict[str, float]:
        """The parts of χ², if they are few enough to write out."""
        if len(self.levels) > MOST_TERMS:
            return {}
        return {f"term{at}": part for at, part in enumerate(self.test.parts.tolist())}

    def quantities(self) -> Mapping[str, float | None]:
        first = {
            "first_share": self.shares[0],
            "first_observed": float(self.test.observed[0]),
            "first_expected": float(self.test.expected[0]),
            "first_part": float(self.test.parts[0]),
        }
        return {**super().quantities(), "k": len(self.levels), **first, **self.terms}

    def rules(self) -> list[Rule]:
        if not self.test.df:
            return []
        forms = {
            "first_expected": "n / k" if self.is_uniform else "n * first_share",
            "first_part": "(first_observed - first_expected)^2 / first_expected",
            "chi2": " + ".join(self.terms),
            "df": "k - 1",
        }
        return [Rule(name, (form,)) for name, form in forms.items() if form]

    def mistakes(self) -> dict[str, Slip]:
        test, k = self.test, len(self.levels)
        equal = math.fsum((test.observed - test.n / k) ** 2) * k / test.n
        found = {
            "df_of_levels": Slip({"df": k}),
            "df_of_units": Slip({"df": test.n - 1}),
            "equal_shares": Slip({"chi2": equal}),
        }
        return found | {cause: Slip(wrong) for cause, wrong in test.wrong_figures().items()}

    def roundings(self, rounding: Rounding) -> list[Slip]:
        of_parts = sum(map(rounding, self.test.parts.tolist()))
        statistics = (rounding(self.test.statistic), self.test.with_expected(rounding), of_parts)
        return [Slip({"chi2": statistic}) for statistic in statistics]

    def consequences(self, changed: Figures) -> Figures:
        found = self.test.test(changed.get("chi2"), changed.get("df"))
        return {name: value for name, value in found.items() if name not in changed}

    def notes(self) -> Iterator[Note]:
        if not self.test.df:
            yield Note("one-level", self, {"column": str(self.plan.needs[0].name)})
        elif self.test.small_cells and self.plan.settings.inference:
            facts = {"count": self.test.small_cells, "cells": len(self.levels)}
            yield Note("small-expected", self, facts)


def plan(basic: Plan[GoodnessSpec]) -> Plan[GoodnessSpec]:
    return replace(basic, needs=(Request(basic.spec.goodness_of_fit, "category"),))


def compute(dataset: Dataset, plan: Plan[GoodnessSpec]) -> Goodness:
    sample, request = select(dataset, plan), plan.needs[0]
    known = dataset.column(request).levels or ()
    if max(len(known), len(plan.spec.against or ())) > MOST_LEVELS:
        message = f'"{request.name}" has more levels than the limit of {MOST_LEVELS:,}'
        raise refusal(message, request.name.place, "`describe` with `classes` takes numbers")
    found = sample.answer(SumsByLevel(request, Stack([sample.counts])))
    counts = {known[code]: int(n) for code, n in zip(found.codes, found.sums[0], strict=True)}
    if plan.spec.against:
        amounts = _given(plan.spec.against, known, counts, plan)
    else:
        amounts = dict.fromkeys(_possible(known, counts, sample, plan), Fraction(1))
    for level in _levels_aside(sample, "dropped", request, known):
        if level in amounts and level not in counts:
            raise refusal(f'the count of "{level}" is missing', plan.place, "write 0 for none")
    n, total = sum(counts.values()), sum(amounts.values())
    shares = [amount / total for amount in amounts.values()]
    observed = [counts.get(level, 0) for level in amounts]
    test = ChiSquared.of(observed, [n * s for s in shares], len(shares) - 1, plan.spec.level)
    return Goodness(
        plan=plan,
        dataset=dataset,
        sample=sample,
        levels=tuple(amounts),
        shares=tuple(map(float, shares)),
        test=test,
    )


def _possible(
    known: Sequence[str], counts: Mapping[str, int], sample: Sample, plan: Plan[GoodnessSpec]
) -> Sequence[str]:
    """A level that no unit has still counts, unless the spec may have left it out on purpose."""
    request = plan.needs[0]
    tested = [str(one.name) for one in plan.where.requests] if plan.where else []
    if not (plan.spec.exclude or matches(request.name, tested)):
        return known
    kept = {*counts, *_levels_aside(sample, "weightless", request, known)}
    return [level for level in known if level in kept]


def _levels_aside(sample: Sample, reason: str, request: Request, known: Sequence[str]) -> list[str]:
    codes = sample.tally(reason).first.values.get(request, ())
    return [known[int(code)] for code in codes if not math.isnan(code)]


def _given(
    against: Mapping[Scalar, Scalar],
    known: Sequence[str],
    counts: Mapping[str, int],
    plan: Plan[GoodnessSpec],
) -> dict[str, Fraction]:
    """In the column's order; in the spec's, if that has levels which the column lacks."""
    amounts: dict[str, Fraction] = {}
    for typed, text in against.items():
        level = str(next(iter(matches(typed, known)), typed))
        if level in amounts:
            raise refusal(f'`against` gives "{level}" twice', typed.place, "keep one of them")
        amounts[level] = _amount(text)
    unseen = [level for level in amounts if level not in known]
    for level in counts:
        if level not in amounts:
            hint = "give it one, or leave its rows out by `where`"
            if unseen:
                hint = f'no row has "{unseen[0]}": {did_you_mean(unseen[0], known)}'
            raise refusal(f'`against` gives no share to the level "{level}"', plan.place, hint)
    return amounts if unseen else {level: amounts[level] for level in known if level in amounts}
