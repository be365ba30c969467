"""A line of text as Typst content."""

import re
from functools import lru_cache

from reportgen.document.text import Footnote, Inline, LineBreak, Link, Math, Number, Styled, Text
from reportgen.language import Language
from reportgen.language.tex import tex_to_text
from reportgen.language.tex.parser import parse, terms
from reportgen.render.characters import bound, clean, is_safe_link
from reportgen.render.fonts import width
from reportgen.render.maths.lines import formula_width
from reportgen.render.tables.layout import LONGEST_WORD
from reportgen.render.typst.maths import formula
from reportgen.render.typst.syntax import call, string

LONGEST_UNBROKEN = 14
"""In ems. Longer mathematics may wrap between its terms."""
_FUNCTIONS = {"emphasis": "emph", "strong": "strong", "code": "code"}
_LONG_WORD = re.compile(r"([^ \n]{15,})")
_SYLLABLE = re.compile(r".{1,4}\W?")


class InlineTypst:
    def __init__(self, language: Language, ids: set[str]) -> None:
        self.language, self._ids = language, ids
        self._decimal = language.phrases["number.decimal"]
        self._footnotes: set[int] = set()

    def content(self, text: Text) -> str:
        pieces = [code for piece in text for code in self._inline(piece)]
        return _sequence(pieces)

    def optional(self, text: Text | str) -> str | None:
        if not text:
            return None
        return self.content((text,) if isinstance(text, str) else text)

    def verbatim(self, text: str) -> str:
        return _sequence(_breakable(text.expandtabs(4)))

    def label(self, id: str) -> str:
        return call("label", string(id))

    def formula(self, tex: str) -> str:
        """Arguments for a function of the template: how it reads, and the mathematics."""
        tex = clean(tex)
        return f"{string(tex_to_text(tex).strip() or '…')}, ${formula(parse(tex, self._decimal))}$"

    def word_widths(self, text: Text, bold: bool) -> list[float]:
        """In ems, of the stretches that no line break can part."""
        words = [0.0]
        for piece in text:
            match piece:
                case Math(tex):
                    first, *rest = map(_width_of, _unbroken(tex))
                case Styled("code", inner):
                    first, *rest = _widths(self.language.plain(inner), "mono")
                case Styled(style, inner):
                    first, *rest = self.word_widths(inner, bold or style == "strong")
                case Link(text=inner):
                    first, *rest = self.word_widths(inner, bold)
                case Footnote():
                    first, rest = 1, []
                case Number():
                    first, rest = width(self._number(piece), "sans-bold" if bold else "sans"), []
                case _:
                    plain = bound(self.language.plain((piece,)))
                    first, *rest = _widths(plain, "sans-bold" if bold else "sans")
            words[-1] += first
            words += rest
        return words

    def _inline(self, piece: Inline) -> list[str]:
        match piece:
            case str():
                return _breakable(bound(re.sub("[ \n\t]+", " ", piece)))
            case Number():
                return [string(self._number(piece))]
            case Math(tex):
                return [self._maths(term) for term in _unbroken(tex)]
            case Styled(style, text):
                return [call(_FUNCTIONS[style], self.content(text))]
            case Link():
                return [self._link(piece)]
            case LineBreak():
                return ["linebreak()"]
            case Footnote(number) if number in self._footnotes:
                return [call("super", string(str(number)))]
            case Footnote(number, text):
                self._footnotes.add(number)
                return [call("footnote", self.content(text), numbering=f'_ => "{number}"')]

    def _maths(self, tex: str) -> str:
        is_wide = _width_of(tex) > LONGEST_UNBROKEN
        return call("maths", self.formula(tex), wide=True if is_wide else None)

    def _number(self, number: Number) -> str:
        return self.language.number(number).replace(" ", "\u202f")

    def _link(self, link: Link) -> str:
        target, text = link.target, self.content(link.text)
        if target.startswith("#"):
            return call("see", self.label(target[1:]), text) if target[1:] in self._ids else text
        return call("link", string(target), text) if target and is_safe_link(target) else text


def _sequence(pieces: list[str]) -> str:
    return pieces[0] if len(pieces) == 1 else "[" + "".join(f"#{code}" for code in pieces) + "]"


@lru_cache(4096)
def _width_of(tex: str) -> float:
    return formula_width(parse(tex))


def _unbroken(tex: str) -> list[str]:
    return terms(tex) if _width_of(tex) > LONGEST_UNBROKEN else [tex]


def _widths(text: str, face: str) -> list[float]:
    return [width(word, face) for word in re.split("[ \n\t]", text)]


def _breakable(text: str) -> list[str]:
    """Strings, with places to break inside any word that might not fit on a line."""
    pieces, pending = [], ""
    for stretch in _LONG_WORD.split(clean(text)):
        if _LONG_WORD.fullmatch(stretch) and width(stretch) > LONGEST_WORD:
            *syllables, stretch = _SYLLABLE.findall(stretch)
            for syllable in syllables:
                pieces += [string(pending + syllable), "box()"]
                pending = ""
        pending += stretch
    return [*pieces, string(pending)]
