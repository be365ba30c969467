"""Small pieces that every table is built from."""

from collections.abc import Iterable
from typing import Literal

from reportgen.blocks.voice import Voice
from reportgen.document.nodes import Cell, Row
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
