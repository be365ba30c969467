"""xlsx, xls and ods."""

from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path

import polars as pl

from reportgen.data.formats.isolated import isolated
from reportgen.data.formats.mixed import mixed_column, shown
from reportgen.data.formats.native import Value, read_workbook
from reportgen.data.header import find_header, names_in
from reportgen.data.layout import lay_out
from reportgen.data.source import EXTRA, HEAD_ROWS, LINE, RawTable, Record
from reportgen.problems import Place, did_you_mean, refusal
from reportgen.spec.sources import DataSpec


class Sheet:
    def __init__(self, path: Path, name: str, rows: list[list[Value]], spec: DataSpec) -> None:
        self.path, self.name, self.rows = path, name, rows
        self.separator: str | None = None
        records = (Record(line, [*map(shown, row)]) for line, row in enumerate(rows, 1))
        filled = (record for record in records if any(record.cells))
        self.head = list(islice(filled, HEAD_ROWS + (spec.header_row or 0)))

    def blocks(self, first_line: int, width: int) -> Iterator[pl.DataFrame]:
        rows = self.rows[first_line - 1 :]
        columns = (mixed_column(i, cells) for i, cells in enumerate(zip(*rows, strict=True)))
        lines = pl.Series(LINE, range(first_line, first_line + len(rows)))
        extra = pl.Series(EXTRA, [None] * len(rows), pl.String)
        yield pl.DataFrame([*(series for column in columns for series in column), extra, lines])

    def place(self, line: int, column: int | None = None) -> Place:
        text = " | ".join(map(shown, self.rows[line - 1])).rstrip(" |")
        return Place(self.name, line, None if column is None else column + 1, text)


def from_workbook(path: Path, name: str, spec: DataSpec, names: Collection[str]) -> RawTable:
    book = isolated(read_workbook, path, name, None if spec.sheet is None else str(spec.sheet))
    if spec.sheet is not None and not book.sheets:
        hint = did_you_mean(spec.sheet, book.names)
        raise refusal(f'no sheet "{spec.sheet}" in {name}', spec.sheet.place, hint)
    sheets = {title: Sheet(path, name, rows, spec) for title, rows in book.sheets.items()}
    sheets = {title: sheet for title, sheet in sheets.items() if sheet.head}
    if not sheets:
        raise refusal("the sheet is empty: it has no data", Place(name))
    title = _choose(sheets, spec, names)
    source = lay_out(sheets[title], names, spec)
    if len(sheets) > 1 or spec.sheet is not None:
        source.remark("sheet", sheet=title)
    return source


def _choose(sheets: dict[str, Sheet], spec: DataSpec, names: Collection[str]) -> str:
    """The one sheet that has the names. With no names to go by, the one with most numbers."""

    def found(sheet: Sheet) -> int:
        at = find_header(sheet.head, names, spec.header_row)
        return 0 if at is None else names_in(sheet.head[at], names)

    def numbers(title: str) -> int:
        return sum(isinstance(cell, float) for row in sheets[title].rows for cell in row)

    scores = {title: found(sheet) for title, sheet in sheets.items()}
    best = [title for title in sheets if scores[title] == max(scores.values())]
    best = [title for title in best if numbers(title)] or best
    if len(best) > 1 and (spec.two_way or 0 < len(names) == scores[best[0]]):
        listed = ", ".join(f'"{title}"' for title in best[:12])
        place = (spec.file and spec.file.place) or Place(sheets[best[0]].name)
        hint = f'choose one under `data`, as in `sheet: "{best[0]}"`'
        raise refusal(f"more than one sheet could hold the data: {listed}", place, hint)
    return max(best, key=numbers)
