"""Which columns are described, and as what: numbers, classes or a category."""

import math
import re
from dataclasses import replace
from itertools import pairwise

from reportgen.data.classes import class_ends
from reportgen.data.doubts import is_code_name, is_count_name, numbers_things
from reportgen.data.hints import listed, scalar, term
from reportgen.data.names import matches
from reportgen.data.table import Request, Role
from reportgen.methods.describe.spec import MOST_COLUMNS, DescribeSpec
from reportgen.problems import refusal
from reportgen.sample.dataset import Dataset
from reportgen.sample.plan import Plan
from reportgen.spec.located import Scalar

Ends = dict[int, tuple[float, float]]
"""Of the classes that a column's levels name, by their codes, in ascending order."""
_ROLES: dict[str, Role] = {"C": "category", "I": "number"}
_MANY_NAMES = 12


def plan_description(plan: Plan[DescribeSpec]) -> Plan[DescribeSpec]:
    spec = plan.spec
    if plan.data.moments:
        hint = "give the data as a file or `values`"
        raise refusal("`describe` needs rows, and `moments` has none", plan.place, hint)
    requests = tuple(dict.fromkeys(map(_request, spec.describe)))
    # A two-way table gives classes as midpoints, unless they are asked for as a category.
    heads = [Request(r.name, "category") for r in requests if plan.data.two_way]
    by = Request(spec.by, "category") if spec.by else None
    return replace(plan, needs=requests, reads=tuple(heads), by=by, reads_all=not requests)


def _request(typed: Scalar) -> Request:
    if found := re.fullmatch(r"([CI])\(`?(.+?)`?\)", typed):
        return Request(Scalar(found[2], typed.place), _ROLES[found[1]])
    return Request(typed, "either")


def settled(dataset: Dataset, plan: Plan[DescribeSpec], request: Request) -> tuple[Request, Ends]:
    """How to read a column, and its classes if it is typed as such. Refuses codes and dates."""
    assert dataset.table is not None
    # Classes that `cut` made are a category: midpoints would contradict the values behind them.
    is_derived = dataset.derived and dataset.derived.derivation.find(request.name)
    if request.role == "either" and dataset.table.frequency and not is_derived:
        heads = Request(request.name, "category")
        typed = heads if heads in plan.reads else request
        if ends := _ends(dataset, plan, typed):
            return typed, ends
    if doubt := dataset.column(request).doubt:
        message = doubt.message.partition(", which ")[0]
        hint = doubt.hint.replace("in the formula, ", "").replace(" in the formula", "")
        raise refusal(message, request.name.place or plan.place, hint)
    return request, {}


def _ends(dataset: Dataset, plan: Plan[DescribeSpec], request: Request) -> Ends:
    levels = dataset.column(request).levels or ()
    typed = class_ends(levels, dataset.spec) if levels else None
    if not typed:
        return {}
    ends = dict(sorted(enumerate(typed), key=lambda entry: entry[1]))
    place, cuts = request.name.place, plan.spec.classes
    if cuts and not plan.spec.is_list:
        if len(cuts) != len(ends) + 1:
            message = f'"{request.name}" is typed as {len(ends)} classes'
            raise refusal(message, place, f"`classes` may give their {len(ends) + 1} limits")
        return dict(zip(ends, pairwise(cuts), strict=True))
    gaps = [later[0] - earlier[1] for earlier, later in pairwise(ends.values())]
    if not gaps or min(gaps) == 0:
        return ends
    if plan.spec.is_list:
        return {}  # as a category, nothing false is said of them
    as_category = f"for a category, write C({term(request.name)})"
    at = gaps.index(min(gaps))
    pair = " and ".join(f'"{levels[code]}"' for code in list(ends)[at : at + 2])
    if gaps[at] < 0:
        raise refusal(f"the classes {pair} overlap", place, f"correct them; {as_category}")
    message = f"the classes {pair} do not meet, so their limits could be read in two ways"
    raise refusal(message, place, f"{_ways_to_meet(ends, gaps[at])}; {as_category}")


def _ways_to_meet(ends: Ends, gap: float) -> str:
    pairs = list(ends.values())
    cuts = [*(low for low, _ in pairs), pairs[-1][1] + gap]
    if any(map(math.isinf, cuts)):
        return "type them so that they meet, as in 20-30 and 30-40"
    whole, rounded = (", ".join(f"{cut - less:.12g}" for cut in cuts) for less in (0, gap / 2))
    return (
        f"write `classes: [{whole}]` if values were cut off, as ages are, "
        f"or `classes: [{rounded}]` if they were rounded"
    )


def whole_file(dataset: Dataset, plan: Plan[DescribeSpec]) -> tuple[list[Request], list[str]]:
    """The columns that can be described, and the names of those that cannot."""
    assert dataset.table is not None
    data, headers = dataset.spec, dataset.table.headers
    in_use = filter(None, (data.label, data.frequency, dataset.each, plan.spec.by))
    taken = {header for name in in_use for header in matches(name, headers)}
    if len(headers) > MOST_COLUMNS:
        message = f"the data has more columns than the limit of {MOST_COLUMNS} for one description"
        hint = "name some, as in `analyses: {a: {describe: [age, income]}}`"
        raise refusal(message, plan.place, hint)
    counts = [header for header in headers if is_count_name(header)]
    if counts and len(headers) == 2 and not dataset.table.frequency:
        hint = f"if it does, write `frequency: {scalar(counts[0])}` under `data`; "
        hint += f"if not, write `analyses: {{data: {{describe: {listed(headers)}}}}}`"
        raise refusal(f'"{counts[0]}" may count the units of each row', plan.place, hint)
    requests, skipped = [], []
    for header in headers:
        if header not in taken:
            request = Request(Scalar(header, plan.place), "either")
            if _identifies(dataset, plan, request):
                skipped.append(header)
            else:
                requests.append(request)
    if not requests:
        hint = "names, codes and dates are passed over; to count one, write `describe: C(NAME)`"
        raise refusal("the data has no column to describe", plan.place, hint)
    return requests, skipped


def _identifies(dataset: Dataset, plan: Plan[DescribeSpec], request: Request) -> bool:
    assert dataset.table is not None
    column, is_counted = dataset.column(request), dataset.table.frequency is not None
    if column.levels is None:
        return column.doubt is not None or numbers_things(column.header, column.chunk(0))
    if is_counted:
        return column.doubt is not None and not _ends(dataset, plan, request)
    # A unit that was seen several times repeats its code.
    usual = 0 if is_code_name(column.header) else 0.9 * dataset.size
    are_names = len(column.levels) > max(_MANY_NAMES, usual)
    all_differ = dataset.size > 2 and len(column.levels) == dataset.size
    return column.doubt is not None or are_names or all_differ
