"""Build, publish, wait for a save, and again."""

import threading
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from reportgen.problems import Problems, refusal
from reportgen.render.drawings import Drawings
from reportgen.runner.build import build
from reportgen.runner.console import Console
from reportgen.runner.options import Options
from reportgen.runner.targets import Target, find_targets
from reportgen.serve.site import Site
from reportgen.serve.watch import wait_for_change


def serve(
    sources: Sequence[Path], options: Options, console: Console, port: int, out: Path | None
) -> None:
    """Until interrupted. Without `out`, the outputs go to a folder that is removed at the end."""
    with ExitStack() as finish:
        scratch = Path(finish.enter_context(TemporaryDirectory(prefix="reportgen-")))
        drawings = Drawings(options.cache / "drawings")
        # With records of its own the first build skips nothing, and so imports all it will need.
        options = replace(options, out=out or scratch / "site", cache=scratch, processes=1)
        missing = Problems()
        found = find_targets(sources, options.out, missing)
        if not found and not any(source.is_dir() for source in sources):
            missing.stop_if_any()
        site = finish.enter_context(_listening(port))
        threading.Thread(target=site.serve_forever, args=[0.05], daemon=True).start()
        finish.callback(site.shutdown)
        console.say(f"serving on {site.address} (Ctrl+C stops)")
        _rebuild_on_save(sources, options, console, drawings, site)


def _listening(port: int) -> Site:
    try:
        return Site(port)
    except OSError as error:
        message = f"cannot listen on port {port}: {error.strerror}"
        raise refusal(message, None, "choose another with --port") from None


def _rebuild_on_save(
    sources: Sequence[Path], options: Options, console: Console, drawings: Drawings, site: Site
) -> None:
    def specs() -> list[Target]:
        return find_targets(sources, options.out, Problems())

    while True:
        before = specs()
        outcome = build(sources, options, console, drawings=drawings)
        site.publish(outcome, options.out)
        wait_for_change(outcome.read, sources, before, specs)
