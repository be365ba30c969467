"""Where what does not fit on one slide is parted. No type is made smaller."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TypeVar

from reportgen.document.chart import Chart
from reportgen.document.nodes import (
    Code,
    Equation,
    Figure,
    Listing,
    Node,
    Notice,
    Paragraph,
    Quote,
    TableNode,
    walk,
)
from reportgen.render.maths.lines import pieces, row_runs
from reportgen.render.slides import prose
from reportgen.render.slides.ideas import leads_in
from reportgen.render.slides.pictures import category_runs
from reportgen.render.slides.ruler import Ruler, formula_lines, widest
from reportgen.render.slides.slide import GAP, INDENT, LABEL_WIDTH, STEP, TABLE, TEXT, WIDTH
from reportgen.render.tables.breaks import column_runs, with_columns

T = TypeVar("T")
_MATRIX_ROW, _USUAL_GAP = 1.55, 1.3  # ems
_ZOOMS = (1.3, 1.2, 1.1)
_WORDS_ON_A_SLIDE = 85


def evenly(items: Sequence[T], height: Callable[[list[T]], float], room: float) -> list[list[T]]:
    """The fewest runs that fit, about equally tall. An item that is too tall stands alone."""

    def runs(limit: float) -> list[list[T]]:
        found: list[list[T]] = []
        for item in items:
            if found and height([*found[-1], item]) <= limit:
                found[-1].append(item)
            else:
                found.append([item])
        return found

    fewest = runs(room)
    if len(fewest) <= 1:
        return fewest
    evener = (runs(room * percent / 100) for percent in range(50, 101, 5))
    return next(found for found in evener if len(found) <= len(fewest))


def _ems(equation: Equation, wide: float) -> float:
    """The length of its line."""
    return (wide - LABEL_WIDTH) / STEP if equation.label else wide / TEXT


class Fitter:
    def __init__(self, ruler: Ruler) -> None:
        self._ruler = ruler

    def pages(self, body: Sequence[Node], room: float, wide: float = WIDTH) -> list[list[Node]]:
        """A sentence stays with the formula or the list that ends it, if both fit."""
        groups: list[list[Node]] = []
        for node in (part for whole in body for part in self.parts(whole, room, wide)):
            tied = groups and leads_in(groups[-1][-1], node)
            if tied and self._ruler.height([*groups[-1], node], wide) <= room:
                groups[-1].append(node)
            else:
                groups.append([node])

        def height(run: list[list[Node]]) -> float:
            return self._load([node for group in run for node in group], room, wide)

        return [[node for group in run for node in group] for run in evenly(groups, height, room)]

    def parts(self, node: Node, room: float, wide: float = WIDTH) -> list[Node]:
        """The node or, if it is too large for a slide, nodes that each fit."""
        if isinstance(node, TableNode):
            return [part for run in self._column_runs(node) for part in self._row_runs(run, room)]
        if isinstance(node, Figure) and isinstance(node.content, Chart):
            return [replace(node, content=run) for run in category_runs(node.content, room)]
        if isinstance(node, Equation):
            return self._equations(node, room, wide)
        if isinstance(node, Listing):
            return list(self._listings(node, room, wide))
        if isinstance(node, Quote):
            return [Quote(tuple(page)) for page in self.pages(node.body, room, wide - INDENT)]
        if isinstance(node, Code):
            return self._runs(node.text.splitlines(True), lambda r: Code("".join(r)), room, wide)
        if isinstance(node, Paragraph | Notice) and self._ruler.height([node], wide) > room:
            words = prose.words(node.text)
            return self._runs(words, lambda r: replace(node, text=prose.joined(r)), room, wide)
        return [node]

    def fits(self, body: Sequence[Node], room: float) -> bool:
        """A row of a table, a fraction and a root cannot be parted, however large."""
        equations = (node for node in body if isinstance(node, Equation))
        too_wide = any(widest(part) > _ems(e, WIDTH) for e in equations for part in e.parts)
        return not too_wide and self._ruler.height(body) <= room

    def zoom(self, body: Sequence[Node], room: float) -> float:
        """How far a slide of tables and formulas can be enlarged without one more line in them."""
        exhibits = [node for node in body if isinstance(node, TableNode | Equation)]
        captions = [node for node in body if isinstance(node, Paragraph) and node.small]
        if not exhibits or len(exhibits) + len(captions) < len(body):
            return 1
        for zoom in _ZOOMS:
            fits = self._ruler.height(body, WIDTH / zoom) * zoom <= room
            if fits and all(self._has_room(node, WIDTH / zoom) for node in exhibits):
                return zoom
        return 1

    def _has_room(self, node: TableNode | Equation, wide: float) -> bool:
        if isinstance(node, Equation):
            return sum(widest(part) + 0.3 for part in node.parts) <= _ems(node, wide)
        columns = self._ruler.columns(node, wide).layout.columns
        bare = replace(node, note=())
        is_as_short = self._ruler.table(bare, wide) == self._ruler.table(bare)
        return is_as_short and sum(column.full + _USUAL_GAP for column in columns) <= wide / TABLE

    def _load(self, body: list[Node], room: float, wide: float) -> float:
        """Its height or, if that is more, the share of the room that its words are worth."""
        texts = (n.text for n in walk(tuple(body)) if isinstance(n, Paragraph) and not n.small)
        count = sum(len(prose.words(text)) for text in texts)
        return max(self._ruler.height(body, wide), room * count / _WORDS_ON_A_SLIDE)

    def _runs(
        self, items: Sequence[T], node: Callable[[list[T]], Node], room: float, wide: float
    ) -> list[Node]:
        runs = evenly(items, lambda run: self._load([node(run)], room, wide), room)
        return list(map(node, runs))

    def _equations(self, equation: Equation, room: float, wide: float) -> list[Node]:
        size = STEP if equation.label else TEXT
        ems = _ems(equation, wide)
        most_rows = int((room - GAP) / size / _MATRIX_ROW)
        # A browser sets a formula up to a fifth wider than `pieces` reckons.
        narrow = (piece for part in equation.parts for piece in pieces(part, 0.8 * ems))
        # Side by side, the stretches of a tall matrix would read as a product.
        stretches: list[list[str]] = [[]]
        for first, *others in (row_runs(part, most_rows) for part in narrow):
            stretches[-1].append(first)
            stretches += [[other] for other in others]

        def joined(lines: list[list[str]]) -> Node:
            return replace(equation, parts=tuple(part for line in lines for part in line))

        runs = (self._runs(formula_lines(parts, ems), joined, room, wide) for parts in stretches)
        return [node for run in runs for node in run]

    def _listings(self, listing: Listing, room: float, wide: float) -> Iterator[Node]:
        """An item that is taller than a slide goes on under the same number."""
        numbered = [
            (at, tuple(page))
            for at, item in enumerate(listing.items)
            for page in self.pages(item, room, max(wide - INDENT, WIDTH / 3)) or [[]]
        ]

        def joined(run: list[tuple[int, tuple[Node, ...]]]) -> Node:
            start = None if listing.start is None else listing.start + run[0][0]
            return Listing(tuple(item for _, item in run), start)

        yield from self._runs(numbered, joined, room, wide)

    def _column_runs(self, table: TableNode) -> list[TableNode]:
        writer = self._ruler.columns(table)
        _, widths = writer.sizes()
        if sum(widths) <= WIDTH / TABLE + 0.01:
            return [table]
        runs = column_runs(widths, writer.layout.stub, WIDTH / TABLE)
        return [with_columns(table, run) for run in runs]

    def _row_runs(self, table: TableNode, room: float) -> list[TableNode]:
        """A group is parted only if it is too tall, and then its name is repeated."""
        frame, heights = self._ruler.table(table)
        rows, room = table.rows, room - frame
        subheads = [at for at, row in enumerate(rows) if row.kind == "subhead"]
        units: list[list[int]] = []
        for start, end in pairwise(sorted({0, *subheads, len(rows)})):
            if subheads and sum(heights[start:end]) <= room:
                units.append(list(range(start, end)))
                continue
            for at in range(start, end):
                is_tied = rows[at].continues or rows[at].kind != "body" or at - 1 in subheads
                if at > start and is_tied:
                    units[-1].append(at)
                else:
                    units.append([at])

        def shown(run: list[list[int]]) -> list[int]:
            places = [at for unit in run for at in unit]
            return [at for at in subheads if at <= places[0]][-1:] + [
                at for at in places if at != places[0] or at not in subheads
            ]

        runs = evenly(units, lambda run: sum(heights[at] for at in shown(run)), room)
        return [replace(table, rows=tuple(rows[at] for at in shown(run))) for run in runs] or [
            table
        ]
