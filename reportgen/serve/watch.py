"""Waiting for a save."""

import time
from collections.abc import Callable, Mapping
from pathlib import Path

from reportgen.inputs import checksum

_PAUSE = 0.02  # seconds; also lets an editor finish its write
_Stamp = tuple[int, ...]


def wait_for_change(
    read: Mapping[Path, str | None], listed: object, listing: Callable[[], object]
) -> None:
    """Until the listing or a file differs from what the build saw, though it changed meanwhile."""
    verified: dict[Path, _Stamp] = {}
    last: dict[Path, _Stamp] = {}
    while True:
        start = time.monotonic()
        stamps = {path: _stamp(path) for path in read}
        if listing() != listed:
            return
        # Never more than a fifth of a core, however large the folder.
        pause = max(_PAUSE, 4 * (time.monotonic() - start))
        for path, stamp in stamps.items():
            if stamp == last.get(path) != verified.get(path):
                if checksum(path) != read[path]:
                    return
                verified[path] = stamp
        last = stamps
        time.sleep(pause)


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
