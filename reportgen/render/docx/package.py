"""The parts of a Word file round its body: styles, footnotes, lists, pictures and the zip."""

from datetime import datetime
from importlib.resources import files
from io import BytesIO
from string import Template
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import docx
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.oxml import serialize_part_xml
from docx.opc.packuri import PackURI
from docx.opc.part import XmlPart
from docx.oxml.parser import parse_xml
from docx.oxml.shape import CT_Inline
from docx.oxml.xmlchemy import BaseOxmlElement
from docx.shared import Pt

from reportgen.document.nodes import Document
from reportgen.render.bitmap import Bitmap
from reportgen.render.docx.markup import (
    FIELD_END,
    NAMESPACES,
    clean,
    field_start,
    paragraph,
    twips,
    w,
)

INDENT = 20
"""Points, for each level of a list or a quotation."""

# Leftovers of python-docx's blank file, which describe other styles and another page.
_UNWANTED = ("stylesWithEffects", "customXml", "thumbnail")
_SEPARATORS = {-1: "separator", 0: "continuationSeparator"}
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_WORD = "http://schemas.microsoft.com/office/word"


class Package:
    def __init__(self, document: Document, language: str) -> None:
        self.file = docx.Document()
        self.main = self.file.part
        for relations in (self.main.rels, self.main.package.rels):
            for id in [id for id, rel in relations.items() if rel.reltype.endswith(_UNWANTED)]:
                del relations[id]
        styles = Template(files(__package__).joinpath("styles.xml").read_text("utf-8"))
        accent = document.style.accent.lstrip("#")
        self.file.styles.element[:] = parse_xml(styles.substitute(accent=accent, lang=language))
        self._describe(document, language)

        self.notes = self._part("footnotes", CONTENT_TYPE.WML_FOOTNOTES, "footnotes")
        self.main.relate_to(self.notes, RELATIONSHIP_TYPE.FOOTNOTES)
        self.footnotes = [
            w("footnote", w("p", w("r", w(kind))), type=kind, id=id)
            for id, kind in _SEPARATORS.items()
        ]
        footer = self._part("footer1", CONTENT_TYPE.WML_FOOTER, "ftr")
        footer.element[:] = _parsed(paragraph("Footer", field_start("PAGE") + FIELD_END)).xpath("*")
        self.footer = self.main.relate_to(footer, RELATIONSHIP_TYPE.FOOTER)
        self.lists: list[str] = []
        self.pictures = 0

    def footnote(self, content: str) -> int:
        id = len(self.footnotes) - 1
        self.footnotes.append(w("footnote", content, id=id))
        return id

    def numbering(self, start: int | None, depth: int) -> str:
        """The paragraph property that puts an item in a new list, `depth` indents from the left."""
        id = len(self.lists) + 1
        level = w(
            "lvl",
            w("start", val=start or 0),
            w("numFmt", val="bullet" if start is None else "decimal"),
            w("lvlText", val="•" if start is None else "%1."),
            w("pPr", w("ind", left=twips(INDENT * depth), hanging=twips(INDENT))),
            ilvl=0,
        )
        self.lists.append(w("abstractNum", level, abstractNumId=id))
        return w("numPr", w("ilvl", val=0), w("numId", val=id))

    def picture(self, picture: Bitmap, alt: str, width: float, height: float) -> str:
        self.pictures += 1
        relation, _ = self.main.get_or_add_image(BytesIO(picture.data))
        across, down = (Pt(max(side, 1)) for side in picture.within(width, height))
        name = f"{self.pictures}.{picture.suffix}"
        inline = CT_Inline.new_pic_inline(self.pictures, relation, name, across, down)
        inline.docPr.set("descr", clean(alt))
        inline.attrib.update({"distL": "0", "distR": "0"})
        return w("r", w("drawing", serialize_part_xml(inline).decode().partition("?>")[2]))

    def save(self, body: str) -> bytes:
        ids = range(1, len(self.lists) + 1)
        instances = [w("num", w("abstractNumId", val=id), numId=id) for id in ids]
        self.main.numbering_part.element[:] = _parsed(*self.lists, *instances)
        self.notes.element[:] = _parsed(*self.footnotes)
        # As text, since moving a large tree into python-docx's takes quadratic time.
        own = {"word/document.xml": _DECLARATION + w("document", w("body", body), **NAMESPACES)}
        # The zip is written again without its dates, so that equal inputs give equal bytes.
        stamped, dateless = BytesIO(), BytesIO()
        self.file.save(stamped)
        with ZipFile(stamped) as source, ZipFile(dateless, "w") as target:
            for name in source.namelist():
                entry = ZipInfo(name)
                entry.create_system = 0
                target.writestr(entry, own.get(name) or source.read(name), ZIP_DEFLATED)
        return dateless.getvalue()

    def _describe(self, document: Document, language: str) -> None:
        about = self.file.core_properties
        about.title, about.author = clean(document.title)[:255], clean(document.author)[:255]
        about.language, about.comments = language, ""
        about.created = about.modified = datetime(1980, 1, 1)
        self.file.settings.element[:] = _parsed(
            w("footnotePr", *(w("footnote", id=id) for id in _SEPARATORS)),
            w("compat", w("compatSetting", name="compatibilityMode", uri=_WORD, val=15)),
        )

    def _part(self, name: str, content_type: str, root: str) -> XmlPart:
        element = parse_xml(w(root, **NAMESPACES))
        return XmlPart(PackURI(f"/word/{name}.xml"), content_type, element, self.main.package)


def _parsed(*elements: str) -> BaseOxmlElement:
    return parse_xml(w("body", *elements, **NAMESPACES))
