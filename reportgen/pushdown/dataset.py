"""The way in: a `Dataset` whose rows stay in the engine, if they are many and can."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from reportgen.data.engines.engine import OutOfRangeError, Relation
from reportgen.data.origin import Lookup
from reportgen.data.table import Request
from reportgen.formula.computed import Computed
from reportgen.problems import ReportError
from reportgen.pushdown import scan as limits
from reportgen.pushdown.columns import term_of
from reportgen.pushdown.deriving import DerivedInEngine
from reportgen.pushdown.rows import EngineRows
from reportgen.pushdown.scan import announce
from reportgen.pushdown.table import EngineTable, ReadDigest
from reportgen.pushdown.terms import ONE, comparison, holds, negated
from reportgen.sample.dataset import Dataset, NeedsRowsError
from reportgen.sample.derivation import Derivation
from reportgen.sample.rows import COUNTS, Chunk, Rows
from reportgen.spec.located import Scalar


@dataclass(frozen=True, eq=False, kw_only=True)
class EngineDataset(Dataset):
    source: EngineTable
    fetch: Callable[[], Dataset] = field(repr=False)

    @property
    def size(self) -> int:
        return self.source.size

    def rows(self, requests: Sequence[Request]) -> Rows:
        assert self.table is not None
        columns = self._columns([*requests, COUNTS] if self.table.frequency else requests)
        terms = {request: term_of(column) for request, column in columns.items()}
        return EngineRows.over(self.source.scan, terms, ONE, self.size)

    def cells(self, requests: Sequence[Request], numbers: Sequence[int]) -> Chunk:
        rows, scan = self.rows(requests), self.source.scan
        assert isinstance(rows, EngineRows)
        return scan.chunk(rows.columns, scan.numbered(numbers))

    def position(self, row: int) -> int:
        return self.source.scan.positions([row])[0]

    def at_hand(self, reason: str) -> Dataset:
        if "_fetched" not in vars(self):
            announce(self.source.scan.relation, reason)
        return self._fetched

    def _lookups_inside(self, selection: Request) -> tuple[Lookup, ...]:
        fails = holds(comparison("=", term_of(self.column(selection)), 0))
        return self.source.lookups_where(negated(fails))

    @cached_property
    def _fetched(self) -> Dataset:
        return self.fetch()


def in_place(
    relation: Relation,
    dataset: Dataset,
    derivation: Derivation,
    reads_all: bool,
    is_split: bool,
    read: ReadDigest,
    fetch: Callable[[], Dataset],
) -> Dataset:
    """`fetch` gives the dataset with its rows on this machine. `is_split` is for `each`."""
    if not relation.has_more_rows_than(limits.MOST_ROWS):
        return fetch()
    try:
        spec = dataset.spec
        in_use = {"each": is_split, "two_way": spec.two_way, "file_column": spec.file_column}
        for key, is_used in in_use.items():
            if is_used:
                raise NeedsRowsError(f"`{key}` is worked out here")
        return _pushed_down(relation, dataset, derivation, reads_all, read, fetch)
    except NeedsRowsError as reason:
        announce(relation, str(reason))
    except (OutOfRangeError, RecursionError):
        announce(relation, "its arithmetic is past what the engine can do")
    return fetch()


def _pushed_down(
    relation: Relation,
    dataset: Dataset,
    derivation: Derivation,
    reads_all: bool,
    read: ReadDigest,
    fetch: Callable[[], Dataset],
) -> Dataset:
    data, asked = dataset.spec, list(dataset.requests)
    of_table = derivation.of_file(asked)
    names = [request.name for request in of_table]
    if reads_all:
        names += [Scalar(own.name) for own in relation.fields]
    source = EngineTable(relation, derivation.file_spec(data), names, read)
    derivation.check_names(source)
    is_derived = data.derive or data.where or any(isinstance(r.name, Computed) for r in asked)
    table = DerivedInEngine(source, data, derivation) if is_derived else source
    if reads_all:
        asked += [Request(Scalar(header), "either") for header in table.headers]
    requests = (*asked, *of_table)
    for request in (*requests, *filter(None, [derivation.selection])):
        try:  # now, while the rows can still be fetched instead
            table.column(request)
        except OutOfRangeError:
            raise
        except ReportError:
            continue  # whatever uses the column reports it
    return EngineDataset(data, table, requests=requests, source=source, fetch=fetch)
