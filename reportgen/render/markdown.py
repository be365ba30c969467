"""Markdown that GitHub and MkDocs read alike, with its figures beside it."""

import re
from collections.abc import Sequence
from itertools import groupby
from urllib.parse import quote

from reportgen.document import nodes
from reportgen.document.chart import Chart
from reportgen.document.nodes import Document, Node
from reportgen.document.text import Footnote, Inline, LineBreak, Link, Math, Number, Styled, Text
from reportgen.language.tex import tex_to_text
from reportgen.render.bitmap import bitmap
from reportgen.render.maths.lines import lines
from reportgen.render.maths.respell import respell
from reportgen.render.studio import Studio
from reportgen.render.tables.cells import placed
from reportgen.render.tables.estimate import Column, blanks, measure

# Shows nothing, and keeps its two neighbours from being read as one piece of markup.
_SEAM = "<span></span>"
_ESCAPES = str.maketrans(
    {char: f"\\{char}" for char in "*_"}
    # The two readers differ on these after a backslash, but not as character references.
    | {char: f"&#{ord(char)};" for char in "\\`[]{}|~^"}
    | {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
    # GitHub looks for mathematics, mentions and addresses in the finished page.
    | {"$": "<span>&#36;</span>", "@": "<span>@</span>", "#": "<span>&#35;</span>"}
)
_JOINTS = re.compile(r"(?<=:)(?=//|[\w+\\-]+:)|(?<=www)(?=\.)|(?<==)(?==)|(?<=\+)(?=\+)", re.I)
_STYLES = {"emphasis": ("*", "em"), "strong": ("**", "strong"), "code": ("`", "code")}
# GitHub reads a formula as Markdown first, so it may hold nothing that Markdown would change.
_MATH = {
    r"\,": r"\thinspace ",
    r"\:": r"\mkern4mu ",
    r"\;": r"\mkern5mu ",
    r"\!": r"\negthinspace ",
    r"\ ": r"\space ",
    r"\{": r"\lbrace ",
    r"\}": r"\rbrace ",
    r"\|": r"\Vert ",
    r"\%": r"\verb+%+",  # in \text, some builds of MathJax read it as a comment
    "\\\\": r"\cr ",
    r"\operatorname": r"\mathrm",
    "|": r"\vert ",
    "*": r"\ast ",
    "<": r"\lt ",
    ">": r"\gt ",
    "~": r"\space ",
    "&": " & ",
    "`": "‘",
}
_LINE = 58  # digits that a displayed formula may take
_MATH_WORDS = str.maketrans("*|`~", "∗∣‘ ")


def render(document: Document, stem: str, studio: Studio) -> dict[str, bytes]:
    page = _Page(stem, studio)
    blocks = [
        *page.front(document),
        page.blocks(document.body + document.colophon),
        *page.footnotes(),
    ]
    return {f"{stem}.md": ("\n\n".join(filter(None, blocks)) + "\n").encode(), **page.files}


def escape(text: str) -> str:
    text = re.sub(r"[\x00-\x20\x7f\x85\u2028-\u202e\u2066-\u2069]+", " ", text)
    return _JOINTS.sub(_SEAM, text.translate(_ESCAPES))


def formula(tex: str) -> str:
    tex = respell(tex, _MATH, lambda words: words.translate(_MATH_WORDS))
    tex = re.sub(r"(?<![A-Za-z0-9])_", " _ ", tex)  # here it could open an emphasis
    return re.sub(r"(?<=\{)(?=\{)|(?<=\])(?=[(\[])|(?<=\[)(?=\^)", " ", tex).strip() or "{}"


def _displayed(parts: Sequence[str]) -> str:
    rows = [formula(line) for line in lines(parts, _LINE)] or ["{}"]
    if len(rows) > 1:
        gap = r" \cr" * (1 + any("matrix}" in row for row in rows))
        return r"\begin{aligned} & " + rf"{gap} & \qquad {{}} ".join(rows) + r" \end{aligned}"
    return "{}" * (not re.match(r"[A-Za-z\\]", rows[0])) + rows[0]  # "- x" would start a list


class _Page:
    def __init__(self, stem: str, studio: Studio) -> None:
        self.folder, self.studio, self.language = f"{stem}-figures", studio, studio.language
        self.files: dict[str, bytes] = {}
        self.notes: list[Footnote] = []

    def front(self, document: Document) -> list[str]:
        blocks = []
        if document.title:
            byline = " · ".join(filter(None, [document.author, document.date]))
            logo = self.picture(document.style.logo, "title.logo") if document.style.logo else ""
            below = [self.line((text,)) for text in (document.subtitle, byline)]
            blocks = [f"# {escape(document.title)}", logo, *below]
        heads = [n for n in document.body if isinstance(n, nodes.Heading) and n.level <= 2]
        if document.contents and heads:
            entries, nested = [], False
            for head in heads:
                title = escape(f"{head.number} {self.language.plain(head.text)}".strip())
                indent = "    " * (nested and head.level > 1)
                entries.append(f"{indent}- [{title}](#{head.id})")
                nested |= head.level == 1
            name = self.line((Styled("strong", self.language.say("page.contents")),))
            blocks += [name, "\n".join(entries), "<!-- -->"]
        return blocks

    def footnotes(self) -> list[str]:
        return [f"[^{n}]: {self.line(note.text)}" for n, note in enumerate(self.notes, 1)]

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
                title = self.inline((f"{number} " if number else "", *map(_spelled_out, text)))
                return f"{'#' * min(level + 1, 6)} {_anchor(id)}{title}"
            case nodes.Paragraph(text, small):
                return f"<small>{self.inline(text)}</small>" if small else self.line(text)
            case nodes.Equation(parts, label):
                return f"{self.line(label)}\n\n$$\n{_displayed(parts)}\n$$".lstrip()
            case nodes.Listing():
                return self.listing(node)
            case nodes.Quote(body):
                return _prefixed(self.blocks(body), "> ", "> ")
            case nodes.Code(text):
                fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
                return "\n".join([fence, *text.splitlines(), fence])
            case nodes.Notice(_, title, text):
                return f"> {self.titled(title, text)}"
            case nodes.Table():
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
            lead = "" if item and isinstance(item[0], nodes.Paragraph) else f"{_SEAM}\n\n"
            items.append(_prefixed(lead + body, marker, " " * len(marker)))
        return ("\n\n" if any("\n" in item for item in items) else "\n").join(items)

    def table(self, table: nodes.Table) -> str:
        columns = measure(table, self.language)
        heads: list[list[str]] = [[] for _ in columns]
        for row in table.head:
            for start, cell in placed(row, len(columns)):
                padding = columns[start].head_padding(cell.text, self.language) * (cell.span == 1)
                for head in heads[start : start + cell.span]:
                    head.append(self.inline(cell.text) + _spaces(padding))
        rows = [
            ["<br>".join(filter(None, head)) for head in heads],
            ["--:" if column.numeric else ":--" for column in columns],
            *(self.row(row, columns) for row in table.rows),
        ]
        grid = "\n".join(f"| {' | '.join(row)} |" for row in rows)
        caption = _anchor(table.id) + self.titled(table.label, table.caption)
        note = self.block(nodes.Paragraph(table.note, small=True)) if table.note else ""
        return "\n\n".join(filter(None, [caption, grid, note]))

    def row(self, row: nodes.Row, columns: Sequence[Column]) -> list[str]:
        cells = [""] * len(columns)
        for start, cell in placed(row, len(columns)):
            text = cell.text
            if text and row.kind in ("total", "subtotal", "subhead"):
                text = (Styled("emphasis" if row.kind == "subtotal" else "strong", text),)
            padding = columns[start].padding(cell.text, self.language)
            cells[start] = self.inline(text) + _spaces(padding)
        return cells

    def figure(self, figure: nodes.Figure) -> str:
        picture = self.picture(figure.content, figure.id or f"figure.{len(self.files) + 1}")
        caption = self.titled(figure.label, figure.caption)
        return f"{_anchor(figure.id)}{picture}\n\n{caption}".rstrip()

    def picture(self, content: Chart | nodes.Image, name: str) -> str:
        if isinstance(content, Chart):
            data, suffix = self.studio.picture(content, "svg"), "svg"
        elif image := bitmap(content):  # never the user's own SVG, whose scripts a site would run
            data, suffix = image.data, image.suffix
        else:
            return self.line((Styled("emphasis", (content.alt,)),))
        path = f"{self.folder}/{name}.{suffix}"
        self.files[path] = data
        return f"![{re.sub('</?span>', '', escape(content.alt))}]({quote(path)})"

    def titled(self, title: str, text: Text) -> str:
        stop = "." * (title[-1:] not in ".:!?")
        return self.line((Styled("strong", (title + stop,)), " ", *text) if title else text)

    def line(self, text: Text) -> str:
        """Text that starts a line, where more characters have a meaning."""
        line = self.inline(text).strip(" ")
        return re.sub(r"^[-+!?:=/]|^(\d+)([.)])(?= |$)", _defused, line)

    def inline(self, text: Text) -> str:
        line = ""
        for literal, run in groupby(text, lambda piece: isinstance(piece, str | Number)):
            pieces = tuple(run)
            plain = [escape(self.language.plain(pieces))]
            for piece in plain if literal else map(self.markup, pieces):
                line += _SEAM * _clash(line[-12:], piece) + piece
        return line

    def markup(self, piece: Inline) -> str:
        match piece:
            case Math(tex):
                return f"${formula(tex)}$"
            case Styled("code", text) if re.fullmatch(r"\w[^`|{\n]*", self.language.plain(text)):
                return f"`{self.language.plain(text)}`"
            case Styled(style, text):
                (mark, tag), inner = _STYLES[style], self.inline(text)
                simple = style != "code" and re.fullmatch(r"[^\W_]([^*]*[\w.])?", inner)
                return f"{mark}{inner}{mark}" if simple else f"<{tag}>{inner}</{tag}>"
            case Link(target, text):
                return f"[{self.inline(text)}]({quote(target, safe='%/:?#@&=+,;')})"
            case Footnote():
                if piece not in self.notes:
                    self.notes.append(piece)
                return f"[^{self.notes.index(piece) + 1}]"
            case LineBreak():
                return "<br>"
            case _:
                return escape(self.language.plain((piece,)))


def _spelled_out(piece: Inline) -> Inline:
    """A symbol such as R² as text, since a site's menu shows a heading's TeX untypeset."""
    simple = isinstance(piece, Math) and re.fullmatch(r"\\?[A-Za-z]+(\^\d)?", piece.tex)
    return tex_to_text(simple[0]) if simple else piece


def _clash(before: str, after: str) -> bool:
    """Whether two pieces that touch would change each other's meaning."""
    pairs = r"[^\s(>]\0\$|\$\0\w|[*`]\0[*`]|\.\*+\0[^\s]|!\0\[|\]\0[(:\[]"
    return bool(re.search(pairs.replace(r"\0", "\0"), f"{before}\0{after[:1]}"))


def _defused(found: re.Match[str]) -> str:
    return f"{found[1] or ''}&#{ord(found[0][-1])};"


def _spaces(padding: str) -> str:
    """As references, or the readers would trim them."""
    return "".join(f"&#{ord(blank)};" for blank in blanks(padding))


def _anchor(id: str) -> str:
    return f'<a id="{id}"></a>' if id else ""


def _prefixed(text: str, first: str, rest: str) -> str:
    rows = enumerate(text.split("\n"))
    return "\n".join(((rest if index else first) + line).rstrip(" ") for index, line in rows)
