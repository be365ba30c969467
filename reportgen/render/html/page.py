"""A document's body, set in its template."""

from collections.abc import Mapping

from markupsafe import Markup

from reportgen.document.nodes import Document
from reportgen.render.characters import clean
from reportgen.render.context import RenderContext
from reportgen.render.html.blocks import Body, image_tag
from reportgen.render.html.styles import Medium, css_for
from reportgen.render.html.text import InlineHtml
from reportgen.render.outline import charts_in, listed_headings
from reportgen.render.paper import PAPERS

_STYLE_SLOT = "/* reportgen:styles */"


def render(document: Document, stem: str, context: RenderContext) -> dict[str, bytes]:
    return {f"{stem}.html": compose(document, "screen", context).encode()}


def compose(document: Document, medium: Medium, context: RenderContext) -> str:
    inline = InlineHtml(context, on_paper=medium == "print")
    body = Body(inline, PAPERS[document.style.paper].text_width)
    flow, colophon = body.flow(document.body), body.flow(document.colophon)
    context.template("page.html")  # compiled while another process may be drawing
    drawings = context.draw_charts(charts_in(document.body), "svg")
    headings = listed_headings(document.body) if document.contents else []
    values = {
        "contents": [body.entry(heading) for heading in headings],
        "body": Markup(body.with_charts(flow, drawings)),
        "colophon": Markup(colophon),
        "footnotes": [{"number": n, "text": Markup(text)} for n, text in inline.footnotes.items()],
    }
    return fill("page.html", document, values, medium, context)


def fill(
    template: str,
    document: Document,
    values: Mapping[str, object],
    medium: Medium,
    context: RenderContext,
) -> str:
    """`values` are added to those that every page has."""
    language, logo = context.language, document.style.logo
    common = {
        **{key: clean(getattr(document, key)) for key in ("title", "subtitle", "author", "date")},
        "logo": Markup(image_tag(logo) if logo else ""),
        "links": context.links.for_template(language.word),
        "contents": [],
        "footnotes": [],
    }
    page = context.template(template).render(
        {**common, **values},
        language=language.code,
        words=context.page_words,
        medium=medium,
        styles=Markup(_STYLE_SLOT),
    )
    return page.replace(_STYLE_SLOT, css_for(page, document.style, medium, context), 1)
