"""Patterns of files: `*` and `?` within a name, and `**` for any depth of folders.

The standard library's take brackets for a choice of letters, heed case on some systems only, and
cannot be kept from listing a folder.
"""

import os
import re
from collections.abc import Callable, Iterator
from fnmatch import fnmatchcase
from itertools import count
from pathlib import Path

MOST_ENTRIES = 200_000
"""In the folders that one pattern looks through."""
_NO_DATA = re.compile(
    r"\..*|~\$.*|Thumbs\.db|desktop\.ini|__MACOSX"  # hidden, or made by Office and desktops
    r"|_(SUCCESS|temporary|(common_)?metadata|(started|committed)_.*)"  # made by Spark and Hadoop
)


class OutsideError(Exception):
    """The pattern leads where it may not go."""


def is_pattern(name: str) -> bool:
    return "*" in name or "?" in name


def base_of(pattern: Path) -> Path:
    """The folder above its first wildcard. A folder that exists is meant as it is named."""
    return next(f for f in pattern.parents if not is_pattern(str(f)) or f.is_dir())


def matching(pattern: Path, may_list: Callable[[Path], bool] = lambda folder: True) -> list[Path]:
    """The files, in the order of their names, where 2 comes before 10."""
    seen = count()

    def walk(folder: Path, parts: tuple[str, ...]) -> Iterator[Path]:
        if not may_list(folder):
            raise OutsideError
        first, rest = parts[0], parts[1:]
        if first == "**":
            yield from walk(folder, rest or ("*",))
        for entry in list(os.scandir(folder)):
            if next(seen) > MOST_ENTRIES:
                raise OSError(f"it leads through more than {MOST_ENTRIES:,} files")
            if not _fits(entry.name, first):
                continue
            if first == "**":
                if entry.is_dir(follow_symlinks=False):  # a link may lead in a circle
                    yield from walk(folder / entry.name, parts)
            elif rest and entry.is_dir():
                yield from walk(folder / entry.name, rest)
            elif not rest and not entry.is_dir():
                yield folder / entry.name

    base = base_of(pattern)
    if not may_list(base):
        raise OutsideError
    found = set(walk(base, pattern.relative_to(base).parts)) if base.is_dir() else set()
    return sorted(found, key=lambda path: ([*map(_natural, path.parts)], path.parts))


def _fits(name: str, part: str) -> bool:
    if name != part and _NO_DATA.fullmatch(name):
        return False
    return fnmatchcase(name.casefold(), part.casefold().replace("[", "[[]"))


def _natural(name: str) -> list[str | int]:
    pieces = re.split("([0-9]+)", name.casefold())
    return [int(piece) if at % 2 else piece for at, piece in enumerate(pieces)]
