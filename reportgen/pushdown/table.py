"""The `Table` whose rows stay in the engine."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath

from reportgen.data.engines.engine import Relation
from reportgen.data.engines.fetching import fetched
from reportgen.data.names import matches
from reportgen.data.origin import DataFile, Lookup, Origin
from reportgen.data.source import RawTable
from reportgen.data.table import Column, LeftOut, Remark, Request, Table
from reportgen.problems import Place, Problems
from reportgen.pushdown.columns import Reader
from reportgen.pushdown.joins import Joins
from reportgen.pushdown.scan import Scan
from reportgen.pushdown.terms import Term, all_of
from reportgen.pushdown.units import Units, text_columns
from reportgen.sample.dataset import NeedsRowsError
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec

ReadDigest = Callable[[RawTable, DataSpec], Table]
"""Reads what the spec requests from these rows, and from its lookups."""


class EngineTable:
    two_way = None

    def __init__(
        self, relation: Relation, spec: DataSpec, names: Sequence[Scalar], read: ReadDigest
    ) -> None:
        """`names` are those of the columns in use."""
        self.name, self.path, self._source = relation.name, relation.path, fetched(relation)
        keys = [at for join in spec.join for name in join.key for at in self._own(name)]
        label, frequency = (self._required(name, spec) for name in (spec.label, spec.frequency))
        named = [*names, *filter(None, (spec.label, spec.frequency))]
        used = sorted({*keys, *(at for name in named for at in self._own(name))})
        seen = sorted({*used, *text_columns([field.kind for field in relation.fields], label)})
        self.scan = Scan(relation.engine.pinned(relation, seen), seen, label)
        self.label_header = None if label is None else self.scan.headers[label]

        self.units = Units(self.scan, spec, label)
        self._reader = Reader(self.scan, spec, self.units.kept, self.units.tallies)
        self.size = self._reader.profile(used) + len(self.left_out)
        if any(profile.has_a_total for profile in self._reader.profiles.values()):
            raise NeedsRowsError("one row seems to be the sum of the others")
        self.frequency: Column | None = None
        if frequency is not None and spec.frequency:
            self.frequency = self._reader.counts(frequency, Request(spec.frequency, "number"))
        self._columns: dict[Request, Column] = {}
        self._joins = self._joined(spec, keys, used, read) if spec.join else None
        problems = Problems()
        for name in spec.columns:
            with problems.gathered():
                self._all_headers.index_of(name)
        problems.stop_if_any()

    @property
    def headers(self) -> tuple[str, ...]:
        return tuple(filter(None, self._all_headers.headers))

    @property
    def chunk_sizes(self) -> tuple[int, ...]:
        raise NeedsRowsError("it takes a step that looks at every row")

    @property
    def origin(self) -> Origin:
        if self._joins:
            return self._joins.origin
        return Origin((DataFile(PurePath(self.name).name, self.path),) if self.path else ())

    @property
    def left_out(self) -> Mapping[int, LeftOut]:
        return self.units.left_out

    @property
    def remarks(self) -> tuple[Remark, ...]:
        further = self._joins.table.remarks if self._joins else ()
        return (*self._reader.remarks, *(one for one in further if one not in self._reader.remarks))

    def column(self, request: Request) -> Column:
        self._all_headers.index_of(request.name)
        if request not in self._columns:
            if self._joins and not self._own(request.name):
                column = self._joins.column(request)
            else:
                column = self._reader.column(self._source.index_of(request.name), request)
            self._columns[request] = replace(column, aliases=dict.fromkeys(self.units.excluded, -1))
        return self._columns[request]

    def lookups_where(self, where: Term) -> tuple[Lookup, ...]:
        return self._joins.lookups_where(all_of([self.units.kept, where])) if self._joins else ()

    def labels(self, rows: Sequence[int]) -> list[str | int]:
        return self.scan.labels(rows)

    def rows_named(self, label: Scalar) -> list[int]:
        return self.units.rows_named(label)

    def place(self, row: int) -> Place | None:
        return None

    @property
    def _all_headers(self) -> RawTable:
        return self._joins.table.spool.source if self._joins else self._source

    def _own(self, name: Scalar) -> list[int]:
        return [self._source.index_of(name)] if matches(name, self._source.headers) else []

    def _required(self, name: Scalar | None, spec: DataSpec) -> int | None:
        if name and spec.join and not self._own(name):
            raise NeedsRowsError(f'"{name}" comes from a lookup')
        return self._source.index_of(name) if name else None

    def _joined(self, spec: DataSpec, keys: list[int], used: list[int], read: ReadDigest) -> Joins:
        if not keys:
            self._source.index_of(next(iter(spec.join[0].key)))
        settled = {"totals": False, "label": None, "frequency": None, "exclude": (), "keep": ()}
        plain = spec.model_copy(update=settled)
        return Joins(self.scan, self._reader, sorted(set(keys)), used, lambda raw: read(raw, plain))
