"""The ways out of a report's page: to its other files, its other languages and the index."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath
from urllib.parse import quote

_LANGUAGES = {"en": "English", "it": "Italiano"}
_KINDS = {".docx": "Word", ".xlsx": "Excel", ".md": "Markdown", ".tex": "LaTeX", ".typ": "Typst"}


@dataclass(frozen=True)
class Links:
    """Files, by their paths from the page's folder."""

    downloads: tuple[str, ...] = ()
    translations: tuple[tuple[str, str], ...] = ()
    """A language's code, and the page in it."""
    index: str = ""


def language_name(code: str) -> str:
    """As its own speakers would look for it."""
    return _LANGUAGES.get(code, code.upper())


def downloads(files: Iterable[str]) -> list[dict[str, str]]:
    """Files of one report, named by their kind, the PDF first."""
    paths = sorted(map(PurePosixPath, files), key=lambda path: path.suffix != ".pdf")
    return [
        {"href": quote(str(path)), "name": _KINDS.get(path.suffix, path.suffix[1:].upper())}
        for path in paths
    ]


def template_values(links: Links) -> dict[str, object]:
    translations = [
        {"href": quote(file), "language": code, "name": language_name(code)}
        for code, file in links.translations
    ]
    return {
        "index": links.index,
        "translations": translations,
        "downloads": downloads(links.downloads),
    }
