"""Small pieces that every table is built from."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import count
from typing import Literal

from reportgen.blocks.names import Names
from reportgen.document.nodes import Cell, Node, Row, TableNode
from reportgen.document.text import Inline, Number, Text
from reportgen.language.digits import decimals_needed, figure, printed, significant

Content = Inline | Text | Cell | float | None
MOST_ROWS = 60


def cell(content: Content) -> Cell:
    """A bare number is a result; None is an undefined one; "" is an empty cell."""
    if isinstance(content, Cell):
        return content
    if content is None or isinstance(content, int | float):
        return Cell((figure(content),))
    if isinstance(content, tuple):
        return Cell(content)
    return Cell((content,) if content else ())


def row(*contents: Content, kind: Literal["body", "subtotal", "total"] = "body") -> Row:
    return Row(tuple(map(cell, contents)), kind)


def centred(line: Row) -> Row:
    return replace(line, centred=True)


def statistic(value: float | None) -> Number:
    """A t, an F or another ratio that is read against a threshold: always to two decimals."""
    return Number(value, 2) if abs(value or 0) < 1e6 else significant(value, 3)


def across(text: Text, width: int, kind: Literal["subhead", "gap"]) -> Row:
    return Row((Cell(text, width),), kind)


def cut(rows: list[Row], names: Names, total: int = 0) -> tuple[Row, ...]:
    """A long list, cut, and saying so. `total` is its length, if `rows` is only its start."""
    if len(rows) <= MOST_ROWS:
        return tuple(rows)
    gap = names.say("table.more_rows", count=(total or len(rows)) - MOST_ROWS)
    return (*rows[:MOST_ROWS], across(gap, len(rows[0].cells), "gap"))


def above_total(
    lines: Iterable[Iterable[Content]], names: Names, count: int = 0
) -> tuple[Row, ...]:
    """The last line is the total, and the others are `cut`."""
    *rows, total = (row(*line) for line in lines)
    return (*cut(rows, names, count), replace(total, kind="total"))


def with_intervals(
    titles: Sequence[Content], intervals: Sequence[Text], names: Names
) -> tuple[Row, ...]:
    """A table's head: these titles, then "from" and "to" under the name of each interval."""
    if not intervals:
        return (row(*titles),)
    over = row(Cell((), len(titles)), *(Cell(name, 2) for name in intervals))
    ends = [names.say("table.from"), names.say("table.to")]
    return over, row(*titles, *ends * len(intervals))


def with_gap(rows: list[Row], skipped: int, names: Names) -> list[Row]:
    """The first and the last rows of a long list, and between them how many are left out."""
    if not skipped:
        return rows
    gap = across(names.say("table.rows_skipped", count=skipped), len(rows[0].cells), "gap")
    return [*rows[: len(rows) // 2], gap, *rows[len(rows) // 2 :]]


def grouped(node: Node) -> Node:
    """In a table, one long number gives thousands marks to all that cannot be years."""
    if not isinstance(node, TableNode):
        return node
    sizes: dict[int, list[float]] = defaultdict(list)
    for line in node.rows:
        for at, one in enumerate(line.cells):
            sizes[at] += [abs(p.value or 0) for p in one.text if isinstance(p, Number)]
    if not any(size >= 1e4 for found in sizes.values() for size in found):
        return node
    years = {at for at, found in sizes.items() if all(1800 <= size <= 2100 for size in found)}
    return _with_numbers(node, lambda number, at: replace(number, grouped=at not in years))


def to_decimals(node: Node, decimals: int | None) -> Node:
    """A table's numbers that have decimals get this many, unless they would then read as 0."""
    if decimals is None or not isinstance(node, TableNode):
        return node

    def changed(number: Number, at: int) -> Number:
        if number.fixed or number.value is None:
            return number
        if not number.decimals and not decimals_needed(number.value):
            return number
        asked = replace(number, decimals=decimals)
        vanishes = float(printed(number)) != 0 and float(printed(asked)) == 0
        return significant(number.value, 1) if vanishes else asked

    return _with_numbers(node, changed)


def _with_numbers(table: TableNode, change: Callable[[Number, int], Number]) -> TableNode:
    """`change` is given each number of the body, and its column."""

    def changed(one: Cell, at: int) -> Cell:
        text = (change(piece, at) if isinstance(piece, Number) else piece for piece in one.text)
        return Cell(tuple(text), one.span)

    rows = (replace(line, cells=tuple(map(changed, line.cells, count()))) for line in table.rows)
    return replace(table, rows=tuple(rows))
