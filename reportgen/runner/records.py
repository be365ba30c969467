"""What each spec last read and wrote, so that a rebuild can skip it."""

import hashlib
import json
import os
import sys
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path

from reportgen.inputs import checksum
from reportgen.problems import Place, Problem
from reportgen.resources import BUNDLED
from reportgen.runner.outputs import replace_all

_MOST_RECORDS = 5000


@dataclass(frozen=True)
class Page:
    """One report in one language."""

    title: str
    language: str
    files: dict[str, str]
    """Checksums, by path in the output folder."""


@dataclass
class Record:
    recipe: str
    """The digest of all but the files read that decides the outputs. Empty after a failure."""
    read: dict[str, str | None] = field(default_factory=dict)
    pages: dict[str, Page] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)
    chapters: list[str] = field(default_factory=list)
    params: list[str] = field(default_factory=list)

    @property
    def files(self) -> list[str]:
        return [name for page in self.pages.values() for name in page.files]


class Records:
    """The records of one output folder. One that cannot be kept or read only costs time."""

    def __init__(self, cache: Path, out: Path) -> None:
        self._folder, self._out = cache / "builds", Path(os.path.realpath(out))

    def last(self, subject: Path) -> Record:
        """The last record, with only the pages whose files are still as they were written."""
        try:
            saved = json.loads(self._path(subject).read_bytes())
            pages = {name: Page(**page) for name, page in saved.pop("pages").items()}
            warnings = [
                Problem(**warning | {"place": warning["place"] and Place(**warning["place"])})
                for warning in saved.pop("warnings")
            ]
            record = Record(**saved, warnings=warnings)
        except (OSError, ValueError, TypeError, KeyError, AttributeError):
            return Record("")
        record.pages = {name: page for name, page in pages.items() if self._is_intact(page)}
        record.recipe = record.recipe if record.pages == pages else ""
        return record

    def save(self, subject: Path, record: Record) -> None:
        with suppress(OSError):
            replace_all({self._path(subject): json.dumps(asdict(record)).encode()})

    def prune(self) -> None:
        with suppress(OSError):
            if len(entries := list(os.scandir(self._folder))) > _MOST_RECORDS:
                entries.sort(key=lambda entry: entry.stat().st_mtime)
                for entry in entries[: -_MOST_RECORDS // 2]:
                    Path(entry).unlink()

    def _is_intact(self, page: Page) -> bool:
        return all(checksum(self._out / name) == digest for name, digest in page.files.items())

    def _path(self, subject: Path) -> Path:
        return self._folder / f"{digest(ascii((self._out, subject)).encode())[:32]}.json"


def is_current(record: Record, recipe: str) -> bool:
    read = record.read.items()
    return record.recipe == recipe and all(checksum(Path(path)) == was for path, was in read)


def recipe_of(*ingredients: object) -> str:
    return digest(ascii((_ourselves(), Path.cwd(), ingredients)).encode())


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


@cache
def _ourselves() -> str:
    """Changes with our code, version and templates, and with the installed libraries."""
    sites = [entry for entry in sys.path if entry.endswith("-packages")]
    folders = (name for site in sites for name in next(os.walk(site), ("", [], []))[1])
    libraries = sorted(name for name in folders if name.endswith(".dist-info"))
    summed = hashlib.sha256(ascii((sys.version, libraries)).encode())
    # With strings, not Paths, which would take most of the time of a run with nothing to do.
    for top in (Path(__file__).parents[1], BUNDLED):
        for folder, inner, files in os.walk(top):
            inner[:] = sorted(name for name in inner if not name.startswith("_"))
            for name in sorted(files):
                with suppress(OSError), open(f"{folder}/{name}", "rb", buffering=0) as file:  # noqa: PTH123
                    summed.update(file.read())
    return summed.hexdigest()
