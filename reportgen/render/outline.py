"""What several formats pick out of a document."""

from collections.abc import Iterable

from reportgen.document.chart import Chart
from reportgen.document.nodes import Equation, Figure, Heading, Node, walk


def charts_in(body: Iterable[Node]) -> list[Chart]:
    """In reading order."""
    figures = (node for node in walk(tuple(body)) if isinstance(node, Figure))
    return [figure.content for figure in figures if isinstance(figure.content, Chart)]


def listed_headings(body: Iterable[Node]) -> list[Heading]:
    """Those that a table of contents lists."""
    return [node for node in body if isinstance(node, Heading) and node.level <= 2]


def is_step(node: Node) -> bool:
    return isinstance(node, Equation) and bool(node.label)
