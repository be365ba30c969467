"""From two paths to the text that `reportgen diff` prints."""

import json
from pathlib import Path

from reportgen.diff.changes import Change, changes
from reportgen.diff.files import paired
from reportgen.diff.page import page
from reportgen.inputs import Inputs
from reportgen.language import load_language
from reportgen.render import render
from reportgen.render.context import RenderContext
from reportgen.render.drawings import Drawings
from reportgen.resources import Templates

_ORDER = ("conclusion", "figure", "added", "removed", "model", "data")


def differences(old: Path, new: Path) -> list[Change]:
    """The most important kinds first."""
    found = [one for name, pair in paired(old, new).items() for one in changes(name, *pair)]
    return sorted(found, key=lambda change: _ORDER.index(change.kind))


def written(found: list[Change], format: str) -> bytes:
    if format == "json":
        keys = ("report", "name", "kind", "old", "new")
        listed = [{key: getattr(change, key) for key in keys} for change in found]
        return (json.dumps({"changes": listed}, indent=2, ensure_ascii=False) + "\n").encode()
    templates = Templates(Inputs([]))
    context = RenderContext(load_language("en", templates), templates, Drawings())
    return render(page(found), format, "diff", context)[f"diff.{format}"]
