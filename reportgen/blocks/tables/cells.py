"""Small pieces that every table is built from."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from reportgen.blocks.voice import Voice
from reportgen.document.nodes import Cell, Node, Row, Table
from reportgen.document.text import Inline, Math, Number, Text
from reportgen.language.digits import figure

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
    """In a table, one long number gives its whole column thousands marks.

    `decimals` goes to every number that has any.
    """
    if not isinstance(node, Table):
        return node
    long = {
        at
        for line in node.rows
        for at, one in enumerate(line.cells)
        if any(isinstance(p, Number) and abs(p.value or 0) >= 1e4 for p in one.text)
    }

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


def sentences(texts: Iterable[Text]) -> Text:
    """Joined by spaces; empty ones are passed over."""
    return tuple(piece for text in texts if text for piece in (" ", *text))[1:]
