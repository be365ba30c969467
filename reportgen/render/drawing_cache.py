"""Drawings by the hash of what they show: in memory and, given a folder, between runs."""

from pathlib import Path

from reportgen.cache import Store, key_of, versioned_key_of

_MOST_IN_MEMORY = 1000


class DrawingCache:
    def __init__(self, folder: Path | None) -> None:
        self._store = Store(folder) if folder else None
        self._memory: dict[str, bytes] = {}

    def key(self, *content: object) -> str:
        return versioned_key_of(*content) if self._store else key_of(*content)

    def get(self, key: str) -> bytes | None:
        if key not in self._memory and self._store and (item := self._store.get(key)):
            self._remember(key, item)
        return self._memory.get(key)

    def put(self, key: str, item: bytes) -> None:
        self._remember(key, item)
        if self._store:
            self._store.put(key, item)

    def _remember(self, key: str, item: bytes) -> None:
        if len(self._memory) >= _MOST_IN_MEMORY:
            self._memory.clear()
        self._memory[key] = item
