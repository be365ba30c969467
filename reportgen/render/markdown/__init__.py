"""Markdown that GitHub and MkDocs read alike, with its figures beside it."""

import re
from collections.abc import Sequence
from urllib.parse import quote

from reportgen.document import nodes
from reportgen.document.chart import Chart
from reportgen.document.nodes import Document, Node
from reportgen.document.text import Inline, Math, Styled
from reportgen.language.tex import tex_to_text
from reportgen.render.bitmap import bitmap
from reportgen.render.context import RenderContext
from reportgen.render.markdown.maths import displayed
from reportgen.render.markdown.text import SEAM, InlineMarkdown, escape
from reportgen.render.outline import listed_headings
from reportgen.render.tables.cells import placed
from reportgen.render.tables.estimate import measure


def render(document: Document, stem: str, context: RenderContext) -> dict[str, bytes]:
    page = _Page(stem, context)
    blocks = [
        *page.front(document),
        page.blocks(document.body + document.colophon),
        *page.text.footnotes(),
    ]
    return {f"{stem}.md": ("\n\n".join(filter(None, blocks)) + "\n").encode(), **page.files}


class _Page:
    def __init__(self, stem: str, context: RenderContext) -> None:
        self.folder, self.context, self.language = f"{stem}-figures", context, context.language
        self.files: dict[str, bytes] = {}
        self.text = InlineMarkdown(context.language)

    def front(self, document: Document) -> list[str]:
        blocks = []
        if document.title:
            byline = " · ".join(filter(None, [document.author, document.date]))
            logo = self.picture(document.style.logo, "title.logo") if document.style.logo else ""
            below = [self.text.line((text,)) for text in (document.subtitle, byline)]
            blocks = [f"# {escape(document.title)}", logo, *below]
        heads = listed_headings(document.body)
        if document.contents and heads:
            entries, nested = [], False
            for head in heads:
                title = escape(f"{head.number} {self.language.plain(head.text)}".strip())
                indent = "    " if nested and head.level > 1 else ""
                entries.append(f"{indent}- [{title}](#{head.id})")
                if head.level == 1:
                    nested = True
            name = self.text.line((Styled("strong", self.language.say("page.contents")),))
            blocks += [name, "\n".join(entries), "<!-- -->"]
        return blocks

    def blocks(self, body: Sequence[Node]) -> str:
        written: list[str] = []
        for block in filter(None, map(self.block, body)):
            # Two lists or two quotations in a row would merge.
            if written and all(re.match(r">|-  |\d+\. ", b) for b in (written[-1], block)):
                written.append("<!-- -->")
            written.append(block)
        return "\n\n".join(written)

    def block(self, node: Node) -> str:
        match node:
            case nodes.Heading(level, text, id, number):
                title = self.text.inline((f"{number} " if number else "", *map(_spelled_out, text)))
                return f"{'#' * min(level + 1, 6)} {_anchor(id)}{title}"
            case nodes.Paragraph(text, small):
                return f"<small>{self.text.inline(text)}</small>" if small else self.text.line(text)
            case nodes.Equation(parts, label):
                return f"{self.text.line(label)}\n\n$$\n{displayed(parts)}\n$$".lstrip()
            case nodes.Listing():
                return self.listing(node)
            case nodes.Quote(body):
                return _prefixed(self.blocks(body), "> ", "> ")
            case nodes.Code(text):
                fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
                return "\n".join([fence, *text.splitlines(), fence])
            case nodes.Notice(_, title, text):
                return f"> {self.text.titled(title, text)}"
            case nodes.TableNode():
                return self.table(node)
            case nodes.Figure():
                return self.figure(node)
            case nodes.Break():
                return "---"

    def listing(self, listing: nodes.Listing) -> str:
        items = []
        for number, item in enumerate(listing.items, listing.start or 0):
            marker = ("- " if listing.start is None else f"{number}. ").ljust(4)
            body = self.blocks(item)
            # Python-Markdown starts no block on the marker's own line.
            lead = "" if item and isinstance(item[0], nodes.Paragraph) else f"{SEAM}\n\n"
            items.append(_prefixed(lead + body, marker, " " * len(marker)))
        return ("\n\n" if any("\n" in item for item in items) else "\n").join(items)

    def table(self, table: nodes.TableNode) -> str:
        columns = measure(table, self.language)
        heads: list[list[str]] = [[] for _ in columns]
        for row in table.head:
            for start, cell in placed(row, len(columns)):
                for head in heads[start : start + cell.span]:
                    head.append(self.text.inline(cell.text))
        rows = [
            ["<br>".join(filter(None, head)) for head in heads],
            ["--:" if column.numeric else ":--" for column in columns],
            *(self.row(row, len(columns)) for row in table.rows),
        ]
        grid = "\n".join(f"| {' | '.join(row)} |" for row in rows)
        caption = _anchor(table.id) + self.text.titled(table.label, table.caption)
        note = self.block(nodes.Paragraph(table.note, small=True)) if table.note else ""
        return "\n\n".join(filter(None, [caption, grid, note]))

    def row(self, row: nodes.Row, width: int) -> list[str]:
        cells = [""] * width
        for start, cell in placed(row, width):
            text = cell.text
            if text and row.kind in ("total", "subtotal", "subhead"):
                text = (Styled("emphasis" if row.kind == "subtotal" else "strong", text),)
            cells[start] = self.text.inline(text)
        return cells

    def figure(self, figure: nodes.Figure) -> str:
        picture = self.picture(figure.content, figure.id or f"figure.{len(self.files) + 1}")
        caption = self.text.titled(figure.label, figure.caption)
        return f"{_anchor(figure.id)}{picture}\n\n{caption}".rstrip()

    def picture(self, content: Chart | nodes.Image, name: str) -> str:
        if isinstance(content, Chart):
            data, suffix = self.context.picture(content, "svg"), "svg"
        elif image := bitmap(content):  # never the user's own SVG, whose scripts a site would run
            data, suffix = image.data, image.suffix
        else:
            return self.text.line((Styled("emphasis", (content.alt,)),))
        path = f"{self.folder}/{name}.{suffix}"
        self.files[path] = data
        return f"![{re.sub('</?span>', '', escape(content.alt))}]({quote(path)})"


def _spelled_out(piece: Inline) -> Inline:
    """A symbol such as R² as text, since a site's menu shows a heading's TeX untypeset."""
    if isinstance(piece, Math) and re.fullmatch(r"\\?[A-Za-z]+(\^\d)?", piece.tex):
        return tex_to_text(piece.tex)
    return piece


def _anchor(id: str) -> str:
    return f'<a id="{id}"></a>' if id else ""


def _prefixed(text: str, first: str, rest: str) -> str:
    prefixed = first + text.replace("\n", f"\n{rest}")
    return "\n".join(line.rstrip(" ") for line in prefixed.split("\n"))
