"""The notes below a table."""

import re
from collections.abc import Collection, Iterator, Sequence

import polars as pl

from reportgen.data.notation import YEAR, as_text, is_missing, is_number
from reportgen.data.source import EXTRA, LINE, RawTable, Record, text_of

FOOTER_ROWS = 100
_CREDIT = re.compile(r"(?i)(sources?|font[ei]|not[ae]s?|legenda?|quelle|fuente|n\.b\.) ?:|©")
_NUMBERED_NOTE = re.compile(r"\d+[).]? [^\W\d]{3,} ")


def without_footer(
    blocks: Iterator[pl.DataFrame], source: RawTable, numeric: Collection[int]
) -> Iterator[pl.DataFrame]:
    held = next(blocks)
    for block in blocks:
        held = pl.concat([held, block])
        if held.height > FOOTER_ROWS:
            yield held.head(-FOOTER_ROWS)
            held = held.tail(FOOTER_ROWS)
    present = set(held.columns)
    texts = [name for name in (*map(text_of, range(len(source.headers))), EXTRA) if name in present]
    last = held.tail(FOOTER_ROWS)
    columns = [last[LINE].to_list(), *(as_text(last[name]).to_list() for name in texts)]
    tail = [Record(line, [c or "" for c in cells]) for line, *cells in zip(*columns, strict=True)]
    if notes := len(tail) - _footer_start(tail, numeric, len(source.headers)):
        source.remark("skipped_below", count=notes)
    yield held.head(held.height - notes)


def _footer_start(tail: Sequence[Record], numeric: Collection[int], width: int) -> int:
    """Notes hold no data, and open with a credit, a gap, a sentence or a word among numbers."""
    start = len(tail)
    for i in range(len(tail) - 1, 0, -1):
        record = tail[i]
        if not record.filled:  # its cells lie past those that are looked at
            break
        first, *others = record.filled
        alone = not others and width > 1
        if _is_credit(record, numeric):
            start = i
        elif any(map(is_number, record.filled)) or not (numeric or alone):
            break
        elif not first[0].isdigit() or first.count(" ") >= 3 or _NUMBERED_NOTE.match(first):
            after_gap = record.line > tail[i - 1].line + 1 and not is_missing(first)
            out_of_place = record.cells.index(first) in numeric and not is_missing(first)
            is_sentence = first.count(" ") >= 4 or first[0] in "*(#`"
            if (after_gap and numeric) or (alone and (out_of_place or is_sentence)):
                start = i
    return start


def _is_credit(record: Record, numeric: Collection[int]) -> bool:
    """Source: ISTAT, 2020 is one. A row with its numbers is data, whatever stands beside them."""
    first, *others = record.filled
    if not _CREDIT.match(first):
        return bool(others and _CREDIT.match(f"{first}:")) and not any(map(is_number, others))
    numbers = [record.cell(i) for i in numeric if is_number(record.cell(i))]
    return all(map(YEAR.fullmatch, numbers))
