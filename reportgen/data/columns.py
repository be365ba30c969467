"""From a source to a table: spool the columns, set aside what is no unit, read each in its role."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cache

from reportgen.data.bare_numbers import NotBareError
from reportgen.data.categories import read_category, unfilled
from reportgen.data.cells import Cells, Reading
from reportgen.data.doubts import with_doubt
from reportgen.data.evidence import Evidence
from reportgen.data.labels import LabelCounts
from reportgen.data.loaded import LoadedTable
from reportgen.data.numbers import Numbers
from reportgen.data.source import RawTable
from reportgen.data.spool import Spool
from reportgen.data.table import Column, LeftOut, Request, Role
from reportgen.data.times import read_times
from reportgen.data.units import not_units
from reportgen.problems import Problem, Problems, ReportError
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec


def load(
    source: RawTable,
    spec: DataSpec,
    requests: Sequence[Request],
    counted_by: Scalar | None,
    sift: Callable[[Evidence], dict[int, LeftOut]] = not_units,
) -> LoadedTable:
    problems = Problems()
    label, frequency, *described = (
        _find(source, name, problems) for name in (spec.label, counted_by, *spec.columns)
    )
    levels = {
        i: c.levels for i, c in zip(described, spec.columns.values(), strict=True) if c.levels
    }
    unknown = Problems()
    wanted: dict[Request, tuple[int, Role]] = {}
    for request in requests:
        if (i := _find(source, request.name, unknown)) is not None:
            wanted[request] = (
                i,
                "category" if request.role == "either" and i in levels else request.role,
            )

    roles = {*wanted.values()} | _as(label, "category") | _as(frequency, "number")
    spool, numbers, census = spooled(source, spec, roles, label, frequency)
    left_out: dict[int, LeftOut] = {}
    if spec.totals:
        with problems.gathered():
            left_out = sift(Evidence(spool, census, label))

    @cache
    def read(i: int, role: Role) -> Reading:
        if role == "time":
            return read_times(numbers[i], left_out)
        if role == "number":
            return numbers[i].reading(left_out)
        if role == "either" and numbers[i].prevail:
            return with_doubt(numbers[i].reading(left_out), Cells(spool, i))
        reading = read_category(Cells(spool, i), levels.get(i, ()), left_out)
        if role == "category" and i not in levels:
            reading.problems.extend(unfilled(Cells(spool, i)))
        return with_doubt(reading, Cells(spool, i)) if role == "either" else reading

    readings = {request: read(*role) for request, role in wanted.items()}
    counts = None
    if frequency is not None:
        reading = numbers[frequency].counts(left_out)
        problems.found += reading.problems
        counts = Column(source.headers[frequency], reading.chunk)
    if problems.found:
        of_columns = (problem for reading in readings.values() for problem in reading.problems)
        raise ReportError(*problems.found, *unknown.found, *of_columns)
    remarks = [*source.remarks.values()]
    for reading in readings.values():
        remarks += [remark for remark in reading.remarks[:20] if remark not in remarks]
    return LoadedTable(
        spool=spool,
        columns={r: _column(source, wanted[r][0], reading) for r, reading in readings.items()},
        label=None if label is None else Cells(spool, label),
        frequency=counts,
        left_out={gone.row: gone for gone in left_out.values()},
        remarks=tuple(remarks),
    )


def spooled(
    source: RawTable,
    spec: DataSpec,
    roles: Collection[tuple[int, Role]],
    label: int | None,
    frequency: int | None,
) -> tuple[Spool, dict[int, Numbers], LabelCounts]:
    numeric = sorted({i for i, role in roles if role != "category"})
    texts = {i for i, role in roles if role in ("category", "time")}
    quickly = True
    while True:
        census = LabelCounts(source, label, spec.missing)
        try:
            spool = Spool(source, spec).fill(numeric, texts, census.watch, quickly)
        except NotBareError:
            quickly = False
            continue
        numbers = {i: Numbers(Cells(spool, i), whole=i == frequency) for i in numeric}
        # A long column may prove to be a category after a chunk of it was kept as numbers alone.
        words = {i for i, role in roles if role == "either" and not numbers[i].prevail}
        if all(piece.stored_text for i in words for piece in spool.pieces[i]):
            return spool, numbers, census
        texts |= words


def _find(source: RawTable, name: Scalar | None, problems: Problems) -> int | None:
    with problems.gathered():
        return None if name is None else source.index_of(name)
    return None


def _as(column: int | None, role: Role) -> set[tuple[int, Role]]:
    return set() if column is None else {(column, role)}


def _column(source: RawTable, index: int, reading: Reading) -> Column | Sequence[Problem]:
    title = source.titles[index] if source.titles else ""
    column = Column(source.headers[index], reading.chunk, reading.levels, title)
    aliases = dict.fromkeys(reading.totals, -1)
    column = replace(column, aliases=aliases, doubt=reading.doubt, holds_dates=reading.holds_dates)
    return reading.problems or column
