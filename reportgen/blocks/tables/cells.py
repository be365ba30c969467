"""Small pieces that every table is built from."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from reportgen.blocks.voice import Voice
from reportgen.document.nodes import Cell, Node, Row, Table
from reportgen.document.text import Inline, Math, Number, Text
from reportgen.language.digits import figure
from reportgen.stats.inference import Test

Content = Inline | Text | Cell | float | None
MOST_ROWS = 60


def cell(content: Content) -> Cell:
    """A bare number is a result; None is an undefined one; "" is an empty cell."""
    if isinstance(content, Cell):
        return content
    if content is None or isinstance(content, int | float):
        return Cell((figure(content),))
    return Cell(content if isinstance(content, tuple) else (content,) if content else ())


def row(*contents: Content, kind: Literal["body", "subtotal", "total"] = "body") -> Row:
    return Row(tuple(map(cell, contents)), kind)


def across(text: Text, width: int, kind: Literal["subhead", "gap"]) -> Row:
    return Row((Cell(text, width),), kind)


def cut(rows: list[Row], voice: Voice, total: int = 0) -> tuple[Row, ...]:
    """A long list, cut, and saying so. `total` is its length, if `rows` is only its start."""
    if len(rows) <= MOST_ROWS:
        return tuple(rows)
    gap = voice.say("table.more_rows", count=(total or len(rows)) - MOST_ROWS)
    return (*rows[:MOST_ROWS], across(gap, len(rows[0].cells), "gap"))


def evened(node: Node, decimals: int | None = None) -> Node:
    """In a table, one long number gives thousands marks to all that cannot be years.

    `decimals` goes to every number that has any.
    """
    if not isinstance(node, Table):
        return node
    sizes: dict[int, list[float]] = defaultdict(list)
    for line in node.rows:
        for at, one in enumerate(line.cells):
            sizes[at] += [abs(p.value or 0) for p in one.text if isinstance(p, Number)]
    largest = {at: max(found, default=0) for at, found in sizes.items()}
    years = {at for at, found in sizes.items() if all(1800 <= size <= 2100 for size in found)}
    long = sizes.keys() - years if max(largest.values(), default=0) >= 1e4 else set()

    def even(piece: Inline, at: int) -> Inline:
        if not isinstance(piece, Number):
            return piece
        places = decimals if decimals is not None and piece.decimals else piece.decimals
        return Number(piece.value, places, piece.scientific, grouped=at in long)

    def cells(line: Row) -> tuple[Cell, ...]:
        return tuple(
            Cell(tuple(even(p, at) for p in c.text), c.span) for at, c in enumerate(line.cells)
        )

    return replace(node, rows=tuple(Row(cells(line), line.kind) for line in node.rows))


def p_value(p: float | None) -> Text:
    return ("<\u202f", Number(0.001, 3)) if p is not None and p < 0.001 else (Number(p, 3),)


def p_clause(p: float | None) -> Text:
    """Such as "p = 0.032" or "p < 0.001"."""
    return (
        Math("p"),
        "\u00a0<\u00a0" if p is not None and p < 0.001 else "\u00a0=\u00a0",
        p_value(p)[-1],
    )


def test_clause(symbol: str, test: Test, voice: Voice) -> Text:
    """Such as "F(1, 38) = 3.2, p = 0.081"; with semicolons where the comma is the decimal mark."""
    comma = ";" if voice.language.phrases["number.decimal"] == "," else ","
    name = Math(f"{symbol}({comma.join(map(str, test.df))})")
    return (name, "\u00a0=\u00a0", figure(test.statistic), f"{comma} ", *p_clause(test.p))


def sentences(texts: Iterable[Text]) -> Text:
    """Joined by spaces; empty ones are passed over."""
    return tuple(piece for text in texts if text for piece in (" ", *text))[1:]
