"""Every row of an answer sheet, as text. No row is ever taken for a footnote or a total."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from reportgen.data.formats.files import open_file
from reportgen.data.formats.isolated import isolated
from reportgen.data.formats.native import read_workbook
from reportgen.data.formats.splitting import first_records
from reportgen.data.formats.typed import shown as as_text
from reportgen.data.source import LINE, RawTable, Record, number_of, text_of
from reportgen.inputs import Inputs, encoding_of, read_text, shown
from reportgen.problems import Place, refusal
from reportgen.spec.sources import DataSpec

MOST_BYTES = 50 * 2**20
_SEPARATORS = ("\t", ";", "|", ",", " ")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@dataclass(frozen=True)
class SheetRows:
    file: str
    rows: list[Record]
    """Those that are not empty."""
    separator: str | None = None
    """None unless it is a text file."""

    def place(self, row: Record | None = None) -> Place:
        if row is None:
            return Place(self.file)
        return Place(self.file, row.line, text=(self.separator or " | ").join(row.cells))


def read_records(path: Path, is_id: Callable[[str], bool]) -> SheetRows:
    """The ids tell which separator, or which sheet of a workbook, is the right one."""
    name = shown(path)
    try:
        if path.stat().st_size > MOST_BYTES:
            raise refusal(f"this is larger than the limit of {MOST_BYTES >> 20} MB", Place(name))
        raw = path.read_bytes()
    except OSError as error:
        raise refusal(f"cannot read the answers: {error.strerror}", Place(name)) from None
    if raw.startswith(_WORKBOOKS):
        return SheetRows(name, _from_workbook(path, name, is_id))
    is_utf16 = raw.startswith((b"\xff\xfe", b"\xfe\xff"))
    is_text = is_utf16 or (b"\0" not in raw and not raw.lstrip().startswith((b"%PDF", b"<", b"{")))
    if is_text and encoding_of(raw):
        return _from_text(read_text(path), name, is_id)
    table = open_file(path, name, DataSpec(), (), Inputs([path.resolve().parent]))
    return SheetRows(name, _from_table(table))


def _from_text(text: str, name: str, is_id: Callable[[str], bool]) -> SheetRows:
    lines = text.replace("\r\n", "\n").replace("\r", "\n").encode()
    splits = [SheetRows(name, first_records(lines, sign), sign) for sign in _SEPARATORS]

    def fit(split: SheetRows) -> tuple[int, int]:
        """Decimal commas, or spaces in names, split some rows too, but unevenly."""
        wide = [row.cells for row in split.rows if len(row.cells) > 1]
        widths = Counter(map(len, wide))
        return sum(is_id(cells[0]) for cells in wide), max(widths.values(), default=0)

    return max(splits, key=fit)


def _from_workbook(path: Path, name: str, is_id: Callable[[str], bool]) -> list[Record]:
    sheets = {}
    for title, page in isolated(read_workbook, path, name, None).sheets.items():
        rows = [Record(line, [*map(as_text, row)]) for line, row in enumerate(page.rows, 1)]
        if filled := [row for row in rows if row.filled]:
            margin = min(row.cells.index(row.filled[0]) for row in filled)
            sheets[title] = [Record(row.line, row.cells[margin:]) for row in filled]
    answered = [title for title, rows in sheets.items() if _has_answers(rows, is_id)]
    if len(answered) > 1:
        titles = " and ".join(f'"{title}"' for title in answered[:2])
        raise refusal(f"both {titles} could hold the answers", Place(name), "hide or remove one")
    return sheets[answered[0]] if answered else next(iter(sheets.values()), [])


def _has_answers(rows: list[Record], is_id: Callable[[str], bool]) -> bool:
    return any(is_id(row.cells[0]) and len(row.filled) > 1 for row in rows)


def _from_table(table: RawTable) -> list[Record]:
    columns, rows = range(len(table.headers)), [Record(0, table.headers)]
    for block in table.blocks(columns):
        for cells in block.iter_rows(named=True):
            values = (cells.get(text_of(at)) or cells.get(number_of(at)) for at in columns)
            texts = ["" if value is None or value != value else as_text(value) for value in values]
            rows.append(Record(cells[LINE], texts))
    return [row for row in rows if row.filled]
