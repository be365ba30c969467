"""The list of the files that we wrote in an output folder.

It lies in that folder, so that it outlives the cache. The folder may be published, so the list
holds a hash in place of every name.
"""

import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from reportgen.cache import key_of

Command = Literal["build", "exam"]


class WrittenFile(NamedTuple):
    command: str
    folder: str
    """The folder of specs in which a search finds the spec."""
    spec: str
    report: str
    edition: str
    file: str
    checksum: str


def hashed(name: str) -> str:
    return key_of(unicodedata.normalize("NFC", name))[:16]


class OwningSpec:
    """The spec that files come from."""

    def __init__(self, command: Command, spec: str, folder: str = "") -> None:
        self.command, self.spec, self.folder = command, hashed(spec), hashed(folder)

    def entries(self, report: str, edition: str, checksums: Mapping[str, str]) -> list[WrittenFile]:
        source = self.command, self.folder, self.spec, hashed(report), hashed(edition)
        return [
            WrittenFile(*source, hashed(name), checksum) for name, checksum in checksums.items()
        ]


INDEX_ORIGIN = OwningSpec("build", "the index")


class KnownToExist:
    """A spec, a report or an edition is gone only if the run has a full list that lacks it."""

    def __init__(self) -> None:
        self._specs: dict[str, set[str]] = {}
        self._reports: dict[str, set[str]] = {}
        self._editions: dict[str, set[str]] = {}

    def all_specs(self, origins: Iterable[OwningSpec]) -> None:
        """These are all the specs in their folder."""
        for origin in origins:
            self._specs.setdefault(origin.folder, set()).add(origin.spec)

    def all_reports(self, origin: OwningSpec, reports: Iterable[str]) -> None:
        self._reports[origin.spec] = set(map(hashed, reports))

    def all_editions(self, origin: OwningSpec, editions: Iterable[str]) -> None:
        self._editions[origin.spec] = set(map(hashed, editions))

    def is_gone(self, entry: WrittenFile) -> bool:
        return (
            _lacks(self._specs.get(entry.folder), entry.spec)
            or _lacks(self._reports.get(entry.spec), entry.report)
            or _lacks(self._editions.get(entry.spec), entry.edition)
        )


def _lacks(known: set[str] | None, name: str) -> bool:
    return known is not None and name not in known


class Manifest:
    """A line for each entry. A damaged line is passed over, and its file then stays."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self) -> set[WrittenFile]:
        try:
            text = self._path.read_text("ascii", errors="ignore")
        except OSError:
            return set()
        rows = (line.split() for line in text.splitlines())
        return {WrittenFile(*row) for row in rows if len(row) == len(WrittenFile._fields)}

    def add(self, entries: Iterable[WrittenFile]) -> None:
        with self._path.open("ab") as file:
            file.write(_lines(entries))

    def save(self, entries: Iterable[WrittenFile]) -> None:
        draft = self._path.with_suffix(".new")
        draft.write_bytes(_lines(sorted(entries)))
        draft.replace(self._path)


def _lines(entries: Iterable[WrittenFile]) -> bytes:
    return "".join(" ".join(entry) + "\n" for entry in entries).encode()
