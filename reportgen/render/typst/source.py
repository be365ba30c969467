"""A document's body, set in its template."""

import re
from dataclasses import dataclass

from reportgen.document.nodes import Document, Figure, Heading, TableNode, walk
from reportgen.language import Language
from reportgen.render import TYPST_TEMPLATE
from reportgen.render.context import RenderContext
from reportgen.render.glyphs import lacking
from reportgen.render.outline import charts_in
from reportgen.render.paper import PAPERS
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


def render(document: Document, stem: str, context: RenderContext) -> dict[str, bytes]:
    source = source_of(document, context, f"{stem}-typst")
    return {f"{stem}.typ": source.text.encode(), **source.pictures}


def source_of(document: Document, context: RenderContext, folder: str = "pictures") -> TypstSource:
    """`folder` is where its pictures go."""
    context.template(TYPST_TEMPLATE)  # compiled while another process may be drawing
    charts, paper = charts_in(document.body), PAPERS[document.style.paper]
    drawings = dict(zip(map(id, charts), context.draw_charts(charts, "svg"), strict=True))
    targets = (n for n in walk(document.body) if isinstance(n, Heading | TableNode | Figure))
    inline = InlineTypst(context.language, {node.id for node in targets if node.id})
    margin = paper.margin * _WIDER_MARGIN
    writer = BlockWriter(inline, drawings, folder, paper.width - 2 * margin)
    values = {
        "margin": f"{margin:.3f}pt",
        "body": writer.flow(document.body),
        "contents": writer.contents(document.body) if document.contents else "",
        "colophon": writer.flow(document.colophon),
    }
    return fill(TYPST_TEMPLATE, document, values, writer, context)


def fill(
    template: str,
    document: Document,
    values: dict[str, str],
    writer: BlockWriter,
    context: RenderContext,
) -> TypstSource:
    """`values`, which `writer` wrote, are added to those that every template has."""
    language, style = context.language, document.style
    heads = ("title", "subtitle", "author", "date")
    text = context.template(template).render(
        values,
        **{key: writer.inline.optional(getattr(document, key)) or "none" for key in heads},
        logo=writer.picture(style.logo) if style.logo else "none",
        accent=call("rgb", string(style.accent)),
        words={key: string(text) for key, text in context.page_words.items()},
        language=language.code,
    )
    needs_fonts = bool(lacking(document, language))
    return TypstSource(_preamble(document, language) + text, writer.pictures, needs_fonts)


def _preamble(document: Document, language: Language) -> str:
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
