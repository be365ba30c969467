"""One paper's objects, moved into the stack's file."""

import re
from collections import deque
from typing import Any

from pypdf import PdfReader
from pypdf.generic import DictionaryObject, IndirectObject, TextStringObject

from reportgen.render.stack.file import File, to_pdf

_PLAIN_TAG = re.compile(
    rb"\d+ 0 obj\n(<</Type/StructElem/S/(?!Document)(?:[^()\n]++|\(U\d+x\d+y\d+\))*+)\nendobj"
)
"""A tag of Typst's whose only strings are the ids of table cells. Most objects are such, and
copying them unparsed makes the merge four times as fast."""
_REFERENCE = re.compile(rb"(\d+) 0 R")


class Copier:
    """Every paper uses the same keys, ids and names of places, so these change on the way."""

    def __init__(
        self, paper: PdfReader, pdf: bytes, file: File, prefix: str, first_key: int
    ) -> None:
        """Its ids get the `prefix`, and the keys to its tags start from `first_key`."""
        self._paper, self._pdf, self._file = paper, pdf, file
        self._prefix, self._first_key = prefix, first_key
        self._destinations = paper.named_destinations
        self._places: dict[int, IndirectObject] = {}
        self._waiting: deque[tuple[IndirectObject, DictionaryObject | bytes]] = deque()

    def replace(self, theirs: IndirectObject, ours: IndirectObject) -> None:
        self._places[theirs.idnum] = ours

    def moved(self, value: Any) -> Any:
        """The value, changed in place to refer to the file's objects."""
        if type(value) is IndirectObject:
            return value if value.pdf is self._file else self._place_of(value.idnum)
        if isinstance(value, dict):
            self._rename(value)
            value.update({key: self.moved(part) for key, part in value.items()})
        elif isinstance(value, list):
            value[:] = map(self.moved, value)
        return value

    def finish(self) -> None:
        """Writes all that the moved values refer to."""
        while self._waiting:
            place, value = self._waiting.popleft()
            moved = self._moved_tag(value) if isinstance(value, bytes) else self.moved(value)
            self._file.write(place, moved)

    def _place_of(self, number: int) -> IndirectObject:
        if number not in self._places:
            tag = _PLAIN_TAG.match(self._pdf, self._paper.xref[0].get(number, 0))
            value = tag[1] if tag else self._paper.get_object(number)
            if type(value) is bytes or type(value) is DictionaryObject:
                place = self._file.reserve()  # only these refer to each other in circles
                self._waiting.append((place, value))
            else:
                place = self._file.share(self.moved(value))
            self._places[number] = place
        return self._places[number]

    def _moved_tag(self, tag: bytes) -> bytes:
        tag = _REFERENCE.sub(lambda found: b"%d 0 R" % self._place_of(int(found[1])).idnum, tag)
        return tag.replace(b"(", b"(" + self._prefix.encode())

    def _rename(self, entries: dict[str, Any]) -> None:
        for key in ("/StructParent", "/StructParents"):
            if key in entries:
                entries.update(to_pdf({key: self._first_key + int(entries[key])}))
        if "/ID" in entries:
            entries.update(to_pdf({"/ID": TextStringObject(self._prefix + entries["/ID"])}))
        if heads := entries.get("/Headers"):
            heads[:] = [TextStringObject(self._prefix + head) for head in heads]
        if isinstance(entries.get("/Dest"), str):
            entries.update(to_pdf({"/Dest": self._destinations[entries["/Dest"]].dest_array}))
