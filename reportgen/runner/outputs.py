"""Writing to the output folder: all of a report's files or none, and never over an input."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from reportgen.inputs import shown
from reportgen.problems import Place, refusal
from reportgen.runner.names import folded


class Outputs:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._inputs: set[tuple[int, int] | None] = set()
        self._owners: dict[str, str] = {}

    def protect(self, inputs: Iterable[Path]) -> None:
        self._inputs.update(filter(None, map(_identity, inputs)))

    def claim(self, names: Iterable[str], owner: str) -> None:
        """Reserve these names for the rest of the run. Refuses one that another owner has."""
        wanted = {folded(name): name for name in names}
        for key, name in wanted.items():
            if self._owners.get(key, owner) != owner:
                message = f'"{name}" would be written for both {self._owners[key]} and {owner}'
                raise refusal(message, None, "rename one, or build them into different folders")
        self._owners |= dict.fromkeys(wanted, owner)

    def write(self, files: Mapping[str, bytes], owner: str) -> None:
        """Write files, given by their paths in the folder. On any failure, nothing changes."""
        self.claim(files, owner)
        try:
            replace_all({self._admitted(name): content for name, content in files.items()})
        except OSError as error:
            message = f"cannot write the files of {owner}: {error.strerror}"
            raise refusal(message, Place(shown(self.folder)), "earlier files are whole") from None

    def _admitted(self, name: str) -> Path:
        path = self.folder / name
        place, hint = Place(shown(path)), "choose another output folder with -o"
        if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(self.folder)):
            raise refusal(
                "this leads outside the output folder", place, f"remove the link, or {hint}"
            )
        if _identity(path) in self._inputs:
            raise refusal("this output would overwrite an input", place, hint)
        if path.is_dir():
            raise refusal("a folder stands where this output goes", place, hint)
        return path


def replace_all(files: Mapping[Path, bytes]) -> None:
    """Write every file beside its place, then swap them all in, or else put the old ones back."""
    token = os.urandom(6).hex()
    drafts = {path: path.with_name(f".{token}-{i}.new") for i, path in enumerate(files)}
    fresh = {path for path in files if not os.path.lexists(path)}
    swapped: list[Path] = []
    try:
        for path, draft in drafts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(files[path])
            with suppress(OSError):  # no old file, or a file system without hard links
                draft.with_suffix(".old").hardlink_to(path)
        for path, draft in drafts.items():
            swapped.append(path)
            draft.replace(path)
    except BaseException:
        for path in swapped:
            with suppress(OSError):
                path.unlink() if path in fresh else drafts[path].with_suffix(".old").replace(path)
        raise
    finally:
        for draft in drafts.values():
            for leftover in (draft, draft.with_suffix(".old")):
                with suppress(OSError):
                    leftover.unlink()


def _identity(path: Path) -> tuple[int, int] | None:
    """The same for every name of one file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_dev, status.st_ino
