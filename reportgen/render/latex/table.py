"""Tables with booktabs' rules: in one piece if they are short, else as a longtable."""

import math
from collections.abc import Iterator

from reportgen.document.nodes import Cell, Row, TableNode
from reportgen.render.latex.text import InlineLatex, anchor
from reportgen.render.tables.breaks import page_starts
from reportgen.render.tables.cells import placed
from reportgen.render.tables.estimate import GUTTER, Panel, breadth, continued, panels

_DIGIT = 0.5  # ems, in Latin Modern
_LOOKS = {"total": r"\bfseries ", "subtotal": r"\itshape ", "subhead": r"\bfseries "}


def table(whole: TableNode, inline: InlineLatex, width: float, height: float) -> str:
    parts = panels(whole, inline.language, width, _DIGIT)
    return "\n\n".join(_Grid(panel, inline).source(whole, height) for panel in parts)


def _phantom(padding: str) -> str:
    return rf"\phantom{{{padding}}}" if padding else ""


def _multicolumn(span: int, column: str, text: str) -> str:
    return rf"\multicolumn{{{span}}}{{{column}}}{{{text}}}"


class _Grid:
    def __init__(self, panel: Panel, inline: InlineLatex) -> None:
        self.panel, self.table, self.inline = panel, panel.table, inline
        self.count = len(panel.columns)
        self.gutter = GUTTER * _DIGIT * panel.size

    def source(self, whole: TableNode, height: float) -> str:
        caption = anchor(self.table.id) + self.inline.titled(self.table.label, self.table.caption)
        head, body, note = [*self.head()], [*self.body()], self.inline.boxed(self.table.note)
        columns = " ".join(self.column(index, 1, "p") for index in range(self.count))
        if self.height() < height * 0.5:
            grid = [rf"\begin{{tabular}}{{{columns}}}", *head, *body, r"\bottomrule\end{tabular}"]
            lines = [r"\begin{together}", rf"\reportcaption{{{caption}}}", *grid]
            if note:
                lines.append(rf"\tablenote{{{note}}}")
            lines.append(r"\end{together}")
        else:
            again = self.inline.boxed(continued(whole, self.inline.language))
            lines = [
                rf"\begin{{longtable}}[l]{{{columns}}}",
                *[rf"\longcaption{{{self.count}}}{{{caption}}}\\", *head, r"\endfirsthead"],
                *[rf"\longcaption{{{self.count}}}{{{again}}}\\", *head, r"\endhead"],
                r"\bottomrule\endfoot",
                *body,
                r"\end{longtable}",
            ]
            if note:
                lines.append(rf"\longnote{{{note}}}")
        opening = rf"\begin{{reporttable}}{{{self.panel.size}}}"
        if self.table.blank:
            opening += r"\squared"
        return "\n".join([opening, *lines, r"\end{reporttable}"])

    def head(self) -> Iterator[str]:
        yield r"\toprule"
        for row in self.table.head:
            cells = [*placed(row, self.count)]
            yield " & ".join(self.head_cell(*cell) for cell in cells) + r" \\"
            if row is not self.table.head[-1]:
                under = [(at + 1, at + cell.span) for at, cell in cells if cell.text]
                yield "".join(rf"\cmidrule(lr){{{first}-{last}}}" for first, last in under) + "%"
        if self.table.head:
            yield r"\midrule"

    def head_cell(self, start: int, cell: Cell) -> str:
        text = self.inline.boxed(cell.text)
        if cell.span == 1:
            padding = self.panel.columns[start].head_padding(cell.text, self.inline.language)
            text += _phantom(padding)
        return _multicolumn(cell.span, self.column(start, cell.span, "b", cell.span > 1), text)

    def body(self) -> Iterator[str]:
        rows, starts = self.table.rows, page_starts(self.table.rows)
        for index, row in enumerate(rows):
            if index and row.kind == "total" and rows[index - 1].kind != "total":
                yield r"\midrule"
            elif index and self.table.blank:
                yield r"\hline"
            elif index and row.kind == "subhead":
                yield r"\addlinespace"
            yield self.row(row) + (r" \\" if index + 1 in starts else r" \\*")

    def row(self, row: Row) -> str:
        look, cells = _LOOKS.get(row.kind, ""), []
        for start, cell in placed(row, self.count):
            if cell.span > 1:
                column = self.column(start, cell.span, "p", centred=row.kind == "gap")
                cells.append(_multicolumn(cell.span, column, look + self.inline.boxed(cell.text)))
                continue
            padding = self.panel.columns[start].padding(cell.text, self.inline.language)
            # Bold and italic digits are wider, and would fall out of line.
            own = look if cell.text and not self.panel.columns[start].numeric else ""
            cells.append(own + self.inline.boxed(cell.text) + _phantom(padding))
        return " & ".join(cells)

    def column(self, start: int, span: int, kind: str, centred: bool = False) -> str:
        """`kind` is LaTeX's: a row's "p" cells line up at the top, and its "b" cells below."""
        numeric = span == 1 and self.panel.columns[start].numeric
        side = "R" if numeric else "L"
        if centred:
            side = "C"
        rule = "|" if self.table.blank and kind == "p" and start + span < self.count else ""
        return f"{side}{{{kind}}}{{{self.room(start, span):.1f}pt}}{rule}"

    def room(self, start: int, span: int) -> float:
        return max(1.0, sum(self.panel.widths[start : start + span]) - self.gutter)

    def height(self) -> float:
        unit = _DIGIT * self.panel.size
        lines = 0
        for row in self.table.head + self.table.rows:
            needs = [
                breadth(self.inline.language.plain(cell.text)) * unit / self.room(at, cell.span)
                for at, cell in placed(row, self.count)
            ]
            lines += math.ceil(max(1, *needs))
        return lines * self.panel.size * (2.2 if self.table.blank else 1.35)
