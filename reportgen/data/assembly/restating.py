"""One source's columns, in a form that no longer depends on its dialect.

A restated block names its columns by their headers. It has each cell's text and, for a column that
may be wanted as numbers, the number that the cell is in its own file.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import polars as pl

from reportgen.data.columns import spooled
from reportgen.data.evidence import Evidence
from reportgen.data.names import matches
from reportgen.data.source import Dialects, RawTable
from reportgen.data.table import Request, Role
from reportgen.spec.sources import DataSpec

Roles = Mapping[str, Collection[Role]]
"""By header."""


def text_in(header: str) -> str:
    return f"text {header}"


def number_in(header: str) -> str:
    return f"number {header}"


def line_in(source: int) -> str:
    """Where each row stands in its file (0), or its match in a lookup (from 1)."""
    return f"line {source}"


@dataclass(frozen=True)
class Wishes:
    """The columns that are in use, before it is known which source has them."""

    requests: Sequence[Request]
    every_column: bool
    categories: Collection[str]
    """Those whose levels the spec lists."""

    def of(self, headers: Iterable[str]) -> dict[str, set[Role]]:
        headers = list(filter(None, headers))
        roles: dict[str, set[Role]] = {h: {"either"} for h in headers if self.every_column}
        for request in self.requests:
            for header in matches(request.name, headers):
                roles.setdefault(header, set()).add(request.role)
        for header in (found for name in self.categories for found in matches(name, roles)):
            roles[header] = {"category" if role == "either" else role for role in roles[header]}
        return roles


class Restated:
    def __init__(
        self,
        source: RawTable,
        spec: DataSpec,
        columns: Mapping[str, int],
        roles: Roles,
        label: int | None = None,
        frequency: int | None = None,
    ) -> None:
        """`columns` says where the source has each header of `roles`."""
        self.columns = columns
        wanted = {(columns[header], role) for header in roles for role in roles[header]}
        self.spool, self._numbers, census = spooled(source, spec, wanted, label, frequency)
        self.evidence = Evidence(self.spool, census, label)

    def note(self, header: str, dialects: Dialects) -> None:
        """Add what this source shows of a column to what the others showed."""
        if numbers := self._numbers.get(self.columns[header]):
            dialects.problems += numbers.conflicts()
            dialects.is_irregular |= not all(piece.settled for piece in numbers.cells.pieces)

    def blocks(self, source: int, blank_codes: bool = False) -> Iterator[pl.DataFrame]:
        """With `blank_codes`, a number that the source's `missing` lists leaves no trace."""
        for index in range(len(self.spool.starts) - 1):
            block = pl.DataFrame({line_in(source): self.spool.lines(index)})
            for header, column in self.columns.items():
                piece = self.spool.pieces[column][index]
                text = pl.lit(piece.text() if piece.stored_text else None, pl.String)
                block = block.with_columns(text.alias(text_in(header)))
                if numbers := self._numbers.get(column):
                    values = numbers.chunk(index) if blank_codes else numbers.as_written(index)
                    read = pl.Series(number_in(header), values, nan_to_null=True)
                    block = block.with_columns(read)
                    if blank_codes:
                        coded = read.is_null() & ~pl.Series(numbers.as_written(index)).is_nan()
                        block = block.with_columns(block[text_in(header)].set(coded, None))
            yield block
