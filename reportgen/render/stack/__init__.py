"""Our tagged PDFs as one, to print on both sides. Each is written out as it is added."""

from html import escape
from io import BytesIO
from typing import Any

from pypdf import PdfReader
from pypdf.generic import BooleanObject, IndirectObject, StreamObject, TextStringObject

from reportgen.render.stack.copier import Copier
from reportgen.render.stack.file import File, to_pdf

_METADATA = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>{claim}
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""
_CLAIM = "<pdfuaid:part>1</pdfuaid:part>"


class PaperStack:
    """It has its first paper's title and language, and declares PDF/UA if all its papers do."""

    def __init__(self) -> None:
        self._first: PdfReader | None = None
        self._file = File()
        self._page_tree, self._tag_tree, self._document = (self._file.reserve() for _ in range(3))
        self._pages: list[IndirectObject] = []
        self._bookmarks: dict[str, IndirectObject] = {}
        self._is_accessible = True
        self._parts: list[IndirectObject] = []
        self._roles: dict[str, Any] = {}
        self._owners: dict[int, IndirectObject] = {}
        """The tags of each page's content and of each link, by the key that it holds."""
        self._ids: dict[str, IndirectObject] = {}

    def add(self, name: str, pdf: bytes) -> None:
        """It starts on a new sheet, and gets a bookmark of this name."""
        self._first = self._first or PdfReader(BytesIO(pdf))
        with PdfReader(BytesIO(pdf)) as paper:  # closing it frees its objects at once
            self._add(name, paper, pdf)

    def _add(self, name: str, paper: PdfReader, pdf: bytes) -> None:
        root: Any = paper.root_object
        tags = root["/StructTreeRoot"]
        prefix, first_key = f"{len(self._parts)}-", max(self._owners, default=-1) + 1
        copier = Copier(paper, pdf, self._file, prefix, first_key)
        copier.replace(root.raw_get("/Pages"), self._page_tree)
        copier.replace(root.raw_get("/StructTreeRoot"), self._document)
        pages = [copier.moved(page.indirect_reference) for page in paper.pages]
        self._bookmarks[name] = pages[0]
        self._pages += pages
        if len(pages) % 2:
            self._add_blank_page(paper.pages[-1].mediabox)
        [whole] = tags["/K"]
        whole.get_object().update(to_pdf({"/S": "/Part"}))
        whole.get_object().pop("/NS", None)  # WeasyPrint's, which only a whole document needs
        self._parts.append(copier.moved(whole))
        self._roles |= tags.get("/RoleMap", {})
        for key, owner in _entries(tags, "/ParentTree", "/Nums"):
            self._owners[first_key + key] = copier.moved(owner)
        for id, tag in _entries(tags, "/IDTree", "/Names"):
            self._ids[prefix + id] = copier.moved(tag)
        copier.finish()
        metadata = root["/Metadata"].get_data() if "/Metadata" in root else b""
        self._is_accessible &= _CLAIM.encode() in metadata

    def finish(self) -> bytes:
        assert self._first and self._first.metadata
        info = self._first.metadata
        pages = {"/Type": "/Pages", "/Kids": self._pages, "/Count": len(self._pages)}
        self._file.write(self._page_tree, pages)
        self._write_tags()
        catalogue = {
            "/Type": "/Catalog",
            "/Pages": self._page_tree,
            "/StructTreeRoot": self._tag_tree,
            "/Outlines": self._outline(),
            "/Metadata": self._metadata(info.title or ""),
            "/Lang": self._first.root_object.get("/Lang", TextStringObject("")),
            "/MarkInfo": {"/Marked": BooleanObject(True)},
            "/ViewerPreferences": {"/DisplayDocTitle": BooleanObject(True)},
        }
        return self._file.finish(catalogue, info)

    def _add_blank_page(self, size: list[Any]) -> None:
        self._pages.append(self._file.reserve())
        page = {"/Type": "/Page", "/Parent": self._page_tree, "/MediaBox": size, "/Resources": {}}
        self._file.write(self._pages[-1], page)

    def _write_tags(self) -> None:
        document = {"/Type": "/StructElem", "/S": "/Document", "/P": self._tag_tree}
        self._file.write(self._document, {**document, "/K": self._parts})
        ids = ((TextStringObject(id), self._ids[id]) for id in sorted(self._ids))
        owners = ((key, self._owners[key]) for key in sorted(self._owners))
        tree = {
            "/Type": "/StructTreeRoot",
            "/K": [self._document],
            "/RoleMap": self._roles,
            "/ParentTree": {"/Nums": [half for pair in owners for half in pair]},
            "/IDTree": {"/Names": [half for pair in ids for half in pair]},
        }
        self._file.write(self._tag_tree, tree)

    def _outline(self) -> IndirectObject:
        outline, *marks = (self._file.reserve() for _ in range(len(self._bookmarks) + 1))
        for at, (name, page) in enumerate(self._bookmarks.items()):
            mark = {"/Title": TextStringObject(name), "/Parent": outline, "/Dest": [page, "/Fit"]}
            if at > 0:
                mark["/Prev"] = marks[at - 1]
            if at + 1 < len(marks):
                mark["/Next"] = marks[at + 1]
            self._file.write(marks[at], mark)
        ends = {"/First": marks[0], "/Last": marks[-1]}
        self._file.write(outline, {"/Type": "/Outlines", **ends, "/Count": len(marks)})
        return outline

    def _metadata(self, title: str) -> IndirectObject:
        text = _METADATA.format(title=escape(title), claim=_CLAIM if self._is_accessible else "")
        stream = StreamObject()
        stream.update(to_pdf({"/Type": "/Metadata", "/Subtype": "/XML"}))
        stream.set_data(text.encode())
        return self._file.share(stream)


def _entries(tags: Any, tree: str, kind: str) -> list[tuple[Any, Any]]:
    """The keys and values of a tree, which both of our engines write as one flat list."""
    halves = tags[tree][kind] if tree in tags else []
    return list(zip(halves[::2], halves[1::2], strict=True))
