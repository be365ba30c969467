"""A document's nodes as Typst markup."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from hashlib import sha256
from itertools import groupby

from reportgen.document import nodes
from reportgen.document.chart import Chart
from reportgen.document.nodes import Equation, Figure, Heading, Image, Listing, Node, TableNode
from reportgen.document.text import unlinked
from reportgen.render.maths.lines import pieces
from reportgen.render.outline import is_step, listed_headings
from reportgen.render.typst.floats import floating_tables, tall_tables_first
from reportgen.render.typst.syntax import array, call, string
from reportgen.render.typst.table import TableWriter
from reportgen.render.typst.text import InlineTypst

_TABLE_SIZE, _TEXT_SIZE = 9.5, 10.5
"""The type sizes, in points, for which tables and equations are fitted."""
_INDENT = 20  # points, of a list or a quotation
_ROW_HEIGHT, _CAPTION_HEIGHT = 15.5, 45  # points
_PAGE_SHAPE = 1.55  # the text's height over its width
_SUFFIXES = {"image/png": "png", "image/jpeg": "jpg", "image/svg+xml": "svg"}
_BREAKS = {"rule": "divider-rule()", "page": "pagebreak(weak: true)"}
_FONT_SIZE = re.compile(rb"(<text [^<>]*?font-size: )([\d.]+)")
_QUADS = {"quad": "1em", "qquad": "2em"}


class BlockWriter:
    def __init__(
        self, inline: InlineTypst, drawings: Mapping[int, bytes], folder: str, line: float
    ) -> None:
        """`drawings` holds each chart's SVG by its `id()`. `line` is the text's width in points."""
        self.inline, self._drawings, self._folder, self._line = inline, drawings, folder, line
        self._unnamed: dict[int, str] = {}
        self.pictures: dict[str, bytes] = {}

    def flow(self, body: Sequence[Node], depth: int = 0) -> str:
        groups = list(_grouped(body if depth else tall_tables_first(body, self._page_share)))
        calls: list[str] = []
        firsts = [group[0] for group in groups]
        floats = {} if depth else floating_tables(firsts, self.inline.language)
        for at, (node, *others) in enumerate(groups):
            before = groups[at - 1][-1] if at else None
            after = groups[at + 1][0] if at + 1 < len(groups) else None
            if at in floats.values():
                calls.append("place.flush()")
            if isinstance(node, TableNode):
                writer = TableWriter(node, self.inline, self._room(depth) / _TABLE_SIZE)
                calls += writer.calls(floats=at in floats)
            elif is_step(node):
                steps = (self._step(n, depth) for n in (node, *others) if isinstance(n, Equation))
                calls.append(call("steps", *steps))
            elif isinstance(node, Figure):
                # A heading would be left with nothing under it.
                calls.append(self._figure(node, not depth and not isinstance(before, Heading)))
            elif isinstance(node, nodes.Paragraph) and isinstance(after, Equation | nodes.Notice):
                calls.append(call("lead-in", *self._node(node, depth)))
            else:
                calls += self._node(node, depth)
        return "\n\n".join(f"#{code}" for code in calls)

    def contents(self, body: Sequence[Node]) -> str:
        """For each heading of levels 1 and 2: its label, level, number and words."""
        return array(
            "\n  " + array([self._anchor(h), str(h.level), string(h.number), self._repeated(h)])
            for h in listed_headings(body)
        )

    def picture(self, image: Image) -> str:
        """The path of its file."""
        name = sha256(image.data).hexdigest()[:12]
        path = f"{self._folder}/{name}.{_SUFFIXES[image.media_type]}"
        self.pictures[path] = image.data
        return string(path)

    def _node(self, node: Node, depth: int) -> list[str]:
        content, optional = self.inline.content, self.inline.optional
        match node:
            case Heading():
                return [self._heading(node)]
            case nodes.Paragraph(text, small):
                return [call("fine-print" if small else "par", content(text))]
            case Equation():
                return [call("equation", *self._pieces(node, self._room(depth)))]
            case Listing(items, start):
                bodies = [f"[{self.flow(item, depth + 1)}]" for item in items]
                return [call("list" if start is None else "enum", *bodies, start=start)]
            case nodes.Quote(body):
                return [call("quote", f"[{self.flow(body, depth + 1)}]", block=True)]
            case nodes.Code(text):
                return [call("code-block", self.inline.verbatim(text.rstrip()))]
            case nodes.Notice(level, title, text):
                return [call("notice", string(level), content(text), title=optional(title))]
            case nodes.Break(kind) if kind == "rule" or not depth:  # no page ends inside a list
                return [_BREAKS[kind]]
        return []

    def _page_share(self, node: TableNode | Figure) -> float:
        """Roughly, how much of a page's height it takes. A user's picture is not measured."""
        if isinstance(node, TableNode):
            height = _ROW_HEIGHT * (len(node.head) + len(node.rows))
        elif isinstance(node.content, Chart):
            wide, tall = _size(self._drawings[id(node.content)])
            height = (node.size or 1.0) * self._line * tall / wide
        else:
            return 0
        return (height + _CAPTION_HEIGHT) / (_PAGE_SHAPE * self._line)

    def _room(self, depth: int) -> float:
        return max(self._line - depth * _INDENT, self._line / 3)

    def _heading(self, heading: Heading) -> str:
        """Its supplement is its text as the running head repeats it."""
        code = call(
            "heading",
            self.inline.content(heading.text),
            level=heading.level,
            numbering=f"(..) => {string(heading.number)}" if heading.number else None,
            supplement=f"[#{self._repeated(heading)}]",
        )
        return f"{code}#{self._anchor(heading)}"

    def _repeated(self, heading: Heading) -> str:
        return self.inline.content(unlinked(heading.text))

    def _anchor(self, node: Heading | Figure) -> str:
        unnamed = self._unnamed.setdefault(id(node), f"part:{len(self._unnamed) + 1}")
        return self.inline.label(node.id or unnamed)

    def _step(self, step: Equation, depth: int) -> str:
        formulas = self._pieces(step, 0.7 * self._room(depth))
        return "\n  " + array([self.inline.content(step.label), array(formulas)])

    def _pieces(self, equation: Equation, room: float) -> Iterator[str]:
        """Formulas between which a line may break, and the spaces between them."""
        for at, part in enumerate(equation.parts):
            if quad := re.match(r"\s*\\(q?quad)(?![A-Za-z])", part):
                part = part[quad.end() :]
            if at:
                yield _QUADS[quad[1]] if quad else "0.28em"
            for piece in pieces(part, room / _TEXT_SIZE):
                yield call("displayed", self.inline.formula(piece))

    def _figure(self, figure: Figure, may_float: bool) -> str:
        content, size = figure.content, figure.size
        if isinstance(content, Chart):
            if content.grid:  # squared paper shares a page with the table that it follows
                size, may_float = size or 0.75, False
            size = size or 1.0
            drawing = _lettered_for(self._drawings[id(content)], size * self._line)
            image = Image(drawing, "image/svg+xml", content.alt)
        else:
            image = content
        alt = image.alt or self.inline.language.plain(figure.caption) or figure.label
        return call(
            "report-figure",
            self.picture(image),
            id=self._anchor(figure),
            name=self.inline.optional(figure.label),
            caption=self.inline.optional(figure.caption),
            alt=string(alt) if alt else None,
            width=f"{size:.1%}" if size else None,
            floats=may_float and bool(figure.label),
        )


def _grouped(body: Iterable[Node]) -> Iterator[list[Node]]:
    """The steps of one calculation together, and every other node alone."""
    for are_steps, run in groupby(body, is_step):
        if are_steps:
            yield list(run)
        else:
            yield from ([node] for node in run)


def _size(svg: bytes) -> tuple[float, float]:
    wide, tall = re.findall(rb'viewBox="\S+ \S+ (\S+) ([^"]+)', svg)[0]
    return float(wide), float(tall)


def _lettered_for(svg: bytes, points: float) -> bytes:
    """A chart that is to be enlarged to this width, with text that will not grow with it."""
    scale = min(1.0, _size(svg)[0] / points)
    return _FONT_SIZE.sub(lambda found: b"%s%.2f" % (found[1], float(found[2]) * scale), svg)
