"""Tables with few rules, heads that repeat on each page, and decimal marks in line."""

from reportgen.document.nodes import Cell, Row, TableNode
from reportgen.render.docx.markup import KEEP, paragraph, twips, w
from reportgen.render.docx.text import STRONG, Runs
from reportgen.render.tables.breaks import MOST_ROWS_KEPT_WHOLE, page_starts
from reportgen.render.tables.cells import placed
from reportgen.render.tables.estimate import Panel, blanks, panels

# Ems. Calibri's digits are 0.51, but a reader that lacks it substitutes a wider font.
_DIGIT = 0.6
_LOOKS = {"total": STRONG, "subhead": STRONG, "subtotal": frozenset({"emphasis"})}


def table(whole: TableNode, runs: Runs, room: float, indent: float) -> str:
    parts = panels(whole, runs.language, room - indent, _DIGIT)
    return "".join(_Grid(panel, runs).markup(indent) for panel in parts)


class _Grid:
    def __init__(self, panel: Panel, runs: Runs) -> None:
        self.panel, self.table, self.runs = panel, panel.table, runs
        self.rows = self.table.head + self.table.rows
        self.widths = [twips(width) for width in panel.widths]
        short = len(self.table.rows) <= MOST_ROWS_KEPT_WHOLE
        self.starts = set() if short else page_starts(self.table.rows) - {0}

    def markup(self, indent: float) -> str:
        table = self.table
        inset = w("ind", left=twips(indent)) if indent else ""
        caption = self.runs.caption(table.label, table.caption, table.id)
        ruled = [_rule(side, 8) for side in ("top", "bottom")]
        ruled += [_rule(side, 2) for side in ("insideH", "insideV")]
        properties = w(
            "tblPr",
            w("tblStyle", val="ReportTable"),
            w("tblW", w=sum(self.widths), type="dxa"),
            w("tblInd", w=twips(indent), type="dxa"),
            w("tblBorders", *ruled) if table.blank else "",
            w("tblLayout", type="fixed"),
            w("tblLook", val="0620"),
        )
        grid = w("tblGrid", *(w("gridCol", w=width) for width in self.widths))
        rows = [self.row(index, row) for index, row in enumerate(self.rows)]
        # A paragraph always follows, or Word would join this table to the next.
        end = paragraph("FinePrint" if table.note else "TableEnd", self.runs(table.note), inset)
        lead = paragraph("TableCaption", caption, inset) if caption else ""
        if not rows:
            return lead + end
        return lead + w("tbl", properties, grid, *rows) + end

    def row(self, index: int, row: Row) -> str:
        head = index < len(self.table.head)
        height = w("trHeight", val=twips(24)) if self.table.blank and not head else ""
        properties = w("trPr", w("cantSplit"), height, w("tblHeader") if head else "")
        cells = (self.cell(index, row, *cell) for cell in placed(row, len(self.widths)))
        return w("tr", properties, *cells)

    def cell(self, index: int, row: Row, start: int, cell: Cell) -> str:
        heads, column = len(self.table.head), self.panel.columns[start]
        head = index < heads
        summed = row.kind == "total" and self.rows[index - 1].kind != "total"
        borders = _rule("top", 4) if summed else ""
        if index == heads - 1 or (head and cell.text):
            borders += _rule("bottom", 4)
        level = "bottom" if head else "center"
        properties = w(
            "tcPr",
            w("tcW", w=sum(self.widths[start : start + cell.span]), type="dxa"),
            w("gridSpan", val=cell.span) if cell.span > 1 else "",
            w("tcBorders", borders) if borders else "",
            w("vAlign", val=level) if head or self.table.blank else "",
        )
        if cell.span > 1:
            side = "center" if head or row.kind == "gap" else "left"
            spaces = ""
        else:
            side = "right" if column.numeric else "left"
            padding = column.head_padding if head else column.padding
            spaces = blanks(padding(cell.text, self.runs.language))
        looks = STRONG if head else _LOOKS.get(row.kind, frozenset())
        content = self.runs((*cell.text, spaces) if spaces else cell.text, looks)
        style, keep = f"TableText{self.panel.size}", KEEP if self.stays_with_next(index) else ""
        return w("tc", properties, paragraph(style, content, keep, w("jc", val=side)))

    def stays_with_next(self, index: int) -> bool:
        if index == len(self.rows) - 1:
            return bool(self.table.note)
        return index + 1 - len(self.table.head) not in self.starts


def _rule(side: str, eighths: int) -> str:
    return w(side, val="single", sz=eighths, color="000000")
