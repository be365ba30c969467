"""The table inside a grid: without the titles above it, the notes below it or its empty rows."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache, partial

import polars as pl

from reportgen.data.bare_numbers import bare_columns
from reportgen.data.footer import without_footer
from reportgen.data.header import find_header, joined, names_in, qualified, with_second_row
from reportgen.data.names import fold
from reportgen.data.notation import is_missing, is_number, mark_of, ticked_lists
from reportgen.data.short_rows import checked_for_short_rows
from reportgen.data.source import (
    EXTRA,
    LINE,
    MAX_COLUMNS,
    UNREAD,
    WIDE,
    Grid,
    Mark,
    NoRowsError,
    RawTable,
    Record,
    number_of,
    text_of,
)
from reportgen.data.subheading import count_subheadings, is_numeric, spans_heads, spans_names
from reportgen.problems import Place, Problem, ReportError, refusal
from reportgen.spec.sources import DataSpec

_RULE = re.compile(r"[-=_:+| ]*[-=_]{3}[-=_:+| ]*")


def lay_out(grid: Grid, names: Collection[str], spec: DataSpec) -> RawTable:
    at, last, header = with_second_row(grid.head, _header_index(grid, names, spec), names)
    body = grid.head[last + 1 :]
    if body and spec.two_way and spans_heads(header, body[0], spec.two_way):
        header = joined(header, body.pop(0))
    elif body and not spec.two_way and spans_names(header, body):
        header = qualified(header, body.pop(0))
    headers = _headers(grid, header, body, names)
    if body and all(map(_RULE.fullmatch, body[0].filled)):
        body = body[1:]
    subheadings = body[: count_subheadings(headers, body)]
    body = body[len(subheadings) :]
    # The ends of the header tell a repeat of it, and a short row.
    named = [i for i, name in enumerate(headers) if name]
    seen = sorted({*range(len(headers))[:WIDE], *named[:1], *named[-1:], len(headers) - 1})
    numeric = {i for i in seen if is_numeric(i, body)}
    if not body:
        message, place = "there are no rows of data under the header", grid.place(header.line)
        if "\n" in "".join(header.cells):
            raise refusal(message, place, "is a quote left open?")
        is_the_header = names_in(header, names)  # and not, say, a failed export's message
        raise NoRowsError(Problem(message, place)) if is_the_header else refusal(message, place)

    def blocks(columns: Sequence[int], numbers: Collection[int] = ()) -> Iterator[pl.DataFrame]:
        bare = bare_columns(numbers, headers, body)
        read = grid.blocks(body[0].line, len(headers), sorted({*seen, *columns}), bare)
        rows = (_data_rows(block, source) for block in read)
        for block in checked_for_short_rows(without_footer(rows, source, numeric), source):
            _check_widths(block, grid, len(headers))
            _check_one_table(block, source)
            yield block.rename({text_of(i): number_of(i) for i in bare}) if bare else block

    used = [i for i in seen if any(record.cell(i) for record in body)]
    # Words to the right of the table, with numbers beside them, are somebody's side sums.
    aside = {i for i in used if i + 1 in numeric and not any(headers[i:])}
    source = RawTable(
        name=grid.name,
        path=grid.path,
        headers=headers,
        blocks=blocks,
        quick_blocks=blocks if grid.is_long and spec.decimal != "," and not spec.missing else None,
        place=grid.place,
        header_line=header.line,
        wordy=(
            *(i for i in used if i not in numeric and i not in aside),
            *(i for i in used[:1] if i in numeric),
        ),
        decimal=cache(partial(_decimal, grid, body, numeric)),
    )
    if at:
        source.remark("skipped_above", count=at)
    if len(subheadings) == 1:
        source.remark("units_row", line=subheadings[0].line)
    elif subheadings:
        source.remark("header_rows", first=subheadings[0].line, last=subheadings[-1].line)
    return source


def _header_index(grid: Grid, names: Collection[str], spec: DataSpec) -> int:
    if not grid.head:
        raise refusal("the file is empty: it has no data", Place(grid.name))
    at = find_header(grid.head, names, spec.header_row)
    if at is None:
        hint = "`header_row` counts every line of the file, from 1"
        raise refusal(f"line {spec.header_row} of {grid.name} is empty", spec.place, hint)
    header = grid.head[at]
    if len(header.cells) > MAX_COLUMNS:
        raise refusal(f"more columns than the limit of {MAX_COLUMNS:,}", Place(grid.name))
    only_numbers = all(is_number(cell) or is_missing(cell) for cell in header.cells)
    # Years may head a table whose corner is empty.
    cornered = not header.cells[0] and any(c.isalpha() for c in grid.head[-1].cell(0))
    expected = cornered or spec.two_way or spec.header_row or names_in(header, names)
    if only_numbers and not expected:
        hint = "add a first line that names the columns; if these are the names, add "
        hint += f"`header_row: {header.line}` under `data`"
        raise refusal("there is no header: the first row is numbers", grid.place(header.line), hint)
    return at


def _headers(
    grid: Grid, header: Record, body: Sequence[Record], names: Collection[str]
) -> tuple[str, ...]:
    first, *others = (" ".join(c.split()) if "\n" in c else c for c in header.cells)
    if fold(first) not in names and fold(first.lstrip("#")) in names:
        first = first.lstrip("# ") or first
    if _has_row_names(grid, header, body):
        return ("", first, *others)
    return (first, *others)


def _has_row_names(grid: Grid, header: Record, body: Sequence[Record]) -> bool:
    """R's write.table, and a printed data frame, give the first column no header at all."""
    if not body or any(record.span != len(header.cells) + 1 for record in body):
        return False
    names = [record.cells[0] for record in body]
    quoted = all(grid.place(record.line).text.startswith('"') for record in (header, body[0]))
    counting = any(names == [str(i + start) for i in range(len(names))] for start in (0, 1))
    bare = (grid.separator or "").isspace() and (counting or not any(map(is_number, names)))
    return len(set(names)) == len(names) and (quoted or bare)


def _decimal(
    grid: Grid, body: Sequence[Record], numeric: Collection[int], seen: Mark
) -> Mark | None:
    if grid.separator is None:
        return None  # a sheet's stored numbers say nothing about those typed as text
    columns = ([r.cell(i) for r in body if not is_missing(r.cell(i))] for i in numeric)
    proven = mark_of(column for column in columns if not ticked_lists(column))
    if not proven and grid.separator == "," and seen == ".":
        return "."
    return proven.pop() if len(proven) == 1 else None


def _data_rows(block: pl.DataFrame, source: RawTable) -> pl.DataFrame:
    """Without repeats of the header, and rows that are empty as far as it reaches."""
    texts, present = [text_of(i) for i in range(len(source.headers))], set(block.columns)
    within = [name for name in texts[: Record(0, source.headers).span] if name in present]
    if all(block[name].has_nulls() for name in within):
        filled = pl.any_horizontal(pl.col(*within, EXTRA).is_not_null())
        block = block.filter(filled | pl.col(UNREAD) if UNREAD in present else filled)
    pairs = zip(texts, source.headers, strict=True)
    named = [(name, header) for name, header in pairs if header and name in present]
    are_texts = all(block[name].dtype == pl.String for name, _ in named)
    if len(named) > 1 and are_texts and (block[named[-1][0]] == named[-1][1]).any():
        kept = block.filter(pl.any_horizontal(pl.col(n).ne_missing(header) for n, header in named))
        if kept.height < block.height:
            source.remark("repeated_header")
        return kept
    return block


def _check_one_table(block: pl.DataFrame, source: RawTable) -> None:
    """After a gap, the first name again with other names beside it starts another table."""
    first, name = next((i, name) for i, name in enumerate(source.headers) if name)
    if block[text_of(first)].dtype != pl.String:
        return
    again = block[text_of(first)] == name
    if again.any() and not is_number(name):
        lines = block[LINE].filter(again & (block[LINE].diff(2) > 2))
        if len(lines):
            hint = "give each table a file or a sheet of its own"
            raise refusal("another table starts here", source.place(lines[0], first), hint)


def _check_widths(block: pl.DataFrame, grid: Grid, width: int) -> None:
    if block[EXTRA].null_count() < block.height:
        lines = block[LINE].filter(block[EXTRA].is_not_null())
        message = f"this row has more cells than the {width} of the header"
        hint = "put quotes round a cell that holds the separator, as a decimal comma may"
    elif (grid.separator or "").startswith(" ") and block[text_of(width - 1)].has_nulls():
        lines = block[LINE].filter(block[text_of(width - 1)].is_null())
        message = f"this row has fewer cells than the {width} of the header"
        hint = "spaces cannot show which cell is empty: write NA in it"
    else:
        return
    raise ReportError(*(Problem(message, grid.place(line), hint) for line in lines.head(3)))
