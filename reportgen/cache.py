"""What is kept between runs. An entry that cannot be kept or read only costs time."""

import hashlib
import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

from reportgen.resources import BUNDLED

MOST_ENTRIES = 5000
_CHECKSUM = hashlib.sha256().digest_size


def user_cache() -> Path:
    """Outside the project, so that it is never published and never comes with a pull request."""
    return user_cache_path("reportgen", appauthor=False)


class FolderCache:
    """Bytes by key, in a folder that several processes may share."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def get(self, key: str) -> bytes | None:
        try:
            entry = (self._folder / key).read_bytes()
        except OSError:
            return None
        checksum, item = entry[:_CHECKSUM], entry[_CHECKSUM:]  # a power cut can leave it short
        return item if checksum == hashlib.sha256(item).digest() else None

    def put(self, key: str, item: bytes) -> None:
        draft = self._folder / f"{os.urandom(8).hex()}.new"
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(hashlib.sha256(item).digest() + item)
            draft.replace(self._folder / key)

    def prune(self) -> None:
        """Past the limit, keep only the newest half of it."""
        with suppress(OSError):
            if len(entries := list(os.scandir(self._folder))) > MOST_ENTRIES:
                entries.sort(key=lambda entry: entry.stat().st_mtime)
                for entry in entries[: -MOST_ENTRIES // 2]:
                    Path(entry).unlink()


def key_of(*content: object) -> str:
    return hashlib.sha256(ascii(content).encode()).hexdigest()[:32]


def versioned_key_of(*content: object) -> str:
    """For what another version of ourselves might make differently."""
    return key_of(_fingerprint(), *content)


@cache
def _fingerprint() -> str:
    """Changes with our code, version and templates, and with the installed libraries."""
    libraries = []
    for site in sys.path:
        if site.endswith("-packages"):
            with suppress(OSError):
                names = (entry.name for entry in os.scandir(site))
                libraries += sorted(name for name in names if name.endswith(".dist-info"))
    summed = hashlib.sha256(ascii((sys.version, libraries)).encode())
    # With strings, not Paths, which would take most of the time of a run with nothing to do.
    for top in (Path(__file__).parent, BUNDLED):
        for folder, inner, files in os.walk(top):
            inner[:] = sorted(name for name in inner if not name.startswith("_"))
            for name in sorted(files):
                with suppress(OSError), open(f"{folder}/{name}", "rb", buffering=0) as file:  # noqa: PTH123
                    summed.update(file.read())
    return summed.hexdigest()
