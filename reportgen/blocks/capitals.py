"""A column named "age" in running text is "Age" where it opens a head, a caption or a title."""

import re
from collections.abc import Iterable
from dataclasses import replace

from reportgen.blocks.names import Names
from reportgen.document.chart import Chart
from reportgen.document.nodes import Equation, Figure, Node, Row, TableNode
from reportgen.document.text import Styled, Text
from reportgen.result import Result


def capitalised(text: str) -> str:
    """Only a plain word: x, pH and log(y) stay as they are."""
    is_plain = re.match(r"[^\W\d_]{2,}(?![\w(])", text) and text[:2].islower()
    return text[0].upper() + text[1:] if is_plain else text


class Capitals:
    """Only names that were put into words: a header that is printed as typed stays so."""

    def __init__(self, results: Iterable[Result], names: Names) -> None:
        reworded = set()
        for result in results:
            dataset = result.dataset
            reworded |= {names.worded(column.name) for column in dataset.spec.columns.values()}
            for request in result.plan.columns:
                if (name := names.variable(dataset, request.name)) != dataset.title(request.name):
                    reworded.add(name)
        self._names = [name for name in reworded if capitalised(name) != name]

    def node(self, node: Node) -> Node:
        if not self._names:
            return node
        match node:
            case TableNode(head, rows, caption):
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
        return capitalised(text) if opens else text

    def _row(self, row: Row) -> Row:
        return replace(row, cells=tuple(replace(c, text=self._text(c.text)) for c in row.cells))

    def _text(self, text: Text) -> Text:
        match text:
            case (str(first), *rest):
                return (self.words(first), *rest)
            case (Styled(style, inner), *rest):
                return (Styled(style, self._text(inner)), *rest)
        return text
