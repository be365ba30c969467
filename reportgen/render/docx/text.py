"""Lines of text as Word's runs."""

import re

from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.part import Part

from reportgen.document.text import Footnote, Inline, LineBreak, Link, Math, Number, Styled, Text
from reportgen.language import Language
from reportgen.render.characters import link_address
from reportgen.render.docx.markup import literal, paragraph, w
from reportgen.render.docx.omml import equation
from reportgen.render.docx.package import Package

Looks = frozenset[str]
STRONG = frozenset({"strong"})
_TAGS = {"strong": "b", "emphasis": "i"}


class Runs:
    def __init__(self, package: Package, language: Language) -> None:
        self.package, self.language = package, language
        self.part: Part = package.main  # each part keeps its own list of addresses
        self.bookmarks: dict[str, int] = {}
        self.notes: dict[Footnote, int] = {}

    def __call__(self, text: Text, looks: Looks = frozenset()) -> str:
        # Word would centre a formula that is alone in its paragraph.
        if len(text) == 1 and isinstance(text[0], Math):
            text += ("\u200b",)
        return "".join(self.piece(piece, looks) for piece in text)

    def piece(self, piece: Inline, looks: Looks) -> str:
        match piece:
            case str():
                return _run(literal(piece), looks)
            case Number():
                return _run(literal(self.language.number(piece)), looks)
            case Math(tex):
                return equation(tex)
            case Styled(style, text):
                return self(text, looks | {style})
            case Link(target, text) if target.startswith("#"):
                return w("hyperlink", self(text, looks), anchor=self.bookmark(target[1:]))
            case Link(target, text):
                address = link_address(target)
                id = self.part.relate_to(address, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
                return w("hyperlink", self(text, looks | {"link"}), **{"r:id": id})
            case Footnote():
                return self.footnote(piece)
            case LineBreak():
                return w("r", w("br"))

    def footnote(self, note: Footnote) -> str:
        mark = frozenset({"note"})
        if self.part is self.package.notes:  # Word has no footnote in a footnote
            return self((" (", *note.text, ")"))
        if note in self.notes:
            return _run(literal(str(self.notes[note])), mark)
        self.part = self.package.notes
        content = _run(w("footnoteRef"), mark) + self((" ", *note.text))
        self.part = self.package.main
        self.notes[note] = self.package.footnote(paragraph("FootnoteText", content))
        return _run(w("footnoteReference", id=self.notes[note]), mark)

    def bookmark(self, id: str) -> str:
        """Word's names for places are short and have no hyphen, so ids are numbered."""
        return f"_Ref{self.bookmarks.setdefault(id, len(self.bookmarks) + 1)}"

    def marked(self, id: str, content: str) -> str:
        if not id:
            return content
        name, number = self.bookmark(id), self.bookmarks[id]
        return w("bookmarkStart", id=number, name=name) + content + w("bookmarkEnd", id=number)

    def caption(self, label: str, text: Text, id: str) -> str:
        """With its number as a field, which Word's cross-references and lists look for."""
        if numbered := re.fullmatch(r"(\w+) (\d+)", label):
            name, number = numbered.groups()
            field = w("fldSimple", self((number,), STRONG), instr=rf"SEQ {name} \* ARABIC")
            lead = self((f"{name} ",), STRONG) + field
        else:
            lead = self((label,), STRONG) if label else ""
        stop = self((". ",), STRONG) if label and text else ""
        return self.marked(id, lead) + stop + self(text)


def _run(content: str, looks: Looks) -> str:
    styles = {"note": "FootnoteReference", "code": "InlineCode", "link": "Hyperlink"}
    style = next((w("rStyle", val=name) for look, name in styles.items() if look in looks), "")
    properties = style + "".join(w(tag) for look, tag in _TAGS.items() if look in looks)
    return w("r", w("rPr", properties) if properties else "", content)
