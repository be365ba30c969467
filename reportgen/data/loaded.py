"""The `Table` that reading gives."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path, PurePath

import numpy as np
from numpy.typing import NDArray

from reportgen.data.cells import Cells
from reportgen.data.labels import rows_like
from reportgen.data.origin import DataFile, Origin
from reportgen.data.spool import Spool
from reportgen.data.table import Column, LeftOut, Remark, Request, TwoWay
from reportgen.problems import Place, Problem, ReportError, did_you_mean, refusal
from reportgen.spec.located import Scalar

NO_ROW_NUMBERS = "a database's rows have no fixed numbers; `label` under `data` names them"


@dataclass(frozen=True, kw_only=True)
class LoadedTable:
    spool: Spool
    columns: Mapping[Request, Column | Sequence[Problem]]
    label: Cells | None
    frequency: Column | None
    left_out: Mapping[int, LeftOut]
    remarks: tuple[Remark, ...]
    two_way: TwoWay | None = None
    origin_of: Callable[[NDArray[np.int64] | None], Origin] | None = None
    """Of some of its rows, or of all, where it is more than one source."""

    @property
    def name(self) -> str:
        return self.spool.source.name

    @property
    def path(self) -> Path | None:
        return self.spool.source.path

    @cached_property
    def origin(self) -> Origin:
        if self.origin_of:
            return self.origin_of(None)
        return Origin((DataFile(PurePath(self.name).name, self.path),) if self.path else ())

    @property
    def headers(self) -> tuple[str, ...]:
        return tuple(filter(None, self.spool.source.headers))

    @property
    def chunk_sizes(self) -> tuple[int, ...]:
        return tuple(end - start for start, end in pairwise(self.spool.starts))

    @property
    def label_header(self) -> str | None:
        return self.label.header if self.label else None

    def column(self, request: Request) -> Column:
        self.spool.source.index_of(request.name)  # an unknown name is reported at this place
        found = self.columns[request]
        if not isinstance(found, Column):
            raise ReportError(*found)
        return found

    def labels(self, rows: Sequence[int]) -> list[str | int]:
        labels: list[str | int] = [int(row) for row in rows]
        if self.label:
            wanted: dict[int, dict[int, int]] = {}
            for i, row in enumerate(rows):
                chunk, at = self.spool.locate(int(row) - 1)
                wanted.setdefault(chunk, {})[i] = at
            for chunk, places in wanted.items():
                texts = self.label.pieces[chunk].text().gather(list(places.values()))
                for i, text in zip(places, texts.str.normalize("NFC"), strict=True):
                    labels[i] = text or labels[i]
        return labels

    def rows_named(self, label: Scalar) -> list[int]:
        digits = label.strip()
        number = int(digits) if digits.isdecimal() and len(digits) < 19 else 0
        is_row = 1 <= number <= self.spool.rows and not self.spool.source.is_unordered
        if not self.label:
            if self.spool.source.is_unordered:
                raise refusal(f'no row "{label}"', label.place, NO_ROW_NUMBERS)
            if is_row:
                return [number]
            hint = f"rows are numbered from 1 to {self.spool.rows}; `label` under `data` names them"
            raise refusal(f'no row "{label}"', label.place, hint)
        alike = rows_like(label, self.label.pieces)
        spellings = list(alike)
        if len(spellings) == 1:
            return [row + 1 for row in alike[spellings[0]]]
        if not spellings and is_row and self.labels([number]) == [number]:
            return [number]
        known = spellings or self.label.pieces[0].text().drop_nulls().head(2000).to_list()
        message = f'no row is labelled "{label}" in column "{self.label.header}"'
        raise refusal(message, label.place, did_you_mean(label, known))

    def place(self, row: int) -> Place | None:
        return self.spool.place(row - 1)
