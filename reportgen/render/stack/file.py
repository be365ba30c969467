"""A PDF that is written object by object. pypdf's own writer would hold them all in memory."""

from hashlib import sha256
from io import BytesIO
from typing import Any

from pypdf.generic import ArrayObject, DictionaryObject, IndirectObject, NameObject, NumberObject


def to_pdf(value: Any) -> Any:
    """Plain dicts, lists and whole numbers as pypdf's objects. A plain string is a name."""
    if type(value) is dict:
        return DictionaryObject({NameObject(key): to_pdf(part) for key, part in value.items()})
    if type(value) is list:
        return ArrayObject(map(to_pdf, value))
    if type(value) is int:
        return NumberObject(value)
    return NameObject(value) if type(value) is str else value


class File:
    def __init__(self) -> None:
        self._bytes = BytesIO()
        self._bytes.write(b"%PDF-1.7\n%\x80\x80\x80\x80\n")
        self._offsets = [0]
        self._shared: dict[bytes, IndirectObject] = {}

    def reserve(self) -> IndirectObject:
        self._offsets.append(0)
        return IndirectObject(len(self._offsets) - 1, 0, self)

    def write(self, place: IndirectObject, value: Any) -> None:
        """Plain bytes are an object that is already written."""
        self._put(place, value if type(value) is bytes else _written(value))

    def share(self, value: Any) -> IndirectObject:
        """Equal values, such as the logo of every paper, are written once."""
        content = _written(value)
        digest = sha256(content).digest()
        if digest not in self._shared:
            self._shared[digest] = self.reserve()
            self._put(self._shared[digest], content)
        return self._shared[digest]

    def finish(self, catalogue: dict[str, Any], info: DictionaryObject) -> bytes:
        trailer = {"/Root": self.share(catalogue), "/Info": self.share(info)}
        out, start, size = self._bytes, self._bytes.tell(), len(self._offsets)
        out.write(b"xref\n0 %d\n0000000000 65535 f \n" % size)
        out.writelines(b"%010d 00000 n \n" % offset for offset in self._offsets[1:])
        out.write(b"trailer\n%b\n" % _written({**trailer, "/Size": size}))
        out.write(b"startxref\n%d\n%%%%EOF\n" % start)
        return out.getvalue()

    def _put(self, place: IndirectObject, content: bytes) -> None:
        self._offsets[place.idnum] = self._bytes.tell()
        self._bytes.write(b"%d 0 obj\n%b\nendobj\n" % (place.idnum, content))


def _written(value: Any) -> bytes:
    out = BytesIO()
    to_pdf(value).write_to_stream(out)
    return out.getvalue()
