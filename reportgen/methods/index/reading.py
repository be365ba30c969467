"""From the fields of an `index` and its rows to a series or a basket."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from reportgen.data.names import matches
from reportgen.data.periods import period_numbers
from reportgen.data.table import Request
from reportgen.formula.expressions import UNIT, Stack, ValueOf
from reportgen.methods.index.computing import Basket, Index, Series
from reportgen.problems import Problem, ReportError, refusal
from reportgen.sample.dataset import Dataset
from reportgen.sample.plan import Plan
from reportgen.sample.questions import SumsByValue
from reportgen.sample.rows import LISTED, Chunk
from reportgen.sample.sample import Sample, select
from reportgen.spec.analyses import AnalysisSpec
from reportgen.spec.parts import Value
from reportgen.stats.exact import LARGEST

MOST_PERIODS, MOST_PRICES = LISTED, 200_000


class IndexSpec(AnalysisSpec):
    """Index numbers of a series, or of the prices of a basket."""

    index: Value
    """The column of values or prices."""
    order: Value | None = None
    """The column of periods: numbers, dates, or a category with `levels`."""
    base: Value | None = None
    """The period that is 100; by default, the first."""
    item: Value | None = None
    """The column that names the goods of a basket."""
    quantity: Value | None = None
    """The column of their quantities."""

    def mistakes(self) -> Iterator[Problem]:
        if not self.order:
            yield Problem("`index` needs `order`", self.place, "name the column of the periods")
        if bool(self.item) != bool(self.quantity):
            hint = "a basket needs both; for one item's series, choose it by `where`"
            yield Problem("`item` and `quantity` go together", self.place, hint)


@dataclass(frozen=True, eq=False, kw_only=True)
class IndexPlan(Plan[IndexSpec]):
    value: Request
    period: Request
    time: Request
    """What sorts the periods."""
    item: Request | None
    quantity: Request | None


def plan(basic: Plan[IndexSpec]) -> IndexPlan:
    spec = basic.spec
    assert spec.order
    ordered = [key for key, column in basic.data.columns.items() if column.levels]
    value, period = Request(spec.index, "number"), Request(spec.order, "category")
    time = period if matches(spec.order, ordered) else Request(spec.order, "time")
    item = Request(spec.item, "category") if spec.item else None
    quantity = Request(spec.quantity, "number") if spec.quantity else None
    # A period without a value keeps its place, so that no chain index skips over it.
    needs, reads = (period, time, *filter(None, [item])), (value, *filter(None, [quantity]))
    fields: dict[str, Any] = vars(basic) | {"needs": needs, "reads": reads}
    return IndexPlan(**fields, value=value, period=period, time=time, item=item, quantity=quantity)


def compute(dataset: Dataset, plan: IndexPlan) -> Index:
    _require_order(dataset, plan)
    sample = select(dataset, plan)
    rows = _one_row_each(sample, dataset, plan)
    _require_amounts(rows, dataset, plan)
    times, first, period = np.unique(rows.values[plan.time], return_index=True, return_inverse=True)
    periods = _levels(dataset, plan.period, rows.values[plan.period][first].tolist())
    items, item = np.unique(rows.values[plan.item] if plan.item else [0], return_inverse=True)
    if len(periods) > MOST_PERIODS or len(periods) * len(items) > MOST_PRICES:
        raise _too_large(plan)
    base = _base(periods, plan)
    if not (plan.item and plan.quantity):
        values = tuple(rows.values[plan.value].tolist())
        _require_base_value(values, base, periods, plan)
        numbers = period_numbers(times)
        return Series(
            plan=plan,
            dataset=dataset,
            sample=sample,
            periods=periods,
            base=base,
            values=values,
            is_regular=numbers is not None and int(numbers[-1]) == len(periods) - 1,
        )
    prices, bought = np.full((2, len(periods), len(items)), np.nan)
    is_listed = np.zeros(prices.shape)
    prices[period, item] = rows.values[plan.value]
    bought[period, item] = rows.values[plan.quantity] * rows.counts
    is_listed[period, item] = 1
    return Basket(
        plan=plan,
        dataset=dataset,
        sample=sample,
        periods=periods,
        base=base,
        items=_levels(dataset, plan.item, items.tolist()),
        prices=prices,
        quantities_bought=bought,
        is_listed=is_listed,
    )


def _levels(dataset: Dataset, request: Request, codes: Sequence[float]) -> tuple[str, ...]:
    levels = dataset.column(request).levels or ()
    return tuple(levels[int(code)] for code in codes)


def _require_order(dataset: Dataset, plan: IndexPlan) -> None:
    dataset.column(plan.period)
    try:
        dataset.column(plan.time)
    except ReportError as error:
        first = error.problems[0]
        hint = f"{first.hint}; or list the periods in order, as this column's `levels`"
        raise refusal(first.message, first.place, hint) from None


def _one_row_each(sample: Sample, dataset: Dataset, plan: IndexPlan) -> Chunk:
    """Of each period, or of each item in each period, in the order of time."""
    keys = Stack([ValueOf(request) for request in (plan.time, plan.item) if request])
    found = sample.answer(SumsByValue(keys, Stack([UNIT]), MOST_PRICES))
    if found is None:
        raise _too_large(plan)
    repeated = found.first[found.sums[0] > 1][:1]
    if len(repeated):
        period = _levels(dataset, plan.period, repeated.values[plan.period].tolist())[0]
        what = f'the period "{period}"'
        hint = "for a basket, add `item` and `quantity`; or keep one series by `where` or `each`"
        if plan.item:
            item = _levels(dataset, plan.item, repeated.values[plan.item].tolist())[0]
            what, hint = f'"{item}" in {what}', "give each item one price in each period"
        place = dataset.place(int(repeated.numbers[0])) or plan.place
        raise refusal(f"{what} has more than one row", place, hint)
    return found.first


def _require_amounts(rows: Chunk, dataset: Dataset, plan: IndexPlan) -> None:
    for request in plan.reads:
        values = rows.values[request]
        is_extreme = (values >= LARGEST) | ((values > 0) & (values <= 1 / LARGEST))
        faults = {"is negative": values < 0, "is past the limit of 1e100, or of 1e-100": is_extreme}
        for fault, is_wrong in faults.items():
            if is_wrong.any():
                place = dataset.place(int(rows.numbers[is_wrong][0])) or plan.place
                hint = "an index is a ratio of amounts; `describe` takes any numbers"
                raise refusal(f'a value of "{request.name}" {fault}', place, hint)


def _base(periods: Sequence[str], plan: IndexPlan) -> int:
    typed = plan.spec.base
    if not typed:
        return 0
    if len(found := matches(typed, periods)) != 1:
        message = f'the base "{typed}" is not among the periods'
        raise refusal(message, typed.place, f"they run from {periods[0]} to {periods[-1]}")
    return periods.index(found[0])


def _require_base_value(
    values: Sequence[float], base: int, periods: Sequence[str], plan: IndexPlan
) -> None:
    if not values[base] > 0:
        usable = [period for period, value in zip(periods, values, strict=True) if value > 0]
        hint = f"choose another, such as `base: {json.dumps(usable[0])}`" if usable else ""
        raise refusal(f'the base "{periods[base]}" has no value above 0', plan.place, hint)


def _too_large(plan: IndexPlan) -> ReportError:
    limit = f"{MOST_PERIODS:,} periods, or of {MOST_PRICES:,} periods × items"
    return refusal(f"{plan.mention} is past the limit of {limit}", plan.place)
