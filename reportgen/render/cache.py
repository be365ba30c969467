"""Drawings kept by the hash of what they show.

The folder may come with a pull request, so each entry is signed with a secret that stays in the
user's home. An entry that is damaged, or that anyone else wrote, is simply not there.
"""

import hashlib
import hmac
import os
from contextlib import suppress
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path

from reportgen.resources import BUNDLED

MOST_ENTRIES, LARGEST_ENTRY, MOST_IN_MEMORY = 5000, 20_000_000, 1000
_SIGNATURE = 32


class Cache:
    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._memory: dict[str, bytes] = {}
        self._grown = False

    def get(self, key: str) -> bytes | None:
        if key not in self._memory and (path := self._path(key)):
            with suppress(OSError):
                if path.is_file() and not path.is_symlink():
                    with path.open("rb") as file:
                        signature, item = file.read(_SIGNATURE), file.read(LARGEST_ENTRY)
                    if hmac.compare_digest(signature, self._sign(key, item)):
                        self._remember(key, item)
        return self._memory.get(key)

    def put(self, key: str, item: bytes) -> None:
        self._remember(key, item)
        if path := self._path(key):
            self._grown = True
            with suppress(OSError):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.unlink(missing_ok=True)  # never write through a link
                with path.open("xb") as file:
                    file.write(self._sign(key, item) + item)

    def prune(self) -> None:
        """Forget the oldest entries, past the limit."""
        if self._folder and self._grown:
            with suppress(OSError):
                entries = sorted(self._folder.glob("*.drawing"), key=lambda p: p.lstat().st_mtime)
                for entry in entries[:-MOST_ENTRIES]:
                    entry.unlink()

    def _remember(self, key: str, item: bytes) -> None:
        if len(self._memory) >= MOST_IN_MEMORY:
            self._memory.clear()
        self._memory[key] = item

    def _path(self, key: str) -> Path | None:
        if self._folder is None or self._folder.is_symlink() or not self._secret:
            return None
        return self._folder / f"{key}.drawing"

    def _sign(self, key: str, item: bytes) -> bytes:
        return hmac.digest(self._secret, _tools() + key.encode() + item, "sha256")

    @cached_property
    def _secret(self) -> bytes:
        try:
            home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
            path = home / "reportgen" / "secret"
            if not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch(0o600)
            if not path.stat().st_size:
                path.write_bytes(os.urandom(32))
            return path.read_bytes()
        except (OSError, RuntimeError):
            return b""


def key_of(*content: object) -> str:
    return hashlib.sha256(ascii(content).encode()).hexdigest()[:32]


@cache
def _tools() -> bytes:
    """Changes with the code, the fonts or the libraries that draw."""
    package = Path(__file__).parents[1]
    libraries = map(find_spec, ("matplotlib", "numpy", "ziamath", "ziafont", "latex2mathml", "PIL"))
    files = [
        *(file for part in ("render", "language") for file in (package / part).rglob("*.py")),
        *(BUNDLED / "fonts").iterdir(),
        *(Path(library.origin) for library in libraries if library and library.origin),
    ]
    return key_of([(file.name, file.stat().st_mtime_ns) for file in sorted(files)]).encode()
