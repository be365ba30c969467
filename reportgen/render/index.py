"""The front page of a folder of reports."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath
from urllib.parse import quote

from reportgen.document.nodes import Style
from reportgen.render.context import RenderContext


@dataclass(frozen=True)
class Entry:
    title: str
    language: str
    files: tuple[str, ...]
    """Relative to the index."""


def render_index(entries: Iterable[Entry], context: RenderContext) -> bytes:
    from reportgen.render.html.page import fill

    entries = [entry for entry in entries if entry.files]
    folders: dict[str, list[dict[str, object]]] = {}
    for entry in entries:
        # The page leads, and the figures, which lie a folder deeper, come last.
        files = sorted(map(PurePosixPath, entry.files), key=_rank)
        links = [{"href": quote(str(file)), "name": _name(file, files[0])} for file in files]
        folders.setdefault("/".join(files[0].parent.parts), []).append(
            {
                "title": entry.title or files[0].stem,
                "language": entry.language,
                "href": links[0]["href"],
                "downloads": links[files[0].suffix == ".html" :],
            }
        )
    values = {
        "title": context.language.word("page.index"),
        **dict.fromkeys(("subtitle", "author", "date", "logo", "contents", "footnotes"), ""),
        "folders": sorted(folders.items()),
        "multilingual": len({entry.language for entry in entries}) > 1,
    }
    return fill("index.html", values, Style(), "screen", context).encode()


def _rank(file: PurePosixPath) -> tuple[int, bool, bool]:
    return len(file.parts), file.suffix != ".html", file.suffix != ".pdf"


def _name(file: PurePosixPath, first: PurePosixPath) -> str:
    return file.suffix[1:].upper() if file.parent == first.parent else file.name
