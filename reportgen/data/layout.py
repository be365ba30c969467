"""The table inside a grid: without the titles above it, the notes below it or its empty rows."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache, partial

import polars as pl

from reportgen.data.header import find_header, names_in
from reportgen.data.names import fold
from reportgen.data.notation import is_missing, is_number, mark_of
from reportgen.data.source import EXTRA, LINE, MAX_COLUMNS, Grid, Mark, Record, Source, text_of
from reportgen.problems import Place, Problem, ReportError, refusal
from reportgen.spec.models import DataSpec

FOOTER_ROWS = 100

_CREDIT = re.compile(r"(?i)(sources?|font[ei]|not[ae]s?|legenda?|quelle|fuente|n\.b\.) ?:|©")
_RULE = re.compile(r"[-=_:+| ]*[-=_]{3}[-=_:+| ]*")
_BRACKETED = re.compile(r"[(\[].*[)\]]")


def lay_out(grid: Grid, names: Collection[str], spec: DataSpec) -> Source:
    at = _header_index(grid, names, spec)
    header, body = grid.head[at], grid.head[at + 1 :]
    headers = _headers(grid, header, body, names)
    if body and all(map(_RULE.fullmatch, body[0].filled)):
        body = body[1:]
    numeric = {i for i in range(len(headers)) if _is_numeric(i, body)}
    units = body.pop(0) if body and _is_units(body[0], numeric) else None
    if not body:
        hint = "is a quote left open?" if "\n" in "".join(header.cells) else ""
        raise refusal("there are no rows of data under the header", grid.place(header.line), hint)

    def blocks(columns: Sequence[int]) -> Iterator[pl.DataFrame]:
        rows = (_data_rows(block, source) for block in grid.blocks(body[0].line, len(headers)))
        for block in _without_footer(rows, source, numeric):
            _check_widths(block, grid, len(headers))
            yield block

    used = [i for i in range(len(headers)) if any(record.cell(i) for record in body)]
    source = Source(
        name=grid.name,
        path=grid.path,
        headers=headers,
        blocks=blocks,
        place=grid.place,
        header_line=header.line,
        wordy=(*(i for i in used if i not in numeric), *(i for i in used[:1] if i in numeric)),
        decimal=cache(partial(_decimal, grid, body, numeric)),
    )
    if at:
        source.remark("skipped_above", count=at)
    if units:
        source.remark("units_row", line=units.line)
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
        first = first.lstrip("# ")
    return ("",) * _has_row_names(grid, header, body) + (first, *others)


def _has_row_names(grid: Grid, header: Record, body: Sequence[Record]) -> bool:
    """R's write.table, and a printed data frame, give the first column no header at all."""
    if not body or any(record.span != len(header.cells) + 1 for record in body):
        return False
    names = [record.cells[0] for record in body]
    quoted = all(grid.place(record.line).text.startswith('"') for record in (header, body[0]))
    counting = any(names == [str(i + start) for i in range(len(names))] for start in (0, 1))
    bare = (grid.separator or "").isspace() and (counting or not any(map(is_number, names)))
    return len(set(names)) == len(names) and (quoted or bare)


def _is_numeric(column: int, body: Sequence[Record]) -> bool:
    cells = [cell for record in body if not is_missing(cell := record.cell(column))][:50]
    return 2 * sum(map(is_number, cells)) >= len(cells) > 0


def _is_units(record: Record, numeric: Collection[int]) -> bool:
    """Words over the columns of numbers, and no label that would make this a unit of the data."""
    over = [cell for i in numeric if not is_missing(cell := record.cell(i))]
    beside = [c for i, c in enumerate(record.cells) if i not in numeric and not is_missing(c)]
    if not over or any(
        is_number(cell) or re.match(r"(?!1?000)\d|#|-?[Ii]nf", cell) for cell in over
    ):
        return False
    unlabelled = all(re.fullmatch(r"(?i)\W*(unit[sàé]?|text|name)\W*", cell) for cell in beside)
    return all(map(_BRACKETED.fullmatch, over)) or (unlabelled and len(record.cells) > 1)


def _decimal(
    grid: Grid, body: Sequence[Record], numeric: Collection[int], seen: Mark
) -> Mark | None:
    if grid.separator is None:
        return None  # a sheet's stored numbers say nothing about those typed as text
    proven = mark_of([record.cell(i) for record in body] for i in numeric)
    if not proven and grid.separator == "," and seen == ".":
        return "."
    return proven.pop() if len(proven) == 1 else None


def _data_rows(block: pl.DataFrame, source: Source) -> pl.DataFrame:
    """Without empty rows and repeats of the header."""
    texts = [text_of(i) for i in range(len(source.headers))]
    if all(block[name].has_nulls() for name in texts):
        block = block.filter(pl.any_horizontal(pl.col(*texts, EXTRA).is_not_null()))
    named = [(name, header) for name, header in zip(texts, source.headers, strict=True) if header]
    if len(named) > 1 and (block[named[-1][0]] == named[-1][1]).any():
        kept = block.filter(pl.any_horizontal(pl.col(n).ne_missing(header) for n, header in named))
        if kept.height < block.height:
            source.remark("repeated_header")
        return kept
    return block


def _without_footer(
    blocks: Iterator[pl.DataFrame], source: Source, numeric: Collection[int]
) -> Iterator[pl.DataFrame]:
    held = next(blocks)
    for block in blocks:
        held = pl.concat([held, block])
        if held.height > FOOTER_ROWS:
            yield held.head(-FOOTER_ROWS)
            held = held.tail(FOOTER_ROWS)
    texts = [*map(text_of, range(len(source.headers))), EXTRA]
    columns = [held[name].tail(FOOTER_ROWS).to_list() for name in (LINE, *texts)]
    tail = [Record(line, [c or "" for c in cells]) for line, *cells in zip(*columns, strict=True)]
    if notes := len(tail) - _footer_start(tail, numeric, len(source.headers)):
        source.remark("skipped_below", count=notes)
    yield held.head(held.height - notes)


def _footer_start(tail: Sequence[Record], numeric: Collection[int], width: int) -> int:
    """Notes hold no number, and open with a credit, a gap, a sentence or a word among numbers."""
    start = len(tail)
    for i in range(len(tail) - 1, 0, -1):
        first, *others = tail[i].filled
        alone = not others and width > 1
        if _CREDIT.match(first):
            start = i
        elif any(map(is_number, tail[i].filled)) or not (numeric or alone):
            break
        elif not first[0].isdigit() or first.count(" ") >= 3:
            apart = tail[i].line > tail[i - 1].line + 1
            out_of_place = tail[i].cells.index(first) in numeric and not is_missing(first)
            wording = first.count(" ") >= 4 or first[0] in "*(#`"
            if (apart and numeric and not is_missing(first)) or (
                alone and (out_of_place or wording)
            ):
                start = i
    return start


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
