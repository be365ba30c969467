"""xlsx, xls and ods."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from pathlib import Path

import polars as pl

from reportgen.data.formats.isolated import isolated
from reportgen.data.formats.native import SheetContents, Value, read_workbook
from reportgen.data.formats.typed import mixed_column, shown
from reportgen.data.header import find_header, names_in
from reportgen.data.hints import quoted
from reportgen.data.layout import lay_out
from reportgen.data.source import EXTRA, HEAD_ROWS, LINE, BareColumns, RawTable, Record
from reportgen.problems import Place, did_you_mean, in_quotes, refusal
from reportgen.spec.sources import DataSpec


class SheetGrid:
    def __init__(self, path: Path, name: str, rows: list[list[Value]], spec: DataSpec) -> None:
        self.path, self.name, self.rows = path, name, rows
        self.separator: str | None = None
        self.is_long = False
        records = (Record(line, [*map(shown, row)]) for line, row in enumerate(rows, 1))
        filled = (record for record in records if any(record.cells))
        self.head = list(islice(filled, HEAD_ROWS + (spec.header_row or 0)))

    def blocks(
        self, first_line: int, width: int, columns: Sequence[int], bare: BareColumns
    ) -> Iterator[pl.DataFrame]:
        rows = self.rows[first_line - 1 :]
        read = (mixed_column(i, cells) for i, cells in enumerate(zip(*rows, strict=True)))
        lines = pl.Series(LINE, range(first_line, first_line + len(rows)))
        extra = pl.Series(EXTRA, [None] * len(rows), pl.String)
        yield pl.DataFrame([*(series for column in read for series in column), extra, lines])

    def place(self, line: int, column: int | None = None) -> Place:
        text = " | ".join(map(shown, self.rows[line - 1])).rstrip(" |")
        return Place(self.name, line, None if column is None else column + 1, text)


def from_workbook(path: Path, name: str, spec: DataSpec, names: Collection[str]) -> RawTable:
    book = isolated(read_workbook, path, name, None if spec.sheet is None else str(spec.sheet))
    if spec.sheet is not None and not book.sheets:
        hint = did_you_mean(spec.sheet, book.names)
        raise refusal(f'no sheet "{spec.sheet}" in {name}', spec.sheet.place, hint)
    sheets = {title: SheetGrid(path, name, page.rows, spec) for title, page in book.sheets.items()}
    sheets = {title: sheet for title, sheet in sheets.items() if sheet.head}
    if not sheets:
        raise refusal("the sheet is empty: it has no data", Place(name))
    title = _choose(sheets, spec, names)
    source = _table_of(sheets[title], book.sheets[title], spec, names)
    if len(sheets) > 1 or spec.sheet is not None:
        source.remark("sheet", sheet=title)
    return source


def _table_of(
    sheet: SheetGrid, page: SheetContents, spec: DataSpec, names: Collection[str]
) -> RawTable:
    """With the rows that the sheet hides, or without, as the spec says."""
    table = lay_out(sheet, names, spec)
    under_header = range(table.header_line or 0, len(page.rows))
    hidden = {i for i in page.hidden_rows if i in under_header and any(map(shown, page.rows[i]))}
    if not hidden:
        return table
    if spec.hidden_rows == "skip":
        blank: list[Value] = [""] * len(page.rows[0])
        rows = [blank if i in hidden else row for i, row in enumerate(page.rows)]
        table = lay_out(SheetGrid(sheet.path, sheet.name, rows, spec), names, spec)
        table.remark("hidden_skipped", count=len(hidden))
    elif spec.hidden_rows == "read" or not page.filtered:
        table.remark("hidden_read", count=len(hidden))
    else:
        message = f"a filter hides this row ({len(hidden):,} in all)"
        hint = "under `data`, add `hidden_rows: skip` for the rows that show, "
        hint += "or `hidden_rows: read` for all"
        raise refusal(message, sheet.place(min(hidden) + 1), hint)
    return table


def _choose(sheets: dict[str, SheetGrid], spec: DataSpec, names: Collection[str]) -> str:
    """The one sheet that has the names. With no names to go by, the one with most numbers."""

    def found(sheet: SheetGrid) -> int:
        at = find_header(sheet.head, names, spec.header_row)
        return 0 if at is None else names_in(sheet.head[at], names)

    def numbers(title: str) -> int:
        return sum(isinstance(cell, float) for row in sheets[title].rows for cell in row)

    scores = {title: found(sheet) for title, sheet in sheets.items()}
    best = [title for title in sheets if scores[title] == max(scores.values())]
    best = [title for title in best if numbers(title)] or best
    has_all_names = bool(names) and scores[best[0]] == len(names)
    if len(best) > 1 and (spec.two_way or has_all_names):
        message = f"more than one sheet could hold the data: {in_quotes(best[:12])}"
        place = spec.file[0].place if spec.file else None
        hint = f"choose one under `data`, as in `sheet: {quoted(best[0])}`"
        raise refusal(message, place or Place(sheets[best[0]].name), hint)
    return max(best, key=numbers)
