"""CSV, TSV and columns set apart by spaces."""

import io
import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

import polars as pl

from reportgen.data.formats import decoding, splitting
from reportgen.data.header import find_header, names_in
from reportgen.data.source import HEAD_ROWS, BareColumns, Record
from reportgen.inputs import Progress
from reportgen.problems import Place, refusal
from reportgen.spec.located import Scalar
from reportgen.spec.sources import DataSpec

SEPARATORS = ("\t", ";", "|", ",", " ", "  ")
"""In order of preference. One space stands for any run of them, two for a run of two or more."""

_NAMED = {
    "tab": "\t", "\\t": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "space": " ",
    "spaces": " ", "whitespace": " ",
}  # fmt: skip
_HEAD_BYTES, _FEWEST_HEAD_ROWS = 2**20, 12
_SEP_LINE = re.compile(rb'"?sep=([^\w"\n\0\x80-\xff])"?[,;\t]*\n', re.IGNORECASE)


class TextFile:
    def __init__(
        self, path: Path, name: str, spec: DataSpec, names: Collection[str], progress: Progress
    ) -> None:
        self.path, self.name, self._progress = path, name, progress
        self._encoding = decoding.file_encoding(path, name, spec.encoding)
        self._seen: tuple[int, list[bytes]] = (1, [])
        head = self._first_lines(spec.header_row or 0)
        if declared := _SEP_LINE.match(head):
            head = head[declared.end() - 1 :]
        if spec.separator is not None:
            candidates = [_stated(spec.separator)]
        elif declared:
            candidates = [declared[1].decode()]
        else:
            # A tab is always tried: where there is none, it reads the file as one column.
            present = head.replace(b"\t", b"  ") + b"\t"
            candidates = [s for s in SEPARATORS if s.encode() in present]
        heads = {s: splitting.first_records(head, s) for s in candidates}
        self._separator = max(heads, key=lambda s: _score(heads[s], s, names, spec.header_row))
        self.separator: str | None = self._separator
        self.is_long = path.stat().st_size > decoding.BLOCK_BYTES
        self.head = heads[self._separator]

    def blocks(
        self, first_line: int, width: int, columns: Sequence[int], bare: BareColumns
    ) -> Iterator[pl.DataFrame]:
        lines = self._from_line(first_line)
        return splitting.split(lines, first_line, self._separator, width, columns, bare, self.place)

    def place(self, line: int, column: int | None = None) -> Place:
        text = self._line(line)
        at = None if column is None else splitting.offset_of(column, text, self._separator) + 1
        return Place(self.name, line, at, text)

    def _read(self) -> Iterator[tuple[bytes, float]]:
        return decoding.line_blocks(self.path, self.name, self._encoding)

    def _first_lines(self, header_row: int) -> bytes:
        """Enough of the file to find the header in. Fewer lines will do if they are very long."""
        lines: list[bytes] = []
        filled = size = 0
        for line in (line for block, _ in self._read() for line in io.BytesIO(block)):
            lines.append(line)
            if line.strip(b" \t\n,;"):
                filled += 1
                size += len(line.rstrip(b" \t\n,;"))
            enough = HEAD_ROWS if size < _HEAD_BYTES else _FEWEST_HEAD_ROWS
            if filled >= header_row + enough or len(lines) > 1000 * HEAD_ROWS:
                break
        self._seen = (1, [line[:-1] for line in lines])
        return b"".join(lines)

    def _from_line(self, line: int) -> Iterator[bytes]:
        skip, long = line - 1, False
        for block, share in self._read():
            long = long or share < 1
            if long:
                self._progress(f"reading {self.name}", share)
            *skipped, block = block.split(b"\n", skip) if skip else [block]
            skip -= len(skipped)
            if block:
                yield block

    def _line(self, line: int) -> str:
        first, lines = self._seen
        if not first <= line < first + len(lines):
            first = 1
            for block, _ in self._read():
                if line < first + (count := block.count(b"\n")):
                    self._seen = first, lines = first, block.split(b"\n")[:-1]
                    break
                first += count
            else:
                return ""
        return lines[line - first].decode()


def _score(
    head: list[Record], separator: str, names: Collection[str], header_row: int | None
) -> tuple[int, bool, int, int]:
    """The right separator finds the names, and makes rows that fit the header."""
    at = find_header(head, names, header_row)
    if at is None:
        return (0, False, 0, 0)
    width, rows = len(head[at].cells), head[at:]
    exact = sum(len(record.cells) == width for record in rows)
    fitting = exact if separator.startswith(" ") else sum(record.span <= width for record in rows)
    found = names_in(head[at], names)
    split = found or 2 * sum(len(record.cells) > 1 for record in rows) > len(head) - at // 2
    return (found, width > 1 and bool(split), fitting, exact)


def _stated(separator: Scalar) -> str:
    character = _NAMED.get(separator.lower(), str(separator))
    if (
        len(character) != 1
        or not character.isascii()
        or character in '"\r\n\0'
        or character.isalnum()
    ):
        hint = 'give one character, such as ";", or tab, or space'
        raise refusal(f'"{separator}" cannot separate columns', separator.place, hint)
    return character
