"""What belongs on one slide, if it fits: a table, a figure, a calculation or a passage."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from reportgen.document.nodes import (
    Break,
    Figure,
    Heading,
    Listing,
    Node,
    Notice,
    Paragraph,
    Quote,
    SlideTitle,
    TableNode,
    walk,
)
from reportgen.document.text import Text
from reportgen.render.outline import is_step
from reportgen.render.slides import prose


@dataclass
class Idea:
    before: list[Node] = field(default_factory=list)
    exhibit: list[Node] = field(default_factory=list)
    """A table, a figure, or the steps of a calculation. A passage has none."""
    after: list[Node] = field(default_factory=list)


@dataclass
class SlideSection:
    headings: list[Heading]
    """Those in force, the highest first. The last is its own, and may be a `SlideTitle`."""
    nodes: list[Node] = field(default_factory=list)


def sections(body: Sequence[Node]) -> list[SlideSection]:
    found = [SlideSection([])]
    for node in _flat(body):
        if not isinstance(node, Heading):
            found[-1].nodes.append(node)
            continue
        above = [one for one in found[-1].headings if not isinstance(one, SlideTitle)]
        if not isinstance(node, SlideTitle):
            above = [one for one in above if one.level < node.level]
        last, new = found[-1], SlideSection([*above, node])
        # Prose that would have no slide to be said over is said over the one that follows.
        if (
            isinstance(node, SlideTitle)
            and last.headings == above
            and all(map(_is_long, last.nodes))
        ):
            last.nodes, new.nodes = [], last.nodes
        found.append(new)
    return found


def _is_long(node: Node) -> bool:
    return isinstance(node, Paragraph) and not node.small and prose.is_long(node.text)


def _flat(body: Sequence[Node]) -> Iterator[Node]:
    """A list or a quotation that holds what needs a slide of its own gives way to its contents."""
    for node in body:
        nests = any(isinstance(inner, TableNode | Figure | Heading) for inner in walk((node,)))
        if isinstance(node, Listing) and nests:
            yield from _flat([inner for item in node.items for inner in item])
        elif isinstance(node, Quote) and nests:
            yield from _flat(node.body)
        elif not isinstance(node, Break):
            yield node


def ideas(nodes: Sequence[Node]) -> list[Idea]:
    """Prose comments on the exhibit before it, unless it leads to the next."""
    found: list[Idea] = []
    passage: list[Node] = []
    for exhibit, run in _runs(nodes):
        if not exhibit:
            passage += run
            continue
        start = _start_of_lead(passage, run) if found else 0
        if found:
            found[-1].after = passage[:start]
        found.append(Idea(passage[start:], run))
        passage = []
    if found:
        found[-1].after = passage
    return found or [Idea(passage)]


def _runs(nodes: Sequence[Node]) -> Iterator[tuple[bool, list[Node]]]:
    """Each exhibit, and each other node. A lone step is a formula in its passage."""
    for are_steps, group in groupby(nodes, is_step):
        run = list(group)
        if are_steps:
            yield len(run) > 1, run
        else:
            yield from ((isinstance(node, TableNode | Figure), [node]) for node in run)


def _start_of_lead(passage: list[Node], exhibit: list[Node]) -> int:
    """Where the passage turns to the exhibit: it names it, or stands right before its steps."""
    first = exhibit[0]
    for at, node in enumerate(passage):
        if not isinstance(node, Paragraph):
            continue
        names_it = isinstance(first, TableNode | Figure) and first.id in prose.references(node.text)
        if names_it or (at == len(passage) - 1 and (is_step(first) or _runs_on(node.text))):
            return at
    return len(passage)


def _runs_on(text: Text) -> bool:
    last = text[-1] if text else ""
    return isinstance(last, str) and not last.rstrip(" ”’»)").endswith((".", "?", "!"))


def leads_in(node: Node, following: Node | None) -> bool:
    """Whether its last sentence is finished by what follows."""
    is_open = following is not None and not isinstance(following, Paragraph | Notice)
    return is_open and isinstance(node, Paragraph) and _runs_on(node.text)


@dataclass(frozen=True)
class Passage:
    shown: list[Node]
    notes: list[Paragraph]

    @staticmethod
    def of(nodes: Sequence[Node], following: Node | None = None) -> "Passage":
        """A long paragraph is for the speaker, but for a last sentence that a formula needs."""
        passage = Passage([], [])
        for node, after in zip(nodes, [*nodes[1:], following], strict=False):
            if not isinstance(node, Paragraph) or not _is_long(node):
                passage.shown.append(node)
                continue
            passage.notes.append(node)
            if leads_in(node, after) and not prose.is_long(last := prose.sentences(node.text)[-1]):
                passage.shown.append(Paragraph(last))
        return passage


def as_points(body: Sequence[Node]) -> Iterator[Node]:
    """On a slide of its own, a paragraph of several sentences becomes a list of them."""
    for node, after in zip(body, [*body[1:], None], strict=False):
        said = prose.sentences(node.text) if isinstance(node, Paragraph) and not node.small else []
        points = said[:-1] if leads_in(node, after) else said
        if len(points) < 2:
            yield node
            continue
        yield Listing(tuple((Paragraph(point),) for point in points))
        yield from map(Paragraph, said[len(points) :])
