"""A line of text as HTML. A table's numbers are copied in a form that a spreadsheet reads."""

import re

from reportgen.document.text import Footnote, Inline, LineBreak, Link, Math, Number, Styled, Text
from reportgen.language import Language
from reportgen.language.digits import printed
from reportgen.render.characters import bound, escaped, is_safe_link
from reportgen.render.context import RenderContext
from reportgen.render.fonts import width
from reportgen.render.html.formulas import Formulas
from reportgen.render.maths.written import copy_only

_TAGS = {"emphasis": "em", "strong": "strong", "code": "code"}
_JOINER = "&#8288;"
_MARKS = re.compile(r"[\s()\[\]*†‡]*")


class InlineHtml:
    def __init__(self, context: RenderContext, on_paper: bool) -> None:
        self.language, self.on_paper = context.language, on_paper
        self.formulas = Formulas(context, on_paper)
        self.footnotes: dict[int, str] = {}

    def text(self, text: Text) -> str:
        return "".join(map(self._inline, text))

    def cell(self, text: Text) -> str:
        """On a screen, a cell that is a number is copied as the bare number."""
        if self.on_paper or not _is_lone_number(text):
            return self.text(text)
        return "".join(map(self._in_number_cell, text))

    def _in_number_cell(self, piece: Inline) -> str:
        match piece:
            case Number():
                return _pasteable(piece, self.language)
            case Styled(style, inner):
                html = "".join(map(self._in_number_cell, inner))
                return f"<{_TAGS[style]}>{html}</{_TAGS[style]}>"
        # A spreadsheet takes 0.5** for text, and (0.5) for −0.5.
        marks = escaped(self.language.plain((piece,)))
        return f'<span class="uncopied">{marks}</span>' if marks else ""

    def word_widths(self, text: Text, face: str = "sans") -> list[float]:
        """In ems, of the stretches that no line break can part."""
        words = [0.0]
        for piece in text:
            match piece:
                case Math(tex):
                    first, rest = self.formulas.inline(tex).width, []
                case Styled(style, inner):
                    inner_face = "mono" if style == "code" else "sans-bold"
                    first, *rest = self.word_widths(inner, inner_face)
                case Link(text=inner):
                    first, *rest = self.word_widths(inner, face)
                case Footnote():
                    first, rest = 1, []
                case _:
                    plain = re.split("[ \n\t]", bound(self.language.plain((piece,))))
                    first, *rest = (width(word, face) for word in plain)
            words[-1] += first
            words += rest
        return words

    def _inline(self, piece: Inline) -> str:
        match piece:
            case str():
                return escaped(bound(piece))
            case Number():
                return self.language.number(piece).replace(" ", "\u202f")
            case Math(tex):
                return self.formulas.inline(tex).html
            case Styled(style, text):
                return f"<{_TAGS[style]}>{self.text(text)}</{_TAGS[style]}>"
            case Link(target, text) if is_safe_link(target):
                return f'<a href="{escaped(target)}">{self.text(text)}</a>'
            case Link(text=text):
                return self.text(text)
            case LineBreak():
                return "<br>"
            case Footnote():
                return self._footnote(piece)

    def _footnote(self, note: Footnote) -> str:
        number, first = note.number, note.number not in self.footnotes
        if first:
            self.footnotes[number] = ""  # holds its place, should the note cite another
            self.footnotes[number] = self.text(note.text)
        if self.on_paper:
            body = f'<span class="footnote"><sup>{number}</sup> {self.footnotes[number]}</span>'
            return f"<sup>{_JOINER}{number}</sup>{body if first else ''}"
        anchor = f' id="call:{number}"' if first else ""
        link = f'<a{anchor} href="#note:{number}" role="doc-noteref">{number}</a>'
        return f"<sup>{_JOINER}{link}</sup>"


def _is_lone_number(text: Text) -> bool:
    """Whether a cell is one number, perhaps in brackets or starred."""
    pieces = [part for p in text for part in (p.text if isinstance(p, Styled) else (p,))]
    rest = [piece for piece in pieces if not (isinstance(piece, str) and _MARKS.fullmatch(piece))]
    return len(rest) == 1 and isinstance(rest[0], Number)


def _pasteable(number: Number, language: Language) -> str:
    """It shows as −12 345,6 or 1.5 × 10⁻⁸, and is copied as -12345,6 or 1.5E-8."""
    digits, times, power = language.number(number).partition("\u202f×")
    html = re.sub(r"\s", _shown_as("\u202f", ""), digits).replace("−", _shown_as("−", "-"))
    if power:
        html += _shown_as(times + power, "E" + printed(number).partition("e")[2])
    return html


def _shown_as(shown: str, copied: str) -> str:
    return f'<span data-shown="{shown}">{copy_only(copied) if copied else ""}</span>'
