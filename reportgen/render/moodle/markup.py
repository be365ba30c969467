"""Nodes as the HTML that Moodle shows: its own table styles, and TeX for its MathJax filter."""

import re
from collections.abc import Iterable

from reportgen.document import nodes
from reportgen.document.chart import Chart
from reportgen.document.nodes import Node, Row, TableNode
from reportgen.document.text import Footnote, Inline, LineBreak, Link, Math, Number, Styled, Text
from reportgen.render.bitmap import bitmap
from reportgen.render.characters import escaped
from reportgen.render.context import RenderContext
from reportgen.render.tables.cells import placed
from reportgen.render.tables.estimate import blanks, measure

_TAGS = {"emphasis": "em", "strong": "strong", "code": "code"}
# Each of Moodle's emoticons has a round bracket, as in (y), or such a nose as those of :-D and 8-o.
_ACTIVE = re.compile(r"[{}@()]|-(?=[DIPXop./|\[\]])")


def literal(text: str) -> str:
    """MathJax looks for \\( and $$ in the finished page, but not across an element."""
    return re.sub(r"[\\$]", r"<span>\g<0></span>", _inert(text))


def _inert(text: str) -> str:
    """Without the signs that open a Cloze gap, name one of Moodle's files or make an emoticon."""
    return _ACTIVE.sub(lambda sign: f"&#{ord(sign[0])};", escaped(text))


class Markup:
    def __init__(self, context: RenderContext) -> None:
        self.context, self.language = context, context.language
        self.files: dict[str, bytes] = {}
        """The pictures that the HTML so far refers to."""

    def flow(self, body: Iterable[Node]) -> str:
        return "\n".join(map(self._node, body))

    def text(self, text: Text) -> str:
        return "".join(map(self._inline, text))

    def _node(self, node: Node) -> str:
        match node:
            case nodes.Heading(level, text):
                return f"<h{min(level + 3, 6)}>{self.text(text)}</h{min(level + 3, 6)}>"
            case nodes.Paragraph(text):
                return f"<p>{self.text(text)}</p>"
            case nodes.Equation(parts, label):
                maths = " ".join(self._inline(Math(rf"\displaystyle {part}")) for part in parts)
                return f"<p>{self.text((*label, ': ') if label else ())}{maths}</p>"
            case nodes.Listing(items, start):
                html = "".join(f"<li>{self.flow(item)}</li>" for item in items)
                return f"<ul>{html}</ul>" if start is None else f'<ol start="{start}">{html}</ol>'
            case nodes.Quote(body):
                return f"<blockquote>{self.flow(body)}</blockquote>"
            case nodes.Code(text):
                return f"<pre>{literal(text)}</pre>"
            case nodes.Notice(_, title, text):
                return f"<p><strong>{literal(title)}.</strong> {self.text(text)}</p>"
            case TableNode():
                return self._table(node)
            case nodes.Figure(content):
                return f"<p>{self._picture(content)}<br>{self._caption(node)}</p>"
            case nodes.Break():
                return "<hr>"

    def _table(self, table: TableNode) -> str:
        columns = measure(table, self.language)

        def line(row: Row, tag: str) -> str:
            cells = []
            for start, cell in placed(row, len(columns)):
                column, text = columns[start], cell.text
                side, span = "right" if column.numeric else "left", ""
                if cell.span > 1:
                    side, span = "center", f' colspan="{cell.span}"'
                html = self.text(text) + blanks(column.padding(text, self.language))
                cells.append(f'<{tag}{span} style="text-align:{side}">{html}</{tag}>')
            return f"<tr>{''.join(cells)}</tr>"

        head = "".join(line(row, "th") for row in table.head)
        body = "".join(line(row, "td" if row.kind == "body" else "th") for row in table.rows)
        caption = f"<p>{self._caption(table)}</p>" if table.caption else ""
        note = f"<p><small>{self.text(table.note)}</small></p>" if table.note else ""
        grid = f"<thead>{head}</thead><tbody>{body}</tbody>"
        return f'{caption}<table class="table table-sm" style="width:auto">{grid}</table>{note}'

    def _caption(self, node: TableNode | nodes.Figure) -> str:
        return f"<strong>{literal(node.label)}</strong> {self.text(node.caption)}"

    def _picture(self, content: Chart | nodes.Image) -> str:
        if isinstance(content, Chart):
            data, suffix = self.context.picture(content, "svg"), "svg"
        elif image := bitmap(content):
            data, suffix = image.data, image.suffix
        else:
            return literal(content.alt)
        name = f"figure-{len(self.files) + 1}.{suffix}"
        self.files[name] = data
        return f'<img src="@@PLUGINFILE@@/{name}" alt="{_inert(content.alt)}" class="img-fluid">'

    def _inline(self, piece: Inline) -> str:
        match piece:
            case str() | Number():
                return literal(self.language.plain((piece,)))
            case Math(tex):
                return rf"\({_inert(tex)}\)"
            case Styled(style, text):
                return f"<{_TAGS[style]}>{self.text(text)}</{_TAGS[style]}>"
            case Link(target, text) if re.match("https?:|mailto:", target):
                return f'<a href="{_inert(target)}">{self.text(text)}</a>'
            case Link(text=text):
                return self.text(text)
            case Footnote(text=text):
                return self.text((" (", *text, ")"))
            case LineBreak():
                return "<br>"
