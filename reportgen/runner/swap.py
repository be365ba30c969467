"""Replacing a set of files so that old and new ones never stand side by side."""

import os
import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path


class Swap:
    """Drafts are written in `new/`. Renaming that to `ready/` commits to them: should the process
    be killed after that, `unfinished` lists what is left to move in."""

    def __init__(self, folder: Path, hidden: Path) -> None:
        self._folder = folder
        self._new, self._ready, self._old = hidden / "new", hidden / "ready", hidden / "old"

    def has_leftovers(self) -> bool:
        return any(os.path.lexists(stage) for stage in (self._new, self._ready, self._old))

    def unfinished(self) -> list[str]:
        return list(files_under(self._ready))

    def replace(self, files: Mapping[str, bytes]) -> None:
        try:
            for name, content in files.items():
                draft = self._new / name
                draft.parent.mkdir(parents=True, exist_ok=True)
                draft.write_bytes(content)
            self._new.rename(self._ready)
        except BaseException:
            self._clear()
            raise
        self.move_in(files)

    def move_in(self, names: Collection[str]) -> None:
        """All the old files leave before a new one comes. A failure puts them back."""
        shutil.rmtree(self._old, ignore_errors=True)
        standing = [name for name in names if os.path.lexists(self._folder / name)]
        moves = [(self._folder / name, self._old / name) for name in standing]
        moves += [(self._ready / name, self._folder / name) for name in names]
        begun = []
        try:
            for source, destination in moves:
                destination.parent.mkdir(parents=True, exist_ok=True)
                begun.append((source, destination))
                source.replace(destination)
        except BaseException:
            for source, destination in reversed(begun):
                with suppress(FileNotFoundError):  # the move that failed
                    destination.replace(source)
            self._clear()
            raise
        self._clear()

    def _clear(self) -> None:
        shutil.rmtree(self._new, ignore_errors=True)
        if self._ready.exists():
            self._ready.rename(self._new)  # a half-deleted ready/ would pass for a whole set
        shutil.rmtree(self._new, ignore_errors=True)
        shutil.rmtree(self._old, ignore_errors=True)


def files_under(top: Path) -> Iterator[str]:
    """Their paths from `top`. Links to folders are not followed."""
    for folder, _, files in os.walk(top):
        for file in files:
            yield Path(folder, file).relative_to(top).as_posix()
