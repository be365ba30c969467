"""A document's body, set in its template."""

import re
from dataclasses import dataclass

from reportgen.document.nodes import Document, Figure, Heading, TableNode, walk
from reportgen.language import Language
from reportgen.render.context import RenderContext
from reportgen.render.figures import charts_of
from reportgen.render.glyphs import lacking
from reportgen.render.paper import PAPERS
from reportgen.render.pdf_engine import TYPST_TEMPLATE
from reportgen.render.typst.blocks import BlockWriter
from reportgen.render.typst.syntax import array, call, string
from reportgen.render.typst.text import InlineTypst

_WIDER_MARGIN = 1.27  # for lines of about 90 characters


@dataclass(frozen=True)
class TypstSource:
    text: str
    pictures: dict[str, bytes]
    """By the paths that the text gives them."""
    needs_other_fonts: bool


def source_of(document: Document, context: RenderContext, folder: str = "pictures") -> TypstSource:
    """`folder` is where its pictures go."""
    language, style = context.language, document.style
    template = context.template(TYPST_TEMPLATE)  # compiled while another process may be drawing
    charts = [chart for _, chart in charts_of(document)]
    drawings = dict(zip(map(id, charts), context.draw_charts(charts, "svg"), strict=True))
    targets = (n for n in walk(document.body) if isinstance(n, Heading | TableNode | Figure))
    inline = InlineTypst(language, {node.id for node in targets if node.id})
    margin = PAPERS[style.paper].margin * _WIDER_MARGIN
    writer = BlockWriter(inline, drawings, folder, PAPERS[style.paper].width - 2 * margin)
    body = writer.flow(document.body)
    heads = ("title", "subtitle", "author", "date")
    words = {key: text for key, text in language.phrases.items() if key.startswith("page.")}
    text = template.render(
        **{key: inline.optional(getattr(document, key)) or "none" for key in heads},
        logo=writer.picture(style.logo) if style.logo else "none",
        accent=call("rgb", string(style.accent)),
        margin=f"{margin:.3f}pt",
        contents=writer.contents(document.body) if document.contents else "",
        words={key.removeprefix("page."): string(text) for key, text in words.items()},
        language=language.code,
        body=body,
        colophon=writer.flow(document.colophon),
    )
    return TypstSource(
        preamble_of(document, language) + text, writer.pictures, bool(lacking(document, language))
    )


def preamble_of(document: Document, language: Language) -> str:
    """The metadata, the paper and the language, which hold whatever the template says."""
    paper = PAPERS[document.style.paper]
    metadata = call(
        "document",
        title=string(document.title or document.subtitle or language.word("page.index")),
        author=string(document.author) if document.author else None,
        keywords=array(map(string, document.checksums)),
        date="none",
    )
    page = call("page", width=f"{paper.width:.3f}pt", height=f"{paper.height:.3f}pt")
    return f"#set {metadata}\n#set {page}\n#set {_language(language.code)}\n"


def _language(code: str) -> str:
    language, *others = re.split("[-_]", code)
    regions = [string(part) for part in others if re.fullmatch("[A-Za-z]{2}", part)]
    return call("text", lang=string(language), region=regions[0] if regions else None)
