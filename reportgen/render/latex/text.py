"""Lines of text as LaTeX."""

import re
import unicodedata

from reportgen.document.text import Footnote, Inline, LineBreak, Link, Math, Number, Styled, Text
from reportgen.language import Language
from reportgen.render.characters import link_address, with_stop
from reportgen.render.maths.respell import respell
from reportgen.render.tables.estimate import LONGEST_WORD

_ESCAPES = str.maketrans(
    {
        **{char: f"\\{char}" for char in "{}$&#_%"},
        # Braced, or a command before them would take them as its star or its option.
        **{char: f"{{{char}}}" for char in "[]*"},
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "\u00a0": "~",
        "\u00ad": r"\-",
        "\u2009": r"\,",
        "\u202f": r"\,",
    }
)
_LATIN = r" -~\u00a0-\u0137\u0139-\u0148\u014c-\u0165\u0168-\u017e\u2009\u202f–—‘’“”„†‡•…‰€−"
_ACCENTED = r"[\u0300-\u036f]"
# What Latin Modern lacks, with the letter that a combining accent sits on.
_FOREIGN = re.compile(rf"((?:.{_ACCENTED}+|[^{_LATIN}])+)")
_STYLES = {"emphasis": "emph", "strong": "textbf", "code": "texttt"}
_MATH = {
    r"\mathbf": r"\symbfup",  # unlike \mathbf, it has Greek
    r"\boldsymbol": r"\symbf",
    "\\\\": r"\\\relax ",  # a [ or * may follow
}


def escape(text: str) -> str:
    text = unicodedata.normalize("NFC", re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", " ", text))
    text = re.sub(rf"[^\s\xad]{{{LONGEST_WORD}}}(?=\w\w)", "\\g<0>\u00ad", text)
    runs = (run.translate(_ESCAPES) for run in _FOREIGN.split(text))
    return "".join(rf"\foreign{{{run}}}" if at % 2 else run for at, run in enumerate(runs))


def formula(tex: str) -> str:
    # The mathematics font has Greek, but no Cyrillic and no accented letters.
    letters = {c: rf"\text{{{escape(c)}}}" for c in re.findall(r"[À-ÖØ-öø-ɏЀ-ӿ²³¹]", tex)}
    return respell(tex, _MATH | letters, escape)


def anchor(id: str) -> str:
    return rf"\phantomsection\label{{{id}}}" if id else ""


class InlineLatex:
    """Writes text, and holds back the footnotes that LaTeX would lose inside a box."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.seen: set[Footnote] = set()
        self.held: list[Footnote] = []

    def running(self, text: Text) -> str:
        return "".join(self.piece(piece) + self.held_notes() for piece in text)

    def boxed(self, text: Text) -> str:
        """For a heading, a caption or a cell: `held_notes` must follow, outside it."""
        return "".join(map(self.piece, text))

    def titled(self, title: str, text: Text) -> str:
        return (rf"\reportlabel{{{escape(with_stop(title))}}} " if title else "") + self.boxed(text)

    def held_notes(self) -> str:
        notes, self.held = self.held, []
        written = [rf"\footnotetext[{note.number}]{{{self.boxed(note.text)}}}" for note in notes]
        if self.held:  # a note cited another
            written.append(self.held_notes())
        return "".join(written)

    def piece(self, piece: Inline) -> str:
        match piece:
            case str():
                return escape(piece)
            case Number(value=float(), scientific=True):
                return rf"\({self.language.tex(piece)}\)"
            case Number():
                return escape(self.language.number(piece))
            case Math(tex):
                return rf"\({formula(tex)}\)"
            case Styled(style, text):
                return rf"\{_STYLES[style]}{{{self.boxed(text)}}}"
            case Link(target, text) if target.startswith("#"):
                return rf"\hyperref[{target[1:]}]{{{self.boxed(text)}}}"
            case Link(target, text):
                address = re.sub("[%#&]", r"\\\g<0>", link_address(target))
                address = address.replace("~", r"\%7E")
                return rf"\href{{{address}}}{{{self.boxed(text)}}}"
            case Footnote(number):
                if piece not in self.seen:
                    self.seen.add(piece)
                    self.held.append(piece)
                return rf"\footnotemark[{number}]"
            case LineBreak():
                return r"\leavevmode\newline{}"
