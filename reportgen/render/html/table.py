"""A table as HTML: digits aligned on the decimal mark and, on paper, every column on the page.

Printing cuts a wide table off in silence, so it is fitted here, by the widths of our fonts.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from reportgen.document.nodes import TableNode
from reportgen.document.text import Text
from reportgen.render.html.text import InlineHtml
from reportgen.render.maths.written import copy_only
from reportgen.render.tables.breaks import (
    MOST_ROWS_KEPT_WHOLE,
    column_runs,
    page_starts,
    span_within,
)
from reportgen.render.tables.cells import is_across
from reportgen.render.tables.layout import LONGEST_WORD, PROSE, SHORT_TEXT, Sized, TableLayout

SETTINGS = {"loose": (9.5, 2.0), "normal": (9.5, 1.3), "tight": (8.5, 0.7)}
"""The type size in points and the gap between columns in ems, as in the stylesheets."""
WIDEST_LOOSE, SCREEN = 28.0, 45.0
"""In ems: the widest table that is set loose, and a line on a screen."""


@dataclass(frozen=True)
class HtmlTablePart:
    html: str
    kind: str


class HtmlTable:
    def __init__(self, table: TableNode, inline: InlineHtml) -> None:
        self._table, self._inline = table, inline
        self._layout = TableLayout(table, inline.language, self._word_widths, PROSE)
        self._columns = self._layout.columns
        self._all = list(range(len(self._columns)))
        self._counts = self._layout.count_widths()

    def for_screen(self) -> HtmlTablePart:
        return self._part(self._all, self._settings()[0], SCREEN)

    def with_widths(self, widths: Sequence[float]) -> str:
        """The table whole, in columns of so many ems."""
        sizes = [f"{width:.2f}em" for width in widths]
        return self._part(self._all, "normal", sum(widths), sizes).html

    def fits(self, points: float) -> bool:
        """Whether the table can be printed whole in this width."""
        return sum(self._widths("tight")) <= points / SETTINGS["tight"][0]

    def for_paper(self, points: float) -> list[HtmlTablePart]:
        """The table whole, tighter if need be, or else in runs of columns that repeat the stub."""
        for setting in self._settings():
            room = points / SETTINGS[setting][0]
            if sum(self._widths(setting)) <= room:
                return [self._part(self._all, setting, room)]
        runs = column_runs(self._widths("tight"), self._layout.stub, room)
        return [self._part(run, "tight", room) for run in runs]

    def _settings(self) -> list[str]:
        """Those to try, the loosest first."""
        gap = SETTINGS["loose"][1]
        if self._table.blank or sum(column.full + gap for column in self._columns) > WIDEST_LOOSE:
            return ["normal", "tight"]
        return list(SETTINGS)

    def _widths(self, setting: str) -> list[float]:
        least = [self._counts.get(i, column.least) for i, column in enumerate(self._columns)]
        return self._layout.spanned(least, SETTINGS[setting][1])

    def _word_widths(self, text: Text, bold: bool) -> list[float]:
        return self._inline.word_widths(text, "sans-bold" if bold else "sans")

    def _sizes(self, columns: list[int], gap: float, room: float) -> list[str]:
        """The CSS width of each column; none where its text decides."""
        if not self._table.blank:
            return [f"{self._counts[i] + gap:.2f}em" if i in self._counts else "" for i in columns]
        # What is given takes the room that it needs, and the blanks share the rest.
        shown = [self._columns[index] for index in columns]
        given = sum(min(column.full, PROSE) + gap for column in shown if not column.empty)
        share = (1 - given / room) / max(sum(column.empty for column in shown), 1)
        blank = f"{min(max(share, 0), 0.22):.1%}"
        given_sizes = (f"{c.full + gap:.2f}em" if c.full <= SHORT_TEXT else "" for c in shown)
        return [blank if c.empty else size for c, size in zip(shown, given_sizes, strict=True)]

    def _part(
        self, columns: list[int], setting: str, room: float, sizes: Sequence[str] = ()
    ) -> HtmlTablePart:
        html, rows = "", self._table.rows
        sizes = sizes or self._sizes(columns, SETTINGS[setting][1], room)
        if any(sizes):
            cols = "".join(f'<col style="width:{size}">' if size else "<col>" for size in sizes)
            html += f"<colgroup>{cols}</colgroup>"
        if head := [self._cells(cells, columns, head=True) for cells in self._layout.head]:
            html += "<thead>" + "".join(f"<tr>{cells}</tr>\n" for cells in head) + "</thead>"
        html += "<tbody>"
        starts = page_starts(rows) | {0}
        for index, (row, cells) in enumerate(zip(rows, self._layout.body, strict=True)):
            if is_across(row):
                text = self._inline.text(cells[0].cell.text)
                line = f'<td colspan="{len(columns)}"><span class="across">{text}</span></td>'
            else:
                line = self._cells(cells, columns, head=False)
            kinds = {row.kind: row.kind != "body", "tied": index not in starts}
            html += f"<tr{_classes(kinds)}>{line}</tr>\n"
        looks = {
            setting: True,
            "whole": len(rows) <= MOST_ROWS_KEPT_WHOLE,
            "blank": self._table.blank,
        }
        widths = self._widths(setting)
        start = f'<table style="--ems:{sum(widths[index] for index in columns):.1f}">'
        return HtmlTablePart(f"{start}{html}</tbody></table>", _names(looks))

    def _cells(self, cells: list[Sized], columns: list[int], head: bool) -> str:
        spans = ((sized, span_within(columns, sized.start, sized.cell.span)) for sized in cells)
        return "".join(self._cell(sized, span, head) for sized, span in spans if span)

    def _cell(self, sized: Sized, span: int, head: bool) -> str:
        column, html = self._columns[sized.start], self._inline.cell(sized.cell.text)
        spanning = sized.cell.span > 1
        kinds = {
            "span": spanning and bool(html),
            "num": column.numeric and not spanning,
            "centred": column.centred and not spanning,
            "empty": head and column.empty,
            "stub": sized.start == 0 and self._layout.stub > 0 and not spanning,
        }
        is_heading = bool(html) and (head or sized.start < self._layout.stub)
        if not self._inline.on_paper:
            html += _place_holder(html, span)
        # Spans and not divs, each of which would start a new row in a spreadsheet.
        if sized.longest > LONGEST_WORD and sized.tail is None:
            html = f'<span class="long-word" style="width:{LONGEST_WORD:g}em">{html}</span>'
        elif not head and sized.tail is None and sized.width > PROSE:
            html = f'<span class="prose">{html}</span>'
        elif kinds["num"] and sized.width and abs(shift := column.shift(sized)) > 0.1:
            side = "right" if shift > 0 else "left"
            html = f'<span style="margin-{side}:{abs(shift):.2f}em">{html}</span>'
        elif head and kinds["span"]:
            html = f'<span class="spanner">{html}</span>'
        attributes = _classes(kinds)
        if span > 1:
            attributes += f' colspan="{span}"'
        if is_heading:
            return f'<th scope="{"col" if head else "row"}"{attributes}>{html}</th>'
        return f"<td{attributes}>{html}</td>"


def _place_holder(html: str, span: int) -> str:
    """Copied as plain text, an empty cell and the columns under a span would get no tab."""
    if span > 1:
        return copy_only(" " + "\t" * (span - 1))
    return "" if html else copy_only(" ")


def _names(kinds: dict[str, bool]) -> str:
    return " ".join(kind for kind, holds in kinds.items() if holds)


def _classes(kinds: dict[str, bool]) -> str:
    return f' class="{names}"' if (names := _names(kinds)) else ""
