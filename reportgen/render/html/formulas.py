"""Formulas in a page: text where that will do, else MathML on a screen and a drawing on paper."""

import re

from reportgen.language.tex import tex_to_text
from reportgen.language.tex.parser import terms
from reportgen.render.characters import escaped
from reportgen.render.context import RenderContext
from reportgen.render.maths.lines import lines
from reportgen.render.maths.mathml import mathml
from reportgen.render.maths.written import WrittenFormula, joined, written

LONGEST_UNBROKEN, WIDEST_DRAWING = 14, 20
"""In ems. Longer mathematics may wrap."""
_DIGITS_IN_AN_EM = 2


class Formulas:
    def __init__(self, context: RenderContext, on_paper: bool) -> None:
        self._drawings, self._on_paper = context.drawings, on_paper
        self._decimal = context.language.phrases["number.decimal"]

    def inline(self, tex: str) -> WrittenFormula:
        if text := self._text(tex, display=False):
            return text
        if self._on_paper:
            return self._drawing(tex, display=False)
        math = joined(self._pieces(tex, display=False))
        return WrittenFormula(
            f'<span class="formula">{math.html}{_reading(tex)}</span>', math.width
        )

    def equation(self, parts: tuple[str, ...], printed_ems: float) -> str:
        """A displayed line. `printed_ems` is its room should a browser print it."""
        if self._on_paper:
            return self._line(parts, "")
        widest = self._widest(parts)
        if widest <= printed_ems:
            return self._line(parts, f' style="--ems:{widest:.1f}"')
        # A screen scrolls a wide matrix. Paper cannot, and gets a few columns at a time.
        runs = tuple(lines(parts, printed_ems * _DIGITS_IN_AN_EM))
        printed = self._line(runs, f' style="--ems:{self._widest(runs):.1f}" data-print hidden')
        return self._line(parts, " data-screen") + printed

    def _widest(self, parts: tuple[str, ...]) -> float:
        """Of the stretches that cannot wrap."""
        pieces = (piece for part in parts for piece in self._pieces(part, display=True))
        return max((piece.width for piece in pieces), default=0)

    def _line(self, parts: tuple[str, ...], attributes: str) -> str:
        html = "".join(map(self._part, parts)).strip()
        if not self._on_paper:
            html = f'<span class="parts">{html}</span>{_reading(" ".join(parts))}'
        return f'<div class="equation"{attributes}>{html}</div>'

    def _part(self, tex: str) -> str:
        """A part of an equation, after the space at which the line may break."""
        space = " "
        if quad := re.match(r"\s*\\(q?quad)(?![A-Za-z])", tex):
            space, tex = f'<span class="{quad[1]}"> </span>', tex[quad.end() :]
        if self._on_paper:
            return space + (self._text(tex, display=True) or self._drawing(tex, display=True)).html
        return f'{space}<span class="part">{joined(self._pieces(tex, display=True)).html}</span>'

    def _text(self, tex: str, display: bool) -> WrittenFormula | None:
        simple = written(tex, display, on_screen=not self._on_paper)
        if simple is None:
            return None
        kind = "math long" if simple.width > LONGEST_UNBROKEN else "math"
        return WrittenFormula(f'<span class="{kind}">{simple.html}</span>', simple.width)

    def _pieces(self, tex: str, display: bool) -> list[WrittenFormula]:
        """Browsers break no line inside MathML, so a long formula is cut into its terms."""
        whole = mathml(tex, display, self._decimal)
        if whole.width <= LONGEST_UNBROKEN:
            return [whole]
        return [mathml(term, display, self._decimal) for term in terms(tex)]

    def _drawing(self, tex: str, display: bool) -> WrittenFormula:
        svg = self._drawings.equation(tex, display, self._decimal)
        wide = float(re.findall(r"width:([\d.]+)em", svg)[0])
        if wide > WIDEST_DRAWING:
            drawn = (self._drawings.equation(term, display, self._decimal) for term in terms(tex))
            svg = "".join(drawn)
        return WrittenFormula(svg, wide)


def _reading(tex: str) -> str:
    """Browsers copy MathML as bare digits, so plain text is copied in its place."""
    text = escaped(tex_to_text(tex).strip())
    return f'<span class="copied reading" aria-hidden="true">{text}</span>'
