"""Where a table's rows come from, as a report tells it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path


@dataclass(frozen=True)
class Remark:
    """Something about the reading that the report must say: the phrase `reading.CODE`."""

    code: str
    values: Mapping[str, str]

    @property
    def counts_lines(self) -> bool:
        """Such a count tells of every value of `each`, and is in the report of none."""
        return "count" in self.values


@dataclass(frozen=True)
class DataFile:
    name: str
    """As a report prints it, without the folders that lead to it."""
    path: Path
    remarks: tuple[Remark, ...] = ()
    """On the reading of this file, where the table has others."""

    def without_counts(self) -> "DataFile":
        return replace(self, remarks=tuple(r for r in self.remarks if not r.counts_lines))


@dataclass(frozen=True)
class Lookup:
    name: str
    file: DataFile | None
    """None for a table of a server."""
    key: tuple[str, ...]
    unmatched: int = 0
    """How many rows of the data have no row in it."""
    strays: tuple[str, ...] = ()
    """The first few of their keys. Empty where a row has none."""


@dataclass(frozen=True)
class Origin:
    files: tuple[DataFile, ...] = ()
    is_set: bool = False
    """Whether the spec gives a list, a pattern or a folder, however many files that makes."""
    lookups: tuple[Lookup, ...] = ()

    @property
    def all_files(self) -> list[DataFile]:
        return [*self.files, *(lookup.file for lookup in self.lookups if lookup.file)]
