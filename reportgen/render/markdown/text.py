"""Lines of text as Markdown."""

import re
from itertools import groupby

from reportgen.document.text import Footnote, Inline, LineBreak, Link, Math, Number, Styled, Text
from reportgen.language import Language
from reportgen.language.tex import tex_to_text
from reportgen.render.characters import link_address, with_stop
from reportgen.render.markdown.maths import in_line

# Shows nothing, and keeps its two neighbours from being read as one piece of markup.
SEAM = "<span></span>"
_ESCAPES = str.maketrans(
    {char: f"\\{char}" for char in "*_"}
    # The two readers differ on these after a backslash, but not as character references.
    | {char: f"&#{ord(char)};" for char in "\\`[]{}|~^"}
    | {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
    # GitHub looks for mathematics, mentions and addresses in the finished page.
    | {"$": "<span>&#36;</span>", "@": "<span>@</span>", "#": "<span>&#35;</span>"}
)
_JOINTS = re.compile(r"(?<=:)(?=//|[\w+\\-]+:)|(?<=www)(?=\.)|(?<==)(?==)|(?<=\+)(?=\+)", re.I)
_CLASHES = [
    (r"[^\s(>]$", r"\$"),
    (r"\$$", r"\w"),
    (r"[*`]$", r"[*`]"),
    (r"\.\*+$", r"\S"),
    (r"!$", r"\["),
    (r"\]$", r"[(:\[]"),
]
"""The end of one piece, and the start of the next."""
_STYLES = {"emphasis": ("*", "em"), "strong": ("**", "strong"), "code": ("`", "code")}


def escape(text: str) -> str:
    text = re.sub(r"[\x00-\x20\x7f\x85\u2028-\u202e\u2066-\u2069]+", " ", text)
    return _JOINTS.sub(SEAM, text.translate(_ESCAPES))


class InlineMarkdown:
    def __init__(self, language: Language) -> None:
        self.language, self.typesets = language, True
        self.notes: list[Footnote] = []

    def footnotes(self) -> list[str]:
        """They end the page. One that cites another adds it to the list that is being written."""
        self.typesets = False  # GitHub typesets no footnote
        return [f"[^{n}]: {self.line(note.text)}" for n, note in enumerate(self.notes, 1)]

    def titled(self, title: str, text: Text) -> str:
        return self.line((Styled("strong", (with_stop(title),)), " ", *text) if title else text)

    def line(self, text: Text) -> str:
        """Text that starts a line, where more characters have a meaning."""
        line = self.inline(text).strip(" ")
        return re.sub(r"^[-+!?:=/]|^(\d+)([.)])(?= |$)", _with_sign_escaped, line)

    def inline(self, text: Text) -> str:
        line = ""
        for literal, run in groupby(text, lambda piece: isinstance(piece, str | Number)):
            if literal:
                pieces = [escape(self.language.plain(tuple(run)))]
            else:
                pieces = [self.markup(piece) for piece in run]
            for piece in pieces:
                line += SEAM + piece if _clash(line[-12:], piece) else piece
        return line

    def markup(self, piece: Inline) -> str:
        match piece:
            case Math(tex) if not self.typesets:
                return escape(tex_to_text(tex))
            case Math(tex):
                return in_line(tex)
            case Styled("code", text) if re.fullmatch(r"\w[^`|{\n]*", self.language.plain(text)):
                return f"`{self.language.plain(text)}`"
            case Styled(style, text):
                mark, tag = _STYLES[style]
                inner = self.inline(text)
                if style != "code" and re.fullmatch(r"[^\W_]([^*]*[\w.])?", inner):
                    return f"{mark}{inner}{mark}"
                return f"<{tag}>{inner}</{tag}>"
            case Link(target, text):
                return f"[{self.inline(text)}]({link_address(target)})"
            case Footnote():
                if piece not in self.notes:
                    self.notes.append(piece)
                return f"[^{self.notes.index(piece) + 1}]"
            case LineBreak():
                return "<br>"
            case _:
                return escape(self.language.plain((piece,)))


def _clash(before: str, after: str) -> bool:
    """Whether two pieces that touch would change each other's meaning."""
    return any(re.search(end, before) and re.match(start, after) for end, start in _CLASHES)


def _with_sign_escaped(found: re.Match[str]) -> str:
    return f"{found[1] or ''}&#{ord(found[0][-1])};"
