"""A calculation that a spreadsheet can redo.

A formula is spreadsheet arithmetic without the leading `=`, in which `{key}` is a result's cell or
this row's cell of a column, and `{key:all}` is that whole column: `SUM({xy:all}) / {n}`.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class SheetColumn:
    key: str
    head: str
    values: tuple[float | str | None, ...]
    formula: str = ""
    """Empty for data, which the reader may change."""
    variable: str = ""
    """Which column of the data it holds, so that other sheets can share its cells."""


@dataclass(frozen=True)
class SheetResult:
    key: str
    label: str
    value: float | None
    formula: str = ""


@dataclass(frozen=True)
class SheetSeries:
    key: str
    shape: Literal["points", "line", "stems", "strips", "bars", "path"]
    """Bars and a path stand over the labels of x; strips are points over groups 1, 2 and on."""


@dataclass(frozen=True)
class SheetChart:
    """A picture of some columns, which follows their cells."""

    x: tuple[str, ...]
    """One column, or the neighbouring ones that make up a label."""
    series: tuple[SheetSeries, ...]
    x_title: str = ""
    y_title: str = ""


@dataclass(frozen=True)
class Sheet:
    name: str
    columns: tuple[SheetColumn, ...]
    results: tuple[SheetResult, ...]
    remark: str = ""
    sums: tuple[str, ...] = ()
    """The columns that the row of sums adds up, beside those that a formula does."""
    chart: SheetChart | None = None
    rows: tuple[Hashable, ...] = ()
    """Which row of which data each of its rows is."""

    @property
    def formulas(self) -> list[str]:
        found = [column.formula for column in self.columns] + [r.formula for r in self.results]
        return list(filter(None, found))
