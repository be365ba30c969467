"""A document's nodes as HTML."""

import re
from base64 import b64encode
from collections.abc import Iterable
from itertools import count, groupby

from markupsafe import Markup

from reportgen.document import nodes
from reportgen.document.chart import Chart
from reportgen.document.nodes import Equation, Figure, Heading, Image, Listing, Node, TableNode
from reportgen.document.text import unlinked
from reportgen.render.characters import escaped
from reportgen.render.fonts import width
from reportgen.render.html.table import HtmlTable, HtmlTablePart
from reportgen.render.html.text import InlineHtml
from reportgen.render.outline import is_step

PRINTED_SIZE, STEP_SHARE = 10.5, 0.7
"""The type size on paper, in points, and the share of a line that a step's formula has."""
INDENT = 20
"""In points, of a list or a quotation."""
_CHART_SLOT = "<!--chart-->"
_AFTER_NUMBER = 0.79
"""In ems, from a heading's number to its words: a space, and the margin in report.css."""


class Body:
    def __init__(self, inline: InlineHtml, paper_width: float) -> None:
        """`paper_width` is that of a printed line, in points. A browser may print the page too."""
        self._inline, self._text, self._paper_width = inline, inline.text, paper_width
        self._anchors: dict[int, str] = {}

    def flow(self, body: Iterable[Node], depth: int = 0) -> str:
        """With a slot for each chart, which `with_charts` fills."""
        html = []
        for are_steps, run in groupby(body, is_step):
            part = "\n".join(self._node(node, depth) for node in run)
            html.append(f'<table class="steps">\n{part}\n</table>' if are_steps else part)
        return "\n".join(html)

    def with_charts(self, flow: str, drawings: list[bytes]) -> str:
        numbers = count()

        def chart(_: object) -> str:
            number = next(numbers)
            # Ids are shared by the whole page. Text is escaped, so it cannot match.
            return re.sub(r'( id="|href="#|="url\(#)', rf"\1c{number}-", drawings[number].decode())

        return re.sub(_CHART_SLOT, chart, flow)

    def entry(self, heading: Heading) -> dict[str, object]:
        """Its line in the table of contents."""
        return {
            "level": heading.level,
            "number": heading.number,
            "text": Markup(self._text(unlinked(heading.text))),
            "id": self._anchor(heading),
        }

    def _node(self, node: Node, depth: int) -> str:
        match node:
            case Heading():
                return self._heading(node)
            case nodes.Paragraph(text, small):
                kind = ' class="small"' if small else ""
                return f"<p{kind}>{self._text(text)}</p>"
            case Equation():
                return self._equation(node, depth)
            case Listing():
                return self._listing(node, depth)
            case nodes.Quote(body):
                return f"<blockquote>{self.flow(body, depth + 1)}</blockquote>"
            case nodes.Code(text):
                return f"<pre><code>{escaped(text.rstrip())}</code></pre>"
            case nodes.Notice(level, title, text):
                lead = f'<strong class="lead">{escaped(title)}</strong> ' if title else ""
                return f'<p class="notice {level}" role="note">{lead}{self._text(text)}</p>'
            case TableNode():
                return self._table(node, depth)
            case Figure():
                return self._figure(node)
            case nodes.Break(kind):
                return f'<hr class="{kind}">'

    def _anchor(self, heading: Heading) -> str:
        return heading.id or self._anchors.setdefault(id(heading), f"part:{len(self._anchors) + 1}")

    def _heading(self, heading: Heading) -> str:
        tag = f"h{min(heading.level + 1, 6)}"
        plain, text = escaped(self._inline.language.plain(heading.text)), self._text(heading.text)
        attributes = f'{_id(self._anchor(heading))} data-plain="{plain}"'
        if number := escaped(heading.number):
            hang = f"{width(heading.number, 'sans-bold') + _AFTER_NUMBER:.2f}em"
            attributes += f' data-number="{number}" style="padding-left:{hang};text-indent:-{hang}"'
            text = f'<span class="number">{number}</span> {text}'
        return f"<{tag}{attributes}>{text}</{tag}>"

    def _room(self, depth: int) -> float:
        """The width of a printed line, in points, inside so many lists or quotations."""
        return max(self._paper_width - depth * INDENT, self._paper_width / 3)

    def _equation(self, equation: Equation, depth: int) -> str:
        ems = self._room(depth) / PRINTED_SIZE
        if not equation.label:
            return self._inline.formulas.equation(equation.parts, ems)
        line = self._inline.formulas.equation(equation.parts, ems * STEP_SHARE)
        return f'<tr><th scope="row">{self._text(equation.label)}</th><td>{line}</td></tr>'

    def _listing(self, listing: Listing, depth: int) -> str:
        items = "".join(f"<li>{self.flow(item, depth + 1)}</li>" for item in listing.items)
        if (start := listing.start) is None:
            return f"<ul>{items}</ul>"
        return f'<ol start="{start}" style="counter-reset:list-item {start - 1}">{items}</ol>'

    def _table(self, table: TableNode, depth: int) -> str:
        html_table, room = HtmlTable(table, self._inline), self._room(depth)
        if self._inline.on_paper:
            return self._figures(table, html_table.for_paper(room), table.id)
        whole = [html_table.for_screen()]
        if html_table.fits(room):
            return self._figures(table, whole, table.id)
        # A screen scrolls a wide table. Paper cannot, and gets a few columns at a time.
        shown = self._figures(table, whole, table.id, " data-screen")
        return shown + self._figures(table, html_table.for_paper(room), "", " data-print hidden")

    def _figures(
        self, table: TableNode, parts: list[HtmlTablePart], id: str, attributes: str = ""
    ) -> str:
        note = f'<p class="note"><span>{self._text(table.note)}</span></p>' if table.note else ""
        continued = self._inline.language.word("page.continued")
        again = self._caption(TableNode((), (), (f"({continued})",), label=table.label))
        figures = []
        for part in parts:
            is_first, is_last = part is parts[0], part is parts[-1]
            start = f'<figure class="table {part.kind}"{_id(id) if is_first else ""}{attributes}>'
            caption = self._caption(table) if is_first else again
            grid = f'<div class="scroll" tabindex="0">{part.html}</div>'
            figures.append(f"{start}{caption}{grid}{note if is_last else ''}</figure>")
        return "\n".join(figures)

    def _figure(self, figure: Figure) -> str:
        picture = _CHART_SLOT if isinstance(figure.content, Chart) else image_tag(figure.content)
        look = 'class="figure"'
        if figure.size:
            look = f'class="figure sized" style="--size:{figure.size:.0%}"'
        return f"<figure {look}{_id(figure.id)}>{picture}{self._caption(figure)}</figure>"

    def _caption(self, node: TableNode | Figure) -> str:
        label = f'<strong class="label">{escaped(node.label)}</strong> ' if node.label else ""
        text = label + self._text(node.caption)
        return f"<figcaption><span>{text}</span></figcaption>" if text else ""


def image_tag(image: Image) -> str:
    source = f"data:{image.media_type};base64,{b64encode(image.data).decode()}"
    return f'<img src="{source}" alt="{escaped(image.alt)}">'


def _id(name: str) -> str:
    return f' id="{escaped(name)}"' if name else ""
