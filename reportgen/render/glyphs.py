"""The characters of a document that our fonts lack."""

import unicodedata
from collections.abc import Iterator
from dataclasses import is_dataclass

from reportgen.document.nodes import Document
from reportgen.document.text import Link
from reportgen.language import Language
from reportgen.render.characters import clean
from reportgen.render.fonts import advances

MOST_NAMED = 12
_UNSEEN = ("Cc", "Cf", "Zs", "Zl", "Zp")  # controls and spaces


def lacking(document: Document, language: Language) -> list[str]:
    phrases = [text for key, text in language.phrases.items() if key.startswith("page.")]
    heads = (document.title, document.subtitle, document.author, document.date)
    texts = (*heads, *document.body, *(document.slides or ()), *document.colophon)
    used = set(clean(" ".join([*_strings(texts), *phrases])))
    unknown = used - advances("sans").keys() - advances("symbols").keys()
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


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Link):
        yield from _strings(value.text)
    elif isinstance(value, tuple):
        if value and not isinstance(value[0], float):  # a chart's coordinates hold no text
            for item in value:
                yield from _strings(item)
    elif is_dataclass(value):
        yield from _strings(tuple(item for item in vars(value).values() if type(item) is not float))
