"""Build, publish, wait for a save, and repeat."""

import os
import threading
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from watchfiles import watch

from reportgen.inputs import checksum
from reportgen.problems import Problems
from reportgen.render.drawings import Drawings
from reportgen.runner.build import build
from reportgen.runner.console import Console
from reportgen.runner.options import Options
from reportgen.runner.targets import Target, find_targets
from reportgen.serve.site import Site

_QUIET_MS = 20  # lets an editor finish its write
_LOOK_ANYWAY_MS = 500


def serve(
    sources: Sequence[Path], options: Options, console: Console, port: int, out: Path | None
) -> None:
    """Until interrupted. Without `out`, the outputs go to a folder that is removed at the end."""
    with ExitStack() as finish:
        scratch = Path(finish.enter_context(TemporaryDirectory(prefix="reportgen-")))
        drawings = Drawings(options.cache / "drawings")
        # An empty cache makes the first build import all that the later ones will need.
        options = replace(options, out=out or scratch / "site", cache=scratch, processes=1)
        missing = Problems()
        found = find_targets(sources, options.out, missing)
        if not found and not any(source.is_dir() for source in sources):
            missing.stop_if_any()
        site = finish.enter_context(Site(port))
        threading.Thread(target=site.serve_forever, args=[0.05], daemon=True).start()
        finish.callback(site.shutdown)
        console.say(f"serving on {site.address} (Ctrl+C stops)")
        while True:
            specs = find_targets(sources, options.out, Problems())
            outcome = build(sources, options, console, drawings=drawings)
            site.publish(outcome, options.out)
            _wait_for_change(outcome.read, specs, sources, options.out)


def _wait_for_change(
    read: Mapping[Path, str | None], specs: list[Target], sources: Sequence[Path], out: Path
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
        if find_targets(sources, out, Problems()) != specs:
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
    """While it stays the same, the file's checksum is not computed again."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size
