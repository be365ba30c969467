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
    if not names:
        # A table that repeats its header starts at the first one.
        return next(i for i, record in enumerate(head) if record.cells == head[likely].cells)
    found = []
    for i, record in enumerate(head):
        found.append(names_in(record, names))
        if found[i] == len(names) and (i == likely or len(record.filled) > 1):
            return i
    return max(range(len(head)), key=lambda i: (found[i], i == likely, -i))


def joined(upper: Record, lower: Record) -> Record:
    """A header in two rows, where a name may stand in either."""
    width = max(len(upper.cells), len(lower.cells))
    return Record(lower.line, [lower.cell(i) or upper.cell(i) for i in range(width)])


def qualified(upper: Record, lower: Record) -> Record:
    """A header whose upper names span several columns: 2019 over M and F gives 2019 M, 2019 F."""
    cells, span = [], ""
    for i in range(max(len(upper.cells), len(lower.cells))):
        span = upper.cell(i) or (span if lower.cell(i) else "")
        cells.append(" ".join(dict.fromkeys(filter(None, (span, lower.cell(i))))))
    return Record(lower.line, cells)


def with_second_row(
    head: Sequence[Record], at: int, names: Collection[str]
) -> tuple[int, int, Record]:
    """The first and last index of the header, and its cells: two rows, if they hold more names."""
    choices = [(at, at, head[at])]
    for i in range(max(at - 1, 0), min(at + 1, len(head) - 1)):
        if head[i].line + 1 == head[i + 1].line:
            choices += [(i, i + 1, join(head[i], head[i + 1])) for join in (joined, qualified)]
    return max(choices, key=lambda choice: names_in(choice[2], names))


def names_in(record: Record, names: Collection[str]) -> int:
    if not names:
        return 0
    cells = {*record.cells, record.cell(0).lstrip("#")}
    return len({fold(cell) for cell in cells}.intersection(names))


def _by_shape(head: Sequence[Record]) -> int:
    """The first row as wide as the table, unless it only starts a preamble or spans the names."""
    width = Counter(record.span for record in head[len(head) // 3 :]).most_common(1)[0][0]

    def is_full(record: Record) -> bool:
        # Row names and margins may lack a heading, and flags may take every other column.
        if width < 3:
            return len(record.filled) >= width
        return record.span >= width - 1 and 2 * len(record.filled) >= width

    def is_names(record: Record) -> bool:
        return is_full(record) and not any(map(is_number, record.cells))

    start = next((i for i, record in enumerate(head) if is_full(record)), 0)
    has_numbers = any(map(is_number, head[len(head) * 2 // 3].cells))
    for i, (above, record) in enumerate(pairwise(head[: len(head) // 2 + 1]), 1):
        fuller = record.span > above.span or len(record.filled) > len(above.filled) + 1
        heads = is_names(record) or _are_heads(record, above)
        apart = record.line > above.line + 1 and is_names(record)
        if has_numbers and ((i == start + 1 and fuller and heads) or (i > start and apart)):
            start = i
    return start


def _are_heads(record: Record, above: Record) -> bool:
    """Rising whole numbers, such as years, under a row that only has words."""
    heads = [int(cell) for cell in record.cells[1:] if cell.isdecimal() and len(cell) < 9]
    rising = len(heads) > 1 and all(a < b for a, b in pairwise(heads))
    worded = not any(map(str.isdigit, "".join(above.cells)))
    return rising and worded and len(above.filled) <= len(heads) and not is_number(record.cells[0])
