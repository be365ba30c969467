"""A document's nodes as HTML."""

import re
from base64 import b64encode
from collections.abc import Iterable
from itertools import count, groupby

from markupsafe import Markup

from reportgen.document import nodes
from reportgen.document.chart import Chart
from reportgen.document.nodes import Equation, Figure, Heading, Image, Listing, Node, Table
from reportgen.document.text import Footnote, Link, Text
from reportgen.render.characters import escaped
from reportgen.render.fonts import width
from reportgen.render.html.table import TableSetter
from reportgen.render.html.text import InlineHtml

INDENT = 20
"""In points, of a list or a quotation."""
_CHART_SLOT = "<!--chart-->"
_AFTER_NUMBER = 0.79
"""In ems, from a heading's number to its words: a space, and the margin in report.css."""


class Body:
    def __init__(self, setter: InlineHtml, measure: float | None) -> None:
        """`measure` is the width of a line in points, or None on a screen."""
        self._setter, self._text, self._measure = setter, setter.text, measure
        self._anchors: dict[int, str] = {}

    def flow(self, body: Iterable[Node], depth: int = 0) -> str:
        """With a slot for each chart, which `with_charts` fills."""
        html = []
        for are_steps, run in groupby(body, lambda n: isinstance(n, Equation) and bool(n.label)):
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
            "text": Markup(self._text(_unlinked(heading.text))),
            "id": self._anchor(heading),
        }

    def _node(self, node: Node, depth: int) -> str:
        match node:
            case Heading():
                return self._heading(node)
            case nodes.Paragraph(text, small):
                return ('<p class="small">' if small else "<p>") + f"{self._text(text)}</p>"
            case Equation():
                return self._equation(node)
            case Listing():
                return self._listing(node, depth)
            case nodes.Quote(body):
                return f"<blockquote>{self.flow(body, depth + 1)}</blockquote>"
            case nodes.Code(text):
                return f"<pre><code>{escaped(text.rstrip())}</code></pre>"
            case nodes.Notice(level, title, text):
                lead = f'<strong class="lead">{escaped(title)}</strong> ' if title else ""
                return f'<p class="notice {level}" role="note">{lead}{self._text(text)}</p>'
            case Table():
                return self._table(node, depth)
            case Figure(content):
                picture = _CHART_SLOT if isinstance(content, Chart) else image_tag(content)
                return (
                    f'<figure class="figure"{_id(node.id)}>{picture}{self._caption(node)}</figure>'
                )
            case nodes.Break(kind):
                return f'<hr class="{kind}">'

    def _anchor(self, heading: Heading) -> str:
        return heading.id or self._anchors.setdefault(id(heading), f"part:{len(self._anchors) + 1}")

    def _heading(self, heading: Heading) -> str:
        tag = f"h{min(heading.level + 1, 6)}"
        plain, text = escaped(self._setter.language.plain(heading.text)), self._text(heading.text)
        attributes = f'{_id(self._anchor(heading))} data-plain="{plain}"'
        if number := escaped(heading.number):
            hang = f"{width(heading.number, 'sans-bold') + _AFTER_NUMBER:.2f}em"
            attributes += f' data-number="{number}" style="padding-left:{hang};text-indent:-{hang}"'
            text = f'<span class="number">{number}</span> {text}'
        return f"<{tag}{attributes}>{text}</{tag}>"

    def _equation(self, equation: Equation) -> str:
        line = f'<div class="equation">{"".join(map(self._part, equation.parts)).strip()}</div>'
        if equation.label:
            return f'<tr><th scope="row">{self._text(equation.label)}</th><td>{line}</td></tr>'
        return line

    def _part(self, tex: str) -> str:
        """A part of an equation, after the space at which the line may break."""
        quad = re.match(r"\s*\\(q?quad)(?![A-Za-z])", tex)
        space = f'<span class="{quad[1]}"> </span>' if quad else " "
        return space + self._setter.maths(tex[quad.end() :] if quad else tex, display=True).html

    def _listing(self, listing: Listing, depth: int) -> str:
        items = "".join(f"<li>{self.flow(item, depth + 1)}</li>" for item in listing.items)
        if (start := listing.start) is None:
            return f"<ul>{items}</ul>"
        return f'<ol start="{start}" style="counter-reset:list-item {start - 1}">{items}</ol>'

    def _table(self, table: Table, depth: int) -> str:
        measure = self._measure and max(self._measure - depth * INDENT, self._measure / 3)
        caption = self._caption(table)
        parts = TableSetter(table, self._setter).parts(measure)
        note = f'<p class="note"><span>{self._text(table.note)}</span></p>' if table.note else ""
        continued = self._setter.language.word("page.continued")
        again = self._caption(Table((), (), (f"({continued})",), label=table.label))
        figures: list[str] = []
        for part in parts:
            id, title = ("", again) if figures else (_id(table.id), caption)
            grid = f'<div class="scroll" tabindex="0">{part.html}</div>'
            end = note if part is parts[-1] else ""
            figures.append(f'<figure class="table {part.kind}"{id}>{title}{grid}{end}</figure>')
        return "\n".join(figures)

    def _caption(self, node: Table | Figure) -> str:
        label = f'<strong class="label">{escaped(node.label)}</strong> ' if node.label else ""
        text = label + self._text(node.caption)
        return f"<figcaption><span>{text}</span></figcaption>" if text else ""


def image_tag(image: Image) -> str:
    source = f"data:{image.media_type};base64,{b64encode(image.data).decode()}"
    return f'<img src="{source}" alt="{escaped(image.alt)}">'


def _id(name: str) -> str:
    return f' id="{escaped(name)}"' if name else ""


def _unlinked(text: Text) -> Text:
    texts = (piece.text if isinstance(piece, Link) else (piece,) for piece in text)
    return tuple(piece for inner in texts for piece in inner if not isinstance(piece, Footnote))
