"""The one door to the files that a spec names: it guards access and records what was read."""

import hashlib
import os
import re
import weakref
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from reportgen import patterns
from reportgen.problems import Place, did_you_mean, refusal

if TYPE_CHECKING:
    from concurrent.futures import Future

Progress = Callable[[str, float], None]
"""Called with what is being done, and the share of it that is finished."""
_LARGE = 10_000_000
_ENCODINGS = ["utf_16", "utf_8", "cp1252"]


def no_progress(task: str, share: float) -> None:
    """Shows nothing."""


@dataclass(frozen=True)
class Databases:
    """Addresses and the leave to run SQL. They come from the caller, never from a spec."""

    addresses: Mapping[str, str] = field(default_factory=dict, repr=False)
    """By name. They may hold passwords, so they are in no `repr` and no key of the cache."""
    allow_sql: bool = False

    def address(self, name: str, place: Place | None) -> str:
        variable = f"REPORTGEN_DATABASE_{re.sub(r'[^A-Z0-9]', '_', name.upper())}"
        if address := self.addresses.get(name) or os.environ.get(variable):
            return address
        hint = f"pass --database {name}=URL, or set {variable}"
        raise refusal(f'the database "{name}" has no address', place, hint)

    def require_sql(self, place: Place | None) -> None:
        if not self.allow_sql:
            hint = "if you trust this spec, pass --allow-sql; else name a view in `table`"
            raise refusal("`query` is SQL, which a spec may not run unasked", place, hint)


class Connection(Protocol):
    def release(self) -> None: ...

    def close(self) -> None: ...


ConnectionT = TypeVar("ConnectionT", bound=Connection)


class Inputs:
    """The files of one build. Only those under `roots` can be read, links resolved."""

    def __init__(
        self,
        roots: Iterable[Path],
        progress: Progress = no_progress,
        databases: Databases | None = None,
    ) -> None:
        self.databases = databases or Databases()
        self.roots = tuple(root.resolve() for root in roots)
        self.progress = progress
        self._checksums: dict[Path, str | Future[str | None] | None] = {}
        self._connections: dict[object, Any] = {}

    def __getstate__(self) -> dict[str, Any]:
        """For a worker, which shares no thread with this process and shows no progress."""
        return vars(self) | {"_checksums": self.read_so_far(), "progress": no_progress}

    def connection(self, key: object, connect: Callable[[], ConnectionT]) -> ConnectionT:
        """One for each database, so that all of a report sees one snapshot."""
        if key not in self._connections:
            if not self._connections:
                weakref.finalize(self, _close_all, self._connections)
            self._connections[key] = connect()
        found: ConnectionT = self._connections[key]
        return found

    @property
    def is_connected(self) -> bool:
        return bool(self._connections)

    def release(self) -> None:
        for connection in self._connections.values():
            connection.release()

    def disconnect(self) -> None:
        _close_all(self._connections)

    def find(self, name: str, folder: Path, place: Place | None = None) -> Path:
        """The file `name`, relative to `folder`, once it is known to exist and to be allowed."""
        if path := self.find_optional(name, folder, place):
            return path
        wanted = folder / name
        hint = ""
        if self._allows(wanted.parent):
            with suppress(OSError):
                beside = (entry.name for entry in os.scandir(wanted.parent) if entry.is_file())
                hint = did_you_mean(wanted.name, sorted(beside))
        raise refusal(f'no file "{name}"', place, hint or "paths are relative to the spec")

    def find_optional(self, name: str, folder: Path, place: Place | None = None) -> Path | None:
        """Like `find`, but an absent file gives None, and its absence is recorded."""
        path = (folder / name).absolute()
        try:
            if not self._allows(path):
                hint = "move it beside the spec, or pass --allow with its folder"
                raise refusal(f'"{name}" is outside the working and spec folders', place, hint)
            exists, size = path.is_file(), 0
            if exists:
                with path.open("rb") as file:  # to find out now that it cannot be read
                    size = os.fstat(file.fileno()).st_size
        except (OSError, ValueError, RuntimeError) as error:
            reason = getattr(error, "strerror", error)
            raise refusal(f'cannot read "{name}": {reason}', place) from None
        if path not in self._checksums:
            self._checksums[path] = _summing(path, size)
        return path if exists else None

    def matching(self, pattern: str, folder: Path, place: Place | None = None) -> list[Path]:
        """The files that fit a pattern. Its checksum is that of their names."""
        path = (folder / pattern).absolute()
        try:
            found = patterns.matching(path, self._allows)
            if not all(map(self._allows, found)):
                raise patterns.OutsideError
        except patterns.OutsideError:
            hint = "move the files beside the spec, or pass --allow with their folder"
            message = f'"{pattern}" leads outside the working and spec folders'
            raise refusal(message, place, hint) from None
        except (OSError, ValueError, RuntimeError) as error:
            reason = getattr(error, "strerror", None) or error
            raise refusal(f'cannot look for "{pattern}": {reason}', place) from None
        self._checksums.setdefault(path, _of_names(found))
        return found

    def checksum(self, path: Path) -> str:
        """The SHA-256 of a file that `find` returned."""
        return self._summed(path) or ""

    def read_so_far(self) -> dict[Path, str | None]:
        """Every file asked for, with its checksum, or None if it was absent."""
        return {path: self._summed(path) for path in self._checksums}

    def _summed(self, path: Path) -> str | None:
        found = self._checksums[path]
        return found if found is None or isinstance(found, str) else found.result()

    def _allows(self, path: Path) -> bool:
        return any(path.resolve().is_relative_to(root) for root in self.roots)


def _close_all(connections: dict[object, Connection]) -> None:
    while connections:
        with suppress(Exception):  # it may be lost already, and nothing was written through it
            connections.popitem()[1].close()


def _summing(path: Path, size: int) -> "str | Future[str | None] | None":
    """A small file is summed before it is read; a large one, while it is parsed."""
    if size < _LARGE:
        return checksum(path)
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(1)
    future = pool.submit(checksum, path)
    pool.shutdown(wait=False)
    return future


def checksum(path: Path) -> str | None:
    """Of a file's content, or of the names that fit a pattern."""
    try:
        if not path.is_file():
            return _of_names(patterns.matching(path)) if patterns.is_pattern(str(path)) else None
        digest = hashlib.sha256()
        with path.open("rb") as file:
            while block := file.read(2**21):  # `file_digest` asks for the GIL eight times as often
                digest.update(block)
        return digest.hexdigest()
    except OSError:
        return None


def _of_names(paths: list[Path]) -> str | None:
    return hashlib.sha256(b"\0".join(map(bytes, paths))).hexdigest() if paths else None


def read_text(path: Path) -> str:
    """A small text file (a spec, some prose, a template), however the editor saved it."""
    raw = path.read_bytes()
    if (encoding := encoding_of(raw)) is None:
        raise refusal("this is not a text file", Place(shown(path)), "save it as UTF-8")
    return raw.decode(encoding).removeprefix("\ufeff")


def encoding_of(raw: bytes) -> str | None:
    """The usual encoding that fits.

    Specs and tables are not prose, so the library is told not to rank the encodings by how the
    text reads: that takes a lone € in UTF-8 for three letters of cp1252.
    """
    from charset_normalizer import from_bytes

    best = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=100, steps=1, chunk_size=1).best()
    return None if best is None else best.encoding


def shown(path: Path) -> str:
    """A path as a message gives it: from the working folder, if it lies under it."""
    path = Path(os.path.normpath(path.absolute()))
    return (path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path).as_posix()
