"""A text file of any size, as blocks of whole lines in UTF-8 that end in LF."""

import codecs
from collections.abc import Iterator
from pathlib import Path

from reportgen.inputs import encoding_of
from reportgen.problems import Place, refusal
from reportgen.spec.located import Scalar

BLOCK_BYTES = 8 * 2**20
MAX_LINE_BYTES = 16 * 2**20
_NOT_TEXT = "this is not a data file in a known format or encoding"
_HINT = "save it as UTF-8, or name its encoding under `data`, as in `encoding: cp1250`"


def line_blocks(path: Path, name: str, encoding: Scalar | None) -> Iterator[tuple[bytes, float]]:
    """Each block comes with the share of the file that has been read."""
    rest = b""
    for piece, share in _as_utf8(path, name, encoding):
        block, rest = rest + piece, b""
        if share < 1:
            # A last CR may be half of a CRLF.
            end = block.rfind(b"\n") + 1 or block.rfind(b"\r", 0, -1) + 1
            block, rest = block[:end], block[end:]
        if len(rest) > MAX_LINE_BYTES:
            raise refusal(
                f"a line is longer than the limit of {MAX_LINE_BYTES >> 20} MB", Place(name)
            )
        if b"\r" in block:
            block = block.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        if block:
            yield (block if block.endswith(b"\n") else block + b"\n"), share


def _as_utf8(path: Path, name: str, encoding: Scalar | None) -> Iterator[tuple[bytes, float]]:
    decoder = _decoder(encoding) if encoding else None
    size = path.stat().st_size
    with path.open("rb") as file:
        while raw := file.read(BLOCK_BYTES) + file.readline(MAX_LINE_BYTES):
            # ASCII reads the same in every encoding, so the choice waits for other bytes.
            if decoder is None and (not raw.isascii() or b"\0" in raw):
                raw += file.read(b"\0" in raw and file.tell() % 2)  # a whole character of UTF-16
                if (found := encoding_of(raw)) is None:
                    raise refusal(_NOT_TEXT, Place(name), _HINT)
                decoder = _decoder(Scalar(found))
            share = file.tell() / size
            try:
                if decoder:
                    raw = decoder.decode(raw, share >= 1).replace("\ufeff", "").encode()
            except UnicodeError:
                message = f"the text is not all in {encoding or 'one'} encoding"
                raise refusal(message, Place(name), _HINT) from None
            if b"\0" in raw and 4 * raw.count(0) > len(raw):
                raise refusal(_NOT_TEXT, Place(name), _HINT)
            yield raw, share


def _decoder(encoding: Scalar) -> codecs.IncrementalDecoder:
    try:
        "x".encode(encoding)  # refuses codecs, such as zlib, that are not for text
        return codecs.getincrementaldecoder(encoding)()
    except (LookupError, ValueError):
        hint = "usual ones are utf-8, utf-16, cp1252 and mac-roman"
        raise refusal(f'no encoding "{encoding}"', encoding.place, hint) from None
