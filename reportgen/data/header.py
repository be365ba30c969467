"""Which of a grid's first rows holds the column names."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise

from reportgen.data.names import fold
from reportgen.data.notation import is_number
from reportgen.data.source import Record


def find_header(head: Sequence[Record], names: Collection[str], line: int | None) -> int | None:
    """The index of the header: on the stated line, else with most of the folded `names`."""
    if line is not None:
        return next((i for i, record in enumerate(head) if record.line == line), None)
    if not head:
        return None
    likely = _by_shape(head)
    if names_in(head[likely], names) == len(names):
        # An earlier row with the same names starts the table, which then repeats its header.
        return next(i for i, record in enumerate(head) if record.cells == head[likely].cells)
    return max(range(len(head)), key=lambda i: (names_in(head[i], names), i == likely, -i))


def names_in(record: Record, names: Collection[str]) -> int:
    if not names:
        return 0
    cells = {*record.cells, record.cell(0).lstrip("#")}
    return len({fold(cell) for cell in cells}.intersection(names))


def _by_shape(head: Sequence[Record]) -> int:
    """The first row as wide as the table, unless it only starts a preamble or spans the names."""
    width = Counter(record.span for record in head[len(head) // 3 :]).most_common(1)[0][0]

    def is_full(record: Record) -> bool:
        return record.span >= width - (width > 2) and 2 * len(record.filled) >= width + (width < 3)

    def is_names(record: Record) -> bool:
        return is_full(record) and not any(map(is_number, record.cells))

    start = next((i for i, record in enumerate(head) if is_full(record)), 0)
    for i, (above, record) in enumerate(pairwise(head[: len(head) // 2 + 1]), 1):
        fuller = i == start + 1 and len(record.filled) > len(above.filled)
        apart = i > start and record.line > above.line + 1
        if (fuller and (record.span > above.span or is_names(record))) or (
            apart and is_names(record) and any(map(is_number, head[-1].cells))
        ):
            start = i
    return start
