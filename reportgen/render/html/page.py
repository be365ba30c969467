"""A document's body, set in its template."""

from collections.abc import Mapping

from markupsafe import Markup

from reportgen.document.nodes import Document, Heading
from reportgen.render.characters import clean
from reportgen.render.context import RenderContext
from reportgen.render.figures import charts_of
from reportgen.render.html.blocks import Body, image_tag
from reportgen.render.html.styles import Medium, css_for
from reportgen.render.html.text import InlineHtml
from reportgen.render.links import template_values
from reportgen.render.paper import PAPERS

_STYLE_SLOT = "/* reportgen:styles */"


def compose(document: Document, medium: Medium, context: RenderContext) -> str:
    inline = InlineHtml(context, on_paper=medium == "print")
    body = Body(inline, PAPERS[document.style.paper].text_width)
    flow, colophon = body.flow(document.body), body.flow(document.colophon)
    context.template("page.html")  # compiled while another process may be drawing
    charts = [chart for _, chart in charts_of(document)]
    drawings = context.draw_charts(charts, "svg")
    headings = [node for node in document.body if isinstance(node, Heading) and node.level <= 2]
    values = {
        "contents": [body.entry(heading) for heading in headings if document.contents],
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
        "links": template_values(context.links, language.word),
        "contents": [],
        "footnotes": [],
    }
    keys = [key for key in language.phrases if key.startswith("page.")]
    page = context.template(template).render(
        {**common, **values},
        language=language.code,
        words={key.removeprefix("page."): language.phrases[key] for key in keys},
        medium=medium,
        styles=Markup(_STYLE_SLOT),
    )
    return page.replace(_STYLE_SLOT, css_for(page, document.style, medium, context), 1)
