"""A Word document, with named styles, real footnotes and equations that can be edited."""

from collections.abc import Sequence

from reportgen.document import nodes
from reportgen.document.nodes import Document, Node
from reportgen.document.text import LineBreak, Link, Styled, Text
from reportgen.render.bitmap import bitmap
from reportgen.render.characters import with_stop
from reportgen.render.context import RenderContext
from reportgen.render.docx import omml
from reportgen.render.docx.markup import FIELD_END, KEEP, field_start, m, paragraph, twips, w
from reportgen.render.docx.package import INDENT, Package
from reportgen.render.docx.table import table
from reportgen.render.docx.text import Runs
from reportgen.render.maths.lines import lines
from reportgen.render.outline import listed_headings
from reportgen.render.paper import PAPERS

_DIGIT = 6.6  # points, in an equation
_DEEPEST = 8  # indents


def render(document: Document, stem: str, context: RenderContext) -> dict[str, bytes]:
    writer = _Writer(document, context)
    body = writer.title(document) + writer.contents(document)
    body += writer.blocks(document.body + document.colophon)
    return {f"{stem}.docx": writer.package.save(body + writer.section())}


class _Writer:
    def __init__(self, document: Document, context: RenderContext) -> None:
        self.context, self.language = context, context.language
        self.package = Package(document, self.language.code)
        self.runs = Runs(self.package, self.language)
        self.paper = PAPERS[document.style.paper]
        self.width, self.height = self.paper.text_width, self.paper.text_height

    def title(self, document: Document) -> str:
        if not document.title:
            return ""
        logo = document.style.logo
        texts = {
            "Title": document.title,
            "Subtitle": document.subtitle,
            "Byline": " · ".join(filter(None, [document.author, document.date])),
        }
        written = [paragraph("Normal", self.image(logo, 160, 40))] if logo else []
        written += [paragraph(style, self.runs((text,))) for style, text in texts.items() if text]
        return "".join(written)

    def contents(self, document: Document) -> str:
        """Links, in a field: only Word knows the pages, and it adds them when it updates it."""
        heads = listed_headings(document.body)
        if not document.contents or not heads:
            return ""
        titles = [Link(f"#{head.id}", (self.language.plain(_numbered(head)),)) for head in heads]
        links = [self.runs((title,)) for title in titles]
        links[0] = field_start(r'TOC \o "1-2" \h \z') + links[0]
        links[-1] += FIELD_END
        entries = (paragraph(f"TOC{h.level}", link) for h, link in zip(heads, links, strict=True))
        heading = paragraph("TOCHeading", self.runs(self.language.say("page.contents")))
        return heading + "".join(entries) + paragraph("TableEnd", "")

    def section(self) -> str:
        """The page."""
        sides = dict.fromkeys(("top", "right", "bottom", "left"), twips(self.paper.margin))
        edge = twips(self.paper.margin / 2)
        return w(
            "sectPr",
            w("footerReference", type="default", **{"r:id": self.package.footer}),
            w("pgSz", w=twips(self.paper.width), h=twips(self.paper.height)),
            w("pgMar", **sides, header=edge, footer=edge, gutter=0),
        )

    def blocks(self, body: Sequence[Node], depth: int = 0, style: str = "BodyText") -> str:
        return "".join(self.block(node, min(depth, _DEEPEST), style) for node in body)

    def block(self, node: Node, depth: int, style: str) -> str:
        inset = w("ind", left=twips(INDENT * depth)) if depth else ""
        match node:
            case nodes.Heading(level, _, id):
                content = self.runs.marked(id, self.runs(_numbered(node)))
                return paragraph(f"Heading{min(level, 6)}", content, inset)
            case nodes.Paragraph(text, small):
                return paragraph("FinePrint" if small else style, self.runs(text), inset)
            case nodes.Equation(parts, label):
                lead = paragraph("StepLabel", self.runs(label), inset) if label else ""
                return lead + self.equation(parts, depth + 1)
            case nodes.Listing(items, start):
                marker = self.package.numbering(start, depth + 1)
                return "".join(self.item(item, marker, depth + 1) for item in items)
            case nodes.Quote(body):
                return self.blocks(body, depth + 1, "Quote")
            case nodes.Code(text):
                code = [self.runs((line,)) for line in text.expandtabs(4).splitlines()]
                return paragraph("Code", self.runs((LineBreak(),)).join(code), inset)
            case nodes.Notice(level, title, text):
                lead_in = Styled("strong", (f"{with_stop(title)} " if title else "",))
                return paragraph(level.title(), self.runs((lead_in, *text)), inset)
            case nodes.TableNode():
                return table(node, self.runs, self.width, INDENT * depth)
            case nodes.Figure():
                return self.figure(node)
            case nodes.Break("rule"):
                return paragraph("Rule", "")
            case nodes.Break():
                return paragraph("TableEnd", w("r", w("br", type="page")))

    def item(self, body: Sequence[Node], marker: str, depth: int) -> str:
        text: Text = ()
        if body and isinstance(body[0], nodes.Paragraph):
            text, body = body[0].text, body[1:]
        first = paragraph("ListParagraph", self.runs(text), marker)
        return first + self.blocks(body, depth, "ListParagraph")

    def equation(self, parts: Sequence[str], depth: int) -> str:
        broken = lines(parts, (self.width - INDENT * (depth + 1)) / _DIGIT)
        written = ""
        for index, line in enumerate(broken):
            shown = m("oMathPara", m("oMathParaPr", m("jc", val="left")), omml.equation(line))
            indents = depth if index == 0 else depth + 1
            inset = w("ind", left=twips(INDENT * indents))
            written += paragraph("Equation", shown, KEEP if index < len(broken) - 1 else "", inset)
        return written

    def figure(self, figure: nodes.Figure) -> str:
        image = figure.content
        if not isinstance(image, nodes.Image):
            image = nodes.Image(self.context.picture(image, "png"), "image/png", image.alt)
        picture = self.image(image, self.width * (figure.size or 1), self.height * 0.75)
        if not figure.label and not figure.caption:
            return paragraph("Figure", self.runs.marked(figure.id, picture))
        caption = self.runs.caption(figure.label, figure.caption, "")
        shown = paragraph("Figure", self.runs.marked(figure.id, picture), KEEP)
        return shown + paragraph("Caption", caption)

    def image(self, image: nodes.Image, width: float, height: float) -> str:
        if picture := bitmap(image):
            return self.package.picture(picture, image.alt, width, height)
        return self.runs((Styled("emphasis", (image.alt,)),))


def _numbered(heading: nodes.Heading) -> Text:
    return (f"{heading.number}\u2002", *heading.text) if heading.number else heading.text
