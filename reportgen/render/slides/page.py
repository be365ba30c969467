"""A deck as one HTML file, which reveal.js shows."""

import re
from functools import cache
from itertools import groupby, takewhile

from markupsafe import Markup

from reportgen.document.nodes import Node, TableNode
from reportgen.document.text import Math
from reportgen.render.context import RenderContext
from reportgen.render.html.blocks import Body
from reportgen.render.html.page import fill
from reportgen.render.html.table import HtmlTable
from reportgen.render.html.text import InlineHtml
from reportgen.render.slides.ruler import Ruler
from reportgen.render.slides.slide import WIDTH, Deck, Slide
from reportgen.render.tables.cells import placed
from reportgen.resources import BUNDLED

_NEVER_PRINTED_IN_PARTS = 10_000  # points in a line
_LIBRARY_SLOT = "<!--reportgen:library-->"


def page_of(deck: Deck, context: RenderContext) -> str:
    writer = _Writer(context)
    slides = [writer.slide(slide) for slide in deck.slides]
    values = {"slides": slides, "library": Markup(_LIBRARY_SLOT)}
    page = fill("slides.html", deck.document, values, "slides", context)
    page = writer.body.with_charts(page, list(deck.pictures.values()))
    return page.replace(_LIBRARY_SLOT, _library(), 1)


class _Writer:
    def __init__(self, context: RenderContext) -> None:
        self._inline, self._ruler = InlineHtml(context, on_paper=False), Ruler(context.language)
        self.body = Body(self._inline, _NEVER_PRINTED_IN_PARTS)

    def slide(self, slide: Slide) -> dict[str, object]:
        return {
            "kind": slide.kind,
            "label": slide.label,
            "title": Markup(self._inline.text(slide.title)),
            "section": Markup(self._inline.text(slide.section)),
            "body": Markup(self._flow(slide.body, WIDTH / slide.zoom)),
            "zoom": slide.zoom,
            "notes": Markup(self.body.flow(slide.notes)),
        }

    def _flow(self, body: tuple[Node, ...], room: float) -> str:
        html: list[str] = []
        for are_tables, run in groupby(body, lambda node: isinstance(node, TableNode)):
            nodes = list(run)
            html += [self._table(n, room) for n in nodes if isinstance(n, TableNode)]
            if not are_tables:
                html.append(self.body.flow(nodes))
        return "\n".join(html)

    def _table(self, table: TableNode, room: float) -> str:
        gap, widths = self._ruler.columns(table, room).sizes()
        grid = HtmlTable(table, self._inline).with_widths(widths)
        note = f'<p class="note">{self._inline.text(table.note)}</p>' if table.note else ""
        given = f' data-given="{count}"' if (count := _given(table)) else ""
        sizes = f"--gap:{gap:.2f}em;--wide:{sum(widths):.2f}em"
        return f'<figure class="table" style="{sizes}"{given}>{grid}{note}</figure>'


def _given(table: TableNode) -> int:
    """How many columns of a worksheet hold its data. None of a two-way table's are worked out."""
    if not table.worked or not table.head:
        return 0
    heads = [cell.text for _, cell in placed(table.head[-1], 0)][table.stub :]
    symbols = [p.tex if isinstance(p, Math) else "" for text in heads for p in text[:1]]
    if len(table.head) > 1 and not any(symbols):
        return 0
    bare = takewhile(re.compile(r"[a-z]_\{?\w+\}?").fullmatch, symbols)
    return table.stub + max(len(list(bare)), 1)


@cache
def _library() -> str:
    def read(name: str) -> str:
        return (BUNDLED / "reveal" / name).read_text("utf-8")

    licences = "\n".join(map(read, ("LICENSE-reveal.txt", "LICENSE-marked.txt")))
    # Inside a script, "<!--" would hide the tag that ends it.
    script = (read("reveal.js") + "\n" + read("notes.js")).replace("<!--", r"\x3C!--")
    return f"<style>{read('reveal.css')}</style>\n<script>/*\n{licences}*/\n{script}</script>"
