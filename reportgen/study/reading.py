"""From a spec to its studies: each data source is read once, and under `each` it is split."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from reportgen.data.engines.opening import relation_of
from reportgen.data.loaded import LoadedTable
from reportgen.data.names import matches
from reportgen.data.read import read_table
from reportgen.data.shares import Shares, split
from reportgen.data.table import Column, Request, Table
from reportgen.formula.computed import Computed
from reportgen.formula.conditions import parse_condition
from reportgen.inputs import Inputs
from reportgen.methods.catalogue import method_of
from reportgen.problems import Problem, Problems, did_you_mean, refusal
from reportgen.sample.dataset import Dataset
from reportgen.sample.derivation import parse_derivation
from reportgen.sample.derived import DerivedTable
from reportgen.sample.faults import selected_rows
from reportgen.sample.plan import Plan
from reportgen.spec.analyses import AnalysisSpec
from reportgen.spec.layout import ResultBlock
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec
from reportgen.stats.exact import Floats
from reportgen.study.spec import Spec
from reportgen.study.study import Study

MOST_REPORTS = 2000


def studies(spec: Spec, inputs: Inputs, frame: object | None = None) -> Iterator[Study]:
    """The spec's one study, or one for each value of `each`."""
    whole = _read(spec, inputs, frame, spec.each)
    if spec.each is None:
        yield whole
        return
    problems, splits = Problems(), {}
    for study in _family(whole):
        problems.found += study.earlier
        for dataset in dict.fromkeys(d for plan, d in study.work if plan.spec.needs_data):
            if not dataset.spec.common:
                with problems.gathered():
                    splits[dataset] = _split(dataset, spec.each)
    problems.stop_if_any()
    values = list(dict.fromkeys(value for found in splits.values() for value in found.shares))
    if not values:
        message = "`each` needs a fit or an analysis on rows that have a value in its column"
        raise refusal(message, spec.each.place)
    unplaced = (_in_no_report(found, spec.each) for found in splits.values() if found.homeless)
    notices = tuple(dict.fromkeys(unplaced))  # two chapters may read one file
    for value in values:
        yield replace(_for_value(whole, splits, spec.each, value), notices=notices)
        notices = ()  # the first report carries them for all


def plan_of(name: Scalar, spec: Spec, default_data: DataSpec | None) -> Plan[AnalysisSpec]:
    own = spec.named[name]
    data = (own.data or default_data) if own.needs_data else DataSpec()
    if data is None:
        message = f'the {own.noun} "{name}" has no data'
        raise refusal(message, name.place or spec.place, "add `data:`")
    problems = Problems()
    plan = Plan(name=name, spec=own, data=data, settings=spec.settings)
    with problems.gathered():
        if own.where:
            plan = replace(plan, where=parse_condition(own.where, spec.params))
    with problems.gathered():
        plan = method_of(own).plan(plan)
    problems.stop_if_any()
    return plan


def _read(spec: Spec, inputs: Inputs, frame: object | None, each: Scalar | None) -> Study:
    """Reads each data source once, with every column that any analysis or block wants from it."""
    problems = Problems()
    default = spec.data or (None if frame is None else DataSpec())
    plans: dict[object, list[Plan[AnalysisSpec]]] = defaultdict(list)
    for name in spec.named:
        with problems.gathered():
            plan = plan_of(name, spec, default)
            plans[plan.data.place or id(plan.data)].append(plan)  # a YAML alias has one place
    by_name: dict[Scalar, tuple[Plan[AnalysisSpec], Dataset]] = {}
    for sharing in plans.values():
        data = sharing[0].data
        asked = [request for plan in sharing for request in (*plan.requests, *_shown(spec, plan))]
        if each and not data.common:
            asked.append(Request(each, "category"))
        with problems.gathered():
            dataset = Dataset(data, requests=tuple(asked))
            if sharing[0].spec.needs_data and not data.moments:
                given = frame if data is default else None
                reads_all = any(plan.reads_all for plan in sharing)
                dataset = _with_table(dataset, spec, inputs, given, reads_all, each)
            by_name |= {plan.name: (plan, dataset) for plan in sharing}
    chapters = {one.path.stem: _read(one, inputs, None, each) for one in spec.chapters}
    work = tuple(by_name[name] for name in spec.named if name in by_name)
    return Study(spec, inputs, work, chapters, earlier=tuple(problems.found))


def _with_table(
    dataset: Dataset,
    spec: Spec,
    inputs: Inputs,
    frame: object | None,
    reads_all: bool,
    each: Scalar | None,
) -> Dataset:
    """The rows of a large table stay in its engine."""
    data, folder = dataset.spec, spec.path.parent
    relation = relation_of(data, folder, inputs, frame)
    derivation = parse_derivation(data, spec.params)
    of_file = derivation.of_file(dataset.requests)

    def read(rows: object, as_said: DataSpec) -> Table:
        return read_table(as_said, of_file, folder, inputs, rows, reads_all)

    def fetch() -> Dataset:
        table, asked = read(frame, derivation.file_spec(data)), list(dataset.requests)
        derivation.check_names(table)
        if data.derive or data.where or any(isinstance(one.name, Computed) for one in asked):
            table = DerivedTable(table, data, derivation)
        if reads_all:
            asked += [Request(Scalar(header), "either") for header in table.headers]
        return replace(dataset, table=table, requests=(*asked, *of_file))

    if relation is None:
        return fetch()
    from reportgen.pushdown.dataset import in_place

    is_split = bool(each) and not data.common
    return in_place(relation, dataset, derivation, reads_all, is_split, read, fetch)


def _shown(spec: Spec, plan: Plan[AnalysisSpec]) -> Iterator[Request]:
    """The further columns that blocks print."""
    for block in spec.blocks:
        if isinstance(block, ResultBlock):
            about = block.fits or tuple(spec.named)[:1]
            if any(name.partition(".groups.")[0] == plan.name for name in about):
                yield from (Request(column, "either") for column in block.data_columns)


def _family(study: Study) -> Iterator[Study]:
    yield study
    for chapter in study.chapters.values():
        yield from _family(chapter)


def _split(dataset: Dataset, each: Scalar) -> Shares:
    table, key = dataset.table, Request(each, "category")
    read = dataset.derived.read if dataset.derived else table
    if table is None or not isinstance(read, LoadedTable) or not matches(each, table.headers):
        where = table.name if table and table.name else "this data"
        message = f'no column "{each}" in {where}, so `each` cannot tell whose rows are whose'
        hint = "if every report may show all of it, write `common: true` under this `data`"
        if table and (near := did_you_mean(each, table.headers)):
            hint = f"{hint}; else, {near}"
        raise refusal(message, dataset.spec.place or each.place, hint)
    if len(table.column(key).levels or ()) > MOST_REPORTS:
        message = f"`each` would make more reports than the limit of {MOST_REPORTS}"
        raise refusal(message, each.place)
    return split(read, _wanted_values(dataset, key) if dataset.derived else table.column(key))


def _wanted_values(dataset: Dataset, key: Request) -> Column:
    """The column of `each`, less the values of which `data.where` keeps no row."""
    column, selection = dataset.column(key), dataset.selection
    kept = selected_rows(dataset, [key])
    if selection is None:
        return column
    wanted = {code for codes in kept.map(lambda c: np.unique(c.values[key])) for code in codes}

    def chunk(index: int) -> Floats:
        codes, is_kept = column.chunk(index), dataset.column(selection).chunk(index) == 1
        return np.where(is_kept | np.isin(codes, list(wanted)), codes, -1)

    return replace(column, chunk=chunk)


def _in_no_report(found: Shares, each: Scalar) -> Problem:
    rows = "this row is" if found.homeless == 1 else f"this row and {found.homeless - 1:,} more are"
    message = f'{rows} in no report: "{each}" is blank, or names a total or a larger place'
    hint = "fill it in, or list the row's label in `exclude` under `data`"
    return Problem(message, found.first_homeless or each.place, hint)


def _for_value(study: Study, splits: Mapping[Dataset, Shares], each: Scalar, value: str) -> Study:
    """The study and its chapters, on this value's rows and on the data that is common to all."""
    work, lacking = [], Problems()
    own: dict[Dataset, Dataset] = {}
    for dataset, found in splits.items():
        if share := found.shares.get(value):
            table = replace(dataset.derived, read=share) if dataset.derived else share
            own[dataset] = replace(dataset, table=table, each=each)
    for plan, dataset in study.work:
        if dataset in own or dataset not in splits:
            work.append((plan, own.get(dataset, dataset)))
        else:
            lacking.add(f'the data of {plan.mention} have no rows for "{value}"', plan.place)
    chapters = {stem: _for_value(one, splits, each, value) for stem, one in study.chapters.items()}
    return replace(
        study, work=tuple(work), chapters=chapters, each=value, earlier=tuple(lacking.found)
    )
