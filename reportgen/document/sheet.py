"""A calculation that a spreadsheet can redo.

A formula is spreadsheet arithmetic without the leading `=`, in which `{key}` is a result's cell or
this row's cell of a column, and `{key:all}` is that whole column: `SUM({xy:all}) / {n}`.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class SheetColumn:
    key: str
    head: str
    values: tuple[float | str | None, ...]
    formula: str = ""
    """Empty for data, which the reader may change."""


@dataclass(frozen=True)
class SheetResult:
    key: str
    label: str
    value: float | None
    formula: str = ""


@dataclass(frozen=True)
class Sheet:
    name: str
    columns: tuple[SheetColumn, ...]
    results: tuple[SheetResult, ...]
    remark: str = ""
