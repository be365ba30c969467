"""One copy's data, as a table that the analysis can read."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from reportgen.data.names import fold, matches
from reportgen.data.origin import Origin
from reportgen.data.table import Column, LeftOut, Remark, Request, TwoWay
from reportgen.problems import Place, did_you_mean, refusal
from reportgen.spec.located import Scalar
from reportgen.stats.seeded_random import SeededRandom

OUTLIER, GROUP, COUNT = "outlier", "group", "count"
Columns = Mapping[str, Sequence[Any]]


@dataclass(frozen=True)
class DrawnTable:
    cells: Mapping[str, Sequence[float] | Sequence[str]]
    levels: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For each column of text, its levels in order. A copy need not have them all."""
    titles: Mapping[str, str] = field(default_factory=dict)
    label_header: str | None = None
    count_header: str | None = None
    outlier: int | None = None
    """The number of the planted row."""
    two_way: TwoWay | None = None
    varied: Mapping[str, str] = field(default_factory=dict)
    """What `exam.vary` dealt with these cells, or in place of any."""

    name: str = ""
    path: Path | None = None
    origin: Origin = field(default_factory=Origin)
    left_out: Mapping[int, LeftOut] = field(default_factory=dict)
    remarks: tuple[Remark, ...] = ()

    @property
    def headers(self) -> tuple[str, ...]:
        return tuple(self.cells)

    @property
    def chunk_sizes(self) -> tuple[int, ...]:
        return (len(self.cells[self.headers[0]]),)

    @property
    def frequency(self) -> Column | None:
        return self._numbers(self.count_header) if self.count_header else None

    @property
    def rows(self) -> list[tuple[float | str, ...]]:
        """Without the empty cells of a two-way table."""
        rows = list(zip(*self.cells.values(), strict=True))
        return [row for row in rows if row[-1] > 0] if self.two_way else rows

    @property
    def columns(self) -> dict[str, list[float | str]]:
        """Those rows, as a key stores them."""
        rows = self.rows
        return {header: [row[at] for row in rows] for at, header in enumerate(self.headers)}

    def column(self, request: Request) -> Column:
        name = request.name
        if len(found := matches(name, self.headers)) != 1:
            hint = f'{did_you_mean(name, self.headers)}; "groups" under "generate" adds "group"'
            raise refusal(f'no column "{name}" in the exam\'s data', name.place, hint)
        [header] = found
        if header not in self.levels and request.role != "category":
            return self._numbers(header)
        if request.role in ("number", "time"):
            raise refusal(f'the column "{header}" holds no numbers', name.place)
        cells: Sequence[Any] = self.cells[header]
        levels = self.levels.get(header) or sorted(set(cells))
        codes = np.array([levels.index(cell) for cell in cells], float)
        names = tuple(v if isinstance(v, str) else f"{v:.15g}" for v in levels)
        return Column(header, lambda _: codes, names, self.titles.get(header, ""))

    def labels(self, rows: Sequence[int]) -> list[str | int]:
        if self.label_header is None:
            return list(rows)
        return [str(self.cells[self.label_header][row - 1]) for row in rows]

    def rows_named(self, label: Scalar) -> list[int]:
        if self.outlier and fold(label) == OUTLIER:
            return [self.outlier]
        labels = list(map(str, self.labels(range(1, self.chunk_sizes[0] + 1))))
        if not (found := matches(label, labels)):
            hint = f'"outlier: true" under "generate" plants the row "{OUTLIER}"'
            raise refusal(f'no row "{label}" in the exam\'s data', label.place, hint)
        return [row for row, text in enumerate(labels, 1) if text in found]

    def place(self, row: int) -> Place | None:
        return None

    def _numbers(self, header: str) -> Column:
        values = np.array(self.cells[header], float)
        return Column(header, lambda _: values, title=self.titles.get(header, ""))


class Dealer(Protocol):
    """Where the copies' data come from."""

    @property
    def headers(self) -> Sequence[str]: ...

    @property
    def text_headers(self) -> Sequence[str]: ...

    def draws(self, random: SeededRandom) -> Iterator[DrawnTable]: ...

    def restored(self, columns: Columns) -> DrawnTable:
        """The draw that had these `Drawn.columns`. Refuses data that it could not have dealt."""
        ...
