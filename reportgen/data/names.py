"""Names as people type them: the same across case, spaces and Unicode forms."""

import unicodedata
from collections.abc import Iterable


def fold(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).replace("’", "'").casefold().split())


def matches(name: str, choices: Iterable[str]) -> list[str]:
    """The choices that `name` may mean: the exact ones if there are any, else the folded ones."""
    choices = list(choices)
    key = fold(name)
    return [c for c in choices if c == name] or [c for c in choices if fold(c) == key]
