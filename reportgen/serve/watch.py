"""Waiting for a save."""

import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from watchfiles import watch

from reportgen.inputs import checksum

_QUIET_MS = 20  # lets an editor finish its write
_LOOK_ANYWAY_MS = 500


def wait_for_change(
    read: Mapping[Path, str | None],
    sources: Iterable[Path],
    listed: object,
    listing: Callable[[], object],
) -> None:
    """Until a file, or the listing of the specs, differs from what the build saw."""
    # Folders, since an editor may save by replacing the file; and not what lies under them,
    # which may be a whole home folder.
    paths = [*read, *(Path(os.path.realpath(path)) for path in read)]
    folders = {_nearest_folder(path) for path in [*paths, *sources]}
    stamps: dict[Path, object] = {}
    # The timeout finds what no event tells of: a save during the build, a new subfolder's
    # files, a network drive.
    for _ in watch(
        *folders,
        watch_filter=None,
        recursive=False,
        step=_QUIET_MS,
        rust_timeout=_LOOK_ANYWAY_MS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    ):
        if listing() != listed:
            return
        for path, was in read.items():
            stamp = _stamp(path)
            # A pattern has no stamp.
            if (not stamp or stamp != stamps.get(path)) and checksum(path) != was:
                return
            stamps[path] = stamp


def _nearest_folder(path: Path) -> Path:
    path = path.absolute()
    return next((place for place in (path, *path.parents) if place.is_dir()), Path.cwd())


def _stamp(path: Path) -> tuple[int, ...]:
    """It spares summing a large file that nobody touched."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size
