"""A formula as SVG, drawn by Typst, for the pages that cannot set MathML."""

import re
from html import escape

from reportgen.language.tex import tex_to_text
from reportgen.language.tex.parser import parse
from reportgen.render.characters import clean
from reportgen.render.fonts import MATH, SANS, SYMBOLS, width
from reportgen.render.typst.compiler import compile_svg
from reportgen.render.typst.maths import formula

EM = 100
_PAGE = """
#set page(width: auto, height: auto, fill: none, margin: (x: 2pt, y: {air}pt))
#set text(size: {em}pt, top-edge: "bounds", bottom-edge: "bounds")
#show math.equation: set text(font: ("{math}", "{sans}", "{symbols}"))
#set math.mat(column-gap: 0.9em, row-gap: 0.35em)
#box[#metadata(none)<baseline>]#box(${style}({formula})$)
#context page(height: locate(<baseline>).position().y, margin: 0pt, none)
"""
"""The second page is empty, and as tall as the first is above its baseline."""


def typeset(tex: str, display: bool, decimal: str = ".") -> str:
    """An element that sits on the baseline of the text around it, and takes its colour."""
    tex = clean(tex)
    page = _PAGE.format(
        formula=formula(parse(tex, decimal)),
        style="display" if display else "inline",
        air=20 if display else 2,
        em=EM,
        math=MATH,
        sans=SANS,
        symbols=SYMBOLS,
    )
    svg, ruler = compile_svg(page)
    (across, down), (_, baseline) = _size(svg), _size(ruler)
    shapes = svg.partition(">")[2].replace("#000000", "currentColor")
    # Typst draws letters as outlines, so unseen text keeps the numbers open to a search.
    reading = tex_to_text(tex)
    size = min(EM, across / max(width(reading), 1))
    return (
        f'<svg class="drawn" role="img" viewBox="0 0 {across:.1f} {down:.1f}" '
        'xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'style="width:{across / EM:.2f}em;vertical-align:{(baseline - down) / EM:.2f}em">'
        f"<title>{escape(reading)}</title>"
        f'<text y="{baseline:.1f}" font-family="{SANS}, {SYMBOLS}" font-size="{size:.1f}" '
        f'fill-opacity="0">{escape(reading)}</text>{shapes}'
    )


def _size(svg: str) -> tuple[float, float]:
    across, down = re.findall(r'viewBox="0 0 (\S+) (\S+)"', svg)[0]
    return float(across), float(down)
