"""A column named "age" in running text is "Age" where it opens a head, a caption or a title."""

import re
from collections.abc import Iterable
from dataclasses import replace

from reportgen.blocks.names import Names
from reportgen.document.chart import Chart
from reportgen.document.nodes import Equation, Figure, Node, Row, Table
from reportgen.document.text import Styled, Text
from reportgen.result import Result


class Capitals:
    """Only names that the spec gives, and only plain words: a header, x or pH stays as it is."""

    def __init__(self, results: Iterable[Result], names: Names) -> None:
        given = {names.worded(c.name) for one in results for c in one.dataset.spec.columns.values()}
        self._names = [name for name in given if name[1:2].isalpha() and name[:2].islower()]

    def node(self, node: Node) -> Node:
        if not self._names:
            return node
        match node:
            case Table(head, rows, caption):
                head, rows = (tuple(map(self._row, part)) for part in (head, rows))
                return replace(node, head=head, rows=rows, caption=self._text(caption))
            case Figure(Chart(x, y) as chart, caption):
                x, y = (replace(axis, title=self.words(axis.title)) for axis in (x, y))
                return replace(node, content=replace(chart, x=x, y=y), caption=self._text(caption))
            case Equation(label=label):
                return replace(node, label=self._text(label))
        return node

    def words(self, text: str) -> str:
        opens = any(re.match(rf"{re.escape(name)}(?![\w-])", text) for name in self._names)
        return text[0].upper() + text[1:] if opens else text

    def _row(self, row: Row) -> Row:
        return replace(row, cells=tuple(replace(c, text=self._text(c.text)) for c in row.cells))

    def _text(self, text: Text) -> Text:
        match text:
            case (str(first), *rest):
                return (self.words(first), *rest)
            case (Styled(style, inner), *rest):
                return (Styled(style, self._text(inner)), *rest)
        return text
