"""A table with further columns, which are made from its own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from reportgen.data.origin import Origin
from reportgen.data.table import Column, LeftOut, Remark, Request, Table, TwoWay
from reportgen.problems import Place
from reportgen.sample.derivation import Derivation
from reportgen.sample.deriving import Deriver
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec


@dataclass(frozen=True, eq=False)
class DerivedTable:
    """Nothing is worked out until a column is asked for."""

    read: Table
    spec: DataSpec
    derivation: Derivation

    @cached_property
    def deriver(self) -> Deriver:
        return Deriver(self.read, self.spec, self.derivation)

    def column(self, request: Request) -> Column:
        return self.deriver.column(request)

    @property
    def frequency(self) -> Column | None:
        return self.deriver.frequency

    @property
    def headers(self) -> tuple[str, ...]:
        return (*self.read.headers, *map(str, self.derivation.recipes))

    @property
    def name(self) -> str:
        return self.read.name

    @property
    def path(self) -> Path | None:
        return self.read.path

    @property
    def origin(self) -> Origin:
        return self.read.origin

    @property
    def chunk_sizes(self) -> tuple[int, ...]:
        return self.read.chunk_sizes

    @property
    def label_header(self) -> str | None:
        return self.read.label_header

    @property
    def left_out(self) -> Mapping[int, LeftOut]:
        return self.read.left_out

    @property
    def remarks(self) -> tuple[Remark, ...]:
        return self.read.remarks

    @property
    def two_way(self) -> TwoWay | None:
        return self.read.two_way

    def labels(self, rows: Sequence[int]) -> list[str | int]:
        return self.read.labels(rows)

    def rows_named(self, label: Scalar) -> list[int]:
        return self.read.rows_named(label)

    def place(self, row: int) -> Place | None:
        return self.read.place(row)
