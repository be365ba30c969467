"""A proportion, or the difference of two, from rows or from counts."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from reportgen.data.names import matches
from reportgen.data.table import Request
from reportgen.formula.conditions import Condition, parse_condition, tested_for_missing
from reportgen.formula.expressions import UNIT
from reportgen.methods.proportion.spec import MORE_GROUPS, GivenCounts, ProportionSpec
from reportgen.problems import refusal
from reportgen.result import Figures, Note, Result, Rule, Slip
from reportgen.sample.dataset import Dataset
from reportgen.sample.groups import groups_to_compare
from reportgen.sample.plan import Plan
from reportgen.sample.questions import ExactProducts
from reportgen.sample.sample import Sample, select
from reportgen.stats.laws import StudentLaw
from reportgen.stats.significance import Significance, p_after
from reportgen.working.solving import solved

FEWEST_EXPECTED = 5
_WALD = (("margin", "critical * se"), ("low", "estimate - margin"), ("high", "estimate + margin"))


@dataclass(frozen=True, eq=False, kw_only=True)
class ProportionPlan(Plan[ProportionSpec]):
    success: Condition | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Proportion(Result):
    plan: ProportionPlan
    successes: int
    n: int
    groups: Mapping[str, "Proportion"] = field(default_factory=dict)
    uncounted: tuple[int, int] | None = None
    """With `frequency`, the successes and the size as they would be without it."""
    interval: str
    """`wilson` or `wald`."""

    @property
    def against(self) -> float | None:
        """A group has its own interval, and no test."""
        if self.groups:
            return self.plan.spec.against or 0.0
        return self.plan.spec.against if self.group is None else None

    @property
    def failures(self) -> int:
        return self.n - self.successes

    @property
    def overall(self) -> float:
        """The share of successes among all its units, whatever their group."""
        return self.successes / self.n

    def figures(self) -> Figures:
        return self._figures

    @cached_property
    def _figures(self) -> Figures:
        spec = self.plan.spec
        known: dict[str, Any] = {"n": self.n, "successes": self.successes, "against": self.against}
        known |= {"level": spec.level, "distribution": "z", "interval": self.interval}
        known |= {"failures": self.failures, "overall": self.overall}
        known["alternative"] = spec.alternative if self.group is None else "two-sided"
        for j, group in enumerate(self.groups.values(), 1):
            known |= {f"n_{j}": group.n, f"successes_{j}": group.successes}
        test = Significance.of(solved(self.rules(), known))
        assert test is not None
        # Wilson's ends are exactly 0 and 1 here, whatever the rounding of a root.
        if self.interval == "wilson" and self.successes == 0:
            known["low"] = 0.0
        if self.interval == "wilson" and self.successes == self.n:
            known["high"] = 1.0
        return solved(self.rules(), known | test.readings())

    def rules(self) -> list[Rule]:
        typed = () if self.against is None else (("against", self.against),)
        forms = self._difference() if self.groups else self._one()
        return [Rule(name, (form,), typed) for name, form in forms]

    def _one(self) -> Iterator[tuple[str, str]]:
        yield "estimate", "successes / n"
        yield "se", "sqrt((estimate * (1 - estimate)) / n)"
        if self.interval == "wald":
            yield from _WALD
        else:
            yield "centre", "(n * estimate + critical^2 / 2) / (n + critical^2)"
            root = "sqrt(se^2 + critical^2 / (4 * n^2))"
            yield "margin", f"(n * critical) / (n + critical^2) * {root}"
            yield "low", "centre - margin"
            yield "high", "centre + margin"
        yield "se_null", "sqrt((against * (1 - against)) / n)"
        yield "statistic", "(estimate - against) / se_null"

    def _difference(self) -> Iterator[tuple[str, str]]:
        yield "estimate_1", "successes_1 / n_1"
        yield "estimate_2", "successes_2 / n_2"
        yield "estimate", "estimate_1 - estimate_2"
        parts = (f"(estimate_{j} * (1 - estimate_{j})) / n_{j}" for j in (1, 2))
        yield "se", f"sqrt({' + '.join(parts)})"
        yield from _WALD
        if self.against:  # only equal proportions can be pooled
            yield "statistic", "(estimate - against) / se"
        else:
            yield "pooled", "(successes_1 + successes_2) / (n_1 + n_2)"
            yield "se_null", "sqrt(pooled * (1 - pooled) * (1 / n_1 + 1 / n_2))"
            yield "statistic", "estimate / se_null"

    def mistakes(self) -> dict[str, Slip]:
        figures = self.figures()
        test = Significance.of(figures)
        assert test is not None
        found: dict[str, Figures] = {**test.roundings(), **test.wrong_tails()}
        errors = {name: figures[name] for name in ("se", "se_null") if figures.get(name)}
        if not self.groups:
            other = "wald" if self.interval == "wilson" else "wilson"
            ends = replace(self, interval=other).figures()
            found[f"{other}_interval"] = {name: ends[name] for name in ("margin", "low", "high")}
            found["sd_for_se"] = {name: se * math.sqrt(self.n) for name, se in errors.items()}
        if "se_null" in errors:
            found["error_of_estimate"] = {"se_null": figures["se"]}
            found["error_of_null"] = {"se": figures["se_null"]}
        found["root_not_taken"] = {name: se**2 for name, se in errors.items()}
        if self.groups:
            found["reversed_difference"] = {"estimate": -figures["estimate"]}
        elif self.n > 1:
            found["t_for_z"] = replace(test, law=StudentLaw(self.n - 1)).readings()
            found["failures"] = {"estimate": 1 - figures["estimate"]}
        if self.uncounted:
            found["counts_ignored"] = self._without_counts().figures()
        return {cause: Slip(wrong) for cause, wrong in found.items()}

    def _without_counts(self) -> "Proportion":
        successes, n = self.uncounted or (self.successes, self.n)
        groups = {level: group._without_counts() for level, group in self.groups.items()}
        return replace(self, successes=successes, n=n, groups=groups)

    def consequences(self, changed: Figures) -> Figures:
        return p_after(self.figures(), changed)

    def notes(self) -> Iterator[Note]:
        figures = self.figures()
        if not self.plan.settings.inference or self.group is not None:
            return
        parts = list(self.groups.values()) or [self]
        if self.against is not None and figures["statistic"] is None:
            yield Note("one-outcome", self)
        counts: list[float] = []
        if self.interval == "wald":
            counts += [min(part.successes, part.failures) for part in parts]
        share = figures.get("pooled") if self.groups else self.against
        if share:
            counts += [round(part.n * min(share, 1 - share), 9) for part in parts]
        if min(counts, default=FEWEST_EXPECTED) < FEWEST_EXPECTED:
            yield Note("few-successes", self, {"fewest": FEWEST_EXPECTED})


def plan(basic: Plan[ProportionSpec]) -> ProportionPlan:
    spec = basic.spec
    if spec.given:
        return ProportionPlan(**vars(basic))
    success = parse_condition(spec.proportion.of(""), basic.settings.params)
    if not success.requests:
        hint = 'write a condition on the rows, such as vote == "yes"'
        raise refusal('"proportion" names no column', basic.place, hint)
    by = Request(spec.by, "category") if spec.by else None
    may_lack = list(tested_for_missing(success.tree))
    needs = tuple(request for request in success.requests if not matches(request.name, may_lack))
    columns: dict[str, Any] = {"needs": needs, "reads": success.requests, "by": by}
    return ProportionPlan(**vars(basic) | columns, success=success)


def compute(dataset: Dataset, plan: ProportionPlan) -> Proportion:
    given, interval = plan.spec.given, plan.settings.conventions.proportion
    empty = Proportion(plan=plan, dataset=dataset, successes=0, n=0, interval=interval)
    if isinstance(given, GivenCounts):
        return replace(empty, successes=given.successes, n=given.n)
    if given:
        parts = {str(k): replace(empty, successes=g.successes, n=g.n) for k, g in given.items()}
        return _compared(empty, parts)
    whole = _counted(empty, select(dataset, plan))
    if not plan.by:
        return whole
    assert whole.sample is not None
    samples = groups_to_compare(whole.sample, dataset, plan, 2, MORE_GROUPS)
    return _compared(whole, {level: _counted(empty, one) for level, one in samples.items()})


def _counted(empty: Proportion, sample: Sample) -> Proportion:
    plan = empty.plan
    assert plan.success is not None
    columns = [UNIT, plan.success.bind(empty.dataset.column)]
    sums = [ExactProducts(columns, counts) for counts in dict.fromkeys([sample.counts, UNIT])]
    answers, found = sample.ask(*sums), []
    for question in sums:
        if (summary := answers[question]) is None:
            hint = "keep the rows on which its arithmetic is defined, with `where`"
            raise refusal(
                f"the condition of {plan.mention} has no value on some rows", plan.place, hint
            )
        found.append((round(summary.sum(1)), int(summary.n)))
    (successes, n), *uncounted = found
    return replace(
        empty, sample=sample, successes=successes, n=n, uncounted=next(iter(uncounted), None)
    )


def _compared(whole: Proportion, parts: Mapping[str, Proportion]) -> Proportion:
    return replace(
        whole,
        successes=sum(part.successes for part in parts.values()),
        n=sum(part.n for part in parts.values()),
        groups={level: replace(part, group=level) for level, part in parts.items()},
        interval="wald",
    )
