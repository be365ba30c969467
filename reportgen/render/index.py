"""The front page of a folder of reports."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath
from urllib.parse import quote

from reportgen.document.nodes import Document
from reportgen.language import Language
from reportgen.render.context import RenderContext
from reportgen.render.links import are_slides, downloads, language_name


@dataclass(frozen=True)
class IndexEntry:
    title: str
    language: str
    files: tuple[str, ...]
    """Relative to the index."""
    subtitle: str = ""
    author: str = ""
    report: str = ""
    """The name that its other languages share."""


def render_index(entries: Iterable[IndexEntry], context: RenderContext) -> bytes:
    from reportgen.render.html.page import fill

    entries = [entry for entry in entries if entry.files]
    folders: dict[str, list[dict[str, object]]] = {}
    rows: dict[str, dict[str, list[dict[str, object]]]] = {}
    for entry in entries:
        # The page leads, and the figures, which lie a folder deeper, come last.
        files = sorted(map(PurePosixPath, entry.files), key=_rank)
        folder, listed = "/".join(files[0].parent.parts), _listed(entry, files, context.language)
        folders.setdefault(folder, []).append(listed)
        rows.setdefault(folder, {}).setdefault(entry.report or str(files[0]), []).append(listed)
    values = {
        "folders": sorted(folders.items()),
        "rows": [(folder, list(rows[folder].values())) for folder in sorted(rows)],
        "multilingual": len({entry.language for entry in entries}) > 1,
    }
    front = Document(context.language.word("page.index"), ())
    return fill("index.html", front, values, "screen", context).encode()


def _listed(entry: IndexEntry, files: list[PurePosixPath], language: Language) -> dict[str, object]:
    first = files[0]
    beside = [
        str(f) for f in files if f.parent == first.parent and (f.suffix != ".html" or are_slides(f))
    ]
    figures = [{"href": quote(str(f)), "name": f.name} for f in files if f.parent != first.parent]
    return {
        "title": entry.title or first.stem,
        "subtitle": entry.subtitle,
        "author": entry.author,
        "language": entry.language,
        "language_name": language_name(entry.language),
        "href": quote(str(first)),
        "downloads": downloads(beside, language.word) + figures,
    }


def _rank(file: PurePosixPath) -> tuple[int, bool, bool, bool]:
    return len(file.parts), are_slides(file), file.suffix != ".html", file.suffix != ".pdf"
