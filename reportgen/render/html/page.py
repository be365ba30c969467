"""A document's body, set in its template with its styles and fonts."""

import re
from collections.abc import Mapping
from typing import Literal

from markupsafe import Markup

from reportgen.document.nodes import Document, Heading, Style
from reportgen.inputs import read_text
from reportgen.problems import Place, refusal
from reportgen.render import fonts
from reportgen.render.characters import clean
from reportgen.render.figures import charts_of
from reportgen.render.html.blocks import Body, image_tag
from reportgen.render.html.text import Setter
from reportgen.render.paper import MM, PAPERS
from reportgen.render.studio import Studio
from reportgen.resources import BUNDLED

Medium = Literal["screen", "print"]

_FACE_SIGNS = {
    "sans": "",
    "sans-bold": "",
    "symbols": "",
    "sans-italic": "<em[ >]",
    "sans-bold-italic": "<em[ >]",
    "mono": "<code[ >]",
    "math": 'class="(math|drawn)',
    "math-italic": '<i>|font-style="italic"',
    "math-bold": '<b>|font-weight="bold"',
}
"""What a page must hold to need each face."""
_STYLE_SLOT = "/* reportgen:styles */"


def compose(document: Document, medium: Medium, studio: Studio) -> str:
    measure = PAPERS[document.style.paper].text_width if medium == "print" else None
    setter = Setter(studio, on_paper=medium == "print")
    body = Body(setter, measure)
    flows: list[str] = []

    def write() -> None:
        flows.extend(map(body.flow, (document.body, document.colophon)))
        studio.template("page.html")

    # The text is set while another process draws the charts.
    charts = [chart for _, chart in charts_of(document)]
    drawings = studio.drawings(charts, "svg", meanwhile=write)
    headings = [node for node in document.body if isinstance(node, Heading) and node.level <= 2]
    logo = document.style.logo
    values = {
        **{key: clean(getattr(document, key)) for key in ("title", "subtitle", "author", "date")},
        "logo": Markup(image_tag(logo) if logo else ""),
        "contents": [body.entry(heading) for heading in headings if document.contents],
        "body": Markup(body.with_charts(flows[0], drawings)),
        "colophon": Markup(flows[1]),
        "footnotes": [{"number": n, "text": Markup(text)} for n, text in setter.footnotes.items()],
    }
    return fill("page.html", values, document.style, medium, studio)


def fill(
    template: str, values: Mapping[str, object], style: Style, medium: Medium, studio: Studio
) -> str:
    language = studio.language
    keys = [key for key in language.phrases if key.startswith("page.")]
    page = studio.template(template).render(
        **values,
        language=language.code,
        words={key.removeprefix("page."): language.phrases[key] for key in keys},
        medium=medium,
        styles=Markup(_STYLE_SLOT),
    )
    sheets = [_stylesheet(name, studio) for name in ("report.css", f"{medium}.css")]
    custom = _stylesheet("custom.css", studio)
    # Which fonts are needed is known only now that the page is whole.
    restyled = any(len(studio.templates.layers(f"{name}.css")) > 1 for name in ("report", medium))
    italics = "<em>" * (restyled or "italic" in custom)
    faces = [face for face, sign in _FACE_SIGNS.items() if re.search(sign, page + italics)]
    font_rules = fonts.linked(faces) if medium == "print" else fonts.embedded(faces, page + custom)
    css = [font_rules, _settings(style, medium), *sheets, custom]
    return page.replace(_STYLE_SLOT, "".join(css), 1)


def _settings(style: Style, medium: Medium) -> str:
    if not re.fullmatch(r"#?\w+", style.accent):
        raise refusal(f'"{style.accent}" is not a colour', hint='write one like "#1f4e79"')
    css, side = f":root{{--accent:{style.accent}}}\n", PAPERS[style.paper].margin
    if medium == "print":
        top = max(side, 16 * MM)  # room for the running head
        css += f"@page{{size:{style.paper};margin:{top:.3f}pt {side:.3f}pt}}\n"
    return css


def _stylesheet(name: str, studio: Studio) -> str:
    file = studio.templates.layers(name)[0]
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
