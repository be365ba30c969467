"""From rows to a description."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

from reportgen.data.names import matches
from reportgen.data.store import Store
from reportgen.data.table import Request
from reportgen.formula.classes import Classes, ClassOf
from reportgen.formula.expressions import Stack, ValueOf, apply
from reportgen.methods.describe.computing.category import Category
from reportgen.methods.describe.computing.description import DescribedColumns, Description
from reportgen.methods.describe.computing.kinds import Ends, settled, whole_file
from reportgen.methods.describe.computing.numbers import (
    Grouped,
    NumberDescription,
    Values,
    midpoints,
)
from reportgen.methods.describe.computing.quantiles import Bin
from reportgen.methods.describe.computing.shapes import even_cuts
from reportgen.methods.describe.computing.sums import add_up
from reportgen.methods.describe.spec import DescribeSpec
from reportgen.problems import Problems, refusal
from reportgen.sample.dataset import Dataset
from reportgen.sample.order import Ordered, SortedRuns
from reportgen.sample.plan import Plan
from reportgen.sample.questions import First, SumsByLevel, SumsByValue
from reportgen.sample.sample import Sample, select
from reportgen.stats.between import split_variance
from reportgen.stats.exact import LARGEST

MOST_GROUPS, FEW_VALUES = 1000, 20
_Plan = Plan[DescribeSpec]
_Describe = Callable[[Sample, Any], Description]
"""Describes a sample, in the same terms as the whole that it is a group of, if any."""


def describe(dataset: Dataset, plan: _Plan) -> Description | DescribedColumns:
    if plan.by and len(dataset.column(plan.by).levels or ()) > MOST_GROUPS:
        message = f'"{plan.by.name}" has more groups than the limit of {MOST_GROUPS:,}'
        raise refusal(message, plan.by.name.place)
    if plan.spec.is_list:
        return _columns(dataset, plan)
    request, ends = settled(dataset, plan, plan.needs[0])
    if dataset.column(request).levels is not None and not ends:
        for field in ("classes", "percentiles"):
            if getattr(plan.spec, field):
                message = f'"{request.name}" is a category, so it has no {field}'
                hint = f"without `{field}`, you get its frequencies, mode and heterogeneity"
                raise refusal(message, request.name.place, hint)
    return _column(dataset, _narrowed(plan, request), ends, Store())


def _narrowed(plan: _Plan, request: Request) -> _Plan:
    return replace(plan, needs=(request,), reads=())


def _columns(dataset: Dataset, plan: _Plan) -> DescribedColumns:
    requests, skipped = whole_file(dataset, plan) if plan.reads_all else (list(plan.needs), [])
    problems, readings = Problems(), []
    for request in requests:
        with problems.gathered():
            readings.append(settled(dataset, plan, request))
    problems.stop_if_any()
    whole = replace(plan, needs=(), reads=tuple(request for request, _ in readings))
    sample, store, columns = select(dataset, whole), Store(), {}
    n, *filled = _units(sample, whole.reads)
    for (request, ends), has_values in zip(readings, filled, strict=True):
        own, name = _narrowed(plan, request), str(request.name)
        with problems.gathered():
            empty = Description(plan=own, dataset=dataset)
            columns[name] = _column(dataset, own, ends, store) if has_values else empty
    problems.stop_if_any()
    groups = {}
    for level, part in _groups(sample, dataset, plan).items():
        within = {
            name: one.groups.get(level) or Description(plan=one.plan, dataset=dataset, group=level)
            for name, one in columns.items()
        }
        [size] = _units(part, ())
        groups[level] = DescribedColumns(
            plan=whole, dataset=dataset, sample=part, group=level, n=size, columns=within
        )
    result = DescribedColumns(plan=whole, dataset=dataset, sample=sample, n=n, columns=columns)
    return replace(result, groups=groups, skipped=skipped)


def _units(sample: Sample, requests: tuple[Request, ...]) -> list[int]:
    """How many there are, and then how many have a value in each column."""
    filled = (sample.counts * apply("not", apply("missing", ValueOf(r))) for r in requests)
    question = SumsByValue(Stack([]), Stack([sample.counts, *filled]), 1)
    found = sample.ask(question, width=1 + len(requests))[question]
    assert found is not None
    return [int(total) for total in found.sums[:, 0]]


def _groups(sample: Sample, dataset: Dataset, plan: _Plan) -> dict[str, Sample]:
    if plan.by is None:
        return {}
    levels = dataset.column(plan.by).levels or ()
    return {levels[code]: part for code, part in sample.groups().items()}


def _describer(dataset: Dataset, plan: _Plan, ends: Ends, store: Store) -> _Describe:
    if ends:
        return partial(_grouped, dataset, plan, ends)
    if dataset.column(plan.needs[0]).levels is not None:
        return partial(_category, dataset, plan)
    return partial(_values, dataset, plan, store)


def _column(dataset: Dataset, plan: _Plan, ends: Ends, store: Store) -> Description:
    one = _describer(dataset, plan, ends, store)
    sample = select(dataset, plan)
    whole = one(sample, None)
    groups = {
        level: replace(one(part, whole), group=level)
        for level, part in _groups(sample, dataset, plan).items()
    }
    if groups and isinstance(whole, NumberDescription) and whole.sums:
        sums = [group.sums for group in groups.values() if isinstance(group, NumberDescription)]
        within = [own.summary.scatter(1, 1) for own in sums if own]
        whole = replace(whole, between=split_variance(whole.sums.summary, 1, within))
    return replace(whole, groups=groups)


def _counts(sample: Sample, request: Request) -> dict[int, int]:
    found = sample.answer(SumsByLevel(request, Stack([sample.counts])))
    return dict(zip(found.codes.tolist(), map(int, found.sums[0]), strict=True))


def _category(dataset: Dataset, plan: _Plan, sample: Sample, whole: Category | None) -> Category:
    """A level without units counts if the spec lists it, or the data gives it a count of 0."""
    request = plan.needs[0]
    levels, found = dataset.column(request).levels or (), _counts(sample, request)
    if whole:
        empty = set(whole.counts)
    else:
        declared = dataset.described(request.name).levels
        empty = {level for typed in declared for level in matches(typed, levels)}
        codes = sample.tally("weightless").first.values.get(request, np.empty(0))
        empty |= {levels[int(code)] for code in codes[~np.isnan(codes)]}
    counts = {
        level: found.get(code, 0)
        for code, level in enumerate(levels)
        if code in found or level in empty
    }
    return Category(plan=plan, dataset=dataset, sample=sample, n=sum(found.values()), counts=counts)


def _grouped(dataset: Dataset, plan: _Plan, ends: Ends, sample: Sample, _: object) -> Grouped:
    levels, found = dataset.column(plan.needs[0]).levels or (), _counts(sample, plan.needs[0])
    bins = tuple(Bin(low, high, found.get(code, 0)) for code, (low, high) in ends.items())
    is_open = any(one.is_open and one.count for one in bins)
    return Grouped(
        plan=plan,
        dataset=dataset,
        sample=sample,
        n=sum(found.values()),
        sums=None if is_open else add_up([midpoints(bins)]),
        bins=bins,
        labels=tuple(levels[code] for code in ends),
    )


def _values(
    dataset: Dataset, plan: _Plan, store: Store, sample: Sample, whole: Values | None
) -> Values:
    ordered = Ordered(sample.answer(SortedRuns(ValueOf(plan.needs[0]), sample.counts)), store)
    if whole:
        classes, has_few = whole.classes, whole.has_few
    else:
        classes, has_few = _layout(ordered, dataset, plan, sample)
    counts = np.zeros(len(classes.cuts) - 1)
    for batch in ordered:
        counts += np.bincount(classes.index(batch.values).astype(int), batch.counts, len(counts))
    ends = zip(pairwise(classes.cuts), counts, strict=True)
    return Values(
        plan=plan,
        dataset=dataset,
        sample=sample,
        n=ordered.units,
        sums=add_up(ordered),
        bins=tuple(Bin(low, high, int(count)) for (low, high), count in ends),
        ordered=ordered,
        classes=classes,
        has_few=has_few,
    )


def _layout(
    ordered: Ordered, dataset: Dataset, plan: _Plan, sample: Sample
) -> tuple[Classes, bool]:
    """The classes, and whether the values are few enough to be counted one by one."""
    request, spec, n = plan.needs[0], plan.spec, ordered.units
    least, most = ordered.at(1), ordered.at(n)
    if max(-least, most) >= LARGEST:
        raise refusal(f'a value of "{request.name}" is past the limit of 1e100', plan.place)
    if not spec.classes:
        is_whole = all((batch.values % 1 == 0).all() for batch in ordered)
        repeat = n >= 2 * ordered.distinct or least == most
        are_close = is_whole and most - least <= FEW_VALUES
        has_few = are_close or (repeat and ordered.distinct <= FEW_VALUES)
        return Classes(even_cuts(least, most, n, is_whole), spec.closed), has_few
    classes = Classes(spec.classes, spec.closed)
    if least < spec.classes[0] or most > spec.classes[-1]:
        row = sample.answer(First(1, apply("missing", ClassOf(ValueOf(request), classes))))
        value, number = row.values[request][0], int(row.numbers[0])
        wider = (min(least, spec.classes[0]), *spec.classes[1:-1], max(most, spec.classes[-1]))
        hint = f"widen them, as in `classes: [{', '.join(f'{cut:.15g}' for cut in wider)}]`"
        message = f'the value {value:.15g} of "{request.name}" lies outside the classes'
        raise refusal(message, dataset.place(number) or plan.place, hint)
    return classes, False
