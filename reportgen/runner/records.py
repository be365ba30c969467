"""What each spec last read and wrote, so that a rebuild can skip it."""

import hashlib
import json
import os
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from reportgen.cache import FolderCache, key_of, versioned_key_of
from reportgen.inputs import checksum
from reportgen.problems import Place, Problem
from reportgen.render.links import BuiltEdition


@dataclass
class BuildRecord:
    recipe: str
    """A digest of the options and our version. Empty if the outputs must be made again."""
    read: dict[Path, str | None] = field(default_factory=dict)
    pages: dict[str, BuiltEdition] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)
    chapters: list[Path] = field(default_factory=list)
    params: list[str] = field(default_factory=list)
    editions: dict[str, str] = field(default_factory=dict)
    """The report of each edition that the spec has, be it written or failed."""
    has_all_editions: bool = False

    @property
    def files(self) -> list[str]:
        return [name for page in self.pages.values() for name in page.files]

    def is_current(self, recipe: str) -> bool:
        if self.recipe != recipe:
            return False
        return all(checksum(path) == was for path, was in self.read.items())


class BuildRecords:
    """The records of one output folder."""

    def __init__(self, cache: Path, out: Path) -> None:
        self._store, self._out = FolderCache(cache / "builds"), Path(os.path.realpath(out))

    def last(self, subject: Path) -> BuildRecord:
        """The last record, with only the pages whose files are still as they were written."""
        if (entry := self._store.get(key_of(self._out, subject))) is None:
            return BuildRecord("")
        try:
            saved = json.loads(entry)
            pages = {name: BuiltEdition(**page) for name, page in saved.pop("pages").items()}
            warnings = [_problem(**warning) for warning in saved.pop("warnings")]
            read = {Path(path): was for path, was in saved.pop("read").items()}
            chapters = [Path(path) for path in saved.pop("chapters")]
            record = BuildRecord(**saved, read=read, warnings=warnings, chapters=chapters)
        except (TypeError, KeyError, AttributeError):  # another version's
            return BuildRecord("")
        record.pages = {name: page for name, page in pages.items() if self._is_intact(page)}
        if record.pages != pages:
            record.recipe = ""
        return record

    def save(self, subject: Path, record: BuildRecord) -> None:
        saved = asdict(record) | {"read": {str(path): was for path, was in record.read.items()}}
        self._store.put(key_of(self._out, subject), json.dumps(saved, default=str).encode())

    def prune(self) -> None:
        self._store.prune()

    def _is_intact(self, page: BuiltEdition) -> bool:
        return all(checksum(self._out / name) == digest for name, digest in page.files.items())


def _problem(message: str, place: dict[str, Any] | None, hint: str) -> Problem:
    return Problem(message, Place(**place) if place else None, hint)


def recipe_of(*ingredients: object) -> str:
    return versioned_key_of(Path.cwd(), ingredients)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
