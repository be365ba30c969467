"""A text file of any size, as blocks of whole lines in UTF-8 that end in LF."""

from collections.abc import Iterator
from io import TextIOWrapper
from itertools import takewhile
from pathlib import Path

from reportgen.inputs import encoding_of
from reportgen.problems import Place, ReportError, refusal
from reportgen.spec.located import Scalar

BLOCK_BYTES = 8 * 2**20
"""Parsing a block takes many times its size in memory, and a fixed time for each column."""
_PIECE = 2**17
SAMPLE_BYTES = 8 * 2**20
MAX_LINE_BYTES = 16 * 2**20


def file_encoding(path: Path, name: str, stated: Scalar | None) -> str:
    if stated is not None:
        try:
            "x".encode(stated)  # refuses codecs, such as zlib, that are not for text
        except (LookupError, ValueError):
            hint = "usual ones are utf-8, utf-16, cp1252 and mac-roman"
            raise refusal(f'no encoding "{stated}"', stated.place, hint) from None
        return str(stated)
    with path.open("rb") as file:
        sample = file.read(SAMPLE_BYTES)
    end = len(sample)
    if end == SAMPLE_BYTES:
        while end and sample[end - 1] > 127:  # the cut may fall inside a character
            end -= 2
    if (found := encoding_of(sample[:end])) is None:
        raise _not_text(name, "this is not a data file in a known format or encoding")
    return found


def line_blocks(path: Path, name: str, encoding: str) -> Iterator[tuple[bytes, float]]:
    """Each block comes with the share of the file that has been read."""
    size = path.stat().st_size
    try:
        with path.open("rb") as raw, TextIOWrapper(raw, encoding) as file:
            while block := _next_block(file, name):
                if b"\0" in block and 4 * block.count(0) > len(block):
                    raise _not_text(name, "this is not a data file in a known format or encoding")
                yield (block if block.endswith(b"\n") else block + b"\n"), raw.tell() / size
    except UnicodeError:
        raise _not_text(name, f"the text is not all in {encoding}") from None


def _next_block(file: TextIOWrapper, name: str) -> bytes:
    """Empty at the end. It is made in pieces, which stay in the processor's cache."""
    step = min(_PIECE, BLOCK_BYTES)
    texts = (file.read(step) for _ in range(BLOCK_BYTES // step))
    pieces = [_encoded(text) for text in takewhile(bool, texts)]
    rest = file.readline(MAX_LINE_BYTES)
    if len(rest) == MAX_LINE_BYTES:
        raise refusal(f"a line is longer than the limit of {MAX_LINE_BYTES >> 20} MB", Place(name))
    return b"".join([*pieces, _encoded(rest)])


def _encoded(text: str) -> bytes:
    return text.replace("\ufeff", "").encode()


def _not_text(name: str, message: str) -> ReportError:
    hint = "save it as UTF-8, or name its encoding under `data`, as in `encoding: cp1252`"
    return refusal(message, Place(name), hint)
