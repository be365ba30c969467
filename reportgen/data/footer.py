"""The notes below a table."""

import re
from collections.abc import Collection, Iterator, Sequence

import polars as pl

from reportgen.data.notation import is_missing, is_number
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
        has_number = any(map(is_number, tail[i].filled))
        if _CREDIT.match(first) or (others and not has_number and _CREDIT.match(f"{first}:")):
            start = i
        elif has_number or not (numeric or alone):
            break
        elif not first[0].isdigit() or first.count(" ") >= 3 or _NUMBERED_NOTE.match(first):
            apart = tail[i].line > tail[i - 1].line + 1
            out_of_place = tail[i].cells.index(first) in numeric and not is_missing(first)
            wording = first.count(" ") >= 4 or first[0] in "*(#`"
            if (apart and numeric and not is_missing(first)) or (
                alone and (out_of_place or wording)
            ):
                start = i
    return start
