"""Where the cells of a row lie, and which of them are numbers."""

import re
from collections.abc import Iterator
from dataclasses import replace

from reportgen.document.nodes import Cell, Row, TableNode
from reportgen.document.text import Inline, Number, Styled, Text
from reportgen.language import Language

_LONGEST_LEAD, _LONGEST_NUMBER = 4, 30  # characters: before a number, and with all around it


def is_across(row: Row) -> bool:
    return row.kind in ("subhead", "gap")


def placed(row: Row, count: int) -> Iterator[tuple[int, Cell]]:
    """The row's cells with the columns where they start, filled out to `count` columns."""
    cells = [replace(row.cells[0], span=count)] if is_across(row) else row.cells
    start = 0
    for cell in cells:
        yield start, cell
        start += cell.span
    yield from ((index, Cell()) for index in range(start, count))


def column_count(table: TableNode) -> int:
    rows = [row for row in table.head + table.rows if not is_across(row)]
    return max((sum(cell.span for cell in row.cells) for row in rows), default=1)


def tail_of(text: Text, language: Language) -> Text | None:
    """What follows a number's units digit. None for words, even if they quote a number."""
    pieces = tuple(_unstyled(text))
    for index, piece in enumerate(pieces):
        if isinstance(piece, Number):
            lead, rest = language.plain(pieces[:index]), pieces[index + 1 :]
            digits = language.number(piece)
            whole = lead + digits + language.plain(rest)
            if len(lead) > _LONGEST_LEAD or len(whole) > _LONGEST_NUMBER:
                return None
            mark = re.escape(language.phrases["number.decimal"])
            return (*re.findall(f"(?:{mark}|.×).*", digits), *rest)
    return None


def _unstyled(text: Text) -> Iterator[Inline]:
    for piece in text:
        if isinstance(piece, Styled):
            yield from _unstyled(piece.text)
        else:
            yield piece
