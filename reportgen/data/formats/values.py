"""Columns typed in the spec."""

from collections.abc import Mapping, Sequence

from reportgen.data.formats.splitting import BLANKS, block_of
from reportgen.data.notation import is_number
from reportgen.data.source import RawTable, Record
from reportgen.problems import Place, refusal
from reportgen.spec.located import Scalar


def from_values(values: Mapping[Scalar, Sequence[Scalar]]) -> RawTable:
    names, columns = list(values), list(values.values())
    for name, column in values.items():
        if len(column) != len(columns[0]):
            message = f'"{name}" has {len(column)} values, but "{names[0]}" has {len(columns[0])}'
            hint = "write null for a missing value, and decimals with a point: 1.5, not 1,5"
            raise refusal(message, name.place, hint)
    rows = enumerate(zip(*columns, strict=True), 1)
    records = [Record(line, [cell.strip(BLANKS) for cell in row]) for line, row in rows]
    block = block_of(records, len(names), range(len(names)))

    def place(line: int, column: int | None) -> Place | None:
        return columns[column or 0][line - 1].place

    return RawTable(
        headers=tuple(name.strip() for name in names),
        blocks=lambda wanted: iter([block]),
        place=place,
        wordy=tuple(i for i, c in enumerate(columns) if any(v and not is_number(v) for v in c)),
        decimal=lambda seen: "." if seen == "." else None,
    )
