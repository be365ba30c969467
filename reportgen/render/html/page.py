"""A page: a document's body in its template, with the fonts and stylesheets that it needs."""

import re
from collections.abc import Mapping
from typing import Literal

from markupsafe import Markup

from reportgen.document.nodes import Document, Style
from reportgen.inputs import read_text
from reportgen.problems import Place, refusal
from reportgen.render import fonts
from reportgen.render.characters import clean
from reportgen.render.context import RenderContext
from reportgen.render.html.blocks import Body, image_tag
from reportgen.render.html.text import InlineHtml
from reportgen.render.outline import charts_in, listed_headings
from reportgen.render.paper import MM, PAPERS
from reportgen.render.sandbox import BUILT_IN
from reportgen.resources import BUNDLED

Medium = Literal["screen", "print", "slides"]

_SHEETS = {
    "screen": ("base.css", "browser.css", "report.css", "screen.css"),
    "print": ("base.css", "report.css", "print.css"),
    # Slides are cut by the sizes in these sheets, which a report's own look must not change.
    "slides": ("builtin/base.css", "builtin/browser.css", "builtin/report.css", "slides.css"),
}
_FACE_SIGNS = {
    "sans": [""],
    "sans-bold": [""],
    "symbols": [""],
    "sans-italic": ["<em>", "<em "],
    "sans-bold-italic": ["<em>", "<em "],
    "mono": ["<code>", "<code "],
    "math": ["<math", 'class="math', 'class="drawn'],
    "math-italic": ["<i>", 'class="accented"', 'font-style="italic"'],
    "math-bold": ["<b>", 'font-weight="bold"'],
}
"""What a page must hold to need each face."""
_COLOURING = re.compile(r"(color|background|fill)\s*[:=]", re.IGNORECASE)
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
    return page.replace(_STYLE_SLOT, _css(page, document.style, medium, context), 1)


def _css(page: str, style: Style, medium: Medium, context: RenderContext) -> str:
    """Which fonts are needed is known only once the page is whole."""
    names = list(_SHEETS[medium])
    if medium == "screen" and _can_be_dark(context):
        names.append("dark.css")
    sheets = [_stylesheet(name, context) for name in names]
    custom = "" if medium == "slides" else _stylesheet("custom.css", context)
    restyled = context.templates.has_own("report.css", f"{medium}.css")
    # The user's own CSS may slant any text, so the italic faces are needed as for an <em>.
    markup = page + "<em>" if restyled or "italic" in custom else page
    faces = [face for face, signs in _FACE_SIGNS.items() if any(sign in markup for sign in signs)]
    font_rules = fonts.linked(faces) if medium == "print" else fonts.embedded(faces, page + custom)
    return "".join([font_rules, _settings(style, medium), *sheets, custom])


def _can_be_dark(context: RenderContext) -> bool:
    """Colours that a user chose for a white page could be unreadable on a dark one."""
    templates = context.templates
    names = ("report.css", "screen.css", "custom.css", "page.html", "index.html")
    own = "".join(read_text(templates.layers(n)[0]) for n in names if templates.has_own(n))
    if templates.has_own("dark.css") or "prefers-color-scheme" in own:
        return True
    return not _COLOURING.search(own)


def _settings(style: Style, medium: Medium) -> str:
    if not re.fullmatch(r"#?\w+", style.accent):
        raise refusal(f'"{style.accent}" is not a colour', hint='write one like "#1f4e79"')
    css = f":root{{--accent:{style.accent};--given-accent:{style.accent}}}\n"
    if medium == "print":
        side = PAPERS[style.paper].margin
        top = max(side, 16 * MM)  # room for the running head
        css += f"@page{{size:{style.paper};margin:{top:.3f}pt {side:.3f}pt}}\n"
    return css


def _stylesheet(name: str, context: RenderContext) -> str:
    layers = context.templates.layers(name.removeprefix(BUILT_IN))
    file = layers[-1] if name.startswith(BUILT_IN) else layers[0]
    if file.is_relative_to(BUNDLED):
        return re.sub(r"/\*.*?\*/\s*", "", file.read_text("utf-8"), flags=re.DOTALL)
    css = read_text(file)
    bare = re.sub(r"/\*.*?\*/", lambda found: "\n" * found[0].count("\n"), css, flags=re.DOTALL)
    if found := re.search(r"""@import|url\((?!\s*["']?(data:|#))|</style""", bare, re.IGNORECASE):
        line = bare.count("\n", 0, found.start())
        place = Place(f"templates/{name}", line + 1, text=css.split("\n")[line])
        hint = "a report is one file: put a font or a picture in a data: URL"
        raise refusal(f'a stylesheet cannot use "{found[0]}" here', place, hint)
    return bare
