"""A LaTeX source for XeLaTeX or LuaLaTeX, with its figures beside it."""

import re
from collections.abc import Sequence

from reportgen.document import nodes
from reportgen.document.nodes import Document, Node
from reportgen.render.bitmap import bitmap
from reportgen.render.context import RenderContext
from reportgen.render.latex.table import table
from reportgen.render.latex.text import InlineLatex, anchor, escape, formula
from reportgen.render.paper import PAPERS

_SECTIONS = ("section", "subsection", "subsubsection", "paragraph")
_BREAKS = {"rule": r"\reportrule", "page": r"\clearpage"}
_DEEPEST = 4  # LaTeX nests no more lists than this
_INDENT = 28  # points, at most, that a list or a quotation takes from the line


def render(document: Document, stem: str, context: RenderContext) -> dict[str, bytes]:
    writer = _Writer(document, stem, context)
    logo = document.style.logo
    texts = {
        "title": escape(document.title),
        "subtitle": escape(document.subtitle),
        "author": escape(document.author),
        "date": escape(document.date),
        "logo": writer.image(logo, "title.logo", 40) if logo else "",
        "contents": escape(context.language.word("page.contents")) if document.contents else "",
        "lang": re.sub(r"[^A-Za-z-]", "", context.language.code),
        "paper": document.style.paper,
        "margin": f"{PAPERS[document.style.paper].margin:.1f}bp",
        "accent": document.style.accent.lstrip("#").upper(),
        "body": writer.blocks(document.body + document.colophon, 0),
    }
    source = context.template("report.tex").render(texts)
    return {f"{stem}.tex": f"{source.rstrip()}\n".encode(), **writer.files}


class _Writer:
    def __init__(self, document: Document, stem: str, context: RenderContext) -> None:
        self.context, self.inline = context, InlineLatex(context.language)
        # No escape gets these characters through to a file's name.
        self.folder = re.sub(r'[\\{}%#^~$"`\x00-\x1f]|(?<![^ ]) ', "_", f"{stem}-figures")
        self.files: dict[str, bytes] = {}
        paper = PAPERS[document.style.paper]
        self.width, self.height = paper.text_width, paper.text_height

    def blocks(self, body: Sequence[Node], depth: int) -> str:
        return "\n\n".join(self.block(node, depth) + self.inline.held_notes() for node in body)

    def block(self, node: Node, depth: int) -> str:
        match node:
            case nodes.Heading():
                return self.heading(node)
            case nodes.Paragraph(text, small):
                line = self.inline.running(text)
                return rf"\reportsmall{{{line}}}" if small else line
            case nodes.Equation(parts, label):
                lines = [rf"  \step{{{formula(part)}}}" for part in parts]
                return _within("working", "\n".join(lines), self.inline.boxed(label))
            case nodes.Listing():
                return self.listing(node, depth)
            case nodes.Quote(body):
                inner = self.blocks(body, depth + 1)
                return _within("reportquote", rf"\relax {inner}") if depth < _DEEPEST else inner
            case nodes.Code(text):
                # Not verbatim, which a line of the text could end.
                lines = [
                    escape(line).replace(" ", r"\ ") for line in text.expandtabs(4).splitlines()
                ]
                return _within("code", "\n".join(rf"\mbox{{}}{line}\par" for line in lines))
            case nodes.Notice(level, title, text):
                return rf"\notice{{{level}}}{{{self.inline.titled(title, text)}}}"
            case nodes.TableNode():
                room = self.width - _INDENT * min(depth, _DEEPEST)
                return table(node, self.inline, room, self.height)
            case nodes.Figure():
                return self.figure(node)
            case nodes.Break(kind):
                return _BREAKS[kind]

    def heading(self, heading: nodes.Heading) -> str:
        number = rf"{escape(heading.number)}\enspace " if heading.number else ""
        short = escape(f"{heading.number} {self.context.language.plain(heading.text)}".strip())
        command = _SECTIONS[min(heading.level, len(_SECTIONS)) - 1]
        label = rf"\label{{{heading.id}}}" if heading.id else ""
        return rf"\{command}[{{{short}}}]{{{number}{self.inline.boxed(heading.text)}}}{label}"

    def listing(self, listing: nodes.Listing, depth: int) -> str:
        nested = depth < _DEEPEST
        items = []
        for number, item in enumerate(listing.items, listing.start or 0):
            marker = r"\textbullet" if listing.start is None else f"{number}."
            opening = rf"\item[{marker}]" if nested else rf"\par{marker}{{}}"
            lead = "" if item and isinstance(item[0], nodes.Paragraph) else r"\mbox{}"
            items.append(f"{opening} {lead}{self.blocks(item, depth + 1)}")
        name = "itemize" if listing.start is None else "enumerate"
        return _within(name, "\n".join(items)) if nested and items else "\n".join(items)

    def figure(self, figure: nodes.Figure) -> str:
        name = figure.id or f"figure.{len(self.files) + 1}"
        if isinstance(figure.content, nodes.Image):
            picture = self.image(figure.content, name, self.height * 0.7)
        else:
            path = f"{self.folder}/{name}.pdf"
            self.files[path] = self.context.picture(figure.content, "pdf")
            size = f"[width={figure.size * self.width:.1f}bp]" if figure.size else ""
            picture = rf"\includegraphics{size}{{{path}}}"
        caption = self.inline.titled(figure.label, figure.caption)
        return f"\\reportfigure{{{anchor(figure.id)}}}{{{picture}}}\n  {{{caption}}}"

    def image(self, image: nodes.Image, name: str, tallest: float) -> str:
        picture = bitmap(image)
        if picture is None:
            return rf"\emph{{{escape(image.alt)}}}"
        path = f"{self.folder}/{name}.{picture.suffix}"
        self.files[path] = picture.data
        return rf"\includegraphics[width={picture.within(self.width, tallest)[0]:.1f}bp]{{{path}}}"


def _within(environment: str, body: str, argument: str | None = None) -> str:
    braces = "" if argument is None else f"{{{argument}}}"
    return f"\\begin{{{environment}}}{braces}\n{body}\n\\end{{{environment}}}"
