"""How much room things take on a slide, by the widths of our fonts.

One deck serves a browser and Typst, so each size is the larger of the two that they would give.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from math import ceil

from reportgen.document import nodes
from reportgen.document.nodes import Equation, Figure, Listing, Node, Paragraph, TableNode
from reportgen.document.text import LineBreak, Math, Styled, Text
from reportgen.language import Language
from reportgen.language.tex import tree as t
from reportgen.language.tex.parser import parse
from reportgen.render.maths.lines import formula_width
from reportgen.render.maths.mathml import mathml
from reportgen.render.outline import is_step
from reportgen.render.slides.pictures import least_height
from reportgen.render.slides.slide import (
    GAP,
    INDENT,
    LABEL,
    LABEL_WIDTH,
    LEADING,
    SMALL,
    STEP,
    TABLE,
    TEXT,
    TITLE,
    WIDTH,
)
from reportgen.render.tables.layout import Sized
from reportgen.render.typst.table import TableWriter
from reportgen.render.typst.text import InlineTypst

_SPACE, _SLACK = 0.21, 1.02
_RULE = 0.4  # ems around a table's rule
_AROUND_STEP, _BETWEEN_LINES, _NOTICE_PADDING = 14, 0.3, 24


class Ruler:
    def __init__(self, language: Language) -> None:
        self._inline = InlineTypst(language, set())
        self._word_widths = cache(self._inline.word_widths)

    def height(self, body: Sequence[Node], room: float = WIDTH) -> float:
        """Steps follow one another without a gap."""
        steps = list(map(is_step, body))
        gaps = sum(not (steps[at - 1] and steps[at]) for at in range(1, len(body)))
        return sum(self._node(node, room) for node in body) + GAP * gaps

    def title(self, text: Text) -> float:
        """With the space under it."""
        return self.text(text, TITLE, WIDTH, bold=True) + 8

    def text(self, text: Text, size: float, room: float, bold: bool = False) -> float:
        lines, start = 0, 0
        for at, piece in enumerate([*text, LineBreak()]):
            if isinstance(piece, LineBreak):
                widths = self._word_widths(text[start:at], bold)
                lines += len(_wrapped(widths, room / size / _SLACK, _SPACE))
                start = at + 1
        return size * (lines * LEADING + _overhang(text))

    def _node(self, node: Node, room: float) -> float:
        match node:
            case Paragraph(text, small):
                return self.text(text, SMALL if small else TEXT, room)
            case Equation(parts, ()):
                return self._formulas(parts, TEXT, room)
            case Equation(parts, label):
                words = self.text(label, LABEL, LABEL_WIDTH - LABEL)
                return max(words, self._formulas(parts, STEP, room - LABEL_WIDTH)) + _AROUND_STEP
            case Listing(items):
                each = [self.height(item, room - INDENT) for item in items]
                return sum(each) + GAP * (len(items) - 1)
            case nodes.Quote(body):
                return self.height(body, room - INDENT)
            case nodes.Code(text):
                lines = (
                    (Styled("code", (line.expandtabs(4).replace(" ", "x"),)),)
                    for line in text.splitlines()
                )
                return (
                    sum(self.text(line, TABLE, room - INDENT) for line in lines) + _NOTICE_PADDING
                )
            case nodes.Notice(_, title, text):
                words = self.text((Styled("strong", (title, " ")), *text), STEP, room - INDENT)
                return words + _NOTICE_PADDING
            case TableNode():
                frame, rows = self.table(node, room)
                return frame + sum(rows)
            case Figure():
                return least_height(node)
        return 0

    def columns(self, table: TableNode, room: float = WIDTH) -> TableWriter:
        return TableWriter(table, self._inline, room / TABLE)

    def table(self, table: TableNode, wide: float = WIDTH) -> tuple[float, list[float]]:
        """What every part of it repeats, and the height of each row."""
        writer = self.columns(table, wide)
        gap, widths = writer.sizes()

        def row(cells: list[Sized], bold: bool) -> float:
            rooms = [sum(widths[at] for at in sized.columns) - gap for sized in cells]
            heights = (
                TABLE * (LEADING + _overhang(sized.cell.text))
                if sized.width <= room
                else self.text(sized.cell.text, TABLE, room * TABLE, bold)
                for sized, room in zip(cells, rooms, strict=True)
            )
            return max(heights, default=0)

        head = sum(row(cells, True) + TABLE * _RULE / 2 for cells in writer.layout.head)
        note = self.text(table.note, SMALL, wide) + 6 if table.note else 0
        rows, last = [], "body"
        for own, cells in zip(table.rows, writer.layout.body, strict=True):
            is_ruled = own.kind not in ("body", "gap", last)
            rule = TABLE * _RULE / 2 if is_ruled else 0
            rows.append(row(cells, own.kind in ("total", "subhead")) + rule)
            last = own.kind
        return head + note + TABLE * _RULE, rows

    def _formulas(self, parts: Sequence[str], size: float, room: float) -> float:
        lines = formula_lines(parts, room / size)
        heights = (max(formula_height(parse(part)) for part in line) for line in lines if line)
        return size * (sum(heights) + _BETWEEN_LINES * (len(lines) - 1))


def formula_lines(parts: Sequence[str], ems: float) -> list[list[str]]:
    lines = _wrapped(map(widest, parts), ems, 0.3)
    return [[parts[at] for at in line] for line in lines]


def widest(tex: str) -> float:
    return max(formula_width(parse(tex)), mathml(tex, True).width)


def formula_height(tree: t.Tree, display: bool = True) -> float:
    """In ems."""
    match tree:
        case t.Letters(text):
            return 1.6 if display and text in ("∑", "∏", "∫") else LEADING
        case t.Group(items):
            return max((formula_height(item, display) for item in items), default=LEADING)
        case t.Scripted(base, scripts):
            has_limits = display and t.nucleus(tree).text in t.WITH_LIMITS
            return formula_height(base, display) + len(scripts) * (0.8 if has_limits else 0.08)
        case t.Accented(base):
            return formula_height(base, display)
        case t.Fraction(above, below):
            both = formula_height(above, False) + formula_height(below, False)
            return both * (0.95 if display else 0.65)
        case t.Root(body):
            return formula_height(body, display) + 0.2
        case t.Fenced(_, body):
            return formula_height(body, display) * 1.05
        case t.Matrix(rows):
            return sum(formula_height(t.Group(tuple(row)), False) + 0.2 for row in rows)


def _overhang(text: Text) -> float:
    """In ems, how far its fractions and matrices push its lines apart."""
    heights = (formula_height(parse(piece.tex), False) for piece in text if isinstance(piece, Math))
    return sum(height - LEADING for height in heights if height > LEADING + 0.2)


def _wrapped(widths: Iterable[float], room: float, space: float) -> list[list[int]]:
    """The places of the words on each line. A word that is longer than a line takes several."""
    lines: list[list[int]] = [[]]
    used = -space
    for at, width in enumerate(widths):
        if lines[-1] and used + space + width > room:
            lines.append([])
            used = -space
        lines[-1].append(at)
        lines += [[] for _ in range(ceil(width / max(room, 1)) - 1)]
        used += space + width
    return lines
