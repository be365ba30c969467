"""`sample`: a few complete rows of real data for each copy."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from reportgen.data.table import Request
from reportgen.formula.expressions import apply
from reportgen.language.digits import column as printed_column
from reportgen.language.digits import printed
from reportgen.methods.catalogue import method_of
from reportgen.problems import Place, refusal
from reportgen.sample.dataset import Dataset
from reportgen.sample.drawn import Columns, DrawnTable
from reportgen.sample.faults import selected_rows
from reportgen.sample.plan import Plan
from reportgen.sample.rows import Chunk, Mask, concatenate
from reportgen.spec.analyses import AnalysisSpec
from reportgen.stats.exact import Floats
from reportgen.stats.seeded_random import SeededRandom


class Sampler:
    """Holds the columns that the fits use. A row that a fit excludes by name is in every copy."""

    def __init__(
        self, size: int, source: Dataset, plans: Sequence[Plan[AnalysisSpec]], place: Place | None
    ) -> None:
        table = source.table
        assert table is not None
        requests = [one for plan in plans for one in method_of(plan.spec).examining.columns(plan)]
        pool = _usable_rows(source, requests, plans)
        if len(pool) <= size:
            message = f'"sample" asks for {size} rows, and the data have {len(pool)} usable ones'
            raise refusal(message, place, "draw fewer than there are, or every copy is the same")
        self.size, self.count, self.label = size, len(pool), table.label_header
        self.counted_by = table.frequency.header if table.frequency else None
        self.cells: dict[str, Any] = {}
        self.levels: dict[str, tuple[str, ...]] = {}
        self.titles: dict[str, str] = {}
        if self.label:
            self.cells[self.label] = np.array(table.labels(pool.numbers.tolist()), object)
        for request, values in pool.values.items():
            self._keep(source, request, values)
        names = [name for plan in plans if plan.spec.exclude for name in plan.spec.exclude.labels]
        if names and not self.label:
            hint = 'name the rows with "label" under "data"'
            raise refusal("each copy numbers its rows anew", names[0].place, hint)
        named = [row for name in names for row in table.rows_named(name)]
        self.always = np.flatnonzero(np.isin(pool.numbers, named)).tolist()
        if len(self.always) >= size:
            raise refusal(f'"exclude" names {len(self.always)} rows of a sample of {size}', place)

    @property
    def headers(self) -> list[str]:
        return list(self.cells)

    @property
    def text_headers(self) -> list[str]:
        return [header for header, cells in self.cells.items() if cells.dtype == object]

    def restored(self, columns: Columns) -> DrawnTable:
        """The file may have lost a level since."""
        levels = {
            header: tuple(dict.fromkeys([*known, *map(str, columns[header])]))
            for header, known in self.levels.items()
        }
        return DrawnTable(columns, levels, self.titles, self.label, self.counted_by)

    def draws(self, random: SeededRandom) -> Iterator[DrawnTable]:
        while True:
            rows = random.several(range(self.count), self.size, self.always)
            cells = {name: tuple(map(_plain, v[rows].tolist())) for name, v in self.cells.items()}
            yield DrawnTable(cells, self.levels, self.titles, self.label, self.counted_by)

    def _keep(self, source: Dataset, request: Request, values: Floats) -> None:
        """A column that is wanted both as numbers and as a category is kept as numbers."""
        column = source.column(request)
        self.titles[column.header] = column.title
        if column.levels is None:
            # The key is worked from the numbers that the paper prints.
            shown = printed_column(values.tolist(), 6, 8)
            self.cells[column.header] = np.array([float(printed(number)) for number in shown])
            self.levels.pop(column.header, None)
        elif column.header not in self.cells or column.header == self.label:
            self.cells[column.header] = np.array(column.levels, object)[values.astype(int)]
            self.levels[column.header] = column.levels


def _usable_rows(
    source: Dataset, requests: list[Request], plans: Sequence[Plan[AnalysisSpec]]
) -> Chunk:
    """Those that are complete, and that some fit keeps."""
    assert source.table is not None
    totals = list(source.table.left_out)

    tests = [plan.where.bind(source.column) for plan in plans if plan.where]
    unwanted = apply("not", apply("or", *tests)) if len(tests) == len(plans) else None
    rows = selected_rows(source, requests, unwanted)
    if not rows.size:
        return Chunk(np.empty(0, np.int64), {})

    def unusable(chunk: Chunk) -> Mask:
        lacking = np.isnan(list(chunk.values.values())).any(axis=0)
        return np.asarray(lacking | np.isin(chunk.numbers, totals) | (chunk.counts == 0))

    return concatenate(list(rows.map(lambda chunk: chunk[~unusable(chunk)])))


def _plain(cell: Any) -> Any:
    is_whole = isinstance(cell, float) and cell.is_integer() and abs(cell) < 1e15
    return int(cell) if is_whole else cell
