"""The output folder: a report's files are written all or none, and never over an input."""

import json
import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from reportgen.inputs import checksum, shown
from reportgen.problems import Place, Problem, refusal
from reportgen.runner.manifest import (
    INDEX_ORIGIN,
    Command,
    KnownToExist,
    Manifest,
    WrittenFile,
    hashed,
)
from reportgen.runner.names import folded
from reportgen.runner.swap import Swap, files_under

HIDDEN = ".reportgen"
_ANOTHER_FOLDER = "choose another output folder with -o"


class Outputs:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._hidden = folder / HIDDEN
        self._manifest = Manifest(self._hidden / "files")
        self._swap = Swap(folder, self._hidden)
        self._inputs: set[object] = set()
        self._owners: dict[str, str] = {}
        self._current: dict[str, WrittenFile] = {}
        """The files that this run wrote or found up to date."""

    def open_for(self, command: Command) -> None:
        """Clear up after a killed run, and keep exams and sites apart."""
        place = Place(shown(self.folder))
        if self._swap.has_leftovers():
            with self._changing("clear up after an earlier run"):
                pass  # entering finishes the moves that were left
        if command == "exam" and self._is_published():
            message = "this folder holds reports or a site, which would publish the solutions"
            raise refusal(message, place, _ANOTHER_FOLDER)
        if command == "build" and (file := self._exam_file()):
            message = f'this folder holds an exam ("{file}"), which a site would publish'
            raise refusal(message, place, f"move the exam's files away, or {_ANOTHER_FOLDER}")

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

    def keep(self, entries: Iterable[WrittenFile]) -> None:
        self._current |= {entry.file: entry for entry in entries}

    def write(
        self, files: Mapping[str, bytes], owner: str, entries: Collection[WrittenFile] = ()
    ) -> None:
        """Write files, given by their paths in the folder. On any failure, nothing changes.

        Only those that have an entry can ever be removed.
        """
        self.claim(files, owner)
        if not files:
            return
        with self._changing(f"write the files of {owner}"):
            self._admit(files)
            self._manifest.add(entries)  # first, in case we are killed
            self._swap.replace(files)
        self.keep(entries)

    def remove_gone(self, known: KnownToExist) -> tuple[list[Path], list[Problem]]:
        """The files that were removed, and a warning for each that stays because it was changed."""
        removed: list[Path] = []
        warnings: list[Problem] = []
        listed = self._manifest.read()
        if self._standing(listed, known) == listed:
            return removed, warnings
        with self._changing("remove outdated files"):
            listed = self._manifest.read()  # another run may have added to it
            standing = self._standing(listed, known)
            wanted = {entry.file for entry in standing}
            gone = [entry for entry in listed if entry.file not in wanted]
            for name, checksums in self._find(gone).items():
                path = self.folder / name
                if path.is_symlink() or _identity(path) in self._inputs:
                    continue
                if checksum(path) in checksums:
                    self._remove(name)
                    removed.append(path)
                else:
                    message = "this file is no longer made, but it stays because it was changed"
                    warnings.append(Problem(message, Place(shown(path)), "move or delete it"))
            self._manifest.save(standing)
        return removed, warnings

    def was_changed(self, name: str) -> bool:
        """Whether there is such a file, other than as we wrote it."""
        path = self.folder / name
        ours = {entry.checksum for entry in self._manifest.read() if entry.file == hashed(name)}
        return path.is_file() and checksum(path) not in ours

    def unlisted(self, files: Iterable[Path]) -> list[str]:
        """The names of those that the manifest does not list."""
        listed = {entry.file for entry in self._manifest.read()}
        names = (file.relative_to(self.folder).as_posix() for file in files)
        return [name for name in names if hashed(name) not in listed]

    def _standing(self, listed: set[WrittenFile], known: KnownToExist) -> set[WrittenFile]:
        earlier = [entry for entry in listed if entry.file not in self._current]
        staying = [entry for entry in earlier if not known.is_gone(entry)]
        if len(staying) < len(earlier):  # an earlier index would still name what is gone
            staying = [entry for entry in staying if entry.spec != INDEX_ORIGIN.spec]
        return {*self._current.values(), *staying}

    def _find(self, entries: Iterable[WrittenFile]) -> dict[str, set[str]]:
        """The entries' files that are in the folder, each with the checksums that we gave it."""
        checksums: dict[str, set[str]] = {}
        for entry in entries:
            checksums.setdefault(entry.file, set()).add(entry.checksum)
        if not checksums:
            return {}
        names = {name: hashed(name) for name in sorted(files_under(self.folder))}
        return {name: checksums[key] for name, key in names.items() if key in checksums}

    def _remove(self, name: str) -> None:
        (self.folder / name).unlink()
        with suppress(OSError):  # a folder that is not empty
            for parent in Path(name).parents[:-1]:
                (self.folder / parent).rmdir()

    def _written_by(self, command: Command) -> list[str]:
        return list(self._find(e for e in self._manifest.read() if e.command == command))

    def _is_published(self) -> bool:
        if os.path.lexists(self.folder / "index.html") or self._written_by("build"):
            return True
        above = Path(os.path.realpath(self.folder)).parents
        return any(
            os.path.lexists(top / HIDDEN) and os.path.lexists(top / "index.html") for top in above
        )

    def _exam_file(self) -> str | None:
        keys = (file.name for file in sorted(self.folder.glob("*-key*.json")) if _is_key(file))
        return next(keys, None) or next(iter(self._written_by("exam")), None)

    @contextmanager
    def _changing(self, task: str) -> Iterator[None]:
        """One run at a time, so that whatever is half done belongs to a run that was killed."""
        from filelock import FileLock

        try:
            self._hidden.mkdir(parents=True, exist_ok=True)
            for path in (self._hidden, *self._hidden.iterdir()):
                if path.is_symlink():
                    raise refusal("this must not be a link", Place(shown(path)), "remove it")
            with FileLock(self._hidden / "lock"):
                if self._swap.has_leftovers():
                    unfinished = self._swap.unfinished()
                    self._admit(unfinished)
                    self._swap.move_in(unfinished)
                yield
        except OSError as error:
            place, hint = Place(shown(self.folder)), "earlier files are whole"
            if isinstance(error, PermissionError) and error.filename:
                place = Place(shown(Path(error.filename)))
                hint = "close it if another program, such as Word, has it open"
                hint += "; else check that you may write there"
            raise refusal(f"cannot {task}: {error.strerror}", place, hint) from None

    def _admit(self, names: Iterable[str]) -> None:
        top = os.path.realpath(self.folder)
        for name in names:
            path = self.folder / name
            place = Place(shown(path))
            if not Path(os.path.realpath(path)).is_relative_to(top):
                hint = f"remove the link, or {_ANOTHER_FOLDER}"
                raise refusal("this leads outside the output folder", place, hint)
            if _identity(path) in self._inputs:
                raise refusal("this output would overwrite an input", place, _ANOTHER_FOLDER)
            if path.is_dir():
                raise refusal("a folder stands where this output goes", place, _ANOTHER_FOLDER)


def _identity(path: Path) -> object:
    """The same for every name of one file, and None if there is no file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    if status.st_ino == 0:  # some drives on Windows do not number their files
        return os.path.normcase(os.path.realpath(path))
    return status.st_dev, status.st_ino


def _is_key(file: Path) -> bool:
    try:
        content = json.loads(file.read_bytes())
    except (OSError, ValueError):
        return False
    return isinstance(content, dict) and {"seed", "copies"} <= content.keys()
