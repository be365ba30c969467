"""Means from rows, or from what a problem says of them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal

from reportgen.data.hints import quoted, scalar, term
from reportgen.data.table import Request
from reportgen.formula.expressions import UNIT, Expression, Quantity, ValueOf
from reportgen.formula.tree import Apply, Name
from reportgen.methods.mean.mistakes import mistakes
from reportgen.methods.mean.rules import Calculation, Moments
from reportgen.methods.mean.spec import MOST_GROUPS, GivenMean, MeanSpec
from reportgen.problems import refusal
from reportgen.result import Figures, Note, Result, Rule, Slip
from reportgen.sample.dataset import Dataset
from reportgen.sample.groups import groups_to_compare
from reportgen.sample.plan import Plan
from reportgen.sample.questions import ExactProducts, First
from reportgen.sample.rows import LISTED, Chunk
from reportgen.sample.sample import Sample, select
from reportgen.spec.located import Scalar
from reportgen.stats.exact import NAN, ZERO, Floats, precisely
from reportgen.stats.significance import p_after
from reportgen.stats.summary import Summary
from reportgen.working.solving import solved


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Mean(Result):
    plan: Plan[MeanSpec]
    calculation: Calculation
    groups: Mapping[str, "Mean"] = field(default_factory=dict)
    first_rows: Chunk | None = None
    uncounted: tuple[Moments, ...] = ()
    """With `frequency`, the samples as they would be without it."""

    def figures(self) -> Figures:
        return self.calculation.figures

    def rules(self) -> list[Rule]:
        return self.calculation.rules

    def mistakes(self) -> dict[str, Slip]:
        return mistakes(self.calculation, self.uncounted)

    def consequences(self, changed: Figures) -> Figures:
        return p_after(self.figures(), changed)

    def notes(self) -> Iterator[Note]:
        figures, calculation = self.figures(), self.calculation
        if not self.plan.settings.inference:
            return
        if figures["statistic" if calculation.kind == "anova" else "low"] is None:
            single = [sample.n == 1 for sample in calculation.samples]
            is_short = any(single) if calculation.kind == "welch" else all(single)
            code = "single-value" if is_short else "no-spread"
            yield Note(code, self, level="warning" if self.group is None else "info")

    def terms_of(self, rows: Chunk) -> dict[str, Floats]:
        """The columns of the worked table."""
        x, counts = measured(self.plan), self.sample.counts if self.sample else UNIT
        terms: dict[str, Expression] = {}
        if self.plan.spec.paired:
            terms |= zip(("first", "second"), map(ValueOf, self.plan.needs), strict=True)
        terms["value"] = x
        if self.uncounted:
            terms |= {"count": counts, "product": x * counts}
        terms["square"] = x * x * counts
        return {key: term.floats(rows.values) for key, term in terms.items()}

    def parts_between(self) -> list[float]:
        """Each group's part of the sum of squares between groups."""
        part = [Rule("part", ("n * (mean - overall)^2",))]
        overall = {"overall": self.figures()["mean"]}
        return [solved(part, one.figures() | overall)["part"] for one in self.groups.values()]


def plan(basic: Plan[MeanSpec]) -> Plan[MeanSpec]:
    spec = basic.spec
    if spec.given:
        return basic
    needs = tuple(_request(column.of("")) for column in (spec.mean, spec.paired) if column)
    return replace(basic, needs=needs, by=Request(spec.by, "category") if spec.by else None)


def _request(typed: Scalar) -> Request:
    """As in a formula, `I(x)` says that a doubtful column is a quantity."""
    if found := re.fullmatch(r"I\(`?(.+?)`?\)", typed):
        return Request(Scalar(found[1], typed.place), "number")
    return Request(typed, "either")


def measured(plan: Plan[MeanSpec]) -> Expression:
    """The column, or the difference of the pair."""
    if len(plan.needs) == 1:
        return ValueOf(plan.needs[0])
    return Quantity(Apply("-", tuple(Name(request.name) for request in plan.needs)), plan.needs)


def compute(dataset: Dataset, plan: Plan[MeanSpec]) -> Mean:
    spec = plan.spec
    if isinstance(spec.given, dict):
        parts = {str(name): _given(dataset, plan, one) for name, one in spec.given.items()}
        return _compared(parts, None)
    if spec.given:
        return _given(dataset, plan, spec.given)
    for request in plan.needs:
        _require_quantity(dataset, request)
    sample = select(dataset, plan)
    if not plan.by:
        return _from_rows(dataset, plan, sample)
    hint = "for a column of numbers, fit a line: `formula: y ~ x`"
    samples = groups_to_compare(sample, dataset, plan, MOST_GROUPS, hint)
    parts = {level: _from_rows(dataset, plan, one) for level, one in samples.items()}
    return _compared(parts, sample)


def _require_quantity(dataset: Dataset, request: Request) -> None:
    column, name = dataset.column(request), request.name
    as_numbers = f"if it holds quantities, write {scalar(f'I({term(name)})')} in its place"
    if column.levels is not None:
        condition = f"{term(name)} == {quoted(next(iter(column.levels), ''))}"
        hint = f"`describe: {scalar(name)}` counts its values, "
        hint += f"and `proportion: {scalar(condition)}` estimates the share of one"
        if column.doubt:
            hint += f"; {as_numbers}"
        raise refusal(f'"{name}" is a category, which has no mean', name.place, hint)
    if column.doubt:
        message = f'the numbers of "{name}" look like codes or dates, which have no mean'
        raise refusal(message, name.place, as_numbers)


def _alone(plan: Plan[MeanSpec], moments: Moments) -> Calculation:
    return Calculation(plan.spec, (moments,), plan.settings.conventions.variance)


@precisely
def _given(dataset: Dataset, plan: Plan[MeanSpec], given: GivenMean) -> Mean:
    total = Decimal(repr(given.mean)) * given.n
    if given.sd is not None:
        moments = Moments(given.n, total, Decimal(repr(given.sd)) ** 2 * given.n, "sd")
    elif given.sample_sd is not None:
        squares = Decimal(repr(given.sample_sd)) ** 2 * (given.n - 1)
        moments = Moments(given.n, total, squares, "sample_sd")
    else:
        moments = Moments(given.n, total, ZERO if given.n == 1 else NAN, "sample_sd")
    return Mean(plan=plan, dataset=dataset, calculation=_alone(plan, moments))


def _from_rows(dataset: Dataset, plan: Plan[MeanSpec], sample: Sample) -> Mean:
    def moments(summary: Summary | None) -> Moments:
        if summary is None:
            raise refusal(f"a value of {plan.mention} is past the limit of 1e100", plan.place)
        return Moments(int(summary.n), summary.sum(1), summary.scatter(1, 1))

    columns, first = [UNIT, measured(plan)], First(LISTED)
    sums = [ExactProducts(columns, counts) for counts in dict.fromkeys([sample.counts, UNIT])]
    answers = sample.ask(first, *sums)
    counted, *uncounted = (moments(answers[question]) for question in sums)
    return Mean(
        plan=plan,
        dataset=dataset,
        sample=sample,
        calculation=_alone(plan, counted),
        first_rows=answers[first],
        uncounted=tuple(uncounted),
    )


def _compared(parts: Mapping[str, Mean], sample: Sample | None) -> Mean:
    first = next(iter(parts.values()))
    spec, groups = first.plan.spec, {}
    if len(parts) > 2:
        _require_anova(first.plan, len(parts))
    for at, (level, part) in enumerate(parts.items()):
        sigma = spec.sigma[at : at + 1] or spec.sigma
        own = spec.model_copy(update={"alternative": "two-sided", "sigma": sigma})
        alone = replace(part.calculation, spec=own, is_group=True)
        groups[level] = replace(part, group=level, calculation=alone)
    samples = tuple(part.calculation.samples[0] for part in parts.values())
    return Mean(
        plan=first.plan,
        dataset=first.dataset,
        sample=sample,
        groups=groups,
        calculation=replace(first.calculation, samples=samples),
        uncounted=tuple(one for part in parts.values() for one in part.uncounted),
    )


def _require_anova(plan: Plan[MeanSpec], count: int) -> None:
    spec = plan.spec
    for_two = {
        "against": bool(spec.against),
        "alternative": spec.alternative != "two-sided",
        "sigma": bool(spec.sigma),
        "variances: unequal": spec.variances == "unequal",
    }
    for key, is_typed in for_two.items():
        if is_typed:
            message = f'"{key}" is for two groups, and {plan.mention} has {count}'
            hint = "leave it out for an analysis of variance, or keep two groups"
            raise refusal(message, plan.place, hint)
