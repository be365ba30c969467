"""How a table that is kept whole is spared a gap before it."""

from collections.abc import Callable, Sequence
from typing import TypeGuard

from reportgen.document import nodes
from reportgen.document.nodes import Equation, Figure, Heading, Node, Paragraph, TableNode
from reportgen.language import Language
from reportgen.render.tables.breaks import is_kept_whole


def tall_tables_first(
    body: Sequence[Node], share: Callable[[TableNode | Figure], float]
) -> list[Node]:
    """A table passes the figure before it if no page holds both: the figure can then float."""
    order = list(body)
    for at, (before, figure, table) in enumerate(zip(body, body[1:], body[2:], strict=False), 1):
        if not (isinstance(figure, Figure) and figure.label) or isinstance(before, Heading):
            continue
        if _is_movable(table) and share(figure) + share(table) > 1:
            order[at : at + 2] = table, figure
    return order


def floating_tables(body: Sequence[Node], language: Language) -> dict[int, int]:
    """The tables that may head the next page, while the prose after them closes the gap.

    The place of each leads to that of the first node that must wait for it.
    """
    found, is_after_figure = {}, False
    for at, node in enumerate(body):
        if isinstance(node, Figure | Heading):
            # A table would have to queue behind a figure that waits, even where it has room.
            is_after_figure = isinstance(node, Figure)
        elif _is_movable(node) and not is_after_figure:
            end = _end_of_prose(body, at + 1)
            if at and not _leads_on(body[at - 1], language) and end > at + 1:
                found[at] = end
    return found


def _is_movable(node: Node) -> TypeGuard[TableNode]:
    if not isinstance(node, TableNode) or node.blank:
        return False
    return bool(node.id and node.label) and is_kept_whole(node)


def _leads_on(node: Node, language: Language) -> bool:
    """Whether it would hang in the air without what follows it."""
    if isinstance(node, Paragraph):
        return not language.plain(node.text).rstrip(")”» ").endswith((".", "?", "!"))
    return isinstance(node, Heading)


def _end_of_prose(body: Sequence[Node], start: int) -> int:
    """A paragraph that introduces a formula goes with it."""
    for at in range(start, len(body)):
        if isinstance(body[at], Equation):
            return max(at - 1, start)
        if not isinstance(body[at], Paragraph | nodes.Notice | nodes.Listing | nodes.Quote):
            return at
    return len(body)
