"""The characters of a document that our fonts lack."""

import unicodedata
from collections.abc import Iterator
from dataclasses import is_dataclass
from types import NoneType

from reportgen.document.nodes import Document
from reportgen.document.text import Link, Number
from reportgen.language import Language
from reportgen.render.characters import clean
from reportgen.render.fonts import advances

MOST_NAMED = 12
_UNSEEN = ("Cc", "Cf", "Zs", "Zl", "Zp")  # controls and spaces
_WORDLESS = (int, float, NoneType, Number)


def lacking(document: Document, language: Language) -> list[str]:
    phrases = [text for key, text in language.phrases.items() if key.startswith("page.")]
    heads = (document.title, document.subtitle, document.author, document.date)
    texts = (*heads, *document.body, *(document.slides or ()), *document.colophon)
    used = set(clean(" ".join([*_strings(texts), *phrases])))
    unknown = (c for c in used if c not in advances("sans") and c not in advances("symbols"))
    return sorted(
        character for character in unknown if unicodedata.category(character) not in _UNSEEN
    )


def missing_characters(document: Document, language: Language) -> list[str]:
    """A warning that names the characters that no shipped font has; empty if there are none."""
    missing = [
        f'"{character}" (U+{ord(character):04X} {unicodedata.name(character, "unnamed")})'
        for character in lacking(document, language)
    ]
    if not missing:
        return []
    more = f" and {len(missing) - MOST_NAMED} more" if len(missing) > MOST_NAMED else ""
    named = ", ".join(missing[:MOST_NAMED]) + more
    return [f"no bundled font has {named}: each shows as a box unless the machine has such a font"]


def _strings(texts: tuple[object, ...]) -> Iterator[str]:
    """In no order."""
    pending = list(texts)
    while pending:
        value = pending.pop()
        if isinstance(value, str):
            yield value
        elif isinstance(value, tuple):
            if value and not isinstance(value[0], float):  # a chart's coordinates hold no text
                pending += value
        elif isinstance(value, Link):
            pending += value.text
        elif not isinstance(value, _WORDLESS) and is_dataclass(value):
            pending += vars(value).values()
