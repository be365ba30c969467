"""The links on a report's page: to its other files, its other languages and the index."""

from collections.abc import Callable, Iterable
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

    def for_template(self, word: Callable[[str], str]) -> dict[str, object]:
        translations = [
            {"href": quote(file), "language": code, "name": language_name(code)}
            for code, file in self.translations
        ]
        files = downloads(self.downloads, word)
        return {"index": self.index, "translations": translations, "downloads": files}


@dataclass(frozen=True)
class BuiltEdition:
    """One report in one language, as the index lists it."""

    report: str
    """The name that its other languages share."""
    title: str
    language: str
    files: dict[str, str]
    """Checksums, by path in the output folder."""
    subtitle: str = ""
    author: str = ""


def language_name(code: str) -> str:
    """In that language itself."""
    return _LANGUAGES.get(code, code.upper())


def are_slides(path: PurePosixPath) -> bool:
    return path.name.endswith((".slides.html", ".slides.pdf"))


def downloads(files: Iterable[str], word: Callable[[str], str]) -> list[dict[str, str]]:
    """Files of one report, named by their kind, the PDF first. `word` gives a phrase."""

    def name(path: PurePosixPath) -> str:
        if are_slides(path):
            return word("slides.name") + (" (PDF)" if path.suffix == ".pdf" else "")
        if path.name.endswith(".blank.xlsx"):
            return word("sheet.blank")
        return _KINDS.get(path.suffix, path.suffix[1:].upper())

    paths = sorted(map(PurePosixPath, files), key=lambda p: p.suffix != ".pdf" or are_slides(p))
    return [{"href": quote(str(path)), "name": name(path)} for path in paths]
