"""The front page of a folder of reports."""

from collections.abc import Sequence
from pathlib import PurePosixPath
from urllib.parse import quote

from reportgen.document.nodes import Document
from reportgen.language import Language
from reportgen.render.context import RenderContext
from reportgen.render.links import BuiltEdition, are_slides, downloads, language_name


def render_index(
    editions: Sequence[BuiltEdition], context: RenderContext, lists_figures: bool = True
) -> bytes:
    from reportgen.render.html.page import fill

    folders: dict[str, list[dict[str, object]]] = {}
    rows: dict[str, dict[str, list[dict[str, object]]]] = {}
    languages = set()
    for edition in editions:
        files = sorted(map(PurePosixPath, edition.files), key=_rank)
        if not lists_figures:
            home = PurePosixPath(edition.report).parent
            files = [f for f in files if f.parent == home or not f.parent.name.endswith("-figures")]
        if not files:
            continue
        languages.add(edition.language)
        folder = "/".join(files[0].parent.parts)
        listed = _listed(edition, files, context.language)
        folders.setdefault(folder, []).append(listed)
        rows.setdefault(folder, {}).setdefault(edition.report, []).append(listed)
    values = {
        "folders": sorted(folders.items()),
        "rows": [(folder, list(rows[folder].values())) for folder in sorted(rows)],
        "multilingual": len(languages) > 1,
    }
    front = Document(context.language.word("page.index"), ())
    return fill("index.html", front, values, "screen", context).encode()


def _listed(
    edition: BuiltEdition, files: list[PurePosixPath], language: Language
) -> dict[str, object]:
    first = files[0]
    beside = [
        str(f) for f in files if f.parent == first.parent and (f.suffix != ".html" or are_slides(f))
    ]
    figures = [{"href": quote(str(f)), "name": f.name} for f in files if f.parent != first.parent]
    return {
        "title": edition.title or first.stem,
        "subtitle": edition.subtitle,
        "author": edition.author,
        "language": edition.language,
        "language_name": language_name(edition.language),
        "href": quote(str(first)),
        "downloads": downloads(beside, language.word) + figures,
    }


def _rank(file: PurePosixPath) -> tuple[int, bool, bool, bool]:
    """The page leads, and the figures, which lie a folder deeper, come last."""
    return len(file.parts), are_slides(file), file.suffix != ".html", file.suffix != ".pdf"
